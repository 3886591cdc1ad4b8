/* What a window does on other threads, timed until its frame is painted. */
#pragma once

#include "arpad-window-private.h"

/* Runs the main loop until the condition holds. */
#define AWAIT(condition)                                                                           \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

/* Each gives the milliseconds that it took. Opening accepts a preview, if there is one. */
double errand_open(ArpadWindow *window, const char *path);
double errand_save(ArpadWindow *window);

/* Waits for the import preview that the window shows, and gives the button that accepts it. */
GtkWidget *errand_await_preview(ArpadWindow *window);

/* A window with the calculator in it, shown and at rest. */
ArpadWindow *errand_new_window(gpointer application);
