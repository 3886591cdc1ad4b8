#include "arpad-replace.h"
#include "arpad-test-folder.h"

#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool
write_text(gconstpointer text, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    return g_output_stream_write_all(stream, text, strlen(text), NULL, NULL, error);
}

static void
assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static bool
fill_the_disk(gconstpointer text, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    g_assert_true(write_text(text, stream, cancellable, NULL));
    assert_holds("event", "old");

    const int full = open("/dev/full", O_WRONLY);

    g_assert_no_errno(dup2(full, g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(stream))));
    close(full);
    return write_text(text, stream, cancellable, error);
}

static bool
move_the_folder(gconstpointer text, GOutputStream *stream, GCancellable *cancellable,
                GError **error)
{
    g_assert_no_errno(g_rename("inner", "moved"));
    return write_text(text, stream, cancellable, error);
}

static bool
replace(const char *path, ArpadWriteFunc write, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return arpad_replace_file(file, write, "new", cancellable, error);
}

/* Each test runs in a folder of its own, which holds the file "event". */
static void
enter_folder(char **folder, gconstpointer unused)
{
    *folder = g_dir_make_tmp("arpad-test-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(*folder));
    g_assert_true(g_file_set_contents("event", "old", -1, NULL));
}

static void
remove_folder(char **folder, gconstpointer unused)
{
    g_assert_no_errno(g_chdir("/"));
    test_remove_tree(*folder);
    g_free(*folder);
}

static guint
get_permissions(const char *path)
{
    struct stat status;

    g_assert_no_errno(stat(path, &status));
    return status.st_mode & ALLPERMS;
}

static void
test_permissions(char **folder, gconstpointer unused)
{
    umask(027);
    g_assert_no_errno(g_chmod("event", 0664));
    g_assert_true(replace("event", write_text, NULL, NULL));
    g_assert_true(replace("fresh", write_text, NULL, NULL));
    assert_holds("event", "new");
    assert_holds("fresh", "new");
    g_assert_cmpuint(get_permissions("event"), ==, 0664);
    g_assert_cmpuint(get_permissions("fresh"), ==, 0640);
    g_assert_cmpuint(test_count_files("."), ==, 2);
}

static void
test_links(char **folder, gconstpointer unused)
{
    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(symlink("../event", "inner/link"));
    g_assert_no_errno(symlink("inner/link", "link"));
    g_assert_no_errno(symlink("fresh", "dangling"));
    g_assert_no_errno(symlink("loop", "loop"));
    g_assert_true(replace("link", write_text, NULL, NULL));
    g_assert_true(replace("dangling", write_text, NULL, NULL));
    g_assert_false(replace("loop", write_text, NULL, NULL));
    assert_holds("event", "new");
    assert_holds("fresh", "new");
    g_assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test("dangling", G_FILE_TEST_IS_SYMLINK));
}

static void
assert_fails(const char *path, ArpadWriteFunc write, GCancellable *cancellable, GIOErrorEnum code)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(replace(path, write, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, (int)code);
    g_assert_null(strstr(error->message, "descriptor"));
    assert_holds("event", "old");
    g_assert_cmpuint(test_count_files("."), ==, 1);
}

static void
test_failures_leave_all_as_it_was(char **folder, gconstpointer unused)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();

    g_cancellable_cancel(cancelled);
    assert_fails("event", fill_the_disk, NULL, G_IO_ERROR_NO_SPACE);
    assert_fails("fresh", fill_the_disk, NULL, G_IO_ERROR_NO_SPACE);
    assert_fails("event", write_text, cancelled, G_IO_ERROR_CANCELLED);
    assert_fails("gone/event", write_text, NULL, G_IO_ERROR_NOT_FOUND);
    assert_fails(".", write_text, NULL, G_IO_ERROR_IS_DIRECTORY);
    g_assert_no_errno(g_chmod("event", 0444));
    assert_fails("event", write_text, NULL, G_IO_ERROR_PERMISSION_DENIED);
}

static void
test_folder_vanishes_during_a_save(char **folder, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;

    g_assert_no_errno(g_mkdir("inner", 0700));
    g_assert_no_errno(g_rename("event", "inner/event"));
    g_assert_false(replace("inner/event", move_the_folder, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_cmpstr(error->message, ==, "No such file or directory.");
    assert_holds("moved/event", "old");
}

/* The same seed makes the save try the name of a file that a kill left. */
static void
test_hidden_name_is_taken(char **folder, gconstpointer unused)
{
    g_random_set_seed(1);

    g_autofree char *left = g_strdup_printf(".arpad-%08x", g_random_int());

    g_assert_true(g_file_set_contents(left, "left", -1, NULL));
    g_random_set_seed(1);
    g_assert_true(replace("event", write_text, NULL, NULL));
    assert_holds("event", "new");
    assert_holds(left, "left");
}

static void
test_pipe(char **folder, gconstpointer unused)
{
    char text[8] = "";

    g_assert_no_errno(mkfifo("pipe", 0600));

    const int fd = open("pipe", O_RDONLY | O_NONBLOCK);

    g_assert_true(replace("pipe", write_text, NULL, NULL));
    g_assert_cmpint(read(fd, text, sizeof text - 1), ==, 3);
    g_assert_cmpstr(text, ==, "new");
    close(fd);
}

/* As /dev/stdout is after `> event`. */
static void
test_open_descriptor(char **folder, gconstpointer unused)
{
    const int fd = open("event", O_WRONLY | O_TRUNC);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", fd);

    g_assert_cmpint(write(fd, "<", 1), ==, 1);
    g_assert_true(replace(path, write_text, NULL, NULL));
    g_assert_cmpint(write(fd, ">", 1), ==, 1);
    assert_holds("event", "<new>");
    close(fd);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/replace/permissions", char *, NULL, enter_folder, test_permissions, remove_folder);
    g_test_add("/replace/links", char *, NULL, enter_folder, test_links, remove_folder);
    g_test_add("/replace/failures-leave-all-as-it-was", char *, NULL, enter_folder,
               test_failures_leave_all_as_it_was, remove_folder);
    g_test_add("/replace/folder-vanishes-during-a-save", char *, NULL, enter_folder,
               test_folder_vanishes_during_a_save, remove_folder);
    g_test_add("/replace/hidden-name-is-taken", char *, NULL, enter_folder,
               test_hidden_name_is_taken, remove_folder);
    g_test_add("/replace/pipe", char *, NULL, enter_folder, test_pipe, remove_folder);
    g_test_add("/replace/open-descriptor", char *, NULL, enter_folder, test_open_descriptor,
               remove_folder);
    return g_test_run();
}
