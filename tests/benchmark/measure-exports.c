/* Times each writer but the PDF's on a large open, and how that grows with the players. */
#include "arpad-test-events.h"
#include "arpad-writers.h"

#include <time.h>

enum {
    PLAYERS = 2000,
    FEW_PLAYERS = 999,
    GROWTH = 10, /* which keeps to the 9999 players of a TRF */
    ALLOWED = 12,
    ROUNDS = 9,
    RUNS = 3,
};

/* In milliseconds of the processor's time: building any report, and writing it to memory. */
static double
time_export(const ArpadExport *export, const ArpadRatings *ratings)
{
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    const ArpadRatedExport rated = { export, ratings, (const char *const[]){ NULL } };
    const clock_t start = clock();

    g_assert_true(arpad_export_write(&rated, stream, NULL, NULL));
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

/* One run's time for every report in this format, or for its one file. */
static double
time_format(ArpadFormat format, const ArpadRatings *ratings)
{
    const guint reports = arpad_format_get_info(format)->shows_report ? ARPAD_N_REPORTS : 1;
    double time = 0;

    for (guint kind = 0; kind < reports; kind++)
        time += time_export(&(ArpadExport){ format, { kind } }, ratings);
    return time;
}

static void
measure(ArpadFormat format, ArpadRatings *const ratings[3])
{
    const ArpadFormatInfo *info = arpad_format_get_info(format);

    for (guint kind = 0; kind < (info->shows_report ? ARPAD_N_REPORTS : 1); kind++) {
        for (int run = 0; run < RUNS; run++)
            g_print("Open of 2,000: %s as %s\t%d ms\t%.3f\n",
                    info->shows_report ? arpad_report_kind_get_name(kind) : "the event", info->id,
                    kind == ARPAD_REPORT_SLIPS ? 1000 : 200,
                    time_export(&(ArpadExport){ format, { kind } }, ratings[0]));
    }
    for (int run = 0; run < RUNS; run++)
        g_print("Export as %s, 9,990 players against 999\t%d times\t%.3f\n", info->id, ALLOWED,
                time_format(format, ratings[2]) / time_format(format, ratings[1]));
}

int
main(void)
{
    static const ArpadFormat formats[] = { ARPAD_FORMAT_TEXT, ARPAD_FORMAT_CSV, ARPAD_FORMAT_HTML,
                                           ARPAD_FORMAT_JSON, ARPAD_FORMAT_TRF };
    static const guint sizes[] = { PLAYERS, FEW_PLAYERS, FEW_PLAYERS * GROWTH };
    ArpadEvent *events[G_N_ELEMENTS(sizes)];
    ArpadRatings *ratings[G_N_ELEMENTS(sizes)];

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        events[i] = test_open(ARPAD_METHOD_FIDE, sizes[i], ROUNDS, g_random_int());
        ratings[i] = arpad_rate(events[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
        measure(formats[i], ratings);
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        arpad_ratings_free(ratings[i]);
        arpad_event_free(events[i]);
    }
    return 0;
}
