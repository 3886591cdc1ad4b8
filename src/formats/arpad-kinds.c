/* Tells the kinds of file apart by their content. */
#include "arpad-readers.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

/* A kind of file is known by its `magic` or by `recognise`, and has a `read` or a `refusal`. */
typedef struct {
    const char *magic;
    bool (*recognise)(ArpadSlice head);
    bool (*read)(ArpadReading *reading, GError **error);
    const char *refusal;
    ArpadImportError code;
    bool own_encoding; /* one that the user names does not apply to it */
} Format;

enum {
    MAX_STRAY_NULS = 8,
};

static bool
is_utf16(ArpadSlice head)
{
    return arpad_slice_starts(head, "\xff\xfe") || arpad_slice_starts(head, "\xfe\xff");
}

/* A stray NUL or two further down is damage to a text, and its reader can name the line. */
static bool
is_binary(ArpadSlice head)
{
    const ArpadSlice first_line = arpad_slice_cut(&head, "\r\n");
    guint count = 0;

    for (gsize i = 0; i < head.len; i++)
        count += head.str[i] == '\0';
    return count > MAX_STRAY_NULS || memchr(first_line.str, '\0', first_line.len) != NULL;
}

static bool
is_anything(ArpadSlice head)
{
    return true;
}

/* The first that fits is taken. */
static const Format formats[] = {
    { .recognise = arpad_event_file_recognise,
      .read = arpad_event_file_read,
      .own_encoding = true },
    { .magic = "pk\x03\x04",
      .refusal = N_("This is a spreadsheet such as XLSX, or another zip archive. Arpad reads TRF "
                    "files, results lists and its own event files."),
      .own_encoding = true },
    { .magic = "\xd0\xcf\x11\xe0",
      .refusal = N_("This is an XLS spreadsheet or another Office document. Arpad reads TRF "
                    "files, results lists and its own event files."),
      .own_encoding = true },
    { .magic = "%pdf-",
      .refusal = N_("This is a PDF document. Arpad reads TRF files, results lists and its own "
                    "event files."),
      .own_encoding = true },
    { .magic = "\x1f\x8b",
      .refusal = N_("This file is compressed with gzip. Unpack it first."),
      .own_encoding = true },
    { .recognise = is_utf16,
      .refusal = N_("The text is not UTF-8, and starts as UTF-16 does. Choose the encoding that "
                    "the file was saved in."),
      .code = ARPAD_IMPORT_ERROR_ENCODING },
    { .recognise = is_binary,
      .refusal = N_("This is a binary file, not text. From a pairing program, export a FIDE "
                    "tournament report (TRF).") },
    { .recognise = arpad_trf_recognise, .read = arpad_trf_read },
    { .recognise = arpad_pgn_recognise, .read = arpad_pgn_read },
    { .recognise = arpad_csv_recognise, .read = arpad_csv_read },
    { .recognise = is_anything, .read = arpad_results_list_read },
};

static const Format *
find_format(ArpadLines *lines, GError **error)
{
    const Format *format = formats;
    ArpadSlice head;

    if (!arpad_lines_peek(lines, &head, error))
        return NULL;
    while (format->magic != NULL ? !arpad_slice_starts(head, format->magic)
                                 : !format->recognise(head))
        format++;
    return format;
}

bool
arpad_read_any(ArpadReading *reading, GError **error)
{
    ArpadLines *lines = reading->lines;
    const char *encoding = reading->choices->encoding;
    const Format *format = find_format(lines, error);

    if (format == NULL)
        return false;
    reading->survey->takes_encoding = !format->own_encoding;
    if (!format->own_encoding && encoding != NULL)
        format = arpad_lines_decode(lines, encoding, error) ? find_format(lines, error) : NULL;
    if (format == NULL)
        return false;
    if (format->read == NULL)
        return arpad_refuse_as(error, format->code, "%s", _(format->refusal));
    return format->read(reading, error);
}
