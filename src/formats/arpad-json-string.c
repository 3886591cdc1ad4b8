#include "arpad-json-string.h"

#include <jansson.h>

/* Jansson escapes only those below the space, as JSON asks. It never splits a character. */
static int
append_chunk(const char *chunk, size_t length, void *text)
{
    const char *end = chunk + length;

    for (const char *at = chunk; at < end; at = g_utf8_next_char(at)) {
        if ((guchar)*at >= 0x7f && g_unichar_iscntrl(g_utf8_get_char(at))) {
            g_string_append_len(text, chunk, at - chunk);
            g_string_append_printf(text, "\\u%04X", g_utf8_get_char(at));
            chunk = g_utf8_next_char(at);
        }
    }
    g_string_append_len(text, chunk, end - chunk);
    return 0;
}

bool
arpad_json_append_string(GString *text, const char *value)
{
    json_t *json = json_string(value);
    const bool ok =
        json != NULL && json_dump_callback(json, append_chunk, text, JSON_ENCODE_ANY) == 0;

    json_decref(json);
    return ok;
}
