#define _GNU_SOURCE /* memrchr */

#include "arpad-pgn-cursor.h"

#include "arpad-result-text.h"

#include <glib/gi18n.h>

enum {
    LOOK_BACK = sizeof((ArpadPgnGame){ 0 }).last_word - 1,
    STRIDE = 4 * ARPAD_N_LANES,
};

G_STATIC_ASSERT(STRIDE < (int)ARPAD_STRETCH_PADDING);

void
arpad_pgn_cursor_init(ArpadPgnCursor *cursor, ArpadLines *lines, ArpadNotes *notes)
{
    *cursor = (ArpadPgnCursor){ notes, arpad_lines_start_sliding(lines), .game.lines = lines };
    cursor->p = cursor->horizon = cursor->stretch.start;
    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        cursor->kept[i] = g_string_new(NULL);
}

void
arpad_pgn_cursor_clear(ArpadPgnCursor *cursor)
{
    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        g_string_free(cursor->kept[i], TRUE);
}

static void
keep_values(ArpadPgnCursor *cursor)
{
    ArpadPgnGame *game = &cursor->game;

    for (ArpadPgnKey key = 0; key < ARPAD_N_PGN_KEYS; key++) {
        GString *kept = cursor->kept[key];

        if (!arpad_pgn_has(game, key) || game->numbers[key] != 0)
            continue;
        game->numbers[key] = arpad_pgn_get_line(game, key);
        g_string_truncate(kept, 0);
        g_string_append_len(kept, game->values[key].str, (gssize)game->values[key].len);
        game->values[key].str = kept->str;
    }
}

bool
arpad_pgn_slide(ArpadPgnCursor *cursor, GError **error)
{
    ArpadStretch *stretch = &cursor->stretch;
    const gsize back = MIN(cursor->p - stretch->start, LOOK_BACK);

    keep_values(cursor);
    if (!arpad_lines_slide(cursor->game.lines, cursor->p - back, back + ARPAD_PGN_REACH + 1,
                           stretch, error))
        return false;
    cursor->p = stretch->start + back;
    cursor->horizon = stretch->is_last ? stretch->end : stretch->end - ARPAD_PGN_REACH;
    return true;
}

void
arpad_pgn_note_cut(const ArpadPgnCursor *cursor)
{
    arpad_notes_add(cursor->notes, 0,
                    _("The file ends in the middle of a game, so it may have been cut short."));
}

bool
arpad_pgn_skip_line(ArpadPgnCursor *cursor, GError **error)
{
    while (!arpad_pgn_is_ending(*cursor->p) && !arpad_pgn_is_over(cursor)) {
        cursor->p++;
        if (!arpad_pgn_look_ahead(cursor, error))
            return false;
    }
    return true;
}

/* At a tag within a comment, which either quotes it or was never closed. The next brace tells.
 * True, without moving, if a game would be lost by taking the comment to go on. */
static bool
hides_game(ArpadPgnCursor *cursor)
{
    const char *end = arpad_slice_end(arpad_pgn_in_reach(cursor));
    const char *p = cursor->p;
    const char *parsed = p; /* what is no tag is not parsed again from each of its brackets */
    guint seen = 0;

    while (p < end && *p != '{' && *p != '}') {
        ArpadPgnTag tag = { .end = parsed };

        if (*p == '[' && p >= parsed)
            tag = arpad_pgn_tag_parse(p, end);
        parsed = tag.end;
        seen |= (guint)(tag.form == ARPAD_PGN_WHOLE) << tag.key;
        p = tag.form == ARPAD_PGN_WHOLE ? tag.end : p + 1;
    }
    if ((seen & ARPAD_PGN_BOTH_SIDES) == ARPAD_PGN_BOTH_SIDES) {
        if (p == end || *p == '{') {
            arpad_notes_add(
                cursor->notes, arpad_pgn_locate(cursor),
                _("A comment before this game is not closed. It is taken to end here."));
            return true;
        }
        arpad_notes_add(cursor->notes, arpad_pgn_locate(cursor),
                        _("This game stands within a comment, and is left out."));
    }
    cursor->p = p;
    return false;
}

bool
arpad_pgn_skip_comment(ArpadPgnCursor *cursor, GError **error)
{
    while (arpad_pgn_look_ahead(cursor, error)) {
        if (arpad_pgn_is_over(cursor)) {
            arpad_pgn_note_cut(cursor);
            return true;
        }
        if (*cursor->p == '[' && arpad_pgn_open_tag(cursor).form != ARPAD_PGN_UNQUOTED) {
            if (hides_game(cursor))
                return true;
        } else if (*cursor->p++ == '}') {
            return true;
        } else {
            cursor->p += strcspn(cursor->p, "[}");
        }
    }
    return false;
}

