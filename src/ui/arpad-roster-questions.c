#include "arpad-roster-questions.h"

#include "arpad-message.h"
#include "arpad-player-entry.h"
#include "arpad-roster-edits.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

/* The dialog is modal, so the window and its document outlast it. */
typedef struct {
    GtkWidget *parent;
    ArpadDocument *document;
    ArpadPlayerId player;
    AdwMessageDialog *dialog;
} Question;

static char *
dup_name(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_words_player(arpad_event_get_player(arpad_document_get_event(document), player));
}

static Question *
keep_with_dialog(Question question)
{
    Question *kept = g_memdup2(&question, sizeof question);

    g_object_set_data_full(G_OBJECT(question.dialog), "arpad-question", kept, g_free);
    return kept;
}

static void
remove_player(const Question *question, ArpadRemoval removal)
{
    g_autoptr(GArray) seats =
        arpad_event_list_seats(arpad_document_get_event(question->document), question->player);
    g_autofree char *name = dup_name(question->document, question->player);
    g_autofree char *text = seats->len == 0 || removal == ARPAD_KEEP_GAMES
                                ? g_strdup_printf(_("%s removed"), name)
                                : g_strdup_printf(ngettext("%s removed, with %u game",
                                                           "%s removed, with %u games", seats->len),
                                                  name, seats->len);

    arpad_remove_player(question->document, question->player, removal);
    arpad_toast_undo(question->parent, question->document, text);
}

static void
remove_answered(const Question *question, const char *response)
{
    if (!g_str_equal(response, "close"))
        remove_player(question,
                      g_str_equal(response, "keep") ? ARPAD_KEEP_GAMES : ARPAD_DROP_GAMES);
}

static void
other_changed(ArpadPlayerEntry *entry, const Question *question)
{
    const ArpadPlayerId other = arpad_player_entry_get_player(entry);
    const bool possible = other != ARPAD_NO_PLAYER && other != question->player;
    const guint met = possible ? arpad_count_meetings(arpad_document_get_event(question->document),
                                                      question->player, other)
                               : 0;
    g_autofree char *name = dup_name(question->document, question->player);
    g_autoptr(GString) body = g_string_new(NULL);

    g_string_printf(body,
                    _("Who else is really “%s”? Their games become this player’s, who keeps their "
                      "own name and rating."),
                    name);
    if (met > 0) {
        g_string_append(body, "\n\n");
        g_string_append_printf(body,
                               ngettext("The %u game between the two will be removed.",
                                        "The %u games between the two will be removed.", met),
                               met);
    }
    adw_message_dialog_set_body(question->dialog, body->str);
    adw_message_dialog_set_response_enabled(question->dialog, "merge", possible);
}

static void
merge(const Question *question)
{
    const ArpadPlayerId other = arpad_player_entry_get_player(
        ARPAD_PLAYER_ENTRY(adw_message_dialog_get_extra_child(question->dialog)));

    arpad_merge_players(question->document, question->player, other);
    gtk_widget_activate_action(question->parent, "win.show-player", "u", question->player);
    arpad_toast_undo(question->parent, question->document, _("Players merged"));
}

void
arpad_remove_question_ask(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player)
{
    const guint met =
        arpad_count_meetings(arpad_document_get_event(document), player, ARPAD_NO_PLAYER);
    Question question = { parent, document, player };

    if (met == 0) {
        remove_player(&question, ARPAD_DROP_GAMES);
        return;
    }

    g_autofree char *name = dup_name(document, player);
    g_autofree char *body = g_strdup_printf(
        ngettext("“%s” has %u game against another player. Kept, it counts as against an outside "
                 "opponent, and nobody’s figures change. Removed, it counts for nobody.",
                 "“%s” has %u games against other players. Kept, they count as against an outside "
                 "opponent, and nobody’s figures change. Removed, they count for nobody.",
                 met),
        name, met);

    question.dialog = arpad_message_new(parent, _("Remove Player?"), body, _("_Cancel"));
    arpad_message_add_destructive(question.dialog, "drop", _("_Remove Games Too"));
    arpad_message_suggest(question.dialog, "keep", _("_Keep Games"));
    g_signal_connect_swapped(question.dialog, "response", G_CALLBACK(remove_answered),
                             keep_with_dialog(question));
    gtk_window_present(GTK_WINDOW(question.dialog));
}

void
arpad_merge_question_ask(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId kept,
                         ArpadPlayerId other)
{
    AdwMessageDialog *dialog = arpad_message_new(parent, _("Merge Players"), NULL, _("_Cancel"));
    Question *question = keep_with_dialog((Question){ parent, document, kept, dialog });
    g_autofree char *name = other != ARPAD_NO_PLAYER
                                ? arpad_names_dup_unique(arpad_document_get_names(document), other)
                                : g_strdup("");
    ArpadPlayerEntry *entry = arpad_player_entry_new(document, _("The Other Player"), name);

    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _("Name or start number"));
    arpad_message_suggest(dialog, "merge", _("_Merge"));
    arpad_message_set_field(dialog, GTK_WIDGET(entry));
    other_changed(entry, question);
    g_signal_connect(entry, "changed", G_CALLBACK(other_changed), question);
    g_signal_connect_swapped(dialog, "response::merge", G_CALLBACK(merge), question);
    gtk_window_present(GTK_WINDOW(dialog));
}
