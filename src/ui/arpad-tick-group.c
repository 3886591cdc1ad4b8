#include "arpad-tick-group.h"

#include <glib/gi18n.h>

enum {
    ROWS_IN_A_FRAME = 20
};

struct _ArpadTickGroup {
    AdwPreferencesGroup parent_instance;

    GtkButton *button;
    GPtrArray *flags;  /* bool * */
    GPtrArray *checks; /* GtkCheckButton, of the first flags */
    guint n_shown;     /* of their rows */
};

G_DEFINE_FINAL_TYPE(ArpadTickGroup, arpad_tick_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static bool *
get_flag(ArpadTickGroup *self, guint index)
{
    return g_ptr_array_index(self->flags, index);
}

static bool
all_ticked(ArpadTickGroup *self)
{
    for (guint i = 0; i < self->flags->len; i++) {
        if (!*get_flag(self, i))
            return false;
    }
    return true;
}

static void
label_button(ArpadTickGroup *self)
{
    gtk_button_set_label(self->button, all_ticked(self) ? _("Select None") : _("Select All"));
}

static void
toggled(GtkCheckButton *check, ArpadTickGroup *self)
{
    bool *flag = get_flag(self, arpad_import_row_get_index(check));

    if (*flag == gtk_check_button_get_active(check))
        return;
    *flag = !*flag;
    label_button(self);
    g_signal_emit(self, changed_signal, 0);
}

static void
toggle_all(ArpadTickGroup *self)
{
    const bool tick = !all_ticked(self);

    for (guint i = 0; i < self->flags->len; i++)
        *get_flag(self, i) = tick;
    for (guint i = 0; i < self->checks->len; i++)
        gtk_check_button_set_active(g_ptr_array_index(self->checks, i), tick);
    label_button(self);
    g_signal_emit(self, changed_signal, 0);
}

/* Laying out all of them at once would hold up the window. */
static gboolean
show_more_rows(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ArpadTickGroup *self = ARPAD_TICK_GROUP(widget);
    const guint until = MIN(self->n_shown + ROWS_IN_A_FRAME, self->checks->len);

    for (; self->n_shown < until; self->n_shown++)
        gtk_widget_show(gtk_widget_get_ancestor(g_ptr_array_index(self->checks, self->n_shown),
                                                ADW_TYPE_ACTION_ROW));
    return self->n_shown < self->checks->len;
}

static void
arpad_tick_group_finalize(GObject *object)
{
    g_ptr_array_unref(ARPAD_TICK_GROUP(object)->flags);
    g_ptr_array_unref(ARPAD_TICK_GROUP(object)->checks);
    G_OBJECT_CLASS(arpad_tick_group_parent_class)->finalize(object);
}

static void
arpad_tick_group_class_init(ArpadTickGroupClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_tick_group_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
arpad_tick_group_init(ArpadTickGroup *self)
{
    self->flags = g_ptr_array_new();
    self->checks = g_ptr_array_new();
    self->button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_END, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(toggle_all), self);
    adw_preferences_group_set_header_suffix(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(self->button));
}

ArpadTickGroup *
arpad_tick_group_new(const char *title, const char *description)
{
    return g_object_new(ARPAD_TYPE_TICK_GROUP, "title", title, "description", description, NULL);
}

bool
arpad_tick_group_has_room(ArpadTickGroup *self)
{
    return self->flags->len < ARPAD_IMPORT_MOST_ROWS;
}

void
arpad_tick_group_add(ArpadTickGroup *self, ArpadPhrase phrase, bool *ticked)
{
    const bool room = arpad_tick_group_has_room(self);

    g_ptr_array_add(self->flags, ticked);
    if (!room) {
        arpad_phrase_clear(&phrase);
        return;
    }

    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", *ticked, "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row = ADW_ACTION_ROW(arpad_import_row_new(phrase));

    arpad_import_row_set_index(check, self->checks->len);
    g_ptr_array_add(self->checks, check);
    g_signal_connect(check, "toggled", G_CALLBACK(toggled), self);
    adw_action_row_add_prefix(row, check);
    adw_action_row_set_activatable_widget(row, check);
    gtk_widget_set_focusable(GTK_WIDGET(row), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(row), self->checks->len <= ROWS_IN_A_FRAME);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(row));
}

void
arpad_tick_group_finish(ArpadTickGroup *self)
{
    if (self->flags->len > ARPAD_IMPORT_MOST_ROWS)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(self),
                                  arpad_import_rest_new(self->flags->len));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), show_more_rows, NULL, NULL);
    label_button(self);
    gtk_widget_set_visible(GTK_WIDGET(self->button), self->flags->len > 1);
}
