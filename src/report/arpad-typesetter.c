#include "arpad-typesetter.h"

#include "arpad-visible.h"

#include <pango/pangocairo.h>
#include <stdbool.h>

/* Where the baseline is, as a share of the line's height. */
static const double BASELINE = 0.76;

static const struct {
    double size;
    double line_height;
    PangoWeight weight;
    double grey;
} styles[ARPAD_N_STYLES] = {
    [ARPAD_STYLE_TITLE] = { 20, 25, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_SUBTITLE] = { 12, 17, PANGO_WEIGHT_NORMAL, 0.25 },
    [ARPAD_STYLE_SECTION] = { 11, 16, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_FACT] = { 11, 16, PANGO_WEIGHT_NORMAL, 0 },
    [ARPAD_STYLE_BODY] = { 9, 12, PANGO_WEIGHT_NORMAL, 0 },
    [ARPAD_STYLE_STRONG] = { 9, 12, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_LABEL] = { 9, 12, PANGO_WEIGHT_NORMAL, 0.25 },
    [ARPAD_STYLE_HEAD] = { 7.5, 9.5, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_NOTE] = { 8, 11, PANGO_WEIGHT_NORMAL, 0 },
    [ARPAD_STYLE_SMALL] = { 7.5, 9.5, PANGO_WEIGHT_NORMAL, 0.25 },
    [ARPAD_STYLE_FOOTER] = { 8, 11, PANGO_WEIGHT_NORMAL, 0.25 },
};

enum {
    MOST_KEPT = 150000, /* lines of one style: every name of the largest event, and its figures */
    LONGEST_FIGURE = 64,
};

/* Text as it is shaped on one line. */
typedef struct {
    char *visible;
    GSList *runs; /* PangoGlyphItem, from left to right */
    int width;
} Line;

struct ArpadTypesetter {
    PangoLayout *layouts[ARPAD_N_STYLES];
    GHashTable *lines[ARPAD_N_STYLES]; /* text to its Line, as most figures and names come again */
};

static PangoContext *
new_context(void)
{
    /* The default font map belongs to the thread that asks for it. */
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
    g_object_unref(fonts);
    return context;
}

static PangoLayout *
new_layout(PangoContext *context, ArpadStyle style)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    PangoAttrList *attributes = pango_attr_list_new();

    pango_font_description_set_family_static(font, "Noto Sans,Sans");
    pango_font_description_set_absolute_size(font, styles[style].size * PANGO_SCALE);
    pango_font_description_set_weight(font, styles[style].weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    /* Digits of one width line up. Ligatures and added hyphens would defeat a search. */
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum=1,liga=0"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (style == ARPAD_STYLE_FOOTER)
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static PangoLayout *
lay_out(ArpadTypesetter *typesetter, ArpadStyle style, const char *text, double width)
{
    PangoLayout *layout = typesetter->layouts[style];
    g_autofree char *visible = arpad_visible_text(text);

    pango_layout_set_width(layout, width > 0 ? pango_units_from_double(width) : -1);
    pango_layout_set_text(layout, visible, -1);
    return layout;
}

static int
get_line_width(PangoLayoutLine *line)
{
    PangoRectangle extents;

    pango_layout_line_get_extents(line, NULL, &extents);
    return extents.width;
}

static int
get_widest_line(PangoLayout *layout)
{
    int widest = 0;

    for (GSList *line = pango_layout_get_lines_readonly(layout); line != NULL; line = line->next)
        widest = MAX(widest, get_line_width(line->data));
    return widest;
}

static void
free_line(gpointer data)
{
    Line *line = data;

    g_slist_free_full(line->runs, (GDestroyNotify)pango_glyph_item_free);
    g_free(line->visible);
    g_free(line);
}

static gpointer
copy_run(gconstpointer run, gpointer unused)
{
    return pango_glyph_item_copy((PangoGlyphItem *)run);
}

/* It lasts until the next call. */
static const Line *
get_line(ArpadTypesetter *typesetter, ArpadStyle style, const char *text)
{
    GHashTable *lines = typesetter->lines[style];
    Line *line = g_hash_table_lookup(lines, text);

    if (line != NULL)
        return line;
    if (g_hash_table_size(lines) == MOST_KEPT)
        g_hash_table_remove_all(lines);

    PangoLayout *layout = lay_out(typesetter, style, text, 0);
    PangoLayoutLine *shaped = pango_layout_get_line_readonly(layout, 0);

    line = g_new(Line, 1);
    *line = (Line){ g_strdup(pango_layout_get_text(layout)),
                    g_slist_copy_deep(shaped->runs, copy_run, NULL) };
    for (const GSList *run = line->runs; run != NULL; run = run->next)
        line->width += pango_glyph_string_get_width(((PangoGlyphItem *)run->data)->glyphs);
    g_hash_table_insert(lines, g_strdup(text), line);
    return line;
}

/* With a point to spare, as Pango breaks a line by a slightly different measure. */
static bool
fits_one_line(ArpadTypesetter *typesetter, const ArpadTextBox *box)
{
    return box->width == 0 ||
           arpad_typesetter_get_width(typesetter, box->style, box->text) + 1 <= box->width;
}

/* Cairo would write right-to-left text from its right end, which makes a PDF reader take each
 * letter for a word. Readers expect the letters from left to right, and turn them round. */
static void
show_from_the_left(const char *text, PangoGlyphItem *run, cairo_t *cr)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    PangoItem item = *run->item;
    PangoGlyphItem turned = { &item, pango_glyph_string_copy(run->glyphs) };
    PangoGlyphItemIter cluster;

    for (gboolean more = pango_glyph_item_iter_init_end(&cluster, run, text); more;
         more = pango_glyph_item_iter_prev_cluster(&cluster)) {
        for (int glyph = cluster.start_glyph; glyph > cluster.end_glyph; glyph--)
            turned.glyphs->log_clusters[glyph] = (int)letters->len;

        g_autofree char *own =
            g_utf8_strreverse(text + cluster.start_index, cluster.end_index - cluster.start_index);

        g_string_append(letters, own);
    }
    item.offset = 0;
    item.analysis.level = 0;
    pango_cairo_show_glyph_item(cr, letters->str, &turned);
    pango_glyph_string_free(turned.glyphs);
}

