#include "arpad-plain.h"

#include "arpad-output.h"
#include "arpad-visible.h"

enum {
    GAP = 2,
    LINE_WIDTH = 80, /* of sentences; a table is as wide as it needs to be */
    LEFT_TO_RIGHT_MARK = 0x200E,
};

/* Places on the line. */
typedef struct {
    double head;
    double units; /* where figures end their whole part */
} Stops;

typedef struct {
    ArpadOutput output;
    double column; /* how far the line has come */
} Plain;

static double
measure_visible(const char *text)
{
    guint width = 0;

    for (const char *at = text;; at = g_utf8_next_char(at)) {
        for (; g_ascii_isprint(*at); at++)
            width++;
        if (*at == '\0')
            return width;
        if (!g_unichar_iszerowidth(g_utf8_get_char(at)))
            width += 1 + g_unichar_iswide(g_utf8_get_char(at));
    }
}

static double
measure(const char *text, gpointer unused)
{
    g_autofree char *visible = arpad_is_visible(text) ? NULL : arpad_visible_text(text);

    return measure_visible(visible != NULL ? visible : text);
}

/* Spaces are only written before something, so that no line ends in them. */
static void
put(Plain *plain, double column, const char *text)
{
    if (*text == '\0')
        return;

    g_autofree char *visible = arpad_is_visible(text) ? NULL : arpad_visible_text(text);

    for (int spaces = (int)(column - plain->column); spaces > 0; spaces--)
        g_string_append_c(plain->output.text, ' ');
    text = visible != NULL ? visible : text;
    g_string_append(plain->output.text, text);
    plain->column = MAX(plain->column, column) + measure_visible(text);
}

static bool
end_line(Plain *plain)
{
    g_string_append_c(plain->output.text, '\n');
    plain->column = 0;
    return arpad_output_send(&plain->output);
}

static void
write_paragraph(Plain *plain, double indent, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    for (guint i = 0; words[i] != NULL; i++) {
        if (i > 0 && plain->column + 1 + measure(words[i], NULL) > LINE_WIDTH)
            end_line(plain);
        put(plain, plain->column > indent ? plain->column + 1 : indent, words[i]);
    }
    end_line(plain);
}

static void
write_entries(Plain *plain, const GArray *entries)
{
    double widest = 0;

    if (entries->len > 0)
        end_line(plain);
    for (guint i = 0; i < entries->len; i++)
        widest = MAX(widest, measure(g_array_index(entries, ArpadEntry, i).term, NULL));
    for (guint i = 0; i < entries->len; i++) {
        put(plain, 0, g_array_index(entries, ArpadEntry, i).term);
        write_paragraph(plain, widest + GAP, g_array_index(entries, ArpadEntry, i).text);
    }
}

/* Short ones, side by side. */
static void
write_in_line(Plain *plain, const GArray *entries)
{
    for (guint i = 0; i < entries->len; i++) {
        const ArpadEntry *entry = &g_array_index(entries, ArpadEntry, i);
        g_autofree char *text = g_strjoin(" ", entry->term, entry->text, NULL);

        if (i > 0 && plain->column + GAP + 1 + measure(text, NULL) > LINE_WIDTH)
            end_line(plain);
        put(plain, plain->column > 0 ? plain->column + GAP + 1 : 0, text);
    }
    if (entries->len > 0)
        end_line(plain);
}

static void
write_sentences(Plain *plain, const GPtrArray *sentences)
{
    if (sentences->len > 0)
        end_line(plain);
    for (guint i = 0; i < sentences->len; i++)
        write_paragraph(plain, 0, g_ptr_array_index(sentences, i));
}

/* Returns the table's width. */
static double
set_stops(const ArpadTable *table, Stops *stops)
{
    double end = -GAP;

    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadColumn *column = arpad_table_get_column(table, i);
        const ArpadExtent extent = arpad_table_measure_column(table, i, measure, NULL);
        const double head = measure(column->head, NULL);
        const double start = end + GAP;
        const double right = start + MAX(head, extent.whole + extent.fraction);

        stops[i].head = column->kind == ARPAD_COLUMN_WORDS ? start : right - head;
        stops[i].units = right - extent.fraction;
        end = stops[i].units + extent.tail;
    }
    return end;
}

static void
write_row(Plain *plain, const ArpadTable *table, guint row, const Stops *stops)
{
    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadCell *cell = arpad_table_get_cell(table, row, i);

        if (arpad_table_get_column(table, i)->kind == ARPAD_COLUMN_WORDS) {
            put(plain, stops[i].head, cell->text);
            /* Or the figures that follow would be shown right to left with it. */
            if (arpad_has_right_to_left(cell->text))
                g_string_append_unichar(plain->output.text, LEFT_TO_RIGHT_MARK);
        } else {
            const ArpadExtent extent = arpad_table_measure_cell(table, row, i, measure, NULL);

            put(plain, stops[i].units - extent.whole, cell->text);
        }
        put(plain, 0, cell->marks);
    }
}

static void
write_table(Plain *plain, const ArpadTable *table)
{
    g_autofree Stops *stops = g_new0(Stops, table->columns->len);
    g_autofree char *rule = g_strnfill((gsize)set_stops(table, stops), '-');

    end_line(plain);
    if (table->role == ARPAD_TABLE_SLIP)
        end_line(plain);
    if (table->title != NULL)
        write_paragraph(plain, 0, table->title);
    write_in_line(plain, table->details);
    if (table->title != NULL)
        end_line(plain);
    for (guint i = 0; i < table->columns->len; i++)
        put(plain, stops[i].head, arpad_table_get_column(table, i)->head);
    end_line(plain);
    put(plain, 0, rule);
    for (guint row = 0; end_line(plain) && row < arpad_table_count_rows(table); row++) {
        if (arpad_table_is_totals(table, row)) {
            put(plain, 0, rule);
            end_line(plain);
        }
        write_row(plain, table, row, stops);
    }
    write_sentences(plain, table->notes);
}

bool
arpad_plain_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                  GError **error)
{
    Plain plain = { .output = arpad_output_start(stream, cancellable) };

    write_paragraph(&plain, 0, report->title);
    if (report->subtitle != NULL)
        write_paragraph(&plain, 0, report->subtitle);
    write_entries(&plain, report->details);
    write_sentences(&plain, report->warnings);
    for (guint i = 0; i < report->tables->len && arpad_output_send(&plain.output); i++)
        write_table(&plain, g_ptr_array_index(report->tables, i));
    write_entries(&plain, report->key);
    write_sentences(&plain, report->notes);
    return arpad_output_finish(&plain.output, error);
}
