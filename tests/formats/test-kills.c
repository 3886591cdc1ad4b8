/* A child saves two events in turn over one file, until a timer kills it. */
#define _GNU_SOURCE

#include "arpad-event-file.h"
#include "arpad-replace.h"
#include "arpad-test-events.h"
#include "arpad-test-folder.h"
#include "arpad-test-reading.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    KILLS = 200,
    SEED = 1,
    NANOSECONDS_IN_A_MICROSECOND = 1000,
};

/* In memory that outlives the child. */
typedef struct {
    guint saves; /* that are done */
    bool writing;
    gint64 write_time; /* of the last save, in microseconds */
} Progress;

typedef struct {
    GFile *file;
    ArpadEvent *events[2];
    char *texts[2];
    volatile Progress *progress;
    gint64 kill_after; /* in microseconds from the start of the next write, or 0 */
} Saver;

static void
arm_timer(gint64 delay)
{
    struct sigevent kill = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL };
    const struct itimerspec when = {
        .it_value = { delay / G_USEC_PER_SEC,
                      delay % G_USEC_PER_SEC * NANOSECONDS_IN_A_MICROSECOND },
    };
    timer_t timer;

    g_assert_no_errno(timer_create(CLOCK_MONOTONIC, &kill, &timer));
    g_assert_no_errno(timer_settime(timer, 0, &when, NULL));
}

static bool
write_next(gconstpointer data, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    const Saver *saver = data;
    const gint64 start = g_get_monotonic_time();

    if (saver->kill_after > 0)
        arm_timer(saver->kill_after);
    saver->progress->writing = true;

    const bool ok = arpad_event_file_write(saver->events[saver->progress->saves % 2], stream,
                                           cancellable, error);

    saver->progress->writing = false;
    saver->progress->write_time = g_get_monotonic_time() - start;
    return ok;
}

static void
save(Saver *saver)
{
    g_autoptr(GError) error = NULL;

    arpad_replace_file(saver->file, write_next, saver, NULL, &error);
    g_assert_no_error(error);
    saver->progress->saves++;
    saver->kill_after = 0;
}

static char *
load(const Saver *saver)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents(g_file_peek_path(saver->file), &text, NULL, NULL));
    return text;
}

static void
save_until_killed(Saver *saver, gint64 delay)
{
    const pid_t child = fork();
    int status = 0;

    g_assert_no_errno(child);
    if (child == 0) {
        saver->kill_after = delay;
        for (;;)
            save(saver);
    }
    g_assert_no_errno(waitpid(child, &status, 0));
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* Whether it is the new one. The next child then goes on from what is there. */
static bool
assert_old_or_new(const Saver *saver)
{
    g_autofree char *text = load(saver);
    const bool is_new = g_str_equal(text, saver->texts[saver->progress->saves % 2]);

    if (saver->progress->writing || !is_new)
        g_assert_true(g_str_equal(text, saver->texts[(saver->progress->saves + 1) % 2]));
    saver->progress->saves += is_new;
    saver->progress->writing = false;
    return is_new;
}

static bool
has_unnamed_files(const char *folder)
{
    const int fd = open(folder, O_TMPFILE | O_WRONLY, 0600);

    return fd >= 0 && close(fd) == 0;
}

static void
kill_saves(Saver *saver, const char *folder, gint64 write_time, gint64 save_time)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    guint mid_write = 0;
    guint after_swap = 0;

    for (guint i = 0; i < KILLS; i++) {
        /* On a slow disk, waiting for it would take nearly all the kills. */
        const gint64 span = i % 2 == 0 ? write_time : save_time * 2;
        const guint files = test_count_files(folder);

        save_until_killed(saver, 1 + g_rand_int_range(rand, 0, (gint32)span));
        if (saver->progress->writing && has_unnamed_files(folder))
            g_assert_cmpuint(test_count_files(folder), ==, files);
        mid_write += saver->progress->writing;
        after_swap += assert_old_or_new(saver);
    }
    g_test_message("Of %d kills, %u came mid-write and %u just after the swap. %u left a file.",
                   KILLS, mid_write, after_swap, test_count_files(folder) - 1);
    g_assert_cmpuint(mid_write, >, 0);
}

static void
test_kills(void)
{
    g_autofree char *folder = g_dir_make_tmp("arpad-test-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "event.arpad", NULL);
    /* The default file system may start threads, which a child would lack. */
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    void *shared =
        mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Saver saver = { .file = file, .progress = shared };
    gint64 write_time = G_MAXINT64;
    gint64 save_time = G_MAXINT64;

    g_assert_true(shared != MAP_FAILED);
    for (guint i = 0; i < 2; i++) {
        /* Large enough to be written in several blocks. */
        saver.events[i] = test_open(ARPAD_METHOD_FIDE, 400 + 100 * i, 9, i);

        const gint64 start = g_get_monotonic_time();

        save(&saver);
        save_time = MIN(save_time, g_get_monotonic_time() - start);
        write_time = MIN(write_time, saver.progress->write_time);
        saver.texts[i] = load(&saver);

        g_autoptr(TestReading) reading = test_read(saver.texts[i]);

        g_assert_no_error(reading->error);
    }
    kill_saves(&saver, folder, write_time, save_time);
    for (guint i = 0; i < 2; i++) {
        arpad_event_free(saver.events[i]);
        g_free(saver.texts[i]);
    }
    munmap(shared, sizeof(Progress));
    test_remove_tree(folder);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kills/leave-the-old-file-or-the-new", test_kills);
    return g_test_run();
}
