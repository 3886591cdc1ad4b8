#include "arpad-pgn-tag.h"

#include "arpad-name.h"
#include "arpad-readers.h"
#include "arpad-refusal.h"

static const char names[ARPAD_N_PGN_KEYS][ARPAD_N_LANES] = {
    [ARPAD_PGN_EVENT] = "event",
    [ARPAD_PGN_SITE] = "site",
    [ARPAD_PGN_DATE] = "date",
    [ARPAD_PGN_ROUND] = "round",
    [ARPAD_PGN_WHITE] = "white",
    [ARPAD_PGN_BLACK] = "black",
    [ARPAD_PGN_RESULT] = "result",
    [ARPAD_PGN_WHITE_ELO] = "whiteelo",
    [ARPAD_PGN_BLACK_ELO] = "blackelo",
    [ARPAD_PGN_WHITE_FIDE_ID] = "whitefideid",
    [ARPAD_PGN_BLACK_FIDE_ID] = "blackfideid",
    [ARPAD_PGN_WHITE_TITLE] = "whitetitle",
    [ARPAD_PGN_BLACK_TITLE] = "blacktitle",
    [ARPAD_PGN_UTC_DATE] = "utcdate",
    [ARPAD_PGN_UTC_TIME] = "utctime",
    [ARPAD_PGN_TIME_CONTROL] = "timecontrol",
    [ARPAD_PGN_TERMINATION] = "termination",
};

static inline const char *
skip_space(const char *p, const char *end)
{
    for (gsize length; p < end && (length = arpad_slice_space(arpad_slice(p, end))) > 0;)
        p += length;
    return p;
}

static inline bool
is_in_name(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '-';
}

ArpadPgnTag
arpad_pgn_tag_open(const char *bracket, const char *end)
{
    const char *name = skip_space(bracket + 1, end);
    const char *p = name;
    ArpadPgnTag tag = { ARPAD_PGN_UNQUOTED };

    while (p < end && is_in_name(*p))
        p++;

    const ArpadLanes lower = (arpad_lanes_load(name) | ('a' - 'A')) & arpad_lanes_mask(p - name);

    while (tag.key < ARPAD_PGN_OTHER &&
           arpad_lanes_bits(lower != arpad_lanes_load(names[tag.key])) != 0)
        tag.key++;
    tag.end = p;
    p = skip_space(p, end);
    if (tag.end > name && p < end && *p == '"') {
        tag.form = ARPAD_PGN_UNCLOSED;
        tag.end = p + 1;
    }
    return tag;
}

/* Whether the text after a closing “"]” shows that the tag is over. */
static bool
starts_afresh(const char *p, const char *stop, const char *end, ArpadSlice value)
{
    const bool escaped = value.len > 0 && arpad_slice_end(value)[-1] == '\\';

    for (; p < stop; p++) {
        if (*p == '[' ? arpad_pgn_tag_open(p, end).form != ARPAD_PGN_UNQUOTED
                      : !escaped && (*p == '{' || *p == ';'))
            return true;
    }
    return false;
}

/* Programs write quotes and backslashes bare as well as escaped, so a value ends at the last “"]”
 * before its line does, or before a comment or another tag starts. */
static ArpadPgnTag
close_tag(ArpadPgnKey key, const char *value, const char *end)
{
    ArpadPgnTag tag = { ARPAD_PGN_UNCLOSED, key };

    for (const char *p = value;;) {
        const char *found = arpad_pgn_find_closing(p, end);
        const char *stop = MIN(found, end);
        const char *quote = stop;

        if (tag.form == ARPAD_PGN_WHOLE && starts_afresh(p, stop, end, tag.value))
            return tag;
        if (stop == end || *stop != ']') {
            tag.end = tag.form == ARPAD_PGN_WHOLE ? tag.end : stop;
            return tag;
        }
        while (quote > p && (quote[-1] == ' ' || quote[-1] == '\t'))
            quote--;
        if (quote > p && quote[-1] == '"')
            tag = (ArpadPgnTag){ ARPAD_PGN_WHOLE, key, arpad_slice(value, quote - 1), stop + 1 };
        p = stop + 1;
    }
}

ArpadPgnTag
arpad_pgn_tag_parse(const char *bracket, const char *end)
{
    const ArpadPgnTag tag = arpad_pgn_tag_open(bracket, end);

    return tag.form == ARPAD_PGN_UNQUOTED ? tag : close_tag(tag.key, tag.end, end);
}

bool
arpad_pgn_value_to_text(ArpadSlice value, char **text, GError **error)
{
    g_autofree char *plain = g_malloc(value.len + 1);
    gsize length = 0;

    if (!arpad_check_text(value, error))
        return false;
    for (const char *p = value.str; p < arpad_slice_end(value); p++) {
        p += *p == '\\' && p + 1 < arpad_slice_end(value) && (p[1] == '\\' || p[1] == '"');
        plain[length++] = *p;
    }
    plain[length] = '\0';
    *text = arpad_name_tidy(plain);
    return true;
}

/* A line starts with the name of a tag that matters. The quotes may be amiss, for the reader to say
 * so, but not doubled, as they are where a table's cell holds a game. */
bool
arpad_pgn_recognise(ArpadSlice head)
{
    while (head.len > 0) {
        const ArpadSlice line = arpad_slice_trim(arpad_slice_cut(&head, "\r\n"));
        char start[4 * ARPAD_N_LANES] = "";
        const gsize length = MIN(line.len, sizeof start - ARPAD_N_LANES);

        if (!arpad_slice_starts(line, "["))
            continue;
        memcpy(start, line.str, length);

        const ArpadPgnTag tag = arpad_pgn_tag_open(start, start + length);

        if (tag.key != ARPAD_PGN_OTHER &&
            (tag.form == ARPAD_PGN_UNQUOTED ? tag.end[0] == ' '
                                            : tag.end[0] != '"' || tag.end[1] == ']'))
            return true;
    }
    return false;
}
