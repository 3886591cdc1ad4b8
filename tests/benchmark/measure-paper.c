/* Times the print preview in the real window, and each report as a PDF. */
#include "arpad-application.h"
#include "arpad-pdf.h"
#include "arpad-preview-dialog.h"
#include "arpad-test-events.h"
#include "stopwatch.h"

enum {
    PLAYERS = 2000,
    ROUNDS = 9,
    RUNS = 3,
    GROWTH = 10,
    ALLOWED = 12,
    FIRST_PAGE_TARGET = 200,
};

static double
since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static double
time_pdf(const ArpadEvent *event, ArpadReportKind kind)
{
    const gint64 start = g_get_monotonic_time();
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadReport) report = arpad_report_build(ratings, &(ArpadReportOptions){ kind });
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    g_autoptr(GError) error = NULL;

    if (!arpad_pdf_write(report, stream, NULL, &error))
        g_error("%s", error->message);
    return since(start);
}

static void
measure_pdfs(const ArpadEvent *event)
{
    static const int targets[ARPAD_N_REPORTS] = { 1000, 1000, 5000 };
    g_autoptr(ArpadEvent) small =
        test_open(ARPAD_METHOD_FIDE, PLAYERS / GROWTH, ROUNDS, g_random_int());

    for (int kind = 0; kind < ARPAD_N_REPORTS; kind++) {
        const char *name = arpad_report_kind_get_name(kind);
        double total = 0;

        for (int run = 0; run < RUNS; run++) {
            const double time = time_pdf(event, kind);

            total += time;
            g_print("Open of 2,000: %s as PDF\t%d ms\t%.3f\n", name, targets[kind], time);
        }
        g_print("%s as PDF, 2,000 players against 200\t%d times\t%.3f\n", name, ALLOWED,
                total / RUNS / time_pdf(small, kind));
    }
}

/* Until the frame that shows the first page has been painted. */
static void
time_first_page(GtkWidget *dialog, const char *name, gint64 start)
{
    GtkLabel *position = stopwatch_find(dialog, "GtkLabel", "position");

    while (!g_str_has_prefix(gtk_label_get_text(position), "Page 1"))
        g_main_context_iteration(NULL, TRUE);
    stopwatch_await_frame(dialog);
    g_print("Open of 2,000: %s\t%d ms\t%.3f\n", name, FIRST_PAGE_TARGET, since(start));
    while (g_str_has_suffix(gtk_label_get_text(position), "…"))
        g_main_context_iteration(NULL, TRUE);
    stopwatch_settle(dialog);
}

static void
measure_preview(ArpadWindow *window, const char *name)
{
    const gint64 start = g_get_monotonic_time();
    GtkWidget *dialog = GTK_WIDGET(arpad_preview_dialog_show(window));
    AdwComboRow *report = stopwatch_find(dialog, "AdwComboRow", "report");

    time_first_page(dialog, name, start);
    for (int kind = ARPAD_REPORT_CROSSTABLE; kind < ARPAD_N_REPORTS; kind++) {
        g_autofree char *row =
            g_strconcat("the first preview page of ", arpad_report_kind_get_name(kind), NULL);
        const gint64 chosen = g_get_monotonic_time();

        adw_combo_row_set_selected(report, kind);
        time_first_page(dialog, row, chosen);
    }
    adw_combo_row_set_selected(report, ARPAD_REPORT_SUMMARY);
    gtk_window_close(GTK_WINDOW(dialog));
    stopwatch_settle(GTK_WIDGET(window));
}

int
main(void)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, PLAYERS, ROUNDS, g_random_int());

    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return 1;

    ArpadWindow *window = arpad_window_new(GTK_APPLICATION(application));

    arpad_document_replace(arpad_window_get_document(window), arpad_event_copy(event), NULL);
    gtk_window_present(GTK_WINDOW(window));
    stopwatch_settle(GTK_WIDGET(window));
    measure_preview(window, "from Print to the first preview page, the first time");
    for (int run = 0; run < RUNS; run++)
        measure_preview(window, "from Print to the first preview page");
    measure_pdfs(event);
    return 0;
}
