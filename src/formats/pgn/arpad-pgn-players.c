#include "arpad-pgn-players.h"

#include "arpad-memo.h"
#include "arpad-name.h"
#include "arpad-pgn-values.h"
#include "arpad-player-text.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

/* Those who go by one name. */
typedef struct {
    ArpadPlayerId plain; /* whom it means without a FIDE id, or ARPAD_SEVERAL_PLAYERS */
    bool used_plain;
} Namesakes;

/* What a spelling of a name meant when it last came. */
typedef struct {
    ArpadPlayerId player;
    guint32 namesakes_seen; /* it holds until further ones turn up */
    guint64 fide_id;        /* that came with it, or 0 */
} Spelling;

/* A player's games so far. */
typedef struct {
    double rating; /* the last one given, or none */
    ArpadDate month;
    guint8 n_games; /* up to 2 */
    bool moves;     /* within a month */
    bool differs;
} Career;

/* The first rating that differs from a player's own. */
typedef struct {
    ArpadPlayerId player;
    guint line;
    double rating;
} Difference;

struct ArpadPgnPlayers {
    ArpadBuilder *builder;
    ArpadNotes *notes;
    GPtrArray *listed; /* the event's players */

    ArpadMemo *spellings;
    GHashTable *by_key;     /* Namesakes */
    GHashTable *by_fide_id; /* players plus one; the keys are within the players */
    guint32 namesakes_seen;

    ArpadMemo *ratings;
    GArray *careers; /* by player */
    GArray *differences;
};

static ArpadPlayer *
get_player(const ArpadPgnPlayers *players, ArpadPlayerId id)
{
    return g_ptr_array_index(players->listed, id);
}

static bool
add_player(ArpadPgnPlayers *players, const char *name, ArpadPlayerId *id, GError **error)
{
    const Career career = { ARPAD_NONE };

    g_array_append_val(players->careers, career);
    return arpad_builder_add_player(players->builder, arpad_slice_of(name), id, error);
}

static bool
find_without_id(ArpadPgnPlayers *players, const char *name, Namesakes *namesakes, guint line,
                ArpadPlayerId *id, GError **error)
{
    if (namesakes->plain == ARPAD_SEVERAL_PLAYERS)
        arpad_notes_add(players->notes, line,
                        _("Several players are called “%s”, so the one without a FIDE id counts "
                          "as a further one."),
                        name);
    if (namesakes->plain >= ARPAD_SEVERAL_PLAYERS &&
        !add_player(players, name, &namesakes->plain, error))
        return false;
    namesakes->used_plain = true;
    *id = namesakes->plain;
    return true;
}

static bool
find_with_id(ArpadPgnPlayers *players, const char *name, guint64 fide_id, Namesakes *namesakes,
             guint line, ArpadPlayerId *id, GError **error)
{
    const ArpadPlayerId plain = namesakes->plain;
    const bool lacks_id = plain < ARPAD_SEVERAL_PLAYERS && get_player(players, plain)->fide_id == 0;

    *id = GPOINTER_TO_UINT(g_hash_table_lookup(players->by_fide_id, &fide_id)) - 1;
    if (*id == ARPAD_NO_PLAYER) {
        *id = plain;
        if (!lacks_id && !add_player(players, name, id, error))
            return false;
        get_player(players, *id)->fide_id = fide_id;
        g_hash_table_insert(players->by_fide_id, &get_player(players, *id)->fide_id,
                            GUINT_TO_POINTER(*id + 1));
    } else if (plain == ARPAD_NO_PLAYER) {
        arpad_notes_add(players->notes, line,
                        _("“%s” has the FIDE id of “%s”, and counts as the same player."), name,
                        get_player(players, *id)->name);
    }

    if (plain == ARPAD_NO_PLAYER) {
        namesakes->plain = *id;
    } else if (plain != *id && plain != ARPAD_SEVERAL_PLAYERS && !lacks_id) {
        if (namesakes->used_plain)
            arpad_notes_add(players->notes, line,
                            _("This is a second “%s”, with another FIDE id. The earlier games "
                              "without an id count for the first."),
                            name);
        namesakes->plain = ARPAD_SEVERAL_PLAYERS;
        players->namesakes_seen++;
    }
    return true;
}

