#include "arpad-name.h"

#include <string.h>

/* Unicode's White_Space, of which GLib leaves out the vertical tab and "next line". */
static bool
is_white_space(gunichar c)
{
    return g_unichar_isspace(c) || c == '\v' || c == 0x85;
}

/* Near enough Unicode's Default_Ignorable_Code_Point: marks of direction, joiners, the soft hyphen,
 * variation selectors and Hangul's fillers. */
static bool
is_invisible(gunichar c)
{
    return g_unichar_type(c) == G_UNICODE_FORMAT || c == 0x34f || c == 0x115f || c == 0x1160 ||
           c == 0x3164 || c == 0xffa0 || (c >= 0x180b && c <= 0x180f) ||
           (c >= 0xfe00 && c <= 0xfe0f) || (c >= 0xe0100 && c <= 0xe01ef);
}

/* What is typed for a small letter that has no accent to drop, or NULL. g_str_to_ascii() will not
 * do: it gives "oe" for ø, and "?" for every letter that it does not know. */
static const char *
plain_spelling(gunichar c)
{
    static const struct {
        gunichar letter;
        const char *plain;
    } letters[] = {
        { U'æ', "ae" }, { U'ð', "d" }, { U'ø', "o" }, { U'þ', "th" }, { U'đ', "d" },
        { U'ħ', "h" },  { U'ı', "i" }, { U'ł', "l" }, { U'œ', "oe" }, { U'ŧ', "t" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(letters); i++) {
        if (letters[i].letter == c)
            return letters[i].plain;
    }
    return NULL;
}

static char *
tidy_up(const char *name, bool visible_only)
{
    if (name == NULL)
        return NULL;

    g_autofree char *tidy = g_malloc(strlen(name) + 1);
    char *end = tidy;
    bool gap = false;

    for (const char *p = name; *p != '\0'; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (is_white_space(c)) {
            gap = end > tidy;
            continue;
        }
        if (visible_only && c >= 0x80 && is_invisible(c))
            continue;
        if (gap)
            *end++ = ' ';
        gap = false;
        end += g_unichar_to_utf8(c, end);
    }
    *end = '\0';
    return end > tidy ? g_steal_pointer(&tidy) : NULL;
}

/* Joiners stay, since Persian and the scripts of India are shaped by them. */
char *
arpad_name_tidy(const char *name)
{
    return tidy_up(name, false);
}

char *
arpad_name_key(const char *name)
{
    g_autofree char *tidy = tidy_up(name, true);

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
        const char *spelling = plain_spelling(c);

        if (spelling != NULL)
            g_string_append(plain, spelling);
        else if (g_unichar_get_script(c) != G_UNICODE_SCRIPT_INHERITED)
            g_string_append_unichar(plain, c);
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
