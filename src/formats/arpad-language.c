#include "arpad-language.h"

#include <glib/gi18n.h>
#include <locale.h>

static bool
has_translation(const char *folder)
{
    for (const char *const *name = g_get_language_names(); *name != NULL; name++) {
        g_autofree char *path =
            g_build_filename(folder, *name, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
}

/* The program's own come before those of the prefix that it was configured for, which may be
 * another version's. */
static char *
find_translations(const char *built)
{
    const char *const beside_program[] = { built, "../share/locale" };
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : NULL;

    for (guint i = 0; folder != NULL && i < G_N_ELEMENTS(beside_program); i++) {
        g_autofree char *path = g_build_filename(folder, beside_program[i], NULL);

        if (has_translation(path))
            return g_steal_pointer(&path);
    }
    return g_strdup(LOCALEDIR);
}

static bool
stands_for(gunichar typed, gunichar letter)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

    /* The Turkish İ is no I, though its small letter is i. */
    if (letter < 0x80)
        return typed < 0x80 && (gunichar)g_ascii_tolower((char)typed) == letter;
    typed = g_unichar_tolower(typed);
    g_unichar_fully_decompose(letter, FALSE, parts, G_N_ELEMENTS(parts));
    return typed == letter || typed == parts[0];
}

void
arpad_language_init(const char *built)
{
    g_autofree char *folder = find_translations(built);

    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

gsize
arpad_spelt_length(ArpadSlice text, ArpadSlice word)
{
    const char *letter = word.str;

    for (const char *p = text.str; p < arpad_slice_end(text); p = g_utf8_next_char(p)) {
        if (letter == arpad_slice_end(word) ||
            !stands_for(g_utf8_get_char(p), g_utf8_get_char(letter)))
            return 0;
        letter = g_utf8_next_char(letter);
    }
    return letter - word.str;
}
