/* One web page that has no script and loads nothing. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

/* The stream stays open. */
bool arpad_html_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                      GError **error);

/* Its style sheet. */
extern const char arpad_html_style[];
