/* The banners that say when work is at risk: its draft can't be written, or another program has
 * changed or removed its file. */
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static void
show_draft_problem(ArpadWindow *self)
{
    g_autofree char *problem = NULL;

    g_object_get(self->draft, "problem", &problem, NULL);

    /* Translators: the cause, such as "No space left on device". */
    g_autofree char *text = g_strdup_printf(
        _("Unsaved changes would not survive a crash, as no draft can be kept: %s"), problem);

    if (*problem != '\0')
        arpad_banner_show(self->draft_banner, text, _("Save"), "win.save");
    else
        gtk_widget_hide(GTK_WIDGET(self->draft_banner));
}

static void
show_outside_change(ArpadWindow *self)
{
    if (self->file_state == ARPAD_FILE_GONE)
        arpad_banner_show(self->file_banner, _("This event’s file is no longer there"),
                          _("Save As…"), "win.save-as");
    else if (self->file_state == ARPAD_FILE_CHANGED)
        arpad_banner_show(self->file_banner, _("Another program has changed this event’s file"),
                          arpad_document_is_modified(self->document) ? _("Reload…") : _("Reload"),
                          "win.reload");
    else
        gtk_widget_hide(GTK_WIDGET(self->file_banner));
}

static void
file_looked_at(GObject *source, GAsyncResult *result, gpointer data)
{
    ArpadWindow *self = data;
    ArpadFileState state = ARPAD_FILE_SAME;

    /* It is cancelled when the window goes, or a job may be changing the file itself. */
    if (!arpad_look_at_file_finish(result, &state))
        return;
    self->file_state = state;
    show_outside_change(self);
}

static void
watch_file(ArpadWindow *self)
{
    GFile *file = arpad_document_get_file(self->document);

    if (self->monitor != NULL)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    if (file != NULL)
        self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor != NULL)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(arpad_window_look_at_file),
                                self, G_CONNECT_SWAPPED);
    self->file_state = ARPAD_FILE_SAME;
    show_outside_change(self);
    arpad_window_look_at_file(self);
}

void
arpad_window_look_at_file(ArpadWindow *self)
{
    g_cancellable_cancel(self->looking);
    g_clear_object(&self->looking);
    if (self->job != ARPAD_JOB_NONE || arpad_document_get_file(self->document) == NULL ||
        gtk_window_get_application(GTK_WINDOW(self)) == NULL)
        return;
    self->looking = g_cancellable_new();
    arpad_look_at_file_async(self->document, self->looking, file_looked_at, self);
}

/* A monitor hears nothing of a network folder or through a link, so coming back to the window is a
 * reason to look too. A save looks for itself. */
void
arpad_window_add_guards(ArpadWindow *self)
{
    self->draft = arpad_draft_new(self->document);
    g_signal_connect_object(self->draft, "notify::problem", G_CALLBACK(show_draft_problem), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show_outside_change), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "relocated", G_CALLBACK(watch_file), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(arpad_window_look_at_file), NULL);
}

void
arpad_window_clear_guards(ArpadWindow *self)
{
    g_signal_handlers_disconnect_by_func(self, arpad_window_look_at_file, NULL);
    g_cancellable_cancel(self->looking);
    g_clear_object(&self->looking);
    g_clear_object(&self->monitor);
    g_clear_object(&self->draft);
}
