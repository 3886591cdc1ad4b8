#include "arpad-opponent-row.h"

#include "arpad-access.h"
#include "arpad-focus.h"
#include "arpad-fold-box.h"
#include "arpad-game-edits.h"
#include "arpad-game-words.h"
#include "arpad-hints.h"
#include "arpad-message.h"
#include "arpad-opponent-entry.h"
#include "arpad-opponent-menu.h"
#include "arpad-template.h"
#include "arpad-text.h"
#include "arpad-value-entry.h"

#include <glib/gi18n.h>

enum {
    RATING_CHARS = 6
};

static const char *const filled_hints[] = { N_("Name (optional)"), N_("Name"), NULL };
static const char *const bye_hints[] = { N_("Bye"), NULL };
static const char *const empty_hints[] = { N_("Opponent’s name or rating"), N_("Name or rating"),
                                           N_("Name"), NULL };

struct _ArpadOpponentRow {
    AdwBin parent_instance;

    GtkWidget *when;
    GtkWidget *colour;
    ArpadOpponentEntry *name;
    ArpadValueEntry *rating;
    GtkToggleButton *win;
    GtkToggleButton *draw;
    GtkToggleButton *loss;
    GtkLabel *change;
    GtkLabel *outlook;
    GtkLabel *note;
    GtkMenuButton *menu;

    ArpadSeatItem *item;
    bool showing;
};

G_DEFINE_FINAL_TYPE(ArpadOpponentRow, arpad_opponent_row, ADW_TYPE_BIN)

static GtkToggleButton *
get_button(ArpadOpponentRow *self, int score)
{
    if (score == ARPAD_SCORE_LOSS)
        return self->loss;
    return score == ARPAD_SCORE_DRAW ? self->draw : self->win;
}

static int
get_int(ArpadOpponentRow *self, const char *property)
{
    int value = 0;

    g_object_get(self->item, property, &value, NULL);
    return value;
}

static void
focus_result(ArpadOpponentRow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(get_button(self, get_int(self, "score"))));
}

static bool
is_bye(ArpadOpponentRow *self)
{
    return get_int(self, "kind") == ARPAD_GAME_BYE;
}

/* Not a bye, which the next game's result would give points. */
static ArpadOpponentRow *
get_next(ArpadOpponentRow *self)
{
    GtkWidget *next = gtk_widget_get_next_sibling(GTK_WIDGET(self));

    while (next != NULL && is_bye(ARPAD_OPPONENT_ROW(next)))
        next = gtk_widget_get_next_sibling(next);
    return next != NULL ? ARPAD_OPPONENT_ROW(next) : self;
}

static bool
has_room(ArpadOpponentRow *self)
{
    const char *refusal =
        arpad_refuse_game(arpad_document_get_event(arpad_item_get_document(self->item)));

    if (refusal == NULL || get_int(self, "filled"))
        return true;
    arpad_toast(self, refusal);
    return false;
}

/* Returns the row that has the focus afterwards. */
static ArpadOpponentRow *
enter_score(ArpadOpponentRow *self, ArpadScore score)
{
    if (!has_room(self) ||
        (!get_int(self, "listed") && !arpad_value_entry_finish(self->rating, NULL)))
        return self;
    arpad_set_score(arpad_item_get_document(self->item), arpad_item_get_spot(self->item), score);
    /* A result that came before its opponent waits for them. */
    if (arpad_seat_item_get_opponent(self->item)->kind == ARPAD_SIDE_NOBODY && !is_bye(self)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
        return self;
    }
    arpad_opponent_row_focus(get_next(self));
    return get_next(self);
}

static void rating_inserted(GtkEditable *editable, const char *text, int length, int *position,
                            ArpadOpponentRow *self);

