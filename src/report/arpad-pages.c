/* A report flows down the pages once, and leaves on each a list of text and rules to draw. */
#include "arpad-pages.h"

#include "arpad-columns.h"

#include <glib/gi18n.h>

static const double MARGIN = 45;
static const double FOOTER_ROOM = 16; /* between the last row and the footer */
static const double LEAST_WIDTH = 400;
static const double LEAST_HEIGHT = 400; /* the tallest row, or the longest title, must fit */
static const double SECTION_GAP = 16;
static const double TERM_GAP = 10;
static const double TITLE_GAP = 5;
static const double LINE_GAP = 1.5;
static const double ROW_PADDING = 2.5;

typedef enum {
    RULE_LIGHT,
    RULE_HEAVY,
} RuleWeight;

/* It runs from margin to margin. */
typedef struct {
    double y;
    RuleWeight weight;
} Rule;

typedef struct {
    GArray *boxes; /* ArpadTextBox */
    GArray *rules; /* Rule */
} Page;

struct ArpadPages {
    ArpadTypesetter *typesetter;
    GStringChunk *strings;
    GArray *pages; /* Page */
    const char *title;

    /* All places are inside the margins, and before scaling. */
    double scale;
    double width;
    double height;
    double y; /* how far the last page is filled */
};

static void
clear_page(gpointer data)
{
    Page *page = data;

    g_array_unref(page->boxes);
    g_array_unref(page->rules);
}

static Page *
get_last_page(const ArpadPages *pages)
{
    return &g_array_index(pages->pages, Page, pages->pages->len - 1);
}

static void
start_page(ArpadPages *pages)
{
    const Page page = { g_array_new(FALSE, FALSE, sizeof(ArpadTextBox)),
                        g_array_new(FALSE, FALSE, sizeof(Rule)) };

    g_array_append_val(pages->pages, page);
    pages->y = 0;
}

/* Returns whether that took a new page. */
static bool
make_room(ArpadPages *pages, double height)
{
    if (pages->y == 0 || pages->y + height <= pages->height)
        return false;
    start_page(pages);
    return true;
}

static void
add_box(ArpadPages *pages, ArpadTextBox box, const char *marks, double y)
{
    g_autofree char *text = g_strconcat(box.text, marks, NULL);

    box.text = g_string_chunk_insert(pages->strings, text);
    box.y = y;
    if (*text != '\0')
        g_array_append_val(get_last_page(pages)->boxes, box);
}

static void
add_rule(ArpadPages *pages, RuleWeight weight)
{
    const Rule rule = { pages->y, weight };

    g_array_append_val(get_last_page(pages)->rules, rule);
}

static double
get_height(const ArpadPages *pages, ArpadTextBox box)
{
    return arpad_typesetter_get_height(pages->typesetter, &box);
}

static ArpadTextBox
get_paragraph(const ArpadPages *pages, const char *text, ArpadStyle style, double indent)
{
    return (ArpadTextBox){ text, style, .x = indent, .width = pages->width - indent };
}

static void
flow_paragraph(ArpadPages *pages, ArpadTextBox box)
{
    const double height = get_height(pages, box);

    make_room(pages, height);
    add_box(pages, box, "", pages->y);
    pages->y += height + LINE_GAP;
}

static void
flow_entries(ArpadPages *pages, const GArray *entries, ArpadStyle term_style, ArpadStyle style)
{
    double widest = 0;

    for (guint i = 0; i < entries->len; i++) {
        const char *term = g_array_index(entries, ArpadEntry, i).term;

        widest = MAX(widest, arpad_typesetter_get_width(pages->typesetter, term_style, term));
    }
    for (guint i = 0; i < entries->len; i++) {
        const ArpadEntry *entry = &g_array_index(entries, ArpadEntry, i);
        const ArpadTextBox text = get_paragraph(pages, entry->text, style, widest + TERM_GAP);

        make_room(pages, get_height(pages, text));
        add_box(pages, (ArpadTextBox){ entry->term, term_style }, "", pages->y);
        flow_paragraph(pages, text);
    }
}

