#include "arpad-visible.h"

enum {
    CONTROL_PICTURES = 0x2400,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

static bool
sets_direction(gunichar c)
{
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

static bool
breaks_line(gunichar c)
{
    return c == 0x2028 || c == 0x2029;
}

/* One of these makes Cairo give up the whole document. */
static bool
is_noncharacter(gunichar c)
{
    return (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
}

static bool
is_replaced(gunichar c)
{
    return g_unichar_iscntrl(c) || breaks_line(c) || is_noncharacter(c);
}

bool
arpad_is_visible(const char *text)
{
    for (const char *at = text;; at = g_utf8_next_char(at)) {
        while (g_ascii_isprint(*at))
            at++;
        if (*at == '\0')
            return true;

        const gunichar c = g_utf8_get_char_validated(at, -1);

        if (!g_unichar_validate(c) || is_replaced(c) || sets_direction(c))
            return false;
    }
}

static char *
make_visible(const char *text, bool keep_lines)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *visible = g_string_new(NULL);

    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if (c == '\n' && keep_lines)
            g_string_append_c(visible, '\n');
        else if (c < ' ')
            g_string_append_unichar(visible, CONTROL_PICTURES + c);
        else if (is_replaced(c))
            g_string_append_unichar(visible, REPLACEMENT_CHARACTER);
        else if (!sets_direction(c))
            g_string_append_unichar(visible, c);
    }
    return g_string_free(visible, FALSE);
}

char *
arpad_visible_text(const char *text)
{
    return make_visible(text, false);
}

char *
arpad_visible_lines(const char *text)
{
    return make_visible(text, true);
}

/* By the blocks that Unicode keeps for such scripts. */
bool
arpad_has_right_to_left(const char *text)
{
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);

        if ((c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFDFF) ||
            (c >= 0xFE70 && c <= 0xFEFC) || (c >= 0x10800 && c <= 0x10FFF) ||
            (c >= 0x1E800 && c <= 0x1EFFF))
            return true;
    }
    return false;
}
