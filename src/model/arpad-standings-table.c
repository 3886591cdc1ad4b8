#include "arpad-standings-table.h"

#include "arpad-date-text.h"
#include "arpad-name.h"
#include "arpad-standings-item.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadStandingsTable {
    ArpadItem parent_instance;

    ArpadItemList *items;
    ArpadStandingsView view;
    char *search;
    bool resting;

    ArpadLadder *ladder;         /* or NULL */
    const ArpadRatings *ratings; /* NULL while resting */
    guint *ranks;                /* by ArpadPlayerId */
    guint columns;
};

enum {
    FIELD_COLUMNS,
    FIELD_METHOD,
    FIELD_NOTE,
    FIELD_AS_OF,
    FIELD_LADDER,
    FIELD_EMPTY,
};

static const ArpadItemField fields[] = {
    [FIELD_COLUMNS] = { "columns", G_TYPE_INT },   [FIELD_METHOD] = { "method", G_TYPE_INT },
    [FIELD_NOTE] = { "note", G_TYPE_STRING },      [FIELD_AS_OF] = { "as-of", G_TYPE_STRING },
    [FIELD_LADDER] = { "ladder", G_TYPE_BOOLEAN }, [FIELD_EMPTY] = { "empty", G_TYPE_BOOLEAN },
};

G_DEFINE_FINAL_TYPE(ArpadStandingsTable, arpad_standings_table, ARPAD_TYPE_ITEM)

static guint
choose_columns(ArpadStandingsTable *self)
{
    const guint all = (1U << ARPAD_N_STANDINGS_COLUMNS) - 1;
    const guint since = 1U << ARPAD_STANDINGS_SINCE;

    if (self->ladder != NULL)
        return self->view.as_of != 0 ? all : all & ~since;
    return ((1U << ARPAD_STANDINGS_WINS) - 1) & ~since & ~(1U << ARPAD_STANDINGS_MOVEMENT);
}

static double
get_value(ArpadStandingsTable *self, ArpadPlayerId player)
{
    ArpadStandingsLine line;

    arpad_standings_table_get_line(self, player, &line);
    return arpad_standings_column_get_value(self->view.column, &line);
}

/* Whoever has no such figure comes last, either way. */
static int
compare_players(gconstpointer a, gconstpointer b, gpointer data)
{
    ArpadStandingsTable *self = data;
    const ArpadPlayerId first = *(const ArpadPlayerId *)a;
    const ArpadPlayerId second = *(const ArpadPlayerId *)b;
    const int direction = self->view.reversed ? -1 : 1;

    if (self->view.column == ARPAD_STANDINGS_NAME)
        return direction *
               arpad_names_compare(arpad_document_get_names(arpad_item_get_document(self)), first,
                                   second);

    const double x = get_value(self, first);
    const double y = get_value(self, second);

    if (!arpad_has(x) || !arpad_has(y))
        return arpad_has(y) - arpad_has(x);
    return (self->view.column == ARPAD_STANDINGS_RANK ? -direction : direction) *
           ((x < y) - (x > y));
}

static GArray *
list_players(ArpadStandingsTable *self, ArpadDocument *document, const GArray *standings)
{
    const guint slots = arpad_document_get_event(document)->players->len;
    g_autoptr(GArray) found = arpad_names_search(arpad_document_get_names(document), self->search);
    g_autofree bool *wanted = g_new0(bool, slots + 1);
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(ArpadPlayerId), found->len);

    self->ranks = g_new0(guint, slots + 1);
    for (guint i = 0; i < found->len; i++)
        wanted[g_array_index(found, ArpadPlayerId, i)] = true;
    for (guint i = 0; i < standings->len; i++) {
        const ArpadStanding *standing = &g_array_index(standings, ArpadStanding, i);

        self->ranks[standing->player] = standing->rank;
        if (wanted[standing->player])
            g_array_append_val(ids, standing->player);
    }
    if (self->view.column != ARPAD_STANDINGS_RANK || self->view.reversed)
        g_array_sort_with_data(ids, compare_players, self);
    return ids;
}

static char *
describe_note(ArpadStandingsTable *self, const GArray *standings)
{
    const ArpadDate since = self->ladder != NULL ? arpad_ladder_get_since(self->ladder) : 0;

    if (since != 0 && self->view.as_of != 0)
        return g_strdup_printf(_("As at the end of %s. Move and Since are from then until now."),
                               arpad_text_date(since).str);
    if (since != 0)
        return g_strdup_printf(_("Move is the places gained since %s."),
                               arpad_text_date(since).str);
    for (guint i = 0; i < standings->len; i++) {
        const ArpadPlayerFigures *figures = arpad_ratings_get_player(
            self->ratings, g_array_index(standings, ArpadStanding, i).player);

        if (arpad_has(figures->k) && arpad_k_source_is_suggested(figures->k_source))
            return g_strdup_printf("* %s", _("Suggested K. The one on FIDE’s list may differ."));
    }
    return NULL;
}

