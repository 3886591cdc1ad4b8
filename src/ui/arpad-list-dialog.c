#include "arpad-list-dialog.h"

#include "arpad-access.h"
#include "arpad-busy-bar.h"
#include "arpad-file-chooser.h"
#include "arpad-list-loading.h"
#include "arpad-list-question.h"
#include "arpad-list-words.h"
#include "arpad-message.h"
#include "arpad-template.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

struct _ArpadListDialog {
    AdwWindow parent_instance;

    ArpadBusyBar *busy_bar;
    AdwPreferencesGroup *held;
    GtkWidget *buttons;
    GtkWidget *load;
    GtkWidget *update;
    GtkWidget *notes_group;
    GtkLabel *notes;
    AdwActionRow *rows[ARPAD_N_LIST_TYPES];
    GtkWidget *removers[ARPAD_N_LIST_TYPES];

    ArpadWindow *window; /* NULL once the dialog has gone, which a job may outlast */
    char *folder;
    ArpadListType removing;

    GFile *file;
    ArpadListLabel label;
    ArpadProgress progress;
};

G_DEFINE_FINAL_TYPE(ArpadListDialog, arpad_list_dialog, ADW_TYPE_WINDOW)

static char *
describe_list(const ArpadHeldList *list)
{
    if (!arpad_held_list_exists(list))
        return g_strdup(_("Not loaded"));
    return g_strdup_printf(ngettext("%s · %'u player", "%s · %'u players", list->n_players),
                           arpad_text_month(list->month).str, list->n_players);
}

static void
show_state(ArpadListDialog *self)
{
    const ArpadListCatalogue catalogue = arpad_list_store_get_catalogue(self->folder);
    bool any = false;

    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const bool exists = arpad_held_list_exists(&catalogue.lists[type]);
        g_autofree char *text = describe_list(&catalogue.lists[type]);

        adw_action_row_set_subtitle(self->rows[type], text);
        gtk_widget_set_visible(self->removers[type], exists);
        any |= exists;
    }
    gtk_widget_set_visible(self->update, any);
    arpad_set_css_class(self->load, "suggested-action", !any);
    gtk_widget_grab_focus(self->load);
}

static GCancellable *
start_job(ArpadListDialog *self)
{
    g_autofree char *name = arpad_file_dup_name(self->file);
    g_autofree char *text = g_strdup_printf(_("Loading “%s”…"), name);

    gtk_widget_set_sensitive(self->buttons, FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "list.remove", FALSE);
    return arpad_busy_bar_start(self->busy_bar, text);
}

static void
end_job(ArpadListDialog *self)
{
    gtk_widget_set_sensitive(self->buttons, TRUE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "list.remove", TRUE);
    gtk_window_set_hide_on_close(GTK_WINDOW(self), FALSE);
    show_state(self);
    arpad_busy_bar_stop(self->busy_bar);
}

static void
report_failure(ArpadListDialog *self, const GError *error)
{
    g_autofree char *body =
        g_strdup_printf(_("%s\n\nThe lists that Arpad holds are as they were."), error->message);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    gtk_window_present(GTK_WINDOW(self));
    arpad_message_show(self, _("Could Not Load the List"), body);
}

static void
loaded(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadListDialog) self = data;
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) notes = arpad_list_load_finish(result, &error);

    if (self->window == NULL)
        return;
    end_job(self);
    if (notes == NULL) {
        report_failure(self, error);
        return;
    }

    g_autofree char *text = g_strjoinv("\n", notes);

    gtk_label_set_text(self->notes, text);
    gtk_widget_set_visible(self->notes_group, notes[0] != NULL);
    gtk_widget_grab_focus(self->update);
    if (!gtk_widget_get_visible(GTK_WIDGET(self))) {
        AdwToast *toast =
            arpad_toast(self->window, notes[0] != NULL ? _("Rating list loaded, with odd rows")
                                                       : _("Rating list loaded"));

        adw_toast_set_button_label(toast, _("_Show"));
        adw_toast_set_action_name(toast, "win.rating-list");
    }
}

/* The list goes on loading behind a dialog that is closed. */
static void
start_loading(ArpadListDialog *self)
{
    GCancellable *cancellable = start_job(self);

    self->progress = (ArpadProgress){ 0 };
    arpad_busy_bar_watch(self->busy_bar, &self->progress);
    gtk_widget_show(GTK_WIDGET(self->busy_bar));
    gtk_widget_child_focus(GTK_WIDGET(self->busy_bar), GTK_DIR_TAB_FORWARD);
    gtk_widget_hide(self->notes_group);
    gtk_window_set_hide_on_close(GTK_WINDOW(self), TRUE);
    arpad_list_load_async(self->file, &self->label, &self->progress, cancellable, loaded,
                          g_object_ref(self));
}

static void
probed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadListDialog) self = data;
    g_autoptr(GError) error = NULL;

    if (self->window == NULL)
        return;
    end_job(self);
    if (!arpad_list_probe_finish(result, &self->label, &error)) {
        report_failure(self, error);
        return;
    }

    AdwMessageDialog *question =
        arpad_list_question_new(GTK_WIDGET(self), self->file, &self->label);

    arpad_message_call_after(question, "load", (ArpadAfterFunc)start_loading, self);
    gtk_window_present(GTK_WINDOW(question));
}

