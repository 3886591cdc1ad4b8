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
} ArpadPlayer;

/* A player without a K or any optional detail. `name` is copied, and may be NULL. */
ArpadPlayer *arpad_player_new(guint number, const char *name, double rating);
ArpadPlayer *arpad_player_copy(const ArpadPlayer *player);
void arpad_player_free(ArpadPlayer *player);

/* Gives the player each fact that they lack and the other has. */
void arpad_player_fill_in(ArpadPlayer *player, const ArpadPlayer *other);

bool arpad_player_equal(const ArpadPlayer *a, const ArpadPlayer *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPlayer, arpad_player_free)
