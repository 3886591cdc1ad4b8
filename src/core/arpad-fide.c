#include "arpad-fide.h"

enum {
    LONGEST_SHORT_EVENT = 30, /* days */
    FIRST_RATING_ANCHOR = 1800,
    FIRST_RATING_CEILING = 2200,
};

static const ArpadDate HALVES_AWAY_FROM_ZERO = ARPAD_DATE(2018, 8, 1);
static const ArpadDate REGULATIONS_OF_2024 = ARPAD_DATE(2024, 3, 1);

/* Table 8.1.2: the smallest gap at which the higher-rated player expects 0.50, 0.51 ... 1.00. */
static const guint16 row_starts[] = { 0,   4,   11,  18,  26,  33,  40,  47,  54,  62,  69,
                                      77,  84,  92,  99,  107, 114, 122, 130, 138, 146, 154,
                                      163, 171, 180, 189, 198, 207, 216, 226, 236, 246, 257,
                                      268, 279, 291, 303, 316, 329, 345, 358, 375, 392, 412,
                                      433, 457, 485, 518, 560, 620, 736 };

/* Table 8.1.1: dp for a share of 0.50, 0.51 ... 1.00. The lower half mirrors it. */
static const gint16 dp_from_half[] = { 0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,
                                       80,  87,  95,  102, 110, 117, 125, 133, 141, 149, 158,
                                       166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262,
                                       273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422,
                                       444, 470, 501, 538, 589, 677, 800 };

static const ArpadFideEdition standard_editions[] = {
    { .gap_limit = 350 },
    { .from = ARPAD_DATE(2009, 7, 1), .gap_limit = 400 },
    { .from = ARPAD_DATE(2022, 1, 1), .gap_limit = 400, .limit_once = true },
    { .from = ARPAD_DATE(2024, 3, 1), .gap_limit = 400 },
    { .from = ARPAD_DATE(2025, 10, 1), .gap_limit = 400, .no_limit_from = 2650 },
};

static const ArpadFideEdition rapid_and_blitz_editions[] = {
    { .gap_limit = 735, .k_for_all = 20 },
    { .from = ARPAD_DATE(2022, 10, 1), .gap_limit = 400, .limit_once = true },
    { .from = ARPAD_DATE(2024, 3, 1), .gap_limit = 400 },
    { .from = ARPAD_DATE(2024, 12, 1), .gap_limit = 400, .void_gap = 600, .void_above = 2600 },
};

static double
round_half_up(double value)
{
    return floor(value + 0.5);
}

const ArpadFideEdition *
arpad_fide_edition(ArpadMethod method, ArpadDate start)
{
    const ArpadFideEdition *edition =
        method == ARPAD_METHOD_FIDE
            ? &standard_editions[G_N_ELEMENTS(standard_editions) - 1]
            : &rapid_and_blitz_editions[G_N_ELEMENTS(rapid_and_blitz_editions) - 1];

    while (edition->from > start)
        edition--;
    return edition;
}

ArpadPace
arpad_fide_pace(ArpadMethod method)
{
    if (method == ARPAD_METHOD_FIDE)
        return ARPAD_PACE_STANDARD;
    return method == ARPAD_METHOD_FIDE_RAPID ? ARPAD_PACE_RAPID : ARPAD_PACE_BLITZ;
}

bool
arpad_fide_is_old(ArpadDate start)
{
    return start < REGULATIONS_OF_2024;
}

bool
arpad_fide_is_long(ArpadDate first, ArpadDate last)
{
    return arpad_date_days_between(first, last) + 1 > LONGEST_SHORT_EVENT;
}

ArpadFideRow
arpad_fide_row(guint gap)
{
    const guint last = G_N_ELEMENTS(row_starts) - 1;
    guint row = 0;

    while (row < last && row_starts[row + 1] <= gap)
        row++;
    return (ArpadFideRow){
        .from = row_starts[row],
        .to = row < last ? row_starts[row + 1] - 1U : G_MAXUINT,
        .higher = 50 + row,
    };
}

