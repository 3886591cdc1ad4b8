#include "arpad-game-list.h"

#include "arpad-checks.h"
#include "arpad-date-text.h"
#include "arpad-game-item.h"
#include "arpad-game-words.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

struct _ArpadGameList {
    ArpadItem parent_instance;

    ArpadItemList *items;
    guint16 round;
    ArpadDate date; /* 0 for today, whichever day that is by then */
    guint previous; /* a round or a date, or NO_SITTING */
    guint next;
};

static const guint NO_SITTING = G_MAXUINT;

enum {
    FIELD_TITLE,
    FIELD_MISSING,
    FIELD_IDLE,
    FIELD_DOUBLED,
    FIELD_BY_DATE,
    FIELD_EMPTY,
    FIELD_HAS_PREVIOUS,
    FIELD_HAS_NEXT,
};

static const ArpadItemField fields[] = {
    [FIELD_TITLE] = { "title", G_TYPE_STRING },
    [FIELD_MISSING] = { "missing", G_TYPE_STRING },
    [FIELD_IDLE] = { "idle", G_TYPE_STRING },
    [FIELD_DOUBLED] = { "doubled", G_TYPE_STRING },
    [FIELD_BY_DATE] = { "by-date", G_TYPE_BOOLEAN },
    [FIELD_EMPTY] = { "empty", G_TYPE_BOOLEAN },
    [FIELD_HAS_PREVIOUS] = { "has-previous", G_TYPE_BOOLEAN },
    [FIELD_HAS_NEXT] = { "has-next", G_TYPE_BOOLEAN },
};

G_DEFINE_FINAL_TYPE(ArpadGameList, arpad_game_list, ARPAD_TYPE_ITEM)

static const ArpadEvent *
get_event(ArpadGameList *self)
{
    return arpad_document_get_event(arpad_item_get_document(self));
}

static bool
is_by_date(ArpadGameList *self)
{
    return get_event(self)->details.rules.method == ARPAD_METHOD_LADDER;
}

static void
find_neighbouring_days(ArpadGameList *self, ArpadDate day)
{
    const ArpadEvent *event = get_event(self);
    ArpadDate before = 0;
    ArpadDate after = NO_SITTING;

    for (guint i = 0; i <= event->games->len; i++) {
        const ArpadDate date =
            i < event->games->len ? arpad_event_get_game(event, i)->date : arpad_date_today();

        if (date < day)
            before = MAX(before, date);
        else if (date > day)
            after = MIN(after, date);
    }
    self->previous = before != 0 ? before : NO_SITTING;
    self->next = after;
}

/* Round 0 holds the games that have none, and is there only if they are. */
static void
find_neighbouring_rounds(ArpadGameList *self)
{
    const ArpadEvent *event = get_event(self);
    guint lowest = 1;
    guint highest = 0;

    for (guint i = 0; i < event->games->len; i++) {
        lowest = MIN(lowest, arpad_event_get_game(event, i)->round);
        highest = MAX(highest, arpad_event_get_game(event, i)->round);
    }
    self->previous = self->round > lowest ? self->round - 1U : NO_SITTING;
    self->next =
        self->round <= highest && self->round < ARPAD_MAX_ROUND ? self->round + 1U : NO_SITTING;
}

static char *
describe_title(ArpadGameList *self)
{
    if (is_by_date(self))
        return g_strdup(self->date == 0 ? _("Today") : arpad_text_date(self->date).str);
    return self->round != 0 ? g_strdup_printf(_("Round %u"), self->round) : g_strdup(_("No Round"));
}

static void
describe_census(ArpadGameList *self, bool empty)
{
    g_autoptr(GArray) idle = NULL;
    g_autoptr(GArray) doubled = NULL;

    arpad_round_census(get_event(self), empty ? 0 : self->round, &idle, &doubled);

    g_autofree char *idle_names = arpad_words_players(get_event(self), idle);
    g_autofree char *doubled_names = arpad_words_players(get_event(self), doubled);

    arpad_item_take_text(ARPAD_ITEM(self), FIELD_IDLE,
                         idle->len > 0 ? g_strdup_printf(ngettext("%u has no game: %s",
                                                                  "%u have no game: %s", idle->len),
                                                         idle->len, idle_names)
                                       : NULL);
    arpad_item_take_text(
        ARPAD_ITEM(self), FIELD_DOUBLED,
        doubled->len > 0 ? g_strdup_printf(ngettext("%u has a game too many: %s",
                                                    "%u have a game too many: %s", doubled->len),
                                           doubled->len, doubled_names)
                         : NULL);
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    ArpadGameList *self = ARPAD_GAME_LIST(item);
    const ArpadEvent *event = get_event(self);
    const bool by_date = is_by_date(self);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(ArpadGameId));
    guint count = 0;
    guint missing = 0;
    guint games = 0;

    g_array_set_size(ids, event->games->len);
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (by_date || game->round == self->round) {
            g_array_index(ids, ArpadGameId, count++) = game->id;
            missing += game->kind == ARPAD_GAME_PENDING;
            games += game->kind != ARPAD_GAME_BYE;
        }
    }
    g_array_set_size(ids, count);
    if (by_date)
        find_neighbouring_days(self, arpad_game_list_get_sitting(self).date);
    else
        find_neighbouring_rounds(self);

    arpad_item_take_text(item, FIELD_TITLE, describe_title(self));
    arpad_item_take_text(item, FIELD_MISSING,
                         missing > 0 ? g_strdup_printf(ngettext("%u of %u result missing",
                                                                "%u of %u results missing", games),
                                                       missing, games)
                                     : NULL);
    describe_census(self, ids->len == 0);
    arpad_item_set_flag(item, FIELD_BY_DATE, by_date);
    arpad_item_set_flag(item, FIELD_EMPTY, ids->len == 0);
    arpad_item_set_flag(item, FIELD_HAS_PREVIOUS, self->previous != NO_SITTING);
    arpad_item_set_flag(item, FIELD_HAS_NEXT, self->next != NO_SITTING);
    if (self->items == NULL)
        self->items =
            arpad_item_list_new(document, ARPAD_LIST_OF_GAMES, ARPAD_TYPE_GAME_ITEM, NULL);
    arpad_item_list_set_ids(self->items, ids);
}

