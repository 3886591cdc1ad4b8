#include "arpad-access.h"
#include "arpad-checks-dialog.h"
#include "arpad-details-dialog.h"
#include "arpad-focus.h"
#include "arpad-preview-dialog.h"
#include "arpad-recent.h"
#include "arpad-settings.h"
#include "arpad-template.h"
#include "arpad-window-private.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(ArpadWindow, arpad_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_actions(ArpadWindow *self)
{
    static const char *const jobs[] = { "open", "example", "open-recent", "reload",
                                        "save", "save-as", "export",      "export-pdf" };

    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++)
        arpad_set_action_enabled(self, jobs[i], self->job == ARPAD_JOB_NONE);
    arpad_set_action_enabled(self, "undo", arpad_document_can_undo(self->document));
    arpad_set_action_enabled(self, "undo-edit", arpad_document_can_undo(self->document));
    arpad_set_action_enabled(self, "redo", arpad_document_can_redo(self->document));
}

static void
document_changed(ArpadWindow *self)
{
    g_autofree char *title = arpad_document_dup_title(self->document);

    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_label_set_label(self->title, title);
    gtk_label_set_label(self->method,
                        arpad_words_method(arpad_document_get_method(self->document)));
    gtk_widget_set_visible(self->modified, arpad_document_is_modified(self->document));
    update_actions(self);
}

static void
focus_moved(ArpadWindow *self)
{
    arpad_document_end_typing(self->document);
}

/* For a toast, which names an edit and so must not take back what is being typed instead. */
static void
undo_edit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_document_undo(arpad_window_get_document(self));
}

static void
undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (!arpad_revert_unfinished(self))
        arpad_document_undo(arpad_window_get_document(self));
}

static void
redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_document_redo(arpad_window_get_document(self));
}

static void
show_details(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_details_dialog_show(self, arpad_window_get_document(self));
}

static void
print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.print"))
        arpad_preview_dialog_show(self);
}

static void
show_checks(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.checks"))
        arpad_checks_dialog_show(self, arpad_window_get_document(self));
}

static void
next_event(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.next-event"))
        arpad_window_ask_next_event(self);
}

GtkWindow *
arpad_window_find_dialog(ArpadWindow *self)
{
    g_autoptr(GList) windows =
        gtk_window_group_list_windows(gtk_window_get_group(GTK_WINDOW(self)));

    for (const GList *link = windows; link != NULL; link = link->next) {
        if (gtk_window_get_modal(link->data) && gtk_widget_get_visible(link->data))
            return link->data;
    }
    return NULL;
}

static gboolean
arpad_window_close_request(GtkWindow *window)
{
    ArpadWindow *self = ARPAD_WINDOW(window);
    GtkWindow *dialog = arpad_window_find_dialog(self);

    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        arpad_remember_size(window);
    /* Quit reaches every window, also one that is waiting for an answer. */
    if (dialog != NULL) {
        gtk_window_present(dialog);
        return GDK_EVENT_STOP;
    }
    if (self->job != ARPAD_JOB_NONE) {
        self->close_after_job = true;
        if (self->job == ARPAD_JOB_OPEN)
            arpad_busy_bar_cancel(self->busy_bar);
        return GDK_EVENT_STOP;
    }
    if (!arpad_finish_typing(GTK_WINDOW(self), "window.close"))
        return GDK_EVENT_STOP;
    if (arpad_document_is_modified(self->document) || self->file_state != ARPAD_FILE_SAME) {
        arpad_window_ask_to_save(self);
        return GDK_EVENT_STOP;
    }
    arpad_draft_discard(self->draft);
    return GTK_WINDOW_CLASS(arpad_window_parent_class)->close_request(window);
}

static void
arpad_window_dispose(GObject *object)
{
    arpad_window_clear_guards(ARPAD_WINDOW(object));
    G_OBJECT_CLASS(arpad_window_parent_class)->dispose(object);
}

static void
arpad_window_finalize(GObject *object)
{
    g_object_unref(ARPAD_WINDOW(object)->document);
    arpad_export_clear(&ARPAD_WINDOW(object)->export);
    G_OBJECT_CLASS(arpad_window_parent_class)->finalize(object);
}

static void
arpad_window_class_init(ArpadWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = arpad_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = arpad_window_close_request;

    g_type_ensure(ARPAD_TYPE_BANNER);
    g_type_ensure(ARPAD_TYPE_BUSY_BAR);
    g_type_ensure(ARPAD_TYPE_PLAYERS_PAGE);
    arpad_template_install(klass, "arpad-window");
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, narrow_menu);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, header_bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, wide_buttons);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, title);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, method);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, modified);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, draft_banner);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, file_banner);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, busy_bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, switcher_bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, players_page);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, games_bin);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, standings_bin);
    gtk_widget_class_bind_template_callback(widget_class, focus_moved);
    gtk_widget_class_bind_template_callback(widget_class, arpad_recent_fill_menu);
}

static void
arpad_window_init(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "undo", undo },           { "redo", redo },          { "details", show_details },
        { "print", print },         { "checks", show_checks }, { "next-event", next_event },
        { "undo-edit", undo_edit },
    };

    self->document = arpad_document_new(arpad_recall_method());
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_recall_size(GTK_WINDOW(self));
    arpad_window_fold_with_width(self);
    arpad_set_menu(self->menu_button, G_MENU_MODEL(self->main_menu));
    arpad_set_name(gtk_widget_get_last_child(self->open_button), _("Recent Files"));
    arpad_name_menu_items(adw_split_button_get_popover(ADW_SPLIT_BUTTON(self->open_button)));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    arpad_window_add_open_actions(self);
    arpad_window_add_import_actions(self);
    arpad_window_add_help_actions(self);
    arpad_window_add_save_actions(self);
    arpad_window_add_export_actions(self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    arpad_players_page_bind(self->players_page, self->document);
    arpad_window_add_page_actions(self);
    arpad_window_add_list_actions(self);
    arpad_window_add_guards(self);
    document_changed(self);
}

ArpadWindow *
arpad_window_new(GtkApplication *application)
{
    ArpadWindow *self = g_object_new(ARPAD_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    /* One event's dialogs leave the other windows free. */
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    return self;
}

ArpadDocument *
arpad_window_get_document(ArpadWindow *self)
{
    return self->document;
}

GCancellable *
arpad_window_start_job(ArpadWindow *self, ArpadJob job, const char *text)
{
    self->job = job;
    arpad_window_look_at_file(self);
    update_actions(self);
    return arpad_busy_bar_start(self->busy_bar, text);
}

void
arpad_window_end_job(ArpadWindow *self, bool may_close)
{
    const bool close = self->close_after_job && may_close;

    self->job = ARPAD_JOB_NONE;
    self->close_after_job = false;
    arpad_busy_bar_stop(self->busy_bar);
    update_actions(self);
    arpad_window_look_at_file(self);
    if (close)
        gtk_window_close(GTK_WINDOW(self));
}

void
arpad_window_discard(ArpadWindow *self)
{
    arpad_draft_discard(self->draft);
    gtk_window_destroy(GTK_WINDOW(self));
}

void
arpad_window_flush_draft(ArpadWindow *self)
{
    arpad_draft_flush(self->draft);
}
