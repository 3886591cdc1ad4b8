#include "arpad-adjustment-list.h"

#include "arpad-access.h"
#include "arpad-adjustment-edits.h"
#include "arpad-game-words.h"
#include "arpad-message.h"
#include "arpad-template.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

struct _ArpadAdjustmentList {
    AdwBin parent_instance;

    ArpadPlayerSheet *sheet;
    char *shown; /* all that the rows say, so that they are rebuilt only when that changes */
};

G_DEFINE_FINAL_TYPE(ArpadAdjustmentList, arpad_adjustment_list, ADW_TYPE_BIN)

static GtkWidget *
make_row(const ArpadAdjustment *adjustment)
{
    g_autofree char *title = arpad_words_adjustment(adjustment);
    g_autofree char *subtitle =
        g_strdup_printf(_("Adjusted from %s"), arpad_text_date(adjustment->date).str);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                     "focusable", FALSE, NULL);
    GtkWidget *button = g_object_new(
        GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
        GTK_ALIGN_CENTER, "tooltip-text", _("Remove Adjustment"), "action-target",
        g_variant_new_uint32(adjustment->date), "action-name", "adjustments.remove", NULL);

    arpad_set_name(button, _("Remove Adjustment"));
    adw_action_row_add_suffix(row, button);
    return GTK_WIDGET(row);
}

static void
show_adjustments(ArpadAdjustmentList *self)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_item_get_document(self->sheet));
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autoptr(GString) shown = g_string_new(NULL);

    for (guint i = 0;
         i < event->adjustments->len && event->details.rules.method == ARPAD_METHOD_LADDER; i++) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(event, i);

        if (adjustment->player != arpad_item_get_spot(self->sheet).player)
            continue;
        g_ptr_array_add(own, (gpointer)adjustment);
        g_string_append_printf(shown, "%u %g %g;", adjustment->date, adjustment->rating,
                               adjustment->k);
    }
    if (g_strcmp0(shown->str, self->shown) == 0)
        return;

    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    g_free(self->shown);
    self->shown = g_strdup(shown->str);
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    for (guint i = 0; i < own->len; i++)
        gtk_list_box_append(list, make_row(g_ptr_array_index(own, i)));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(list));
    gtk_widget_set_visible(GTK_WIDGET(self), own->len > 0);
}

static void
remove_adjustment(GtkWidget *widget, const char *name, GVariant *date)
{
    ArpadAdjustmentList *self = ARPAD_ADJUSTMENT_LIST(widget);
    ArpadDocument *document = arpad_item_get_document(self->sheet);

    arpad_remove_adjustment(document, arpad_item_get_spot(self->sheet).player,
                            g_variant_get_uint32(date));
    arpad_toast_undo(self, document, _("Adjustment removed"));
}

static void
arpad_adjustment_list_finalize(GObject *object)
{
    g_free(ARPAD_ADJUSTMENT_LIST(object)->shown);
    G_OBJECT_CLASS(arpad_adjustment_list_parent_class)->finalize(object);
}

static void
arpad_adjustment_list_class_init(ArpadAdjustmentListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_adjustment_list_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "adjustments.remove", "u",
                                    remove_adjustment);
}

static void
arpad_adjustment_list_init(ArpadAdjustmentList *self)
{
}

GtkWidget *
arpad_adjustment_list_new(ArpadPlayerSheet *sheet)
{
    ArpadAdjustmentList *self = g_object_new(ARPAD_TYPE_ADJUSTMENT_LIST, NULL);

    self->sheet = sheet;
    arpad_show_with_item(self, sheet, G_CALLBACK(show_adjustments));
    return GTK_WIDGET(self);
}
