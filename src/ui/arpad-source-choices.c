#include "arpad-source-choices.h"

#include "arpad-tick-group.h"

#include <glib/gi18n.h>

struct _ArpadSourceChoices {
    GtkBox parent_instance;

    ArpadImporter *importer;
    guint source;

    /* Each is NULL until it is needed. The last two go when the text becomes another. */
    AdwPreferencesGroup *group;
    GtkWidget *encoding;
    GtkWidget *sheet;
    GtkWidget *dates;
    GtkWidget *columns;
    GtkWidget *events;
    bool *taken; /* by event */
    guint n_events;
};

G_DEFINE_FINAL_TYPE(ArpadSourceChoices, arpad_source_choices, GTK_TYPE_BOX)

static guint changed_signal;

static const struct {
    const char *name;
    const char *label;
} encodings[] = {
    { NULL, N_("Unicode (UTF-8)") },
    { "WINDOWS-1252", N_("Western (Windows-1252)") },
    { "WINDOWS-1250", N_("Central European (Windows-1250)") },
    { "WINDOWS-1251", N_("Cyrillic (Windows-1251)") },
    { "WINDOWS-1253", N_("Greek (Windows-1253)") },
    { "WINDOWS-1254", N_("Turkish (Windows-1254)") },
    { "WINDOWS-1255", N_("Hebrew (Windows-1255)") },
    { "WINDOWS-1256", N_("Arabic (Windows-1256)") },
    { "WINDOWS-1257", N_("Baltic (Windows-1257)") },
    { "IBM850", N_("Western (DOS)") },
    { "MACINTOSH", N_("Western (Mac)") },
    { "GB18030", N_("Chinese (GB 18030)") },
    { "SHIFT_JIS", N_("Japanese (Shift JIS)") },
    { "UTF-16", N_("Unicode (UTF-16)") },
};

/* NULL if an earlier source failed. */
static const ArpadSurvey *
get_survey(ArpadSourceChoices *self)
{
    const GPtrArray *surveys = arpad_importer_get_preview(self->importer)->intake->surveys;

    return self->source < surveys->len ? g_ptr_array_index(surveys, self->source) : NULL;
}

static ArpadChoices *
change_choices(ArpadSourceChoices *self)
{
    return arpad_importer_change_choices(self->importer, self->source);
}

static void
forget_columns_and_events(ArpadSourceChoices *self)
{
    g_clear_pointer(&change_choices(self)->meanings, g_array_unref);
    g_clear_pointer(&change_choices(self)->left_out, g_array_unref);
    self->n_events = 0;
    if (self->columns != NULL)
        adw_preferences_group_remove(self->group, g_steal_pointer(&self->columns));
    if (self->events != NULL)
        gtk_box_remove(GTK_BOX(self), g_steal_pointer(&self->events));
}

static void
encoding_chosen(AdwComboRow *row, GParamSpec *pspec, ArpadSourceChoices *self)
{
    ArpadChoices *choices = change_choices(self);

    g_free(choices->encoding);
    choices->encoding = g_strdup(encodings[adw_combo_row_get_selected(row)].name);
    forget_columns_and_events(self);
    g_signal_emit(self, changed_signal, 0);
}

static void
sheet_chosen(AdwComboRow *row, GParamSpec *pspec, ArpadSourceChoices *self)
{
    change_choices(self)->sheet = adw_combo_row_get_selected(row) + 1;
    forget_columns_and_events(self);
    g_signal_emit(self, changed_signal, 0);
}

static void
dates_chosen(AdwComboRow *row, GParamSpec *pspec, ArpadSourceChoices *self)
{
    change_choices(self)->date_order = (ArpadDateOrder)adw_combo_row_get_selected(row);
    g_signal_emit(self, changed_signal, 0);
}

