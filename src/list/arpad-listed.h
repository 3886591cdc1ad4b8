/* A player as FIDE's lists have them, and what an event takes from that. */
#pragma once

#include "arpad-event.h"

typedef enum {
    ARPAD_LIST_STANDARD,
    ARPAD_LIST_RAPID,
    ARPAD_LIST_BLITZ,
} ArpadListType;

enum {
    ARPAD_N_LIST_TYPES = ARPAD_LIST_BLITZ + 1,
    ARPAD_LISTED_RATING_BITS = 12,
};

typedef struct {
    guint16 rating; /* 0 for none, as for the K */
    guint8 k;
    bool doubtful; /* the list's could not be read, which is not the same as having none */
} ArpadListedRating;

typedef struct {
    guint64 id;
    const char *name; /* tidy UTF-8; this and the next two are empty when not given */
    char federation[4];
    char title[4];
    ArpadSex sex;
    guint birth_year; /* or 0 */
    ArpadListedRating ratings[ARPAD_N_LIST_TYPES];
} ArpadListed;

/* Borrows the player for the time of the call. Failing stops whatever hands them out. */
typedef bool (*ArpadListedFunc)(gpointer data, const ArpadListed *listed, GError **error);

/* The rating that holds in an event. */
typedef struct {
    double rating; /* or none, as for the K */
    double k;
    ArpadListType from; /* standard, where that stands in for rapid or blitz */
    bool doubtful;      /* then the first two are none */
} ArpadListFigures;

/* The methods that are not FIDE's use the standard list. */
ArpadListType arpad_list_type_for(ArpadMethod method);

/* "standard", "rapid" or "blitz", as in the names of FIDE's files. */
const char *arpad_list_type_to_id(ArpadListType type);

/* A copy owns its name. */
ArpadListed *arpad_listed_copy(const ArpadListed *listed);
void arpad_listed_free(ArpadListed *listed);

/* Adds another row of the same player. Where they give two ratings of one type, it is doubtful. */
void arpad_listed_merge(ArpadListed *listed, const ArpadListed *other);

/* FIDE's K is for FIDE's methods alone. */
ArpadListFigures arpad_listed_get_figures(const ArpadListed *listed, const ArpadDetails *details);

/* With those figures and every other fact that the list has, but no start number. */
ArpadPlayer *arpad_listed_to_player(const ArpadListed *listed, const ArpadDetails *details);

typedef enum {
    ARPAD_TAKE_DETAILS, /* what the player lacks, but no rating or K */
    ARPAD_TAKE_MISSING, /* all that they lack */
    ARPAD_TAKE_FIGURES, /* the rating and K too, in place of their own */
} ArpadListTaking;

/* The player as they are with the list's facts. A doubtful rating changes no figure. */
ArpadPlayer *arpad_list_take(const ArpadPlayer *player, const ArpadListed *listed,
                             const ArpadDetails *details, ArpadListTaking taking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadListed, arpad_listed_free)
