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

GSettings *
arpad_settings_get(void)
{
    static GSettings *settings;

    if (settings == NULL) {
        g_autoptr(GSettingsSchema) schema = find_schema();

        settings = schema != NULL ? g_settings_new_full(schema, NULL, NULL) : NULL;
    }
    return settings;
}
