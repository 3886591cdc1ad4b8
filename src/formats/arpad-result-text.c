#include "arpad-result-text.h"

/* The spelling's length if the text starts with it, else 0. */
static inline gsize
scan(ArpadSlice text, const char *spelling)
{
    const gsize length = strlen(spelling);

    return text.len >= length && memcmp(text.str, spelling, length) == 0 ? length : 0;
}

/* Takes `count` bytes off the text, and says whether that is any. */
static bool
take(ArpadSlice *text, gsize count)
{
    *text = arpad_slice_skip(*text, count);
    return count > 0;
}

static gsize
scan_sign(ArpadSlice text, ArpadScore *score)
{
    const bool plus = arpad_slice_starts(text, "+");

    *score = plus ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
    return plus ? 1 : arpad_dash_scan(text);
}

static bool
take_forfeit(ArpadSlice *text, ArpadScore scores[2])
{
    return take(text, scan_sign(*text, &scores[0])) &&
           take(text, scan(*text, "/") + scan(*text, ":")) &&
           take(text, scan_sign(*text, &scores[1]));
}

static bool
take_scores(ArpadSlice *text, ArpadScore scores[2])
{
    if (!take(text, arpad_score_scan(*text, &scores[0])))
        return false;
    take(text, arpad_slice_starts(*text, " "));
    if (!take(text, arpad_slice_starts(*text, ":") ? 1 : arpad_dash_scan(*text)))
        return false;
    take(text, arpad_slice_starts(*text, " "));
    return take(text, arpad_score_scan(*text, &scores[1]));
}

gsize
arpad_dash_scan(ArpadSlice text)
{
    return scan(text, "-") + scan(text, "–") + scan(text, "—") + scan(text, "−") + scan(text, "‑");
}

gsize
arpad_score_scan(ArpadSlice text, ArpadScore *score)
{
    const gsize draw = scan(text, "½") + scan(text, "1/2") + scan(text, "0.5") + scan(text, "0,5") +
                       scan(text, ".5");

    if (draw > 0) {
        *score = ARPAD_SCORE_DRAW;
        return draw;
    }
    if (scan(text, "0") + scan(text, "1") == 0)
        return 0;
    *score = text.str[0] == '1' ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
    return 1 + scan(arpad_slice_skip(text, 1), ".0");
}

gsize
arpad_result_scan(ArpadSlice text, ArpadResult *result)
{
    ArpadResult found = { .kind = ARPAD_GAME_PLAYED };
    ArpadSlice rest = text;

    if (!take_scores(&rest, found.scores)) {
        rest = text;
        found.kind = ARPAD_GAME_FORFEIT;
        if (!take_forfeit(&rest, found.scores))
            return 0;
    }
    if (found.scores[0] + found.scores[1] > ARPAD_SCORE_WIN)
        return 0;
    if (found.scores[0] + found.scores[1] == 0)
        found.kind = ARPAD_GAME_FORFEIT;
    *result = found;
    return text.len - rest.len;
}
