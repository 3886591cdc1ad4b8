#include "arpad-opponent-entry.h"

#include "arpad-completion.h"
#include "arpad-focus.h"
#include "arpad-game-edits.h"
#include "arpad-list-search.h"
#include "arpad-message.h"
#include "arpad-name.h"
#include "arpad-opponent-question.h"

#include <glib/gi18n.h>

struct _ArpadOpponentEntry {
    GtkEntry parent_instance;

    ArpadSeatItem *item;
    GtkWidget *completion; /* made when first needed */
    bool showing;
    bool typed; /* the text is the user's, and has not taken effect */
    bool asking;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE(ArpadOpponentEntry, arpad_opponent_entry, GTK_TYPE_ENTRY)

static char *
dup_name(ArpadOpponentEntry *self)
{
    return arpad_name_tidy(gtk_editable_get_text(GTK_EDITABLE(self)));
}

static void
move_on(ArpadOpponentEntry *self)
{
    arpad_opponent_entry_reset(self);
    g_signal_emit(self, entered_signal, 0);
}

static void
answered(ArpadOpponentEntry *self, const char *response)
{
    self->asking = false;
    if (!g_str_equal(response, "close"))
        move_on(self);
    else if (!arpad_holds_focus(self))
        arpad_opponent_entry_reset(self);
}

static void
present_question(ArpadOpponentEntry *self, GtkWindow *question)
{
    self->asking = true;
    g_signal_connect_object(question, "response", G_CALLBACK(answered), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_window_present(question);
}

static void
ask(ArpadOpponentEntry *self)
{
    g_autofree char *name = dup_name(self);

    present_question(self, arpad_opponent_question_new(GTK_WIDGET(self), self->item, name));
}

/* Returns whether the name took effect. If not, the user has been told or asked why. */
static bool
apply_name(ArpadOpponentEntry *self)
{
    ArpadDocument *document = arpad_item_get_document(self->item);
    const ArpadSpot spot = arpad_item_get_spot(self->item);
    g_autofree char *name = dup_name(self);
    g_autofree char *known = NULL;

    g_object_get(self->item, "opponent", &known, NULL);
    if (g_strcmp0(name != NULL ? name : "", known) == 0)
        return true;
    if (name == NULL) {
        arpad_set_outside_opponent(document, spot, NULL,
                                   arpad_seat_item_get_outsider(self->item).rating,
                                   ARPAD_EDIT_WHOLE);
        return true;
    }

    g_autoptr(GArray) found = arpad_names_find(arpad_document_get_names(document), name);

    if (found->len == 1 && g_array_index(found, ArpadPlayerId, 0) != spot.player) {
        arpad_set_listed_opponent(document, spot, g_array_index(found, ArpadPlayerId, 0));
        return true;
    }
    if (found->len == 0) {
        ask(self);
        return false;
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "error");
    arpad_toast(self, found->len == 1
                          ? _("A player can’t meet themselves")
                          : _("Several players have this name: pick one from the list"));
    return false;
}

static void
chosen(ArpadOpponentEntry *self, ArpadPlayerId player)
{
    if (player == ARPAD_NO_PLAYER) {
        ask(self);
        return;
    }
    arpad_set_listed_opponent(arpad_item_get_document(self->item), arpad_item_get_spot(self->item),
                              player);
    move_on(self);
}

static void
listed_chosen(ArpadOpponentEntry *self, const ArpadListed *listed)
{
    ArpadDocument *document = arpad_item_get_document(self->item);
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(ArpadPlayer) player = arpad_listed_to_player(listed, &event->details);
    const char *refusal = arpad_refuse_player(event);
    const ArpadSpot spot = arpad_item_get_spot(self->item);
    const ArpadPlayerId namesake = arpad_find_namesake(document, player->name, spot.player);

    if (refusal != NULL) {
        arpad_toast(self, refusal);
        return;
    }
    if (arpad_listed_get_figures(listed, &event->details).doubtful)
        arpad_toast(self, _("The list’s rating is doubtful, so they are added without one"));
    if (namesake != ARPAD_NO_PLAYER) {
        present_question(
            self, arpad_namesake_question_new(GTK_WIDGET(self), self->item, player, namesake));
        return;
    }
    arpad_add_opponent(document, spot, player);
    move_on(self);
}

static void
text_changed(ArpadOpponentEntry *self)
{
    if (self->showing)
        return;

    ArpadDocument *document = arpad_item_get_document(self->item);
    g_autofree char *name = dup_name(self);
    g_autoptr(GArray) same = arpad_names_find(arpad_document_get_names(document), name);
    g_autofree char *other =
        name != NULL && same->len == 0 ? g_strdup_printf(_("Someone else: “%s”…"), name) : NULL;

    self->typed = true;
    arpad_set_unfinished(self, TRUE);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (self->completion == NULL) {
        self->completion = GTK_WIDGET(arpad_completion_new(GTK_ENTRY(self), true));
        g_signal_connect_swapped(self->completion, "chosen", G_CALLBACK(chosen), self);
        g_signal_connect_swapped(self->completion, "listed-chosen", G_CALLBACK(listed_chosen),
                                 self);
    }
    arpad_completion_offer_opponents(ARPAD_COMPLETION(self->completion), document, name,
                                     arpad_item_get_spot(self->item).player, other);
}

static void
activated(ArpadOpponentEntry *self)
{
    if (apply_name(self))
        move_on(self);
}

static void
focus_left(ArpadOpponentEntry *self)
{
    if (self->typed && !self->asking && !arpad_holds_focus(self) && arpad_is_in_open_window(self) &&
        apply_name(self))
        arpad_opponent_entry_reset(self);
}

static void
revert(GtkWidget *widget, const char *name, GVariant *parameter)
{
    arpad_opponent_entry_reset(ARPAD_OPPONENT_ENTRY(widget));
}

static void
arpad_opponent_entry_dispose(GObject *object)
{
    g_clear_pointer(&ARPAD_OPPONENT_ENTRY(object)->completion, gtk_widget_unparent);
    G_OBJECT_CLASS(arpad_opponent_entry_parent_class)->dispose(object);
}

static void
arpad_opponent_entry_class_init(ArpadOpponentEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = arpad_opponent_entry_dispose;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "field.revert", NULL, revert);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "field.revert",
                                        NULL);
    entered_signal = g_signal_new("entered", ARPAD_TYPE_OPPONENT_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
arpad_opponent_entry_init(ArpadOpponentEntry *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_object_set(self, "enable-undo", FALSE, "max-length", ARPAD_MAX_NAME, NULL);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(focus_left), self);
    g_signal_connect(self, "changed", G_CALLBACK(text_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(activated), NULL);
}

void
arpad_opponent_entry_bind(ArpadOpponentEntry *self, ArpadSeatItem *item)
{
    self->item = item;
    g_signal_connect_object(item, "notify::opponent", G_CALLBACK(arpad_opponent_entry_reset), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "moved", G_CALLBACK(arpad_opponent_entry_reset), self,
                            G_CONNECT_SWAPPED);
    arpad_opponent_entry_reset(self);
}

void
arpad_opponent_entry_reset(ArpadOpponentEntry *self)
{
    g_autofree char *name = NULL;

    g_object_get(self->item, "opponent", &name, NULL);
    if (!g_str_equal(name, gtk_editable_get_text(GTK_EDITABLE(self)))) {
        self->showing = true;
        gtk_editable_set_text(GTK_EDITABLE(self), name);
        self->showing = false;
    }
    self->typed = false;
    arpad_set_unfinished(self, FALSE);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    if (self->completion != NULL)
        gtk_widget_hide(self->completion);
}

bool
arpad_opponent_entry_is_typing(ArpadOpponentEntry *self)
{
    return !self->showing;
}
