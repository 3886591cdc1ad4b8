/* Plain text in UTF-8, for a terminal or any font of fixed width. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

/* The stream stays open. */
bool arpad_plain_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                       GError **error);

/* Appends valid UTF-8 with a visible sign in place of each character that would steer a terminal
 * or start a new line. */
void arpad_plain_append(GString *out, const char *text);
