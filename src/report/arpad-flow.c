#include "arpad-flow.h"

static const double LINE_GAP = 1;

static const struct {
    double grey;
    double thickness;
} inks[] = {
    [ARPAD_INK_LIGHT_RULE] = { 0.72, 0.35 },
    [ARPAD_INK_HEAVY_RULE] = { 0, 0.8 },
    [ARPAD_INK_CUT_LINE] = { 0.35, 0.5 },
    [ARPAD_INK_SHADE] = { 0.88, 0 },
};

typedef struct {
    GArray *boxes;   /* ArpadTextBox */
    GArray *strokes; /* ArpadStroke */
} Page;

static void
clear_page(gpointer data)
{
    Page *page = data;

    g_array_unref(page->boxes);
    g_array_unref(page->strokes);
}

static void
start_page(ArpadFlow *flow)
{
    const Page page = { g_array_new(FALSE, FALSE, sizeof(ArpadTextBox)),
                        g_array_new(FALSE, FALSE, sizeof(ArpadStroke)) };

    g_array_append_val(flow->pages, page);
    flow->y = 0;
}

/* NULL while nothing is kept. */
static Page *
get_open_page(const ArpadFlow *flow)
{
    if (flow->measuring || flow->stopped)
        return NULL;
    return &g_array_index(flow->pages, Page, flow->pages->len - 1);
}

static void
trace_stroke(const ArpadStroke *stroke, cairo_t *cr)
{
    if (stroke->ink == ARPAD_INK_SHADE) {
        cairo_rectangle(cr, stroke->x, stroke->y, stroke->width, stroke->height);
    } else {
        cairo_move_to(cr, stroke->x, stroke->y);
        cairo_rel_line_to(cr, stroke->width, stroke->height);
    }
}

/* All of one ink at once, which keeps a PDF small. */
static void
draw_strokes(const GArray *strokes, ArpadInk ink, cairo_t *cr)
{
    static const double dashes[] = { 4, 3 };

    cairo_new_path(cr);
    for (guint i = 0; i < strokes->len; i++) {
        if (g_array_index(strokes, ArpadStroke, i).ink == ink)
            trace_stroke(&g_array_index(strokes, ArpadStroke, i), cr);
    }
    cairo_set_source_rgb(cr, inks[ink].grey, inks[ink].grey, inks[ink].grey);
    cairo_set_line_width(cr, inks[ink].thickness);
    cairo_set_dash(cr, dashes, ink == ARPAD_INK_CUT_LINE ? G_N_ELEMENTS(dashes) : 0, 0);
    if (ink == ARPAD_INK_SHADE)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

ArpadFlow *
arpad_flow_new(void)
{
    ArpadFlow *flow = g_new0(ArpadFlow, 1);

    flow->typesetter = arpad_typesetter_new();
    flow->strings = g_string_chunk_new(4096);
    flow->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    g_array_set_clear_func(flow->pages, clear_page);
    start_page(flow);
    return flow;
}

void
arpad_flow_free(ArpadFlow *flow)
{
    g_array_unref(flow->pages);
    g_string_chunk_free(flow->strings);
    arpad_typesetter_free(flow->typesetter);
    g_free(flow);
}

guint
arpad_flow_count_pages(const ArpadFlow *flow)
{
    return flow->pages->len;
}

void
arpad_flow_draw(const ArpadFlow *flow, guint page, cairo_t *cr)
{
    const Page *content = &g_array_index(flow->pages, Page, page);

    draw_strokes(content->strokes, ARPAD_INK_SHADE, cr);
    draw_strokes(content->strokes, ARPAD_INK_LIGHT_RULE, cr);
    draw_strokes(content->strokes, ARPAD_INK_HEAVY_RULE, cr);
    draw_strokes(content->strokes, ARPAD_INK_CUT_LINE, cr);
    for (guint i = 0; i < content->boxes->len; i++)
        arpad_typesetter_draw(flow->typesetter, &g_array_index(content->boxes, ArpadTextBox, i),
                              cr);
}

bool
arpad_flow_make_room(ArpadFlow *flow, double height)
{
    const Page *page = get_open_page(flow);

    if (page == NULL || page->boxes->len == 0 || flow->y + height <= flow->height)
        return false;
    if (flow->page_full != NULL)
        flow->page_full(flow, flow->page_full_data);
    start_page(flow);
    return true;
}

double
arpad_flow_measure(ArpadFlow *flow, ArpadFlowFunc fill, gconstpointer data)
{
    const double start = flow->y;
    const bool was_measuring = flow->measuring;

    flow->measuring = true;
    fill(flow, data);
    flow->measuring = was_measuring;

    const double height = flow->y - start;

    flow->y = start;
    return height;
}

void
arpad_flow_put_text(ArpadFlow *flow, ArpadTextBox box, const char *marks)
{
    const Page *page = get_open_page(flow);

    if (page == NULL || *box.text == '\0')
        return;

    g_autofree char *marked = *marks != '\0' ? g_strconcat(box.text, marks, NULL) : NULL;

    box.text = g_string_chunk_insert(flow->strings, marked != NULL ? marked : box.text);
    box.y += flow->y;
    g_array_append_val(page->boxes, box);
}

void
arpad_flow_put_stroke(ArpadFlow *flow, ArpadStroke stroke)
{
    const Page *page = get_open_page(flow);

    stroke.y += flow->y;
    if (page != NULL)
        g_array_append_val(page->strokes, stroke);
}

void
arpad_flow_add_paragraph(ArpadFlow *flow, ArpadTextBox box)
{
    const double height = arpad_typesetter_get_height(flow->typesetter, &box);

    arpad_flow_make_room(flow, height);
    arpad_flow_put_text(flow, box, "");
    flow->y += height + LINE_GAP;
}

void
arpad_flow_add_sentences(ArpadFlow *flow, const GPtrArray *sentences, ArpadStyle style)
{
    for (guint i = 0; i < sentences->len; i++) {
        arpad_flow_add_paragraph(
            flow, (ArpadTextBox){ g_ptr_array_index(sentences, i), style, .width = flow->width });
    }
}