static void
clear_figures(ArpadStandingsTable *self)
{
    g_clear_pointer(&self->ladder, arpad_ladder_free);
    g_clear_pointer(&self->ranks, g_free);
    self->ratings = NULL;
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    ArpadStandingsTable *self = ARPAD_STANDINGS_TABLE(item);
    const ArpadMethod method = arpad_document_get_method(document);
    g_autoptr(GArray) standings = NULL;

    clear_figures(self);
    if (self->items == NULL)
        self->items =
            arpad_item_list_new(document, ARPAD_LIST_OF_PLAYERS, ARPAD_TYPE_STANDINGS_ITEM, self);
    if (self->resting)
        return;

    self->ratings = arpad_document_get_ratings(document);
    if (method == ARPAD_METHOD_LADDER) {
        self->ladder = arpad_ladder_new(self->ratings, self->view.as_of, self->view.inactive_days,
                                        arpad_date_today());
        self->ratings = arpad_ladder_get_ratings(self->ladder);
        standings = g_array_ref((GArray *)arpad_ladder_get_standings(self->ladder));
    } else {
        standings = arpad_standings_new(self->ratings);
    }
    self->columns = choose_columns(self);
    if ((self->columns & 1U << self->view.column) == 0)
        self->view = (ArpadStandingsView){ .as_of = self->view.as_of,
                                           .inactive_days = self->view.inactive_days };

    GArray *ids = list_players(self, document, standings);
    const ArpadText day = arpad_text_date(self->view.as_of);

    arpad_item_set_int(item, FIELD_COLUMNS, (int)self->columns);
    arpad_item_set_int(item, FIELD_METHOD, method);
    arpad_item_take_text(item, FIELD_NOTE, describe_note(self, standings));
    arpad_item_take_text(item, FIELD_AS_OF,
                         self->view.as_of != 0 ? g_strdup_printf(_("As of %s"), day.str)
                                               : g_strdup(_("Now")));
    arpad_item_set_flag(item, FIELD_LADDER, self->ladder != NULL);
    arpad_item_set_flag(item, FIELD_EMPTY, ids->len == 0);
    arpad_item_list_set_ids(self->items, ids);
}

static void
refresh_all(ArpadStandingsTable *self)
{
    arpad_item_refresh(self);
    arpad_item_list_refresh(self->items);
}

/* A spreadsheet takes text that starts with an apostrophe as nothing but text. */
static void
append_name(GString *text, const ArpadPlayer *player)
{
    g_autofree char *words = arpad_words_player(player);
    g_autofree char *name = arpad_name_tidy(words);

    if (name != NULL && strchr("=+-@\"'", name[0]) != NULL)
        g_string_append_c(text, '\'');
    g_string_append(text, name != NULL ? name : "");
}

static void
append_cell(ArpadStandingsTable *self, GString *text, ArpadPlayerId player,
            ArpadStandingsColumn column)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_item_get_document(self));
    ArpadStandingsLine line;

    if (player == ARPAD_NO_PLAYER) {
        g_string_append(text, arpad_standings_column_get_head(column, event->details.rules.method));
    } else if (column == ARPAD_STANDINGS_NAME) {
        append_name(text, arpad_event_get_player(event, player));
    } else if (arpad_standings_table_get_line(self, player, &line)) {
        g_autofree char *plain = arpad_standings_column_dup_plain(column, &line);

        g_string_append(text, plain);
    }
}

static void
arpad_standings_table_finalize(GObject *object)
{
    ArpadStandingsTable *self = ARPAD_STANDINGS_TABLE(object);

    clear_figures(self);
    g_object_unref(self->items);
    g_free(self->search);
    G_OBJECT_CLASS(arpad_standings_table_parent_class)->finalize(object);
}

static void
arpad_standings_table_class_init(ArpadStandingsTableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_standings_table_finalize;
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_standings_table_init(ArpadStandingsTable *self)
{
}

/* It is made before its items, so it hears of each change before they do. */
ArpadStandingsTable *
arpad_standings_table_new(ArpadDocument *document)
{
    return arpad_item_new(ARPAD_TYPE_STANDINGS_TABLE, document, ARPAD_NOWHERE);
}

ArpadItemList *
arpad_standings_table_get_items(ArpadStandingsTable *self)
{
    return self->items;
}

void
arpad_standings_table_set_active(ArpadStandingsTable *self, bool active)
{
    if (self->resting != active)
        return;
    self->resting = !active;
    refresh_all(self);
}

void
arpad_standings_table_set_search(ArpadStandingsTable *self, const char *text)
{
    g_free(self->search);
    self->search = g_strdup(text);
    arpad_item_refresh(self);
}

ArpadStandingsView
arpad_standings_table_get_view(ArpadStandingsTable *self)
{
    return self->view;
}

void
arpad_standings_table_set_view(ArpadStandingsTable *self, ArpadStandingsView view)
{
    self->view = view;
    refresh_all(self);
}

bool
arpad_standings_table_get_line(ArpadStandingsTable *self, ArpadPlayerId player,
                               ArpadStandingsLine *line)
{
    if (self->ratings == NULL)
        return false;
    *line = (ArpadStandingsLine){
        .method = arpad_document_get_method(arpad_item_get_document(self)),
        .rank = self->ranks[player],
        .figures = arpad_ratings_get_player(self->ratings, player),
        .line = self->ladder != NULL ? arpad_ladder_get_line(self->ladder, player) : NULL,
    };
    return true;
}

char *
arpad_standings_table_copy(ArpadStandingsTable *self, const GArray *players)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_item_get_document(self));
    GString *text = g_string_new(NULL);

    for (guint row = 0; row <= players->len; row++) {
        const ArpadPlayerId player =
            row > 0 ? g_array_index(players, ArpadPlayerId, row - 1) : ARPAD_NO_PLAYER;

        if (row > 0 && arpad_event_get_player(event, player) == NULL)
            continue;
        for (int column = 0; column < ARPAD_N_STANDINGS_COLUMNS; column++) {
            if ((self->columns & 1U << column) == 0)
                continue;
            append_cell(self, text, player, column);
            g_string_append_c(text, '\t');
        }
        text->str[text->len - 1] = '\n';
    }
    return g_string_free(text, FALSE);
}
