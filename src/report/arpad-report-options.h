/* What is asked of a report. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ARPAD_REPORT_SUMMARY,
    ARPAD_REPORT_CROSSTABLE,
    ARPAD_REPORT_SLIPS,
} ArpadReportKind;

typedef enum {
    ARPAD_REPORT_BY_RANK,
    ARPAD_REPORT_BY_NAME,
    ARPAD_REPORT_BY_CHANGE, /* the largest gain first */
} ArpadReportOrder;

typedef enum {
    ARPAD_PAPER_LOCALE, /* whichever of the two the locale uses */
    ARPAD_PAPER_A4,
    ARPAD_PAPER_LETTER,
} ArpadPaper;

enum {
    ARPAD_N_REPORTS = ARPAD_REPORT_SLIPS + 1,
    ARPAD_N_REPORT_ORDERS = ARPAD_REPORT_BY_CHANGE + 1,
};

/* All zeros is the summary by rank, on the locale's paper. */
typedef struct {
    ArpadReportKind kind;
    ArpadReportOrder order;
    ArpadPaper paper;
    bool ladder_games; /* a ladder's summary also has the table of its games */
    GArray *players;   /* the ArpadPlayerId who get a slip, in any order; NULL for all. Borrowed. */
} ArpadReportOptions;

/* The copy owns its list of players, until it is cleared. */
ArpadReportOptions arpad_report_options_copy(const ArpadReportOptions *options);
void arpad_report_options_clear(ArpadReportOptions *options);

/* For a list to choose from, in the user's language: "Crosstable", "Name". */
const char *arpad_report_kind_get_name(ArpadReportKind kind);
const char *arpad_report_order_get_name(ArpadReportOrder order);

/* A4 or Letter. */
ArpadPaper arpad_paper_resolve(ArpadPaper paper);
