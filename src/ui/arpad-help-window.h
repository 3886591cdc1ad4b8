/* The manual, from the program's own copy of its pages. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_HELP_WINDOW (arpad_help_window_get_type())
G_DECLARE_FINAL_TYPE(ArpadHelpWindow, arpad_help_window, ARPAD, HELP_WINDOW, AdwWindow)

/* There is one at most. */
void arpad_help_window_show(GtkApplication *application);
