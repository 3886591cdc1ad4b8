#include "arpad-list-question.h"

#include "arpad-access.h"
#include "arpad-date-text.h"
#include "arpad-list-months.h"
#include "arpad-list-words.h"
#include "arpad-message.h"
#include "arpad-origin.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

static const char months_key[] = "arpad-months";

static void
type_chosen(GtkDropDown *choice, GParamSpec *spec, ArpadListLabel *label)
{
    label->type = gtk_drop_down_get_selected(choice);
}

static void
month_chosen(GtkDropDown *choice, GParamSpec *spec, ArpadListLabel *label)
{
    const GArray *months = g_object_get_data(G_OBJECT(gtk_drop_down_get_model(choice)), months_key);

    label->month = g_array_index(months, ArpadDate, gtk_drop_down_get_selected(choice));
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

static void
add_months(GtkBox *box, ArpadListLabel *label)
{
    guint proposed = 0;
    GArray *months = arpad_list_months_new(label->month, arpad_date_today(), &proposed);
    GtkStringList *names = gtk_string_list_new(NULL);

    label->month = g_array_index(months, ArpadDate, proposed);
    for (guint i = 0; i < months->len; i++)
        gtk_string_list_append(names, arpad_text_month(g_array_index(months, ArpadDate, i)).str);
    g_object_set_data_full(G_OBJECT(names), months_key, months, (GDestroyNotify)g_array_unref);
    add_choice(box, _("Month"), names, proposed, G_CALLBACK(month_chosen), label);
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