static void
arpad_game_list_finalize(GObject *object)
{
    g_object_unref(ARPAD_GAME_LIST(object)->items);
    G_OBJECT_CLASS(arpad_game_list_parent_class)->finalize(object);
}

static void
arpad_game_list_class_init(ArpadGameListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_game_list_finalize;
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_game_list_init(ArpadGameList *self)
{
}

ArpadGameList *
arpad_game_list_new(ArpadDocument *document)
{
    ArpadGameList *self = arpad_item_new(ARPAD_TYPE_GAME_LIST, document, ARPAD_NOWHERE);

    arpad_game_list_reset(self);
    return self;
}

ArpadItemList *
arpad_game_list_get_items(ArpadGameList *self)
{
    return self->items;
}

ArpadSitting
arpad_game_list_get_sitting(ArpadGameList *self)
{
    if (is_by_date(self))
        return (ArpadSitting){ .date = self->date != 0 ? self->date : arpad_date_today() };
    return (ArpadSitting){ .round = self->round };
}

void
arpad_game_list_set_sitting(ArpadGameList *self, ArpadSitting sitting)
{
    const ArpadSitting old = arpad_game_list_get_sitting(self);

    if (is_by_date(self) ? sitting.date == 0 || sitting.date == old.date
                         : sitting.round == old.round)
        return;
    if (is_by_date(self))
        self->date = sitting.date != arpad_date_today() ? sitting.date : 0;
    else
        self->round = sitting.round;
    arpad_item_refresh(self);
}

void
arpad_game_list_reset(ArpadGameList *self)
{
    const ArpadEvent *event = get_event(self);
    guint unfinished = NO_SITTING;
    guint last = event->games->len == 0 ? 1 : arpad_event_get_game(event, 0)->round;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        /* Byes are often entered for rounds that are still to come. */
        if (game->kind != ARPAD_GAME_BYE)
            last = MAX(last, game->round);
        if (game->kind == ARPAD_GAME_PENDING)
            unfinished = MIN(unfinished, game->round);
    }
    self->round = MIN(unfinished, last);
    self->date = 0;
    arpad_item_refresh(self);
}

void
arpad_game_list_step(ArpadGameList *self, int direction)
{
    const guint target = direction < 0 ? self->previous : self->next;

    if (target != NO_SITTING)
        arpad_game_list_set_sitting(self, is_by_date(self) ? (ArpadSitting){ .date = target }
                                                           : (ArpadSitting){ .round = target });
}

ArpadGameId
arpad_game_list_get_next(ArpadGameList *self, ArpadGameId game)
{
    const ArpadEvent *event = get_event(self);
    guint place = 0;

    if (arpad_document_find_game(arpad_item_get_document(self), game, &place) == NULL)
        return game;
    while (++place < event->games->len) {
        const ArpadGame *next = arpad_event_get_game(event, place);

        if (next->kind != ARPAD_GAME_BYE && (next->round == self->round || is_by_date(self)))
            return next->id;
    }
    return game;
}

ArpadGameId
arpad_game_list_get_start(ArpadGameList *self)
{
    const ArpadEvent *event = get_event(self);
    const ArpadSitting sitting = arpad_game_list_get_sitting(self);
    const GArray *ids = arpad_item_list_get_ids(self->items);
    ArpadGameId start = ids->len > 0 ? g_array_index(ids, ArpadGameId, 0) : 0;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (sitting.date != 0 && game->date > sitting.date)
            break;
        if (game->kind == ARPAD_GAME_PENDING &&
            (sitting.date != 0 ? game->date == sitting.date : game->round == sitting.round))
            return game->id;
        if (sitting.date != 0)
            start = game->id;
    }
    return start;
}
