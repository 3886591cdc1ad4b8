/* Lines of a results list that are typed or pasted into the open event. They take effect together,
 * as one step of the undo history, or not at all. */
#pragma once

#include "arpad-clash.h"
#include "arpad-document.h"

/* When games are played: either may be 0. */
typedef struct {
    guint16 round;
    ArpadDate date;
} ArpadSitting;

typedef enum {
    ARPAD_TYPED_DONE,
    ARPAD_TYPED_ERROR,
    ARPAD_TYPED_QUESTION,
    ARPAD_TYPED_CLASH, /* never for a list: set `on_clash`, and apply again */
} ArpadTypedOutcome;

typedef enum {
    ARPAD_ON_CLASH_ASK,
    ARPAD_ON_CLASH_MEND, /* the game that is there takes the result */
    ARPAD_ON_CLASH_ADD,
} ArpadOnClash;

/* Someone whom a new name may have meant. */
typedef struct {
    ArpadPlayerId player;
    char *name;
} ArpadCandidate;

typedef struct {
    char *text;
    ArpadSitting sitting; /* for games that no line gives one; when done, that of the last line */
    GHashTable *answers;  /* ArpadPlayerId by name key */
    bool trusting;        /* ask no more: every other new name is a new player */
    ArpadOnClash on_clash;

    /* When done. */
    guint n_games;
    ArpadGameId last_game; /* or 0, as when a game of another round was mended */
    GPtrArray *founded;    /* the new players' names */

    /* After an error or a question: the line, from 1, and its bytes within the text. */
    guint line;
    gsize line_start;
    gsize line_length;
    GError *error;
    char *doubted;      /* the new name */
    GArray *candidates; /* ArpadCandidate, the likeliest first */
    ArpadClash clash;
} ArpadTyped;

ArpadTyped *arpad_typed_new(const char *text, ArpadSitting sitting);
void arpad_typed_free(ArpadTyped *typed);

/* Whether the text has more than one line. */
bool arpad_typed_is_list(const ArpadTyped *typed);

/* A result for a pair with a pending game in that round fills it in. A list that is pasted into the
 * calculator that launch shows gives it the method and the start that it would have as a file. */
ArpadTypedOutcome arpad_typed_apply(ArpadTyped *typed, ArpadDocument *document);

/* When done: what the user might otherwise miss, such as who is new. It may be empty. */
char *arpad_typed_describe(const ArpadTyped *typed);

/* Says whom the doubted name means, or with ARPAD_NO_PLAYER that it is new. Then apply again,
 * before anything else changes the document. */
void arpad_typed_answer(ArpadTyped *typed, ArpadPlayerId player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadTyped, arpad_typed_free)
