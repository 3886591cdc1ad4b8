#include "arpad-html.h"

#include "arpad-output.h"
#include "arpad-visible.h"

#include <glib/gi18n.h>

/* A browser can't continue a wide table on another sheet, so its type is sized to fit by an
 * estimate in characters. */
enum {
    UPRIGHT_WIDTH = 527, /* points within the margins, of A4 or Letter, whichever is less */
    TURNED_WIDTH = 724,
    LEAST_UPRIGHT_SIZE = 7, /* points */
    WRAPPED_WORDS = 16,     /* characters, beyond which a column of words wraps */
};

/* In units of the type's size, with room for a wide font. */
static const double character_width = 0.62;
static const double cell_padding = 0.7;

typedef struct {
    const char *classes;  /* as an attribute, or empty */
    const char *fraction; /* the longest that follows the units of its figures */
    bool names_row;
    bool minor;
} Column;

typedef struct {
    ArpadOutput output;
    const ArpadReport *report;
    guint paper_width;
} Html;

static void
put(Html *html, const char *markup)
{
    g_string_append(html->output.text, markup);
}

static void
put_text(Html *html, const char *before, const char *text, const char *after)
{
    g_autofree char *visible = arpad_visible_lines(text);
    g_autofree char *escaped = g_markup_escape_text(visible, -1);

    put(html, before);
    put(html, escaped);
    put(html, after);
}

static void
put_entries(Html *html, const GArray *entries)
{
    if (entries->len == 0)
        return;
    put(html, "<dl>\n");
    for (guint i = 0; i < entries->len; i++) {
        put_text(html, "<div><dt>", g_array_index(entries, ArpadEntry, i).term, "</dt>");
        put_text(html, "<dd>", g_array_index(entries, ArpadEntry, i).text, "</dd></div>\n");
    }
    put(html, "</dl>\n");
}

static void
put_sentences(Html *html, const char *tag, const GPtrArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        put_text(html, tag, g_ptr_array_index(sentences, i), "</p>\n");
}

static double
count_characters(const char *text, gpointer unused)
{
    return (double)g_utf8_strlen(text, -1);
}

/* In units of the type's size. A head wraps at its spaces. */
static double
estimate_width(const ArpadTable *table)
{
    double sum = 0;

    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadColumn *column = arpad_table_get_column(table, i);
        const ArpadExtent extent = arpad_table_measure_column(table, i, count_characters, NULL);
        g_auto(GStrv) words = g_strsplit(column->head, " ", -1);
        double width = column->kind == ARPAD_COLUMN_WORDS ? MIN(extent.whole, WRAPPED_WORDS)
                                                          : extent.whole + extent.fraction;

        for (guint word = 0; words[word] != NULL; word++)
            width = MAX(width, count_characters(words[word], NULL));
        sum += width * character_width + cell_padding;
    }
    return sum;
}

static const char *
find_fraction(const ArpadTable *table, guint row, guint column)
{
    const char *text = arpad_table_get_cell(table, row, column)->text;
    const ArpadExtent extent = arpad_table_measure_cell(table, row, column, count_characters, NULL);

    return g_utf8_offset_to_pointer(text, (glong)extent.whole);
}

static Column *
plan_columns(const ArpadTable *table)
{
    Column *columns = g_new0(Column, table->columns->len);

    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadColumnKind kind = arpad_table_get_column(table, i)->kind;
        Column *column = &columns[i];

        *column = (Column){ kind == ARPAD_COLUMN_KEY_FIGURES ? " class=\"k\"" : "", "" };
        column->minor = arpad_table_get_column(table, i)->minor;
        if (kind == ARPAD_COLUMN_WORDS) {
            static const char *const classes[2][2] = { { " class=\"w\"", " class=\"w l\"" },
                                                       { " class=\"w n\"", " class=\"w l n\"" } };
            const ArpadExtent extent = arpad_table_measure_column(table, i, count_characters, NULL);

            column->names_row = table->role == ARPAD_TABLE_MAIN && i + 1 == table->naming_columns;
            column->classes = classes[column->names_row][extent.whole > WRAPPED_WORDS];
        }
        for (guint row = 0; row < arpad_table_count_rows(table); row++) {
            const char *fraction = find_fraction(table, row, i);

            if (g_utf8_strlen(fraction, -1) > g_utf8_strlen(column->fraction, -1))
                column->fraction = fraction;
        }
    }
    return columns;
}

static void
put_attributes(Html *html, const Column *column)
{
    put(html, column->classes);
    if (column->minor)
        put(html, " data-minor=\"\"");
}

static void
put_cell(Html *html, const ArpadTable *table, guint row, guint index, const Column *column)
{
    const ArpadCell *cell = arpad_table_get_cell(table, row, index);
    const char *pad = g_utf8_offset_to_pointer(column->fraction,
                                               g_utf8_strlen(find_fraction(table, row, index), -1));

    put(html, column->names_row ? "<th scope=\"row\"" : "<td");
    put_attributes(html, column);
    if (*pad != '\0')
        put_text(html, " data-pad=\"", pad, "\"");
    put_text(html, ">", cell->text, "");
    if (*cell->marks != '\0')
        put_text(html, "<span class=\"m\">", cell->marks, "</span>");
    put(html, column->names_row ? "</th>" : "</td>");
}

