/* FIDE Standard, Rapid and Blitz. Expected scores are summed in hundredths, where they are exact.
 */
#include "arpad-accounts.h"

enum {
    LOOK_AHEAD = 8
};

static void
spread_table(ArpadRatings *ratings)
{
    guint8 *even = &ratings->expected_by_gap[ARPAD_FIDE_CERTAIN_GAP];
    ArpadFideRow row = arpad_fide_row(0);

    for (int gap = 0; gap <= ARPAD_FIDE_CERTAIN_GAP; gap++) {
        if ((guint)gap > row.to)
            row = arpad_fide_row(gap);
        even[gap] = row.higher;
        even[-gap] = 100 - row.higher;
    }
}

/* Places in the event's order. */
typedef struct {
    guint from;
    guint to;
} Stretch;

/* Of the sides, and NULL for one that is not a listed player. */
typedef struct {
    ArpadTerms *terms[2];
    double rating[2];
} Table;

static inline void
seat(const ArpadEvent *event, const ArpadGame *game, int side, ArpadTerms *terms, Table *table)
{
    table->terms[side] = terms;
    table->rating[side] =
        terms != NULL ? terms->rating : round(arpad_outside_rating(event, &game->sides[side]));
}

static inline Table
open_table(ArpadAccounts *accounts, const ArpadGame *game)
{
    Table table;

#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        const ArpadSide *own = &game->sides[side];

        seat(accounts->ratings->event, game, side,
             own->kind == ARPAD_SIDE_LISTED ? arpad_accounts_open(accounts, own->who) : NULL,
             &table);
    }
    return table;
}

static inline ArpadReason
get_outlook(const ArpadRatings *ratings, const ArpadGame *game, int side, const double rating[2])
{
    const ArpadFideEdition *edition = ratings->edition;
    const ArpadReason outlook = arpad_outlook(game, side, rating);

    if (arpad_overview_has_other_pace(&ratings->overview, game) &&
        (game->kind == ARPAD_GAME_PLAYED || game->kind == ARPAD_GAME_PENDING))
        return ARPAD_REASON_PACE;
    if (edition->void_gap != 0 && outlook == ARPAD_REASON_RATED &&
        MAX(rating[0], rating[1]) > edition->void_above &&
        fabs(rating[0] - rating[1]) >= edition->void_gap)
        return ARPAD_REASON_GAP;
    return outlook;
}

/* For a pending game: whether it would be, if it were the next to be played. */
static bool
is_widest(const ArpadTerms *terms, guint index, int gap)
{
    return terms == NULL || gap > terms->widest.gap || index == terms->widest.game;
}

/* 8.3.1 */
static inline int
count_gap(const ArpadFideEdition *edition, const Table *table, guint index, int side)
{
    const int gap = (int)(table->rating[side] - table->rating[!side]);

    if (edition->no_limit_from != 0 && table->rating[side] >= edition->no_limit_from)
        return gap;
    if (edition->limit_once && gap > edition->gap_limit &&
        !is_widest(table->terms[side], index, gap))
        return gap;
    return CLAMP(gap, -edition->gap_limit, edition->gap_limit);
}

static inline int
look_up(const ArpadRatings *ratings, int gap)
{
    const int within = CLAMP(gap, -ARPAD_FIDE_CERTAIN_GAP, ARPAD_FIDE_CERTAIN_GAP);

    return ratings->expected_by_gap[within + ARPAD_FIDE_CERTAIN_GAP];
}

static void
find_widest_gaps(ArpadAccounts *accounts, Stretch games)
{
    const ArpadRatings *ratings = accounts->ratings;

    for (guint i = games.from; i < games.to; i++) {
        const ArpadGame *game = arpad_event_get_game(ratings->event, i);
        const Table table = open_table(accounts, game);
        const int higher = table.rating[1] > table.rating[0];
        const double gap = table.rating[higher] - table.rating[!higher];
        ArpadTerms *terms = table.terms[higher];

        if (game->kind == ARPAD_GAME_PLAYED && terms != NULL && gap > terms->widest.gap &&
            !arpad_overview_has_other_pace(&ratings->overview, game))
            terms->widest = (ArpadWidestGap){ gap, i };
    }
}

static void
tally_games(ArpadAccounts *accounts, Stretch games)
{
    const ArpadRatings *ratings = accounts->ratings;
    ArpadDate day = 0;

    for (guint i = games.from; i < games.to; i++) {
        const ArpadGame *game = arpad_event_get_game(ratings->event, i);
        const Table table = open_table(accounts, game);

        day = arpad_game_day(game, day);
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            if (table.terms[side] == NULL)
                continue;

            const ArpadReason outlook = get_outlook(ratings, game, side, table.rating);
            const int expected =
                outlook == ARPAD_REASON_RATED
                    ? look_up(ratings, count_gap(ratings->edition, &table, i, side))
                    : 0;

            arpad_tally(&ratings->players[game->sides[side].who], game, day, side, outlook,
                        table.rating[!side], expected);
        }
    }
}

static guint
count_months(ArpadDate from, ArpadDate to)
{
    return 12 * (arpad_date_year(to) - arpad_date_year(from)) + arpad_date_month(to) -
           arpad_date_month(from);
}

