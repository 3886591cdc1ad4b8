/* Numbers and dates as they are typed into a field, a keystroke at a time. */
#pragma once

#include "arpad-text.h"

#include <glib-object.h>

/* A date is read as its ArpadDate. */
typedef enum {
    ARPAD_INPUT_RATING,
    ARPAD_INPUT_WHOLE_RATING,
    ARPAD_INPUT_K,
    ARPAD_INPUT_GAMES,
    ARPAD_INPUT_MONTH_GAMES,
    ARPAD_INPUT_POINTS, /* whole or half */
    ARPAD_INPUT_ROUND,
    ARPAD_INPUT_BOARD,
    ARPAD_INPUT_START_NUMBER,
    ARPAD_INPUT_FIDE_ID,
    ARPAD_INPUT_DATE,
    ARPAD_INPUT_BIRTH,
} ArpadInput;

#define ARPAD_TYPE_INPUT (arpad_input_get_type())
GType arpad_input_get_type(void);

typedef enum {
    ARPAD_READING_VALUE, /* none, if the field is empty */
    ARPAD_READING_UNFINISHED,
    ARPAD_READING_WRONG,
} ArpadInputReading;

/* Takes a point or a comma for the decimal mark, and either minus. Sets `value` only to a value. */
ArpadInputReading arpad_input_read(ArpadInput input, const char *text, double *value);

/* What the field shows for a value. Empty for none. */
ArpadText arpad_input_write(ArpadInput input, double value);

/* What the field takes, for one that holds something else. */
char *arpad_input_describe(ArpadInput input);

ArpadInput arpad_input_for_rating(ArpadMethod method);

/* Whether the key is that of a win, a draw or a loss, in English or the user's language. */
bool arpad_input_read_score(gunichar key, ArpadScore *score);
