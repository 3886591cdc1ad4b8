/* What the window and the paper call things, in the user's language. All of it is plain text,
 * never markup. A `char *` is the caller's to free. */
#pragma once

#include "arpad-ratings.h"

/* Adds a part to a line, after the separator unless it is the first. */
void arpad_words_add(GString *line, const char *separator, const char *part);

/* The same for short parts, with " · " between them. */
void arpad_words_add_part(GString *line, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds as such parts the title, federation and club that the player has. */
void arpad_words_add_facts(GString *line, const ArpadPlayer *player);

const char *arpad_words_method(ArpadMethod method);

/* Why a game is not rated, in a few words that can stand alone. NULL for one that is rated. */
const char *arpad_words_reason(ArpadReason reason);

/* The head of the ratings at the start. To a club, a player's rating is the latest. */
const char *arpad_words_start_rating(ArpadMethod method);

/* The rating, or "Unrated". */
char *arpad_words_rating(double rating);

/* The player's name, or "Player 7" for one who has none. */
char *arpad_words_player(const ArpadPlayer *player);

/* For strcmp(), which then orders those names as the user's language does. */
char *arpad_words_sort_key(const ArpadPlayer *player);

/* The name of any side of a game: also "Outside opponent", or "Nobody". */
char *arpad_words_side(const ArpadEvent *event, const ArpadSide *side);

/* How an unrated player stands towards a first rating. NULL for other players. */
char *arpad_words_first_rating(const ArpadPlayerFigures *figures);

/* The same as a sentence, for a player who has not earned one. */
char *arpad_words_unrated(const ArpadPlayerFigures *figures);

/* A sentence on the ratings that came in lower than any on FIDE's list. NULL when there are none,
 * or the method is not FIDE's. */
char *arpad_words_below_list(const ArpadRatings *ratings);
