/* Times what happens in a window, from the act to the end of the frame that shows it. */
#pragma once

#include <gtk/gtk.h>

typedef void (*Act)(GtkWidget *window, guint run);

/* Prints a line for each run: the name, the target, and the milliseconds spent on the act and on
 * laying out and painting its frame. The wait for the frame clock's next tick is left out. */
void stopwatch_run(GtkWidget *window, const char *name, int target, Act act);

/* The same, so many times. */
void stopwatch_repeat(GtkWidget *window, const char *name, int target, Act act, guint runs);

/* The most milliseconds that the main loop went without looking for input since the last call. */
double stopwatch_take_stall(void);

/* A figure of the process's memory in /proc/self/status, such as "VmRSS". */
double stopwatch_get_mib(const char *field);

/* Runs the main loop until the window has painted. */
void stopwatch_await_frame(GtkWidget *window);

/* Runs the main loop until the window has painted and has nothing left to do. */
void stopwatch_settle(GtkWidget *window);

/* The first widget of this type, and with this id in its template unless that is NULL. */
gpointer stopwatch_find(GtkWidget *within, const char *type, const char *id);
