#pragma once

#include <glib.h>

/* Of lines: LF, CRLF, which counts at its LF, and CR. It looks at the byte at `end`. */
guint arpad_count_endings(const char *p, const char *end);
