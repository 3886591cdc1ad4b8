#include "arpad-name-cell.h"

#include "arpad-cell-text.h"

static bool
is_any(ArpadSlice cell, const char *const *phrases)
{
    while (*phrases != NULL && !arpad_slice_is(cell, *phrases))
        phrases++;
    return *phrases != NULL;
}

/* Every word must belong to a bye, for Nora Bye is a player. */
static ArpadSeatCell
read_bye(ArpadSlice cell)
{
    ArpadSeatCell seat = { ARPAD_SEAT_BYE, ARPAD_SCORE_WIN };
    bool named = false;

    while (cell.len > 0) {
        const ArpadSlice word = arpad_slice_cut(&cell, " -_:()[]*");

        if (arpad_cell_is_among(word, " bye spielfrei freilos exempt exento descansa riposo "))
            named = true;
        else if (arpad_slice_is(word, "half"))
            seat = (ArpadSeatCell){ ARPAD_SEAT_SCORED_BYE, ARPAD_SCORE_DRAW };
        else if (arpad_slice_is(word, "zero"))
            seat = (ArpadSeatCell){ ARPAD_SEAT_SCORED_BYE, ARPAD_SCORE_LOSS };
        else if (arpad_slice_is(word, "full") || arpad_cell_to_score(word, &seat.score))
            seat.kind = ARPAD_SEAT_SCORED_BYE;
        else if (word.len > 0 &&
                 !arpad_cell_is_among(word, " point pt pt. requested pairing allocated "))
            return (ArpadSeatCell){ ARPAD_SEAT_TAKEN };
    }
    return named ? seat : (ArpadSeatCell){ ARPAD_SEAT_TAKEN };
}

ArpadSeatCell
arpad_name_cell_read_seat(ArpadSlice cell)
{
    static const char *const unpaired[] = {
        "not paired", "unpaired", "no opponent", "no game", "nicht ausgelost", "kein gegner", NULL,
    };

    /* Na and Nan are names. */
    if (arpad_dash_scan(cell) == cell.len || arpad_slice_only(cell, "-?:") ||
        arpad_cell_is_among(cell, " n/a n.a. #n/a none (none) nobody absent tbd tba "))
        return (ArpadSeatCell){ ARPAD_SEAT_BLANK };
    return is_any(cell, unpaired) ? (ArpadSeatCell){ ARPAD_SEAT_UNPAIRED } : read_bye(cell);
}

double
arpad_name_cell_take_rating(ArpadSlice *cell)
{
    double rating = ARPAD_NONE;

    if (cell->len == 0 || (cell->str[cell->len - 1] != ')' && cell->str[cell->len - 1] != ']'))
        return ARPAD_NONE;

    const char *end = arpad_slice_end(*cell) - 1;
    const char *open = end;

    while (open > cell->str && *open != '(' && *open != '[')
        open--;
    if (open == cell->str)
        return ARPAD_NONE;

    const ArpadSlice inside = arpad_slice_trim(arpad_slice(open + 1, end));

    if (!arpad_cell_is_among(inside, " 0 unrated unr unr. ") &&
        !(arpad_cell_to_rating(inside, &rating) && arpad_is_like_rating(rating)))
        return ARPAD_NONE;
    *cell = arpad_slice_trim(arpad_slice(cell->str, open));
    return rating;
}