static bool
identify(ArpadPgnPlayers *players, const ArpadPgnGame *tags, ArpadPgnKey tag, Spelling *spelling,
         GError **error)
{
    g_autofree char *name = NULL;

    if (!arpad_pgn_value_to_text(arpad_pgn_get(tags, tag), &name, error) ||
        !arpad_check_name(name, error))
        return false;

    g_autofree char *key = arpad_name_key(name);

    spelling->player = strcmp(key, "bye") == 0 ? ARPAD_PGN_BYE : ARPAD_NO_PLAYER;
    if (spelling->player == ARPAD_PGN_BYE || arpad_pgn_is_unknown(arpad_slice_of(key)))
        return true;

    const guint line = arpad_pgn_get_line(tags, tag);
    Namesakes *namesakes = g_hash_table_lookup(players->by_key, key);

    if (namesakes == NULL) {
        namesakes = g_memdup2(&(Namesakes){ ARPAD_NO_PLAYER }, sizeof *namesakes);
        g_hash_table_insert(players->by_key, g_steal_pointer(&key), namesakes);
    }
    if (spelling->fide_id == 0)
        return find_without_id(players, name, namesakes, line, &spelling->player, error);
    return find_with_id(players, name, spelling->fide_id, namesakes, line, &spelling->player,
                        error);
}

/* Some programs put a word there. */
static guint64
read_fide_id(const ArpadPgnGame *tags, ArpadPgnKey tag)
{
    guint64 id = 0;

    if (arpad_pgn_has(tags, tag))
        arpad_slice_to_whole(arpad_slice_trim(tags->values[tag]), &id);
    return id <= ARPAD_MAX_FIDE_ID ? id : 0;
}

static bool
find_player(ArpadPgnPlayers *players, const ArpadPgnGame *tags, guint side, ArpadPlayerId *id,
            GError **error)
{
    const ArpadSlice name = arpad_pgn_get(tags, ARPAD_PGN_WHITE + side);
    Spelling *known = arpad_memo_find(players->spellings, name);
    Spelling now = { .fide_id = read_fide_id(tags, ARPAD_PGN_WHITE_FIDE_ID + side) };

    if (known == NULL || known->fide_id != now.fide_id ||
        (now.fide_id == 0 && known->namesakes_seen != players->namesakes_seen)) {
        if (!identify(players, tags, ARPAD_PGN_WHITE + side, &now, error))
            return arpad_pgn_blame(tags, ARPAD_PGN_WHITE + side);
        now.namesakes_seen = players->namesakes_seen;
        if (known == NULL)
            known = arpad_memo_add(players->spellings, name, sizeof now);
        *known = now;
    }
    *id = known->player;
    return true;
}

/* One that is not just digits gets its note once. */
static bool
learn_rating(ArpadPgnPlayers *players, const ArpadPgnGame *tags, ArpadPgnKey tag, double *rating,
             GError **error)
{
    const double *known = arpad_memo_find(players->ratings, tags->values[tag]);
    g_autofree char *text = NULL;

    *rating = known != NULL ? *known : 0;
    if (known != NULL)
        return true;
    if (!arpad_pgn_value_to_text(tags->values[tag], &text, error))
        return false;

    const ArpadSlice value = arpad_slice_of(text != NULL ? text : "");

    if (!arpad_pgn_is_unknown(value) && !arpad_slice_is(value, "unrated") &&
        !arpad_slice_to_number(value, rating))
        arpad_notes_add(players->notes, arpad_pgn_get_line(tags, tag),
                        _("The rating “%s” is not a number, and is left out."), text);
    *(double *)arpad_memo_add(players->ratings, tags->values[tag], sizeof *rating) = *rating;
    return true;
}

