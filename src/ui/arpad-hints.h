/* An entry's placeholder, for any width. */
#pragma once

#include <gtk/gtk.h>

/* The entry shows the first that fits, or else the last. The list ends in NULL, and its texts are
 * not translated yet. It must outlive the entry, which must not be shown before the first call. */
void arpad_set_hints(gpointer entry, const char *const *hints);
