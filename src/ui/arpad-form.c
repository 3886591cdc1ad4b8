#include "arpad-form.h"

#include "arpad-access.h"
#include "arpad-name.h"

enum {
    WRAPPED_CHOICE_CHARS = 14,
    MOST_CHOICE_CHARS = 22,
};

static void
show_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    GtkWidget *label = gtk_label_new(text);

    if (g_utf8_strlen(text, -1) > WRAPPED_CHOICE_CHARS)
        g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                     WRAPPED_CHOICE_CHARS, "max-width-chars", MOST_CHOICE_CHARS, "xalign", 1.0,
                     "justify", GTK_JUSTIFY_RIGHT, NULL);
    gtk_list_item_set_child(item, label);
}

void
arpad_form_add_field(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                     GtkWidget *field)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                                     subtitle != NULL ? subtitle : "", "focusable", FALSE, NULL);

    arpad_set_name(field, title);
    adw_action_row_add_suffix(row, field);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

GtkEditable *
arpad_form_add_text(AdwPreferencesGroup *group, const char *title, const char *text)
{
    GtkEditable *row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "text",
                                    text != NULL ? text : "", "activates-default", TRUE, NULL);
    GtkEditable *field = gtk_editable_get_delegate(row);

    gtk_text_set_max_length(GTK_TEXT(field), ARPAD_MAX_NAME);
    arpad_set_name(field, title);
    adw_preferences_group_add(group, GTK_WIDGET(row));
    return row;
}

ArpadValueEntry *
arpad_form_add_value(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                     ArpadInput input, double value)
{
    const int width = input >= ARPAD_INPUT_FIDE_ID ? 11 : 7;
    ArpadValueEntry *entry =
        g_object_new(ARPAD_TYPE_VALUE_ENTRY, "input", input, "width-chars", width,
                     "max-width-chars", width, "activates-default", TRUE, NULL);

    arpad_value_entry_set_value(entry, value);
    arpad_form_add_field(group, title, subtitle, GTK_WIDGET(entry));
    return entry;
}

GtkSwitch *
arpad_form_add_switch(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                      bool active)
{
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active", active, NULL);

    arpad_form_add_field(group, title, subtitle, toggle);
    /* The row's title labels what it activates, and would be read twice. */
    gtk_accessible_reset_property(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_PROPERTY_LABEL);
    adw_action_row_set_activatable_widget(arpad_form_get_row(toggle), toggle);
    return GTK_SWITCH(toggle);
}

gpointer
arpad_form_get_row(gpointer field)
{
    return gtk_widget_get_ancestor(field, ADW_TYPE_ACTION_ROW);
}

void
arpad_form_show_whole_choice(AdwComboRow *row)
{
    g_autoptr(GtkListItemFactory) whole = gtk_signal_list_item_factory_new();

    g_signal_connect(whole, "bind", G_CALLBACK(show_choice), NULL);
    adw_combo_row_set_list_factory(row, adw_combo_row_get_factory(row));
    adw_combo_row_set_factory(row, whole);
}

void
arpad_form_take_text(GtkEditable *field, char **text)
{
    g_free(*text);
    *text = arpad_name_tidy(gtk_editable_get_text(field));
}
