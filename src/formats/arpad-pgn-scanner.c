#define _GNU_SOURCE /* memrchr */

#include "arpad-pgn-scanner.h"

#include "arpad-refusal.h"
#include "arpad-result-text.h"

#include <glib/gi18n.h>

enum {
    /* Each step sees this far ahead, and no further, so where a block ends makes no difference. */
    REACH_KIB = 16,
    REACH = REACH_KIB * 1024,
    LOOK_BACK = sizeof((ArpadPgnGame){ 0 }).last_word - 1,
    STRIDE = 4 * ARPAD_N_LANES,
    N_OPENINGS = 128,

    BOTH_SIDES = 1 << ARPAD_PGN_WHITE | 1 << ARPAD_PGN_BLACK,
    WHOLE_GAME = BOTH_SIDES | 1 << ARPAD_PGN_RESULT,
};

G_STATIC_ASSERT(STRIDE < (int)ARPAD_STRETCH_PADDING);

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
    ArpadNotes *notes;
    ArpadPgnFunc read;
    gpointer data;

    ArpadStretch stretch;
    const char *p;
    const char *horizon; /* a step may start before it */

    ArpadPgnGame game;
    guint since_gap;                 /* the game's tags that follow its last blank line */
    GString *kept[ARPAD_N_PGN_KEYS]; /* values that have left the stretch */

    Opening openings[N_OPENINGS];
    guint next_opening;
} Scanner;

static void
keep_values(Scanner *scanner)
{
    ArpadPgnGame *game = &scanner->game;

    for (ArpadPgnKey key = 0; key < ARPAD_N_PGN_KEYS; key++) {
        GString *kept = scanner->kept[key];

        if (!arpad_pgn_has(game, key) || game->numbers[key] != 0)
            continue;
        game->numbers[key] = arpad_pgn_get_line(game, key);
        g_string_truncate(kept, 0);
        g_string_append_len(kept, game->values[key].str, (gssize)game->values[key].len);
        game->values[key].str = kept->str;
    }
}

static bool
slide(Scanner *scanner, GError **error)
{
    ArpadStretch *stretch = &scanner->stretch;
    const gsize back = MIN(scanner->p - stretch->start, LOOK_BACK);

    keep_values(scanner);
    if (!arpad_lines_slide(scanner->game.lines, scanner->p - back, back + REACH + 1, stretch,
                           error))
        return false;
    scanner->p = stretch->start + back;
    scanner->horizon = stretch->is_last ? stretch->end : stretch->end - REACH;
    return true;
}

/* After this, `p` is before the horizon or at the end of the file. */
static inline bool
look_ahead(Scanner *scanner, GError **error)
{
    return scanner->p < scanner->horizon || scanner->stretch.is_last || slide(scanner, error);
}

static inline bool
is_over(const Scanner *scanner)
{
    return scanner->p == scanner->stretch.end && scanner->stretch.is_last;
}

static inline ArpadSlice
in_reach(const Scanner *scanner)
{
    return (ArpadSlice){ scanner->p, MIN(scanner->stretch.end - scanner->p, REACH) };
}

static ArpadPgnTag
open_tag(const Scanner *scanner)
{
    return arpad_pgn_tag_open(scanner->p, arpad_slice_end(in_reach(scanner)));
}

static guint
get_line(const Scanner *scanner)
{
    return arpad_lines_locate(scanner->game.lines, scanner->p);
}

static inline bool
is_ending(char c)
{
    return c == '\n' || c == '\r';
}

static void
note_cut(const Scanner *scanner)
{
    arpad_notes_add(scanner->notes, 0,
                    _("The file ends in the middle of a game, so it may have been cut short."));
}

/* Hands the game over, but for the tags that start the next one. */
static bool
end_game(Scanner *scanner, guint carried, GError **error)
{
    ArpadPgnGame *game = &scanner->game;

    game->given &= ~carried;
    if (game->given != 0 && !scanner->read(scanner->data, game, error))
        return false;
    game->given = scanner->since_gap = carried;
    game->last_word[0] = '\0';
    return true;
}

/* Stops at the line's ending. */
static bool
skip_line(Scanner *scanner, GError **error)
{
    while (!is_ending(*scanner->p) && !is_over(scanner)) {
        scanner->p++;
        if (!look_ahead(scanner, error))
            return false;
    }
    return true;
}

