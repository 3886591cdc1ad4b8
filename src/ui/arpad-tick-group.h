/* A list of things to tick, with a button that ticks all of them or none. Only the first
 * ARPAD_IMPORT_MOST_ROWS have rows, and the button reaches the rest too. It emits `changed`. */
#pragma once

#include "arpad-import-rows.h"

#define ARPAD_TYPE_TICK_GROUP (arpad_tick_group_get_type())
G_DECLARE_FINAL_TYPE(ArpadTickGroup, arpad_tick_group, ARPAD, TICK_GROUP, AdwPreferencesGroup)

ArpadTickGroup *arpad_tick_group_new(const char *title, const char *description);

/* Whether the next one has a row, and so needs a phrase. */
bool arpad_tick_group_has_room(ArpadTickGroup *self);

/* It takes the phrase, and keeps `ticked` up to date for as long as it can be used. */
void arpad_tick_group_add(ArpadTickGroup *self, ArpadPhrase phrase, bool *ticked);

/* After the last one. */
void arpad_tick_group_finish(ArpadTickGroup *self);
