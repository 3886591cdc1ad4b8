#include "arpad-import-groups.h"

#include "arpad-text.h"
#include "arpad-tick-group.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static AdwPreferencesGroup *
add_group(GtkBox *box, const char *title, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(title, -1);
    GtkWidget *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, "description", description, NULL);

    gtk_box_append(box, group);
    return ADW_PREFERENCES_GROUP(group);
}

static void
fill_players(AdwExpanderRow *row, gpointer data)
{
    const ArpadEvent *file = data;

    for (guint i = 0; i < MIN(file->players->len, ARPAD_IMPORT_MOST_ROWS); i++)
        adw_expander_row_add_row(row, arpad_import_row_new(arpad_phrase_player(file, i)));
    if (file->players->len > ARPAD_IMPORT_MOST_ROWS)
        adw_expander_row_add_row(row, arpad_import_rest_new(file->players->len));
}

static void
fill_games(AdwExpanderRow *row, gpointer data)
{
    const ArpadEvent *file = data;

    for (guint i = 0; i < MIN(file->games->len, ARPAD_IMPORT_MOST_ROWS); i++)
        adw_expander_row_add_row(
            row, arpad_import_row_new(arpad_phrase_game(file, arpad_event_get_game(file, i))));
    if (file->games->len > ARPAD_IMPORT_MOST_ROWS)
        adw_expander_row_add_row(row, arpad_import_rest_new(file->games->len));
}

static void
method_chosen(AdwComboRow *row, GParamSpec *pspec, ArpadImporter *importer)
{
    arpad_importer_choose_method(importer, (ArpadMethod)adw_combo_row_get_selected(row));
}

static GtkWidget *
new_method_row(ArpadImporter *importer)
{
    const ArpadDetails *details = &arpad_importer_get_preview(importer)->event->details;
    GtkStringList *labels = gtk_string_list_new(NULL);
    const ArpadPhrase phrase = {
        g_strdup(_("Method")),
        g_strdup_printf(_("The event starts on %s"), arpad_text_date(details->start).str),
    };

    for (guint i = 0; i < ARPAD_N_METHODS; i++)
        gtk_string_list_append(labels, arpad_words_method((ArpadMethod)i));
    return arpad_import_choice_new(phrase, labels, details->rules.method, G_CALLBACK(method_chosen),
                                   importer);
}

static ArpadTickGroup *
new_difference_group(ArpadDifferenceKind kind)
{
    switch (kind) {
    case ARPAD_DIFFERENCE_RESULT:
        return arpad_tick_group_new(_("Other Results"), _("Select those to take from the import"));
    case ARPAD_DIFFERENCE_RATING:
        return arpad_tick_group_new(_("Other Ratings"), _("Select those to take from the import"));
    case ARPAD_DIFFERENCE_K:
        return arpad_tick_group_new(_("Other K-Factors"),
                                    _("Select those to take from the import"));
    case ARPAD_DIFFERENCE_NAME:
        return arpad_tick_group_new(_("Other Names"), _("Select those to take from the import"));
    default:
        return arpad_tick_group_new(_("Games No Longer in Their Round"),
                                    _("Select those to remove from the event"));
    }
}

void
arpad_import_add_summary(GtkBox *box, ArpadImporter *importer)
{
    const ArpadImportPreview *preview = arpad_importer_get_preview(importer);
    ArpadEvent *file = preview->intake->event;
    AdwPreferencesGroup *group =
        add_group(box, file->details.name != NULL ? file->details.name : "", NULL);
    GtkWidget *games =
        file->games->len > 0
            ? arpad_import_expander_new(arpad_phrase_games(preview), fill_games, file)
            : arpad_import_row_new((ArpadPhrase){ g_strdup(_("No Games")) });

    adw_preferences_group_add(
        group, arpad_import_expander_new(arpad_phrase_players(preview), fill_players, file));
    adw_preferences_group_add(group, games);
    if (preview->is_new)
        adw_preferences_group_add(group, new_method_row(importer));
}

void
arpad_import_add_differences(GtkBox *box, const ArpadImportPreview *preview)
{
    const GArray *differences = preview->merge->differences;

    for (guint kind = 0; kind < ARPAD_N_DIFFERENCE_KINDS; kind++) {
        ArpadTickGroup *group = NULL;

        for (guint i = 0; i < differences->len; i++) {
            ArpadDifference *difference = &g_array_index(differences, ArpadDifference, i);

            if (difference->kind != kind)
                continue;
            if (group == NULL)
                group = new_difference_group(difference->kind);
            arpad_tick_group_add(group,
                                 arpad_tick_group_has_room(group)
                                     ? arpad_phrase_difference(preview, difference)
                                     : (ArpadPhrase){ 0 },
                                 &difference->accepted);
        }
        if (group != NULL) {
            arpad_tick_group_finish(group);
            gtk_box_append(box, GTK_WIDGET(group));
        }
    }
}

void
arpad_import_add_notes(GtkBox *box, const ArpadImportPreview *preview, const GPtrArray *first)
{
    if (preview->notes[0] == NULL && first->len == 0)
        return;

    AdwPreferencesGroup *group = add_group(box, _("Notes"), NULL);

    for (guint i = 0; i < first->len; i++)
        adw_preferences_group_add(group,
                                  arpad_import_row_new((ArpadPhrase){ g_strdup(first->pdata[i]) }));
    for (char **note = preview->notes; *note != NULL; note++)
        adw_preferences_group_add(group, arpad_import_row_new((ArpadPhrase){ g_strdup(*note) }));
}

void
arpad_import_add_doubts(GtkBox *box, const ArpadImportPreview *preview, GCallback answered,
                        gpointer data)
{
    const GArray *doubts = preview->intake->doubts;

    if (doubts->len == 0)
        return;

    AdwPreferencesGroup *group = add_group(
        box, _("New or Known?"), _("Each is a new player, unless you choose who is meant"));

    for (guint i = 0; i < doubts->len; i++) {
        const ArpadDoubt *doubt = &g_array_index(doubts, ArpadDoubt, i);
        GtkStringList *labels = gtk_string_list_new((const char *const[]){ _("New Player"), NULL });

        for (guint j = 0; j < doubt->candidates->len; j++)
            gtk_string_list_take(
                labels,
                arpad_words_candidate(preview, g_array_index(doubt->candidates, ArpadJoin, j)));

        GtkWidget *row =
            arpad_import_choice_new(arpad_phrase_doubt(preview, doubt), labels, 0, answered, data);

        arpad_import_row_set_index(row, i);
        adw_preferences_group_add(group, row);
    }
}
