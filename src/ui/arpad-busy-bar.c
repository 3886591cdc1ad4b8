#include "arpad-busy-bar.h"

#include "arpad-template.h"

enum {
    PULSE_MILLISECONDS = 150
};

struct _ArpadBusyBar {
    GtkBox parent_instance;

    GtkLabel *label;
    GtkProgressBar *progress;

    const ArpadProgress *watched;
    GCancellable *cancellable;
    guint pulse_source;
};

G_DEFINE_FINAL_TYPE(ArpadBusyBar, arpad_busy_bar, GTK_TYPE_BOX)

static gboolean
pulse(gpointer data)
{
    ArpadBusyBar *self = data;
    const double done = self->watched != NULL ? arpad_progress_get(self->watched) : 0;

    gtk_widget_show(GTK_WIDGET(self));
    if (done > 0)
        gtk_progress_bar_set_fraction(self->progress, done);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void
arpad_busy_bar_dispose(GObject *object)
{
    arpad_busy_bar_stop(ARPAD_BUSY_BAR(object));
    G_OBJECT_CLASS(arpad_busy_bar_parent_class)->dispose(object);
}

static void
arpad_busy_bar_class_init(ArpadBusyBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_busy_bar_dispose;
    arpad_template_install(klass, "arpad-busy-bar");
    gtk_widget_class_bind_template_child(widget_class, ArpadBusyBar, label);
    gtk_widget_class_bind_template_child(widget_class, ArpadBusyBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, arpad_busy_bar_cancel);
}

static void
arpad_busy_bar_init(ArpadBusyBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GCancellable *
arpad_busy_bar_start(ArpadBusyBar *self, const char *text)
{
    g_return_val_if_fail(self->cancellable == NULL, NULL);

    gtk_label_set_text(self->label, text);
    self->cancellable = g_cancellable_new();
    self->pulse_source = g_timeout_add(PULSE_MILLISECONDS, pulse, self);
    return self->cancellable;
}

void
arpad_busy_bar_watch(ArpadBusyBar *self, const ArpadProgress *progress)
{
    self->watched = progress;
}

void
arpad_busy_bar_stop(ArpadBusyBar *self)
{
    self->watched = NULL;
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->pulse_source, g_source_remove);
    gtk_widget_hide(GTK_WIDGET(self));
}

void
arpad_busy_bar_cancel(ArpadBusyBar *self)
{
    g_cancellable_cancel(self->cancellable);
}
