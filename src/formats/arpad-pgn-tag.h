/* One tag of a PGN, such as [White "Novak, Ben"]. */
#pragma once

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

/* `text` starts with a bracket, and ARPAD_N_LANES bytes past its end can be read. */
ArpadPgnTag arpad_pgn_tag_parse(ArpadSlice text);

/* A value's text, tidied as a name is, with its escapes undone: NULL if it is blank. */
bool arpad_pgn_value_to_text(ArpadSlice value, char **text, GError **error);
