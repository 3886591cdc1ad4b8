#pragma once

#include "arpad-date.h"
#include "arpad-number.h"

/* A player's identity within one event in memory. It never changes and is never given again. */
typedef guint32 ArpadPlayerId;

#define ARPAD_NO_PLAYER ((ArpadPlayerId)G_MAXUINT32)

typedef enum {
    ARPAD_SEX_UNKNOWN,
    ARPAD_SEX_MALE,
    ARPAD_SEX_FEMALE,
} ArpadSex;

/* The highest of FIDE's marks that a published rating has ever reached. */
typedef enum {
    ARPAD_PEAK_UNKNOWN,
    ARPAD_PEAK_UNDER_2300,
    ARPAD_PEAK_2300,
    ARPAD_PEAK_2400,
} ArpadPeak;

/* What FIDE's K depends on, besides the birth date. All zero until the player was asked. */
typedef struct {
    ArpadPeak peak;
    bool under_30_games;
} ArpadCareer;

/* An unrated player's games against rated opponents before this event. All zero for none. */
typedef struct {
    guint games;
    guint half_points; /* at most two a game */
    double average;    /* of the opponents' ratings */
} ArpadEarlierGames;

/* Owns its strings, each of which is NULL when not given, never empty. */
typedef struct {
    guint number; /* the start number: from 1, and no other player's */
    char *name;
    double rating; /* ARPAD_NONE when unrated */
    double k;      /* ARPAD_NONE unless it was set */
    char *title;
    ArpadSex sex;
    char *federation;
    char *club;
    guint64 fide_id; /* 0 for none */
    ArpadDate birth;
    ArpadCareer career;
    guint other_games; /* rated in other events of the month; in a long event, of its first */
    ArpadEarlierGames earlier;
} ArpadPlayer;

static inline bool
arpad_career_is_known(ArpadCareer career)
{
    return career.peak != ARPAD_PEAK_UNKNOWN || career.under_30_games;
}

/* A player without a K or any optional detail. `name` is copied, and may be NULL. */
ArpadPlayer *arpad_player_new(guint number, const char *name, double rating);
ArpadPlayer *arpad_player_copy(const ArpadPlayer *player);
void arpad_player_free(ArpadPlayer *player);

/* Gives the player each fact that they lack and the other has. */
void arpad_player_fill_in(ArpadPlayer *player, const ArpadPlayer *other);

bool arpad_player_equal(const ArpadPlayer *a, const ArpadPlayer *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPlayer, arpad_player_free)
