#include "arpad-writers.h"

#include "arpad-csv.h"
#include "arpad-event-file.h"
#include "arpad-html.h"
#include "arpad-json.h"
#include "arpad-pdf.h"
#include "arpad-plain.h"
#include "arpad-trf-write.h"

#include <glib/gi18n.h>

static const ArpadFormatInfo formats[ARPAD_N_FORMATS] = {
    [ARPAD_FORMAT_TEXT] = { .id = "text",
                            .suffixes = { "txt" },
                            .name = N_("Plain Text"),
                            .purpose = N_("Aligned columns, for an e-mail or a forum"),
                            .shows_report = true },
    [ARPAD_FORMAT_JSON] = { .id = "json",
                            .suffixes = { "json" },
                            .name = N_("JSON"),
                            .purpose = N_("Every figure of every game, for scripts") },
    [ARPAD_FORMAT_CSV] = { .id = "csv",
                           .suffixes = { "csv" },
                           .name = N_("Spreadsheet (CSV)"),
                           .purpose = N_("One table, for LibreOffice or Excel"),
                           .shows_report = true },
    [ARPAD_FORMAT_HTML] = { .id = "html",
                            .suffixes = { "html", "htm" },
                            .name = N_("Web Page"),
                            .purpose = N_("A single HTML file, for a club’s site"),
                            .shows_report = true },
    [ARPAD_FORMAT_PDF] = { .id = "pdf",
                           .suffixes = { "pdf" },
                           .name = N_("PDF"),
                           .purpose = N_("Pages, to print or to send"),
                           .shows_report = true,
                           .binary = true },
    [ARPAD_FORMAT_TRF] = { .id = "trf",
                           .suffixes = { "trf", "trf16", "trfx" },
                           .name = N_("FIDE Report (TRF)"),
                           .purpose = N_("Players, birth dates and results, for other programs"),
                           .list_losses = arpad_trf_list_losses },
    /* Save writes this one, so the window does not offer it as an export. */
    [ARPAD_FORMAT_EVENT] = { .id = "arpad", .suffixes = { "arpad" } },
};

ArpadExport
arpad_export_copy(const ArpadExport *export)
{
    ArpadExport copy = *export;

    copy.report = arpad_report_options_copy(&export->report);
    return copy;
}

void
arpad_export_clear(ArpadExport *export)
{
    arpad_report_options_clear(&export->report);
}

const ArpadFormatInfo *
arpad_format_get_info(ArpadFormat format)
{
    return &formats[format];
}

bool
arpad_format_from_id(const char *id, ArpadFormat *format)
{
    for (guint i = 0; i < ARPAD_N_FORMATS; i++) {
        if (g_ascii_strcasecmp(id, formats[i].id) == 0) {
            *format = (ArpadFormat)i;
            return true;
        }
    }
    return false;
}

ArpadFormat
arpad_format_for_path(const char *path)
{
    const char *dot = path != NULL ? strrchr(path, '.') : NULL;

    for (guint i = 0; dot != NULL && i < ARPAD_N_FORMATS; i++) {
        for (const char *const *suffix = formats[i].suffixes; *suffix != NULL; suffix++) {
            if (g_ascii_strcasecmp(dot + 1, *suffix) == 0)
                return (ArpadFormat)i;
        }
    }
    return ARPAD_FORMAT_TEXT;
}

GStrv
arpad_format_list_losses(ArpadFormat format, const ArpadRatings *ratings, GError **error)
{
    return formats[format].list_losses != NULL ? formats[format].list_losses(ratings, error)
                                               : g_new0(char *, 1);
}

/* A spreadsheet wants one table with one row of heads. */
static ArpadCsvOptions
choose_csv_table(const ArpadExport *export, const ArpadEvent *event)
{
    ArpadCsvOptions options = { ARPAD_TABLE_MAIN, export->decimal_comma };

    if (export->report.kind == ARPAD_REPORT_SLIPS)
        options.role = ARPAD_TABLE_SLIP;
    else if (export->report.kind == ARPAD_REPORT_SUMMARY && export->report.ladder_games &&
             event->details.rules.method == ARPAD_METHOD_LADDER)
        options.role = ARPAD_TABLE_GAMES;
    return options;
}

ArpadRatings *
arpad_export_rate(const ArpadExport *export, const ArpadEvent *event)
{
    const bool shows_games = !formats[export->format].shows_report ||
                             export->report.kind != ARPAD_REPORT_SUMMARY ||
                             export->report.ladder_games || arpad_event_count_players(event) == 1;

    return shows_games ? arpad_rate(event) : arpad_rate_players(event);
}

ArpadReport *
arpad_export_build_report(const ArpadExport *export, const ArpadRatings *ratings)
{
    return formats[export->format].shows_report ? arpad_report_build(ratings, &export->report)
                                                : NULL;
}

bool
arpad_export_write(gconstpointer data, GOutputStream *stream, GCancellable *cancellable,
                   GError **error)
{
    const ArpadRatedExport *rated = data;
    const ArpadExport *export = rated->export;
    const ArpadEvent *event = arpad_ratings_get_event(rated->ratings);
    g_autoptr(ArpadReport) built =
        rated->report == NULL ? arpad_export_build_report(export, rated->ratings) : NULL;
    const ArpadReport *report = built != NULL ? built : rated->report;

    switch (export->format) {
    case ARPAD_FORMAT_TEXT:
        return arpad_plain_write(report, stream, cancellable, error);
    case ARPAD_FORMAT_JSON:
        return arpad_json_write(rated->ratings, rated->notes, stream, cancellable, error);
    case ARPAD_FORMAT_CSV:
        return arpad_csv_write(report, choose_csv_table(export, event), stream, cancellable, error);
    case ARPAD_FORMAT_HTML:
        return arpad_html_write(report, stream, cancellable, error);
    case ARPAD_FORMAT_PDF:
        return arpad_pdf_write(report, stream, cancellable, error);
    case ARPAD_FORMAT_TRF:
        return arpad_trf_write(rated->ratings, stream, cancellable, error);
    case ARPAD_FORMAT_EVENT:
        return arpad_event_file_write(event, stream, cancellable, error);
    }
    g_return_val_if_reached(false);
}
