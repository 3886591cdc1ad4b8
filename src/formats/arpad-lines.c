#include "arpad-lines.h"

#include "arpad-endings.h"
#include "arpad-read-ahead.h"
#include "arpad-refusal.h"

#include <gio/gfiledescriptorbased.h>
#include <glib/gi18n.h>
#include <sys/stat.h>

enum {
    READ_AHEAD_AFTER = 1024 * 1024
};

struct ArpadLines {
    GInputStream *stream;
    GCancellable *cancellable;
    ArpadProgress *progress;
    guint64 announced_size;
    bool at_end;
    guint64 size;          /* read so far */
    ArpadReadAhead *ahead; /* or NULL */
    guint all_endings;     /* with that, those up to the end of `text` */

    GString *raw;          /* bytes that wait for the converter, if there is one */
    GConverter *converter; /* or NULL */
    bool undecodable;      /* the converter is stuck, just after the end of `text` */

    GString *text;
    gsize start;     /* of what is left of `text` */
    guint endings;   /* of lines before `start` */
    bool after_cr;   /* then an LF ends no further line */
    bool past_start; /* a block has been handed out */
    guint number;
};

/* 0 where only reading it all would tell. */
static guint64
announced_size(ArpadLines *lines)
{
    struct stat status;

    if (G_IS_FILE_DESCRIPTOR_BASED(lines->stream) &&
        fstat(g_file_descriptor_based_get_fd(G_FILE_DESCRIPTOR_BASED(lines->stream)), &status) == 0)
        return S_ISREG(status.st_mode) ? status.st_size : 0;
    return 0;
}

static ArpadSlice
unread(const ArpadLines *lines)
{
    return (ArpadSlice){ lines->text->str + lines->start, lines->text->len - lines->start };
}

static bool
count_read(ArpadLines *lines, gsize count, GError **error)
{
    lines->size += count;
    arpad_progress_set(lines->progress, lines->size, lines->announced_size);
    return arpad_lines_check_size(lines->size, error) &&
           !g_cancellable_set_error_if_cancelled(lines->cancellable, error);
}

/* The block becomes the text, so that only what was left of the last one is copied. */
static bool
take_block(ArpadLines *lines, GError **error)
{
    const ArpadFilled taken = arpad_read_ahead_take(lines->ahead, error);
    const ArpadSlice left = unread(lines);
    GString *block = taken.bytes;

    if (block == NULL)
        return false;

    const gsize count = block->len - ARPAD_BLOCK_HEADROOM;
    const bool splits_crlf =
        left.len > 0 && left.str[left.len - 1] == '\r' && block->str[ARPAD_BLOCK_HEADROOM] == '\n';

    lines->at_end = taken.is_last;
    lines->all_endings += taken.endings - splits_crlf;
    if (left.len > ARPAD_BLOCK_HEADROOM) {
        g_string_erase(lines->text, 0, (gssize)lines->start);
        g_string_append_len(lines->text, block->str + ARPAD_BLOCK_HEADROOM, (gssize)count);
        lines->start = 0;
        arpad_read_ahead_give(lines->ahead, block);
    } else {
        lines->start = ARPAD_BLOCK_HEADROOM - left.len;
        memcpy(block->str + lines->start, left.str, left.len);
        arpad_read_ahead_give(lines->ahead, lines->text);
        lines->text = block;
    }
    return count_read(lines, count, error);
}

static bool
read_block(ArpadLines *lines, GString *buffer, GError **error)
{
    const gsize old_len = buffer->len;
    gsize count = 0;

    g_string_set_size(buffer, old_len + ARPAD_HEAD_SIZE);

    const bool ok = g_input_stream_read_all(lines->stream, buffer->str + old_len, ARPAD_HEAD_SIZE,
                                            &count, lines->cancellable, error);

    g_string_truncate(buffer, old_len + count);
    lines->at_end = count < ARPAD_HEAD_SIZE;
    return ok && count_read(lines, count, error);
}

