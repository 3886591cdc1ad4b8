#include "arpad-call-output.h"

#include "arpad-roster.h"
#include "arpad-suggest.h"

#include <glib/gi18n.h>

static const char *const reports[ARPAD_N_REPORTS + 1] = {
    [ARPAD_REPORT_SUMMARY] = "summary",
    [ARPAD_REPORT_CROSSTABLE] = "crosstable",
    [ARPAD_REPORT_SLIPS] = "slips",
};

static const char *const orders[ARPAD_N_REPORT_ORDERS + 1] = {
    [ARPAD_REPORT_BY_RANK] = "rank",
    [ARPAD_REPORT_BY_NAME] = "name",
    [ARPAD_REPORT_BY_CHANGE] = "change",
};

static const char *const papers[] = { "a4", "letter", NULL };

static char *
list_words(const char *const *words)
{
    return g_strjoinv(", ", (char **)words);
}

static char *
list_formats(void)
{
    const char *ids[ARPAD_N_FORMATS + 1] = { NULL };

    for (guint format = 0; format < ARPAD_N_FORMATS; format++)
        ids[format] = arpad_format_get_info(format)->id;
    return list_words(ids);
}

static bool
choose(const char *option, const char *value, const char *const *words, guint *choice,
       GError **error)
{
    g_autofree char *all = list_words(words);

    for (*choice = 0; words[*choice] != NULL; ++*choice) {
        if (g_ascii_strcasecmp(value, words[*choice]) == 0)
            return true;
    }
    return arpad_call_refuse(error, _("%s takes one of %s, not “%s”."), option, all, value);
}

static gboolean
take_format(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCallOutput *output = data;
    g_autofree char *ids = list_formats();

    output->has_format = arpad_format_from_id(value, &output->export.format);
    return output->has_format ||
           arpad_call_refuse(error, _("“%s” is not a format. Choose from %s."), value, ids);
}

static gboolean
take_report(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCallOutput *output = data;
    guint choice = 0;

    output->has_report = choose(option, value, reports, &choice, error);
    output->export.report.kind = choice;
    return output->has_report;
}

static gboolean
take_order(const char *option, const char *value, gpointer data, GError **error)
{
    guint choice = 0;

    if (!choose(option, value, orders, &choice, error))
        return FALSE;
    ((ArpadCallOutput *)data)->export.report.order = choice;
    return TRUE;
}

static gboolean
take_paper(const char *option, const char *value, gpointer data, GError **error)
{
    guint choice = 0;

    if (!choose(option, value, papers, &choice, error))
        return FALSE;
    ((ArpadCallOutput *)data)->export.report.paper = choice ? ARPAD_PAPER_LETTER : ARPAD_PAPER_A4;
    return TRUE;
}

/* A name comes first, as a player may be called by a number. */
static ArpadPlayerId
find_player(ArpadRoster *roster, const char *text)
{
    const ArpadPlayerId named = arpad_roster_find_name(roster, arpad_slice_of(text));
    guint64 number = 0;

    if (named != ARPAD_NO_PLAYER || !arpad_slice_to_whole(arpad_slice_of(text), &number) ||
        number > ARPAD_MAX_START_NUMBER)
        return named;
    return arpad_roster_find_number(roster, number);
}

static bool
refuse_unknown(const ArpadEvent *event, const char *text, GError **error)
{
    g_autofree char *names = arpad_suggest_players(event, text);

    if (names == NULL)
        return arpad_call_refuse(error, _("No player has the name or start number “%s”."), text);
    /* Translators: the second %s is a list of names with their start numbers. */
    return arpad_call_refuse(error, _("No player has the name or start number “%s”. Closest: %s"),
                             text, names);
}

