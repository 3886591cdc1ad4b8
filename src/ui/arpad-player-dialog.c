#include "arpad-player-dialog.h"

#include "arpad-adjustment-edits.h"
#include "arpad-completion.h"
#include "arpad-form.h"
#include "arpad-list-name.h"
#include "arpad-list-search.h"
#include "arpad-list-update.h"
#include "arpad-message.h"
#include "arpad-player-edits.h"

#include <glib/gi18n.h>

enum {
    TEXT_NAME,
    TEXT_TITLE,
    TEXT_FEDERATION,
    TEXT_CLUB,
    N_TEXTS,
};

enum {
    VALUE_RATING,
    VALUE_NUMBER,
    VALUE_BIRTH,
    VALUE_FIDE_ID,
    N_VALUES,
};

struct _ArpadPlayerDialog {
    ArpadEditDialog parent_instance;

    AdwPreferencesGroup *basics;
    GtkEditable *texts[N_TEXTS];
    ArpadValueEntry *values[N_VALUES];
    AdwComboRow *sex;
    GtkWidget *completion;

    ArpadPlayerId id;
    ArpadPlayer *player;
    bool rating_edited;  /* else it keeps any decimals that the field does not show */
    ArpadPlayer *own;    /* as they were when the dialog opened */
    ArpadListed *picked; /* from the rating list, or NULL */
    bool pick_holds;     /* the name is still theirs */
    bool takes_figures;  /* the pick's rating and K are wanted too */
};

static guint added_signal;

G_DEFINE_FINAL_TYPE(ArpadPlayerDialog, arpad_player_dialog, ARPAD_TYPE_EDIT_DIALOG)

static const ArpadDetails *
get_details(ArpadPlayerDialog *self)
{
    return &arpad_document_get_event(arpad_edit_dialog_get_document(self))->details;
}

static void
store(ArpadPlayerDialog *self)
{
    const ArpadPlayer *player = self->player;

    if (self->id == ARPAD_NO_PLAYER)
        g_signal_emit(self, added_signal, 0,
                      arpad_add_player(arpad_edit_dialog_get_document(self), player));
    else
        arpad_set_player(arpad_edit_dialog_get_document(self), self->id, player);
}

static void
store_and_close(ArpadPlayerDialog *self)
{
    store(self);
    gtk_window_close(GTK_WINDOW(self));
}

/* Returns whether the name is new and so like another player's that it has asked. */
static bool
ask_about_name(ArpadPlayerDialog *self)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_edit_dialog_get_document(self));
    const ArpadPlayer *old = arpad_event_get_player(event, self->id);
    const char *name = self->player->name;

    if (name == NULL || (old != NULL && g_strcmp0(old->name, name) == 0))
        return false;

    const ArpadPlayerId other =
        arpad_find_namesake(arpad_edit_dialog_get_document(self), name, self->id);

    if (other == ARPAD_NO_PLAYER)
        return false;

    AdwMessageDialog *dialog = arpad_message_new_namesake(
        self, arpad_event_get_player(event, other)->name, name, _("_Go Back"));

    arpad_message_call_after(dialog, "other", (ArpadAfterFunc)store_and_close, self);
    gtk_window_present(GTK_WINDOW(dialog));
    return true;
}

static bool
apply(ArpadEditDialog *dialog, ArpadDocument *document)
{
    ArpadPlayerDialog *self = ARPAD_PLAYER_DIALOG(dialog);
    ArpadPlayer *player = self->player;
    double values[N_VALUES];

    for (int i = 0; i < N_VALUES; i++) {
        if (!arpad_value_entry_finish(self->values[i], &values[i]))
            return false;
    }

    arpad_form_take_text(self->texts[TEXT_NAME], &player->name);
    arpad_form_take_text(self->texts[TEXT_TITLE], &player->title);
    arpad_form_take_text(self->texts[TEXT_FEDERATION], &player->federation);
    arpad_form_take_text(self->texts[TEXT_CLUB], &player->club);
    if (self->rating_edited)
        player->rating = values[VALUE_RATING];
    player->number = (guint)values[VALUE_NUMBER];
    player->birth = (ArpadDate)arpad_or(values[VALUE_BIRTH], 0);
    player->fide_id = (guint64)arpad_or(values[VALUE_FIDE_ID], 0);
    player->sex = adw_combo_row_get_selected(self->sex);
    /* The dialog has no field for K, so the list's goes with the ID that it came with. */
    player->k = self->own->k;
    if (self->pick_holds && self->takes_figures && self->picked->id == player->fide_id)
        player->k =
            arpad_or(arpad_listed_get_figures(self->picked, get_details(self)).k, player->k);

    if (ask_about_name(self))
        return false;
    store(self);
    return true;
}

static void
note_rating_edited(ArpadPlayerDialog *self)
{
    self->rating_edited = true;
}

