/* A button that shows its `label` and opens a calendar, with a field to type a date into. It emits
 * `chosen` with the ArpadDate, or with 0 for the present. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_DAY_BUTTON (arpad_day_button_get_type())
G_DECLARE_FINAL_TYPE(ArpadDayButton, arpad_day_button, ARPAD, DAY_BUTTON, AdwBin)