static ArpadDate
get_next_month(ArpadDate month)
{
    return arpad_date_month(month) < 12 ? month + ARPAD_DATE(0, 1, 0)
                                        : ARPAD_DATE(arpad_date_year(month) + 1, 1, 1);
}

/* With a game or an adjustment. */
static ArpadDate
get_last_month(const ArpadRatings *ratings)
{
    const guint adjustments = ratings->event->adjustments->len;

    if (ratings->overview.last_month == 0 || adjustments == 0)
        return ratings->overview.last_month;

    const ArpadDate adjusted = arpad_event_get_adjustment(ratings->event, adjustments - 1)->date;

    return MAX(ratings->overview.last_month, arpad_date_month_start(adjusted));
}

/* Games need not be in the order of their dates, so this is a counting sort of the runs. `ends`
 * comes zeroed, with one to spare, and gets the place after each month's last. */
static Stretch *
sort_by_month(const ArpadRatings *ratings, guint *ends, guint months)
{
    const ArpadOverview *overview = &ratings->overview;
    const ArpadRun *runs = &g_array_index(overview->runs, ArpadRun, 0);
    const guint count = overview->runs->len;
    Stretch *sorted = g_new0(Stretch, count);

    for (guint i = 0; i < count; i++)
        ends[count_months(overview->first_month, runs[i].month) + 1]++;
    for (guint i = 1; i < months; i++)
        ends[i] += ends[i - 1];
    for (guint i = 0; i < count; i++)
        sorted[ends[count_months(overview->first_month, runs[i].month)]++] =
            (Stretch){ runs[i].from,
                       i + 1 < count ? runs[i + 1].from : ratings->event->games->len };
    return sorted;
}

static void
rate_months(ArpadAccounts *accounts)
{
    const ArpadRatings *ratings = accounts->ratings;
    ArpadDate month = ratings->overview.first_month;
    const guint months = count_months(month, get_last_month(ratings)) + 1;
    g_autofree guint *ends = g_new0(guint, months + 1);
    g_autofree Stretch *stretches = sort_by_month(ratings, ends, months);

    for (guint i = 0, first = 0; i < months; first = ends[i++], month = get_next_month(month)) {
        arpad_accounts_begin_month(accounts, month);
        for (guint j = first; j < ends[i] && ratings->edition->limit_once; j++)
            find_widest_gaps(accounts, stretches[j]);
        for (guint j = first; j < ends[i]; j++) {
            /* Where games are in no order, each stretch is one game, far from the last. */
            if (j + LOOK_AHEAD < ends[i])
                __builtin_prefetch(
                    arpad_event_get_game(ratings->event, stretches[j + LOOK_AHEAD].from));
            tally_games(accounts, stretches[j]);
        }
        arpad_accounts_end_month(accounts, month);
    }
}

void
arpad_rate_fide(ArpadRatings *ratings, const ArpadMonthSink *sink)
{
    const ArpadDetails *details = &ratings->event->details;
    ArpadAccounts accounts;

    ratings->edition = arpad_fide_edition(details->rules.method, details->start);
    spread_table(ratings);
    arpad_overview_init(&ratings->overview, ratings->event);
    arpad_accounts_init(&accounts, ratings, sink);
    rate_months(&accounts);
    arpad_accounts_finish(&accounts);
}

void
arpad_rate_fide_side(const ArpadRatings *ratings, guint index, int side, ArpadSideFigures *figures)
{
    const ArpadGame *game = arpad_event_get_game(ratings->event, index);
    ArpadTerms terms[2] = { 0 };
    Table table;

    figures->month = arpad_overview_get_month(&ratings->overview, index);
    for (int i = 0; i < 2; i++) {
        const bool listed = game->sides[i].kind == ARPAD_SIDE_LISTED;

        if (listed)
            terms[i] = arpad_ratings_get_terms(ratings, game->sides[i].who, figures->month);
        seat(ratings->event, game, i, listed ? &terms[i] : NULL, &table);
    }
    figures->rating = table.rating[side];
    figures->outlook = get_outlook(ratings, game, side, table.rating);
    if (figures->outlook != ARPAD_REASON_RATED)
        return;

    /* An outside opponent is given the player's K. A pending game would add to the month's. */
    const bool listed = table.terms[side] != NULL;
    const ArpadTerms *own = &terms[listed ? side : !side];
    const int gap = count_gap(ratings->edition, &table, index, side);
    const int expected = look_up(ratings, gap);

    figures->k = arpad_fide_limit_k(own->listed_k, own->games + (game->kind == ARPAD_GAME_PENDING));
    figures->listed_k = own->listed_k;
    figures->k_source = own->k_source;
    figures->other_games = own->other_games;
    figures->gap = gap;
    figures->expected = expected / 100.0;
    for (int score = 0; score < ARPAD_N_SCORES; score++)
        figures->change_by_score[score] = arpad_fide_change(figures->k, 50 * score - expected);

    const double change = figures->change_by_score[game->sides[side].score];

    figures->new_rating =
        listed ? ratings->players[game->sides[side].who].new_rating
               : table.rating[side] + arpad_fide_round(change, ratings->event->details.start);
}
