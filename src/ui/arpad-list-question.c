#include "arpad-list-question.h"

#include "arpad-access.h"
#include "arpad-date-text.h"
#include "arpad-file-chooser.h"
#include "arpad-list-words.h"
#include "arpad-message.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

enum {
    FIRST_YEAR = 2012 /* of the lists that give K */
};

static ArpadDate
month_at(guint place)
{
    return ARPAD_DATE(FIRST_YEAR + place / 12, place % 12 + 1, 1);
}

static guint
place_of(ArpadDate month)
{
    return MAX(arpad_date_year(month) * 12 + arpad_date_month(month) - 1, FIRST_YEAR * 12) -
           FIRST_YEAR * 12;
}

static void
type_chosen(GtkDropDown *choice, GParamSpec *spec, ArpadListLabel *label)
{
    label->type = gtk_drop_down_get_selected(choice);
}

/* The newest is first. */
static void
month_chosen(GtkDropDown *choice, GParamSpec *spec, ArpadListLabel *label)
{
    label->month = month_at(g_list_model_get_n_items(gtk_drop_down_get_model(choice)) - 1 -
                            gtk_drop_down_get_selected(choice));
}

/* Takes the names. */
static void
add_choice(GtkBox *box, const char *title, GtkStringList *names, guint selected, GCallback chosen,
           ArpadListLabel *label)
{
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(names), NULL);

    arpad_name_drop_down(choice, title);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), selected);
    g_signal_connect(choice, "notify::selected", chosen, label);
    gtk_box_append(box, choice);
}

static void
add_types(GtkBox *box, ArpadListLabel *label)
{
    GtkStringList *names = gtk_string_list_new(NULL);

    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++)
        gtk_string_list_append(names, arpad_list_words_type(type));
    add_choice(box, _("Type of List"), names, label->type, G_CALLBACK(type_chosen), label);
}

/* A list comes out shortly before its month. */
static void
add_months(GtkBox *box, ArpadListLabel *label)
{
    const guint proposed = place_of(label->month);
    const guint newest = MAX(place_of(arpad_date_today()) + 1, proposed);
    GtkStringList *names = gtk_string_list_new(NULL);

    label->month = month_at(proposed);
    for (guint age = 0; age <= newest; age++)
        gtk_string_list_append(names, arpad_text_month(month_at(newest - age)).str);
    add_choice(box, _("Month"), names, newest - proposed, G_CALLBACK(month_chosen), label);
}

static char *
describe(const char *name, const ArpadListLabel *label)
{
    const char *month_source = label->month_clue == ARPAD_LIST_CLUE_NAME
                                   ? _("The month is proposed from the file’s name.")
                                   : _("The month is proposed from the file’s date.");
    const char *type_source = label->type_clue == ARPAD_LIST_CLUE_NAME
                                  ? _("The type is proposed from the file’s name.")
                                  : _("Nothing tells its type, so choose with care.");

    if (label->month_clue == ARPAD_LIST_CLUE_CONTENT)
        return g_strdup_printf(_("“%s” is a list of %s. %s"), name,
                               arpad_text_month(label->month).str, type_source);
    if (label->combined)
        return g_strdup_printf(_("“%s” has standard, rapid and blitz ratings. %s"), name,
                               month_source);
    return g_strdup_printf(_("“%s” has ratings of one type. %s %s"), name, type_source,
                           month_source);
}

AdwMessageDialog *
arpad_list_question_new(GtkWidget *parent, GFile *file, ArpadListLabel *label)
{
    g_autofree char *name = arpad_file_dup_name(file);
    g_autofree char *body = describe(name, label);
    AdwMessageDialog *dialog =
        arpad_message_new(parent, _("Which List Is This?"), body, _("_Cancel"));
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));

    if (!label->combined)
        add_types(box, label);
    if (label->month_clue != ARPAD_LIST_CLUE_CONTENT)
        add_months(box, label);
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(box));
    arpad_message_suggest(dialog, "load", _("_Load"));
    return dialog;
}
