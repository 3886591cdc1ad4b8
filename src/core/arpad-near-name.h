/* A name taken apart, to tell how close it is to another. */
#pragma once

#include <glib.h>

/* Closest first. */
typedef enum {
    ARPAD_CLOSENESS_SAME,
    ARPAD_CLOSENESS_SPELLING, /* accents, punctuation or spaces differ */
    ARPAD_CLOSENESS_ORDER,    /* the order of words does too */
    ARPAD_CLOSENESS_SLIP,     /* and in one word, a letter or the order of two */
    ARPAD_CLOSENESS_NONE,
} ArpadCloseness;

enum {
    /* A name with more letters than this is not searched for slips, which bounds an index. */
    ARPAD_NEAR_LETTERS = 64,
    ARPAD_NEAR_HASHES = ARPAD_NEAR_LETTERS + 2,
};

typedef struct ArpadNearName ArpadNearName;

/* One block, for g_free(). NULL for NULL or a blank name. */
ArpadNearName *arpad_near_name_new(const char *name);

ArpadCloseness arpad_near_name_compare(const ArpadNearName *a, const ArpadNearName *b);

/* Returns how many it wrote. Two names that are close, or the same, have one in common. */
guint arpad_near_name_hash(const ArpadNearName *name, guint32 hashes[ARPAD_NEAR_HASHES]);
