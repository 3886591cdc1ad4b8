#include "arpad-pages.h"
#include "arpad-pdf.h"
#include "capture.h"
#include "tables.h"

static const cairo_rectangle_t a4 = { .width = 595, .height = 842 };

static cairo_rectangle_t
find_ink(const ArpadPages *pages, guint page)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_rectangle_t ink;

    arpad_pages_draw(pages, page, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return ink;
}

static void
assert_inside_margins(const ArpadReport *report, cairo_rectangle_t sheet)
{
    g_autoptr(ArpadPages) pages =
        arpad_pages_new(report, &(ArpadPageSetup){ { sheet.width, sheet.height } });
    const double margin = MIN(sheet.width, sheet.height) / 25;

    for (guint page = 0; page < arpad_pages_get_count(pages); page++) {
        const cairo_rectangle_t ink = find_ink(pages, page);

        g_assert_cmpfloat(ink.width, >, sheet.width / 2);
        g_assert_cmpfloat(MIN(ink.x, ink.y), >, margin);
        g_assert_cmpfloat(ink.x + ink.width, <, sheet.width - margin);
        g_assert_cmpfloat(ink.y + ink.height, <, sheet.height - margin);
    }
}

static char *
longest_name(const char *character)
{
    GString *name = g_string_new(NULL);

    for (int i = 0; i < ARPAD_MAX_NAME; i++)
        g_string_append(name, character);
    return g_string_free(name, FALSE);
}

static void
test_any_sheet(void)
{
    static const char *const characters[] = { "W", "李", "م", "\n" };
    static const cairo_rectangle_t sheets[] = {
        { .width = 595, .height = 842 }, { .width = 612, .height = 792 },
        { .width = 842, .height = 595 }, { .width = 298, .height = 420 },
        { .width = 420, .height = 200 },
    };
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_LADDER, 20, 3, 1);

    event->details.name = longest_name("W");
    event->details.place = longest_name("李");
    for (guint i = 0; i < G_N_ELEMENTS(characters); i++) {
        g_autofree char *name = longest_name(characters[i]);

        test_game(event, test_player(event, name, -999.5, 999.125), 0, ARPAD_SCORE_WIN);
    }

    for (int kind = 0; kind < ARPAD_N_REPORTS; kind++) {
        g_autoptr(ArpadReport) report =
            build(event, (ArpadReportOptions){ kind, .ladder_games = true });

        for (guint i = 0; i < G_N_ELEMENTS(sheets); i++)
            assert_inside_margins(report, sheets[i]);
    }
}

static void
test_any_event(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (int trial = 0; trial < 30; trial++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);
        g_autoptr(ArpadReport) report =
            build(event, (ArpadReportOptions){ trial % ARPAD_N_REPORTS, .ladder_games = true });

        assert_inside_margins(report, a4);
    }
}

static void
test_no_players(void)
{
    g_autoptr(ArpadReport) report = summarise(test_event(ARPAD_METHOD_FIDE));
    g_autoptr(ArpadPages) pages =
        arpad_pages_new(report, &(ArpadPageSetup){ { a4.width, a4.height } });

    g_assert_cmpuint(arpad_pages_get_count(pages), ==, 1);
    assert_inside_margins(report, a4);
}

static gpointer
paginate(gpointer event)
{
    g_autoptr(ArpadReport) report = summarise(event);

    return arpad_pages_new(report, &(ArpadPageSetup){ { a4.width, a4.height } });
}

static void
test_made_on_another_thread(void)
{
    ArpadEvent *event = test_open(ARPAD_METHOD_FIDE, 100, 5, 1);
    g_autoptr(ArpadPages) pages = g_thread_join(g_thread_new("pages", paginate, event));

    g_assert_cmpuint(arpad_pages_get_count(pages), ==, 3);
    g_assert_cmpfloat(find_ink(pages, 2).height, >, a4.height / 2);
}

static void
test_pdf_failure(void)
{
    g_autoptr(ArpadReport) report = summarise(test_sam(ARPAD_METHOD_FIDE));
    g_autoptr(GOutputStream) stream = new_full_stream();
    g_autoptr(GError) error = NULL;

    g_assert_false(arpad_pdf_write(report, stream, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

static void
test_pdf_cancelled(void)
{
    g_autoptr(ArpadReport) report = summarise(test_sam(ARPAD_METHOD_FIDE));
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    g_cancellable_cancel(cancellable);
    g_assert_false(arpad_pdf_write(report, stream, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Unicode's noncharacters are valid to GLib and Jansson, and an error to Cairo. */
static void
test_pdf_of_noncharacters(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    event->details.name = g_strdup("Open \xef\xbf\xbf");
    test_player(event, "Ana \xef\xbf\xbe \xef\xb7\x90 \xf0\x9f\xbf\xbf", 1500, 20);

    g_autoptr(ArpadReport) report = summarise(event);
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    g_autoptr(GError) error = NULL;

    arpad_pdf_write(report, stream, NULL, &error);
    g_assert_no_error(error);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pages/any-sheet", test_any_sheet);
    g_test_add_func("/pages/any-event", test_any_event);
    g_test_add_func("/pages/no-players", test_no_players);
    g_test_add_func("/pages/made-on-another-thread", test_made_on_another_thread);
    g_test_add_func("/pdf/failure", test_pdf_failure);
    g_test_add_func("/pdf/cancelled", test_pdf_cancelled);
    g_test_add_func("/pdf/noncharacters", test_pdf_of_noncharacters);
    return g_test_run();
}
