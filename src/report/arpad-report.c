#include "arpad-report.h"

static void
add_entry(ArpadReport *report, GArray *entries, const char *term, const char *text)
{
    const ArpadEntry entry = { g_string_chunk_insert(report->strings, term),
                               g_string_chunk_insert(report->strings, text) };

    g_array_append_val(entries, entry);
}

ArpadReport *
arpad_report_new(const char *title, const char *subtitle)
{
    ArpadReport *report = g_new(ArpadReport, 1);

    *report = (ArpadReport){
        .title = g_strdup(title),
        .subtitle = g_strdup(subtitle),
        .details = g_array_new(FALSE, FALSE, sizeof(ArpadEntry)),
        .warnings = g_ptr_array_new_with_free_func(g_free),
        .tables = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_table_free),
        .key = g_array_new(FALSE, FALSE, sizeof(ArpadEntry)),
        .notes = g_ptr_array_new_with_free_func(g_free),
        .strings = g_string_chunk_new(1024),
    };
    return report;
}

void
arpad_report_free(ArpadReport *report)
{
    if (report == NULL)
        return;
    g_free(report->title);
    g_free(report->subtitle);
    g_free(report->byline);
    g_array_unref(report->details);
    g_ptr_array_unref(report->warnings);
    g_ptr_array_unref(report->tables);
    g_array_unref(report->key);
    g_ptr_array_unref(report->notes);
    g_string_chunk_free(report->strings);
    g_free(report);
}

void
arpad_report_add_detail(ArpadReport *report, const char *label, const char *value)
{
    add_entry(report, report->details, label, value);
}

void
arpad_report_add_to_key(ArpadReport *report, const char *mark, const char *meaning)
{
    add_entry(report, report->key, mark, meaning);
}

void
arpad_report_add_warning(ArpadReport *report, const char *sentence)
{
    g_ptr_array_add(report->warnings, g_strdup(sentence));
}

void
arpad_report_add_note(ArpadReport *report, const char *sentence)
{
    g_ptr_array_add(report->notes, g_strdup(sentence));
}

ArpadTable *
arpad_report_add_table(ArpadReport *report, ArpadTableRole role, const char *title)
{
    ArpadTable *table = arpad_table_new(role, title);

    g_ptr_array_add(report->tables, table);
    return table;
}
