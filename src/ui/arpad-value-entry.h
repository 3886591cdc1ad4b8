/* A field for a number or a date, of the kind that its `input` names. It shows its `value`, which
 * is text, and emits `edited` with a double for each keystroke that gives one. It emits `finished`
 * with the double when the user has typed one and then presses Enter or leaves. What is being typed
 * is never rewritten. Text that can't be right is marked, and the value goes back to what it was
 * before the typing began. A `required` field can't be left empty. */
#pragma once

#include "arpad-input.h"

#include <adwaita.h>

#define ARPAD_TYPE_VALUE_ENTRY (arpad_value_entry_get_type())
G_DECLARE_FINAL_TYPE(ArpadValueEntry, arpad_value_entry, ARPAD, VALUE_ENTRY, GtkEntry)

void arpad_value_entry_set_value(ArpadValueEntry *self, double value);

/* Drops whatever was typed and shows the value. */
void arpad_value_entry_reset(ArpadValueEntry *self);

/* Takes the text as finished. If it is no value, the field is marked and gets the focus. `value`
 * may be NULL. */
bool arpad_value_entry_finish(ArpadValueEntry *self, double *value);

/* While the text changes: whether that is the user's doing. */
bool arpad_value_entry_is_typing(ArpadValueEntry *self);
