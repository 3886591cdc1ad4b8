#include "arpad-draft-folder.h"

#include "arpad-event-file.h"
#include "arpad-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct ArpadDraftFolder {
    GMutex mutex;
    char *path; /* NULL while there is no folder */
    int lock;
    char *origin; /* as last written */
};

static const char event_name[] = "event.arpad";
static const char origin_name[] = "origin.ini";
static const char origin_group[] = "Origin";

static char *
dup_parent(void)
{
    return g_build_filename(g_get_user_state_dir(), "arpad", "drafts", NULL);
}

static char *
dup_path(const ArpadDraftFolder *self, const char *name)
{
    return g_build_filename(self->path, name, NULL);
}

static void
let_go(ArpadDraftFolder *self)
{
    if (self->path != NULL)
        close(self->lock);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->origin, g_free);
}

static void
clear_folder(gpointer data)
{
    ArpadDraftFolder *self = data;

    let_go(self);
    g_mutex_clear(&self->mutex);
}

/* A file system without locks, as some network homes are, lets everyone have it. */
static bool
take(ArpadDraftFolder *self, const char *path)
{
    self->lock = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (self->lock < 0)
        return false;
    if (flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(self->lock);
        return false;
    }
    self->path = g_strdup(path);
    return true;
}

static bool
create(ArpadDraftFolder *self, GError **error)
{
    g_autofree char *parent = dup_parent();
    g_autofree char *path = g_build_filename(parent, "XXXXXX", NULL);

    if (self->path != NULL && g_file_test(self->path, G_FILE_TEST_IS_DIR))
        return true;
    let_go(self);
    if (g_mkdir_with_parents(parent, 0700) == 0 && g_mkdtemp(path) != NULL && take(self, path))
        return true;

    const int code = errno;

    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
    return false;
}

static bool
write_text(gconstpointer text, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    return g_output_stream_write_all(stream, text, strlen(text), NULL, cancellable, error);
}

static bool
write_event(gconstpointer event, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    return arpad_event_file_write(event, stream, cancellable, error);
}

static bool
write_privately(ArpadDraftFolder *self, const char *name, ArpadWriteFunc write, gconstpointer data,
                GCancellable *cancellable, GError **error)
{
    g_autofree char *path = dup_path(self, name);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    if (!arpad_replace_file(file, write, data, cancellable, error))
        return false;
    /* The folder keeps others out. This keeps them out of a copy too. */
    g_chmod(path, 0600);
    return true;
}

static bool
write_origin(ArpadDraftFolder *self, const ArpadOrigin *origin, GCancellable *cancellable,
             GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *uri = origin->file != NULL ? g_file_get_uri(origin->file) : NULL;

    if (uri != NULL)
        g_key_file_set_string(keys, origin_group, "URI", uri);
    if (origin->stamp != NULL)
        g_key_file_set_string(keys, origin_group, "Stamp", origin->stamp);
    g_key_file_set_boolean(keys, origin_group, "EventFile", origin->is_event_file);

    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);

    if (g_strcmp0(text, self->origin) == 0)
        return true;
    g_clear_pointer(&self->origin, g_free);
    if (!write_privately(self, origin_name, write_text, text, cancellable, error))
        return false;
    self->origin = g_steal_pointer(&text);
    return true;
}

ArpadDraftFolder *
arpad_draft_folder_new(void)
{
    ArpadDraftFolder *self = g_atomic_rc_box_new0(ArpadDraftFolder);

    g_mutex_init(&self->mutex);
    return self;
}

GPtrArray *
arpad_draft_folder_claim_all(void)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_draft_folder_unref);
    g_autofree char *parent = dup_parent();
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    const char *name = NULL;

    while (listing != NULL && (name = g_dir_read_name(listing)) != NULL) {
        g_autoptr(ArpadDraftFolder) folder = arpad_draft_folder_new();
        g_autofree char *path = g_build_filename(parent, name, NULL);
        g_autofree char *event = g_build_filename(path, event_name, NULL);

        if (!take(folder, path))
            continue;
        if (g_access(event, F_OK) != 0 && errno == ENOENT)
            arpad_draft_folder_remove(folder);
        else
            g_ptr_array_add(folders, g_steal_pointer(&folder));
    }
    return folders;
}

ArpadDraftFolder *
arpad_draft_folder_ref(ArpadDraftFolder *self)
{
    return g_atomic_rc_box_acquire(self);
}

void
arpad_draft_folder_unref(ArpadDraftFolder *self)
{
    g_atomic_rc_box_release_full(self, clear_folder);
}

GFile *
arpad_draft_folder_dup_event_file(ArpadDraftFolder *self)
{
    return g_file_new_build_filename(self->path, event_name, NULL);
}

ArpadOrigin
arpad_draft_folder_read_origin(ArpadDraftFolder *self)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *path = dup_path(self, origin_name);
    g_autofree char *uri = g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL)
                               ? g_key_file_get_string(keys, origin_group, "URI", NULL)
                               : NULL;

    if (uri == NULL)
        return (ArpadOrigin){ 0 };
    return (ArpadOrigin){
        .file = g_file_new_for_uri(uri),
        .is_event_file = g_key_file_get_boolean(keys, origin_group, "EventFile", NULL),
        .stamp = g_key_file_get_string(keys, origin_group, "Stamp", NULL),
    };
}

/* The event goes first. Beside an older origin, it is at worst asked about before it is saved; an
 * older event beside a newer origin would be saved over later work. */
bool
arpad_draft_folder_write(ArpadDraftFolder *self, const ArpadEvent *event, const ArpadOrigin *origin,
                         GCancellable *cancellable, GError **error)
{
    g_mutex_lock(&self->mutex);

    const bool written =
        !g_cancellable_set_error_if_cancelled(cancellable, error) && create(self, error) &&
        write_privately(self, event_name, write_event, event, cancellable, error) &&
        write_origin(self, origin, cancellable, error);

    g_mutex_unlock(&self->mutex);
    return written;
}

void
arpad_draft_folder_remove(ArpadDraftFolder *self)
{
    g_mutex_lock(&self->mutex);
    if (self->path != NULL) {
        g_autoptr(GDir) listing = g_dir_open(self->path, 0, NULL);
        const char *name = NULL;

        while (listing != NULL && (name = g_dir_read_name(listing)) != NULL)
            unlinkat(self->lock, name, 0);
        g_rmdir(self->path);
    }
    let_go(self);
    g_mutex_unlock(&self->mutex);
}
