/* A report laid out on sheets of paper. Units are points. Pages belong to one thread at a time,
 * which need not be the one that made them. */
#pragma once

#include "arpad-report.h"

#include <cairo.h>
#include <gio/gio.h>

typedef struct ArpadPages ArpadPages;

/* The size of a whole sheet. */
typedef struct {
    double width;
    double height;
} ArpadSheet;

typedef struct {
    ArpadSheet sheet;
    bool may_turn;             /* the sheet is upright, and is turned for a table that needs it */
    GCancellable *cancellable; /* or NULL */
    /* Unless it is NULL, this is called once there is a second page to come. It may draw the
     * first, whose footer does not yet have the number of pages. */
    void (*first_page_ready)(const ArpadPages *pages, gpointer data);
    gpointer data;
} ArpadPageSetup;

/* On this paper, upright or turned. */
ArpadPageSetup arpad_page_setup_for(ArpadPaper paper);

/* Pages keep their own margins, and shrink their type a little to spare a table from being split.
 * They do not need the report afterwards. NULL if it was cancelled. */
ArpadPages *arpad_pages_new(const ArpadReport *report, const ArpadPageSetup *setup);
void arpad_pages_free(ArpadPages *pages);

/* At least 1. */
guint arpad_pages_get_count(const ArpadPages *pages);

/* As it was turned, which is the same for every page. */
ArpadSheet arpad_pages_get_sheet(const ArpadPages *pages);

/* Draws a page, counted from 0, with the sheet's top left corner at the origin. It paints no
 * background. */
void arpad_pages_draw(const ArpadPages *pages, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPages, arpad_pages_free)
