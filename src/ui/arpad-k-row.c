#include "arpad-k-row.h"

#include "arpad-access.h"
#include "arpad-adjust-question.h"
#include "arpad-month-edits.h"
#include "arpad-player-edits.h"
#include "arpad-template.h"
#include "arpad-value-entry.h"

#include <glib/gi18n.h>

struct _ArpadKRow {
    AdwActionRow parent_instance;

    GtkDropDown *choice;
    ArpadValueEntry *custom;
    GtkWidget *clear;
    GtkWidget *which;

    ArpadPlayerSheet *sheet;
    bool showing;
    bool editing;
};

/* The dropdown has it after those of arpad_usual_k. */
enum {
    CHOICE_CUSTOM = ARPAD_N_USUAL_K
};

G_DEFINE_FINAL_TYPE(ArpadKRow, arpad_k_row, ADW_TYPE_ACTION_ROW)

static bool
has_past(ArpadKRow *self)
{
    return arpad_has_past(arpad_item_get_document(self->sheet),
                          arpad_item_get_spot(self->sheet).player);
}

static void
show_k(ArpadKRow *self)
{
    int choice = 0;

    /* Custom stays while 100 is typed, though that passes through 10. */
    if (self->editing)
        return;
    g_object_get(self->sheet, "k-choice", &choice, NULL);
    self->showing = true;
    gtk_drop_down_set_selected(self->choice, (guint)choice);
    self->showing = false;
    arpad_value_entry_reset(self->custom);
}

static void
set_k(ArpadKRow *self, double k, ArpadEditMode mode)
{
    if (has_past(self))
        g_signal_connect_object(
            arpad_adjust_question_show(GTK_WIDGET(self), self->sheet, ARPAD_ADJUST_K, k),
            "response", G_CALLBACK(show_k), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    else
        arpad_set_player_k(arpad_item_get_document(self->sheet),
                           arpad_item_get_spot(self->sheet).player, k, mode);
}

static gboolean
focus_custom(gpointer data)
{
    ArpadKRow *self = data;

    if (self->custom != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->custom));
    return G_SOURCE_REMOVE;
}

static void
choice_changed(ArpadKRow *self)
{
    const guint choice = gtk_drop_down_get_selected(self->choice);

    gtk_widget_set_visible(GTK_WIDGET(self->custom), choice == CHOICE_CUSTOM);
    if (self->showing || self->sheet == NULL)
        return;
    if (choice < CHOICE_CUSTOM)
        set_k(self, arpad_usual_k[choice], ARPAD_EDIT_WHOLE);
    else /* The dropdown takes the focus back as it closes. */
        g_idle_add_full(G_PRIORITY_HIGH, focus_custom, g_object_ref(self), g_object_unref);
}

static void
custom_edited(ArpadKRow *self, double k)
{
    if (has_past(self))
        return;
    self->editing = true;
    set_k(self, k, ARPAD_EDIT_KEYSTROKE);
    self->editing = false;
}

static void
custom_finished(ArpadKRow *self, double k)
{
    if (has_past(self))
        set_k(self, k, ARPAD_EDIT_WHOLE);
}

static void
custom_activated(ArpadKRow *self)
{
    if (arpad_value_entry_finish(self->custom, NULL))
        gtk_widget_activate_action(GTK_WIDGET(self), "player.next-game", NULL);
}

static void
clear_clicked(ArpadKRow *self)
{
    ArpadDocument *document = arpad_item_get_document(self->sheet);
    const ArpadPlayerId id = arpad_item_get_spot(self->sheet).player;

    gtk_widget_grab_focus(GTK_WIDGET(self->choice));
    if (arpad_method_is_fide(arpad_document_get_method(document)))
        arpad_set_career(document, id, (ArpadCareer){ 0 },
                         arpad_event_get_player(arpad_document_get_event(document), id)->birth);
    else
        set_k(self, ARPAD_NONE, ARPAD_EDIT_WHOLE);
    show_k(self);
}

static void
arpad_k_row_class_init(ArpadKRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ARPAD_TYPE_VALUE_ENTRY);
    arpad_template_install(klass, "arpad-k-row");
    gtk_widget_class_bind_template_child(widget_class, ArpadKRow, choice);
    gtk_widget_class_bind_template_child(widget_class, ArpadKRow, custom);
    gtk_widget_class_bind_template_child(widget_class, ArpadKRow, clear);
    gtk_widget_class_bind_template_child(widget_class, ArpadKRow, which);
    gtk_widget_class_bind_template_callback(widget_class, choice_changed);
    gtk_widget_class_bind_template_callback(widget_class, custom_edited);
    gtk_widget_class_bind_template_callback(widget_class, custom_finished);
    gtk_widget_class_bind_template_callback(widget_class, custom_activated);
    gtk_widget_class_bind_template_callback(widget_class, clear_clicked);
}

static void
arpad_k_row_init(ArpadKRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_name_drop_down(self->choice, _("K-Factor"));
}

void
arpad_k_row_bind(ArpadKRow *self, ArpadPlayerSheet *sheet)
{
    self->sheet = sheet;
    arpad_follow(self, "subtitle", sheet, "k-note");
    arpad_follow(self->custom, "value", sheet, "k");
    arpad_follow(self->clear, "visible", sheet, "k-is-own");
    arpad_follow(self->which, "visible", sheet, "k-is-open");
    g_signal_connect_object(sheet, "notify::k", G_CALLBACK(show_k), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sheet, "notify::k-choice", G_CALLBACK(show_k), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sheet, "moved", G_CALLBACK(show_k), self, G_CONNECT_SWAPPED);
}
