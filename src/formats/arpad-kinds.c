/* Tells the kinds of file apart by their content. */
#include "arpad-readers.h"
#include "arpad-refusal.h"
#include "arpad-zip.h"

#include <glib/gi18n.h>

/* A kind of file is known by its `magic` or by `recognise`, and has a `read` or a `refusal`. */
typedef struct {
    const char *magic; /* with any letters in lower case */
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

/* The headers of a database's .cbh file, old and new, and that of a .cbv archive. */
static bool
is_chessbase(ArpadSlice head)
{
    return head.len >= 6 &&
           (memcmp(head.str, "\0\0\x24\0\x2e\x01", 6) == 0 ||
            memcmp(head.str, "\0\0\x2c\0\x2e\x01", 6) == 0 || memcmp(head.str, "\x08\0", 2) == 0);
}

/* Whether the text starts as markup does, and has this tag, which is in lower case. */
static bool
has_tag(ArpadSlice head, const char *tag)
{
    head = arpad_slice_trim(head);
    if (!arpad_slice_starts(head, "<"))
        return false;
    while (head.len > 0 && !arpad_slice_starts(head, tag))
        arpad_slice_cut(&head, "<");
    return head.len > 0;
}

/* Some pages are saved under a name that ends in .xls. */
static bool
is_web_page(ArpadSlice head)
{
    return has_tag(head, "!doctype html") || has_tag(head, "html>") || has_tag(head, "html ") ||
           has_tag(head, "/td>");
}

static bool
is_xml(ArpadSlice head)
{
    return arpad_slice_starts(head, "<?xml");
}

static bool
is_rating_list(ArpadSlice head)
{
    return has_tag(head, "playerslist") ||
           arpad_slice_starts(arpad_slice_trim(head), "id number  ");
}

static bool
refuse_rating_list(ArpadReading *reading, GError **error)
{
    return arpad_refuse_rating_list(error);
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
    { .recognise = arpad_zip_recognise, .read = arpad_xlsx_read, .own_encoding = true },
    { .magic = "\xd0\xcf\x11\xe0",
      .refusal = N_("This is an XLS spreadsheet, a workbook with a password or another Office "
                    "document. Save the table as XLSX or CSV, without a password."),
      .own_encoding = true },
    { .magic = "%pdf-",
      .refusal = N_("This is a PDF document. From the program that made it, export a FIDE "
                    "tournament report (TRF), or the table as XLSX or CSV."),
      .own_encoding = true },
    { .magic = "\x93\xff\x89\x64",
      .refusal = N_("This is a Swiss-Manager tournament file. In Swiss-Manager, export a FIDE "
                    "tournament report (TRF)."),
      .own_encoding = true },
    { .recognise = is_chessbase,
      .refusal = N_("This is a ChessBase database. In ChessBase, export its games as PGN."),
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
                    "tournament report (TRF), and from a database such as ChessBase, PGN.") },
    { .recognise = is_rating_list, .read = refuse_rating_list },
    { .recognise = is_web_page,
      .refusal = N_("This is an HTML page. Open it in a browser, copy its table and paste that, "
                    "or download the table as XLSX or CSV.") },
    { .recognise = is_xml,
      .refusal = N_("This is an XML file. Export a FIDE tournament report (TRF) or PGN instead, "
                    "or a table as XLSX or CSV.") },
    { .recognise = arpad_trf_recognise, .read = arpad_trf_read },
    { .recognise = arpad_pgn_recognise, .read = arpad_pgn_read },
    { .recognise = arpad_aligned_recognise,
      .refusal = N_("This table’s columns are lined up with spaces, which can’t be read. Export it "
                    "as TRF, CSV or XLSX, or split it into columns in a spreadsheet.") },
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
arpad_refuse_rating_list(GError **error)
{
    return arpad_refuse(error, _("This is FIDE’s rating list, which holds no event. Load it as the "
                                 "rating list instead, or give it to arpad-cli with --list."));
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
