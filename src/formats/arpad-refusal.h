/* How readers say no, and the limits that they all keep. Each check sets an ARPAD_IMPORT_ERROR when
 * it returns false. */
#pragma once

#include "arpad-import.h"
#include "arpad-slice.h"

/* These set the error and are always false, for `return arpad_refuse(...)`. */
#define arpad_refuse_as(error, code, ...)                                                          \
    (g_set_error(error, ARPAD_IMPORT_ERROR, code, __VA_ARGS__), false)
#define arpad_refuse(error, ...) arpad_refuse_as(error, ARPAD_IMPORT_ERROR_INVALID, __VA_ARGS__)
#define arpad_refuse_limit(error, ...) arpad_refuse_as(error, ARPAD_IMPORT_ERROR_LIMIT, __VA_ARGS__)

/* That it is valid UTF-8 without control characters, which would found a player who looks
 * just like another. */
bool arpad_check_text(ArpadSlice text, GError **error);

/* That a name, which is not empty, is fit to be a new player's. */
bool arpad_check_new_name(ArpadSlice name, GError **error);

/* These three let an absent value pass. */
bool arpad_check_name(const char *name, GError **error);
bool arpad_check_rating(double rating, GError **error);
bool arpad_check_k(double k, GError **error);

bool arpad_check_start_number(guint number, bool taken, GError **error);
bool arpad_check_round(guint64 round, GError **error);
bool arpad_check_player_count(guint64 count, GError **error);
bool arpad_check_game_count(guint64 count, GError **error);
bool arpad_check_adjustment_count(guint64 count, GError **error);

/* That it sets something, and comes later than `last`, the date of its player's one before, or 0.
 */
bool arpad_check_adjustment(const ArpadAdjustment *adjustment, ArpadDate last, GError **error);

/* What arpad-game.h promises of a game, but for the ranges of its numbers. */
bool arpad_check_game(const ArpadGame *game, GError **error);
