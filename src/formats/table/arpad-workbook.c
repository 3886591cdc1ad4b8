#include "arpad-workbook.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    MAX_CELL_CHARACTERS = 32767, /* as in Excel */
    MAX_SHEETS = 1000,
};

typedef struct {
    ArpadWorkbook *workbook;
    GHashTable *relations;
    GHashTable *formats; /* an ArpadNumberStyle by the id of each format of the workbook's own */
    bool in_cell_styles;
    bool in_phonetics;
    gsize start; /* of the string at hand */
} Loader;

static void
clear_sheet(gpointer data)
{
    ArpadWorksheet *sheet = data;

    g_free(sheet->name);
    g_free(sheet->path);
}

static bool
start_in_book(gpointer data, const char *element, const char **names, const char **values,
              GError **error)
{
    const Loader *loader = data;
    const char *epoch = arpad_attribute(names, values, "date1904");
    const char *name = arpad_attribute(names, values, "name");
    const char *id = arpad_attribute(names, values, "id");
    const char *state = arpad_attribute(names, values, "state");

    if (g_str_equal(element, "workbookPr") && epoch != NULL)
        loader->workbook->dates_from_1904 = g_str_equal(epoch, "1") || g_str_equal(epoch, "true");
    if (!g_str_equal(element, "sheet") || name == NULL || id == NULL)
        return true;

    const ArpadRelation *relation = g_hash_table_lookup(loader->relations, id);

    if (relation == NULL)
        return arpad_package_refuse_damage(error);
    if (g_str_equal(relation->type, "worksheet")) {
        const ArpadWorksheet sheet = { arpad_cell_show(arpad_slice_of(name)),
                                       g_strdup(relation->path),
                                       state != NULL && !g_str_equal(state, "visible") };

        g_array_append_val(loader->workbook->sheets, sheet);
    }
    return loader->workbook->sheets->len <= MAX_SHEETS ||
           arpad_refuse_limit(error, _("A workbook can have at most %d sheets."), MAX_SHEETS);
}

