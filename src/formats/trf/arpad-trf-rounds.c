/* Lays an event's games out as a TRF has them: one for a player in a round, and one date a round.
 */
#include "arpad-refusal.h"
#include "arpad-trf-fit.h"
#include "arpad-trf.h"

#include <glib/gi18n.h>

typedef struct {
    guint16 latest;                        /* the highest round of the games gone through */
    guint8 taken[ARPAD_MAX_ROUND / 8 + 1]; /* a bit a round */
} Diary;

typedef struct {
    guint16 round;
    ArpadDate date;
} RoundDay;

static bool
is_taken(const Diary *diary, guint round)
{
    return (diary->taken[round / 8] >> round % 8 & 1) != 0;
}

static void
take(Diary *diary, guint round)
{
    diary->taken[round / 8] |= 1U << round % 8;
}

static ArpadGame *
get_game(const ArpadEvent *event, guint index)
{
    return &g_array_index(event->games, ArpadGame, index);
}

/* A bye's one player stands for both sides. */
static Diary *
get_diary(Diary *diaries, const ArpadGame *game, int side)
{
    return &diaries[game->sides[game->kind == ARPAD_GAME_BYE ? 0 : side].who];
}

static bool
take_own_round(const ArpadEvent *event, Diary *diaries, const ArpadGame *game, GError **error)
{
    for (int side = 0; side < 2 && game->sides[side].kind == ARPAD_SIDE_LISTED; side++) {
        const ArpadPlayerId player = game->sides[side].who;

        if (is_taken(&diaries[player], game->round)) {
            g_autofree char *name = arpad_trf_quote_player(arpad_event_get_player(event, player));

            return arpad_refuse(error,
                                _("A TRF holds one game a round for each player, but %s has more "
                                  "in round %u."),
                                name, game->round);
        }
        take(&diaries[player], game->round);
    }
    return true;
}

/* After both players' earlier games, so that a ladder is rated in the same order. */
static bool
take_free_round(Diary *first, Diary *second, ArpadGame *game, GError **error)
{
    guint round = MAX(first->latest, second->latest) + 1;

    while (round <= ARPAD_MAX_ROUND && (is_taken(first, round) || is_taken(second, round)))
        round++;
    if (round > ARPAD_MAX_ROUND)
        return arpad_refuse_limit(error,
                                  _("A TRF holds one game a round for each player, and these "
                                    "games would take more than %d rounds."),
                                  ARPAD_MAX_ROUND);
    game->round = round;
    take(first, round);
    take(second, round);
    return true;
}

static bool
give_rounds(ArpadEvent *event, ArpadLosses *losses, GError **error)
{
    g_autofree Diary *diaries = g_new0(Diary, event->players->len);

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = get_game(event, i);

        if (game->round != 0 && !take_own_round(event, diaries, game, error))
            return false;
    }
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame *game = get_game(event, i);
        Diary *first = get_diary(diaries, game, 0);
        Diary *second = get_diary(diaries, game, 1);

        if (game->round == 0) {
            arpad_losses_add(losses, ARPAD_LOSS_ROUND, NULL);
            if (!take_free_round(first, second, game, error))
                return false;
        }
        first->latest = MAX(first->latest, game->round);
        second->latest = MAX(second->latest, game->round);
    }
    return true;
}

static int
compare_days(gconstpointer a, gconstpointer b)
{
    const RoundDay *first = a;
    const RoundDay *second = b;

    return first->round != second->round ? first->round - second->round
                                         : (int)first->date - (int)second->date;
}

/* Of the dates that are read back as they were written, a round takes the one that most of its
 * games have, and the earliest of several such. */
static void
choose_dates(const ArpadEvent *event, ArpadDate *dates)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(RoundDay));
    guint most[ARPAD_MAX_ROUND + 1] = { 0 };
    guint run = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const RoundDay day = { get_game(event, i)->round, get_game(event, i)->date };

        if (arpad_trf_holds_round_date(day.date, &event->details))
            g_array_append_val(days, day);
    }
    g_array_sort(days, compare_days);
    for (guint i = 0; i < days->len; i++) {
        const RoundDay *day = &g_array_index(days, RoundDay, i);

        run = i > 0 && compare_days(day - 1, day) == 0 ? run + 1 : 1;
        if (run > most[day->round]) {
            most[day->round] = run;
            dates[day->round] = day->date;
        }
    }
}

static void
give_dates(ArpadEvent *event, ArpadLosses *losses)
{
    ArpadDate dates[ARPAD_MAX_ROUND + 1] = { 0 };

    choose_dates(event, dates);
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame *game = get_game(event, i);

        if (game->date != 0 && game->date != dates[game->round])
            arpad_losses_add(losses, ARPAD_LOSS_DATE, NULL);
        game->date = dates[game->round];
    }
}

static int
compare_rounds(gconstpointer a, gconstpointer b)
{
    return ((const ArpadGame *)a)->round - ((const ArpadGame *)b)->round;
}

bool
arpad_trf_fit_rounds(ArpadEvent *event, ArpadLosses *losses, GError **error)
{
    if (!give_rounds(event, losses, error))
        return false;
    give_dates(event, losses);
    g_array_sort(event->games, compare_rounds);
    return true;
}
