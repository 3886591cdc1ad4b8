/* Knows a table whose columns are lined up with spaces, which is not read: nothing in it shows
 * where a name ends. */
#include "arpad-cross-cell.h"
#include "arpad-heads.h"
#include "arpad-readers.h"

enum {
    MOST_LINES = 30,
    MOST_WORDS = 40,
};

static bool
is_spaced_out(ArpadSlice line)
{
    ArpadSlice rest = line;

    return !arpad_slice_starts(line, "#") && arpad_slice_cut(&rest, "\t;|").len == line.len &&
           g_strstr_len(line.str, (gssize)line.len, "  ") != NULL;
}

/* Whether it is a header, or a row of a crosstable. */
static bool
is_of_table(ArpadSlice line)
{
    guint words = 0;
    guint heads = 0;
    guint games = 0;
    bool named = false;

    while (line.len > 0 && words < MOST_WORDS) {
        const ArpadSlice word = arpad_slice_cut(&line, " ");
        const ArpadHead head = arpad_head_read(word);
        ArpadCardEntry entry;

        /* These are commas between cells, and not that of “Novak, Ana”. */
        if (word.len > 0 && memchr(word.str, ',', word.len) != NULL &&
            (head.rank != ARPAD_HEAD_UNKNOWN || g_ascii_isdigit(word.str[0])))
            return false;
        words += word.len > 0 && head.meaning != ARPAD_MEANING_MATRIX_CELL;
        heads += head.rank != ARPAD_HEAD_UNKNOWN;
        named |= arpad_meaning_is_name(head.meaning);
        games += arpad_cell_to_card_entry(word, &entry) && entry.colour != 0;
    }
    return games >= 2 || (named && heads >= 2 && 3 * heads > 2 * words);
}

bool
arpad_aligned_recognise(ArpadSlice head)
{
    bool found = false;

    for (guint i = 0; i < MOST_LINES && head.len > 0; i++) {
        const ArpadSlice line = arpad_slice_trim(arpad_slice_cut(&head, "\r\n"));

        if (line.len == 0 || arpad_slice_only(line, "-=_ "))
            continue;
        if (found && is_spaced_out(line))
            return true;
        found = is_spaced_out(line) && is_of_table(line);
    }
    return false;
}
