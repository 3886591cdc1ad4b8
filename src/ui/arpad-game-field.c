#include "arpad-game-field.h"

#include "arpad-completion.h"
#include "arpad-focus.h"
#include "arpad-hints.h"
#include "arpad-message.h"
#include "arpad-paste.h"
#include "arpad-result-line.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

enum {
    /* In bytes. Of a longer list with a fault, only that line is kept in the field. */
    LONGEST_KEPT = 4000
};

struct _ArpadGameField {
    GtkBox parent_instance;

    GtkEditable *entry;
    GtkLabel *status;

    ArpadGameList *list;
    GtkWidget *completion;
    ArpadTyped *typed; /* while a question is open */
    bool showing;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE(ArpadGameField, arpad_game_field, GTK_TYPE_BOX)

static void apply(ArpadGameField *self);

static void
set_status(ArpadGameField *self, const char *text, bool wrong)
{
    gtk_label_set_text(self->status, text);
    gtk_widget_set_visible(GTK_WIDGET(self->status), *text != '\0');
    arpad_set_css_class(self->status, "error", wrong);
    arpad_set_css_class(self->entry, "error", wrong);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
}

static void
set_text(ArpadGameField *self, const char *text)
{
    self->showing = true;
    gtk_editable_set_text(self->entry, text);
    gtk_editable_set_position(self->entry, -1);
    self->showing = false;
    gtk_widget_hide(self->completion);
}

/* In a list, the line is selected. */
static void
keep_text(ArpadGameField *self, const ArpadTyped *typed)
{
    const char *line = typed->text + typed->line_start;
    g_autofree char *alone = g_strndup(line, typed->line_length);
    const bool whole = strlen(typed->text) <= LONGEST_KEPT;
    const int start = whole ? (int)g_utf8_pointer_to_offset(typed->text, line) : 0;

    set_text(self, whole ? typed->text : alone);
    if (arpad_typed_is_list(typed))
        gtk_editable_select_region(self->entry, start, start + (int)g_utf8_strlen(alone, -1));
}

static void
report_error(ArpadGameField *self, const ArpadTyped *typed)
{
    g_autofree char *text = arpad_typed_is_list(typed)
                                ? g_strdup_printf(_("Nothing was added. Line %u: %s"), typed->line,
                                                  typed->error->message)
                                : g_strdup(typed->error->message);

    keep_text(self, typed);
    set_status(self, text, true);
}

static void
report_done(ArpadGameField *self, const ArpadTyped *typed)
{
    g_autofree char *text = arpad_typed_describe(typed);

    set_text(self, "");
    set_status(self, text, false);
    arpad_game_list_set_sitting(self->list, typed->sitting);
    g_signal_emit(self, entered_signal, 0, typed->last_game);
}

static void
answered(ArpadGameField *self, const char *response)
{
    if (g_str_equal(response, "close")) {
        keep_text(self, self->typed);
        g_clear_pointer(&self->typed, arpad_typed_free);
        return;
    }
    if (self->typed->doubted != NULL) {
        self->typed->trusting = g_str_equal(response, "all");
        arpad_typed_answer(self->typed, arpad_message_get_player(response));
    } else {
        self->typed->on_clash =
            g_str_equal(response, "mend") ? ARPAD_ON_CLASH_MEND : ARPAD_ON_CLASH_ADD;
    }
    apply(self);
}

static void
ask(ArpadGameField *self, AdwMessageDialog *dialog)
{
    gtk_widget_hide(self->completion);
    g_signal_connect_object(dialog, "response", G_CALLBACK(answered), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
ask_about_name(ArpadGameField *self, const ArpadTyped *typed)
{
    g_autofree char *body =
        arpad_typed_is_list(typed)
            ? g_strdup_printf(
                  _("“%s” in line %u is not among the players, but is close to one who is."),
                  typed->doubted, typed->line)
            : g_strdup_printf(_("“%s” is not among the players, but is close to one who is."),
                              typed->doubted);
    AdwMessageDialog *dialog = arpad_message_new(self, _("Add a New Player?"), body, _("_Cancel"));

    if (arpad_typed_is_list(typed))
        adw_message_dialog_add_response(dialog, "all", _("Add A_ll New Names"));
    adw_message_dialog_add_response(dialog, "add", _("_Add Player"));
    for (guint i = 0; i < typed->candidates->len; i++) {
        const ArpadCandidate *candidate = &g_array_index(typed->candidates, ArpadCandidate, i);

        arpad_message_offer_player(dialog, candidate->player, candidate->name);
    }
    ask(self, dialog);
}

static void
ask_about_clash(ArpadGameField *self, const ArpadTyped *typed)
{
    static const struct {
        const char *heading;
        const char *mend;
    } words[] = {
        [ARPAD_CLASH_SAME] = { N_("Already Entered"), N_("_Keep as It Is") },
        [ARPAD_CLASH_DIFFERENT] = { N_("Replace the Result?"), N_("_Replace") },
        [ARPAD_CLASH_PENDING] = { N_("Result of Another Round?"), N_("_Fill In") },
    };
    const ArpadClash *clash = &typed->clash;
    g_autofree char *body =
        arpad_clash_describe(arpad_document_get_event(arpad_item_get_document(self->list)), clash);
    g_autofree char *add = clash->game.round == typed->sitting.round
                               ? g_strdup(_("_Add Another Game"))
                               : g_strdup_printf(_("_Add to Round %u"), typed->sitting.round);
    AdwMessageDialog *dialog =
        arpad_message_new(self, _(words[clash->kind].heading), body, _("_Cancel"));

    adw_message_dialog_add_response(dialog, "add", add);
    arpad_message_suggest(dialog, "mend", _(words[clash->kind].mend));
    ask(self, dialog);
}

static void
apply(ArpadGameField *self)
{
    const ArpadTypedOutcome outcome =
        arpad_typed_apply(self->typed, arpad_item_get_document(self->list));

    if (outcome == ARPAD_TYPED_QUESTION) {
        ask_about_name(self, self->typed);
        return;
    }
    if (outcome == ARPAD_TYPED_CLASH) {
        ask_about_clash(self, self->typed);
        return;
    }

    g_autoptr(ArpadTyped) typed = g_steal_pointer(&self->typed);

    if (outcome == ARPAD_TYPED_DONE)
        report_done(self, typed);
    else
        report_error(self, typed);
}

void
arpad_game_field_enter(ArpadGameField *self, const char *text)
{
    if (self->typed != NULL)
        return;
    self->typed = arpad_typed_new(text, arpad_game_list_get_sitting(self->list));
    apply(self);
}

static void
activated(ArpadGameField *self)
{
    arpad_game_field_enter(self, gtk_editable_get_text(self->entry));
}

/* A list never goes into the entry, which is slow with long text and cuts it short. */
static void
text_inserted(GtkEditable *editable, const char *text, int length, int *position,
              ArpadGameField *self)
{
    g_autofree char *whole = g_strndup(text, length < 0 ? strlen(text) : (gsize)length);
    g_autofree char *pasted = g_strchomp(g_strdup(whole));

    if (self->showing || strpbrk(pasted, "\r\n") == NULL)
        return;
    g_signal_stop_emission_by_name(editable, "insert-text");
    if (!arpad_paste_is_for_typing(whole,
                                   arpad_document_get_event(arpad_item_get_document(self->list)))) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.import-text", "s", whole);
        return;
    }

    g_autofree char *before = gtk_editable_get_chars(editable, 0, *position);
    g_autofree char *after = gtk_editable_get_chars(editable, *position, -1);
    g_autofree char *all = g_strconcat(before, pasted, after, NULL);

    arpad_game_field_enter(self, all);
    *position = gtk_editable_get_position(editable);
}

static ArpadSlice
get_last_name(ArpadGameField *self)
{
    return arpad_result_line_last_name(
        arpad_slice_of(gtk_editable_get_text(self->entry)),
        arpad_document_get_roster(arpad_item_get_document(self->list)));
}

static void
text_changed(ArpadGameField *self)
{
    arpad_set_unfinished(self, *gtk_editable_get_text(self->entry) != '\0');
    if (self->showing)
        return;

    const bool list = strpbrk(gtk_editable_get_text(self->entry), "\r\n") != NULL;
    g_autofree char *name = list ? NULL : arpad_slice_tidy(get_last_name(self));

    if (gtk_widget_has_css_class(GTK_WIDGET(self->status), "error") && !list)
        set_status(self, "", false);
    arpad_completion_offer(ARPAD_COMPLETION(self->completion), arpad_item_get_document(self->list),
                           name, ARPAD_NO_PLAYER);
}

static void
completed(ArpadGameField *self, ArpadPlayerId player)
{
    const char *text = gtk_editable_get_text(self->entry);
    g_autofree char *name = arpad_names_dup_unique(
        arpad_document_get_names(arpad_item_get_document(self->list)), player);
    g_autofree char *longer =
        g_strdup_printf("%.*s%s ", (int)(get_last_name(self).str - text), text, name);

    set_text(self, longer);
}

static void
clear_notice(ArpadGameField *self)
{
    if (!gtk_widget_has_css_class(GTK_WIDGET(self->status), "error"))
        set_status(self, "", false);
}

static void
clear(GtkWidget *widget, const char *name, GVariant *parameter)
{
    set_text(ARPAD_GAME_FIELD(widget), "");
    set_status(ARPAD_GAME_FIELD(widget), "", false);
}

static gboolean
arpad_game_field_grab_focus(GtkWidget *widget)
{
    return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(ARPAD_GAME_FIELD(widget)->entry));
}

static void
arpad_game_field_dispose(GObject *object)
{
    ArpadGameField *self = ARPAD_GAME_FIELD(object);

    g_clear_pointer(&self->completion, gtk_widget_unparent);
    g_clear_pointer(&self->typed, arpad_typed_free);
    G_OBJECT_CLASS(arpad_game_field_parent_class)->dispose(object);
}

static void
arpad_game_field_class_init(ArpadGameFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_game_field_dispose;
    widget_class->grab_focus = arpad_game_field_grab_focus;
    entered_signal = g_signal_new("entered", ARPAD_TYPE_GAME_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    arpad_template_install(klass, "arpad-game-field");
    gtk_widget_class_bind_template_child(widget_class, ArpadGameField, entry);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameField, status);
    gtk_widget_class_bind_template_callback(widget_class, activated);
    gtk_widget_class_bind_template_callback(widget_class, text_changed);
    gtk_widget_class_install_action(widget_class, "field.revert", NULL, clear);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "field.revert", NULL);
}

static void
arpad_game_field_init(ArpadGameField *self)
{
    static const char *const hints[] = {
        N_("Add a game: “Ana beat Ben”, “12 7 1-0”, or paste a list"),
        N_("Add a game: “Ana beat Ben”"), N_("Add a Game"), NULL
    };

    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_set_hints(self->entry, hints);
    self->completion = GTK_WIDGET(arpad_completion_new(GTK_ENTRY(self->entry), false));
    g_signal_connect_swapped(self->completion, "chosen", G_CALLBACK(completed), self);
    g_signal_connect(gtk_editable_get_delegate(self->entry), "insert-text",
                     G_CALLBACK(text_inserted), self);
}

void
arpad_game_field_bind(ArpadGameField *self, ArpadGameList *list)
{
    self->list = list;
    g_signal_connect_object(arpad_item_get_document(list), "changed", G_CALLBACK(clear_notice),
                            self, G_CONNECT_SWAPPED);
}
