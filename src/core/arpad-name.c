#include "arpad-name.h"

#include <string.h>

char *
arpad_name_tidy(const char *name)
{
    if (name == NULL)
        return NULL;

    g_autofree char *tidy = g_malloc(strlen(name) + 1);
    char *end = tidy;
    bool gap = false;

    for (const char *p = name; *p != '\0'; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (g_unichar_isspace(c)) {
            gap = end > tidy;
            continue;
        }
        if (gap)
            *end++ = ' ';
        gap = false;
        end += g_unichar_to_utf8(c, end);
    }
    *end = '\0';
    return end > tidy ? g_steal_pointer(&tidy) : NULL;
}

char *
arpad_name_key(const char *name)
{
    g_autofree char *tidy = arpad_name_tidy(name);

    if (tidy == NULL)
        return g_strdup("");
    if (g_str_is_ascii(tidy))
        return g_ascii_strdown(tidy, -1);

    /* Folding can undo a normal form, hence twice (The Unicode Standard, 3.13). */
    g_autofree char *normal = g_utf8_normalize(tidy, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(normal, -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKD);
}

char *
arpad_name_search_key(const char *name)
{
    g_autofree char *key = arpad_name_key(name);

    if (g_str_is_ascii(key))
        return g_steal_pointer(&key);

    GString *plain = g_string_new(NULL);

    for (const char *p = key; *p != '\0'; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (c >= 0x80 && g_unichar_get_script(c) == G_UNICODE_SCRIPT_LATIN) {
            /* Letters such as ø, ł and ı have no accent to drop. */
            g_autofree char *letter = g_strndup(p, g_utf8_next_char(p) - p);
            g_autofree char *ascii = g_str_to_ascii(letter, "C");

            g_string_append(plain, ascii);
        } else if (g_unichar_get_script(c) != G_UNICODE_SCRIPT_INHERITED) {
            g_string_append_unichar(plain, c);
        }
    }
    return g_string_free(plain, FALSE);
}

bool
arpad_name_matches(const char *search_key, const char *const *words)
{
    for (; *words != NULL; words++) {
        if (strstr(search_key, *words) == NULL)
            return false;
    }
    return true;
}