static void
flow_sentences(ArpadPages *pages, const GPtrArray *sentences, ArpadStyle style)
{
    for (guint i = 0; i < sentences->len; i++)
        flow_paragraph(pages, get_paragraph(pages, g_ptr_array_index(sentences, i), style, 0));
}

static void
flow_heading(ArpadPages *pages, const ArpadReport *report)
{
    flow_paragraph(pages, get_paragraph(pages, report->title, ARPAD_STYLE_TITLE, 0));
    if (report->subtitle != NULL)
        flow_paragraph(pages, get_paragraph(pages, report->subtitle, ARPAD_STYLE_SUBTITLE, 0));
    pages->y += TERM_GAP;
    flow_entries(pages, report->details, ARPAD_STYLE_LABEL, ARPAD_STYLE_BODY);
    if (report->warnings->len > 0)
        pages->y += TERM_GAP;
    flow_sentences(pages, report->warnings, ARPAD_STYLE_STRONG);
}

static double
get_heads_height(const ArpadPages *pages, const ArpadTable *table, const ArpadColumns *columns)
{
    double tallest = 0;

    for (guint i = 0; i < table->columns->len; i++)
        tallest = MAX(tallest, get_height(pages, arpad_columns_get_head(columns, i)));
    return tallest + ROW_PADDING;
}

static void
flow_heads(ArpadPages *pages, const ArpadTable *table, const ArpadColumns *columns)
{
    pages->y += get_heads_height(pages, table, columns);
    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadTextBox head = arpad_columns_get_head(columns, i);

        add_box(pages, head, "", pages->y - ROW_PADDING - get_height(pages, head));
    }
    add_rule(pages, RULE_HEAVY);
}

/* Fills `boxes` with the row's cells, and returns its height. */
static double
get_row(const ArpadPages *pages, const ArpadTable *table, const ArpadColumns *columns, guint row,
        ArpadTextBox *boxes)
{
    double tallest = 0;

    for (guint i = 0; i < table->columns->len; i++) {
        boxes[i] = arpad_columns_get_cell(columns, row, i);
        tallest = MAX(tallest, get_height(pages, boxes[i]));
    }
    return tallest + 2 * ROW_PADDING;
}

/* `after_last` is the height of what must share a page with the last row. */
static void
flow_table(ArpadPages *pages, const ArpadTable *table, const ArpadColumns *columns,
           double after_last)
{
    const guint rows = arpad_table_count_rows(table);
    g_autofree ArpadTextBox *boxes = g_new0(ArpadTextBox, table->columns->len);
    const ArpadTextBox title = get_paragraph(pages, table->title, ARPAD_STYLE_SECTION, 0);
    const double title_height = title.text != NULL ? get_height(pages, title) + TITLE_GAP : 0;

    pages->y += SECTION_GAP;
    for (guint row = 0; row < rows; row++) {
        const double height = get_row(pages, table, columns, row, boxes);
        const double before = row == 0 ? title_height + get_heads_height(pages, table, columns) : 0;
        const bool turned = make_room(pages, before + height + (row + 1 == rows ? after_last : 0));

        if (row == 0 && title.text != NULL) {
            add_box(pages, title, "", pages->y);
            pages->y += title_height;
        }
        if (row == 0 || turned)
            flow_heads(pages, table, columns);
        for (guint i = 0; i < table->columns->len; i++) {
            add_box(pages, boxes[i], arpad_table_get_cell(table, row, i)->marks,
                    pages->y + ROW_PADDING);
        }
        pages->y += height;
        add_rule(pages, RULE_LIGHT);
    }
}

static void
flow_ending(ArpadPages *pages, const ArpadReport *report)
{
    pages->y += TERM_GAP;
    flow_entries(pages, report->key, ARPAD_STYLE_NOTE, ARPAD_STYLE_NOTE);
    if (report->key->len > 0)
        pages->y += 2 * LINE_GAP;
    flow_sentences(pages, report->notes, ARPAD_STYLE_NOTE);
}

/* By a trial on a page that is then thrown away. */
static double
get_ending_height(ArpadPages *pages, const ArpadReport *report)
{
    start_page(pages);
    flow_ending(pages, report);
    g_array_set_size(pages->pages, 0);
    return pages->y;
}

