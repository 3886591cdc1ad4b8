#include "arpad-flow-tables.h"

#include "arpad-cells.h"

#include <glib/gi18n.h>

static const double SECTION_GAP = 16;
static const double TITLE_GAP = 3;
static const double HEAD_PADDING = 2.5;
static const double ROW_PADDING = 2;
static const double SLIP_ROW_PADDING = 0.5;
static const double PAIR_GAP = 28;
static const double CUT_GAP = 10;       /* below a cut line */
static const double CUT_OVERSHOOT = 12; /* into the margins */
static const double DETAIL_GAP = 14;

enum {
    MOST_PAIRED_ROWS = 10,
    LONG_SLIP = 15, /* rows, which are then set close so that two such slips share a page */
    LEAST_ROWS = 3, /* of a table on a page, unless it has fewer */
};

typedef struct {
    const ArpadTable *table;
    const ArpadBand *band;
    const char *title;     /* or NULL */
    const char *continued; /* the title on further pages, or NULL */
    double padding;
    double after;
} Run;

typedef struct {
    Run run;
    const char *byline;
} Slip;

static void
put_rule(ArpadFlow *flow, const ArpadBand *band, ArpadInk ink)
{
    arpad_flow_put_stroke(flow, (ArpadStroke){ ink, band->x, 0, band->width, 0 });
}

static void
add_title(ArpadFlow *flow, const Run *run, const char *title)
{
    if (title == NULL)
        return;
    arpad_flow_add_paragraph(flow, (ArpadTextBox){ title, ARPAD_STYLE_SECTION, .x = run->band->x,
                                                   .width = run->band->width });
    flow->y += TITLE_GAP;
}

static void
add_heads(ArpadFlow *flow, const ArpadBand *band)
{
    double tallest = 0;

    for (guint i = 0; i < band->places->len; i++) {
        const ArpadTextBox head = arpad_place_get_head(arpad_band_get_place(band, i));

        tallest = MAX(tallest, arpad_typesetter_get_height(flow->typesetter, &head));
    }
    flow->y += tallest + HEAD_PADDING;
    for (guint i = 0; i < band->places->len; i++) {
        ArpadTextBox head = arpad_place_get_head(arpad_band_get_place(band, i));

        head.y = -HEAD_PADDING - arpad_typesetter_get_height(flow->typesetter, &head);
        arpad_flow_put_text(flow, head, "");
    }
    put_rule(flow, band, ARPAD_INK_HEAVY_RULE);
}

static void
add_opening(ArpadFlow *flow, gconstpointer data)
{
    const Run *run = data;

    add_title(flow, run, run->title);
    add_heads(flow, run->band);
}

/* Between and around a grid's columns, from `top` down to where the flow is. */
static void
put_grid(ArpadFlow *flow, const ArpadBand *band, double top)
{
    ArpadStroke rule = { ARPAD_INK_LIGHT_RULE, -1, top - flow->y, 0, flow->y - top };

    for (guint i = 0; i < band->places->len; i++) {
        const ArpadPlace *place = arpad_band_get_place(band, i);

        if (place->source.grid == ARPAD_GRID_NONE)
            continue;
        if (rule.x < 0) {
            rule.x = place->x;
            arpad_flow_put_stroke(flow, rule);
        }
        rule.x = place->x + place->width;
        arpad_flow_put_stroke(flow, rule);
    }
}

static double
get_row_height(const ArpadFlow *flow, const Run *run, guint row)
{
    double tallest = 0;

    for (guint i = 0; i < run->band->places->len; i++) {
        const double height = arpad_place_get_cell_height(arpad_band_get_place(run->band, i),
                                                          run->table, row, flow->typesetter);

        tallest = MAX(tallest, height);
    }
    return tallest + 2 * run->padding;
}

static void
add_row(ArpadFlow *flow, const Run *run, guint row, double height)
{
    const bool totals = arpad_table_is_totals(run->table, row);
    const double top = flow->y;

    for (guint i = 0; !flow->measuring && i < run->band->places->len; i++) {
        arpad_place_put_cell(arpad_band_get_place(run->band, i), run->table, row, flow,
                             run->padding, height);
    }
    if (totals)
        put_rule(flow, run->band, ARPAD_INK_HEAVY_RULE);
    flow->y += height;
    if (!totals)
        put_rule(flow, run->band, ARPAD_INK_LIGHT_RULE);
    put_grid(flow, run->band, top);
}

/* What must fit on the page for this row to go on it. */
static double
get_need(ArpadFlow *flow, const Run *run, guint row, double height)
{
    const guint rows = arpad_table_count_rows(run->table);
    const double need = row == 0 ? arpad_flow_measure(flow, add_opening, run) + height : height;
    double followers = 0;
    guint end = row + 1;

    if (row == 0 || row + LEAST_ROWS == rows)
        end = row == 0 && rows >= 2 * LEAST_ROWS ? LEAST_ROWS : rows;
    for (guint next = row + 1; next < end; next++)
        followers += get_row_height(flow, run, next);
    if (end == rows)
        followers += run->after;
    /* Rows that are too tall to keep together go one by one. */
    return need + followers <= flow->height * 3 / 4 ? need + followers : need;
}

static void
add_run(ArpadFlow *flow, gconstpointer data)
{
    const Run *run = data;

    for (guint row = 0; row < arpad_table_count_rows(run->table) && !flow->stopped; row++) {
        const double height = get_row_height(flow, run, row);
        const bool turned =
            !flow->measuring && arpad_flow_make_room(flow, get_need(flow, run, row, height));

        if (row == 0) {
            add_opening(flow, run);
        } else if (turned) {
            add_title(flow, run, run->continued);
            add_heads(flow, run->band);
        }
        add_row(flow, run, row, height);
    }
}