static void
show_text(ArpadPlayerDialog *self, int field, const char *text)
{
    gtk_editable_set_text(self->texts[field], text != NULL ? text : "");
}

static void
show_value(ArpadPlayerDialog *self, int field, double value)
{
    arpad_value_entry_set_value(self->values[field], value);
    arpad_value_entry_reset(self->values[field]);
}

/* Shows the picked player's facts, or the player's own again if the pick no longer holds. */
static void
show_pick(ArpadPlayerDialog *self)
{
    const ArpadPlayer *own = self->own;
    g_autoptr(ArpadPlayer) listed = arpad_listed_to_player(self->picked, get_details(self));
    const ArpadPlayer *shown = self->pick_holds ? listed : own;
    const bool figures = self->pick_holds && self->takes_figures;
    g_autofree char *remark =
        arpad_describe_pick(arpad_edit_dialog_get_document(self), self->picked, self->id);
    g_autofree char *markup =
        g_markup_escape_text(figures ? remark : _("The rating and K are kept"), -1);

    show_text(self, TEXT_TITLE, shown->title);
    show_text(self, TEXT_FEDERATION, shown->federation);
    show_value(self, VALUE_FIDE_ID, arpad_form_from_zero((double)shown->fide_id));
    /* A birth date that is known to the day stays so. */
    show_value(self, VALUE_BIRTH,
               arpad_form_from_zero(shown->birth == 0 || arpad_date_year(own->birth) ==
                                                             arpad_date_year(shown->birth)
                                        ? own->birth
                                        : shown->birth));
    adw_combo_row_set_selected(self->sex, shown->sex);
    self->rating_edited = figures &&
                          !arpad_has_past(arpad_edit_dialog_get_document(self), self->id) &&
                          !arpad_listed_get_figures(self->picked, get_details(self)).doubtful;
    self->player->rating = own->rating;
    show_value(self, VALUE_RATING, self->rating_edited ? listed->rating : own->rating);
    adw_preferences_group_set_description(self->basics, self->pick_holds ? markup : NULL);
}

static void
name_changed(ArpadPlayerDialog *self)
{
    const char *name = gtk_editable_get_text(self->texts[TEXT_NAME]);
    const bool holds = self->picked != NULL &&
                       (*self->picked->name == '\0' || g_str_equal(name, self->picked->name) ||
                        arpad_list_name_compare(name, self->picked->name) == ARPAD_NAMES_AGREE);

    if (holds != self->pick_holds) {
        self->pick_holds = holds;
        show_pick(self);
    }
    arpad_completion_offer_listed(ARPAD_COMPLETION(self->completion),
                                  arpad_edit_dialog_get_document(self), name);
}

