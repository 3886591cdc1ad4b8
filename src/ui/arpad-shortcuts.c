#include "arpad-shortcuts.h"

#include "arpad-message.h"

#include <glib/gi18n.h>

/* One without keys heads a group. */
static const struct {
    const char *title;
    const char *keys;
} shortcuts[] = {
    { N_("Events") },
    { N_("New Event"), "<Control>n" },
    { N_("Open"), "<Control>o" },
    { N_("Import"), "<Control>i" },
    { N_("Save"), "<Control>s" },
    { N_("Save As"), "<Control><Shift>s" },
    { N_("Print"), "<Control>p" },
    { N_("Export"), "<Control>e" },
    { N_("Export as PDF"), "<Control><Shift>e" },
    { N_("Editing") },
    { N_("Undo"), "<Control>z" },
    { N_("Redo"), "<Control><Shift>z" },
    { N_("Paste a List or a Table"), "<Control>v" },
    { N_("Event Details"), "<Alt>Return" },
    { N_("Check the Event"), "F7" },
    { N_("Rating List"), "<Control>l" },
    { N_("Update From the List"), "<Control>u" },
    { N_("Players") },
    { N_("Show the Players"), "<Alt>1" },
    { N_("Search"), "<Control>f" },
    { N_("Add a Player"), "<Control>t" },
    { N_("Edit the Player"), "F2" },
    { N_("Previous Player"), "<Alt>Up" },
    { N_("Next Player"), "<Alt>Down" },
    { N_("Games") },
    { N_("Show the Games"), "<Alt>2" },
    { N_("Previous Round"), "<Alt>Left" },
    { N_("Next Round"), "<Alt>Right" },
    { N_("First Player Wins"), "1" },
    { N_("Draw"), "equal 5" },
    { N_("First Player Loses"), "0" },
    { N_("Won or Lost by Forfeit"), "plus minus" },
    { N_("No Result Yet"), "BackSpace" },
    { N_("Edit the Game"), "F2" },
    { N_("Move the Game Up"), "<Control>Up" },
    { N_("Move the Game Down"), "<Control>Down" },
    { N_("Remove the Game"), "Delete" },
    { N_("Standings") },
    { N_("Show the Standings"), "<Alt>3" },
    { N_("Copy Rows"), "<Control>c" },
    { N_("General") },
    { N_("Main Menu"), "F10" },
    { N_("Help"), "F1" },
    { N_("Keyboard Shortcuts"), "<Control>question" },
    { N_("Close the Window"), "<Control>w" },
    { N_("Quit"), "<Control>q" },
};

/* GTK's own window for this does not fold to a narrow screen. */
void
arpad_shortcuts_show(GtkWidget *parent)
{
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
    AdwPreferencesGroup *group = NULL;

    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        const GType type =
            shortcuts[i].keys != NULL ? ADW_TYPE_ACTION_ROW : ADW_TYPE_PREFERENCES_GROUP;
        gpointer entry = g_object_new(type, "title", _(shortcuts[i].title), NULL);

        if (shortcuts[i].keys == NULL) {
            adw_preferences_page_add(page, group = entry);
            continue;
        }
        adw_action_row_add_suffix(entry, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                      shortcuts[i].keys, "valign", GTK_ALIGN_CENTER,
                                                      NULL));
        adw_preferences_group_add(group, entry);
    }
    gtk_box_append(content, adw_header_bar_new());
    gtk_box_append(content, GTK_WIDGET(page));
    arpad_present_dialog(g_object_new(ADW_TYPE_WINDOW, "title", _("Keyboard Shortcuts"),
                                      "default-width", 520, "default-height", 576, "content",
                                      content, NULL),
                         parent);
}
