#include "arpad-player-extras.h"

#include "arpad-career-dialog.h"
#include "arpad-earlier-dialog.h"
#include "arpad-month-dialog.h"
#include "arpad-month-list.h"
#include "arpad-month-words.h"
#include "arpad-prospects-dialog.h"
#include "arpad-prospects.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

#define KEY "arpad-player-extras"

typedef enum {
    ROW_PROSPECTS,
    ROW_EARLIER_GAMES,
    ROW_OTHER_GAMES,
    N_ROWS,
} Row;

typedef struct {
    GtkWidget *view;
    GtkBox *body;
    ArpadPlayerSheet *sheet;
    GSimpleActionGroup *actions; /* the view's */
    GtkWidget *list;             /* NULL until it is needed, as for the next */
    GtkWidget *months;
} Extras;

static const struct {
    const char *title;
    const char *action;
} rows[N_ROWS] = {
    [ROW_PROSPECTS] = { N_("What Do I Need?"), "ask.prospects" },
    [ROW_EARLIER_GAMES] = { N_("Earlier Games"), "ask.earlier-games" },
    [ROW_OTHER_GAMES] = { N_("Other Games This Month"), "ask.other-games" },
};

static void
ask(const Extras *self, void (*show)(GtkWidget *, ArpadDocument *, ArpadPlayerId))
{
    show(self->view, arpad_item_get_document(self->sheet), arpad_item_get_spot(self->sheet).player);
}

static void
ask_which_k(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask(self, arpad_career_dialog_show);
}

static void
ask_prospects(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask(self, arpad_prospects_dialog_show);
}

static void
ask_earlier_games(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ask(self, arpad_earlier_dialog_show);
}

static void
ask_month(GSimpleAction *action, GVariant *month, gpointer data)
{
    const Extras *self = data;

    arpad_month_dialog_show(self->view, arpad_item_get_document(self->sheet),
                            arpad_item_get_spot(self->sheet).player,
                            month != NULL ? g_variant_get_uint32(month) : 0);
}

static void
build_list(Extras *self)
{
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(self->list, "boxed-list");
    for (Row i = 0; i < N_ROWS; i++) {
        GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(rows[i].title), "activatable",
                                      TRUE, "action-name", rows[i].action, NULL);

        arpad_add_arrow(row);
        gtk_list_box_append(GTK_LIST_BOX(self->list), row);
    }
    gtk_box_append(self->body, self->list);
}

/* Takes the subtitles. A row without one is hidden. */
static void
show_rows(Extras *self, char *subtitles[N_ROWS])
{
    bool any = false;

    for (Row i = 0; i < N_ROWS; i++)
        any |= subtitles[i] != NULL;
    if (self->list == NULL && !any)
        return;
    if (self->list == NULL)
        build_list(self);
    for (Row i = 0; i < N_ROWS; i++) {
        g_autofree char *subtitle = subtitles[i];

        g_object_set(gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->list), (int)i), "visible",
                     subtitle != NULL, "subtitle", subtitle != NULL ? subtitle : "", NULL);
    }
    gtk_widget_set_visible(self->list, any);
}

/* A single pending game's row says it all, and every game is pending while it is typed. */
static char *
offer_prospects(const ArpadPlayerFigures *figures)
{
    const guint games = arpad_count_open_games(figures);

    if (games < 2)
        return NULL;
    return g_strdup_printf(ngettext("%u game still to play", "%u games still to play", games),
                           games);
}

static char *
offer_earlier_games(const ArpadEarlierGames *earlier, const ArpadPlayerFigures *figures)
{
    if (earlier->games > 0)
        return arpad_words_score_against(earlier->half_points, earlier->games, earlier->average);
    return figures->games > 0 ? g_strdup(_("They count towards a first rating too")) : NULL;
}

static char *
offer_other_games(guint games)
{
    if (games == 0)
        return NULL;
    return g_strdup_printf(ngettext("%u game counts towards the 700 limit",
                                    "%u games count towards the 700 limit", games),
                           games);
}

static void
update(GObject *view)
{
    Extras *self = g_object_get_data(view, KEY);
    ArpadDocument *document = arpad_item_get_document(self->sheet);
    const ArpadPlayerId id = arpad_item_get_spot(self->sheet).player;
    const ArpadPlayer *player = arpad_event_get_player(arpad_document_get_event(document), id);

    /* An open menu's first item would keep the focus, and the keys, after its page has gone. */
    arpad_set_action_enabled(self->actions, "prospects", player != NULL);
    if (player == NULL)
        return;

    const ArpadPlayerFigures *figures =
        arpad_ratings_get_player(arpad_document_get_ratings(document), id);
    const bool fide = arpad_method_is_fide(arpad_document_get_method(document));
    const bool unrated = fide && !arpad_has(figures->rating);
    const bool one_month = fide && !unrated && figures->month == 0;

    arpad_set_action_enabled(self->actions, "which-k", fide);
    arpad_set_action_enabled(self->actions, "earlier-games", unrated);
    arpad_set_action_enabled(self->actions, "other-games", one_month);
    show_rows(self, (char *[]){
                        offer_prospects(figures),
                        unrated ? offer_earlier_games(&player->earlier, figures) : NULL,
                        one_month ? offer_other_games(player->other_games) : NULL,
                    });
    if (self->months == NULL && figures->month != 0) {
        self->months = arpad_month_list_new(self->sheet);
        gtk_box_append(self->body, self->months);
    }
}

void
arpad_player_extras_attach(GtkWidget *view, GtkBox *body, ArpadPlayerSheet *sheet)
{
    static const GActionEntry entries[] = {
        { "which-k", ask_which_k },
        { "prospects", ask_prospects },
        { "earlier-games", ask_earlier_games },
        { "other-games", ask_month },
        { "month", ask_month, "u" },
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    Extras *self = g_memdup2(&(Extras){ view, body, sheet, actions }, sizeof *self);

    g_object_set_data_full(G_OBJECT(view), KEY, self, g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(view, "ask", G_ACTION_GROUP(actions));
    arpad_show_with_item(view, sheet, G_CALLBACK(update));
}
