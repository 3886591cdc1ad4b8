/* g_file_replace() falls back to writing in place, over a hard link for one, so this is by hand. */
#define _GNU_SOURCE

#include "arpad-replace.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS_LIST "system.posix_acl_access"
#define HIDDEN_PREFIX ".arpad-"
#define DESCRIPTOR_PATH "/proc/self/fd/%d"

enum {
    MAX_LINKS = 40, /* as in the kernel */
    MAX_ACCESS_LIST = 4096,
};

typedef struct {
    ArpadWriteFunc write;
    gconstpointer data;
    GCancellable *cancellable;
} Content;

static bool
fail(GError **error, int code)
{
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), "%s.", g_strerror(code));
    return false;
}

/* Where the links end, whether or not a file is there yet. It stops at a link in /proc, as
 * /dev/stdout leads to: that is an open file, which a new one would not stand in for. */
static char *
follow_links(const char *path)
{
    g_autofree char *current = g_strdup(path);

    for (guint i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        g_autofree char *folder = g_path_get_dirname(current);
        struct statfs system;

        if (target == NULL || (statfs(folder, &system) == 0 && system.f_type == PROC_SUPER_MAGIC))
            break;
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return g_steal_pointer(&current);
}

/* A descriptor of this process is shared and not opened anew, so that its position moves on. */
static int
open_in_place(const char *path, const struct stat *status)
{
    g_autofree char *name = g_path_get_basename(path);
    guint64 fd = 0;
    struct stat own;

    if (g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &fd, NULL) && fstat((int)fd, &own) == 0 &&
        own.st_dev == status->st_dev && own.st_ino == status->st_ino)
        return fcntl((int)fd, F_DUPFD_CLOEXEC, 0);
    return open(path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
}

/* The stream's own words for a failure are about a file descriptor, and its code is too coarse to
 * tell a full quota from a pulled drive. But they end in the system's. */
static bool
pour(int fd, const Content *content, GError **error)
{
    g_autoptr(GOutputStream) stream = g_unix_output_stream_new(fd, FALSE);
    g_autoptr(GError) cause = NULL;

    if (content->write(content->data, stream, content->cancellable, &cause))
        return true;
    for (int code = 1; code <= EHWPOISON; code++) {
        if (g_error_matches(cause, G_IO_ERROR, g_io_error_from_errno(code)) &&
            g_str_has_suffix(cause->message, g_strerror(code)))
            return fail(error, code);
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

/* A network drive may report a failed write only now. `ok` is the outcome so far. */
static bool
finish(int fd, bool ok, GError **error)
{
    return close(fd) == 0 ? ok : ok && fail(error, errno);
}

/* Failures pass: a FAT stick has no permissions, and only root can give a file away. */
static void
copy_permissions(const char *path, const struct stat *old, int fd)
{
    char list[MAX_ACCESS_LIST];
    const ssize_t size = getxattr(path, ACCESS_LIST, list, sizeof list);

    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        g_debug("The group of %s is not kept", path);
    if (size > 0)
        fsetxattr(fd, ACCESS_LIST, list, size, 0);
    else
        fremovexattr(fd, ACCESS_LIST);
    fchmod(fd, old->st_mode & ALLPERMS);
}

/* Some folders can't be listed, and some file systems can't sync one. */
static bool
sync_folder(const char *folder, GError **error)
{
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int code = fd < 0 || fsync(fd) != 0 ? errno : 0;

    if (fd >= 0)
        close(fd);
    return code == 0 || code == EACCES || code == EINVAL || code == ENOTSUP || fail(error, code);
}

/* A rename asks only the folder's leave, and root needs nobody's. */
static bool
check_writable(const char *path, const struct stat *status, GError **error)
{
    const int code = access(path, W_OK) != 0 ? errno : 0;

    if (code != 0 && code != EACCES)
        return fail(error, code);
    if (code == 0 && (status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0)
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                        _("The file is read-only."));
    return false;
}

/* A file without a name, which a kill can't leave behind. -1 where there is no such thing, as on a
 * FAT stick, or no way to name it later. */
static int
open_unnamed(const char *folder, mode_t mode)
{
    const int fd = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    g_autofree char *unnamed = g_strdup_printf(DESCRIPTOR_PATH, fd);

    if (fd < 0 || access(unnamed, F_OK) == 0)
        return fd;
    close(fd);
    return -1;
}

/* It takes a hidden name first, since a link can't replace a file. */
static bool
give_name(int fd, const char *folder, char **hidden, GError **error)
{
    g_autofree char *unnamed = g_strdup_printf(DESCRIPTOR_PATH, fd);

    for (;;) {
        g_autofree char *name = g_strdup_printf("%s/" HIDDEN_PREFIX "%08x", folder, g_random_int());

        if (linkat(AT_FDCWD, unnamed, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0) {
            *hidden = g_steal_pointer(&name);
            return true;
        }
        if (errno != EEXIST)
            return fail(error, errno);
    }
}

/* `old` is NULL for a new file. */
static bool
swap_in(const char *path, const struct stat *old, const Content *content, GError **error)
{
    const mode_t mode = old != NULL ? 0600 : 0666;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *hidden = NULL;
    int fd = open_unnamed(folder, mode);

    if (fd < 0) {
        hidden = g_build_filename(folder, HIDDEN_PREFIX "XXXXXX", NULL);
        fd = g_mkstemp_full(hidden, O_WRONLY | O_CLOEXEC, (int)mode);
    }
    if (fd < 0)
        return fail(error, errno);
    if (old != NULL)
        copy_permissions(path, old, fd);

    const bool ready = pour(fd, content, error) && (fsync(fd) == 0 || fail(error, errno)) &&
                       !g_cancellable_set_error_if_cancelled(content->cancellable, error) &&
                       (hidden != NULL || give_name(fd, folder, &hidden, error));

    if (finish(fd, ready, error) && (g_rename(hidden, path) == 0 || fail(error, errno)))
        return sync_folder(folder, error);
    if (hidden != NULL)
        g_unlink(hidden);
    return false;
}

bool
arpad_write_descriptor(int fd, ArpadWriteFunc write, gconstpointer data, GCancellable *cancellable,
                       GError **error)
{
    return finish(fd, pour(fd, &(Content){ write, data, cancellable }, error), error);
}

bool
arpad_replace_file(GFile *file, ArpadWriteFunc write, gconstpointer data, GCancellable *cancellable,
                   GError **error)
{
    const Content content = { write, data, cancellable };
    const char *path = g_file_peek_path(file);
    struct stat old;

    if (path == NULL) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Arpad can only write to a folder on this computer."));
        return false;
    }

    const bool exists = stat(path, &old) == 0;

    if (!exists && errno != ENOENT)
        return fail(error, errno);

    g_autofree char *target = follow_links(path);

    if (exists && (!S_ISREG(old.st_mode) || g_file_test(target, G_FILE_TEST_IS_SYMLINK))) {
        const int fd = open_in_place(target, &old);

        return fd >= 0 ? arpad_write_descriptor(fd, write, data, cancellable, error)
                       : fail(error, errno);
    }

    if (exists && !check_writable(target, &old, error))
        return false;
    return swap_in(target, exists ? &old : NULL, &content, error);
}