static void
put_table(Html *html, const ArpadTable *table)
{
    g_autofree Column *columns = plan_columns(table);
    const guint rows = arpad_table_count_rows(table);
    char size[G_ASCII_DTOSTR_BUF_SIZE];

    /* The focus lets the arrow keys scroll it. */
    put_text(html, "<div class=\"scroll\" tabindex=\"0\" role=\"group\" aria-label=\"",
             table->title != NULL ? table->title : html->report->title, "\">");
    g_ascii_formatd(size, sizeof size, "%.2f", html->paper_width / estimate_width(table));
    put_text(html, "<table style=\"--fit: ", size, "pt\">\n<thead><tr>");
    for (guint i = 0; i < table->columns->len; i++) {
        put(html, "<th scope=\"col\"");
        put_attributes(html, &columns[i]);
        put_text(html, ">", arpad_table_get_column(table, i)->head, "</th>");
    }
    put(html, "</tr></thead>\n<tbody>\n");
    for (guint row = 0; row < rows && arpad_output_send(&html->output); row++) {
        put(html, arpad_table_is_totals(table, row) ? "<tr class=\"totals\">" : "<tr>");
        for (guint i = 0; i < table->columns->len; i++)
            put_cell(html, table, row, i, &columns[i]);
        put(html, "</tr>\n");
    }
    put(html, "</tbody>\n</table></div>\n");
}

static void
put_section(Html *html, const ArpadTable *table)
{
    put(html, "<section>\n");
    if (table->title != NULL)
        put_text(html, "<h2>", table->title, "</h2>\n");
    put_entries(html, table->details);
    put_table(html, table);
    put_sentences(html, "<p>", table->notes);
    if (html->report->byline != NULL)
        put_text(html, "<p class=\"byline\">", html->report->byline, "</p>\n");
    put(html, "</section>\n");
}

/* Tables of one role that follow each other share a box, which lays them out. */
static void
put_sections(Html *html)
{
    static const char *const boxes[] = {
        [ARPAD_TABLE_MAIN] = "<div>\n",
        [ARPAD_TABLE_GAMES] = "<div>\n",
        [ARPAD_TABLE_SIDE] = "<div class=\"sides\">\n",
        [ARPAD_TABLE_SLIP] = "<div class=\"slips\">\n",
    };
    const guint count = html->report->tables->len;
    ArpadTable *const *tables = (ArpadTable **)html->report->tables->pdata;

    for (guint i = 0; i < count && arpad_output_send(&html->output); i++) {
        if (i == 0 || tables[i - 1]->role != tables[i]->role)
            put(html, boxes[tables[i]->role]);
        put_section(html, tables[i]);
        if (i + 1 == count || tables[i + 1]->role != tables[i]->role)
            put(html, "</div>\n");
    }
}

static void
put_head(Html *html)
{
    const ArpadReport *report = html->report;

    /* Translators: the tag of this language in HTML, such as "de" or "pt-BR". */
    put_text(html, "<!DOCTYPE html>\n<html lang=\"", C_("language tag", "en"), "\">\n");
    put(html, "<head>\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" "
              "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
              "<meta name=\"generator\" content=\"Arpad " ARPAD_VERSION "\">\n");
    put_text(html, "<title>", report->title, "");
    if (report->subtitle != NULL)
        put_text(html, " – ", report->subtitle, "");
    put(html, "</title>\n<style>\n");
    put(html, arpad_html_style);
    if (html->paper_width == TURNED_WIDTH)
        put(html, "@page { size: landscape }\n");
    put(html, "</style>\n</head>\n");
}

bool
arpad_html_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                 GError **error)
{
    Html html = { arpad_output_start(stream, cancellable), report, UPRIGHT_WIDTH };

    if (report->tables->len > 0 &&
        estimate_width(g_ptr_array_index(report->tables, 0)) * LEAST_UPRIGHT_SIZE > UPRIGHT_WIDTH)
        html.paper_width = TURNED_WIDTH;
    put_head(&html);
    put_text(&html, "<body>\n<header>\n<h1>", report->title, "</h1>\n");
    if (report->subtitle != NULL)
        put_text(&html, "<p>", report->subtitle, "</p>\n");
    put_entries(&html, report->details);
    put_sentences(&html, "<p class=\"warning\">", report->warnings);
    put(&html, "</header>\n<main>\n");
    put_sections(&html);
    put(&html, "</main>\n<footer>\n");
    put_entries(&html, report->key);
    put_sentences(&html, "<p>", report->notes);
    if (report->signature != NULL)
        put_text(&html, "<p class=\"signature\">", report->signature, "</p>\n");
    put(&html, "</footer>\n</body>\n</html>\n");
    return arpad_output_finish(&html.output, error);
}
