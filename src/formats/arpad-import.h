/* Reads one or more files, of kinds known from their content, into one event. An import belongs
 * to one thread at a time, which need not be the main one. */
#pragma once

#include "arpad-event.h"
#include "arpad-progress.h"
#include "arpad-survey.h"

#include <gio/gio.h>

#define ARPAD_IMPORT_ERROR (arpad_import_error_quark())

typedef enum {
    ARPAD_IMPORT_ERROR_INVALID,
    ARPAD_IMPORT_ERROR_ENCODING, /* naming another encoding may help */
    ARPAD_IMPORT_ERROR_LIMIT,
    ARPAD_IMPORT_ERROR_VERSION, /* an event file from a newer Arpad */
} ArpadImportError;

typedef struct ArpadImport ArpadImport;

GQuark arpad_import_error_quark(void);

/* `choices` may be NULL. `today` starts an event that has no date of its own. */
ArpadImport *arpad_import_new(const ArpadChoices *choices, ArpadDate today);
void arpad_import_free(ArpadImport *import);

/* For the files that follow. The choices are copied, and the progress, of each file, borrowed. */
void arpad_import_choose(ArpadImport *import, const ArpadChoices *choices);
void arpad_import_watch(ArpadImport *import, ArpadProgress *progress);

/* Before the first file: the method, in place of the files' own or the proposed one. */
void arpad_import_set_method(ArpadImport *import, ArpadMethod method);

/* The same for the event that this one will be merged into, whose names help to read a results
 * list. It is borrowed. */
void arpad_import_set_host(ArpadImport *import, const ArpadEvent *host);

/* Adds what the stream holds. `name` stands for it in notes. An error's message is the cause
 * alone, as a translated sentence; after one, only its line and the survey can be asked for. */
bool arpad_import_read(ArpadImport *import, GInputStream *stream, const char *name,
                       GCancellable *cancellable, GError **error);

/* The line of the failed read, from 1, or 0 when no line was at fault. */
guint arpad_import_get_error_line(const ArpadImport *import);

/* Hands over what was found in the last file, whether it could be read or not. */
ArpadSurvey *arpad_import_take_survey(ArpadImport *import);

/* Hands over the event, with its start date and its own or the proposed method. Call it once. */
ArpadEvent *arpad_import_finish(ArpadImport *import);

/* Whether all that was read is one `.arpad` file, which may then be saved over. */
bool arpad_import_is_event_file(const ArpadImport *import);

/* Once it is finished: whether no file gave a date, so that the event starts `today`. */
bool arpad_import_lacks_date(const ArpadImport *import);

/* Translated remarks on the input, as "NAME:LINE: remark" or "NAME: remark". Never NULL, and
 * complete once the import is finished. */
const char *const *arpad_import_get_notes(const ArpadImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadImport, arpad_import_free)
