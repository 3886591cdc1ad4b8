/* The games of one round, or all of a ladder's, as ArpadGameItem; and the sitting that new games go
 * to, which in a ladder is a day.
 *
 * Text: `title` names the sitting, `missing` counts the results that the list lacks, and `idle` and
 * `doubled` say who has no game in the round, or too many. Flags: `by-date`, `empty`,
 * `has-previous` and `has-next`. */
#pragma once

#include "arpad-item-list.h"
#include "arpad-typed-games.h"

#define ARPAD_TYPE_GAME_LIST (arpad_game_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameList, arpad_game_list, ARPAD, GAME_LIST, ArpadItem)

ArpadGameList *arpad_game_list_new(ArpadDocument *document);
ArpadItemList *arpad_game_list_get_items(ArpadGameList *self);

/* It has only the round or only the date, whichever the method goes by. */
ArpadSitting arpad_game_list_get_sitting(ArpadGameList *self);

/* A ladder keeps its day if the sitting has none. */
void arpad_game_list_set_sitting(ArpadGameList *self, ArpadSitting sitting);

/* To the first round that lacks a result, or else the last; in a ladder, to today. */
void arpad_game_list_reset(ArpadGameList *self);

/* To the round or playing day before, with -1, or after, with 1. After the last comes a new round,
 * or today. */
void arpad_game_list_step(ArpadGameList *self, int direction);

/* The first game that is listed after this one and is no bye, or else this one. */
ArpadGameId arpad_game_list_get_next(ArpadGameList *self, ArpadGameId game);

/* Where to start: the round's first game without a result or else its first, and in a ladder the
 * last game up to the day. 0 if there is none. */
ArpadGameId arpad_game_list_get_start(ArpadGameList *self);
