/* Games, and a ladder player's past, in the user's language. All of it is plain text, and the
 * caller's to free. */
#pragma once

#include "arpad-history.h"

/* "1–0", "+/−" or "Bye, 1 point". A dash while it is pending. */
char *arpad_words_result(const ArpadGame *game);

/* The first few of these ArpadPlayerId, by name. */
char *arpad_words_players(const ArpadEvent *event, const GArray *players);

/* "12 won, 3 drawn, 8 lost". */
char *arpad_words_record(guint wins, guint draws, guint losses);

/* What happened at this point of the player's history, and the rating after it. */
char *arpad_words_history_point(const ArpadRatings *ratings, const ArpadHistoryPoint *point);

/* What the adjustment sets, without its player or date. */
char *arpad_words_adjustment(const ArpadAdjustment *adjustment);
