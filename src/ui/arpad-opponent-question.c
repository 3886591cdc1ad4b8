#include "arpad-opponent-question.h"

#include "arpad-access.h"
#include "arpad-game-edits.h"
#include "arpad-message.h"
#include "arpad-value-entry.h"

#include <glib/gi18n.h>

typedef struct {
    AdwMessageDialog *dialog;
    ArpadDocument *document;
    ArpadSpot spot;
    char *name;
    double rating;
    ArpadPlayer *picked; /* in place of those two, or NULL */
} Question;

static void
free_question(gpointer data, GClosure *closure)
{
    Question *question = data;

    g_object_unref(question->document);
    g_free(question->name);
    g_clear_pointer(&question->picked, arpad_player_free);
    g_free(question);
}

static void
rating_changed(GtkEditable *entry, Question *question)
{
    const ArpadInput input = arpad_input_for_rating(arpad_document_get_method(question->document));
    const bool right = arpad_input_read(input, gtk_editable_get_text(entry), &question->rating) ==
                       ARPAD_READING_VALUE;
    const bool room = arpad_refuse_player(arpad_document_get_event(question->document)) == NULL;

    adw_message_dialog_set_response_enabled(question->dialog, "outside", right);
    adw_message_dialog_set_response_enabled(question->dialog, "add", right && room);
}

static void
responded(AdwMessageDialog *dialog, const char *response, Question *question)
{
    if (arpad_message_get_player(response) != ARPAD_NO_PLAYER)
        arpad_set_listed_opponent(question->document, question->spot,
                                  arpad_message_get_player(response));
    else if (g_str_equal(response, "other"))
        arpad_add_opponent(question->document, question->spot, question->picked);
    else if (g_str_equal(response, "add"))
        arpad_set_new_opponent(question->document, question->spot, question->name,
                               question->rating);
    else if (g_str_equal(response, "outside"))
        arpad_set_outside_opponent(question->document, question->spot, question->name,
                                   question->rating, ARPAD_EDIT_WHOLE);
}

static bool
offer_near_names(const Question *question)
{
    g_autoptr(GArray) near =
        arpad_near_find(arpad_document_get_near(question->document), question->name);
    guint offered = 0;

    for (guint i = 0; i < near->len && offered < 2; i++) {
        const ArpadPlayerId id = g_array_index(near, ArpadPlayerId, i);

        if (id == question->spot.player)
            continue;
        arpad_message_offer_player(
            question->dialog, id,
            arpad_event_get_player(arpad_document_get_event(question->document), id)->name);
        offered++;
    }
    return offered > 0;
}

GtkWindow *
arpad_opponent_question_new(GtkWidget *parent, ArpadSeatItem *item, const char *name)
{
    ArpadDocument *document = arpad_item_get_document(item);
    g_autofree char *body = g_strdup_printf(
        _("“%s” is not among the players. A player has their own figures and a place in the "
          "summary. An outside opponent is only a name and a rating in this game."),
        name);
    AdwMessageDialog *dialog =
        arpad_message_new(parent, _("Add a New Player?"), body, _("_Cancel"));
    GtkWidget *rating = g_object_new(ARPAD_TYPE_VALUE_ENTRY, "input",
                                     arpad_input_for_rating(arpad_document_get_method(document)),
                                     "placeholder-text", _("Rating, if they have one"), "xalign",
                                     0.0, "activates-default", TRUE, NULL);
    Question *question = g_new(Question, 1);

    *question = (Question){ dialog, g_object_ref(document), arpad_item_get_spot(item),
                            g_strdup(name), ARPAD_NONE };
    adw_message_dialog_add_response(dialog, "outside", _("Keep as _Outside Opponent"));
    adw_message_dialog_add_response(dialog, "add", _("_Add Player"));
    if (!offer_near_names(question)) {
        adw_message_dialog_set_response_appearance(dialog, "add", ADW_RESPONSE_SUGGESTED);
        adw_message_dialog_set_default_response(dialog, "add");
    }
    arpad_message_set_field(dialog, rating);
    arpad_set_name(rating, _("Opponent’s Rating"));
    arpad_value_entry_set_value(ARPAD_VALUE_ENTRY(rating),
                                arpad_seat_item_get_outsider(item).rating);
    rating_changed(GTK_EDITABLE(rating), question);
    g_signal_connect(rating, "changed", G_CALLBACK(rating_changed), question);
    g_signal_connect_data(dialog, "response", G_CALLBACK(responded), question, free_question,
                          G_CONNECT_DEFAULT);
    return GTK_WINDOW(dialog);
}

GtkWindow *
arpad_namesake_question_new(GtkWidget *parent, ArpadSeatItem *item, const ArpadPlayer *picked,
                            ArpadPlayerId namesake)
{
    ArpadDocument *document = arpad_item_get_document(item);
    const char *known = arpad_event_get_player(arpad_document_get_event(document), namesake)->name;
    AdwMessageDialog *dialog =
        arpad_message_new_namesake(parent, known, picked->name, _("_Cancel"));
    Question *question = g_new(Question, 1);

    *question = (Question){ dialog, g_object_ref(document), arpad_item_get_spot(item),
                            .picked = arpad_player_copy(picked) };
    arpad_message_offer_player(dialog, namesake, known);
    g_signal_connect_data(dialog, "response", G_CALLBACK(responded), question, free_question,
                          G_CONNECT_DEFAULT);
    return GTK_WINDOW(dialog);
}
