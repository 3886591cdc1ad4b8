/* The ways to FIDE's rating list. */
#include "arpad-focus.h"
#include "arpad-list-dialog.h"
#include "arpad-list-update-dialog.h"
#include "arpad-window-private.h"

static void
show_list(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_list_dialog_show(self);
}

static void
update_from_list(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.update-from-list"))
        arpad_list_update_dialog_show(self);
}

void
arpad_window_add_list_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "rating-list", show_list },
        { "update-from-list", update_from_list },
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
