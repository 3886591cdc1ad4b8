/* Rows for the dialogs that edit a record, and moving text in and out of them. */
#pragma once

#include "arpad-value-entry.h"

/* Each adds a row to the group. The title also names the field for assistive technology. */
void arpad_form_add_field(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                          GtkWidget *field);
GtkEditable *arpad_form_add_text(AdwPreferencesGroup *group, const char *title, const char *text);
ArpadValueEntry *arpad_form_add_value(AdwPreferencesGroup *group, const char *title,
                                      const char *subtitle, ArpadInput input, double value);
GtkSwitch *arpad_form_add_switch(AdwPreferencesGroup *group, const char *title,
                                 const char *subtitle, bool active);

/* The AdwActionRow that a field was added in. */
gpointer arpad_form_get_row(gpointer field);

/* For a choice among the strings of a GtkStringList, which a narrow row would else cut short. */
void arpad_form_show_whole_choice(AdwComboRow *row);

/* Replaces the string with the field's tidied text, or with NULL if it is empty. */
void arpad_form_take_text(GtkEditable *field, char **text);

/* A record has 0 where a field has none. */
static inline double
arpad_form_from_zero(double value)
{
    return value != 0 ? value : ARPAD_NONE;
}
