#include "arpad-import-rows.h"

#include "arpad-form.h"

#include <glib/gi18n.h>

static const char index_key[] = "arpad-index";

typedef struct {
    ArpadFillFunc fill;
    gpointer data;
} Filling;

/* A row's subtitle is markup whatever the row is told, in some versions of libadwaita. */
static GtkWidget *
new_row(GType type, ArpadPhrase phrase)
{
    g_auto(ArpadPhrase) taken = phrase;
    g_autofree char *title = g_markup_escape_text(taken.title, -1);
    g_autofree char *subtitle =
        g_markup_escape_text(taken.subtitle != NULL ? taken.subtitle : "", -1);

    return g_object_new(type, "use-markup", TRUE, "title", title, "subtitle", subtitle, NULL);
}

static void
expanded(AdwExpanderRow *row, GParamSpec *pspec, const Filling *filling)
{
    filling->fill(row, filling->data);
    g_signal_handlers_disconnect_by_data(row, (gpointer)filling);
}

static void
free_filling(gpointer filling, GClosure *closure)
{
    g_free(filling);
}

GtkWidget *
arpad_import_row_new(ArpadPhrase phrase)
{
    return new_row(ADW_TYPE_ACTION_ROW, phrase);
}

GtkWidget *
arpad_import_expander_new(ArpadPhrase phrase, ArpadFillFunc fill, gpointer data)
{
    GtkWidget *row = new_row(ADW_TYPE_EXPANDER_ROW, phrase);
    const Filling filling = { fill, data };

    g_signal_connect_data(row, "notify::expanded", G_CALLBACK(expanded),
                          g_memdup2(&filling, sizeof filling), free_filling, 0);
    return row;
}

GtkWidget *
arpad_import_choice_new(ArpadPhrase phrase, GtkStringList *labels, guint selected,
                        GCallback changed, gpointer data)
{
    GtkWidget *row = new_row(ADW_TYPE_COMBO_ROW, phrase);

    adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(labels));
    g_object_unref(labels);
    arpad_form_show_whole_choice(ADW_COMBO_ROW(row));
    adw_combo_row_set_selected(ADW_COMBO_ROW(row), selected);
    g_signal_connect(row, "notify::selected", changed, data);
    return row;
}

GtkWidget *
arpad_import_rest_new(guint count)
{
    const guint rest = count - ARPAD_IMPORT_MOST_ROWS;
    GtkWidget *row = arpad_import_row_new(
        (ArpadPhrase){ g_strdup_printf(ngettext("And %u more", "And %u more", rest), rest) });

    gtk_widget_add_css_class(row, "dim-label");
    return row;
}

void
arpad_import_row_set_index(gpointer row, guint index)
{
    g_object_set_data(row, index_key, GUINT_TO_POINTER(index));
}

guint
arpad_import_row_get_index(gpointer row)
{
    return GPOINTER_TO_UINT(g_object_get_data(row, index_key));
}
