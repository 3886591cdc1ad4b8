#include "arpad-pgn-cursor.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    N_OPENINGS = 128,
    WHOLE_GAME = ARPAD_PGN_BOTH_SIDES | 1 << ARPAD_PGN_RESULT,
};

/* How a tag was opened, as in “[White "”. Games list their tags alike, so the one that followed a
 * tag before is likely to follow it again, and one comparison then reads it. */
typedef struct {
    ArpadLanes bytes;
    guint mask;   /* of the lanes that count */
    guint length; /* 0 while there is none */
    ArpadPgnKey key;
    guint next; /* where the opening that followed it is kept */
} Opening;

typedef struct {
    ArpadPgnCursor cursor;
    ArpadPgnFunc read;
    gpointer data;
    guint since_gap; /* the game's tags that follow its last blank line */
    Opening openings[N_OPENINGS];
    guint next_opening;
} Scanner;

/* Hands the game over, but for the tags that start the next one. */
static bool
end_game(Scanner *scanner, guint carried, GError **error)
{
    ArpadPgnGame *game = &scanner->cursor.game;

    game->given &= ~carried;
    if (game->given != 0 && !scanner->read(scanner->data, game, error))
        return false;
    game->given = scanner->since_gap = carried;
    game->last_word[0] = '\0';
    return true;
}

static bool
skip_broken_tag(ArpadPgnCursor *cursor, ArpadPgnKey key, const char *stop, GError **error)
{
    const guint line = arpad_pgn_locate(cursor);
    const bool too_long = stop == cursor->p + ARPAD_PGN_REACH;
    const char *bracket = memchr(stop, ']', arpad_slice_end(arpad_pgn_in_reach(cursor)) - stop);

    if (bracket == NULL && arpad_pgn_in_reach(cursor).len < ARPAD_PGN_REACH &&
        arpad_slice_trim(arpad_slice(stop, cursor->stretch.end)).len == 0) {
        arpad_pgn_note_cut(cursor);
        cursor->p = cursor->stretch.end;
        return true;
    }
    if (key != ARPAD_PGN_OTHER) {
        arpad_lines_blame(cursor->game.lines, line);
        if (too_long)
            return arpad_refuse_limit(error, _("A tag can have at most %d KiB."),
                                      ARPAD_PGN_REACH / 1024);
        return arpad_refuse(error, _("The tag can’t be read. Its value must stand on one line, "
                                     "between straight quotes, as in [White \"Novak, Ben\"]."));
    }
    if (too_long)
        return arpad_pgn_skip_line(cursor, error);
    cursor->p = stop;
    while (cursor->p < cursor->stretch.end && strchr("[]\r\n", *cursor->p) == NULL)
        cursor->p++;
    cursor->p += *cursor->p == ']';
    return true;
}

static void
learn_opening(const ArpadPgnCursor *cursor, Opening *opening)
{
    const ArpadPgnTag tag = arpad_pgn_open_tag(cursor);
    const guint length = tag.end - cursor->p;
    guint hash = 0;

    for (guint i = 0; i < length; i++)
        hash = hash * 33 + (guchar)cursor->p[i];
    *opening = (Opening){
        .bytes = arpad_lanes_load(cursor->p),
        .mask = arpad_lanes_bits(arpad_lanes_mask(length)),
        .length = tag.form != ARPAD_PGN_UNQUOTED && length <= ARPAD_N_LANES ? length : 0,
        .key = tag.key,
        .next = hash % N_OPENINGS,
    };
}

static inline ArpadPgnTag
parse_tag(Scanner *scanner)
{
    ArpadPgnCursor *cursor = &scanner->cursor;
    Opening *opening = &scanner->openings[scanner->next_opening];
    const char *end = arpad_slice_end(arpad_pgn_in_reach(cursor));

    if (opening->length == 0 ||
        (arpad_lanes_bits(arpad_lanes_load(cursor->p) != opening->bytes) & opening->mask) != 0)
        learn_opening(cursor, opening);
    scanner->next_opening = opening->next;

    const char *value = cursor->p + opening->length;
    const char *stop = arpad_pgn_find_closing(value, end);

    /* Nearly every tag holds no bracket, and ends its line. */
    if (opening->length > 0 && stop > value && stop < end && memcmp(stop - 1, "\"]", 2) == 0 &&
        arpad_pgn_is_ending(stop[1]))
        return (ArpadPgnTag){ ARPAD_PGN_WHOLE, opening->key, arpad_slice(value, stop - 1),
                              stop + 1 };
    return arpad_pgn_tag_parse(cursor->p, end);
}