static void
type_into_rating(ArpadOpponentRow *self, const char *text, int length)
{
    GtkEditable *rating = gtk_editable_get_delegate(GTK_EDITABLE(self->rating));

    if (!arpad_holds_focus(self->rating)) {
        /* Digits make an outside opponent, also of one who was listed. */
        gtk_editable_set_editable(rating, TRUE);
        gtk_widget_set_can_focus(GTK_WIDGET(self->rating), TRUE);
        gtk_widget_grab_focus(GTK_WIDGET(self->rating));
        gtk_editable_delete_text(rating, 0, -1);
    }

    int position = gtk_editable_get_position(rating);

    g_signal_handlers_block_by_func(rating, rating_inserted, self);
    gtk_editable_insert_text(rating, text, length, &position);
    g_signal_handlers_unblock_by_func(rating, rating_inserted, self);
    gtk_editable_set_position(rating, position);
}

/* Takes typed or pasted text such as "1600 w 1450 d", from this row on. */
static void
type_games(ArpadOpponentRow *row, const char *text, int length)
{
    const char *end = text + (length < 0 ? strlen(text) : (size_t)length);
    ArpadScore score = ARPAD_SCORE_LOSS;

    for (const char *p = text; p < end; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (arpad_input_read_score(c, &score)) {
            ArpadOpponentRow *next = enter_score(row, score);

            if (next == row)
                return;
            row = next;
        } else if (!g_unichar_isspace(c) && has_room(row)) {
            type_into_rating(row, p, (int)(g_utf8_next_char(p) - p));
        }
    }
}

static void
name_inserted(GtkEditable *editable, const char *text, int length, int *position,
              ArpadOpponentRow *self)
{
    const char *first = text + strspn(text, " \t\r\n");

    if (*gtk_editable_get_text(editable) != '\0' || !arpad_opponent_entry_is_typing(self->name) ||
        (*first != '\0' && !g_ascii_isdigit(*first)))
        return;
    g_signal_stop_emission_by_name(editable, "insert-text");
    if (*first == '\0')
        return;
    arpad_opponent_entry_reset(self->name);
    type_games(self, text, length);
}

static void
rating_inserted(GtkEditable *editable, const char *text, int length, int *position,
                ArpadOpponentRow *self)
{
    if (!arpad_value_entry_is_typing(self->rating) || strspn(text, "0123456789") == strlen(text))
        return;
    g_signal_stop_emission_by_name(editable, "insert-text");
    type_games(self, text, length);
    *position = gtk_editable_get_position(editable);
}

static void
rating_edited(ArpadOpponentRow *self, double rating)
{
    /* The name is borrowed from an array that the edit adds to. */
    g_autofree char *name = g_strdup(arpad_seat_item_get_outsider(self->item).name);

    arpad_set_outside_opponent(arpad_item_get_document(self->item), arpad_item_get_spot(self->item),
                               name, rating, ARPAD_EDIT_KEYSTROKE);
}

static void
rating_activated(ArpadOpponentRow *self)
{
    if (arpad_value_entry_finish(self->rating, NULL))
        arpad_opponent_row_focus(get_next(self));
}

static void
name_entered(ArpadOpponentRow *self)
{
    if (get_int(self, "listed"))
        focus_result(self);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->rating));
}

static void
clear_result(ArpadOpponentRow *self)
{
    if (get_int(self, "filled"))
        arpad_set_result(arpad_item_get_document(self->item), arpad_item_get_spot(self->item),
                         ARPAD_GAME_PENDING, ARPAD_SCORE_LOSS, ARPAD_SCORE_LOSS);
}

/* A bye is not won or lost: its buttons give points. */
static void
label_button(ArpadOpponentRow *self, ArpadScore score)
{
    const char *const letters[] = { C_("loss", "L"), C_("draw", "D"), C_("win", "W") };
    const char *const results[] = { _("Loss"), _("Draw"), _("Win") };
    const ArpadGame bye = { .kind = ARPAD_GAME_BYE, .sides[0].score = score };
    const ArpadText points = arpad_text_points(arpad_score_points(score));
    const char *text = is_bye(self) ? points.str : letters[score];
    GtkWidget *button = GTK_WIDGET(get_button(self, score));
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));

    if (g_str_equal(gtk_label_get_label(label), text))
        return;

    g_autofree char *name = is_bye(self) ? arpad_words_result(&bye) : g_strdup(results[score]);

    gtk_label_set_label(label, text);
    gtk_widget_set_tooltip_text(button, name);
    arpad_set_name(button, name);
}

