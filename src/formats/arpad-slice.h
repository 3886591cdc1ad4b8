/* A stretch of someone else's text, which need not end in a NUL. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *str;
    gsize len;
} ArpadSlice;

/* The two arguments that "%.*s" takes. */
#define ARPAD_SLICE_ARGS(slice) (int)(slice).len, (slice).str

static inline ArpadSlice
arpad_slice(const char *start, const char *end)
{
    return (ArpadSlice){ start, end - start };
}

static inline ArpadSlice
arpad_slice_of(const char *text)
{
    return (ArpadSlice){ text, strlen(text) };
}

static inline const char *
arpad_slice_end(ArpadSlice slice)
{
    return slice.str + slice.len;
}

/* All but the first `count` bytes, which may leave nothing. */
static inline ArpadSlice
arpad_slice_skip(ArpadSlice slice, gsize count)
{
    return arpad_slice(slice.str + MIN(count, slice.len), arpad_slice_end(slice));
}

/* Whether it starts with `prefix`, which is in lower case, in any case of ASCII's letters. */
static inline bool
arpad_slice_starts(ArpadSlice slice, const char *prefix)
{
    for (gsize i = 0; prefix[i] != '\0'; i++) {
        if (i == slice.len)
            return false;
        if (slice.str[i] + (g_ascii_isupper(slice.str[i]) ? 'a' - 'A' : 0) != prefix[i])
            return false;
    }
    return true;
}

/* The same, for all of the slice. */
static inline bool
arpad_slice_is(ArpadSlice slice, const char *word)
{
    return arpad_slice_starts(slice, word) && slice.len == strlen(word);
}

/* The bytes of the white space character that the slice starts with, or 0. The slice is not empty,
 * and need not be valid UTF-8. */
static inline gsize
arpad_slice_space(ArpadSlice slice)
{
    if ((guchar)slice.str[0] < 0x80)
        return g_ascii_isspace(slice.str[0]);

    const gunichar c = g_utf8_get_char_validated(slice.str, (gssize)slice.len);

    return g_unichar_validate(c) && g_unichar_isspace(c) ? g_unichar_to_utf8(c, NULL) : 0;
}

/* Without white space at either end. */
ArpadSlice arpad_slice_trim(ArpadSlice slice);

/* Takes all up to the first of `separators` off `rest`, and that separator too. */
ArpadSlice arpad_slice_cut(ArpadSlice *rest, const char *separators);

/* Whether it has a byte at all, and each is among `allowed`. */
bool arpad_slice_only(ArpadSlice slice, const char *allowed);

/* Digits alone. A number too great to hold comes back as G_MAXUINT64. */
static inline bool
arpad_slice_to_whole(ArpadSlice slice, guint64 *value)
{
    guint64 whole = 0;

    for (gsize i = 0; i < slice.len; i++) {
        const guint digit = slice.str[i] - '0';

        if (digit > 9)
            return false;
        whole = whole >= G_MAXUINT64 / 10 ? G_MAXUINT64 : whole * 10 + digit;
    }
    if (slice.len > 0)
        *value = whole;
    return slice.len > 0;
}

/* Digits with perhaps a minus and a decimal point, whatever the locale. */
bool arpad_slice_to_number(ArpadSlice slice, double *value);

/* A copy of valid UTF-8, as arpad_name_tidy() makes it: NULL if it is blank. */
char *arpad_slice_tidy(ArpadSlice slice);

/* The arpad_name_key() of valid UTF-8. */
char *arpad_slice_key(ArpadSlice slice);
