#include "arpad-slice.h"

#include "arpad-name.h"
#include "arpad-number.h"

static bool
is_among(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

ArpadSlice
arpad_slice_trim(ArpadSlice slice)
{
    while (slice.len > 0 && arpad_slice_space(slice) > 0)
        slice = arpad_slice_skip(slice, arpad_slice_space(slice));
    while (slice.len > 0) {
        gsize last = slice.len - 1;

        while (last > 0 && (slice.str[last] & 0xc0) == 0x80)
            last--;
        if (arpad_slice_space(arpad_slice_skip(slice, last)) != slice.len - last)
            break;
        slice.len = last;
    }
    return slice;
}

ArpadSlice
arpad_slice_cut(ArpadSlice *rest, const char *separators)
{
    ArpadSlice part = { rest->str, 0 };

    if (separators[1] == '\0' && rest->len > 0) {
        const char *found = memchr(rest->str, separators[0], rest->len);

        part.len = found != NULL ? (gsize)(found - rest->str) : rest->len;
    }
    while (part.len < rest->len && !is_among(part.str[part.len], separators))
        part.len++;
    *rest = arpad_slice_skip(*rest, part.len + 1);
    return part;
}

bool
arpad_slice_only(ArpadSlice slice, const char *allowed)
{
    for (gsize i = 0; i < slice.len; i++) {
        if (!is_among(slice.str[i], allowed))
            return false;
    }
    return slice.len > 0;
}

bool
arpad_slice_to_number(ArpadSlice slice, double *value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    char *end = NULL;

    if (slice.len >= sizeof text || !arpad_slice_only(slice, "-0123456789."))
        return false;
    memcpy(text, slice.str, slice.len);
    text[slice.len] = '\0';

    const double number = g_ascii_strtod(text, &end);

    if (*end != '\0')
        return false;
    *value = arpad_plain_zero(number);
    return true;
}

char *
arpad_slice_tidy(ArpadSlice slice)
{
    g_autofree char *copy = g_strndup(slice.str, slice.len);

    return arpad_name_tidy(copy);
}

char *
arpad_slice_key(ArpadSlice slice)
{
    g_autofree char *copy = g_strndup(slice.str, slice.len);

    return arpad_name_key(copy);
}
