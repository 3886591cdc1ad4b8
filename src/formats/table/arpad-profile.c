#include "arpad-profile.h"

#include "arpad-cell-text.h"
#include "arpad-cross-cell.h"
#include "arpad-date-text.h"
#include "arpad-game-marks.h"

enum {
    MOST_ROUNDS = 99,
    FIRST_YEAR = 1920,
    LAST_YEAR = 2040,
    LEAST_MATRIX = 3,
};

static ArpadSlice
get_cell(const ArpadLayout *layout, guint row, guint column)
{
    return arpad_row_get(g_ptr_array_index(layout->body, row), column);
}

static bool
is_date(ArpadSlice cell)
{
    g_autofree char *text = arpad_cell_show(cell);
    ArpadDateReadings readings;

    return cell.len >= strlen("1/2/27") && arpad_date_parse_both(text, &readings) &&
           arpad_date_is_day(MAX(readings.day_first, readings.month_first));
}

/* 0 is as good as empty, for it fits among ratings, scores and round cells alike. */
static ArpadLook
look_at(ArpadSlice cell)
{
    ArpadResult result;
    ArpadScore score;
    ArpadCardEntry entry;
    double rating = 0;

    if (arpad_cell_to_scores(cell, &result))
        return ARPAD_LOOK_RESULTS;
    if (arpad_cell_to_rating(cell, &rating) && !arpad_has(rating))
        return ARPAD_LOOK_EMPTY;
    if (arpad_cell_to_score(cell, &score) || arpad_slice_is(cell, "draw"))
        return ARPAD_LOOK_SCORES;
    if (arpad_cross_cell_is_outside(cell))
        return ARPAD_LOOK_ROUND_CELLS;
    if (arpad_cell_to_card_entry(cell, &entry))
        return entry.opponent == 0                       ? ARPAD_LOOK_EMPTY
               : arpad_has(rating) || cell.str[0] == '+' ? ARPAD_LOOK_OTHER /* a rating's change */
                                                         : ARPAD_LOOK_ROUND_CELLS;
    if (arpad_is_like_rating(rating))
        return rating >= FIRST_YEAR && rating <= LAST_YEAR ? ARPAD_LOOK_YEARS : ARPAD_LOOK_RATINGS;
    if (arpad_cell_is_title(cell))
        return ARPAD_LOOK_TITLES;
    if (is_date(cell))
        return ARPAD_LOOK_DATES;
    if (cell.len == 3 && arpad_slice_only(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        return ARPAD_LOOK_FEDERATIONS;
    if (arpad_cell_is_among(cell, " * v vs vs. "))
        return ARPAD_LOOK_EMPTY;
    return cell.len > 1 && arpad_cell_is_like_name(cell) ? ARPAD_LOOK_NAMES : ARPAD_LOOK_OTHER;
}

static bool
holds_rounds(const ArpadLayout *layout, guint column)
{
    guint64 last = 0;
    bool repeats = false;

    for (guint i = 0; i < layout->body->len; i++) {
        guint64 round = 0;

        if (!arpad_slice_to_whole(get_cell(layout, i, column), &round) || round < MAX(last, 1) ||
            round > MOST_ROUNDS)
            return false;
        repeats |= round == last;
        last = round;
    }
    return repeats && last > 1;
}

/* Only a round's cell holds that, where “-1” and “0” fit elsewhere too. */
static bool
has_worded_bye(const ArpadLayout *layout, guint column)
{
    for (guint i = 0; i < layout->body->len; i++) {
        if (arpad_cross_cell_is_worded_bye(get_cell(layout, i, column)))
            return true;
    }
    return false;
}

ArpadLook
arpad_profile_column(const ArpadLayout *layout, guint column)
{
    guint counts[ARPAD_LOOK_NAMES + 1] = { 0 };

    for (guint i = 0; i < layout->body->len; i++) {
        const ArpadSlice cell = get_cell(layout, i, column);

        counts[cell.len > 0 ? look_at(cell) : ARPAD_LOOK_EMPTY]++;
    }

    const guint filled = layout->body->len - counts[ARPAD_LOOK_EMPTY];

    if (filled == 0)
        return has_worded_bye(layout, column) ? ARPAD_LOOK_ROUND_CELLS : ARPAD_LOOK_EMPTY;
    if (holds_rounds(layout, column))
        return ARPAD_LOOK_ROUNDS;

    /* A bye has a score alone, and a rating may look like a year. */
    if (counts[ARPAD_LOOK_RESULTS] > 0)
        counts[ARPAD_LOOK_RESULTS] += counts[ARPAD_LOOK_SCORES];
    if (counts[ARPAD_LOOK_RATINGS] > 0)
        counts[ARPAD_LOOK_RATINGS] += MIN(counts[ARPAD_LOOK_YEARS], filled);
    if (counts[ARPAD_LOOK_RATINGS] > 0)
        counts[ARPAD_LOOK_YEARS] = 0;
    if (counts[ARPAD_LOOK_NAMES] > 0)
        counts[ARPAD_LOOK_NAMES] += counts[ARPAD_LOOK_FEDERATIONS];

    /* A few faulty cells leave the column what it is, so that the error can name their row. */
    for (ArpadLook look = ARPAD_LOOK_RESULTS; look <= ARPAD_LOOK_NAMES; look++) {
        if (look == ARPAD_LOOK_SCORES ? counts[look] == filled : 3 * counts[look] >= 2 * filled)
            return look;
    }
    return ARPAD_LOOK_OTHER;
}

bool
arpad_profile_has_full_names(const ArpadLayout *layout, guint column)
{
    guint count = 0;

    for (guint i = 0; i < layout->body->len; i++) {
        ArpadSlice cell = get_cell(layout, i, column);

        arpad_slice_cut(&cell, " ,\xa0");
        count += cell.len > 0;
    }
    return 2 * count > layout->body->len;
}

static bool
is_empty(const ArpadLayout *layout, guint column)
{
    for (guint i = 0; i < layout->body->len; i++) {
        if (get_cell(layout, i, column).len > 0)
            return false;
    }
    return true;
}

bool
arpad_profile_is_merged(const ArpadLayout *layout, guint column)
{
    for (guint i = 1; i < layout->body->len; i++) {
        const ArpadSlice cell = get_cell(layout, i, column);
        const ArpadSlice above = get_cell(layout, i - 1, column);

        if (cell.len > 0 && cell.len == above.len && memcmp(cell.str, above.str, cell.len) == 0)
            return false;
    }
    return !is_empty(layout, column);
}

bool
arpad_profile_has_remark(const ArpadLayout *layout, guint column)
{
    bool found = false;

    for (guint i = 0; i < layout->body->len; i++) {
        const ArpadSlice cell = get_cell(layout, i, column);

        /* Among ratings, “unrated” speaks of a player. */
        if (cell.len > 0 && g_ascii_isdigit(cell.str[0]))
            return false;
        found |= arpad_game_marks_is_remark(cell);
    }
    return found;
}

bool
arpad_profile_is_matrix(const ArpadLayout *layout, guint column, guint step)
{
    const guint size = layout->body->len;
    guint games = 0;

    if (size < LEAST_MATRIX || column + (size - 1) * step > layout->width ||
        is_empty(layout, column))
        return false;
    for (guint i = 1; i < size; i++) {
        for (guint j = 0; j < i; j++) {
            ArpadMatrixCell own;
            ArpadMatrixCell other;

            if (!arpad_cell_to_matrix_cell(get_cell(layout, i, column + j * step), &own) ||
                !arpad_cell_to_matrix_cell(get_cell(layout, j, column + i * step), &other) ||
                (own.count == 0) != (other.count == 0))
                return false;
            if (own.count != 1 || other.count != 1 || own.marks[0] > ARPAD_MEETING_WIN)
                games += own.count > 1;
            else if (own.marks[0] + other.marks[0] == ARPAD_MEETING_WIN)
                games++;
            else
                return false;
        }
    }
    return games >= size / 2 + 1;
}
