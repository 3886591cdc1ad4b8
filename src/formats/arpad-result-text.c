#include "arpad-result-text.h"

static gsize
scan_any(ArpadSlice text, const char *const *spellings)
{
    for (; *spellings != NULL; spellings++) {
        if (arpad_slice_starts(text, *spellings))
            return strlen(*spellings);
    }
    return 0;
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
    static const char *const separators[] = { "/", ":", NULL };

    return take(text, scan_sign(*text, &scores[0])) && take(text, scan_any(*text, separators)) &&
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
    static const char *const dashes[] = { "-", "–", "—", "−", "‑", NULL };

    return scan_any(text, dashes);
}

gsize
arpad_score_scan(ArpadSlice text, ArpadScore *score)
{
    static const char *const spellings[ARPAD_N_SCORES][6] = {
        [ARPAD_SCORE_LOSS] = { "0.0", "0" },
        [ARPAD_SCORE_DRAW] = { "½", "1/2", "0.5", "0,5", ".5" },
        [ARPAD_SCORE_WIN] = { "1.0", "1" },
    };
    gsize longest = 0;

    for (guint i = 0; i < ARPAD_N_SCORES; i++) {
        const gsize length = scan_any(text, spellings[i]);

        if (length > longest) {
            longest = length;
            *score = (ArpadScore)i;
        }
    }
    return longest;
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