static char *
describe_continuation(const char *title)
{
    /* Translators: the title of a table, or the name on a slip, at the top of a further page. */
    return title != NULL ? g_strdup_printf(_("%s (continued)"), title) : NULL;
}

static void
add_notes(ArpadFlow *flow, const ArpadTable *table, ArpadStyle style)
{
    if (table->notes->len > 0)
        flow->y += TITLE_GAP;
    arpad_flow_add_sentences(flow, table->notes, style);
}

void
arpad_flow_add_table(ArpadFlow *flow, const ArpadTable *table, const ArpadBand *whole, double after)
{
    g_autoptr(GArray) bands = arpad_band_split(whole, table->naming_columns, flow->width);

    for (guint i = 0; i < bands->len; i++) {
        g_autofree char *part = g_strdup_printf(_("Part %u of %u"), i + 1, bands->len);
        g_autofree char *both = g_strjoin(" · ", part, table->title, NULL);
        const char *title = bands->len > 1 ? both : table->title;
        g_autofree char *continued = describe_continuation(title);
        const Run run = { table,       &g_array_index(bands, ArpadBand, i), title, continued,
                          ROW_PADDING, i + 1 == bands->len ? after : 0 };

        flow->y += SECTION_GAP;
        add_run(flow, &run);
    }
    add_notes(flow, table, ARPAD_STYLE_NOTE);
}

bool
arpad_flow_add_pair(ArpadFlow *flow, const ArpadTable *const tables[2], ArpadBand bands[2],
                    double after)
{
    const double half = (flow->width - PAIR_GAP) / 2;
    Run runs[2];
    double height = 0;

    for (int i = 0; i < 2; i++) {
        if (tables[i]->role != ARPAD_TABLE_SIDE || tables[i]->notes->len > 0 ||
            arpad_table_count_rows(tables[i]) > MOST_PAIRED_ROWS ||
            arpad_band_get_least_width(&bands[i]) > half)
            return false;
        arpad_band_spread(&bands[i], i * (half + PAIR_GAP), half);
        runs[i] = (Run){ tables[i], &bands[i], tables[i]->title, .padding = ROW_PADDING };
        height = fmax(height, arpad_flow_measure(flow, add_run, &runs[i]));
    }
    if (height + after + SECTION_GAP > flow->height)
        return false;
    flow->y += SECTION_GAP;
    arpad_flow_make_room(flow, height + after + ROW_PADDING);

    const double top = flow->y;

    for (int i = 0; i < 2; i++) {
        flow->y = top;
        add_run(flow, &runs[i]);
    }
    flow->y = top + height;
    return true;
}

/* From the right, each value under its label. Returns where they start. */
static double
put_details(ArpadFlow *flow, const GArray *details)
{
    ArpadTypesetter *typesetter = flow->typesetter;
    double x = flow->width;

    for (guint i = details->len; i-- > 0;) {
        const ArpadEntry *entry = &g_array_index(details, ArpadEntry, i);
        const ArpadStyle style = i + 1 == details->len ? ARPAD_STYLE_SECTION : ARPAD_STYLE_FACT;
        const double term = arpad_typesetter_get_width(typesetter, ARPAD_STYLE_SMALL, entry->term);
        const double text = arpad_typesetter_get_figure_width(typesetter, style, entry->text);
        const ArpadTextBox label = { entry->term, ARPAD_STYLE_SMALL, .x = x - term };

        arpad_flow_put_text(flow, label, "");
        arpad_flow_put_text(flow,
                            (ArpadTextBox){ entry->text, style, .x = x - text,
                                            .y = arpad_typesetter_get_height(typesetter, &label) },
                            "");
        x -= MAX(term, text) + DETAIL_GAP;
    }
    return x;
}

static void
add_slip(ArpadFlow *flow, gconstpointer data)
{
    const Slip *slip = data;
    const ArpadTable *table = slip->run.table;
    const double width = put_details(flow, table->details);

    arpad_flow_add_paragraph(flow,
                             (ArpadTextBox){ table->title, ARPAD_STYLE_SECTION, .width = width });
    arpad_flow_add_paragraph(flow,
                             (ArpadTextBox){ slip->byline, ARPAD_STYLE_SMALL, .width = width });
    flow->y += TITLE_GAP;
    add_run(flow, &slip->run);
    add_notes(flow, table, ARPAD_STYLE_SMALL);
}

static void
add_slip_notes(ArpadFlow *flow, gconstpointer table)
{
    add_notes(flow, table, ARPAD_STYLE_SMALL);
}

void
arpad_flow_put_cut_line(ArpadFlow *flow)
{
    arpad_flow_put_stroke(flow, (ArpadStroke){ ARPAD_INK_CUT_LINE, -CUT_OVERSHOOT, 0,
                                               flow->width + 2 * CUT_OVERSHOOT, 0 });
}

void
arpad_flow_add_slip(ArpadFlow *flow, const ArpadTable *slip, const ArpadBand *band,
                    const char *byline)
{
    g_autofree char *continued = describe_continuation(slip->title);
    const double padding = arpad_table_count_rows(slip) < LONG_SLIP ? SLIP_ROW_PADDING : 0;
    const Slip job = {
        { slip, band, NULL, continued, padding, arpad_flow_measure(flow, add_slip_notes, slip) },
        byline,
    };
    const double height = arpad_flow_measure(flow, add_slip, &job);

    /* One that no page can hold starts here, if a good part of it fits. */
    arpad_flow_make_room(flow, height <= flow->height ? height + CUT_GAP + 1 : flow->height / 2);
    if (flow->y > 0)
        flow->y += CUT_GAP;
    add_slip(flow, &job);
    flow->y += CUT_GAP * 2 / 3;
    arpad_flow_put_cut_line(flow);
}