double
arpad_fide_suggest_k(const ArpadFideEdition *edition, ArpadDate start, double rating,
                     ArpadDate birth, ArpadKSource *source)
{
    if (edition->k_for_all != 0) {
        *source = ARPAD_K_SUGGESTED_FOR_ALL;
        return edition->k_for_all;
    }
    if (!arpad_has(rating)) {
        *source = ARPAD_K_SUGGESTED_NEW;
        return 40;
    }
    if (rating >= 2400) {
        *source = ARPAD_K_SUGGESTED_MASTER;
        return 10;
    }
    if (birth != 0 && arpad_date_year(start) <= arpad_date_year(birth) + 18 && rating < 2300) {
        *source = ARPAD_K_SUGGESTED_JUNIOR;
        return 40;
    }
    *source = ARPAD_K_SUGGESTED_ESTABLISHED;
    return 20;
}

double
arpad_fide_limit_k(double k, guint games)
{
    return k * games > ARPAD_FIDE_MONTHLY_LIMIT ? floor((double)ARPAD_FIDE_MONTHLY_LIMIT / games)
                                                : k;
}

double
arpad_fide_change(double k, double surplus)
{
    /* A whole K makes the product exact. For one such as 16.1, snapping to millionths keeps a
     * true half from being lost to binary fractions. */
    return arpad_plain_zero(round(k * surplus * 1e4) / 1e6);
}

double
arpad_fide_round(double change, ArpadDate start)
{
    return start >= HALVES_AWAY_FROM_ZERO ? round(change) : round_half_up(change);
}

double
arpad_fide_average(const ArpadRecord *record)
{
    return record->games > 0 ? round_half_up(record->opponents / record->games) : ARPAD_NONE;
}

double
arpad_fide_performance(const ArpadRecord *record)
{
    if (record->games == 0)
        return ARPAD_NONE;

    const guint share = (100 * record->half_points + record->games) / (2 * record->games);
    const int dp = share >= 50 ? dp_from_half[share - 50] : -dp_from_half[50 - share];

    return arpad_fide_average(record) + dp;
}

ArpadRecord
arpad_fide_pool(const ArpadRecord *record, const ArpadEarlierGames *earlier)
{
    /* Ratings are whole, and so is their sum, whatever the average was rounded to. */
    return (ArpadRecord){
        .games = record->games + earlier->games,
        .half_points = record->half_points + earlier->half_points,
        .opponents = record->opponents + round(earlier->games * earlier->average),
    };
}

ArpadRecord
arpad_fide_add_two_draws(const ArpadRecord *record)
{
    return (ArpadRecord){
        .games = record->games + 2,
        .half_points = record->half_points + 2,
        .opponents = record->opponents + 2.0 * FIRST_RATING_ANCHOR,
    };
}

double
arpad_fide_first_rating(const ArpadRecord *record, ArpadDate start, ArpadFirstRating *state)
{
    const ArpadRecord with_two_draws = arpad_fide_add_two_draws(record);
    const double rating = fmin(arpad_fide_performance(&with_two_draws), FIRST_RATING_CEILING);

    if (arpad_fide_is_old(start))
        *state = ARPAD_FIRST_RATING_OLD_RULES;
    else if (record->games < ARPAD_FIDE_FIRST_RATING_GAMES)
        *state = ARPAD_FIRST_RATING_TOO_FEW_GAMES;
    else if (record->half_points == 0)
        *state = ARPAD_FIRST_RATING_NO_POINTS;
    else if (rating < ARPAD_FIDE_LOWEST_RATING)
        *state = ARPAD_FIRST_RATING_TOO_LOW;
    else
        *state = ARPAD_FIRST_RATING_EARNED;
    return *state == ARPAD_FIRST_RATING_EARNED ? rating : ARPAD_NONE;
}

bool
arpad_fide_is_below_list(double rating, ArpadDate start)
{
    return !arpad_fide_is_old(start) && rating < ARPAD_FIDE_LOWEST_RATING;
}
