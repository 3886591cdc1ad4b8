/* What tells about the program: its keys, an example, and About. */
#include "arpad-access.h"
#include "arpad-message.h"
#include "arpad-shortcuts.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static void
show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_shortcuts_show(self);
}

static void
show_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkWidget *about =
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "title", _("About Arpad"), "application-name",
                     _("Arpad"), "application-icon", ARPAD_APP_ID, "version", ARPAD_VERSION,
                     "license-type", GTK_LICENSE_GPL_3_0, "comments",
                     _("Rates one game, a tournament or a club’s ladder, by FIDE’s rules or Arpad "
                       "Elo’s formula. The figures are unofficial, and FIDE has no part in this "
                       "program."),
                     /* Translators: who or what made the translation. */
                     "translator-credits", _("translator-credits"), NULL);

    arpad_name_buttons(about);
    arpad_present_dialog(about, self);
}

static void
show_example(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GBytes) text = g_resources_lookup_data("/app/arpad/Arpad/example.arpad", 0, NULL);

    arpad_window_open_text(self, g_bytes_get_data(text, NULL));
}

void
arpad_window_add_help_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "shortcuts", show_shortcuts },
        { "about", show_about },
        { "example", show_example },
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
