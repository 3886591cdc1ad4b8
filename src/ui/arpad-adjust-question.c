#include "arpad-adjust-question.h"

#include "arpad-access.h"
#include "arpad-date-text.h"
#include "arpad-message.h"
#include "arpad-value-entry.h"

#include <glib/gi18n.h>

typedef struct {
    AdwMessageDialog *dialog;
    ArpadDocument *document;
    ArpadPlayerId player;
    ArpadAdjustable what;
    double value;
    double date;
} Question;

static void
date_changed(GtkEditable *entry, Question *question)
{
    const bool read = arpad_input_read(ARPAD_INPUT_DATE, gtk_editable_get_text(entry),
                                       &question->date) == ARPAD_READING_VALUE;
    const bool room = arpad_refuse_adjustment(arpad_document_get_event(question->document)) == NULL;

    adw_message_dialog_set_response_label(
        question->dialog, "day",
        read && question->date == arpad_date_today() ? _("From _Today") : _("From _That Day"));
    adw_message_dialog_set_response_enabled(question->dialog, "day",
                                            read && arpad_has(question->date) && room);
}

static void
responded(const Question *question, const char *response)
{
    if (!g_str_equal(response, "close"))
        arpad_adjust(question->document, question->player, question->what, question->value,
                     g_str_equal(response, "day") ? (ArpadDate)question->date : 0);
}

static void
offer_day(Question *question)
{
    GtkWidget *date = g_object_new(ARPAD_TYPE_VALUE_ENTRY, "input", ARPAD_INPUT_DATE, "required",
                                   TRUE, "xalign", 0.5, "activates-default", TRUE, NULL);

    arpad_message_suggest(question->dialog, "day", _("From _Today"));
    arpad_message_set_field(question->dialog, date);
    arpad_set_name(date, _("From This Day"));
    arpad_value_entry_set_value(ARPAD_VALUE_ENTRY(date), arpad_date_today());
    date_changed(GTK_EDITABLE(date), question);
    g_signal_connect(date, "changed", G_CALLBACK(date_changed), question);
}

AdwMessageDialog *
arpad_adjust_question_show(GtkWidget *parent, ArpadPlayerSheet *sheet, ArpadAdjustable what,
                           double value)
{
    const ArpadText number = arpad_text_number(value);
    g_autofree char *heading = what == ARPAD_ADJUST_K
                                   ? g_strdup_printf(_("K-Factor %s From When?"), number.str)
                                   : g_strdup_printf(_("Rating %s From When?"), number.str);
    AdwMessageDialog *dialog =
        arpad_has(value)
            ? arpad_message_new(
                  parent, heading,
                  _("From a day, it holds for that day’s games and later ones, and the past stays "
                    "as it was. "
                    "From the start, every game is rated again, for the opponents too."),
                  _("_Cancel"))
            : arpad_message_new(parent, _("Use the Ladder’s Default?"),
                                _("Every game is rated again, for the opponents too."),
                                _("_Cancel"));
    Question *question = g_new(Question, 1);

    *question = (Question){ dialog, arpad_item_get_document(sheet),
                            arpad_item_get_spot(sheet).player, what, value };
    g_object_set_data_full(G_OBJECT(dialog), "arpad-question", question, g_free);
    adw_message_dialog_add_response(dialog, "start", _("From the _Start"));
    if (arpad_has(value))
        offer_day(question);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(responded), question);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}
