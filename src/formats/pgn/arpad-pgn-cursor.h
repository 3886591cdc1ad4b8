/* The scanner's place in a PGN, and the ways to move it over all that is not a tag. */
#pragma once

#include "arpad-pgn-scanner.h"

enum {
    ARPAD_PGN_BOTH_SIDES = 1 << ARPAD_PGN_WHITE | 1 << ARPAD_PGN_BLACK,
};

typedef struct {
    ArpadNotes *notes;
    ArpadStretch stretch;
    const char *p;
    const char *horizon; /* a step may start before it */

    ArpadPgnGame game;               /* the one at hand */
    GString *kept[ARPAD_N_PGN_KEYS]; /* its values that have left the stretch */
} ArpadPgnCursor;

void arpad_pgn_cursor_init(ArpadPgnCursor *cursor, ArpadLines *lines, ArpadNotes *notes);
void arpad_pgn_cursor_clear(ArpadPgnCursor *cursor);

bool arpad_pgn_slide(ArpadPgnCursor *cursor, GError **error);

/* These stop at the line's ending; after a comment in braces, from anywhere within it; and at the
 * next tag. */
bool arpad_pgn_skip_line(ArpadPgnCursor *cursor, GError **error);
bool arpad_pgn_skip_comment(ArpadPgnCursor *cursor, GError **error);
bool arpad_pgn_skip_movetext(ArpadPgnCursor *cursor, GError **error);

/* Of the movetext that was last skipped. */
bool arpad_pgn_ends_in_result(const ArpadPgnCursor *cursor);

void arpad_pgn_note_cut(const ArpadPgnCursor *cursor);

/* After this, `p` is before the horizon or at the end of the file. */
static inline bool
arpad_pgn_look_ahead(ArpadPgnCursor *cursor, GError **error)
{
    return cursor->p < cursor->horizon || cursor->stretch.is_last || arpad_pgn_slide(cursor, error);
}

static inline bool
arpad_pgn_is_over(const ArpadPgnCursor *cursor)
{
    return cursor->p == cursor->stretch.end && cursor->stretch.is_last;
}

static inline ArpadSlice
arpad_pgn_in_reach(const ArpadPgnCursor *cursor)
{
    return (ArpadSlice){ cursor->p, MIN(cursor->stretch.end - cursor->p, ARPAD_PGN_REACH) };
}

static inline ArpadPgnTag
arpad_pgn_open_tag(const ArpadPgnCursor *cursor)
{
    return arpad_pgn_tag_open(cursor->p, arpad_slice_end(arpad_pgn_in_reach(cursor)));
}

static inline guint
arpad_pgn_locate(const ArpadPgnCursor *cursor)
{
    return arpad_lines_locate(cursor->game.lines, cursor->p);
}

static inline bool
arpad_pgn_is_ending(char c)
{
    return c == '\n' || c == '\r';
}
