/* One tag of a PGN, such as [White "Novak, Ben"]. */
#pragma once

#include "arpad-lanes.h"
#include "arpad-slice.h"

/* Black's follows White's. */
typedef enum {
    ARPAD_PGN_EVENT,
    ARPAD_PGN_SITE,
    ARPAD_PGN_DATE,
    ARPAD_PGN_ROUND,
    ARPAD_PGN_WHITE,
    ARPAD_PGN_BLACK,
    ARPAD_PGN_RESULT,
    ARPAD_PGN_WHITE_ELO,
    ARPAD_PGN_BLACK_ELO,
    ARPAD_PGN_WHITE_FIDE_ID,
    ARPAD_PGN_BLACK_FIDE_ID,
    ARPAD_PGN_WHITE_TITLE,
    ARPAD_PGN_BLACK_TITLE,
    ARPAD_PGN_UTC_DATE,
    ARPAD_PGN_UTC_TIME,
    ARPAD_PGN_TIME_CONTROL,
    ARPAD_PGN_TERMINATION,
    ARPAD_N_PGN_KEYS,
    ARPAD_PGN_OTHER = ARPAD_N_PGN_KEYS,
} ArpadPgnKey;

typedef enum {
    ARPAD_PGN_UNQUOTED, /* no value opens after the name, so it may be no tag at all */
    ARPAD_PGN_UNCLOSED, /* the value has no end on its line */
    ARPAD_PGN_WHOLE,
} ArpadPgnForm;

typedef struct {
    ArpadPgnForm form;
    ArpadPgnKey key;
    ArpadSlice value; /* of a whole one, as it is written */
    const char *end;  /* how far it was read */
} ArpadPgnTag;

/* These read from a bracket up to `end`, past which 32 bytes can be loaded. The first
 * stops at the start of the value, as in “[White "”, and so never finds a tag whole. */
ArpadPgnTag arpad_pgn_tag_open(const char *bracket, const char *end);
ArpadPgnTag arpad_pgn_tag_parse(const char *bracket, const char *end);

/* A bit for each of the next 32 bytes that may end a value: a closing bracket or a line's ending.
 */
static inline guint32
arpad_pgn_mark_closings(const char *p)
{
    guint32 bits = 0;

    for (guint i = 0; i < 32; i += ARPAD_N_LANES) {
        const ArpadLanes lanes = arpad_lanes_load(p + i);

        bits |= arpad_lanes_bits((lanes == ']') | (lanes == '\n') | (lanes == '\r')) << i;
    }
    return bits;
}

/* The first of those, which may be past `end`, or else `end`. */
static inline const char *
arpad_pgn_find_closing(const char *p, const char *end)
{
    for (; p < end; p += 32) {
        const guint32 bits = arpad_pgn_mark_closings(p);

        if (bits != 0)
            return p + __builtin_ctz(bits);
    }
    return end;
}

/* A value's text, tidied as a name is, with its escapes undone: NULL if it is blank. */
bool arpad_pgn_value_to_text(ArpadSlice value, char **text, GError **error);
