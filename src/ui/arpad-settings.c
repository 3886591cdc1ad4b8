#include "arpad-settings.h"

/* The program's own schema comes before the system's, which may be another version's. */
static GSettingsSchema *
find_schema(void)
{
    static const char *const beside_program[] = { "../data", "../share/glib-2.0/schemas" };
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : NULL;
    GSettingsSchema *schema = NULL;

    for (guint i = 0; folder != NULL && schema == NULL && i < G_N_ELEMENTS(beside_program); i++) {
        g_autofree char *path = g_build_filename(folder, beside_program[i], NULL);
        g_autoptr(GSettingsSchemaSource) own =
            g_settings_schema_source_new_from_directory(path, NULL, FALSE, NULL);

        if (own != NULL)
            schema = g_settings_schema_source_lookup(own, ARPAD_APP_ID, FALSE);
    }
    if (schema == NULL && g_settings_schema_source_get_default() != NULL)
        schema = g_settings_schema_source_lookup(g_settings_schema_source_get_default(),
                                                 ARPAD_APP_ID, TRUE);
    return schema;
}

/* NULL without a schema. */
static GSettings *
get_settings(void)
{
    static GSettings *settings;

    if (settings == NULL) {
        g_autoptr(GSettingsSchema) schema = find_schema();

        settings = schema != NULL ? g_settings_new_full(schema, NULL, NULL) : NULL;
    }
    return settings;
}

static int
recall_choice(const char *key, int fallback)
{
    return get_settings() != NULL ? g_settings_get_enum(get_settings(), key) : fallback;
}

static void
remember_choice(const char *key, int choice)
{
    if (get_settings() != NULL)
        g_settings_set_enum(get_settings(), key, choice);
}

ArpadPaper
arpad_recall_paper(void)
{
    return arpad_paper_resolve((ArpadPaper)recall_choice("paper", ARPAD_PAPER_LOCALE));
}

void
arpad_remember_paper(ArpadPaper paper)
{
    if (paper != arpad_recall_paper())
        remember_choice("paper", (int)paper);
}

ArpadReportOptions
arpad_recall_printing(void)
{
    GSettings *settings = get_settings();

    return (ArpadReportOptions){
        .kind = (ArpadReportKind)recall_choice("print-report", ARPAD_REPORT_SUMMARY),
        .order = (ArpadReportOrder)recall_choice("print-order", ARPAD_REPORT_BY_RANK),
        .paper = arpad_recall_paper(),
        .ladder_games = settings != NULL && g_settings_get_boolean(settings, "print-ladder-games"),
    };
}

void
arpad_remember_printing(const ArpadReportOptions *options)
{
    GSettings *settings = get_settings();

    remember_choice("print-report", (int)options->kind);
    remember_choice("print-order", (int)options->order);
    arpad_remember_paper(options->paper);
    if (settings != NULL)
        g_settings_set_boolean(settings, "print-ladder-games", options->ladder_games);
}

ArpadMethod
arpad_recall_method(void)
{
    return (ArpadMethod)recall_choice("method", ARPAD_METHOD_FIDE);
}

void
arpad_remember_method(ArpadMethod method)
{
    remember_choice("method", (int)method);
}

void
arpad_recall_size(GtkWindow *window)
{
    GSettings *settings = get_settings();
    int width = 0;
    int height = 0;

    if (settings == NULL)
        return;
    g_settings_get(settings, "window-size", "(ii)", &width, &height);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, width, height);
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(window);
}

void
arpad_remember_size(GtkWindow *window)
{
    GSettings *settings = get_settings();
    int width = 0;
    int height = 0;

    if (settings == NULL)
        return;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(settings, "window-size", "(ii)", width, height);
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(window));
}