/* A bracket, but not that of “[%clk”; a semicolon; and what precedes any other percent sign. */
static inline ArpadLanes
mark_stops(const char *p)
{
    const ArpadLanes lanes = arpad_lanes_load(p);

    return ((lanes == '[') ^ (arpad_lanes_load(p + 1) == '%')) | (lanes == ';');
}

static const char *
find_stop(const char *p, const char *end)
{
    for (; p < end; p += STRIDE) {
        const ArpadLanes a = mark_stops(p);
        const ArpadLanes b = mark_stops(p + STRIDE / 4);
        const ArpadLanes c = mark_stops(p + STRIDE / 2);
        const ArpadLanes d = mark_stops(p + STRIDE * 3 / 4);

        if (arpad_lanes_bits(a | b | c | d) != 0) {
            const guint64 low = arpad_lanes_bits(a) | arpad_lanes_bits(b) << ARPAD_N_LANES;
            const guint64 high = arpad_lanes_bits(c) | arpad_lanes_bits(d) << ARPAD_N_LANES;

            return MIN(p + __builtin_ctzll(low | high << 2 * ARPAD_N_LANES), end);
        }
    }
    return end;
}

/* Comments don't nest, so between two stops only the last brace counts. */
static bool
ends_in_comment(const char *start, const char *end)
{
    const char *opening = memrchr(start, '{', end - start);

    return opening != NULL && memchr(opening, '}', end - opening) == NULL;
}

/* Of the movetext from `start` to `p`, unless that is blank. */
static void
keep_last_word(ArpadPgnCursor *cursor, const char *start)
{
    const char *end = cursor->p;

    while (end > start && (guchar)end[-1] <= ' ')
        end--;
    if (end == start)
        return;
    for (start = end; start > cursor->stretch.start && end - start < LOOK_BACK; start--) {
        if ((guchar)start[-1] <= ' ' || start[-1] == '}' || start[-1] == ']')
            break;
    }
    memcpy(cursor->game.last_word, start, end - start);
    cursor->game.last_word[end - start] = '\0';
}

static bool
starts_line(const ArpadPgnCursor *cursor)
{
    const char *p = cursor->p - 1;

    while (p > cursor->stretch.start && cursor->p - p < LOOK_BACK && (*p == ' ' || *p == '\t'))
        p--;
    return arpad_pgn_is_ending(*p);
}

/* One that matters counts even without its quotes, if it starts a line, so as to be refused. */
static bool
is_at_tag(const ArpadPgnCursor *cursor)
{
    const ArpadPgnTag tag = arpad_pgn_open_tag(cursor);

    return tag.form != ARPAD_PGN_UNQUOTED ||
           (starts_line(cursor) && (tag.key != ARPAD_PGN_OTHER || tag.end == cursor->stretch.end));
}

bool
arpad_pgn_ends_in_result(const ArpadPgnCursor *cursor)
{
    const ArpadSlice word = arpad_slice_of(cursor->game.last_word);
    ArpadResult result;

    return arpad_slice_is(word, "*") ||
           (word.len > 0 && arpad_result_scan(word, &result) == word.len);
}

bool
arpad_pgn_skip_movetext(ArpadPgnCursor *cursor, GError **error)
{
    while (arpad_pgn_look_ahead(cursor, error)) {
        const char *start = cursor->p;
        const char *stop = cursor->p = find_stop(start, cursor->horizon);

        if (ends_in_comment(start, stop)) {
            cursor->game.last_word[0] = '\0';
            if (!arpad_pgn_skip_comment(cursor, error))
                return false;
            continue;
        }
        keep_last_word(cursor, start);
        if (arpad_pgn_is_over(cursor)) {
            if (cursor->game.last_word[0] != '\0' && !arpad_pgn_ends_in_result(cursor))
                arpad_pgn_note_cut(cursor);
            return true;
        }
        if (stop == cursor->horizon)
            continue;
        if (*stop == '[' && is_at_tag(cursor))
            return true;
        cursor->p++;
        if ((*stop == ';' || arpad_pgn_is_ending(*stop)) && !arpad_pgn_skip_line(cursor, error))
            return false;
    }
    return false;
}
