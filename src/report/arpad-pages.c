#include "arpad-pages.h"

#include "arpad-flow-report.h"
#include "arpad-flow-tables.h"

#include <glib/gi18n.h>

static const double MARGIN = 42;
static const double MOST_MARGIN = 0.08; /* of a small sheet's shorter side */
static const double FOOTER_ROOM = 14;   /* between the last row and the footer */
static const double FOOTER_GAP = 20;
static const double LEAST_WIDTH = 440;
static const double LEAST_HEIGHT = 440; /* the tallest row, or the longest title, must fit */

/* Type may shrink so far to keep a sheet upright, and further to keep a table in one piece. */
static const double UPRIGHT_SCALE = 0.86;
static const double LEAST_SCALE = 0.72;

enum {
    MOST_ROWS_ON_PAGE = 80
};

/* A report with an ArpadBand for each table, or one for all its slips. */
typedef struct {
    const ArpadReport *report;
    GArray *bands;
} Content;

struct ArpadPages {
    ArpadFlow *flow;
    char *footer;
    ArpadSheet sheet;
    double margin;
    double scale;
    const ArpadPageSetup *setup; /* only while they are being laid out */
};

static const ArpadTable *const *
get_tables(const ArpadReport *report)
{
    return (const ArpadTable *const *)report->tables->pdata;
}

static GArray *
measure_tables(const ArpadReport *report, ArpadTypesetter *typesetter)
{
    const guint together = report->kind == ARPAD_REPORT_SLIPS ? report->tables->len : 1;
    GArray *bands = arpad_bands_new();

    for (guint i = 0; i < report->tables->len; i += together) {
        const ArpadBand band = arpad_band_measure(get_tables(report) + i, together, typesetter);

        g_array_append_val(bands, band);
    }
    return bands;
}

static void
set_scale(ArpadPages *pages, double scale)
{
    pages->scale = scale;
    pages->flow->width = (pages->sheet.width - 2 * pages->margin) / scale;
    pages->flow->height = (pages->sheet.height - 2 * pages->margin) / scale - FOOTER_ROOM;
}

static void
fit_sheet(ArpadPages *pages, const ArpadReport *report, const GArray *bands)
{
    const ArpadSheet given = pages->setup->sheet;
    const double margin = MIN(MARGIN, MOST_MARGIN * MIN(given.width, given.height));
    double needed = LEAST_WIDTH;

    for (guint i = 0; i < bands->len; i++)
        needed = fmax(needed, arpad_band_get_least_width(&g_array_index(bands, ArpadBand, i)));
    pages->margin = margin;
    pages->sheet = pages->setup->may_turn && given.width - 2 * margin < UPRIGHT_SCALE * needed
                       ? (ArpadSheet){ given.height, given.width }
                       : given;

    const double width = pages->sheet.width - 2 * margin;
    const double height = pages->sheet.height - 2 * margin;
    const double most = fmin(fmin(width / LEAST_WIDTH, height / LEAST_HEIGHT), 1);
    const bool whole = width / needed >= LEAST_SCALE * most || report->kind == ARPAD_REPORT_SLIPS;

    set_scale(pages, whole ? fmin(width / needed, most) : UPRIGHT_SCALE * most);
}

static void
page_full(ArpadFlow *flow, gconstpointer data)
{
    const ArpadPages *pages = data;

    if (arpad_flow_count_pages(flow) == 1 && pages->setup->first_page_ready != NULL)
        pages->setup->first_page_ready(pages, pages->setup->data);
    flow->stopped = g_cancellable_is_cancelled(pages->setup->cancellable);
}

/* The key and notes take the last row with them, so no page is without its column heads. */
static void
add_tables(ArpadFlow *flow, const ArpadReport *report, ArpadBand *bands)
{
    const ArpadTable *const *tables = get_tables(report);
    const guint count = report->tables->len;
    const double ending = arpad_flow_measure(flow, arpad_flow_add_ending, report);

    for (guint i = 0; i < count; i++) {
        if (i + 1 < count &&
            arpad_flow_add_pair(flow, tables + i, bands + i, i + 2 == count ? ending : 0))
            i++;
        else
            arpad_flow_add_table(flow, tables[i], bands + i, i + 1 == count ? ending : 0);
    }
    arpad_flow_add_ending(flow, report);
}

