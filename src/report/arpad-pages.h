/* A report laid out on sheets of paper. Units are points. Pages belong to one thread at a time,
 * which need not be the one that made them. */
#pragma once

#include "arpad-report.h"

#include <cairo.h>

typedef struct ArpadPages ArpadPages;

/* The size is the whole sheet's: pages keep their own margins, and shrink their type where the
 * sheet is too small for it. They do not need the report afterwards. */
ArpadPages *arpad_pages_new(const ArpadReport *report, double width, double height);
void arpad_pages_free(ArpadPages *pages);

/* At least 1. */
guint arpad_pages_get_count(const ArpadPages *pages);

/* Draws a page, counted from 0, with the sheet's top left corner at the origin. It paints no
 * background. */
void arpad_pages_draw(const ArpadPages *pages, guint page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPages, arpad_pages_free)
