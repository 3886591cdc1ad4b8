#include "arpad-application.h"

#include "arpad-direction.h"
#include "arpad-focus-sight.h"
#include "arpad-help-window.h"
#include "arpad-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _ArpadApplication {
    AdwApplication parent_instance;

    bool has_recovered;
};

G_DEFINE_FINAL_TYPE(ArpadApplication, arpad_application, ADW_TYPE_APPLICATION)

static void
new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_application_activate(self);
}

static void
show_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_help_window_show(self);
}

/* Each window asks about its own unsaved changes. */
static void
quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));

    for (const GList *link = windows; link != NULL; link = link->next)
        gtk_window_close(link->data);
}

/* A logout does not wait for questions. The drafts stay, for the next launch. */
static gboolean
stop(gpointer self)
{
    for (const GList *link = gtk_application_get_windows(self); link != NULL; link = link->next) {
        if (ARPAD_IS_WINDOW(link->data))
            arpad_window_flush_draft(link->data);
    }
    g_application_quit(self);
    return G_SOURCE_REMOVE;
}

/* Opens a window for each draft that an earlier run left behind. Returns whether there was one. */
static bool
recover(ArpadApplication *self)
{
    if (self->has_recovered)
        return false;

    g_autoptr(GPtrArray) folders = arpad_draft_folder_claim_all();

    self->has_recovered = true;
    for (guint i = 0; i < folders->len; i++)
        arpad_window_recover(arpad_window_new(GTK_APPLICATION(self)),
                             g_ptr_array_index(folders, i));
    return folders->len > 0;
}

/* On X11 this draws the icon, which the first window should not wait for. */
static void
set_window_icons(gpointer self)
{
    gtk_window_set_default_icon_name(ARPAD_APP_ID);
    /* A window that was shown without an icon does not take up the default. */
    for (const GList *link = gtk_application_get_windows(self); link != NULL; link = link->next)
        gtk_window_set_icon_name(link->data, ARPAD_APP_ID);
}

/* The first lookup reads the theme's folders, and the first icon loads the library for SVG. */
static void
prepare_icons(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    static const char dot[] = "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(dot, sizeof dot - 1, NULL);

    gtk_icon_theme_has_icon(theme, ARPAD_APP_ID);

    G_GNUC_UNUSED g_autoptr(GdkPixbuf) drawn = gdk_pixbuf_new_from_stream(stream, NULL, NULL);

    g_task_return_boolean(task, TRUE);
}

static void
arpad_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        { "new", new_window },
        { "help", show_help },
        { "quit", quit },
    };
    static const struct {
        const char *action;
        const char *keys[3];
    } shortcuts[] = {
        { "app.new", { "<Control>n" } },
        { "app.quit", { "<Control>q" } },
        { "app.help", { "F1" } },
        { "win.shortcuts", { "<Control>question" } },
        { "window.close", { "<Control>w" } },
        { "win.open", { "<Control>o" } },
        { "win.import", { "<Control>i" } },
        { "win.save", { "<Control>s" } },
        { "win.save-as", { "<Control><Shift>s" } },
        { "win.print", { "<Control>p" } },
        { "win.export", { "<Control>e" } },
        { "win.export-pdf", { "<Control><Shift>e" } },
        { "win.details", { "<Alt>Return" } },
        { "win.checks", { "F7" } },
        { "win.rating-list", { "<Control>l" } },
        { "win.update-from-list", { "<Control>u" } },
        { "win.page::players", { "<Alt>1" } },
        { "win.page::games", { "<Alt>2" } },
        { "win.page::standings", { "<Alt>3" } },
        { "win.paste", { "<Control>v" } },
        { "win.undo", { "<Control>z" } },
        { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    };

    /* Fonts and icons are found on other threads while GTK starts and the window is built. */
    pango_cairo_font_map_get_default();
    G_APPLICATION_CLASS(arpad_application_parent_class)->startup(application);
    arpad_keep_focus_in_sight();
    arpad_direction_guard_figures();

    g_autoptr(GTask) icons =
        g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);

    g_task_run_in_thread(icons, prepare_icons);
    g_set_application_name(_("Arpad"));
    g_idle_add_once(set_window_icons, application);
    g_unix_signal_add(SIGTERM, stop, application);
    g_unix_signal_add(SIGHUP, stop, application);
    g_unix_signal_add(SIGINT, stop, application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), shortcuts[i].action,
                                              shortcuts[i].keys);
}

static void
arpad_application_activate(GApplication *application)
{
    if (!recover(ARPAD_APPLICATION(application)))
        gtk_window_present(GTK_WINDOW(arpad_window_new(GTK_APPLICATION(application))));
}

static void
arpad_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
    recover(ARPAD_APPLICATION(application));
    for (int i = 0; i < n_files; i++) {
        if (!arpad_window_present_file(GTK_APPLICATION(application), files[i]))
            arpad_window_open(arpad_window_new(GTK_APPLICATION(application)), files[i]);
    }
}

static void
arpad_application_class_init(ArpadApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

    application_class->startup = arpad_application_startup;
    application_class->activate = arpad_application_activate;
    application_class->open = arpad_application_open;
}

static void
arpad_application_init(ArpadApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
}

ArpadApplication *
arpad_application_new(void)
{
    return g_object_new(ARPAD_TYPE_APPLICATION, "application-id", ARPAD_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