/* Section 18.8.30 lists the formats that need no code. */
static ArpadNumberStyle
get_standard_style(guint64 id)
{
    if ((id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        return ARPAD_NUMBER_DATE;
    return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) ? ARPAD_NUMBER_TIME
                                                            : ARPAD_NUMBER_PLAIN;
}

/* What stands in quotes or brackets, or after \, _ or *, is shown or heeded, but is no field. */
static ArpadNumberStyle
read_format(ArpadSlice code)
{
    ArpadNumberStyle style = ARPAD_NUMBER_PLAIN;
    bool has_m = false; /* a month, or a minute */

    while (code.len > 0) {
        const char c = g_ascii_tolower(code.str[0]);

        code = arpad_slice_skip(code, c == '\\' || c == '_' || c == '*' ? 2 : 1);
        if (c == '"' || c == '[')
            arpad_slice_cut(&code, c == '"' ? "\"" : "]");
        if (c == 'd' || c == 'y')
            return ARPAD_NUMBER_DATE;
        if (c == 'h' || c == 's' || c == ':')
            style = ARPAD_NUMBER_TIME;
        has_m |= c == 'm';
    }
    return has_m && style == ARPAD_NUMBER_PLAIN ? ARPAD_NUMBER_DATE : style;
}

static bool
start_in_styles(gpointer data, const char *element, const char **names, const char **values,
                GError **error)
{
    Loader *loader = data;
    const char *id = arpad_attribute(names, values, "numFmtId");
    const char *code = arpad_attribute(names, values, "formatCode");
    const guint number = id != NULL ? g_ascii_strtoull(id, NULL, 10) : 0;
    gpointer own = NULL;

    loader->in_cell_styles |= g_str_equal(element, "cellXfs");
    if (g_str_equal(element, "numFmt") && code != NULL) {
        g_hash_table_insert(loader->formats, GUINT_TO_POINTER(number),
                            GUINT_TO_POINTER(read_format(arpad_slice_of(code))));
    } else if (g_str_equal(element, "xf") && loader->in_cell_styles) {
        const ArpadNumberStyle style =
            g_hash_table_lookup_extended(loader->formats, GUINT_TO_POINTER(number), NULL, &own)
                ? (ArpadNumberStyle)GPOINTER_TO_UINT(own)
                : get_standard_style(number);

        g_array_append_val(loader->workbook->styles, style);
    }
    return true;
}

static bool
end_in_styles(gpointer data, const char *element, const GString *text, GError **error)
{
    return !g_str_equal(element, "cellXfs");
}

static bool
start_in_strings(gpointer data, const char *element, const char **names, const char **values,
                 GError **error)
{
    Loader *loader = data;

    loader->in_phonetics |= g_str_equal(element, "rPh");
    return true;
}

static bool
end_in_strings(gpointer data, const char *element, const GString *text, GError **error)
{
    Loader *loader = data;
    GString *strings = loader->workbook->strings;

    if (g_str_equal(element, "t") && !loader->in_phonetics)
        return arpad_workbook_add_text(strings, loader->start, text, error);
    if (g_str_equal(element, "rPh")) {
        loader->in_phonetics = false;
    } else if (g_str_equal(element, "si")) {
        const ArpadSlice string = arpad_slice_trim(
            arpad_slice(strings->str + loader->start, strings->str + strings->len));
        const guint end = loader->start + string.len;

        memmove(strings->str + loader->start, string.str, string.len);
        g_string_truncate(strings, end);
        g_array_append_val(loader->workbook->string_ends, end);
        loader->start = end;
    }
    return true;
}

/* A workbook need have neither styles nor shared strings. */
static bool
load_related(Loader *loader, const char *type, const ArpadPartReader *reader, GError **error)
{
    const char *path = arpad_relations_find(loader->relations, type);

    return path == NULL ||
           arpad_package_read(loader->workbook->package, path, reader, loader, NULL, error);
}

ArpadWorkbook *
arpad_workbook_new(const ArpadPackage *package, const char *path, GError **error)
{
    static const ArpadPartReader book = { start_in_book };
    static const ArpadPartReader styles = { start_in_styles, end_in_styles };
    static const ArpadPartReader strings = { start_in_strings, end_in_strings };
    g_autoptr(GHashTable) relations = arpad_package_read_relations(package, path, error);
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(ArpadWorkbook) workbook = g_new0(ArpadWorkbook, 1);
    Loader loader = { workbook, relations, formats };

    workbook->package = package;
    workbook->sheets = g_array_new(FALSE, FALSE, sizeof(ArpadWorksheet));
    workbook->styles = g_array_new(FALSE, FALSE, sizeof(ArpadNumberStyle));
    workbook->strings = g_string_new(NULL);
    workbook->string_ends = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_set_clear_func(workbook->sheets, clear_sheet);
    if (relations == NULL || !arpad_package_read(package, path, &book, &loader, NULL, error) ||
        !load_related(&loader, "styles", &styles, error) ||
        !load_related(&loader, "sharedStrings", &strings, error))
        return NULL;
    return g_steal_pointer(&workbook);
}

void
arpad_workbook_free(ArpadWorkbook *workbook)
{
    g_array_unref(workbook->sheets);
    g_array_unref(workbook->styles);
    g_string_free(workbook->strings, TRUE);
    g_array_unref(workbook->string_ends);
    g_free(workbook);
}

bool
arpad_workbook_add_text(GString *text, gsize start, const GString *piece, GError **error)
{
    const char *rest = piece->str;

    for (const char *p = strstr(rest, "_x"); p != NULL; p = strstr(MAX(rest, p + 1), "_x")) {
        if (strspn(p + 2, "0123456789abcdefABCDEF") != 4 || p[6] != '_')
            continue;

        const gunichar c = g_ascii_strtoull(p + 2, NULL, 16);

        g_string_append_len(text, rest, p - rest);
        g_string_append_unichar(text, g_unichar_validate(c) ? c : 0xfffd);
        rest = p + strlen("_x0000_");
    }
    g_string_append(text, rest);
    if (text->len - start <= (gsize)4 * MAX_CELL_CHARACTERS)
        return true;
    return arpad_refuse_limit(error, _("A workbook’s cell can have at most %d characters."),
                              MAX_CELL_CHARACTERS);
}
