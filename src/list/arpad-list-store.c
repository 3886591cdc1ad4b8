#include "arpad-list-store.h"

#include "arpad-list-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define CATALOGUE "catalogue.ini"
#define PREFIX "list-"
#define SUFFIX ".sqlite"

/* The right to change the folder: its descriptor, or -1. */
typedef int Lock;

G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Lock, close, -1)

static void
set_system_error(const char *folder, GError **error)
{
    const int cause = errno;
    g_autofree char *name = g_filename_display_name(folder);

    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause),
                _("The list can’t be kept in “%s”: %s."), name, g_strerror(cause));
}

static Lock
lock(const char *folder, GError **error)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (descriptor < 0) {
        set_system_error(folder, error);
        return -1;
    }
    /* A file system without locks is used all the same. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return descriptor;
    close(descriptor);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("Another window is loading a list. Try again when it is done."));
    return -1;
}

static bool
is_database(const char *name)
{
    return g_str_has_prefix(name, PREFIX) && g_str_has_suffix(name, SUFFIX) &&
           strchr(name, '/') == NULL;
}

static bool
read_catalogue(const char *folder, ArpadListCatalogue *catalogue)
{
    g_autofree char *path = g_build_filename(folder, CATALOGUE, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(GError) error = NULL;

    *catalogue = (ArpadListCatalogue){ 0 };
    if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, &error))
        return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const char *group = arpad_list_type_to_id(type);
        g_autofree char *file = g_key_file_get_string(keys, group, "file", NULL);
        ArpadHeldList list = { .month =
                                   g_key_file_get_integer(keys, group, "month", NULL) * 100U + 1,
                               .n_players = g_key_file_get_integer(keys, group, "players", NULL) };

        if (file != NULL && is_database(file) && arpad_date_is_day(list.month) &&
            g_strlcpy(list.file, file, sizeof list.file) < sizeof list.file)
            catalogue->lists[type] = list;
    }
    return true;
}

static bool
write_catalogue(const char *folder, const ArpadListCatalogue *catalogue, GError **error)
{
    g_autofree char *path = g_build_filename(folder, CATALOGUE, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();

    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const ArpadHeldList *list = &catalogue->lists[type];
        const char *group = arpad_list_type_to_id(type);

        if (!arpad_held_list_exists(list))
            continue;
        g_key_file_set_string(keys, group, "file", list->file);
        g_key_file_set_uint64(keys, group, "month", list->month / 100);
        g_key_file_set_uint64(keys, group, "players", list->n_players);
    }

    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);

    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

/* Under the lock: deletes each database that the catalogue does not name. */
static void
sweep(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    ArpadListCatalogue catalogue;
    const char *name = NULL;

    if (files == NULL || !read_catalogue(folder, &catalogue))
        return;
    while ((name = g_dir_read_name(files)) != NULL) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        bool held = false;

        for (int type = 0; type < ARPAD_N_LIST_TYPES; type++)
            held |= g_str_equal(name, catalogue.lists[type].file);
        if (!held && is_database(name))
            g_unlink(path);
    }
}

static bool
add_list(const char *folder, ArpadListReader *reader, const ArpadListLabel *label,
         ArpadProgress *progress, GCancellable *cancellable, GError **error)
{
    g_autofree char *path = g_build_filename(folder, PREFIX "XXXXXX" SUFFIX, NULL);
    ArpadListCatalogue catalogue = arpad_list_store_get_catalogue(folder);
    ArpadHeldList list = { .month = label->month };
    const int descriptor = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, 0600);

    if (descriptor < 0) {
        set_system_error(folder, error);
        return false;
    }
    close(descriptor);
    if (!arpad_list_write(path, reader, label->type, &list.n_players, progress, cancellable,
                          error) ||
        g_cancellable_set_error_if_cancelled(cancellable, error))
        return false;

    g_strlcpy(list.file, strrchr(path, '/') + 1, sizeof list.file);
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        if (arpad_list_label_has(label, type))
            catalogue.lists[type] = list;
    }
    return write_catalogue(folder, &catalogue, error);
}

char *
arpad_list_store_dup_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "arpad", "rating-lists", NULL);
}

ArpadListCatalogue
arpad_list_store_get_catalogue(const char *folder)
{
    ArpadListCatalogue catalogue;

    read_catalogue(folder, &catalogue);
    return catalogue;
}

bool
arpad_list_store_load(const char *folder, ArpadListReader *reader, const ArpadListLabel *label,
                      ArpadProgress *progress, GCancellable *cancellable, GError **error)
{
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        set_system_error(folder, error);
        return false;
    }

    g_auto(Lock) locked = lock(folder, error);

    if (locked < 0)
        return false;
    sweep(folder);

    const bool added = add_list(folder, reader, label, progress, cancellable, error);

    sweep(folder);
    return added;
}

bool
arpad_list_store_remove(const char *folder, ArpadListType type, GError **error)
{
    g_auto(Lock) locked = lock(folder, error);
    ArpadListCatalogue catalogue = arpad_list_store_get_catalogue(folder);

    catalogue.lists[type] = (ArpadHeldList){ 0 };
    if (locked < 0 || !write_catalogue(folder, &catalogue, error))
        return false;
    sweep(folder);
    return true;
}

void
arpad_list_store_tidy(const char *folder)
{
    g_auto(Lock) locked = lock(folder, NULL);

    if (locked >= 0)
        sweep(folder);
}