/* At a tag within a comment, which either quotes it or was never closed. The next brace tells.
 * True, without moving, if a game would be lost by taking the comment to go on. */
static bool
hides_game(Scanner *scanner)
{
    const char *end = arpad_slice_end(in_reach(scanner));
    const char *p = scanner->p;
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
    if ((seen & BOTH_SIDES) == BOTH_SIDES) {
        if (p == end || *p == '{') {
            arpad_notes_add(
                scanner->notes, get_line(scanner),
                _("A comment before this game is not closed. It is taken to end here."));
            return true;
        }
        arpad_notes_add(scanner->notes, get_line(scanner),
                        _("This game stands within a comment, and is left out."));
    }
    scanner->p = p;
    return false;
}

/* From anywhere within a comment in braces. */
static bool
skip_comment(Scanner *scanner, GError **error)
{
    while (look_ahead(scanner, error)) {
        if (is_over(scanner)) {
            note_cut(scanner);
            return true;
        }
        if (*scanner->p == '[' && open_tag(scanner).form != ARPAD_PGN_UNQUOTED) {
            if (hides_game(scanner))
                return true;
        } else if (*scanner->p++ == '}') {
            return true;
        } else {
            scanner->p += strcspn(scanner->p, "[}");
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
keep_last_word(Scanner *scanner, const char *start)
{
    const char *end = scanner->p;

    while (end > start && (guchar)end[-1] <= ' ')
        end--;
    if (end == start)
        return;
    for (start = end; start > scanner->stretch.start && end - start < LOOK_BACK; start--) {
        if ((guchar)start[-1] <= ' ' || start[-1] == '}' || start[-1] == ']')
            break;
    }
    memcpy(scanner->game.last_word, start, end - start);
    scanner->game.last_word[end - start] = '\0';
}

/* One that matters counts even without its quotes, if it starts a line, so as to be refused. */
static bool
is_at_tag(const Scanner *scanner)
{
    const ArpadPgnTag tag = open_tag(scanner);

    return tag.form != ARPAD_PGN_UNQUOTED ||
           (is_ending(scanner->p[-1]) &&
            (tag.key != ARPAD_PGN_OTHER || tag.end == scanner->stretch.end));
}

static void
check_last_word(const Scanner *scanner)
{
    const ArpadSlice word = arpad_slice_of(scanner->game.last_word);
    ArpadResult result;

    if (!arpad_slice_is(word, "*") && arpad_result_scan(word, &result) < word.len)
        note_cut(scanner);
}

/* Up to the next tag. */
static bool
skip_movetext(Scanner *scanner, GError **error)
{
    while (look_ahead(scanner, error)) {
        const char *start = scanner->p;
        const char *stop = scanner->p = find_stop(start, scanner->horizon);

        if (ends_in_comment(start, stop)) {
            scanner->game.last_word[0] = '\0';
            if (!skip_comment(scanner, error))
                return false;
            continue;
        }
        if (!arpad_pgn_has(&scanner->game, ARPAD_PGN_RESULT) || scanner->stretch.is_last)
            keep_last_word(scanner, start);
        if (is_over(scanner)) {
            check_last_word(scanner);
            return true;
        }
        if (stop == scanner->horizon)
            continue;
        if (*stop == '[' && is_at_tag(scanner))
            return true;
        scanner->p++;
        if ((*stop == ';' || is_ending(*stop)) && !skip_line(scanner, error))
            return false;
    }
    return false;
}

static bool
skip_broken_tag(Scanner *scanner, ArpadPgnKey key, const char *stop, GError **error)
{
    const guint line = get_line(scanner);
    const bool too_long = stop == scanner->p + REACH;
    const char *bracket = memchr(stop, ']', arpad_slice_end(in_reach(scanner)) - stop);

    if (bracket == NULL && in_reach(scanner).len < REACH &&
        arpad_slice_trim(arpad_slice(stop, scanner->stretch.end)).len == 0) {
        note_cut(scanner);
        scanner->p = scanner->stretch.end;
        return true;
    }
    if (key != ARPAD_PGN_OTHER) {
        arpad_lines_blame(scanner->game.lines, line);
        if (too_long)
            return arpad_refuse_limit(error, _("A tag can have at most %d KiB."), REACH_KIB);
        return arpad_refuse(error, _("The tag can’t be read. Its value must stand on one line, "
                                     "between straight quotes, as in [White \"Novak, Ben\"]."));
    }
    if (too_long)
        return skip_line(scanner, error);
    scanner->p = stop;
    while (scanner->p < scanner->stretch.end && strchr("[]\r\n", *scanner->p) == NULL)
        scanner->p++;
    scanner->p += *scanner->p == ']';
    return true;
}

static void
learn_opening(const Scanner *scanner, Opening *opening)
{
    const ArpadPgnTag tag = open_tag(scanner);
    const guint length = tag.end - scanner->p;
    guint hash = 0;

    for (guint i = 0; i < length; i++)
        hash = hash * 33 + (guchar)scanner->p[i];
    *opening = (Opening){
        .bytes = arpad_lanes_load(scanner->p),
        .mask = arpad_lanes_bits(arpad_lanes_mask(length)),
        .length = tag.form != ARPAD_PGN_UNQUOTED && length <= ARPAD_N_LANES ? length : 0,
        .key = tag.key,
        .next = hash % N_OPENINGS,
    };
}

static inline ArpadPgnTag
parse_tag(Scanner *scanner)
{
    Opening *opening = &scanner->openings[scanner->next_opening];
    const char *end = arpad_slice_end(in_reach(scanner));

    if (opening->length == 0 ||
        (arpad_lanes_bits(arpad_lanes_load(scanner->p) != opening->bytes) & opening->mask) != 0)
        learn_opening(scanner, opening);
    scanner->next_opening = opening->next;

    const char *value = scanner->p + opening->length;
    const char *stop = arpad_pgn_find_closing(value, end);

    /* Nearly every tag holds no bracket, and ends its line. */
    if (opening->length > 0 && stop > value && stop < end && memcmp(stop - 1, "\"]", 2) == 0 &&
        is_ending(stop[1]))
        return (ArpadPgnTag){ ARPAD_PGN_WHOLE, opening->key, arpad_slice(value, stop - 1),
                              stop + 1 };
    return arpad_pgn_tag_parse(scanner->p, end);
}

static inline bool
read_tag(Scanner *scanner, GError **error)
{
    const ArpadPgnTag tag = parse_tag(scanner);
    const guint bit = 1U << tag.key;
    ArpadPgnGame *game = &scanner->game;

    if (tag.form != ARPAD_PGN_WHOLE)
        return skip_broken_tag(scanner, tag.key, tag.end, error);
    scanner->p = tag.end;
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

/* The bytes of white space, a control character or a byte order mark at `p`, or 0. */
static gsize
measure_filler(const Scanner *scanner)
{
    if ((guchar)*scanner->p <= ' ')
        return 1;
    if (arpad_slice_starts(in_reach(scanner), ARPAD_BYTE_ORDER_MARK))
        return strlen(ARPAD_BYTE_ORDER_MARK);
    return arpad_slice_space(in_reach(scanner));
}

static bool
scan(Scanner *scanner, GError **error)
{
    guint endings = 0; /* since the last tag */
    bool ok = true;

    while (ok && look_ahead(scanner, error)) {
        const char c = *scanner->p;

        if (c == '[') {
            scanner->since_gap = endings > 1 ? 0 : scanner->since_gap;
            endings = 0;
            ok = read_tag(scanner, error);
        } else if (is_ending(c)) {
            scanner->p += c == '\r' && scanner->p[1] == '\n' ? 2 : 1;
            endings++;
        } else if (is_over(scanner)) {
            return end_game(scanner, 0, error);
        } else if (c == '{') {
            ok = skip_comment(scanner, error);
        } else if (c == ';' || c == '%') {
            ok = skip_line(scanner, error);
        } else if (measure_filler(scanner) > 0) {
            scanner->p += measure_filler(scanner);
        } else {
            ok = skip_movetext(scanner, error) && end_game(scanner, 0, error);
        }
    }
    return false;
}

bool
arpad_pgn_scan(ArpadLines *lines, ArpadNotes *notes, ArpadPgnFunc read, gpointer data,
               GError **error)
{
    Scanner scanner = { notes, read, data, .game.lines = lines };

    scanner.stretch = arpad_lines_start_sliding(lines);
    scanner.p = scanner.horizon = scanner.stretch.start;
    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        scanner.kept[i] = g_string_new(NULL);

    const bool ok = scan(&scanner, error);

    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        g_string_free(scanner.kept[i], TRUE);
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
