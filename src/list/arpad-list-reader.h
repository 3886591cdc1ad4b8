/* Streams a rating list as FIDE gives it out: TXT or XML, or a zip with one of them. A reader
 * belongs to one thread at a time. An error's message is the cause alone. */
#pragma once

#include "arpad-list-label.h"

#include <gio/gio.h>

typedef struct ArpadListReader ArpadListReader;

/* `name` stands for the stream in notes. It and `time`, in seconds since 1970 or 0, help to tell
 * which list it is. `cancellable` may be NULL, and must outlive the reader. */
ArpadListReader *arpad_list_reader_new(GInputStream *stream, const char *name, gint64 time,
                                       GCancellable *cancellable);
void arpad_list_reader_free(ArpadListReader *self);

/* Reads just enough to say which list it is, as far as that can be told. */
bool arpad_list_reader_open(ArpadListReader *self, ArpadListLabel *label, GError **error);

/* Once, after opening: hands over each player. A single list's ratings are taken to be of `type`.
 */
bool arpad_list_reader_read(ArpadListReader *self, ArpadListType type, ArpadListedFunc take,
                            gpointer data, GError **error);

/* How much of the stream has been read, from 0 to 1. Always 0 for a pipe. */
double arpad_list_reader_get_fraction(const ArpadListReader *self);

/* Where reading failed, as "NAME:LINE" or "NAME". */
char *arpad_list_reader_dup_place(const ArpadListReader *self);

/* For a taker who finds that the rows of this ID disagree. */
void arpad_list_reader_note_repeat(ArpadListReader *self, const char *id);

/* Remarks on odd rows, as "NAME:LINE: remark". */
const char *const *arpad_list_reader_get_notes(const ArpadListReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadListReader, arpad_list_reader_free)
