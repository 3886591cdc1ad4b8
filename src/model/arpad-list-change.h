/* What updating from the rating list would do to one player, with words that say so. Its one
 * property, `chosen`, is whether it is to be done. */
#pragma once

#include "arpad-list-matcher.h"

#include <glib-object.h>

/* In the order that they are shown. */
typedef enum {
    ARPAD_CHANGE_QUESTION, /* the match is by name, so it is not chosen at first */
    ARPAD_CHANGE_DOUBT,    /* nor is one that other facts speak against */
    ARPAD_CHANGE_FIGURES,
    ARPAD_CHANGE_REFUSED, /* nothing can be taken */
    ARPAD_CHANGE_DETAILS, /* no figure would move */
} ArpadChangeKind;

enum {
    ARPAD_N_CHANGE_KINDS = ARPAD_CHANGE_DETAILS + 1
};

#define ARPAD_TYPE_LIST_CHANGE (arpad_list_change_get_type())
G_DECLARE_FINAL_TYPE(ArpadListChange, arpad_list_change, ARPAD, LIST_CHANGE, GObject)

/* Only `chosen` is ever written, and through its property. */
struct _ArpadListChange {
    GObject parent_instance;

    ArpadChangeKind kind;
    bool chosen;
    char *name;
    char *figures; /* "1850 → 1862 · K 20 → 40", or empty */
    char *note;    /* or empty */

    ArpadPlayer *player;        /* as they would be; NULL when refused */
    ArpadAdjustment adjustment; /* may be empty, but always names the player */
};

/* With a `month`, the rating and K are an adjustment for it, and otherwise the player's own.
 * `in_force` has those that hold so far, dated if an adjustment gave the rating. NULL if the player
 * already has all that the list gives. */
ArpadListChange *arpad_list_change_new(const ArpadEvent *event, const ArpadListMatch *match,
                                       const ArpadAdjustment *in_force, ArpadDate month,
                                       ArpadListTaking taking);