static void
show_state(ArpadOpponentRow *self)
{
    const int score = get_int(self, "score");
    const ArpadColour colour = get_int(self, "colour");
    const bool listed = get_int(self, "listed");
    const char *const colours[] = { NULL, _("Played White"), _("Played Black") };

    self->showing = true;
    for (int i = 0; i < ARPAD_N_SCORES; i++) {
        gtk_toggle_button_set_active(get_button(self, i), i == score);
        label_button(self, i);
    }
    self->showing = false;

    arpad_set_css_class(self->colour, "white", colour == ARPAD_COLOUR_WHITE);
    arpad_set_css_class(self->colour, "black", colour == ARPAD_COLOUR_BLACK);
    gtk_widget_set_tooltip_text(self->colour, colours[colour]);

    gtk_editable_set_editable(GTK_EDITABLE(self->rating), !listed);
    gtk_widget_set_can_focus(GTK_WIDGET(self->rating), !listed);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->rating), listed ? _("Unrated") : _("Rating"));
    arpad_set_css_class(self->rating, "read-only", listed);
    arpad_set_css_class(self, "bye", is_bye(self));
    if (is_bye(self))
        arpad_set_hints(self->name, bye_hints);
    else
        arpad_set_hints(self->name, get_int(self, "filled") ? filled_hints : empty_hints);
}

static void
score_toggled(ArpadOpponentRow *self, GtkToggleButton *button)
{
    ArpadScore score = ARPAD_SCORE_LOSS;

    if (self->showing)
        return;
    while (get_button(self, score) != button)
        score++;
    if (!gtk_toggle_button_get_active(button))
        clear_result(self);
    else
        enter_score(self, score);
    show_state(self);
}

static gboolean
move_vertically(ArpadOpponentRow *self, GtkWidget *neighbour)
{
    ArpadOpponentRow *row = ARPAD_OPPONENT_ROW(neighbour);

    if (row == NULL || arpad_holds_focus(self->menu))
        return GDK_EVENT_PROPAGATE;
    if (arpad_holds_focus(self->name))
        gtk_widget_grab_focus(GTK_WIDGET(row->name));
    else if (arpad_holds_focus(self->rating))
        name_entered(row);
    else
        arpad_opponent_row_focus(row);
    return GDK_EVENT_STOP;
}

/* A name or a rating that is typed while a result has the focus is meant for the empty row. */
static void
start_next_game(ArpadOpponentRow *self, gunichar c)
{
    ArpadOpponentRow *last =
        ARPAD_OPPONENT_ROW(gtk_widget_get_last_child(gtk_widget_get_parent(GTK_WIDGET(self))));
    char text[8] = { 0 };

    g_unichar_to_utf8(c, text);
    gtk_widget_grab_focus(GTK_WIDGET(last->name));
    g_signal_emit_by_name(gtk_editable_get_delegate(GTK_EDITABLE(last->name)), "insert-at-cursor",
                          text);
}

/* It sees a key before the fields do, so that a result's letter does not replace a selected rating.
 */
static gboolean
key_pressed(ArpadOpponentRow *self, guint key, guint code, GdkModifierType state)
{
    const gunichar c = gdk_keyval_to_unicode(key);
    const bool in_rating = arpad_holds_focus(self->rating);
    ArpadScore score = ARPAD_SCORE_LOSS;

    if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
        !(in_rating || arpad_holds_focus(gtk_widget_get_parent(GTK_WIDGET(self->win)))))
        return GDK_EVENT_PROPAGATE;
    if (arpad_input_read_score(c, &score) &&
        (in_rating || (state & GDK_SHIFT_MASK) == 0 || !g_unichar_isupper(c)))
        enter_score(self, score);
    else if (!in_rating && g_unichar_isalnum(c))
        start_next_game(self, c);
    else if (!in_rating && key == GDK_KEY_BackSpace)
        clear_result(self);
    else if (c != ' ') /* not even on a button, where "w d l" would press it */
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean
key_unused(ArpadOpponentRow *self, guint key, guint code, GdkModifierType state)
{
    if ((state & GDK_ALT_MASK) != 0)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Up)
        return move_vertically(self, gtk_widget_get_prev_sibling(GTK_WIDGET(self)));
    if (key == GDK_KEY_Down)
        return move_vertically(self, gtk_widget_get_next_sibling(GTK_WIDGET(self)));
    return GDK_EVENT_PROPAGATE;
}

