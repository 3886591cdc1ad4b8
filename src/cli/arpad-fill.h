/* --list: fills in what an event's players lack, from a rating list that is streamed past them. */
#pragma once

#include "arpad-event.h"

#include <gio/gio.h>

/* `stream` is the file at `path`. Returns the notes, or NULL with an error that starts with its
 * place, and then the event is as it was. */
GStrv arpad_fill_from_list(ArpadEvent *event, GInputStream *stream, const char *path,
                           GError **error);
