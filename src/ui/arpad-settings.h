#pragma once

#include <gio/gio.h>

/* The choices that last from one run to the next, which are first read when this is first called.
 * The settings are borrowed. NULL for a program that was moved away from its schema, which then
 * goes by the defaults and remembers nothing. */
GSettings *arpad_settings_get(void);
