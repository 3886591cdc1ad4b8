#include "stopwatch.h"

enum {
    RUNS = 21
};

typedef struct {
    gint64 start;
    gint64 end;
} Frame;

static gint64 awake_since;
static gint64 longest_stall;

static int
poll_and_time(GPollFD *files, guint n_files, int timeout)
{
    longest_stall = MAX(longest_stall, g_get_monotonic_time() - awake_since);

    const int ready = g_poll(files, n_files, timeout);

    awake_since = g_get_monotonic_time();
    return ready;
}

static void
note_time(gint64 *time)
{
    *time = g_get_monotonic_time();
}

static gint64
time_next_frame(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    Frame frame = { 0 };
    const gulong before =
        g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(note_time), &frame.start);
    const gulong after =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_time), &frame.end);

    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
    while (frame.end == 0)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, before);
    g_signal_handler_disconnect(clock, after);
    return frame.end - frame.start;
}

void
stopwatch_await_frame(GtkWidget *window)
{
    time_next_frame(window);
}

void
stopwatch_settle(GtkWidget *window)
{
    time_next_frame(window);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

void
stopwatch_repeat(GtkWidget *window, const char *name, int target, Act act, guint runs)
{
    for (guint run = 0; run < runs; run++) {
        stopwatch_settle(window);

        const gint64 start = g_get_monotonic_time();

        act(window, run);

        const gint64 acting = g_get_monotonic_time() - start;

        g_print("%s\t%d ms\t%.3f\n", name, target,
                (double)(acting + time_next_frame(window)) / 1000);
    }
}

void
stopwatch_run(GtkWidget *window, const char *name, int target, Act act)
{
    stopwatch_repeat(window, name, target, act, RUNS);
}

double
stopwatch_take_stall(void)
{
    const gint64 now = g_get_monotonic_time();
    const gint64 stall = MAX(longest_stall, now - awake_since);

    g_main_context_set_poll_func(NULL, poll_and_time);
    awake_since = now;
    longest_stall = 0;
    return (double)stall / 1000;
}

double
stopwatch_get_mib(const char *field)
{
    g_autofree char *text = NULL;

    g_file_get_contents("/proc/self/status", &text, NULL, NULL);
    return g_ascii_strtod(strstr(text, field) + strlen(field) + 1, NULL) / 1024;
}

gpointer
stopwatch_find(GtkWidget *within, const char *type, const char *id)
{
    g_auto(GQueue) queue = G_QUEUE_INIT;

    for (GtkWidget *widget = within; widget != NULL; widget = g_queue_pop_head(&queue)) {
        if (g_str_equal(G_OBJECT_TYPE_NAME(widget), type) &&
            (id == NULL ||
             g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0))
            return widget;
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&queue, child);
    }
    g_error("The window has no %s", type);
}