/* Down searches for the name as it stands. */
static gboolean
name_key_pressed(ArpadPlayerDialog *self, guint key, guint code, GdkModifierType state)
{
    if (key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    name_changed(self);
    return gtk_widget_get_visible(self->completion);
}

static void
take_figures(ArpadPlayerDialog *self)
{
    self->takes_figures = true;
    show_pick(self);
}

static void
listed_chosen(ArpadPlayerDialog *self, const ArpadListed *listed)
{
    g_autofree char *warning =
        arpad_pick_dup_warning(arpad_edit_dialog_get_document(self), listed, self->id);

    arpad_listed_free(self->picked);
    self->picked = arpad_listed_copy(listed);
    self->takes_figures = warning == NULL;
    show_text(self, TEXT_NAME, self->picked->name);
    self->pick_holds = true;
    show_pick(self);
    gtk_widget_hide(self->completion);
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self)));
    if (warning == NULL)
        return;

    AdwMessageDialog *dialog =
        arpad_message_new(self, _("Replace the Rating and K?"), warning, _("_Keep Them"));

    adw_message_dialog_add_response(dialog, "replace", _("_Replace"));
    arpad_message_call_after(dialog, "replace", (ArpadAfterFunc)take_figures, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
add_search(ArpadPlayerDialog *self)
{
    GtkEditable *name = self->texts[TEXT_NAME];
    GtkEventController *keys = gtk_event_controller_key_new();

    self->completion = GTK_WIDGET(arpad_completion_new(name, true));
    g_signal_connect_swapped(self->completion, "listed-chosen", G_CALLBACK(listed_chosen), self);
    g_signal_connect_swapped(name, "changed", G_CALLBACK(name_changed), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(name_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(name), keys);
    if (arpad_list_fit(arpad_edit_dialog_get_document(self)).held)
        adw_preferences_group_set_description(
            self->basics, self->player->name == NULL
                              ? _("Type a name or a FIDE ID to search the rating list")
                              : _("Press Down to look for this name in the rating list"));
}

static void
add_fields(ArpadPlayerDialog *self)
{
    const ArpadPlayer *player = self->player;
    const char *const sexes[] = {
        [ARPAD_SEX_UNKNOWN] = C_("sex", "Not Given"),
        [ARPAD_SEX_MALE] = _("Male"),
        [ARPAD_SEX_FEMALE] = _("Female"),
        NULL,
    };
    g_autoptr(GtkStringList) sex_list = gtk_string_list_new(sexes);

    self->basics = arpad_edit_dialog_add_group(self, NULL);

    AdwPreferencesGroup *more = arpad_edit_dialog_add_group(self, NULL);

    adw_preferences_group_set_title(more, _("Optional"));
    self->texts[TEXT_NAME] = arpad_form_add_text(self->basics, _("Name"), player->name);
    self->values[VALUE_RATING] = arpad_form_add_value(
        self->basics, _("Rating"), _("Empty for an unrated player"),
        arpad_input_for_rating(arpad_document_get_method(arpad_edit_dialog_get_document(self))),
        player->rating);
    self->values[VALUE_NUMBER] = arpad_form_add_value(self->basics, _("Start Number"),
                                                      _("Taking another player’s swaps the two"),
                                                      ARPAD_INPUT_START_NUMBER, player->number);
    self->values[VALUE_BIRTH] =
        arpad_form_add_value(more, _("Born"), _("The year is enough to suggest a junior’s K"),
                             ARPAD_INPUT_BIRTH, arpad_form_from_zero(player->birth));
    self->values[VALUE_FIDE_ID] =
        arpad_form_add_value(more, _("FIDE ID"), NULL, ARPAD_INPUT_FIDE_ID,
                             arpad_form_from_zero((double)player->fide_id));
    self->texts[TEXT_TITLE] = arpad_form_add_text(more, C_("chess", "Title"), player->title);
    self->texts[TEXT_FEDERATION] = arpad_form_add_text(more, _("Federation"), player->federation);
    self->texts[TEXT_CLUB] = arpad_form_add_text(more, _("Club"), player->club);
    self->sex = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Sex"), "model", sex_list, NULL);
    adw_combo_row_set_selected(self->sex, player->sex);
    adw_preferences_group_add(more, GTK_WIDGET(self->sex));

    /* The player's page asks from when a new one holds. */
    gtk_widget_set_visible(arpad_form_get_row(self->values[VALUE_RATING]),
                           !arpad_has_past(arpad_edit_dialog_get_document(self), self->id));
    g_object_set(self->values[VALUE_NUMBER], "required", TRUE, NULL);
    if (self->id == ARPAD_NO_PLAYER) {
        /* Name, Enter, rating, Enter adds a player. */
        g_object_set(self->texts[TEXT_NAME], "activates-default", FALSE, NULL);
        g_signal_connect_swapped(self->texts[TEXT_NAME], "entry-activated",
                                 G_CALLBACK(gtk_widget_grab_focus), self->values[VALUE_RATING]);
    }
    g_signal_connect_swapped(self->values[VALUE_RATING], "edited", G_CALLBACK(note_rating_edited),
                             self);
}

static void
arpad_player_dialog_dispose(GObject *object)
{
    g_clear_pointer(&ARPAD_PLAYER_DIALOG(object)->completion, gtk_widget_unparent);
    G_OBJECT_CLASS(arpad_player_dialog_parent_class)->dispose(object);
}

static void
arpad_player_dialog_finalize(GObject *object)
{
    ArpadPlayerDialog *self = ARPAD_PLAYER_DIALOG(object);

    arpad_player_free(self->player);
    arpad_player_free(self->own);
    arpad_listed_free(self->picked);
    G_OBJECT_CLASS(arpad_player_dialog_parent_class)->finalize(object);
}

static void
arpad_player_dialog_class_init(ArpadPlayerDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = arpad_player_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = arpad_player_dialog_finalize;
    ARPAD_EDIT_DIALOG_CLASS(klass)->apply = apply;
    added_signal = g_signal_new("added", ARPAD_TYPE_PLAYER_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
arpad_player_dialog_init(ArpadPlayerDialog *self)
{
}

ArpadPlayerDialog *
arpad_player_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const bool adding = player == ARPAD_NO_PLAYER;
    ArpadPlayerDialog *self = arpad_edit_dialog_new(
        ARPAD_TYPE_PLAYER_DIALOG, document, adding ? _("Add Player") : _("Edit Player"), 600);

    self->id = player;
    if (adding)
        self->player = arpad_player_new(
            arpad_has_only_stand_in(event) ? 1 : arpad_event_next_number(event), NULL, ARPAD_NONE);
    else
        self->player = arpad_player_copy(arpad_event_get_player(event, player));
    self->own = arpad_player_copy(self->player);
    if (adding)
        gtk_button_set_label(GTK_BUTTON(gtk_window_get_default_widget(GTK_WINDOW(self))),
                             _("_Add"));
    add_fields(self);
    add_search(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->texts[TEXT_NAME]));
    arpad_present_dialog(self, parent);
    return self;
}