static void
meaning_chosen(AdwComboRow *row, GParamSpec *pspec, ArpadSourceChoices *self)
{
    const GArray *columns = get_survey(self)->columns;
    const guint index = arpad_import_row_get_index(row);
    ArpadChoices *choices = change_choices(self);

    if (choices->meanings == NULL) {
        choices->meanings = g_array_new(FALSE, TRUE, sizeof(ArpadMeaning));
        for (guint i = 0; i < columns->len; i++)
            g_array_append_val(choices->meanings,
                               g_array_index(columns, ArpadSurveyColumn, i).meaning);
    }
    g_array_set_size(choices->meanings, MAX(choices->meanings->len, index + 1));
    g_array_index(choices->meanings, ArpadMeaning, index) =
        (ArpadMeaning)adw_combo_row_get_selected(row);
    g_signal_emit(self, changed_signal, 0);
}

static void
events_chosen(ArpadSourceChoices *self)
{
    ArpadChoices *choices = change_choices(self);

    g_clear_pointer(&choices->left_out, g_array_unref);
    choices->left_out = g_array_sized_new(FALSE, FALSE, sizeof(bool), self->n_events);
    for (guint i = 0; i < self->n_events; i++)
        g_array_append_vals(choices->left_out, &(bool){ !self->taken[i] }, 1);
    g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *
add_row(ArpadSourceChoices *self, GtkWidget *row)
{
    adw_preferences_group_add(self->group, row);
    gtk_widget_show(GTK_WIDGET(self->group));
    return row;
}

static GtkWidget *
add_choice(ArpadSourceChoices *self, const char *title, GtkStringList *labels, guint selected,
           GCallback chosen)
{
    return add_row(self, arpad_import_choice_new((ArpadPhrase){ g_strdup(title) }, labels, selected,
                                                 chosen, self));
}

static void
add_encoding(ArpadSourceChoices *self)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(labels, _(encodings[i].label));
    self->encoding = add_choice(self, _("Encoding"), labels, 0, G_CALLBACK(encoding_chosen));
}

static void
add_sheet(ArpadSourceChoices *self, const ArpadSurvey *survey)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    for (guint i = 0; i < survey->sheets->len; i++)
        gtk_string_list_append(labels, g_ptr_array_index(survey->sheets, i));
    self->sheet =
        add_choice(self, _("Sheet"), labels, MAX(survey->sheet, 1) - 1, G_CALLBACK(sheet_chosen));
}

static void
add_dates(ArpadSourceChoices *self)
{
    const char *const labels[] = {
        [ARPAD_DATES_AS_FOUND] = _("Not Chosen"),
        [ARPAD_DATES_DAY_FIRST] = _("Day First"),
        [ARPAD_DATES_MONTH_FIRST] = _("Month First"),
        NULL,
    };

    self->dates =
        add_choice(self, _("Dates"), gtk_string_list_new(labels), 0, G_CALLBACK(dates_chosen));
}

static void
fill_columns(AdwExpanderRow *expander, gpointer data)
{
    ArpadSourceChoices *self = data;
    const GArray *columns = get_survey(self)->columns;
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);

    for (guint i = 0; i < ARPAD_N_MEANINGS; i++)
        gtk_string_list_append(labels, arpad_words_meaning((ArpadMeaning)i));
    for (guint i = 0; i < MIN(columns->len, ARPAD_IMPORT_MOST_ROWS); i++) {
        const ArpadSurveyColumn *column = &g_array_index(columns, ArpadSurveyColumn, i);
        const ArpadPhrase phrase = { *column->head != '\0' ? g_strdup(column->head)
                                                           : g_strdup_printf(_("Column %u"), i + 1),
                                     g_strdup(column->sample) };
        GtkWidget *row = arpad_import_choice_new(phrase, g_object_ref(labels), column->meaning,
                                                 G_CALLBACK(meaning_chosen), self);

        adw_action_row_set_subtitle_lines(ADW_ACTION_ROW(row), 1);
        arpad_import_row_set_index(row, i);
        adw_expander_row_add_row(expander, row);
    }
    if (columns->len > ARPAD_IMPORT_MOST_ROWS)
        adw_expander_row_add_row(expander, arpad_import_rest_new(columns->len));
}

