/* An event holds facts and no figures. Whoever changes it keeps to arpad-limits.h and to what the
 * comments on players and games promise. */
#pragma once

#include "arpad-adjustment.h"
#include "arpad-game.h"
#include "arpad-limits.h"
#include "arpad-rules.h"

/* Owns its strings, each of which is NULL when not given, never empty. */
typedef struct {
    char *name;
    char *place;
    char *federation;
    char *time_control;
    char *director;
    ArpadDate start; /* always a day; it picks the edition of FIDE's rules */
    ArpadDate end;   /* or 0 */
    ArpadRules rules;
} ArpadDetails;

/* An opponent who is not among the players, as they were in one game. */
typedef struct {
    char *name;    /* or NULL */
    double rating; /* or none */
} ArpadOutsider;

typedef struct {
    ArpadDetails details;
    GPtrArray *players;  /* ArpadPlayer by ArpadPlayerId; NULL where one was removed */
    GArray *games;       /* ArpadGame, in the order that they are rated */
    GArray *outsiders;   /* ArpadOutsider; only ever added to, so that undo can point back */
    GArray *adjustments; /* ArpadAdjustment, kept as arpad-adjustment.h says */
    ArpadGameId last_game_id;
} ArpadEvent;

/* One player's part in one game. */
typedef struct {
    guint game : 31; /* its place in the event's order */
    guint side : 1;
} ArpadSeat;

ArpadDetails arpad_details_copy(const ArpadDetails *details);
void arpad_details_clear(ArpadDetails *details);
bool arpad_details_equal(const ArpadDetails *a, const ArpadDetails *b);

/* An empty FIDE Standard event. */
ArpadEvent *arpad_event_new(ArpadDate start);
ArpadEvent *arpad_event_copy(const ArpadEvent *event);
void arpad_event_free(ArpadEvent *event);

/* Takes the player. */
ArpadPlayerId arpad_event_add_player(ArpadEvent *event, ArpadPlayer *player);

/* Returns the side to put into a game, with no score yet. `name` is copied, and may be NULL. */
ArpadSide arpad_event_add_outsider(ArpadEvent *event, const char *name, double rating);

/* Adds a copy of the game at the end, under a new identity. */
void arpad_event_add_game(ArpadEvent *event, const ArpadGame *game);

/* NULL for a player who was removed, and for ARPAD_NO_PLAYER. */
static inline const ArpadPlayer *
arpad_event_get_player(const ArpadEvent *event, ArpadPlayerId player)
{
    return player < event->players->len ? g_ptr_array_index(event->players, player) : NULL;
}

static inline const ArpadGame *
arpad_event_get_game(const ArpadEvent *event, guint index)
{
    return &g_array_index(event->games, ArpadGame, index);
}

static inline const ArpadAdjustment *
arpad_event_get_adjustment(const ArpadEvent *event, guint index)
{
    return &g_array_index(event->adjustments, ArpadAdjustment, index);
}

static inline const ArpadOutsider *
arpad_event_get_outsider(const ArpadEvent *event, const ArpadSide *side)
{
    return &g_array_index(event->outsiders, ArpadOutsider, side->who);
}

guint arpad_event_count_players(const ArpadEvent *event);

/* The players' ArpadPlayerId, by start number. */
GArray *arpad_event_list_players(const ArpadEvent *event);

/* The player with this start number, or ARPAD_NO_PLAYER. */
ArpadPlayerId arpad_event_find_number(const ArpadEvent *event, guint number);

/* The start number for a new player: after the highest, or the first free one at the limit. */
guint arpad_event_next_number(const ArpadEvent *event);

/* One player's ArpadSeat in each of their games, in order. It reads every game, so it is not for
 * a loop over the players. */
GArray *arpad_event_list_seats(const ArpadEvent *event, ArpadPlayerId player);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadDetails, arpad_details_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadEvent, arpad_event_free)
