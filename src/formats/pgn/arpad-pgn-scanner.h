/* Finds the games of a PGN and their tags, and passes over all else. */
#pragma once

#include "arpad-lines.h"
#include "arpad-notes.h"
#include "arpad-pgn-tag.h"

enum {
    /* Each step sees this far ahead, and no further, so where a block ends makes no difference. */
    ARPAD_PGN_REACH = 16 * 1024,
};

typedef struct {
    guint given;                         /* a bit for each ArpadPgnKey */
    ArpadSlice values[ARPAD_N_PGN_KEYS]; /* of those */
    /* The last word of the movetext, or empty if that ends in a comment. */
    char last_word[sizeof "1/2-1/2" + 8];

    /* Lines are counted only when they are asked for, or when a value leaves the text at hand. */
    ArpadLines *lines;
    guint numbers[ARPAD_N_PGN_KEYS];
} ArpadPgnGame;

typedef bool (*ArpadPgnFunc)(gpointer data, const ArpadPgnGame *game, GError **error);

/* Gives each game to `read`, until it returns false. */
bool arpad_pgn_scan(ArpadLines *lines, ArpadNotes *notes, ArpadPgnFunc read, gpointer data,
                    GError **error);

static inline bool
arpad_pgn_has(const ArpadPgnGame *game, ArpadPgnKey key)
{
    return (game->given >> key & 1) != 0;
}

/* Empty for a tag that the game lacks. */
static inline ArpadSlice
arpad_pgn_get(const ArpadPgnGame *game, ArpadPgnKey key)
{
    return arpad_pgn_has(game, key) ? game->values[key] : (ArpadSlice){ "", 0 };
}

/* The tag's line, or that of the game's first tag if it lacks this one. */
guint arpad_pgn_get_line(const ArpadPgnGame *game, ArpadPgnKey key);

/* Makes that the line at fault. Always false, for `return check(...) || arpad_pgn_blame(...)`. */
bool arpad_pgn_blame(const ArpadPgnGame *game, ArpadPgnKey key);