/* What comes before bad bytes is still handed out, so that the refusal names their line. */
static void
convert_block(ArpadLines *lines)
{
    GConverterResult result = G_CONVERTER_CONVERTED;

    while (result == G_CONVERTER_CONVERTED && (lines->raw->len > 0 || lines->at_end)) {
        g_autoptr(GError) error = NULL;
        char block[ARPAD_HEAD_SIZE];
        gsize taken = 0;
        gsize given = 0;

        result = g_converter_convert(
            lines->converter, lines->raw->str, lines->raw->len, block, sizeof block,
            lines->at_end ? G_CONVERTER_INPUT_AT_END : G_CONVERTER_NO_FLAGS, &taken, &given,
            &error);
        if (result == G_CONVERTER_ERROR) {
            lines->undecodable =
                lines->at_end || !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
            return;
        }
        g_string_erase(lines->raw, 0, (gssize)taken);
        g_string_append_len(lines->text, block, (gssize)given);
    }
}

static bool
read_more(ArpadLines *lines, GError **error)
{
    g_string_erase(lines->text, 0, (gssize)lines->start);
    lines->start = 0;
    if (!read_block(lines, lines->converter != NULL ? lines->raw : lines->text, error))
        return false;
    if (lines->converter != NULL)
        convert_block(lines);
    return true;
}

static bool
fill(ArpadLines *lines, GError **error)
{
    if (lines->size == READ_AHEAD_AFTER && lines->announced_size > 0 && lines->converter == NULL) {
        lines->ahead = arpad_read_ahead_new(lines->stream, lines->cancellable);
        lines->all_endings =
            lines->endings + arpad_count_endings(unread(lines).str, arpad_slice_end(unread(lines)));
    }
    if (lines->ahead != NULL ? take_block(lines, error) : read_more(lines, error))
        return true;
    lines->number = 0;
    return false;
}

static void
skip_endings(ArpadLines *lines)
{
    const char *p = lines->text->str + lines->start;

    for (; *p == '\n' || *p == '\r'; p++) {
        lines->endings += *p == '\r' || !lines->after_cr;
        lines->after_cr = *p == '\r';
    }
    lines->start = p - lines->text->str;
}

/* The line's length as far as it has been read, given that it is at least `known`. */
static gsize
measure_line(ArpadSlice rest, gsize known)
{
    for (;; known++) {
        known += strcspn(rest.str + known, "\r\n");
        if (known == rest.len || rest.str[known] != '\0')
            return known;
    }
}

static bool
refuse_undecodable(GError **error)
{
    return arpad_refuse_as(error, ARPAD_IMPORT_ERROR_ENCODING,
                           _("The text is not valid in the chosen encoding. Choose the encoding "
                             "that the file was saved in."));
}

ArpadLines *
arpad_lines_new(GInputStream *stream, GCancellable *cancellable, ArpadProgress *progress)
{
    ArpadLines *lines = g_new0(ArpadLines, 1);

    lines->stream = stream;
    lines->cancellable = cancellable;
    lines->progress = progress;
    lines->announced_size = announced_size(lines);
    lines->raw = g_string_new(NULL);
    lines->text = g_string_new(NULL);
    return lines;
}

void
arpad_lines_free(ArpadLines *lines)
{
    g_clear_pointer(&lines->ahead, arpad_read_ahead_free);
    g_clear_object(&lines->converter);
    g_string_free(lines->raw, TRUE);
    g_string_free(lines->text, TRUE);
    g_free(lines);
}

bool
arpad_lines_peek(ArpadLines *lines, ArpadSlice *head, GError **error)
{
    if (lines->size == 0 && !arpad_lines_check_size(lines->announced_size, error))
        return false;
    while (lines->text->len < ARPAD_HEAD_SIZE && !lines->at_end && !lines->undecodable) {
        if (!fill(lines, error))
            return false;
    }
    *head = arpad_without_mark(unread(lines));
    return true;
}

bool
arpad_lines_decode(ArpadLines *lines, const char *encoding, GError **error)
{
    /* Converting would check bytes that readers skip. */
    if (g_ascii_strcasecmp(encoding, "UTF-8") == 0 || g_ascii_strcasecmp(encoding, "UTF8") == 0)
        return true;

    /* To iconv, an empty name means the locale's. */
    if (*encoding != '\0')
        lines->converter = G_CONVERTER(g_charset_converter_new("UTF-8", encoding, NULL));
    if (lines->converter == NULL) {
        g_autofree char *shown = g_utf8_make_valid(encoding, -1);

        return arpad_refuse_as(error, ARPAD_IMPORT_ERROR_ENCODING,
                               _("“%s” is not the name of an encoding."), shown);
    }

    const ArpadSlice peeked = arpad_without_mark(unread(lines));

    g_string_append_len(lines->raw, peeked.str, (gssize)peeked.len);
    g_string_truncate(lines->text, 0);
    convert_block(lines);
    return true;
}

