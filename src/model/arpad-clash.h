/* A typed result that looks meant for a game that the event has, though not for one that waits in
 * its round: a correction, or a slip of another round. Only the user can tell. */
#pragma once

#include "arpad-event.h"

typedef enum {
    ARPAD_CLASH_SAME,      /* the game has this very result */
    ARPAD_CLASH_DIFFERENT, /* it has another */
    ARPAD_CLASH_PENDING,   /* it has none, and is in another round */
} ArpadClashKind;

typedef struct {
    ArpadClashKind kind;
    guint place;    /* of that game in the event */
    ArpadGame game; /* as it would be with the typed result */
} ArpadClash;

/* There is none in a ladder, or for a game without a round or a result. */
bool arpad_clash_find(const ArpadEvent *event, const ArpadGame *typed, ArpadClash *clash);

/* What the event has, and what would become of it. */
char *arpad_clash_describe(const ArpadEvent *event, const ArpadClash *clash);
