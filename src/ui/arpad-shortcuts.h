#pragma once

#include <gtk/gtk.h>

/* The window that lists the keys. */
void arpad_shortcuts_show(GtkWidget *parent);