/* The notes come first, as they belong to no slip. */
static void
add_slips(ArpadFlow *flow, const ArpadReport *report, ArpadBand *band)
{
    arpad_flow_add_ending(flow, report);
    flow->y += FOOTER_ROOM / 2;
    arpad_flow_put_cut_line(flow);
    arpad_band_spread(band, 0, flow->width);
    for (guint i = 0; i < report->tables->len && !flow->stopped; i++)
        arpad_flow_add_slip(flow, get_tables(report)[i], band, report->byline);
}

static void
add_content(ArpadFlow *flow, gconstpointer data)
{
    const Content *content = data;
    ArpadBand *bands = (ArpadBand *)content->bands->data;

    arpad_flow_add_heading(flow, content->report);
    if (content->report->kind == ARPAD_REPORT_SLIPS && content->bands->len > 0)
        add_slips(flow, content->report, bands);
    else
        add_tables(flow, content->report, bands);
}

/* A report that would just run over is easier to pin up in slightly smaller type. */
static void
try_one_page(ArpadPages *pages, const Content *content)
{
    const GPtrArray *tables = content->report->tables;
    guint rows = 0;

    for (guint i = 0; i < tables->len && rows <= MOST_ROWS_ON_PAGE; i++)
        rows += arpad_table_count_rows(g_ptr_array_index(tables, i));
    if (rows > MOST_ROWS_ON_PAGE)
        return;

    const double height = arpad_flow_measure(pages->flow, add_content, content) + FOOTER_ROOM / 2;
    const double scale = pages->scale * pages->flow->height / height;

    if (scale < pages->scale && scale >= UPRIGHT_SCALE)
        set_scale(pages, scale);
}

static void
draw_footer(const ArpadPages *pages, guint page, cairo_t *cr)
{
    const ArpadFlow *flow = pages->flow;
    g_autofree char *number = pages->setup != NULL ? g_strdup_printf(_("Page %u"), page + 1)
                                                   : g_strdup_printf(_("Page %u of %u"), page + 1,
                                                                     arpad_pages_get_count(pages));
    const double width = arpad_typesetter_get_width(flow->typesetter, ARPAD_STYLE_FOOTER, number);
    const double y = flow->height + FOOTER_ROOM;
    const ArpadTextBox left = { pages->footer, ARPAD_STYLE_FOOTER, .y = y,
                                .width = flow->width - width - FOOTER_GAP };
    const ArpadTextBox right = { number, ARPAD_STYLE_FOOTER, .x = flow->width - width, .y = y };

    arpad_typesetter_draw(flow->typesetter, &left, cr);
    arpad_typesetter_draw(flow->typesetter, &right, cr);
}

ArpadPageSetup
arpad_page_setup_for(ArpadPaper paper)
{
    static const ArpadSheet a4 = { 595.276, 841.89 };
    static const ArpadSheet letter = { 612, 792 };

    return (ArpadPageSetup){ arpad_paper_resolve(paper) == ARPAD_PAPER_LETTER ? letter : a4,
                             .may_turn = true };
}

ArpadPages *
arpad_pages_new(const ArpadReport *report, const ArpadPageSetup *setup)
{
    g_autoptr(ArpadPages) pages = g_new0(ArpadPages, 1);
    ArpadFlow *flow = pages->flow = arpad_flow_new();
    g_autoptr(GArray) bands = measure_tables(report, flow->typesetter);
    const Content content = { report, bands };

    pages->footer = g_strjoin(" · ", report->title, report->subtitle, NULL);
    pages->setup = setup;
    flow->page_full = page_full;
    flow->page_full_data = pages;
    fit_sheet(pages, report, bands);
    try_one_page(pages, &content);
    add_content(flow, &content);
    pages->setup = NULL;
    return flow->stopped ? NULL : g_steal_pointer(&pages);
}

void
arpad_pages_free(ArpadPages *pages)
{
    if (pages == NULL)
        return;
    arpad_flow_free(pages->flow);
    g_free(pages->footer);
    g_free(pages);
}

guint
arpad_pages_get_count(const ArpadPages *pages)
{
    return arpad_flow_count_pages(pages->flow);
}

ArpadSheet
arpad_pages_get_sheet(const ArpadPages *pages)
{
    return pages->sheet;
}

void
arpad_pages_draw(const ArpadPages *pages, guint page, cairo_t *cr)
{
    g_return_if_fail(page < arpad_pages_get_count(pages));

    cairo_save(cr);
    cairo_translate(cr, pages->margin, pages->margin);
    cairo_scale(cr, pages->scale, pages->scale);
    arpad_flow_draw(pages->flow, page, cr);
    draw_footer(pages, page, cr);
    cairo_restore(cr);
}
