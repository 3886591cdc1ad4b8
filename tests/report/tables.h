/* Looking into a report. */
#pragma once

#include "arpad-report.h"
#include "arpad-test-events.h"

static inline ArpadReport *
build(const ArpadEvent *event, ArpadReportOptions options)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return arpad_report_build(ratings, &options);
}

static inline const ArpadTable *
get_table(const ArpadReport *report, guint index)
{
    g_assert_cmpuint(index, <, report->tables->len);
    return g_ptr_array_index(report->tables, index);
}

static inline guint
find_column(const ArpadTable *table, const char *head)
{
    for (guint i = 0; i < table->columns->len; i++) {
        if (g_str_equal(arpad_table_get_column(table, i)->head, head))
            return i;
    }
    g_error("No column is headed %s", head);
}

static inline void
assert_row(const ArpadReport *report, guint table_index, guint row, const char *expected)
{
    const ArpadTable *table = get_table(report, table_index);
    g_autoptr(GString) cells = g_string_new(NULL);

    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadCell *cell = arpad_table_get_cell(table, row, i);

        g_string_append_printf(cells, "%s%s%s", i > 0 ? "|" : "", cell->text, cell->marks);
    }
    g_assert_cmpstr(cells->str, ==, expected);
}

static inline const char *
find_entry(const GArray *entries, const char *term)
{
    for (guint i = 0; i < entries->len; i++) {
        if (g_str_equal(g_array_index(entries, ArpadEntry, i).term, term))
            return g_array_index(entries, ArpadEntry, i).text;
    }
    return NULL;
}

static inline bool
says(const GPtrArray *sentences, const char *words)
{
    for (guint i = 0; i < sentences->len; i++) {
        if (strstr(g_ptr_array_index(sentences, i), words) != NULL)
            return true;
    }
    return false;
}
