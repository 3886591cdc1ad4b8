#include "arpad-list-update-dialog.h"

#include "arpad-confirm-bar.h"
#include "arpad-list-change-row.h"
#include "arpad-list-dialog.h"
#include "arpad-list-update.h"
#include "arpad-list-words.h"
#include "arpad-message.h"
#include "arpad-template.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadListUpdateDialog {
    AdwWindow parent_instance;

    GtkWidget *confirm;
    GtkStack *content;
    GtkWidget *spinner;
    AdwStatusPage *status;
    GtkLabel *source;
    GtkListView *list;
    GtkLabel *summary;
    GtkWidget *accept_names;

    ArpadDocument *document;
    GCancellable *cancellable;
    GListModel *changes;
    guint n_chosen;
    guint n_open; /* questions that are not chosen */
};

G_DEFINE_FINAL_TYPE(ArpadListUpdateDialog, arpad_list_update_dialog, ADW_TYPE_WINDOW)

static void
show_counts(ArpadListUpdateDialog *self)
{
    g_autofree char *summary = g_strdup_printf(
        ngettext("%u player to update", "%u players to update", self->n_chosen), self->n_chosen);

    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_sensitive(self->confirm, self->n_chosen > 0);
    gtk_widget_set_sensitive(self->accept_names, self->n_open > 0);
}

static void
choice_changed(ArpadListUpdateDialog *self, GParamSpec *spec, const ArpadListChange *change)
{
    const int step = change->chosen ? 1 : -1;

    self->n_chosen += step;
    if (change->kind == ARPAD_CHANGE_QUESTION)
        self->n_open -= step;
    show_counts(self);
}

static void
row_activated(ArpadListUpdateDialog *self, guint position)
{
    g_autoptr(ArpadListChange) change = g_list_model_get_item(self->changes, position);

    g_object_set(change, "chosen", !change->chosen, NULL);
}

static void
accept_names_clicked(ArpadListUpdateDialog *self)
{
    for (guint i = 0; self->n_open > 0; i++) {
        g_autoptr(ArpadListChange) change = g_list_model_get_item(self->changes, i);

        g_object_set(change, "chosen", TRUE, NULL);
    }
    gtk_widget_grab_focus(self->confirm);
}

static void
confirm_clicked(ArpadListUpdateDialog *self)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
    g_autofree char *done = g_strdup_printf(
        ngettext("%u player updated", "%u players updated", self->n_chosen), self->n_chosen);
    g_autoptr(GError) error = NULL;

    if (!arpad_list_update_apply(self->document, self->changes, &error)) {
        arpad_message_show(self, _("Could Not Update"), error->message);
        return;
    }
    arpad_toast_undo(window, self->document, done);
    gtk_window_close(GTK_WINDOW(self));
}

static void
show_changes(ArpadListUpdateDialog *self)
{
    g_autoptr(GtkListItemFactory) factory = arpad_list_change_row_factory_new(self->changes);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(g_object_ref(self->changes));

    for (guint i = 0; i < g_list_model_get_n_items(self->changes); i++) {
        g_autoptr(ArpadListChange) change = g_list_model_get_item(self->changes, i);

        self->n_chosen += change->chosen;
        self->n_open += change->kind == ARPAD_CHANGE_QUESTION;
        g_signal_connect_object(change, "notify::chosen", G_CALLBACK(choice_changed), self,
                                G_CONNECT_SWAPPED);
    }
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
    gtk_widget_set_visible(self->accept_names, self->n_open > 0);
    gtk_stack_set_visible_child_name(self->content, "changes");
    gtk_widget_hide(GTK_WIDGET(self->status));
    show_counts(self);
    if (self->n_open == 0 && self->n_chosen > 0)
        gtk_widget_grab_focus(self->confirm);
    else
        gtk_widget_child_focus(GTK_WIDGET(self->list), GTK_DIR_TAB_FORWARD);
}

static void
load_again_clicked(ArpadListUpdateDialog *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));

    gtk_window_close(GTK_WINDOW(self));
    gtk_widget_activate_action(window, "win.rating-list", NULL);
}

