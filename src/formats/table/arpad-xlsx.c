/* Reads one sheet of an XLSX workbook, and says what any other zip archive is. */
#include "arpad-grid.h"
#include "arpad-refusal.h"
#include "arpad-workbook.h"

#include <glib/gi18n.h>

enum {
    MAX_TRIED_SHEETS = 32
};

typedef struct {
    const ArpadWorkbook *workbook;
    const ArpadWorksheet *sheet;
    ArpadProgress *progress;
} Source;

/* The parts are needed in another order than the archive's, and a pipe can't go back. */
static GBytes *
read_whole(ArpadLines *lines, GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    ArpadSlice block;

    while (arpad_lines_next_block(lines, &block, error)) {
        if (block.len == 0)
            return g_string_free_to_bytes(g_steal_pointer(&bytes));
        g_string_append_len(bytes, block.str, (gssize)block.len);
    }
    return NULL;
}

static bool
has_path(const GPtrArray *paths, const char *pattern)
{
    for (guint i = 0; i < paths->len; i++) {
        if (g_pattern_match_simple(pattern, g_ptr_array_index(paths, i)))
            return true;
    }
    return false;
}

static bool
refuse_other_archive(const GPtrArray *paths, GError **error)
{
    if (has_path(paths, "/content.xml"))
        return arpad_refuse(error, _("This is an ODS spreadsheet or another OpenDocument file. "
                                     "Save the table as XLSX or CSV."));
    if (has_path(paths, "/xl/*.bin") || has_path(paths, "/index/*.iwa"))
        return arpad_refuse(error, _("This is an XLSB or Numbers spreadsheet. Save it as XLSX or "
                                     "CSV."));
    if (has_path(paths, "/word/*"))
        return arpad_refuse(error, _("This is a Word document. Copy its table and paste it, or "
                                     "save the table as XLSX or CSV."));
    if (has_path(paths, "/players_list*") || has_path(paths, "/*_rating_list*"))
        return arpad_refuse_rating_list(error);
    return arpad_refuse(error, _("This is a zip archive, and not an XLSX workbook. Unpack it "
                                 "first."));
}

static ArpadWorkbook *
open_workbook(const ArpadPackage *package, GError **error)
{
    g_autoptr(GPtrArray) paths = arpad_package_list(package, error);
    g_autoptr(GHashTable) relations = NULL;
    const char *path = "/xl/workbook.xml";

    if (paths == NULL)
        return NULL;
    if (!has_path(paths, path) && has_path(paths, "/_rels/.rels")) {
        relations = arpad_package_read_relations(package, "/", error);
        if (relations == NULL)
            return NULL;
        path = arpad_relations_find(relations, "officeDocument");
    }
    if (path != NULL && g_pattern_match_simple("*/workbook*.xml", path) && has_path(paths, path))
        return arpad_workbook_new(package, path, error);
    refuse_other_archive(paths, error);
    return NULL;
}

static const ArpadWorksheet *
get_sheet(const ArpadWorkbook *workbook, guint place)
{
    return &g_array_index(workbook->sheets, ArpadWorksheet, place - 1);
}

static ArpadLayout *
lay_out(const ArpadWorkbook *workbook, guint place, GError **error)
{
    g_autoptr(GPtrArray) sample = g_ptr_array_new_with_free_func(g_free);

    if (!arpad_workbook_read_rows(workbook, get_sheet(workbook, place), arpad_sample_add, sample,
                                  NULL, error))
        return NULL;
    return arpad_layout_new(g_steal_pointer(&sample));
}

static guint
rate_layout(const ArpadLayout *layout)
{
    return (layout->width > 0) + (layout->content != ARPAD_CONTENT_OTHER_TABLE) +
           (layout->content != ARPAD_CONTENT_OTHER_TABLE && layout->body->len > 0);
}

/* The first sheet in sight that is understood, or else the first that is not empty. */
static ArpadLayout *
choose_sheet(const ArpadWorkbook *workbook, guint *place, GError **error)
{
    const guint understood = 3;
    g_autoptr(ArpadLayout) best = NULL;

    for (guint tried = 1; tried <= MIN(workbook->sheets->len, MAX_TRIED_SHEETS); tried++) {
        if (get_sheet(workbook, tried)->hidden)
            continue;

        g_autoptr(ArpadLayout) layout = lay_out(workbook, tried, error);

        if (layout == NULL) {
            *place = tried;
            return NULL;
        }
        if (best == NULL || rate_layout(layout) > rate_layout(best)) {
            g_clear_pointer(&best, arpad_layout_free);
            best = g_steal_pointer(&layout);
            *place = tried;
        }
        if (rate_layout(best) == understood)
            break;
    }
    if (best != NULL)
        return g_steal_pointer(&best);
    *place = 1;
    return lay_out(workbook, *place, error);
}

static bool
read_rows(gpointer data, ArpadRowFunc take, gpointer take_data, GError **error)
{
    const Source *source = data;

    return arpad_workbook_read_rows(source->workbook, source->sheet, take, take_data,
                                    source->progress, error);
}

static bool
read_sheet(const ArpadWorkbook *workbook, ArpadReading *reading, GError **error)
{
    guint *place = &reading->survey->sheet;

    *place = reading->choices->sheet;

    g_autoptr(ArpadLayout) layout =
        *place != 0 ? lay_out(workbook, *place, error) : choose_sheet(workbook, place, error);
    Source source = { workbook, get_sheet(workbook, *place), reading->progress };
    const ArpadGrid grid = { read_rows, &source, .dates_from_1904 = workbook->dates_from_1904 };

    if (workbook->sheets->len > 1)
        arpad_notes_add(arpad_builder_get_notes(reading->builder), 0,
                        _("Of the workbook’s %u sheets, only number %u, “%s”, is read."),
                        workbook->sheets->len, *place, source.sheet->name);
    return layout != NULL && arpad_grid_read(&grid, layout, reading, error);
}

bool
arpad_xlsx_read(ArpadReading *reading, GError **error)
{
    g_autoptr(GBytes) archive = read_whole(reading->lines, error);
    const ArpadPackage package = { archive, reading->cancellable };
    g_autoptr(ArpadWorkbook) workbook = archive != NULL ? open_workbook(&package, error) : NULL;
    g_autoptr(GError) failure = NULL;

    if (workbook == NULL)
        return false;

    const guint count = workbook->sheets->len;

    for (guint place = 1; place <= count; place++)
        g_ptr_array_add(reading->survey->sheets, g_strdup(get_sheet(workbook, place)->name));
    if (reading->choices->sheet > count || count == 0)
        return arpad_refuse(error, _("The workbook has no sheet %u."),
                            MAX(reading->choices->sheet, 1));
    if (read_sheet(workbook, reading, &failure))
        return true;
    if (count > 1 && failure->domain == ARPAD_IMPORT_ERROR)
        g_prefix_error(&failure, _("Sheet “%s”: "),
                       get_sheet(workbook, reading->survey->sheet)->name);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
