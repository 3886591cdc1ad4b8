/* Nothing on any page or dialog is cut off, in any language, on a small screen or at 360 px. */
#include "arpad-language.h"
#include "visits.h"

#include <glib/gi18n.h>

enum {
    WIDE = 1024,
    NARROW = 360,
    HIGH = 600,
    LEEWAY = 2,
    MOST_WAITS = 20,
};

typedef struct {
    const char *name;
    const char *language;
    int dpi; /* GNOME's Large Text is a quarter larger */
} Look;

static const Look looks[] = {
    { "english", "en", 96 }, { "large", "en", 120 }, { "german", "de", 96 },
    { "spanish", "es", 96 }, { "french", "fr", 96 },
};

static ArpadWindow *main_window;

static void
wear_look(void)
{
    const Look *look = looks;

    while (strstr(g_test_get_path(), look->name) == NULL)
        look++;
    g_setenv("LANGUAGE", look->language, TRUE);
    textdomain(GETTEXT_PACKAGE); /* empties gettext's cache */
    g_assert_true(g_str_equal(look->language, "en") == g_str_equal(_("Players"), "Players"));
    g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", look->dpi * PANGO_SCALE, NULL);
}

/* A name is as long as its owner likes, so it may end in an ellipsis. */
static bool
is_a_name(const char *text)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_window_get_document(main_window));

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL && g_strcmp0(text, player->name) == 0)
            return true;
    }
    return false;
}

static bool
breaks_a_word(PangoLayout *layout)
{
    for (int i = 1; i < pango_layout_get_line_count(layout); i++) {
        const char *start =
            pango_layout_get_text(layout) + pango_layout_get_line_readonly(layout, i)->start_index;

        if (g_unichar_isalnum(g_utf8_get_char(start)) &&
            g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(start))))
            return true;
    }
    return false;
}

static bool
scrolls_sideways(GtkScrolledWindow *scroller)
{
    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(scroller);

    return gtk_adjustment_get_upper(across) > gtk_adjustment_get_page_size(across) + 1;
}

/* Out of anything that holds it, up to what scrolls. libadwaita's title does so by design. */
static bool
sticks_out(GtkWidget *widget)
{
    if (gtk_widget_get_ancestor(widget, ADW_TYPE_WINDOW_TITLE) != NULL)
        return false;
    for (GtkWidget *frame = gtk_widget_get_parent(widget);
         frame != NULL && !GTK_IS_SCROLLABLE(frame); frame = gtk_widget_get_parent(frame)) {
        graphene_rect_t own;
        graphene_rect_t room;

        if (!gtk_widget_compute_bounds(widget, frame, &own) ||
            !gtk_widget_compute_bounds(frame, frame, &room) ||
            !graphene_rect_contains_rect(graphene_rect_inset(&room, -LEEWAY, -LEEWAY), &own))
            return true;
    }
    return false;
}

static void
add_faults(GString *faults, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    if (GTK_IS_SCROLLED_WINDOW(widget) && scrolls_sideways(GTK_SCROLLED_WINDOW(widget)))
        g_string_append(faults, "Scrolls sideways\n");
    if (!GTK_IS_LABEL(widget))
        return;

    PangoLayout *layout = gtk_label_get_layout(GTK_LABEL(widget));
    const char *text = pango_layout_get_text(layout);

    if (pango_layout_is_ellipsized(layout) && !is_a_name(text))
        g_string_append_printf(faults, "Cut: %s\n", text);
    if (*text != '\0' && sticks_out(widget))
        g_string_append_printf(faults, "Sticks out: %s\n", text);
    if (breaks_a_word(layout))
        g_string_append_printf(faults, "Broken word: %s\n", text);
}

/* It must be able to take that width in one step, as when it is tiled. */
static void
resize(GtkWidget *window, int width)
{
    const int frame = gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(window))) -
                      gtk_widget_get_width(window);

    gtk_window_set_default_size(GTK_WINDOW(window), width + frame, HIGH + frame);
    for (int wait = 0; wait < MOST_WAITS && gtk_widget_get_width(window) != width; wait++)
        let_it_paint(window);
    let_it_paint(window);
}

static char *
find_faults(GtkWidget *window, int width)
{
    GString *faults = g_string_new(NULL);
    g_autoptr(GPtrArray) widgets = list_widgets(window);

    if (gtk_widget_get_width(window) > width || gtk_widget_get_height(window) > HIGH)
        g_string_append_printf(faults, "Needs %dx%d\n", gtk_widget_get_width(window),
                               gtk_widget_get_height(window));
    for (guint i = 0; i < widgets->len; i++)
        add_faults(faults, widgets->pdata[i]);
    return g_string_free(faults, FALSE);
}

static void
check(GtkWidget *window, int width)
{
    g_autofree char *faults = find_faults(window, width);

    if (*faults != '\0') {
        g_printerr("%s, at %d:\n%s", gtk_window_get_title(GTK_WINDOW(window)), width, faults);
        g_test_fail();
    }
}

/* It is left narrow, since a message takes its size from the window beneath it. */
static void
check_page(GtkWidget *window)
{
    main_window = ARPAD_WINDOW(window);
    resize(window, WIDE);
    check(window, WIDE);
    resize(window, NARROW);
    check(window, NARROW);
}

static void
check_dialog(GtkWidget *dialog)
{
    if (gtk_window_get_resizable(GTK_WINDOW(dialog)))
        resize(dialog, NARROW);
    check(dialog, NARROW);
    gtk_window_close(GTK_WINDOW(dialog));
}

static void
test_faults_are_found(void)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", box, "width-request", 400, NULL);
    GtkWidget *overlay = gtk_overlay_new();
    g_autofree char *word = g_strnfill(200, 'm');

    main_window = arpad_window_new(GTK_APPLICATION(g_application_get_default()));
    gtk_box_append(
        box, g_object_new(GTK_TYPE_LABEL, "label", word, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", word, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", gtk_label_new(word), NULL));
    gtk_box_append(box, overlay);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), gtk_label_new("Tall"));
    gtk_window_present(GTK_WINDOW(window));
    let_it_paint(window);
    resize(window, NARROW);

    g_autofree char *faults = find_faults(window, NARROW);

    g_assert_nonnull(strstr(faults, "Needs "));
    g_assert_nonnull(strstr(faults, "Cut: mmm"));
    g_assert_nonnull(strstr(faults, "Broken word: mmm"));
    g_assert_nonnull(strstr(faults, "Sticks out: Tall"));
    g_assert_nonnull(strstr(faults, "Scrolls sideways"));
    gtk_window_destroy(GTK_WINDOW(window));
    gtk_window_destroy(GTK_WINDOW(main_window));
}

int
main(int argc, char **argv)
{
    static const Visitor checks = { check_page, check_dialog, just_close, wear_look };

    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_setenv("LANGUAGE", "de", TRUE); /* the folder of translations is found by one of them */
    arpad_language_init("../po");
    g_test_add_func("/fit/faults-are-found", test_faults_are_found);
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autofree char *name = g_strconcat("fit/", looks[i].name, NULL);

        add_visits(name);
    }
    return run_visits(&checks);
}