/* At the end of the stream, the line's `str` is NULL. */
static bool
next_line(ArpadLines *lines, ArpadSlice *line, GError **error)
{
    gsize length = 0;

    for (;;) {
        skip_endings(lines);
        length = measure_line(unread(lines), length);
        if (!arpad_lines_check_length(length, error)) {
            lines->number = lines->endings + 1;
            return false;
        }
        if (length < unread(lines).len)
            break;
        if (lines->undecodable) {
            lines->number = lines->endings + 1;
            return refuse_undecodable(error);
        }
        if (lines->at_end)
            break;
        if (!fill(lines, error))
            return false;
    }

    *line = (ArpadSlice){ NULL, 0 };
    if (length > 0) {
        /* Files that were joined have a mark at the start of each part. */
        *line = arpad_without_mark((ArpadSlice){ unread(lines).str, length });
        lines->start += length;
        lines->after_cr = false;
        lines->number = lines->endings + 1;
    }
    return true;
}

bool
arpad_lines_read_all(ArpadLines *lines, ArpadLineFunc read, gpointer data, GError **error)
{
    ArpadSlice line;

    for (guint count = 0; next_line(lines, &line, error); count++) {
        if (line.str == NULL)
            return true;
        if (count == ARPAD_MAX_LINES)
            return arpad_refuse_limit(
                error, _("A file of this kind can have at most %d lines and %d GiB."),
                ARPAD_MAX_LINES, ARPAD_MAX_INPUT_GIB);
        if (!read(data, line, lines->number, error))
            break;
    }
    return false;
}

bool
arpad_lines_next_block(ArpadLines *lines, ArpadSlice *block, GError **error)
{
    while (unread(lines).len == 0 && !lines->at_end && !lines->undecodable) {
        if (!fill(lines, error))
            return false;
    }
    if (unread(lines).len == 0 && lines->undecodable)
        return refuse_undecodable(error);
    *block = lines->past_start ? unread(lines) : arpad_without_mark(unread(lines));
    lines->past_start = true;
    lines->start = lines->text->len;
    return true;
}

ArpadStretch
arpad_lines_start_sliding(const ArpadLines *lines)
{
    return (ArpadStretch){ lines->text->str, lines->text->str };
}

bool
arpad_lines_slide(ArpadLines *lines, const char *keep, gsize wanted, ArpadStretch *stretch,
                  GError **error)
{
    arpad_lines_locate(lines, keep);
    while (unread(lines).len < wanted && !lines->at_end && !lines->undecodable) {
        if (!fill(lines, error))
            return false;
    }

    GString *text = lines->text;

    if (unread(lines).len < wanted && lines->undecodable) {
        lines->number = arpad_lines_locate(lines, text->str + text->len);
        return refuse_undecodable(error);
    }

    const gsize length = text->len;

    g_string_set_size(text, length + ARPAD_STRETCH_PADDING);
    memset(text->str + length, 0, ARPAD_STRETCH_PADDING);
    g_string_truncate(text, length);
    *stretch = (ArpadStretch){ unread(lines).str, text->str + length,
                               lines->at_end && !lines->undecodable };
    return true;
}

guint
arpad_lines_locate(ArpadLines *lines, const char *place)
{
    const char *counted = unread(lines).str;
    const char *end = arpad_slice_end(unread(lines));

    if (lines->ahead != NULL && end - place < place - counted)
        lines->endings = lines->all_endings - arpad_count_endings(place, end);
    else if (place < counted)
        lines->endings -= arpad_count_endings(place, counted);
    else
        lines->endings += arpad_count_endings(counted, place);
    lines->start = place - lines->text->str;
    return lines->endings + 1;
}

bool
arpad_lines_check_size(guint64 size, GError **error)
{
    if (size <= (guint64)ARPAD_MAX_INPUT_GIB << 30)
        return true;
    return arpad_refuse_limit(error, _("A file can have at most %d GiB."), ARPAD_MAX_INPUT_GIB);
}

bool
arpad_lines_check_length(gsize length, GError **error)
{
    if (length <= ARPAD_MAX_LINE)
        return true;
    return arpad_refuse_limit(error, _("A line can have at most %d MiB."), ARPAD_MAX_LINE_MIB);
}

guint
arpad_lines_get_number(const ArpadLines *lines)
{
    return lines->number;
}

void
arpad_lines_blame(ArpadLines *lines, guint number)
{
    lines->number = number;
}
