/* Starting another event from this one's players. */
#include "arpad-date-text.h"
#include "arpad-message.h"
#include "arpad-next-event.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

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

void
arpad_window_ask_next_event(ArpadWindow *self)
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