static bool
read_rating(ArpadPgnPlayers *players, const ArpadPgnGame *tags, ArpadPgnKey tag, ArpadPlayerId id,
            ArpadDate month, GError **error)
{
    Career *career = &g_array_index(players->careers, Career, id);
    guint64 whole = 0;
    double rating = 0;

    if (arpad_slice_to_whole(tags->values[tag], &whole))
        rating = (double)whole;
    else if (!learn_rating(players, tags, tag, &rating, error))
        return arpad_pgn_blame(tags, tag);
    if (rating == 0)
        return true;
    if (rating != career->rating && !arpad_check_rating(rating, error))
        return arpad_pgn_blame(tags, tag);
    if (!arpad_has(career->rating)) {
        get_player(players, id)->rating = rating;
    } else if (rating != career->rating) {
        if (!career->differs) {
            const Difference difference = { id, arpad_pgn_get_line(tags, tag), rating };

            g_array_append_val(players->differences, difference);
        }
        career->differs = true;
        career->moves |= month == career->month;
    }
    career->rating = rating;
    career->month = month;
    return true;
}

static bool
read_title(ArpadPlayer *player, const ArpadPgnGame *tags, ArpadPgnKey tag, GError **error)
{
    g_autofree char *title = NULL;

    if (player->title != NULL || arpad_pgn_is_unknown(tags->values[tag]))
        return true;
    if (!arpad_pgn_value_to_text(tags->values[tag], &title, error) ||
        !arpad_check_name(title, error))
        return arpad_pgn_blame(tags, tag);
    arpad_title_tidy(&title);
    player->title = g_steal_pointer(&title);
    return true;
}

static bool
read_facts(ArpadPgnPlayers *players, const ArpadPgnGame *tags, guint side, ArpadPlayerId id,
           ArpadDate month, GError **error)
{
    const ArpadPgnKey elo = ARPAD_PGN_WHITE_ELO + side;
    const ArpadPgnKey title = ARPAD_PGN_WHITE_TITLE + side;
    Career *career = &g_array_index(players->careers, Career, id);

    career->n_games += career->n_games < 2;
    return (!arpad_pgn_has(tags, elo) || read_rating(players, tags, elo, id, month, error)) &&
           (!arpad_pgn_has(tags, title) || read_title(get_player(players, id), tags, title, error));
}

ArpadPgnPlayers *
arpad_pgn_players_new(ArpadBuilder *builder)
{
    ArpadPgnPlayers *players = g_new0(ArpadPgnPlayers, 1);

    players->builder = builder;
    players->notes = arpad_builder_get_notes(builder);
    players->listed = arpad_builder_get_event(builder)->players;
    players->spellings = arpad_memo_new();
    players->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    players->by_fide_id = g_hash_table_new(g_int64_hash, g_int64_equal);
    players->ratings = arpad_memo_new();
    players->careers = g_array_new(FALSE, FALSE, sizeof(Career));
    players->differences = g_array_new(FALSE, FALSE, sizeof(Difference));
    return players;
}

void
arpad_pgn_players_free(ArpadPgnPlayers *players)
{
    arpad_memo_free(players->spellings);
    g_hash_table_unref(players->by_key);
    g_hash_table_unref(players->by_fide_id);
    arpad_memo_free(players->ratings);
    g_array_unref(players->careers);
    g_array_unref(players->differences);
    g_free(players);
}

bool
arpad_pgn_players_read(ArpadPgnPlayers *players, const ArpadPgnGame *tags, ArpadDate month,
                       ArpadPlayerId who[2], GError **error)
{
    /* Both at once, so that the processor waits for memory once. */
    for (guint side = 0; side < 2; side++) {
        if (!find_player(players, tags, side, &who[side], error))
            return false;
    }
    for (guint side = 0; side < 2; side++) {
        if (who[side] < ARPAD_PGN_BYE && !read_facts(players, tags, side, who[side], month, error))
            return false;
    }
    return true;
}

void
arpad_pgn_players_finish(const ArpadPgnPlayers *players)
{
    ArpadClues *clues = arpad_builder_get_clues(players->builder);
    guint several = 0;
    guint moving = 0;

    for (guint i = 0; i < players->careers->len; i++) {
        several += g_array_index(players->careers, Career, i).n_games > 1;
        moving += g_array_index(players->careers, Career, i).moves;
    }
    clues->ratings_move = moving > several / 2;
    for (guint i = 0; i < players->differences->len && !clues->ratings_move; i++) {
        const Difference *difference = &g_array_index(players->differences, Difference, i);

        arpad_builder_offer_rating(players->builder, difference->player, difference->rating,
                                   ARPAD_NONE, difference->line);
    }
}