static void
file_chosen(GtkWindow *dialog, GFile *file)
{
    ArpadListDialog *self = ARPAD_LIST_DIALOG(dialog);

    if (file == NULL || self->window == NULL)
        return;
    g_set_object(&self->file, file);
    arpad_list_probe_async(file, start_job(self), probed, g_object_ref(self));
}

static void
load_clicked(ArpadListDialog *self)
{
    static const char *const suffixes[] = { "zip", "txt", "xml", NULL };

    arpad_choose_download(GTK_WINDOW(self),
                          (ArpadFileKind){ _("Open Rating List"), _("Rating Lists"), suffixes },
                          file_chosen);
}

static void
update_clicked(ArpadListDialog *self)
{
    GtkWidget *window = GTK_WIDGET(self->window);

    gtk_window_close(GTK_WINDOW(self));
    gtk_widget_activate_action(window, "win.update-from-list", NULL);
}

static void
remove_list(ArpadListDialog *self)
{
    g_autoptr(GError) error = NULL;

    if (!arpad_list_store_remove(self->folder, self->removing, &error))
        arpad_message_show(self, _("Could Not Remove the List"), error->message);
    show_state(self);
}

/* This can't be undone, so it asks. */
static void
ask_to_remove(GtkWidget *widget, const char *name, GVariant *type)
{
    static const char *const headings[ARPAD_N_LIST_TYPES] = { N_("Remove the Standard List?"),
                                                              N_("Remove the Rapid List?"),
                                                              N_("Remove the Blitz List?") };
    ArpadListDialog *self = ARPAD_LIST_DIALOG(widget);
    AdwMessageDialog *dialog = arpad_message_new(
        self, _(headings[g_variant_get_uint32(type)]),
        _("Events keep the ratings that they took from it. The downloaded file is not touched."),
        _("_Cancel"));

    self->removing = g_variant_get_uint32(type);
    arpad_message_add_destructive(dialog, "remove", _("_Remove"));
    arpad_message_call_after(dialog, "remove", (ArpadAfterFunc)remove_list, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
add_row(ArpadListDialog *self, ArpadListType type)
{
    static const char *const labels[ARPAD_N_LIST_TYPES] = { N_("Remove Standard List"),
                                                            N_("Remove Rapid List"),
                                                            N_("Remove Blitz List") };

    self->rows[type] = g_object_new(ADW_TYPE_ACTION_ROW, "title", arpad_list_words_type(type),
                                    "focusable", FALSE, NULL);
    self->removers[type] = g_object_new(
        GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", _(labels[type]),
        "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, "action-target", g_variant_new_uint32(type),
        "action-name", "list.remove", NULL);
    arpad_set_name(self->removers[type], _(labels[type]));
    adw_action_row_add_suffix(self->rows[type], self->removers[type]);
    adw_preferences_group_add(self->held, GTK_WIDGET(self->rows[type]));
}

/* A job holds the dialog, so this, not its disposal, is where it is seen to go. */
static void
arpad_list_dialog_unrealize(GtkWidget *widget)
{
    ArpadListDialog *self = ARPAD_LIST_DIALOG(widget);

    arpad_busy_bar_cancel(self->busy_bar);
    arpad_busy_bar_stop(self->busy_bar);
    self->window = NULL;
    /* GTK would do this only on disposal, when the window may have gone. */
    gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
    GTK_WIDGET_CLASS(arpad_list_dialog_parent_class)->unrealize(widget);
}

static void
arpad_list_dialog_finalize(GObject *object)
{
    ArpadListDialog *self = ARPAD_LIST_DIALOG(object);

    g_free(self->folder);
    g_clear_object(&self->file);
    G_OBJECT_CLASS(arpad_list_dialog_parent_class)->finalize(object);
}

static void
arpad_list_dialog_class_init(ArpadListDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_list_dialog_finalize;
    widget_class->unrealize = arpad_list_dialog_unrealize;
    g_type_ensure(ARPAD_TYPE_BUSY_BAR);
    arpad_template_install(klass, "arpad-list-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, busy_bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, held);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, buttons);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, load);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, update);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, notes_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadListDialog, notes);
    gtk_widget_class_bind_template_callback(widget_class, load_clicked);
    gtk_widget_class_bind_template_callback(widget_class, update_clicked);
    gtk_widget_class_install_action(widget_class, "list.remove", "u", ask_to_remove);
}

static void
arpad_list_dialog_init(ArpadListDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->folder = arpad_list_store_dup_folder();
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++)
        add_row(self, type);
}

void
arpad_list_dialog_show(ArpadWindow *window)
{
    g_autoptr(GList) others = gtk_window_list_toplevels();

    for (const GList *link = others; link != NULL; link = link->next) {
        if (ARPAD_IS_LIST_DIALOG(link->data) && ARPAD_LIST_DIALOG(link->data)->window == window) {
            show_state(link->data);
            gtk_window_present(link->data);
            return;
        }
    }

    ArpadListDialog *self = g_object_new(ARPAD_TYPE_LIST_DIALOG, NULL);

    self->window = window;
    arpad_list_store_tidy(self->folder);
    show_state(self);
    arpad_present_dialog(self, window);
    gtk_window_set_modal(GTK_WINDOW(self), FALSE);
}
