#include "arpad-call.h"

#include "arpad-date-text.h"
#include "arpad-refusal.h"
#include "arpad-slice.h"

#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

static char *
list_method_ids(void)
{
    const char *ids[ARPAD_N_METHODS + 1] = { NULL };

    for (int method = 0; method < ARPAD_N_METHODS; method++)
        ids[method] = arpad_method_to_id((ArpadMethod)method);
    return g_strjoinv(", ", (char **)ids);
}

/* None for what is no number. */
static double
read_number(const char *text)
{
    double number;

    return arpad_slice_to_number(arpad_slice_of(text), &number) ? number : ARPAD_NONE;
}

static gboolean
take_method(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;
    g_autofree char *ids = list_method_ids();

    call->has_method = arpad_method_from_id(value, &call->method);
    return call->has_method ||
           arpad_call_refuse(error, _("“%s” is not a method. Choose from %s."), value, ids);
}

static gboolean
take_date(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;

    if (arpad_date_parse(value, &call->date) == ARPAD_DATE_READ &&
        g_str_equal(value, arpad_date_to_iso(call->date).str))
        return TRUE;
    return arpad_call_refuse(error, _("%s takes a day as YYYY-MM-DD, not “%s”."), option, value);
}

static gboolean
take_k(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;

    call->k = read_number(value);
    if (arpad_has(call->k) && arpad_check_k(call->k, NULL))
        return TRUE;
    return arpad_call_refuse(error, _("%s takes a number above 0 and up to %d, not “%s”."), option,
                             ARPAD_MAX_K, value);
}

static gboolean
take_start_rating(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;

    call->start_rating = read_number(value);
    if (arpad_has(call->start_rating) && arpad_check_rating(call->start_rating, NULL))
        return TRUE;
    return arpad_call_refuse(error, _("%s takes a number from %d to %d, not “%s”."), option,
                             ARPAD_MIN_RATING, ARPAD_MAX_RATING, value);
}

static gboolean
take_encoding(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;
    g_autofree char *trial = g_convert("", 0, "UTF-8", value, NULL, NULL, NULL);

    g_free(call->choices.encoding);
    call->choices.encoding = g_strdup(value);
    /* No name at all would be taken for the locale's encoding. */
    if (trial != NULL && *value != '\0')
        return TRUE;
    return arpad_call_refuse(error, _("“%s” is not a known encoding."), value);
}

static gboolean
take_sheet(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;
    guint64 sheet = 0;

    if (!g_ascii_string_to_unsigned(value, 10, 1, G_MAXUINT, &sheet, NULL))
        return arpad_call_refuse(error, _("%s takes the number of a sheet, from 1, not “%s”."),
                                 option, value);
    call->choices.sheet = sheet;
    return TRUE;
}

static gboolean
take_date_order(const char *option, const char *value, gpointer data, GError **error)
{
    ArpadCall *call = data;

    if (g_ascii_strcasecmp(value, "day-first") == 0)
        call->choices.date_order = ARPAD_DATES_DAY_FIRST;
    else if (g_ascii_strcasecmp(value, "month-first") == 0)
        call->choices.date_order = ARPAD_DATES_MONTH_FIRST;
    else
        return arpad_call_refuse(error, _("%s takes day-first or month-first, not “%s”."), option,
                                 value);
    return TRUE;
}

