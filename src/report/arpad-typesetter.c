#include "arpad-typesetter.h"

#include "arpad-visible.h"

#include <pango/pangocairo.h>

/* Where the baseline is, as a share of the line's height. */
static const double BASELINE = 0.76;

static const struct {
    double size;
    double line_height;
    PangoWeight weight;
    double grey;
} styles[ARPAD_N_STYLES] = {
    [ARPAD_STYLE_TITLE] = { 18, 23, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_SUBTITLE] = { 11, 16, PANGO_WEIGHT_NORMAL, 0.3 },
    [ARPAD_STYLE_SECTION] = { 11, 16, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_BODY] = { 9, 12, PANGO_WEIGHT_NORMAL, 0 },
    [ARPAD_STYLE_STRONG] = { 9, 12, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_LABEL] = { 9, 12, PANGO_WEIGHT_NORMAL, 0.3 },
    [ARPAD_STYLE_HEAD] = { 7.5, 9.5, PANGO_WEIGHT_BOLD, 0 },
    [ARPAD_STYLE_NOTE] = { 8, 11, PANGO_WEIGHT_NORMAL, 0 },
    [ARPAD_STYLE_FOOTER] = { 8, 11, PANGO_WEIGHT_NORMAL, 0.3 },
};

struct ArpadTypesetter {
    PangoLayout *layouts[ARPAD_N_STYLES];
    GHashTable *widths[ARPAD_N_STYLES]; /* text to Pango units, as most figures come again */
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

ArpadTypesetter *
arpad_typesetter_new(void)
{
    ArpadTypesetter *typesetter = g_new(ArpadTypesetter, 1);
    PangoContext *context = new_context();

    for (int style = 0; style < ARPAD_N_STYLES; style++) {
        typesetter->layouts[style] = new_layout(context, (ArpadStyle)style);
        typesetter->widths[style] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    g_object_unref(context);
    return typesetter;
}

void
arpad_typesetter_free(ArpadTypesetter *typesetter)
{
    for (int style = 0; style < ARPAD_N_STYLES; style++) {
        g_object_unref(typesetter->layouts[style]);
        g_hash_table_unref(typesetter->widths[style]);
    }
    g_free(typesetter);
}

double
arpad_typesetter_get_width(ArpadTypesetter *typesetter, ArpadStyle style, const char *text)
{
    gpointer width = NULL;

    if (!g_hash_table_lookup_extended(typesetter->widths[style], text, NULL, &width)) {
        width = GINT_TO_POINTER(get_widest_line(lay_out(typesetter, style, text, 0)));
        g_hash_table_insert(typesetter->widths[style], g_strdup(text), width);
    }
    return pango_units_to_double(GPOINTER_TO_INT(width));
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

    /* A point to spare, as Pango breaks a line by a slightly different measure. */
    if (box->width == 0 ||
        arpad_typesetter_get_width(typesetter, box->style, box->text) + 1 <= box->width)
        return line_height;
    return line_height *
           pango_layout_get_line_count(lay_out(typesetter, box->style, box->text, box->width));
}

void
arpad_typesetter_draw(ArpadTypesetter *typesetter, const ArpadTextBox *box, cairo_t *cr)
{
    PangoLayout *layout = lay_out(typesetter, box->style, box->text, box->width);
    const double grey = styles[box->style].grey;
    const double line_height = styles[box->style].line_height;
    double baseline = box->y + BASELINE * line_height;

    cairo_set_source_rgb(cr, grey, grey, grey);
    /* Line by line, so that a right-to-left name keeps to its column's edge and baseline. */
    for (GSList *line = pango_layout_get_lines_readonly(layout); line != NULL; line = line->next) {
        const double indent = box->flush == ARPAD_FLUSH_RIGHT
                                  ? box->width - pango_units_to_double(get_line_width(line->data))
                                  : 0;

        cairo_move_to(cr, box->x + indent, baseline);
        pango_cairo_show_layout_line(cr, line->data);
        baseline += line_height;
    }
}
