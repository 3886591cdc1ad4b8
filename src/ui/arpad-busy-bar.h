/* Shows the one job that a window is waiting for, with a way to cancel it. It stays out of sight
 * for a job that is over at once. */
#pragma once

#include "arpad-progress.h"

#include <adwaita.h>

#define ARPAD_TYPE_BUSY_BAR (arpad_busy_bar_get_type())
G_DECLARE_FINAL_TYPE(ArpadBusyBar, arpad_busy_bar, ARPAD, BUSY_BAR, GtkBox)

/* The cancellable is the bar's until it stops. */
GCancellable *arpad_busy_bar_start(ArpadBusyBar *self, const char *text);

/* Shows how far the job is, until it stops. */
void arpad_busy_bar_watch(ArpadBusyBar *self, const ArpadProgress *progress);
void arpad_busy_bar_stop(ArpadBusyBar *self);
void arpad_busy_bar_cancel(ArpadBusyBar *self);
