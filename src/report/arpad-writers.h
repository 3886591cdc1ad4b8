/* The formats that the window and the command line write, in one table. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

/* The first is the default. */
typedef enum {
    ARPAD_FORMAT_TEXT,
    ARPAD_FORMAT_JSON,
    ARPAD_FORMAT_CSV,
    ARPAD_FORMAT_HTML,
    ARPAD_FORMAT_PDF,
    ARPAD_FORMAT_TRF,
    ARPAD_FORMAT_EVENT,
} ArpadFormat;

enum {
    ARPAD_N_FORMATS = ARPAD_FORMAT_EVENT + 1
};

/* What to write of an event. */
typedef struct {
    ArpadFormat format;
    ArpadReportOptions report; /* for a format that shows one */
    bool decimal_comma;        /* in CSV, which then has semicolons between its cells */
} ArpadExport;

/* A rated event, and how to write it. */
typedef struct {
    const ArpadExport *export;
    const ArpadRatings *ratings;
    const char *const *notes;  /* for JSON; they end in NULL */
    const ArpadReport *report; /* if it has been built already, or NULL */
} ArpadRatedExport;

typedef struct {
    const char *id;
    const char *suffixes[4]; /* without a dot, the usual one first; they end in NULL */
    const char *name;        /* to be translated, like the next */
    const char *purpose;
    bool shows_report; /* else it holds the whole event */
    bool binary;
    GStrv (*list_losses)(const ArpadRatings *ratings, GError **error); /* NULL if it has none */
} ArpadFormatInfo;

/* The copy owns its list of players, until it is cleared. */
ArpadExport arpad_export_copy(const ArpadExport *export);
void arpad_export_clear(ArpadExport *export);

const ArpadFormatInfo *arpad_format_get_info(ArpadFormat format);
bool arpad_format_from_id(const char *id, ArpadFormat *format);

/* By the name's ending, else text. `path` may be NULL. */
ArpadFormat arpad_format_for_path(const char *path);

/* Translated sentences on the facts that the format can't hold, which may be none. NULL, with the
 * cause, if writing would be refused. */
GStrv arpad_format_list_losses(ArpadFormat format, const ArpadRatings *ratings, GError **error);

/* Rates the event in no more detail than the export shows. */
ArpadRatings *arpad_export_rate(const ArpadExport *export, const ArpadEvent *event);

/* NULL for a format that shows none. */
ArpadReport *arpad_export_build_report(const ArpadExport *export, const ArpadRatings *ratings);

/* An ArpadWriteFunc for an ArpadRatedExport. It may run on any thread. */
bool arpad_export_write(gconstpointer data, GOutputStream *stream, GCancellable *cancellable,
                        GError **error);