static bool
read_arguments(ArpadCall *call, char **argv, GError **error)
{
    gboolean version = FALSE;
    gboolean help = FALSE;
    gboolean corrections = FALSE;
    g_autofree char *methods = list_method_ids();
    const GOptionEntry entries[] = {
        { "method", 0, 0, G_OPTION_ARG_CALLBACK, take_method, methods, _("METHOD") },
        { "date", 0, 0, G_OPTION_ARG_CALLBACK, take_date,
          _("The first day, which picks the edition of the FIDE rules"), _("YYYY-MM-DD") },
        { "k", 0, 0, G_OPTION_ARG_CALLBACK, take_k, _("The K of players without their own"), "N" },
        { "start-rating", 0, 0, G_OPTION_ARG_CALLBACK, take_start_rating,
          _("The rating of players without one, for elo and ladder"), "N" },
        { "encoding", 0, 0, G_OPTION_ARG_CALLBACK, take_encoding,
          _("The encoding of the input, if it is not UTF-8"), _("NAME") },
        { "sheet", 0, 0, G_OPTION_ARG_CALLBACK, take_sheet,
          _("The sheet of a workbook to read, from 1"), "N" },
        { "date-order", 0, 0, G_OPTION_ARG_CALLBACK, take_date_order,
          _("How a table’s 03/04/2027 is read: day-first or month-first"), _("ORDER") },
        { "corrections", 0, 0, G_OPTION_ARG_NONE, &corrections,
          _("Let a later file’s results replace an earlier one’s"), NULL },
        { "list", 0, 0, G_OPTION_ARG_FILENAME, &call->list,
          _("Fill in missing ratings and K from this FIDE rating list"), _("FILE") },
        { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call->output,
          _("Write to this file, by default in the format of its ending"), _("FILE") },
        { "version", 0, 0, G_OPTION_ARG_NONE, &version, _("Show the version"), NULL },
        { "help", 'h', 0, G_OPTION_ARG_NONE, &help, _("Show these options"), NULL },
        { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->inputs, NULL,
          _("FILE...") },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, call, NULL);
    g_auto(GStrv) arguments = g_strdupv(argv);

    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);
    arpad_call_output_add_options(&call->wanted, context);
    /* GLib's own would exit with 0 even if it could not be written. */
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, _("Rates the results in the files as one event. The "
                                            "file - is standard input."));
    if (!g_option_context_parse_strv(context, &arguments, error))
        return false;
    call->choices.corrects = corrections;
    if (help)
        call->answer = g_option_context_get_help(context, FALSE, NULL);
    else if (version)
        call->answer = g_strdup(ARPAD_CLI_NAME " " ARPAD_VERSION "\n");
    return true;
}

static bool
leads_to(const char *path, const struct stat *file)
{
    struct stat input;
    const int status =
        arpad_call_is_standard(path) ? fstat(STDIN_FILENO, &input) : stat(path, &input);

    return status == 0 && input.st_dev == file->st_dev && input.st_ino == file->st_ino;
}

/* By the file itself, whatever names or links lead to it. */
static bool
is_an_input(const ArpadCall *call, const char *path)
{
    struct stat output;

    if (stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return false;
    for (guint i = 0; call->inputs[i] != NULL; i++) {
        if (leads_to(call->inputs[i], &output))
            return true;
    }
    return call->list != NULL && leads_to(call->list, &output);
}

bool
arpad_call_parse(ArpadCall *call, char **argv, GError **error)
{
    *call = (ArpadCall){ .k = ARPAD_NONE, .start_rating = ARPAD_NONE };
    if (!read_arguments(call, argv, error))
        return false;
    if (call->answer != NULL)
        return true;
    if (call->inputs == NULL)
        return arpad_call_refuse(error, _("Name a file to rate, or - for standard input."));

    if (call->output != NULL && arpad_call_is_standard(call->output))
        g_clear_pointer(&call->output, g_free);
    if (!arpad_call_output_settle(&call->wanted, call->output, error))
        return false;

    if (call->output == NULL) {
        if (arpad_format_get_info(call->wanted.export.format)->binary && isatty(STDOUT_FILENO))
            return arpad_call_refuse(error,
                                     _("A terminal cannot show this format. Name a file with -o."));
        return true;
    }
    if (*call->output == '\0')
        return arpad_call_refuse(error, _("-o takes the name of a file."));
    if (is_an_input(call, call->output))
        return arpad_call_refuse(
            error, _("The output would replace an input. Name another file with -o."));
    return true;
}

void
arpad_call_clear(ArpadCall *call)
{
    g_clear_pointer(&call->answer, g_free);
    g_clear_pointer(&call->inputs, g_strfreev);
    arpad_choices_clear(&call->choices);
    g_clear_pointer(&call->list, g_free);
    g_clear_pointer(&call->output, g_free);
    arpad_call_output_clear(&call->wanted);
}

void
arpad_call_apply(const ArpadCall *call, ArpadDetails *details)
{
    /* The file's last day says nothing about an event that starts on another. */
    if (call->date != 0 && call->date != details->start) {
        details->start = call->date;
        details->end = 0;
    }
    details->rules.k = arpad_or(call->k, details->rules.k);
    details->rules.start_rating = arpad_or(call->start_rating, details->rules.start_rating);
}
