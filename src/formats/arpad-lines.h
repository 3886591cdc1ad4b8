/* A stream as lines that end in LF, CRLF or CR. Memory follows the longest line, not the stream. */
#pragma once

#include "arpad-progress.h"
#include "arpad-slice.h"

#include <gio/gio.h>

#define ARPAD_BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    ARPAD_HEAD_SIZE = 64 * 1024,
    ARPAD_MAX_LINE_MIB = 4,
    ARPAD_MAX_LINE = ARPAD_MAX_LINE_MIB * 1024 * 1024,
    ARPAD_MAX_INPUT_GIB = 2,
    /* Leaves each game a round, a date and a comment of its own. Short lines that add nothing would
     * otherwise take a minute to reach the limit on size from a pipe. */
    ARPAD_MAX_LINES = 10000000,
    ARPAD_STRETCH_PADDING = 128,
};

typedef struct ArpadLines ArpadLines;

/* The text at hand. ARPAD_STRETCH_PADDING bytes of 0 follow its end. */
typedef struct {
    const char *start;
    const char *end;
    bool is_last;
} ArpadStretch;

/* Without a byte order mark at its start. */
static inline ArpadSlice
arpad_without_mark(ArpadSlice text)
{
    if (arpad_slice_starts(text, ARPAD_BYTE_ORDER_MARK))
        return arpad_slice_skip(text, strlen(ARPAD_BYTE_ORDER_MARK));
    return text;
}

/* The stream is left open, and must outlive the reader, as must `cancellable` and `progress`.
 * Those two may be NULL. */
ArpadLines *arpad_lines_new(GInputStream *stream, GCancellable *cancellable,
                            ArpadProgress *progress);
void arpad_lines_free(ArpadLines *lines);

/* Before the first line: the first ARPAD_HEAD_SIZE bytes or more, or all if there are fewer,
 * without a byte order mark. They last until the next call. */
bool arpad_lines_peek(ArpadLines *lines, ArpadSlice *head, GError **error);

/* Before the first line, and once at most: takes the stream to be in this encoding, from its start.
 */
bool arpad_lines_decode(ArpadLines *lines, const char *encoding, GError **error);

/* Gives each line that is not empty to `read`, with its number, until one fails or there have been
 * ARPAD_MAX_LINES. A line comes without its ending or a byte order mark, is not checked for UTF-8,
 * and lasts for the call. */
typedef bool (*ArpadLineFunc)(gpointer data, ArpadSlice line, guint number, GError **error);
bool arpad_lines_read_all(ArpadLines *lines, ArpadLineFunc read, gpointer data, GError **error);

/* In place of lines: the text that follows, cut anywhere, without the first byte order mark. It
 * lasts until the next call, and is empty at the end. The reader counts the lines itself, and
 * blames one after any failure but ARPAD_IMPORT_ERROR_LIMIT or the stream's own. */
bool arpad_lines_next_block(ArpadLines *lines, ArpadSlice *block, GError **error);

/* In place of lines, for a reader that looks ahead: a stretch that slides along the stream. It is
 * empty at first. Sliding drops what is before `keep`, and reads until there are `wanted` bytes or
 * the stream ends. Byte order marks stay in it. */
ArpadStretch arpad_lines_start_sliding(const ArpadLines *lines);
bool arpad_lines_slide(ArpadLines *lines, const char *keep, gsize wanted, ArpadStretch *stretch,
                       GError **error);

/* The line of a place in the stretch. The time follows the distance from the last such place. */
guint arpad_lines_locate(ArpadLines *lines, const char *place);

/* That a file, or a line, of this many bytes can be read. */
bool arpad_lines_check_size(guint64 size, GError **error);
bool arpad_lines_check_length(gsize length, GError **error);

/* From 1: the last line handed out, or the one at fault after a failure. 0 for none. */
guint arpad_lines_get_number(const ArpadLines *lines);

/* For a reader that fails over another line than the last one, or with 0 over none. */
void arpad_lines_blame(ArpadLines *lines, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadLines, arpad_lines_free)
