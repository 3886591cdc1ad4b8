/* Pages that fill from top to bottom, each as a list of text and strokes to draw. Places are in
 * points from the top left corner inside the margins, before any scaling. */
#pragma once

#include "arpad-typesetter.h"

#include <stdbool.h>

typedef enum {
    ARPAD_INK_LIGHT_RULE,
    ARPAD_INK_HEAVY_RULE,
    ARPAD_INK_CUT_LINE,
    ARPAD_INK_SHADE,
} ArpadInk;

/* A rule runs across when it has no height, and down when it has no width. */
typedef struct {
    ArpadInk ink;
    double x;
    double y;
    double width;
    double height;
} ArpadStroke;

typedef struct ArpadFlow ArpadFlow;
typedef void (*ArpadFlowFunc)(ArpadFlow *flow, gconstpointer data);

struct ArpadFlow {
    ArpadTypesetter *typesetter;
    double width;
    double height;
    double y; /* how far the last page is filled */

    /* Called when a page is full, before the next is started. It may set `stopped`, after which
     * nothing more is kept and whoever fills the pages should give up. */
    ArpadFlowFunc page_full;
    gconstpointer page_full_data;
    bool stopped;

    bool measuring;
    GStringChunk *strings;
    GArray *pages;
};

/* It starts with one empty page, and is given its size before anything goes on that. */
ArpadFlow *arpad_flow_new(void);
void arpad_flow_free(ArpadFlow *flow);

guint arpad_flow_count_pages(const ArpadFlow *flow);
void arpad_flow_draw(const ArpadFlow *flow, guint page, cairo_t *cr);

/* Starts a page unless so much still fits on this one, or this one is empty. Returns whether it
 * did. */
bool arpad_flow_make_room(ArpadFlow *flow, double height);

/* The height that the function would fill on an endless page. Nothing is kept of it. */
double arpad_flow_measure(ArpadFlow *flow, ArpadFlowFunc fill, gconstpointer data);

/* These go on the last page with their `y` counted from the flow's, which they leave as it is. The
 * text is copied, with its marks after it. */
void arpad_flow_put_text(ArpadFlow *flow, ArpadTextBox box, const char *marks);
void arpad_flow_put_stroke(ArpadFlow *flow, ArpadStroke stroke);

/* Puts the text where there is room for all its lines, and moves below it. */
void arpad_flow_add_paragraph(ArpadFlow *flow, ArpadTextBox box);
void arpad_flow_add_sentences(ArpadFlow *flow, const GPtrArray *sentences, ArpadStyle style);
