#include "arpad-list-reader.h"

#include "arpad-list-rows.h"
#include "arpad-refusal.h"
#include "arpad-zip.h"

#include <glib/gi18n.h>

enum {
    ZIP_MARK_SIZE = 4,
    MOST_FILES_IN_ZIP = 100,
};

typedef struct {
    bool (*recognise)(ArpadSlice head);
    bool (*survey)(ArpadSlice head, ArpadListLabel *label, GError **error);
    bool (*read)(ArpadListRows *rows, GError **error);
} Format;

struct ArpadListReader {
    GInputStream *source;
    GInputStream *buffered;
    ArpadZip *zip; /* or NULL */
    GCancellable *cancellable;
    char *name;
    gint64 time;
    goffset size; /* or 0 */

    const Format *format;
    ArpadListRows rows;
};

static const Format formats[] = {
    { arpad_list_xml_recognise, arpad_list_xml_survey, arpad_list_xml_read },
    { arpad_list_txt_recognise, arpad_list_txt_survey, arpad_list_txt_read },
};

static goffset
measure(GInputStream *stream)
{
    if (!G_IS_SEEKABLE(stream) || !g_seekable_can_seek(G_SEEKABLE(stream)))
        return 0;

    GSeekable *seekable = G_SEEKABLE(stream);
    const goffset start = g_seekable_tell(seekable);
    const goffset end =
        g_seekable_seek(seekable, 0, G_SEEK_END, NULL, NULL) ? g_seekable_tell(seekable) : 0;

    g_seekable_seek(seekable, start, G_SEEK_SET, NULL, NULL);
    return end;
}

static bool
peek_mark(ArpadListReader *self, ArpadSlice *mark, GError **error)
{
    GBufferedInputStream *buffered = G_BUFFERED_INPUT_STREAM(self->buffered);
    gssize count = 1;

    while (count > 0 && g_buffered_input_stream_get_available(buffered) < ZIP_MARK_SIZE)
        count = g_buffered_input_stream_fill(buffered, -1, self->cancellable, error);
    mark->str = g_buffered_input_stream_peek_buffer(buffered, &mark->len);
    return count >= 0;
}

/* Leaves the format NULL for what is no list. */
static bool
survey(ArpadListReader *self, GInputStream *stream, GError **error)
{
    ArpadSlice head;

    g_clear_pointer(&self->rows.lines, arpad_lines_free);
    self->rows.lines = arpad_lines_new(stream, self->cancellable, NULL);
    if (!arpad_lines_peek(self->rows.lines, &head, error))
        return false;
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i].recognise(head)) {
            self->format = &formats[i];
            return self->format->survey(head, &self->rows.label, error);
        }
    }
    return true;
}

static bool
survey_zip(ArpadListReader *self, GError **error)
{
    const char *path = "";

    self->zip = arpad_zip_new(self->buffered);
    for (int count = 0; count < MOST_FILES_IN_ZIP && self->format == NULL; count++) {
        if (!arpad_zip_next(self->zip, &path, self->cancellable, error))
            return false;
        if (path == NULL)
            return true;
        if (!survey(self, G_INPUT_STREAM(self->zip), error))
            return false;
    }
    arpad_list_label_take_name(&self->rows.label, path);
    arpad_list_label_take_time(&self->rows.label, arpad_zip_get_time(self->zip));
    return true;
}

ArpadListReader *
arpad_list_reader_new(GInputStream *stream, const char *name, gint64 time,
                      GCancellable *cancellable)
{
    ArpadListReader *self = g_new0(ArpadListReader, 1);

    self->source = stream;
    self->size = measure(stream);
    self->buffered = g_buffered_input_stream_new(stream);
    self->cancellable = cancellable;
    self->name = g_utf8_make_valid(name, -1);
    self->time = time;
    self->rows.notes = arpad_notes_new();
    arpad_notes_begin_file(self->rows.notes, name);
    return self;
}

void
arpad_list_reader_free(ArpadListReader *self)
{
    g_clear_pointer(&self->rows.lines, arpad_lines_free);
    arpad_notes_free(self->rows.notes);
    g_clear_object(&self->zip);
    g_object_unref(self->buffered);
    g_free(self->name);
    g_free(self);
}

bool
arpad_list_reader_open(ArpadListReader *self, ArpadListLabel *label, GError **error)
{
    ArpadSlice mark;

    if (!peek_mark(self, &mark, error) ||
        !(arpad_zip_recognise(mark) ? survey_zip(self, error)
                                    : survey(self, self->buffered, error)))
        return false;
    if (self->format == NULL)
        return arpad_refuse(error, _("This is not a rating list as FIDE gives it out: a TXT or XML "
                                     "file in UTF-8, or a zip with one."));
    arpad_list_label_take_name(&self->rows.label, self->name);
    arpad_list_label_take_time(&self->rows.label, self->time);
    *label = self->rows.label;
    return true;
}

bool
arpad_list_reader_read(ArpadListReader *self, ArpadListType type, ArpadListedFunc take,
                       gpointer data, GError **error)
{
    self->rows.label.type = type;
    self->rows.take = take;
    self->rows.data = data;
    if (!self->format->read(&self->rows, error))
        return false;
    arpad_lines_blame(self->rows.lines, 0);
    return self->rows.n_taken > 0 || arpad_refuse(error, _("The list holds no players."));
}

double
arpad_list_reader_get_fraction(const ArpadListReader *self)
{
    if (self->size == 0)
        return 0;
    return MIN((double)g_seekable_tell(G_SEEKABLE(self->source)) / (double)self->size, 1);
}

char *
arpad_list_reader_dup_place(const ArpadListReader *self)
{
    const guint line = self->rows.lines != NULL ? arpad_lines_get_number(self->rows.lines) : 0;

    return line != 0 ? g_strdup_printf("%s:%u", self->name, line) : g_strdup(self->name);
}

void
arpad_list_reader_note_repeat(ArpadListReader *self, const char *id)
{
    arpad_notes_add(self->rows.notes, 0,
                    _("The FIDE ID %s comes again with other figures, so neither is used."), id);
}

const char *const *
arpad_list_reader_get_notes(const ArpadListReader *self)
{
    return arpad_notes_get(self->rows.notes);
}
