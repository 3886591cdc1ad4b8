#include "arpad-message.h"

#include <glib/gi18n.h>

static void
dismiss_unless_dismissed(AdwToast *toast, ArpadDocument *document)
{
    adw_toast_dismiss(toast);
}

static void
stop_watching(AdwToast *toast, ArpadDocument *document)
{
    g_signal_handlers_disconnect_by_func(document, dismiss_unless_dismissed, toast);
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
    adw_toast_set_action_name(toast, "win.undo");
    g_signal_connect_object(document, "changed", G_CALLBACK(dismiss_unless_dismissed), toast,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(stop_watching), document,
                            G_CONNECT_DEFAULT);
}

AdwMessageDialog *
arpad_message_new(gpointer widget, const char *heading, const char *body, const char *close_label)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));

    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_response(dialog, "close", close_label);
    adw_message_dialog_set_default_response(dialog, "close");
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
arpad_message_show(gpointer widget, const char *heading, const char *body)
{
    gtk_window_present(GTK_WINDOW(arpad_message_new(widget, heading, body, _("_Close"))));
}
