/* What a user can do to games as a whole: their results, their sides and their order. Each function
 * that takes a document is one step of the undo history, and does nothing for a game that is gone.
 */
#pragma once

#include "arpad-document.h"
#include "arpad-result-text.h"

/* Part of an edit: as arpad_schedule_insert() has it. Returns the id of the last of `games`. */
ArpadGameId arpad_insert_games(ArpadEdit *edit, const ArpadGame *games, guint n_games);

/* Part of an edit: replaces the game at this place, and moves it if its round or date is another.
 */
void arpad_put_game(ArpadEdit *edit, guint index, const ArpadGame *game);

/* A bye stays one, with the first score, and a game that is not to be rated stays so if played. */
void arpad_game_take_result(ArpadGame *game, ArpadResult result);

/* The same, with the result of another game of its players, who may be in the other order. */
void arpad_game_copy_result(ArpadGame *game, const ArpadGame *from);

/* The text is a result as a results list has it, or empty for none. */
void arpad_set_game_result(ArpadDocument *document, ArpadGameId id, const char *result);

/* Replaces the game of that id, and moves it if its round or date is another. */
void arpad_correct_game(ArpadDocument *document, const ArpadGame *game);

void arpad_swap_colours(ArpadDocument *document, ArpadGameId id);

/* Takes the game past its neighbour, which is 1 or -1 places on in its round. In a ladder, a
 * neighbour of another date gives it that date instead. */
void arpad_shift_game(ArpadDocument *document, ArpadGameId id, int places);

/* Adds what a round robin lacks. Returns how many games and byes that is, or -1 past a limit. */
int arpad_fill_round_robin(ArpadDocument *document, bool twice);