static gboolean
remove_if_abandoned(gpointer data)
{
    ArpadOpponentRow *self = data;

    if (gtk_widget_get_root(data) != NULL && !arpad_holds_focus(self))
        arpad_remove_game_if_empty(arpad_item_get_document(self->item),
                                   arpad_item_get_spot(self->item));
    return G_SOURCE_REMOVE;
}

/* A row can't go while the focus is on its way out of it. */
static void
focus_left(ArpadOpponentRow *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, remove_if_abandoned, g_object_ref(self),
                    g_object_unref);
}

static void
arpad_opponent_row_finalize(GObject *object)
{
    g_object_unref(ARPAD_OPPONENT_ROW(object)->item);
    G_OBJECT_CLASS(arpad_opponent_row_parent_class)->finalize(object);
}

static void
arpad_opponent_row_class_init(ArpadOpponentRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_opponent_row_finalize;
    g_type_ensure(ARPAD_TYPE_FOLD_BOX);
    g_type_ensure(ARPAD_TYPE_OPPONENT_ENTRY);
    g_type_ensure(ARPAD_TYPE_VALUE_ENTRY);
    arpad_template_install(klass, "arpad-opponent-row");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, when);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, colour);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, name);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, rating);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, win);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, draw);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, loss);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, change);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, outlook);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, note);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentRow, menu);
    gtk_widget_class_bind_template_callback(widget_class, name_entered);
    gtk_widget_class_bind_template_callback(widget_class, rating_edited);
    gtk_widget_class_bind_template_callback(widget_class, rating_activated);
    gtk_widget_class_bind_template_callback(widget_class, score_toggled);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, key_unused);
    gtk_widget_class_bind_template_callback(widget_class, focus_left);
}

static void
arpad_opponent_row_init(ArpadOpponentRow *self)
{
    /* A long placeholder would widen only the rows that have it. */
    const int width = MAX((int)g_utf8_strlen(_("Unrated"), -1) - 1, RATING_CHARS);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(self->rating, "width-chars", width, "max-width-chars", width, NULL);
}

GtkWidget *
arpad_opponent_row_new(ArpadSeatItem *item, GtkSizeGroup *whens)
{
    static const char *const states[] = { "notify::score", "notify::colour", "notify::listed",
                                          "notify::filled", "notify::kind" };
    ArpadOpponentRow *self = g_object_new(ARPAD_TYPE_OPPONENT_ROW, NULL);

    self->item = g_object_ref(item);
    gtk_size_group_add_widget(whens, self->when);
    arpad_opponent_entry_bind(self->name, item);
    arpad_opponent_menu_attach(self->menu, item);
    arpad_follow(self->when, "label", item, "when");
    arpad_follow(self->rating, "input", item, "rating-input");
    arpad_follow(self->rating, "value", item, "opponent-rating");
    arpad_follow_or_hide(self->change, item, "change");
    arpad_follow_or_hide(self->outlook, item, "outlook");
    arpad_follow(self->note, "label", item, "note");

    for (guint i = 0; i < G_N_ELEMENTS(states); i++)
        g_signal_connect_object(item, states[i], G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "moved", G_CALLBACK(arpad_value_entry_reset), self->rating,
                            G_CONNECT_SWAPPED);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(self->name)), "insert-text",
                     G_CALLBACK(name_inserted), self);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(self->rating)), "insert-text",
                     G_CALLBACK(rating_inserted), self);
    show_state(self);
    return GTK_WIDGET(self);
}

ArpadSeatItem *
arpad_opponent_row_get_item(ArpadOpponentRow *self)
{
    return self->item;
}

void
arpad_opponent_row_focus(ArpadOpponentRow *self)
{
    if (get_int(self, "filled"))
        focus_result(self);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