static void
draw_line(const ArpadTextBox *box, const Line *line, double baseline, cairo_t *cr)
{
    static const double shares[] = { [ARPAD_FLUSH_CENTRE] = 0.5, [ARPAD_FLUSH_RIGHT] = 1 };
    double x = box->x + shares[box->flush] * (box->width - pango_units_to_double(line->width));

    for (const GSList *link = line->runs; link != NULL; link = link->next) {
        PangoGlyphItem *run = link->data;

        cairo_move_to(cr, x, baseline);
        if (run->item->analysis.level % 2 == 0)
            pango_cairo_show_glyph_item(cr, line->visible, run);
        else
            show_from_the_left(line->visible, run, cr);
        x += pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
    }
}

ArpadTypesetter *
arpad_typesetter_new(void)
{
    ArpadTypesetter *typesetter = g_new(ArpadTypesetter, 1);
    PangoContext *context = new_context();

    for (int style = 0; style < ARPAD_N_STYLES; style++) {
        typesetter->layouts[style] = new_layout(context, (ArpadStyle)style);
        typesetter->lines[style] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_line);
    }
    g_object_unref(context);
    return typesetter;
}

void
arpad_typesetter_free(ArpadTypesetter *typesetter)
{
    for (int style = 0; style < ARPAD_N_STYLES; style++) {
        g_object_unref(typesetter->layouts[style]);
        g_hash_table_unref(typesetter->lines[style]);
    }
    g_free(typesetter);
}

double
arpad_typesetter_get_width(ArpadTypesetter *typesetter, ArpadStyle style, const char *text)
{
    return *text != '\0' ? pango_units_to_double(get_line(typesetter, style, text)->width) : 0;
}

double
arpad_typesetter_get_figure_width(ArpadTypesetter *typesetter, ArpadStyle style, const char *text)
{
    char zeros[LONGEST_FIGURE];

    for (gsize i = 0; i < sizeof zeros; i++) {
        zeros[i] = (char)(text[i] >= '0' && text[i] <= '9' ? '0' : text[i]);
        if (text[i] == '\0')
            return arpad_typesetter_get_width(typesetter, style, zeros);
    }
    return arpad_typesetter_get_width(typesetter, style, text);
}

double
arpad_typesetter_get_word_width(ArpadTypesetter *typesetter, ArpadStyle style, const char *text)
{
    PangoLayout *layout = lay_out(typesetter, style, text, 1);

    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);

    const int width = get_widest_line(layout);

    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return pango_units_to_double(width);
}

double
arpad_typesetter_get_height(ArpadTypesetter *typesetter, const ArpadTextBox *box)
{
    const double line_height = styles[box->style].line_height;

    if (fits_one_line(typesetter, box))
        return line_height;
    return line_height *
           pango_layout_get_line_count(lay_out(typesetter, box->style, box->text, box->width));
}

void
arpad_typesetter_draw(ArpadTypesetter *typesetter, const ArpadTextBox *box, cairo_t *cr)
{
    const double grey = styles[box->style].grey;
    const double line_height = styles[box->style].line_height;
    double baseline = box->y + BASELINE * line_height;

    cairo_set_source_rgb(cr, grey, grey, grey);
    if (fits_one_line(typesetter, box)) {
        draw_line(box, get_line(typesetter, box->style, box->text), baseline, cr);
        return;
    }

    PangoLayout *layout = lay_out(typesetter, box->style, box->text, box->width);

    /* Line by line, so that a right-to-left name keeps to its column's edge and baseline. */
    for (GSList *link = pango_layout_get_lines_readonly(layout); link != NULL; link = link->next) {
        PangoLayoutLine *wrapped = link->data;
        const Line line = { (char *)pango_layout_get_text(layout), wrapped->runs,
                            get_line_width(wrapped) };

        draw_line(box, &line, baseline, cr);
        baseline += line_height;
    }
}
