/* g_file_replace() falls back to writing in place, over a hard link for one, so this is by hand. */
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

/* Closes `fd`, whatever happens. */
static bool
pour(int fd, const Content *content, bool durably, GError **error)
{
    g_autoptr(GOutputStream) stream = g_unix_output_stream_new(fd, FALSE);
    g_autoptr(GError) cause = NULL;
    const bool written = content->write(content->data, stream, content->cancellable, &cause);
    int code = written && durably && fsync(fd) != 0 ? errno : 0;

    if (close(fd) != 0 && code == 0)
        code = errno;
    if (written)
        return code == 0 || fail(error, code);

    /* The stream's own words for it are about a file descriptor. */
    if (g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
        return fail(error, ENOSPC);
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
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

/* `old` is NULL for a new file. */
static bool
swap_in(const char *path, const struct stat *old, const Content *content, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".arpad-XXXXXX", NULL);
    const int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);

    if (fd < 0)
        return fail(error, errno);
    if (old != NULL)
        copy_permissions(path, old, fd);
    if (pour(fd, content, true, error) &&
        !g_cancellable_set_error_if_cancelled(content->cancellable, error) &&
        (g_rename(temporary, path) == 0 || fail(error, errno)))
        return sync_folder(folder, error);
    g_unlink(temporary);
    return false;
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

        return fd >= 0 ? pour(fd, &content, false, error) : fail(error, errno);
    }

    /* A rename asks only the folder's leave, and root needs nobody's. */
    if (exists &&
        ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(target, W_OK) != 0)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                            _("The file is read-only."));
        return false;
    }
    return swap_in(target, exists ? &old : NULL, &content, error);
}
