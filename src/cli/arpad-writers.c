#include "arpad-writers.h"

#include "arpad-event-file.h"
#include "arpad-json.h"
#include "arpad-pdf.h"
#include "arpad-plain.h"

static bool
write_json(const ArpadOutcome *outcome, GOutputStream *stream, GCancellable *cancellable,
           GError **error)
{
    return arpad_json_write(outcome->ratings, outcome->notes, stream, cancellable, error);
}

static bool
write_event(const ArpadOutcome *outcome, GOutputStream *stream, GCancellable *cancellable,
            GError **error)
{
    return arpad_event_file_write(arpad_ratings_get_event(outcome->ratings), stream, cancellable,
                                  error);
}

/* The first is the default. */
static const ArpadWriter writers[] = {
    { .id = "text", .ending = ".txt", .write_report = arpad_plain_write },
    { .id = "json", .ending = ".json", .write_data = write_json },
    { .id = "pdf", .ending = ".pdf", .write_report = arpad_pdf_write, .binary = true },
    { .id = "arpad", .ending = ".arpad", .write_data = write_event },
};

bool
arpad_outcome_write(gconstpointer data, GOutputStream *stream, GCancellable *cancellable,
                    GError **error)
{
    const ArpadOutcome *outcome = data;

    if (outcome->writer->write_data != NULL)
        return outcome->writer->write_data(outcome, stream, cancellable, error);

    g_autoptr(ArpadReport) report =
        arpad_report_build(outcome->ratings, &(ArpadReportOptions){ 0 });

    return outcome->writer->write_report(report, stream, cancellable, error);
}

const ArpadWriter *
arpad_writer_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(writers); i++) {
        if (g_ascii_strcasecmp(id, writers[i].id) == 0)
            return &writers[i];
    }
    return NULL;
}

const ArpadWriter *
arpad_writer_for_path(const char *path)
{
    const char *ending = path != NULL ? strrchr(path, '.') : NULL;

    for (guint i = 0; ending != NULL && i < G_N_ELEMENTS(writers); i++) {
        if (g_ascii_strcasecmp(ending, writers[i].ending) == 0)
            return &writers[i];
    }
    return &writers[0];
}

char *
arpad_writer_list_ids(void)
{
    const char *ids[G_N_ELEMENTS(writers) + 1] = { NULL };

    for (guint i = 0; i < G_N_ELEMENTS(writers); i++)
        ids[i] = writers[i].id;
    return g_strjoinv(", ", (char **)ids);
}
