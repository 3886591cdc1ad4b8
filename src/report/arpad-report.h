/* A report is built once, as plain tables and notes, and every writer draws from those. It owns
 * its text, none of which is markup, so it outlives its event and can go to another thread. */
#pragma once

#include "arpad-report-options.h"
#include "arpad-table.h"

/* The parts, in the order that they are shown. */
typedef struct {
    char *title;
    char *subtitle;        /* or NULL */
    GArray *details;       /* ArpadEntry */
    GPtrArray *warnings;   /* sentences to read before any figure */
    GPtrArray *tables;     /* ArpadTable; none where a warning says that there is nothing to show */
    GArray *key;           /* ArpadEntry, for each mark that the tables use */
    GPtrArray *notes;      /* sentences */
    const char *signature; /* the label of a line to sign on, where it is printed; or NULL */
    char *byline;          /* what a slip says of its event once it is cut from the page; or NULL */

    ArpadReportKind kind;
    ArpadPaper paper;
    GStringChunk *strings;
} ArpadReport;

ArpadReport *arpad_report_build(const ArpadRatings *ratings, const ArpadReportOptions *options);
void arpad_report_free(ArpadReport *report);

/* For building a report. The text is copied; `subtitle` may be NULL. */
ArpadReport *arpad_report_new(const char *title, const char *subtitle);
void arpad_report_add_detail(ArpadReport *report, const char *label, const char *value);
void arpad_report_add_to_key(ArpadReport *report, const char *mark, const char *meaning);
void arpad_report_add_warning(ArpadReport *report, const char *sentence);
void arpad_report_add_note(ArpadReport *report, const char *sentence);

/* The report owns the table, which has no columns yet. `title` may be NULL. */
ArpadTable *arpad_report_add_table(ArpadReport *report, ArpadTableRole role, const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadReport, arpad_report_free)
