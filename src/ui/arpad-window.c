#include "arpad-checks-dialog.h"
#include "arpad-date-text.h"
#include "arpad-details-dialog.h"
#include "arpad-message.h"
#include "arpad-next-event.h"
#include "arpad-print.h"
#include "arpad-recent.h"
#include "arpad-template.h"
#include "arpad-window-private.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    NARROW_BELOW = 900
};

G_DEFINE_FINAL_TYPE(ArpadWindow, arpad_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_actions(ArpadWindow *self)
{
    static const char *const jobs[] = { "open", "open-recent", "reload",
                                        "save", "save-as",     "export-pdf" };

    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++)
        arpad_set_action_enabled(self, jobs[i], self->job == ARPAD_JOB_NONE);
    arpad_set_action_enabled(self, "paste", arpad_document_is_untouched(self->document));
    arpad_set_action_enabled(self, "undo", arpad_document_can_undo(self->document));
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
    if (arpad_window_finish_typing(self, "win.print"))
        arpad_print(self, arpad_window_get_document(self));
}

static void
show_checks(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_window_finish_typing(self, "win.checks"))
        arpad_checks_dialog_show(self, arpad_window_get_document(self));
}

static void
next_event_answered(ArpadWindow *self, const char *response)
{
    if (g_str_equal(response, "close"))
        return;

    ArpadWindow *next = arpad_window_new(gtk_window_get_application(GTK_WINDOW(self)));

    arpad_document_replace(next->document,
                           arpad_next_event_new(arpad_document_get_ratings(self->document),
                                                g_str_equal(response, "new"), arpad_date_today()),
                           NULL);
    arpad_document_mark_unsaved(next->document);
    gtk_window_present(GTK_WINDOW(next));
}

static void
next_event(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const bool fide =
        arpad_method_is_fide(arpad_document_get_method(arpad_window_get_document(self)));
    AdwMessageDialog *dialog = arpad_message_new(
        self, _("Start the Next Event"),
        fide ? _("It opens in a new window with these players and no games. FIDE’s ratings change "
                 "only with each month’s list, so an event in the same month has the old ones.")
             : _("It opens in a new window with these players and no games."),
        _("_Cancel"));

    adw_message_dialog_add_response(dialog, "old", _("With _Old Ratings"));
    arpad_message_suggest(dialog, "new", _("With _New Ratings"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(next_event_answered), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static gboolean
resume(gpointer self)
{
    if (arpad_is_in_open_window(self))
        gtk_widget_activate_action(self, ARPAD_WINDOW(self)->interrupted, NULL);
    return G_SOURCE_REMOVE;
}

static void
interruption_answered(ArpadWindow *self, const char *response)
{
    if (!g_str_equal(response, "close"))
        g_idle_add_full(G_PRIORITY_HIGH, resume, g_object_ref(self), g_object_unref);
}

static gboolean
fit_width(gpointer data)
{
    ArpadWindow *self = data;

    /* The main menu has all of these too. */
    self->fit_source = 0;
    gtk_widget_set_visible(self->open_button, !self->narrow);
    gtk_widget_set_visible(self->wide_buttons, !self->narrow);
    gtk_widget_set_visible(self->switcher, !self->narrow);
    adw_view_switcher_bar_set_stack(self->switcher_bar, self->narrow ? self->pages : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->switcher_bar), self->narrow);
    return G_SOURCE_REMOVE;
}

static void
arpad_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ArpadWindow *self = ARPAD_WINDOW(widget);
    int least = 0;

    GTK_WIDGET_CLASS(arpad_window_parent_class)->size_allocate(widget, width, height, baseline);
    gtk_widget_measure(self->header_bar, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);

    /* With large text the full header may need more, and then it would never give way. */
    if (!self->narrow)
        self->narrow_below = MAX(NARROW_BELOW, least + 1);
    if (self->narrow != (width < self->narrow_below) && self->fit_source == 0) {
        self->narrow = !self->narrow;
        self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_width, self, NULL);
    }
}

static gboolean
arpad_window_close_request(GtkWindow *window)
{
    ArpadWindow *self = ARPAD_WINDOW(window);

    if (self->job != ARPAD_JOB_NONE) {
        self->close_after_job = true;
        if (self->job == ARPAD_JOB_OPEN)
            arpad_busy_bar_cancel(self->busy_bar);
        return GDK_EVENT_STOP;
    }
    if (self->save_question == NULL && !arpad_window_finish_typing(self, "window.close"))
        return GDK_EVENT_STOP;
    if (arpad_document_is_modified(self->document)) {
        arpad_window_ask_to_save(self);
        return GDK_EVENT_STOP;
    }
    arpad_draft_discard(self->draft);
    return GTK_WINDOW_CLASS(arpad_window_parent_class)->close_request(window);
}

static void
arpad_window_dispose(GObject *object)
{
    g_clear_handle_id(&ARPAD_WINDOW(object)->fit_source, g_source_remove);
    arpad_window_clear_guards(ARPAD_WINDOW(object));
    G_OBJECT_CLASS(arpad_window_parent_class)->dispose(object);
}

static void
arpad_window_finalize(GObject *object)
{
    g_object_unref(ARPAD_WINDOW(object)->document);
    G_OBJECT_CLASS(arpad_window_parent_class)->finalize(object);
}

static void
arpad_window_class_init(ArpadWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = arpad_window_finalize;
    widget_class->size_allocate = arpad_window_size_allocate;
    GTK_WINDOW_CLASS(klass)->close_request = arpad_window_close_request;

    g_type_ensure(ARPAD_TYPE_BANNER);
    g_type_ensure(ARPAD_TYPE_BUSY_BAR);
    g_type_ensure(ARPAD_TYPE_PLAYERS_PAGE);
    arpad_template_install(klass, "arpad-window");
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadWindow, main_menu);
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
        { "undo", undo },   { "redo", redo },          { "details", show_details },
        { "print", print }, { "checks", show_checks }, { "next-event", next_event },
    };

    self->document = arpad_document_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_set_menu(self->menu_button, self->main_menu);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_last_child(self->open_button)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, _("Recent Files"), -1);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    arpad_window_add_open_actions(self);
    arpad_window_add_save_actions(self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    arpad_players_page_bind(self->players_page, self->document);
    arpad_window_add_page_actions(self);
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

bool
arpad_window_finish_typing(ArpadWindow *self, const char *action)
{
    GtkWindowGroup *group = gtk_window_get_group(GTK_WINDOW(self));
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    g_autoptr(GList) before = gtk_window_group_list_windows(group);

    if (!GTK_IS_TEXT(focus))
        return true;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(focus));

    g_autoptr(GList) after = gtk_window_group_list_windows(group);

    for (const GList *link = after; link != NULL; link = link->next) {
        if (g_list_find(before, link->data) == NULL) {
            self->interrupted = action;
            g_signal_connect_object(link->data, "response", G_CALLBACK(interruption_answered), self,
                                    G_CONNECT_SWAPPED);
            return false;
        }
    }
    return true;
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