static inline bool
read_tag(Scanner *scanner, GError **error)
{
    ArpadPgnCursor *cursor = &scanner->cursor;
    const ArpadPgnTag tag = parse_tag(scanner);
    const guint bit = 1U << tag.key;
    ArpadPgnGame *game = &cursor->game;

    if (tag.form != ARPAD_PGN_WHOLE)
        return skip_broken_tag(cursor, tag.key, tag.end, error);
    cursor->p = tag.end;
    if (tag.key == ARPAD_PGN_OTHER)
        return true;
    if ((game->given & bit) != 0) {
        /* Without movetext, the next game may have opened with tags that this one lacks. */
        const guint early = game->given & ~scanner->since_gap;
        const bool began = (early & bit) != 0 && (early & WHOLE_GAME) == WHOLE_GAME;

        if (!end_game(scanner, began ? scanner->since_gap : 0, error))
            return false;
    }
    game->values[tag.key] = tag.value;
    game->numbers[tag.key] = 0;
    game->given |= bit;
    scanner->since_gap |= bit;
    return true;
}

/* Words beside a tag that end in no result may be a remark, with more of the game's tags below. */
static bool
read_movetext(Scanner *scanner, bool beside_tag, GError **error)
{
    if (!arpad_pgn_skip_movetext(&scanner->cursor, error))
        return false;
    if (!beside_tag || arpad_pgn_ends_in_result(&scanner->cursor))
        return end_game(scanner, 0, error);
    scanner->since_gap = 0;
    return true;
}

/* The bytes of white space, a control character or a byte order mark at `p`, or 0. */
static gsize
measure_filler(const ArpadPgnCursor *cursor)
{
    if ((guchar)*cursor->p <= ' ')
        return 1;
    if (arpad_slice_starts(arpad_pgn_in_reach(cursor), ARPAD_BYTE_ORDER_MARK))
        return strlen(ARPAD_BYTE_ORDER_MARK);
    return arpad_slice_space(arpad_pgn_in_reach(cursor));
}

static bool
scan(Scanner *scanner, GError **error)
{
    ArpadPgnCursor *cursor = &scanner->cursor;
    guint endings = 0; /* since the last tag */
    bool ok = true;

    while (ok && arpad_pgn_look_ahead(cursor, error)) {
        const char c = *cursor->p;

        if (c == '[') {
            scanner->since_gap = endings > 1 ? 0 : scanner->since_gap;
            endings = 0;
            ok = read_tag(scanner, error);
        } else if (arpad_pgn_is_ending(c)) {
            cursor->p += c == '\r' && cursor->p[1] == '\n' ? 2 : 1;
            endings++;
        } else if (arpad_pgn_is_over(cursor)) {
            return end_game(scanner, 0, error);
        } else if (c == '{') {
            ok = arpad_pgn_skip_comment(cursor, error);
        } else if (c == ';' || c == '%') {
            ok = arpad_pgn_skip_line(cursor, error);
        } else if (measure_filler(cursor) > 0) {
            cursor->p += measure_filler(cursor);
        } else {
            ok = read_movetext(scanner, endings == 0, error);
        }
    }
    return false;
}

bool
arpad_pgn_scan(ArpadLines *lines, ArpadNotes *notes, ArpadPgnFunc read, gpointer data,
               GError **error)
{
    Scanner scanner = { .read = read, .data = data };

    arpad_pgn_cursor_init(&scanner.cursor, lines, notes);

    const bool ok = scan(&scanner, error);

    arpad_pgn_cursor_clear(&scanner.cursor);
    return ok;
}

guint
arpad_pgn_get_line(const ArpadPgnGame *game, ArpadPgnKey key)
{
    guint first = G_MAXUINT;

    for (ArpadPgnKey each = 0; each < ARPAD_N_PGN_KEYS; each++) {
        if (!arpad_pgn_has(game, each) || (each != key && arpad_pgn_has(game, key)))
            continue;

        const guint line = game->numbers[each] != 0
                               ? game->numbers[each]
                               : arpad_lines_locate(game->lines, game->values[each].str);

        first = MIN(first, line);
    }
    return first;
}

bool
arpad_pgn_blame(const ArpadPgnGame *game, ArpadPgnKey key)
{
    arpad_lines_blame(game->lines, arpad_pgn_get_line(game, key));
    return false;
}
