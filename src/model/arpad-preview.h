/* The pages of a report, laid out on a thread from the event as it was when the preview was made.
 * It emits `changed` when new pages start to be laid out, when the first of them can be drawn, and
 * when all can. */
#pragma once

#include "arpad-document.h"
#include "arpad-pages.h"

#define ARPAD_TYPE_PREVIEW (arpad_preview_get_type())
G_DECLARE_FINAL_TYPE(ArpadPreview, arpad_preview, ARPAD, PREVIEW, GObject)

typedef enum {
    ARPAD_PREVIEW_WAITING, /* what it draws is of the options before, or nothing */
    ARPAD_PREVIEW_FIRST_PAGE,
    ARPAD_PREVIEW_COMPLETE,
} ArpadPreviewState;

ArpadPreview *arpad_preview_new(ArpadDocument *document);

/* Gives up any earlier layout, and starts one. The options are copied. `sheet` is used as it is;
 * if it is NULL, the options' paper is used, upright or turned. */
void arpad_preview_lay_out(ArpadPreview *self, const ArpadReportOptions *options,
                           const ArpadSheet *sheet);

/* A layout holds the preview until it is done or given up. */
void arpad_preview_stop(ArpadPreview *self);

ArpadPreviewState arpad_preview_get_state(ArpadPreview *self);

/* Of the pages that it can draw, which may be none. */
guint arpad_preview_get_count(ArpadPreview *self);
ArpadSheet arpad_preview_get_sheet(ArpadPreview *self);
void arpad_preview_draw(ArpadPreview *self, guint page, cairo_t *cr);
