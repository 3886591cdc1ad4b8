#include "arpad-message.h"

#include "arpad-template.h"

#include <glib/gi18n.h>

static void
stop_watching(AdwToast *toast, ArpadDocument *document)
{
    g_signal_handlers_disconnect_by_func(document, adw_toast_dismiss, toast);
}

typedef struct {
    ArpadAfterFunc func;
    GObject *object;
} Call;

static gboolean
call(gpointer data)
{
    g_autofree Call *later = data;

    later->func(later->object);
    g_object_unref(later->object);
    return G_SOURCE_REMOVE;
}

static void
call_when_idle(const Call *later)
{
    g_object_ref(later->object);
    g_idle_add_full(G_PRIORITY_HIGH, call, g_memdup2(later, sizeof *later), NULL);
}

/* libadwaita 1.2 has other buttons for when they stand above each other, and gives the focus to the
 * topmost of those, which may be the one that loses something. */
static void
keep_focus_on_default(GtkWindow *dialog)
{
    GtkWidget *focus = gtk_window_get_focus(dialog);
    GtkWidget *usual = gtk_window_get_default_widget(dialog);

    if (focus != NULL && usual != NULL &&
        gtk_widget_get_parent(focus) == gtk_widget_get_parent(usual))
        gtk_widget_grab_focus(usual);
}

/* Enter opens a row's choices. It would else go to the dialog's default button. */
static void
keep_enter(GtkWidget *widget)
{
    if (ADW_IS_COMBO_ROW(widget))
        gtk_widget_set_receives_default(widget, TRUE);
}

AdwToast *
arpad_toast(gpointer widget, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    GtkWidget *overlay =
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(gtk_widget_get_root(widget)));
    AdwToast *toast = adw_toast_new(markup);

    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    return toast;
}

void
arpad_toast_undo(gpointer widget, ArpadDocument *document, const char *text)
{
    AdwToast *toast = arpad_toast(widget, text);

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo-edit");
    g_signal_connect_object(document, "changed", G_CALLBACK(adw_toast_dismiss), toast,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(stop_watching), document,
                            G_CONNECT_DEFAULT);
}

void
arpad_copy_rows(gpointer widget, const char *text, guint rows)
{
    g_autofree char *message =
        g_strdup_printf(ngettext("%u row copied", "%u rows copied", rows), rows);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    arpad_toast(widget, message);
}

AdwMessageDialog *
arpad_message_new(gpointer widget, const char *heading, const char *body, const char *close_label)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));

    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_response(dialog, "close", close_label);
    adw_message_dialog_set_default_response(dialog, "close");
    g_signal_connect(dialog, "notify::default-widget", G_CALLBACK(keep_focus_on_default), NULL);
    return dialog;
}

void
arpad_message_suggest(AdwMessageDialog *dialog, const char *id, const char *label)
{
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(dialog, id, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, id);
}

void
arpad_message_add_destructive(AdwMessageDialog *dialog, const char *id, const char *label)
{
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(dialog, id, ADW_RESPONSE_DESTRUCTIVE);
}

void
arpad_message_set_field(AdwMessageDialog *dialog, GtkWidget *field)
{
    adw_message_dialog_set_extra_child(dialog, field);
    g_signal_connect_object(dialog, "map", G_CALLBACK(gtk_widget_grab_focus), field,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
arpad_message_show(gpointer widget, const char *heading, const char *body)
{
    gtk_window_present(GTK_WINDOW(arpad_message_new(widget, heading, body, _("_Close"))));
}

AdwMessageDialog *
arpad_message_new_namesake(gpointer widget, const char *known, const char *name,
                           const char *close_label)
{
    g_autofree char *body = g_strdup_printf(
        _("There is already a player called “%s”. Is “%s” someone else?"), known, name);
    AdwMessageDialog *dialog = arpad_message_new(widget, _("Another Player?"), body, close_label);

    adw_message_dialog_add_response(dialog, "other", _("_Someone Else"));
    return dialog;
}

void
arpad_message_offer_player(AdwMessageDialog *dialog, ArpadPlayerId player, const char *name)
{
    g_autofree char *id = g_strdup_printf("%u", player);
    g_autofree char *shortened = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 40));
    g_autoptr(GString) label = g_string_new(NULL);

    g_string_printf(label, _("Use “%s”"), shortened);
    g_string_replace(label, "_", "__", 0);
    if (arpad_message_get_player(adw_message_dialog_get_default_response(dialog)) ==
        ARPAD_NO_PLAYER)
        arpad_message_suggest(dialog, id, label->str);
    else
        adw_message_dialog_add_response(dialog, id, label->str);
}

ArpadPlayerId
arpad_message_get_player(const char *response)
{
    guint64 player = ARPAD_NO_PLAYER;

    g_ascii_string_to_unsigned(response, 10, 0, ARPAD_NO_PLAYER, &player, NULL);
    return player;
}

void
arpad_message_call_after(AdwMessageDialog *dialog, const char *response, ArpadAfterFunc func,
                         gpointer object)
{
    g_autofree char *signal = g_strconcat("response::", response, NULL);
    Call *later = g_memdup2(&(Call){ func, object }, sizeof *later);

    g_object_set_data_full(G_OBJECT(dialog), signal, later, g_free);
    g_signal_connect_swapped(dialog, signal, G_CALLBACK(call_when_idle), later);
}

void
arpad_present_dialog(gpointer dialog, gpointer widget)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    arpad_for_each_widget(dialog, keep_enter);
    g_object_set(dialog, "transient-for", gtk_widget_get_root(widget), "modal", TRUE,
                 "destroy-with-parent", TRUE, NULL);
    gtk_window_present(dialog);
}