static void
worked_out(GObject *source, GAsyncResult *result, gpointer data)
{
    ArpadListUpdateDialog *self = data;
    g_autoptr(GError) error = NULL;
    GListModel *changes = arpad_list_update_finish(result, &error);

    /* If it was cancelled, the dialog is gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    self->changes = changes;
    gtk_stack_set_visible_child(self->content, GTK_WIDGET(self->status));
    gtk_stack_remove(self->content, self->spinner);
    if (error != NULL) {
        g_autofree char *cause = g_markup_escape_text(error->message, -1);
        GtkWidget *load = g_object_new(GTK_TYPE_BUTTON, "label", _("_Load a List…"),
                                       "use-underline", TRUE, "halign", GTK_ALIGN_CENTER, NULL);

        gtk_widget_add_css_class(load, "pill");
        g_signal_connect_swapped(load, "clicked", G_CALLBACK(load_again_clicked), self);
        g_object_set(self->status, "icon-name", "dialog-warning-symbolic", "title",
                     _("Could Not Read the List"), "description", cause, "child", load, NULL);
    } else if (g_list_model_get_n_items(changes) > 0) {
        show_changes(self);
    }
}

static void
arpad_list_update_dialog_dispose(GObject *object)
{
    ArpadListUpdateDialog *self = ARPAD_LIST_UPDATE_DIALOG(object);

    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_object(&self->changes);
    G_OBJECT_CLASS(arpad_list_update_dialog_parent_class)->dispose(object);
}

static void
arpad_list_update_dialog_class_init(ArpadListUpdateDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_list_update_dialog_dispose;
    g_type_ensure(ARPAD_TYPE_CONFIRM_BAR);
    arpad_template_install(klass, "arpad-list-update-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, content);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, status);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, source);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, list);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, ArpadListUpdateDialog, accept_names);
    gtk_widget_class_bind_template_callback(widget_class, confirm_clicked);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
    gtk_widget_class_bind_template_callback(widget_class, accept_names_clicked);
}

static void
arpad_list_update_dialog_init(ArpadListUpdateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
}

static void
present(ArpadWindow *window, bool for_its_month)
{
    ArpadListUpdateDialog *self = g_object_new(ARPAD_TYPE_LIST_UPDATE_DIALOG, NULL);
    ArpadDocument *document = arpad_window_get_document(window);
    const ArpadListFit fit = arpad_list_fit(document);
    g_autofree char *list = arpad_list_words_list(fit.type, fit.month);
    g_autofree char *source =
        g_strdup_printf(for_its_month ? _("From %s, for that month") : _("From %s"), list);

    self->document = document;
    gtk_label_set_text(self->source, source);
    arpad_list_update_async(document, for_its_month ? fit.month : 0, self->cancellable, worked_out,
                            self);
    arpad_present_dialog(self, window);
}

static void
present_for_start(gpointer window)
{
    present(window, false);
}

static void
present_for_month(gpointer window)
{
    present(window, true);
}

static void
offer_to_load(ArpadWindow *window, ArpadListType type)
{
    g_autofree char *body = g_strdup_printf(
        _("An event under %s takes its ratings from FIDE’s list “%s” or from the combined list, "
          "and neither is loaded."),
        arpad_words_method(arpad_document_get_method(arpad_window_get_document(window))),
        arpad_list_words_type(type));
    AdwMessageDialog *dialog =
        arpad_message_new(window, _("No List to Update From"), body, _("_Cancel"));

    arpad_message_suggest(dialog, "load", _("_Load a List…"));
    arpad_message_call_after(dialog, "load", (ArpadAfterFunc)arpad_list_dialog_show, window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
ask_about_month(ArpadWindow *window, const ArpadListFit *fit, const char *warning)
{
    AdwMessageDialog *dialog =
        arpad_message_new(window, _("Use a List of Another Month?"), warning, _("_Cancel"));
    g_autofree char *label = g_strdup_printf(_("Use _for %s"), arpad_text_month(fit->month).str);

    adw_message_dialog_add_response(dialog, "start",
                                    fit->later_in_event ? _("Use From the _Start") : _("_Use It"));
    if (fit->later_in_event)
        arpad_message_suggest(dialog, "month", label);
    arpad_message_call_after(dialog, "start", present_for_start, window);
    arpad_message_call_after(dialog, "month", present_for_month, window);
    gtk_window_present(GTK_WINDOW(dialog));
}

void
arpad_list_update_dialog_show(ArpadWindow *window)
{
    const ArpadListFit fit = arpad_list_fit(arpad_window_get_document(window));
    g_autofree char *warning = arpad_list_fit_dup_warning(&fit);

    if (!fit.held)
        offer_to_load(window, fit.type);
    else if (warning != NULL)
        ask_about_month(window, &fit, warning);
    else
        present(window, false);
}
