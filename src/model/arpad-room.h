/* Whether an event has room for one more. Each gives the reason that it has not, in the words that
 * a file past the limit gets, or NULL. The text is never freed. */
#pragma once

#include "arpad-event.h"

const char *arpad_refuse_player(const ArpadEvent *event);
const char *arpad_refuse_game(const ArpadEvent *event);
const char *arpad_refuse_adjustment(const ArpadEvent *event);