static void
add_columns(ArpadSourceChoices *self, const ArpadSurvey *survey)
{
    const ArpadPhrase phrase = { g_strdup(_("Columns")), g_strdup(_("What each one holds")) };

    self->columns = add_row(self, arpad_import_expander_new(phrase, fill_columns, self));
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(self->columns),
                                  survey->content == ARPAD_CONTENT_OTHER_TABLE);
}

static void
add_events(ArpadSourceChoices *self, const GArray *events)
{
    ArpadTickGroup *group =
        arpad_tick_group_new(_("Events"), _("Those that are selected are rated as one"));

    /* Those that an earlier reading saw stay as they were chosen. */
    self->taken = g_renew(bool, self->taken, events->len);
    while (self->n_events < events->len)
        self->taken[self->n_events++] = true;
    for (guint i = 0; i < events->len; i++) {
        const ArpadSurveyEvent *event = &g_array_index(events, ArpadSurveyEvent, i);
        const guint count = event->n_games;
        const ArpadPhrase phrase = {
            g_strdup(event->name != NULL ? event->name : _("No Name")),
            g_strdup_printf(ngettext("%u game", "%u games", count), count),
        };

        arpad_tick_group_add(group, phrase, &self->taken[i]);
    }
    arpad_tick_group_finish(group);
    g_signal_connect_swapped(group, "changed", G_CALLBACK(events_chosen), self);
    self->events = GTK_WIDGET(group);
    gtk_box_prepend(GTK_BOX(self), self->events);
}

static void
arpad_source_choices_finalize(GObject *object)
{
    g_free(ARPAD_SOURCE_CHOICES(object)->taken);
    G_OBJECT_CLASS(arpad_source_choices_parent_class)->finalize(object);
}

static void
arpad_source_choices_class_init(ArpadSourceChoicesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_source_choices_finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
arpad_source_choices_init(ArpadSourceChoices *self)
{
    self->group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->group));
}

GtkWidget *
arpad_source_choices_new(ArpadImporter *importer, guint source)
{
    ArpadSourceChoices *self = g_object_new(ARPAD_TYPE_SOURCE_CHOICES, "orientation",
                                            GTK_ORIENTATION_VERTICAL, "spacing", 24, NULL);
    g_autofree char *title =
        g_markup_escape_text(arpad_importer_get_source(importer, source)->name, -1);

    self->importer = importer;
    self->source = source;
    adw_preferences_group_set_title(self->group, title);
    return GTK_WIDGET(self);
}

void
arpad_source_choices_refresh(ArpadSourceChoices *self, guint source)
{
    self->source = source;

    const ArpadSurvey *survey = get_survey(self);
    const bool is_file = arpad_importer_get_source(self->importer, self->source)->file != NULL;

    gtk_widget_set_sensitive(GTK_WIDGET(self), survey != NULL);
    if (survey != NULL) {
        adw_preferences_group_set_description(
            self->group,
            survey->content != ARPAD_CONTENT_UNKNOWN ? arpad_words_content(survey->content) : NULL);
        if (self->encoding == NULL && survey->takes_encoding && is_file)
            add_encoding(self);
        if (self->sheet == NULL && survey->sheets->len > 1)
            add_sheet(self, survey);
        if (self->dates == NULL && survey->takes_date_order)
            add_dates(self);
        if (self->columns == NULL && survey->columns->len > 0)
            add_columns(self, survey);
        /* A reading that broke off has not seen them all. */
        if (self->events != NULL && self->n_events < survey->events->len)
            gtk_box_remove(GTK_BOX(self), g_steal_pointer(&self->events));
        if (self->events == NULL && survey->events->len > 1)
            add_events(self, survey->events);
    }
    gtk_widget_set_visible(GTK_WIDGET(self),
                           gtk_widget_get_visible(GTK_WIDGET(self->group)) || self->events != NULL);
}
