#include "errands.h"

#include "stopwatch.h"

static double
finish(ArpadWindow *window, gint64 start)
{
    AWAIT(window->job == ARPAD_JOB_NONE);
    if (arpad_window_find_dialog(window) != NULL)
        g_signal_emit_by_name(errand_await_preview(window), "clicked");
    stopwatch_await_frame(GTK_WIDGET(window));
    return (double)(g_get_monotonic_time() - start) / 1000;
}

double
errand_open(ArpadWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const gint64 start = g_get_monotonic_time();

    arpad_window_open(window, file);

    const double time = finish(window, start);

    g_assert_cmpuint(arpad_document_get_event(window->document)->games->len, >, 0);
    return time;
}

double
errand_save(ArpadWindow *window)
{
    const gint64 start = g_get_monotonic_time();

    gtk_widget_activate_action(GTK_WIDGET(window), "win.save", NULL);
    g_assert_true(window->job == ARPAD_JOB_SAVE);

    const double time = finish(window, start);

    g_assert_false(arpad_document_is_modified(window->document));
    return time;
}

GtkWidget *
errand_await_preview(ArpadWindow *window)
{
    GtkWidget *dialog = GTK_WIDGET(arpad_window_find_dialog(window));
    GtkWidget *accept = stopwatch_find(dialog, "GtkButton", "accept");

    AWAIT(gtk_widget_get_sensitive(accept));
    stopwatch_settle(dialog);
    return accept;
}

ArpadWindow *
errand_new_window(gpointer application)
{
    ArpadWindow *window = arpad_window_new(application);

    gtk_window_present(GTK_WINDOW(window));
    stopwatch_settle(GTK_WIDGET(window));
    return window;
}