static void
draw_rule(const ArpadPages *pages, const Rule *rule, cairo_t *cr)
{
    const double grey = rule->weight == RULE_HEAVY ? 0 : 0.75;
    const double thickness = rule->weight == RULE_HEAVY ? 0.8 : 0.35;

    cairo_set_source_rgb(cr, grey, grey, grey);
    cairo_rectangle(cr, 0, rule->y - thickness / 2, pages->width, thickness);
    cairo_fill(cr);
}

static void
draw_footer(const ArpadPages *pages, guint page, cairo_t *cr)
{
    g_autofree char *number = g_strdup_printf(_("Page %u of %u"), page + 1, pages->pages->len);
    const double width = arpad_typesetter_get_width(pages->typesetter, ARPAD_STYLE_FOOTER, number);
    const double y = pages->height + FOOTER_ROOM;
    const ArpadTextBox left = { pages->title, ARPAD_STYLE_FOOTER, .y = y,
                                .width = pages->width - width - 2 * TERM_GAP };
    const ArpadTextBox right = { number, ARPAD_STYLE_FOOTER, .x = pages->width - width, .y = y };

    arpad_typesetter_draw(pages->typesetter, &left, cr);
    arpad_typesetter_draw(pages->typesetter, &right, cr);
}

ArpadPages *
arpad_pages_new(const ArpadReport *report, double width, double height)
{
    ArpadPages *pages = g_new0(ArpadPages, 1);
    g_autoptr(GPtrArray) tables =
        g_ptr_array_new_with_free_func((GDestroyNotify)arpad_columns_free);
    double least_width = LEAST_WIDTH;

    pages->typesetter = arpad_typesetter_new();
    pages->strings = g_string_chunk_new(4096);
    pages->title = g_string_chunk_insert(pages->strings, report->title);
    pages->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    g_array_set_clear_func(pages->pages, clear_page);

    for (guint i = 0; i < report->tables->len; i++) {
        ArpadColumns *columns =
            arpad_columns_new(g_ptr_array_index(report->tables, i), pages->typesetter);

        least_width = MAX(least_width, arpad_columns_get_least_width(columns));
        g_ptr_array_add(tables, columns);
    }
    pages->scale = MIN(width / (least_width + 2 * MARGIN), height / (LEAST_HEIGHT + 2 * MARGIN));
    pages->scale = MIN(pages->scale, 1);
    pages->width = width / pages->scale - 2 * MARGIN;
    pages->height = height / pages->scale - 2 * MARGIN - FOOTER_ROOM;

    /* The key and notes take the last row with them, so no page is without its column heads. */
    const double ending = get_ending_height(pages, report);

    start_page(pages);
    flow_heading(pages, report);
    for (guint i = 0; i < tables->len; i++) {
        arpad_columns_spread(g_ptr_array_index(tables, i), pages->width);
        flow_table(pages, g_ptr_array_index(report->tables, i), g_ptr_array_index(tables, i),
                   i + 1 == tables->len ? ending : 0);
    }
    flow_ending(pages, report);
    return pages;
}

void
arpad_pages_free(ArpadPages *pages)
{
    if (pages == NULL)
        return;
    g_array_unref(pages->pages);
    g_string_chunk_free(pages->strings);
    arpad_typesetter_free(pages->typesetter);
    g_free(pages);
}

guint
arpad_pages_get_count(const ArpadPages *pages)
{
    return pages->pages->len;
}

void
arpad_pages_draw(const ArpadPages *pages, guint page, cairo_t *cr)
{
    g_return_if_fail(page < pages->pages->len);

    const Page *content = &g_array_index(pages->pages, Page, page);

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_scale(cr, pages->scale, pages->scale);
    cairo_translate(cr, MARGIN, MARGIN);
    for (guint i = 0; i < content->rules->len; i++)
        draw_rule(pages, &g_array_index(content->rules, Rule, i), cr);
    for (guint i = 0; i < content->boxes->len; i++)
        arpad_typesetter_draw(pages->typesetter, &g_array_index(content->boxes, ArpadTextBox, i),
                              cr);
    draw_footer(pages, page, cr);
    cairo_restore(cr);
}
