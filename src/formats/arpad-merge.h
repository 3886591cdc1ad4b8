/* Brings a file's event into another. What is new is added and pending results are filled in. Where
 * the two disagree the event stays as it is, and that is listed for the user to decide. */
#pragma once

#include "arpad-match.h"

typedef enum {
    ARPAD_DIFFERENCE_RESULT,
    ARPAD_DIFFERENCE_RATING,
    ARPAD_DIFFERENCE_K,
    ARPAD_DIFFERENCE_NAME, /* or FIDE id */
    ARPAD_DIFFERENCE_GONE, /* a game in one of the file's rounds, which the file does not hold */
} ArpadDifferenceKind;

enum {
    ARPAD_N_DIFFERENCE_KINDS = ARPAD_DIFFERENCE_GONE + 1
};

typedef struct {
    ArpadDifferenceKind kind;
    bool accepted; /* at first, only for a missing value that no figure has relied on */
    union {
        struct {
            ArpadGame game;      /* as the event has it... */
            ArpadGame corrected; /* ...and with the file's result */
        };
        struct {
            ArpadPlayerId player;
            double own; /* or none */
            double offered;
            const ArpadPlayer *row; /* the file's, for a name; it is borrowed */
        };
    };
} ArpadDifference;

typedef struct {
    guint new_players;
    guint new_games;
    guint filled_games;
    guint known_games;   /* the file's other games */
    GArray *differences; /* ArpadDifference */
} ArpadMerge;

/* `joins` has an ArpadJoin for each of the file's players. The event's method says where new games
 * belong, and stays. It fails with an ARPAD_IMPORT_ERROR past a limit, or where the joins make a
 * player meet themselves, and the event can then only be freed. */
ArpadMerge *arpad_merge(ArpadEvent *event, const ArpadEvent *file, ArpadContent content,
                        const GArray *joins, ArpadNotes *notes, GError **error);
void arpad_merge_free(ArpadMerge *merge);

/* Makes the event that was merged into follow the file in the differences that are accepted. */
void arpad_merge_settle(const ArpadMerge *merge, ArpadEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadMerge, arpad_merge_free)
