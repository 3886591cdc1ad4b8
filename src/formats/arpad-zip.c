#include "arpad-zip.h"

#include "arpad-lines.h"
#include "arpad-refusal.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

enum {
    BLOCK_SIZE = 64 * 1024
};

struct _ArpadZip {
    GInputStream parent_instance;

    GInputStream *source; /* one of these two is NULL */
    GBytes *bytes;
    struct archive *archive; /* from the first file on */
    struct archive_entry *entry;
    char *block;
    guint64 unpacked;
    guint64 claimed; /* by the files so far */
    guint64 left;    /* of the claim of the file at hand */

    /* For the time of one call into libarchive. */
    GCancellable *cancellable;
    GError *source_error;
};

G_DEFINE_FINAL_TYPE(ArpadZip, arpad_zip, G_TYPE_INPUT_STREAM)

static la_ssize_t
read_source(struct archive *archive, void *data, const void **block)
{
    ArpadZip *self = data;

    *block = self->block;
    if (self->source_error != NULL ||
        g_cancellable_set_error_if_cancelled(self->cancellable, &self->source_error))
        return -1;
    return g_input_stream_read(self->source, self->block, BLOCK_SIZE, self->cancellable,
                               &self->source_error);
}

static bool
fail(ArpadZip *self, GError **error)
{
    if (self->source_error != NULL) {
        g_propagate_error(error, g_steal_pointer(&self->source_error));
        return false;
    }
    /* libarchive crashes on the second question if it never found the format. */
    if (archive_format(self->archive) != 0 && archive_read_has_encrypted_entries(self->archive) > 0)
        return arpad_refuse(error, _("The zip archive is locked with a password."));
    return arpad_refuse(error, _("The zip archive is damaged or cut short."));
}

static gssize
arpad_zip_read(GInputStream *stream, void *buffer, gsize size, GCancellable *cancellable,
               GError **error)
{
    ArpadZip *self = ARPAD_ZIP(stream);

    if (self->entry == NULL)
        return 0;
    self->cancellable = cancellable;

    const la_ssize_t count = archive_read_data(self->archive, buffer, size);

    /* libarchive compares the sizes only at the file's end. */
    if (count < 0 || (guint64)count > self->left) {
        fail(self, error);
        return -1;
    }
    self->left -= count;
    self->unpacked += count;
    return arpad_lines_check_size(self->unpacked, error) ? count : -1;
}

/* libarchive would skip it too, but without the limit. */
static bool
finish_file(ArpadZip *self, GCancellable *cancellable, GError **error)
{
    char rest[BLOCK_SIZE];
    gssize count = 0;

    do
        count = arpad_zip_read(G_INPUT_STREAM(self), rest, sizeof rest, cancellable, error);
    while (count > 0);
    self->entry = NULL;
    return count == 0;
}

static bool
open_archive(ArpadZip *self)
{
    self->archive = archive_read_new();
    if (self->bytes == NULL) {
        archive_read_support_format_zip_streamable(self->archive);
        return archive_read_open(self->archive, self, NULL, read_source, NULL) == ARCHIVE_OK;
    }
    archive_read_support_format_zip_seekable(self->archive);
    return archive_read_open_memory(self->archive, g_bytes_get_data(self->bytes, NULL),
                                    g_bytes_get_size(self->bytes)) == ARCHIVE_OK;
}

static bool
check_claim(ArpadZip *self, GError **error)
{
    const guint64 size = arpad_zip_get_size(self);

    self->left = size > 0 || self->bytes != NULL ? size : G_MAXUINT64;
    self->claimed += MIN(size, G_MAXUINT32);
    return arpad_lines_check_size(self->claimed, NULL) ||
           arpad_refuse_limit(error, _("A zip archive can unpack to at most %d GiB."),
                              ARPAD_MAX_INPUT_GIB);
}

static void
arpad_zip_finalize(GObject *object)
{
    ArpadZip *self = ARPAD_ZIP(object);

    g_clear_pointer(&self->archive, archive_read_free);
    g_clear_error(&self->source_error);
    g_clear_object(&self->source);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_free(self->block);
    G_OBJECT_CLASS(arpad_zip_parent_class)->finalize(object);
}

static void
arpad_zip_class_init(ArpadZipClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_zip_finalize;
    G_INPUT_STREAM_CLASS(klass)->read_fn = arpad_zip_read;
}

static void
arpad_zip_init(ArpadZip *self)
{
    self->block = g_malloc(BLOCK_SIZE);
}

bool
arpad_zip_recognise(ArpadSlice head)
{
    return head.len >= 4 && memcmp(head.str, "PK\3\4", 4) == 0;
}

ArpadZip *
arpad_zip_new(GInputStream *archive)
{
    ArpadZip *self = g_object_new(ARPAD_TYPE_ZIP, NULL);

    self->source = g_object_ref(archive);
    return self;
}

ArpadZip *
arpad_zip_new_for_bytes(GBytes *archive)
{
    ArpadZip *self = g_object_new(ARPAD_TYPE_ZIP, NULL);

    self->bytes = g_bytes_ref(archive);
    return self;
}

bool
arpad_zip_next(ArpadZip *self, const char **path, GCancellable *cancellable, GError **error)
{
    *path = NULL;
    self->cancellable = cancellable;
    if (self->archive == NULL && !open_archive(self))
        return fail(self, error);
    do {
        struct archive_entry *entry = NULL;

        if (self->bytes == NULL && !finish_file(self, cancellable, error))
            return false;

        const int status = archive_read_next_header(self->archive, &entry);

        if (status == ARCHIVE_EOF)
            return true;
        /* A warning is about a path that the locale can't spell. */
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return fail(self, error);
        self->entry = entry;
        if (!check_claim(self, error))
            return false;
    } while (archive_entry_filetype(self->entry) != AE_IFREG);

    *path = archive_entry_pathname(self->entry);
    if (*path == NULL)
        *path = "";
    return true;
}

guint64
arpad_zip_get_size(ArpadZip *self)
{
    return self->entry != NULL ? archive_entry_size(self->entry) : 0;
}

gint64
arpad_zip_get_time(ArpadZip *self)
{
    return self->entry != NULL ? archive_entry_mtime(self->entry) : 0;
}
