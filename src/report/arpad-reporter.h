/* A report in the making, with the cells and the key that its kinds have in common. */
#pragma once

#include "arpad-report.h"
#include "arpad-standings.h"

typedef enum {
    ARPAD_MARK_SUGGESTED_K,
    ARPAD_MARK_LOWERED_K,
    ARPAD_MARK_FIRST_RATING,
    ARPAD_MARK_FLOORED,
    ARPAD_MARK_ADJUSTED,
    ARPAD_MARK_NOT_RATED,
} ArpadMark;

enum {
    ARPAD_N_MARKS = ARPAD_MARK_NOT_RATED + 1
};

typedef struct {
    ArpadReport *report;
    const ArpadReportOptions *options;
    const ArpadRatings *ratings;
    const ArpadEvent *event;
    ArpadMethod method;
    const GArray *lines; /* each player's ArpadStanding in the order asked for; never empty */
    bool marked[ARPAD_N_MARKS];
} ArpadReporter;

static inline const ArpadStanding *
arpad_reporter_get_line(const ArpadReporter *reporter, guint line)
{
    return &g_array_index(reporter->lines, ArpadStanding, line);
}

static inline const ArpadPlayerFigures *
arpad_reporter_get_figures(const ArpadReporter *reporter, guint line)
{
    return arpad_ratings_get_player(reporter->ratings,
                                    arpad_reporter_get_line(reporter, line)->player);
}

static inline const ArpadPlayer *
arpad_reporter_get_player(const ArpadReporter *reporter, guint line)
{
    return arpad_event_get_player(reporter->event, arpad_reporter_get_line(reporter, line)->player);
}

/* Marks the table's last cell, if the mark applies. */
void arpad_reporter_mark(ArpadReporter *reporter, ArpadTable *table, ArpadMark mark, bool applies);

/* Adds the cell of a K that was applied, which the 700 limit may have lowered from `listed_k`. */
void arpad_reporter_add_marked_k(ArpadReporter *reporter, ArpadTable *table, double k,
                                 double listed_k, ArpadKSource source);

/* Each adds a cell about the player on this line, with its marks. */
void arpad_reporter_add_name(ArpadReporter *reporter, ArpadTable *table, guint line);
void arpad_reporter_add_k(ArpadReporter *reporter, ArpadTable *table, guint line);
void arpad_reporter_add_change(ArpadReporter *reporter, ArpadTable *table, guint line);
void arpad_reporter_add_new_rating(ArpadReporter *reporter, ArpadTable *table, guint line);

/* Explains the marks made since the last call in the report's key, or else in the notes of a table
 * that must stand alone. */
void arpad_reporter_explain_marks(ArpadReporter *reporter, ArpadTable *alone);

/* Each adds its tables and notes. */
void arpad_reporter_add_summary(ArpadReporter *reporter);
void arpad_reporter_add_crosstable(ArpadReporter *reporter);
void arpad_reporter_add_slips(ArpadReporter *reporter);

/* Parts of a summary. */
void arpad_reporter_add_ladder(ArpadReporter *reporter);
void arpad_reporter_add_ladder_games(ArpadReporter *reporter);
void arpad_reporter_add_highlights(ArpadReporter *reporter);
void arpad_reporter_add_months(ArpadReporter *reporter);
void arpad_reporter_add_other_events(ArpadReporter *reporter);
void arpad_reporter_add_prospects(ArpadReporter *reporter); /* of the only player */

/* Tells a slip what its games do not show: earlier games, and rounding by month. */
void arpad_reporter_note_month(const ArpadReporter *reporter, ArpadTable *slip, guint line);
