#include "arpad-list-finder.h"

#include "arpad-list-name.h"
#include "arpad-list-sql.h"

#include <glib/gi18n.h>

enum {
    MOST_WORDS = 12,
    NO_LIMIT = -1,
};

typedef struct {
    sqlite3 *database;
    sqlite3_stmt *by_id;
    sqlite3_stmt *by_words;
    /* The types that it is held for. A later single list takes one away from a combined list. */
    bool serves[ARPAD_N_LIST_TYPES];
} Source;

struct ArpadListFinder {
    Source sources[2];
    guint n_sources;
};

/* The IDs that a search has found so far. */
typedef struct {
    GArray *ids;
    guint most;
} Hits;

static bool
open_source(Source *source, const char *folder, const char *file, GError **error)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autofree char *by_words =
        g_strdup_printf("SELECT " ARPAD_SQL_COLUMNS " FROM (SELECT rowid AS hit FROM word(?) ORDER "
                        "BY rowid LIMIT ?) CROSS JOIN player ON player.rowid = hit & %d",
                        ARPAD_SQL_ROW_MASK);
    int status =
        sqlite3_open_v2(path, &source->database, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, NULL);

    if (status == SQLITE_OK)
        status = sqlite3_prepare_v2(source->database,
                                    "SELECT " ARPAD_SQL_COLUMNS
                                    " FROM player WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?",
                                    -1, &source->by_id, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_prepare_v2(source->database, by_words, -1, &source->by_words, NULL);
    return arpad_sql_check(status, error);
}

static bool
give_rows(const Source *source, sqlite3_stmt *statement, ArpadListedFunc take, gpointer data,
          GError **error)
{
    while (sqlite3_step(statement) == SQLITE_ROW) {
        ArpadListed listed = arpad_sql_get_listed(statement);

        for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
            if (!source->serves[type])
                listed.ratings[type] = (ArpadListedRating){ 0 };
        }
        if (!take(data, &listed, error)) {
            sqlite3_reset(statement);
            return false;
        }
    }
    return arpad_sql_check(sqlite3_reset(statement), error);
}

static bool
find_ids(const ArpadListFinder *self, guint64 first, guint64 last, int limit, ArpadListedFunc take,
         gpointer data, GError **error)
{
    for (const Source *source = self->sources; source < self->sources + self->n_sources; source++) {
        sqlite3_bind_int64(source->by_id, 1, (sqlite3_int64)first);
        sqlite3_bind_int64(source->by_id, 2, (sqlite3_int64)last);
        sqlite3_bind_int(source->by_id, 3, limit);
        if (!give_rows(source, source->by_id, take, data, error))
            return false;
    }
    return true;
}

/* `ending` follows each word: a star lets it stand for longer ones. A word holds only letters and
 * digits, so in quotes it is never taken for FTS5's syntax. */
static bool
find_words(const ArpadListFinder *self, const GArray *words, const char *ending, int limit,
           ArpadListedFunc take, gpointer data, GError **error)
{
    g_autoptr(GString) query = g_string_new(NULL);

    for (guint i = 0; i < MIN(words->len, MOST_WORDS); i++) {
        const ArpadListWord *word = &g_array_index(words, ArpadListWord, i);

        g_string_append_printf(query, "%s(\"%s\"%s", i > 0 ? " AND " : "", word->plain, ending);
        if (!g_str_equal(word->plain, word->spelled))
            g_string_append_printf(query, " OR \"%s\"%s", word->spelled, ending);
        g_string_append_c(query, ')');
    }
    for (guint i = 0; i < self->n_sources && words->len > 0; i++) {
        const Source *source = &self->sources[i];

        sqlite3_bind_text(source->by_words, 1, query->str, -1, SQLITE_TRANSIENT);
        sqlite3_bind_int(source->by_words, 2, limit);
        if (!give_rows(source, source->by_words, take, data, error))
            return false;
    }
    return true;
}

static bool
add_hit(gpointer data, const ArpadListed *listed, GError **error)
{
    const Hits *hits = data;

    for (guint i = 0; i < hits->ids->len; i++) {
        if (g_array_index(hits->ids, guint64, i) == listed->id)
            return true;
    }
    if (hits->ids->len < hits->most)
        g_array_append_val(hits->ids, listed->id);
    return true;
}

static bool
search_id(const ArpadListFinder *self, guint64 start, Hits *hits, GError **error)
{
    for (guint64 span = 1; start > 0 && start <= ARPAD_MAX_FIDE_ID; start *= 10, span *= 10) {
        if (hits->ids->len < hits->most &&
            !find_ids(self, start, start + span - 1, (int)hits->most, add_hit, hits, error))
            return false;
    }
    return true;
}

