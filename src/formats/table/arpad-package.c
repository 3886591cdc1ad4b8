#include "arpad-package.h"

#include "arpad-lines.h"
#include "arpad-refusal.h"
#include "arpad-zip.h"

#include <glib/gi18n.h>

enum {
    MAX_FILES = 10000,
    MAX_DEPTH = 100,
    /* Parsing is ten times slower than unpacking, so a larger part is first tried for its size. */
    MAX_TRUSTED_SIZE = 256 << 20,
};

typedef struct {
    const ArpadPartReader *reader;
    gpointer data;
    GString *text;
    guint depth;
    gsize since_tag; /* bytes, to the nearest block, all of which GMarkup holds */
    bool stopped;
} Parser;

typedef struct {
    GHashTable *relations;
    const char *folder;
} Relations;

static const char *
without_prefix(const char *name)
{
    for (const char *p = name; *p != '\0'; p++) {
        if (*p == ':')
            return p + 1;
    }
    return name;
}

/* GMarkup stops at an error alone. */
static void
stop(Parser *parser, GError **error)
{
    parser->stopped = *error == NULL;
    if (parser->stopped)
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "stopped");
}

static void
start_element(GMarkupParseContext *context, const char *element, const char **names,
              const char **values, gpointer data, GError **error)
{
    Parser *parser = data;

    parser->since_tag = 0;
    g_string_truncate(parser->text, 0);
    if (++parser->depth > MAX_DEPTH)
        arpad_package_refuse_damage(error);
    else if (!parser->reader->start(parser->data, without_prefix(element), names, values, error))
        stop(parser, error);
}

static void
end_element(GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
    Parser *parser = data;

    parser->depth--;
    if (parser->reader->end != NULL &&
        !parser->reader->end(parser->data, without_prefix(element), parser->text, error))
        stop(parser, error);
}

static void
add_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
         GError **error)
{
    Parser *parser = data;

    if (length > 0)
        g_string_append_len(parser->text, text, (gssize)length);
}

static char *
tidy_path(const char *path, const char *folder)
{
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(path, -1), "\\", '/');

    return g_canonicalize_filename(lower, folder);
}

static ArpadZip *
open_part(const ArpadPackage *package, const char *path, GError **error)
{
    g_autoptr(ArpadZip) zip = arpad_zip_new_for_bytes(package->archive);
    const char *name = NULL;

    while (arpad_zip_next(zip, &name, package->cancellable, error)) {
        if (name == NULL) {
            arpad_package_refuse_damage(error);
            break;
        }

        g_autofree char *found = tidy_path(name, "/");

        if (g_str_equal(found, path))
            return g_steal_pointer(&zip);
    }
    return NULL;
}

static bool
check_size(const ArpadPackage *package, const char *path, GError **error)
{
    g_autoptr(ArpadZip) zip = open_part(package, path, error);

    return zip != NULL &&
           g_input_stream_skip(G_INPUT_STREAM(zip), G_MAXSSIZE, package->cancellable, error) >= 0;
}

static bool
parse(ArpadZip *zip, Parser *parser, GCancellable *cancellable, ArpadProgress *progress,
      GError **error)
{
    static const GMarkupParser callbacks = { start_element, end_element, add_text };
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, parser, NULL);
    g_autofree char *block = g_malloc(ARPAD_HEAD_SIZE);

    for (guint64 done = 0;;) {
        ArpadSlice text = { block, 0 };

        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            !g_input_stream_read_all(G_INPUT_STREAM(zip), block, ARPAD_HEAD_SIZE, &text.len,
                                     cancellable, error))
            return false;
        if (text.len == 0)
            return g_markup_parse_context_end_parse(context, error);
        if (done == 0)
            text = arpad_without_mark(text);
        done += text.len;
        parser->since_tag += text.len;
        arpad_progress_set(progress, done, arpad_zip_get_size(zip));
        if (parser->since_tag > ARPAD_MAX_LINE)
            return arpad_refuse_limit(error, _("A cell can have at most %d MiB."),
                                      ARPAD_MAX_LINE_MIB);
        if (!g_markup_parse_context_parse(context, text.str, (gssize)text.len, error))
            return false;
    }
}

GPtrArray *
arpad_package_list(const ArpadPackage *package, GError **error)
{
    g_autoptr(ArpadZip) zip = arpad_zip_new_for_bytes(package->archive);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const char *name = NULL;

    while (arpad_zip_next(zip, &name, package->cancellable, error)) {
        if (name == NULL)
            return g_steal_pointer(&paths);
        if (paths->len == MAX_FILES) {
            (void)arpad_refuse_limit(error, _("A zip archive can have at most %d files."),
                                     MAX_FILES);
            break;
        }
        g_ptr_array_add(paths, tidy_path(name, "/"));
    }
    return NULL;
}

bool
arpad_package_read(const ArpadPackage *package, const char *path, const ArpadPartReader *reader,
                   gpointer data, ArpadProgress *progress, GError **error)
{
    g_autoptr(ArpadZip) zip = open_part(package, path, error);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) failure = NULL;
    Parser parser = { reader, data, text };

    if (zip == NULL ||
        (arpad_zip_get_size(zip) > MAX_TRUSTED_SIZE && !check_size(package, path, error)))
        return false;
    if (parse(zip, &parser, package->cancellable, progress, &failure) || parser.stopped)
        return true;
    if (failure->domain == G_MARKUP_ERROR)
        return arpad_package_refuse_damage(error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

static void
free_relation(gpointer data)
{
    ArpadRelation *relation = data;

    g_free(relation->type);
    g_free(relation->path);
    g_free(relation);
}

static bool
add_relation(gpointer data, const char *element, const char **names, const char **values,
             GError **error)
{
    const Relations *found = data;
    const char *id = arpad_attribute(names, values, "Id");
    const char *type = arpad_attribute(names, values, "Type");
    const char *target = arpad_attribute(names, values, "Target");

    if (id == NULL || type == NULL || target == NULL)
        return true;

    ArpadRelation *relation = g_new(ArpadRelation, 1);

    *relation = (ArpadRelation){ g_path_get_basename(type), tidy_path(target, found->folder) };
    g_hash_table_insert(found->relations, g_strdup(id), relation);
    return g_hash_table_size(found->relations) <= MAX_FILES || arpad_package_refuse_damage(error);
}

GHashTable *
arpad_package_read_relations(const ArpadPackage *package, const char *path, GError **error)
{
    static const ArpadPartReader reader = { add_relation };
    g_autoptr(GHashTable) relations =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_relation);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_strconcat("_rels", strrchr(path, '/'), ".rels", NULL);
    g_autofree char *part = tidy_path(name, folder);

    if (!arpad_package_read(package, part, &reader, &(Relations){ relations, folder }, NULL, error))
        return NULL;
    return g_steal_pointer(&relations);
}

const char *
arpad_relations_find(GHashTable *relations, const char *type)
{
    GHashTableIter iter;
    gpointer value = NULL;

    g_hash_table_iter_init(&iter, relations);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        const ArpadRelation *relation = value;

        if (g_str_equal(relation->type, type))
            return relation->path;
    }
    return NULL;
}

const char *
arpad_attribute(const char **names, const char **values, const char *name)
{
    for (guint i = 0; names[i] != NULL; i++) {
        if (strcmp(without_prefix(names[i]), name) == 0)
            return values[i];
    }
    return NULL;
}

bool
arpad_package_refuse_damage(GError **error)
{
    return arpad_refuse(error, _("The workbook is damaged. Open it in a spreadsheet program, and "
                                 "save it again as XLSX or CSV."));
}