/* Plain text under such a name would pass for a damaged file. */
static bool
check_ending(const char *path, GError **error)
{
    static const char *const foreign[] = {
        "xlsx", "xlsm", "xlsb",  "xls",  "ods",  "numbers", "tsv", "docx", "doc",
        "odt",  "rtf",  "pages", "pptx", "odp",  "pgn",     "cbh", "cbv",  "xml",
        "zip",  "gz",   "png",   "jpg",  "jpeg", "svg",     "ps",  NULL,
    };
    const char *dot = path != NULL ? strrchr(path, '.') : NULL;
    g_autofree char *ending = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
    g_autofree char *ids = list_formats();

    return !g_strv_contains(foreign, ending) ||
           arpad_call_refuse(error, _("Arpad does not write .%s files. Its formats are %s."),
                             ending, ids);
}

void
arpad_call_output_add_options(ArpadCallOutput *output, GOptionContext *context)
{
    g_autofree char *format_ids = list_formats();
    g_autofree char *report_ids = list_words(reports);
    g_autofree char *order_ids = list_words(orders);
    g_autofree char *paper_ids = list_words(papers);
    /* The group does not copy its texts. */
    const GOptionEntry entries[] = {
        { "format", 0, 0, G_OPTION_ARG_CALLBACK, take_format, g_intern_string(format_ids),
          _("FORMAT") },
        { "report", 0, 0, G_OPTION_ARG_CALLBACK, take_report, g_intern_string(report_ids),
          _("REPORT") },
        { "order", 0, 0, G_OPTION_ARG_CALLBACK, take_order, g_intern_string(order_ids),
          _("ORDER") },
        { "paper", 0, 0, G_OPTION_ARG_CALLBACK, take_paper, g_intern_string(paper_ids),
          _("PAPER") },
        { "games", 0, 0, G_OPTION_ARG_NONE, &output->ladder_games,
          _("Add the table of games to a ladder’s summary"), NULL },
        /* A file's name is taken as it is, where a string would have to suit the locale. */
        { "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &output->players,
          _("Give the slip of this name or start number; may be repeated"), _("PLAYER") },
        { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &output->decimal_comma,
          _("Write CSV with a decimal comma and semicolons"), NULL },
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new("output", _("Output Options:"),
                                             _("Show the output options"), output, NULL);

    g_option_group_add_entries(group, entries);
    g_option_context_add_group(context, group);
}

bool
arpad_call_output_settle(ArpadCallOutput *output, const char *path, GError **error)
{
    ArpadExport *export = &output->export;

    if (!output->has_format && !check_ending(path, error))
        return false;
    if (!output->has_format)
        export->format = arpad_format_for_path(path);
    export->report.ladder_games = output->ladder_games;
    export->decimal_comma = output->decimal_comma;
    if (output->players == NULL)
        return true;
    if (!output->has_report)
        export->report.kind = ARPAD_REPORT_SLIPS;

    /* Passing over it would hand out everyone's figures. */
    if (export->report.kind != ARPAD_REPORT_SLIPS ||
        !arpad_format_get_info(export->format)->shows_report)
        return arpad_call_refuse(error, _("--player chooses among the slips, and this output has "
                                          "none."));
    return true;
}

bool
arpad_call_output_find_players(ArpadCallOutput *output, const ArpadEvent *event, GError **error)
{
    if (output->players == NULL)
        return true;

    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);

    output->export.report.players = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    for (guint i = 0; output->players[i] != NULL; i++) {
        g_autofree char *text = g_filename_display_name(output->players[i]);
        const ArpadPlayerId player = find_player(roster, text);

        if (player == ARPAD_NO_PLAYER)
            return refuse_unknown(event, text, error);
        if (player == ARPAD_SEVERAL_PLAYERS)
            return arpad_call_refuse(
                error, _("Several players are called “%s”. Give a start number instead."), text);
        g_array_append_val(output->export.report.players, player);
    }
    return true;
}

void
arpad_call_output_clear(ArpadCallOutput *output)
{
    g_clear_pointer(&output->players, g_strfreev);
    arpad_export_clear(&output->export);
}
