#include "arpad-recent.h"

#include <glib/gi18n.h>

enum {
    MOST_SHOWN = 10
};

/* The list's key for what Arpad has opened or saved. Under the program's name, GTK's dialogs enter
 * what is exported and printed too. */
static const char application[] = ARPAD_APP_ID;

static int
compare_latest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static gboolean
is_event(GtkRecentInfo *info)
{
    return gtk_recent_info_has_application(info, application) ||
           g_str_has_suffix(gtk_recent_info_get_uri(info), ".arpad");
}

static void
add_item(GMenu *menu, GtkRecentInfo *info)
{
    /* One underscore would be taken for a mnemonic. */
    g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));

    g_string_replace(label, "_", "__", 0);

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

    g_menu_item_set_action_and_target(item, "win.open-recent", "s", gtk_recent_info_get_uri(info));
    g_menu_append_item(menu, item);
}

void
arpad_recent_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *type = g_content_type_guess(uri, NULL, 0, NULL);
    const GtkRecentData data = {
        .mime_type = type,
        .app_name = (char *)application,
        .app_exec = (char *)"arpad %u",
    };

    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

void
arpad_recent_fill_menu(GMenu *menu)
{
    GList *infos = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_latest_first);
    guint shown = 0;

    g_menu_remove_all(menu);
    for (const GList *link = infos; link != NULL && shown < MOST_SHOWN; link = link->next) {
        if (is_event(link->data) &&
            (!gtk_recent_info_is_local(link->data) || gtk_recent_info_exists(link->data))) {
            add_item(menu, link->data);
            shown++;
        }
    }
    if (shown == 0)
        g_menu_append(menu, _("No Recent Files"), "win.no-recent-files");
    g_list_free_full(infos, (GDestroyNotify)gtk_recent_info_unref);
}