static bool
search(const ArpadListFinder *self, const GArray *words, Hits *hits, GError **error)
{
    guint64 id = 0;

    if (words->len == 1 &&
        arpad_slice_to_whole(arpad_slice_of(g_array_index(words, ArpadListWord, 0).plain), &id))
        return search_id(self, id, hits, error);

    /* Whole words get half of the places first, or Li, Yi would be lost behind each Liu, Yifan. */
    if (words->len > 1 &&
        !find_words(self, words, "", (int)(hits->most + 1) / 2, add_hit, hits, error))
        return false;
    return find_words(self, words, "*", (int)hits->most, add_hit, hits, error);
}

static bool
gather_rows(gpointer data, const ArpadListed *listed, GError **error)
{
    ArpadListed **whole = data;

    if (*whole == NULL)
        *whole = arpad_listed_copy(listed);
    else
        arpad_listed_merge(*whole, listed);
    return true;
}

static bool
offer_candidates(const ArpadListFinder *self, const ArpadPlayer *player, ArpadListMatcher *matcher,
                 GError **error)
{
    if (player->fide_id != 0)
        return find_ids(self, player->fide_id, player->fide_id, NO_LIMIT, arpad_list_matcher_offer,
                        matcher, error);

    g_autoptr(GArray) words = arpad_list_name_split(player->name);

    return find_words(self, words, "", NO_LIMIT, arpad_list_matcher_offer, matcher, error);
}

ArpadListFinder *
arpad_list_finder_new(const char *folder, ArpadListType type, GError **error)
{
    const ArpadListCatalogue catalogue = arpad_list_store_get_catalogue(folder);
    const ArpadListType held = arpad_list_catalogue_pick(&catalogue, type);
    const ArpadHeldList *own = &catalogue.lists[held];
    const ArpadHeldList *standard = &catalogue.lists[ARPAD_LIST_STANDARD];
    const bool apart = !g_str_equal(own->file, standard->file);
    g_autoptr(ArpadListFinder) self = g_new0(ArpadListFinder, 1);

    if (!arpad_held_list_exists(own)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("No such list is loaded."));
        return NULL;
    }
    self->n_sources = apart && arpad_held_list_exists(standard) ? 2 : 1;
    self->sources[0].serves[held] = true;
    self->sources[apart].serves[ARPAD_LIST_STANDARD] = true;
    for (guint i = 0; i < self->n_sources; i++) {
        if (!open_source(&self->sources[i], folder, i == 0 ? own->file : standard->file, error))
            return NULL;
    }
    return g_steal_pointer(&self);
}

void
arpad_list_finder_free(ArpadListFinder *self)
{
    for (guint i = 0; i < self->n_sources; i++) {
        sqlite3_finalize(self->sources[i].by_id);
        sqlite3_finalize(self->sources[i].by_words);
        sqlite3_close(self->sources[i].database);
    }
    g_free(self);
}

GPtrArray *
arpad_list_finder_search(ArpadListFinder *self, const char *text, guint most, GError **error)
{
    g_autoptr(GArray) words = arpad_list_name_split(text);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_listed_free);
    g_autofree char *closed = arpad_list_name_close_up(text);
    g_autoptr(GArray) closed_words = closed != NULL ? arpad_list_name_split(closed) : NULL;

    if (!search(self, words, &(Hits){ ids, most }, error) ||
        (closed != NULL && !search(self, closed_words, &(Hits){ ids, most }, error)))
        return NULL;
    for (guint i = 0; i < ids->len; i++) {
        const guint64 id = g_array_index(ids, guint64, i);
        g_autoptr(ArpadListed) whole = NULL;

        if (!find_ids(self, id, id, NO_LIMIT, gather_rows, &whole, error))
            return NULL;
        if (whole != NULL)
            g_ptr_array_add(found, g_steal_pointer(&whole));
    }
    return g_steal_pointer(&found);
}

GArray *
arpad_list_finder_match(ArpadListFinder *self, const ArpadEvent *event, GCancellable *cancellable,
                        GError **error)
{
    g_autoptr(ArpadListMatcher) matcher = arpad_list_matcher_new(event);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            (player != NULL && !offer_candidates(self, player, matcher, error)))
            return NULL;
    }

    g_autoptr(GArray) matches = arpad_list_matcher_finish(matcher);

    /* The other list may spell the name otherwise, and still has a say. */
    for (guint i = 0; i < matches->len; i++) {
        ArpadListMatch *match = &g_array_index(matches, ArpadListMatch, i);

        if (match->kind == ARPAD_MATCH_NAME &&
            !find_ids(self, match->listed->id, match->listed->id, NO_LIMIT, gather_rows,
                      &match->listed, error))
            return NULL;
    }
    return g_steal_pointer(&matches);
}
