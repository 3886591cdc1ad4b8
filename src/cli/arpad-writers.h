/* The formats that the command line writes, in one table. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

typedef struct ArpadWriter ArpadWriter;

/* A rated event, and how to write it. */
typedef struct {
    const ArpadWriter *writer;
    const ArpadRatings *ratings;
    const char *const *notes;
} ArpadOutcome;

/* A format shows either a report or the data behind it, and has only that function. */
struct ArpadWriter {
    const char *id;
    const char *ending;
    bool binary;
    bool (*write_report)(const ArpadReport *, GOutputStream *, GCancellable *, GError **);
    bool (*write_data)(const ArpadOutcome *, GOutputStream *, GCancellable *, GError **);
};

/* An ArpadWriteFunc for an ArpadOutcome. */
bool arpad_outcome_write(gconstpointer data, GOutputStream *stream, GCancellable *cancellable,
                         GError **error);

/* NULL when there is none. */
const ArpadWriter *arpad_writer_find(const char *id);

/* By the name's ending, else text. `path` may be NULL. */
const ArpadWriter *arpad_writer_for_path(const char *path);

/* "text, json, ...", for the caller to free. */
char *arpad_writer_list_ids(void);
