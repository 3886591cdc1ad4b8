#include "arpad-preview.h"
#include "arpad-test-events.h"

static ArpadPreview *
new_preview(guint players, guint rounds)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_document_replace(document, test_open(ARPAD_METHOD_FIDE, players, rounds, 1), NULL);
    return arpad_preview_new(document);
}

static void
await_pages(ArpadPreview *preview)
{
    while (arpad_preview_get_state(preview) != ARPAD_PREVIEW_COMPLETE)
        g_main_context_iteration(NULL, TRUE);
}

/* All of the first page but its footer. */
static GBytes *
photograph(ArpadPreview *preview)
{
    const int width = (int)arpad_preview_get_sheet(preview).width;
    const int height = (int)arpad_preview_get_sheet(preview).height * 9 / 10;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    arpad_preview_draw(preview, 0, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                                 (gsize)height * cairo_image_surface_get_stride(surface));

    cairo_surface_destroy(surface);
    return pixels;
}

static double
sum_ink(GBytes *pixels)
{
    gsize size = 0;
    const guint32 *at = g_bytes_get_data(pixels, &size);
    double ink = 0;

    for (gsize i = 0; i < size / sizeof *at; i++)
        ink += at[i] >> 24;
    return ink;
}

static void
photograph_first_page(ArpadPreview *preview, GBytes **early)
{
    if (arpad_preview_get_state(preview) == ARPAD_PREVIEW_FIRST_PAGE) {
        g_assert_cmpuint(arpad_preview_get_count(preview), ==, 1);
        *early = photograph(preview);
    }
}

static void
test_first_page_comes_first(void)
{
    ArpadPreview *preview = new_preview(200, 3);
    g_autoptr(GBytes) early = NULL;

    g_signal_connect(preview, "changed", G_CALLBACK(photograph_first_page), &early);
    arpad_preview_lay_out(preview, &(ArpadReportOptions){ 0 }, NULL);
    g_assert_cmpuint(arpad_preview_get_count(preview), ==, 0);
    await_pages(preview);

    g_autoptr(GBytes) final = photograph(preview);

    g_assert_cmpuint(arpad_preview_get_count(preview), >, 3);
    g_assert_nonnull(early);
    g_assert_cmpfloat(sum_ink(final), >, 0);
    g_assert_cmpfloat_with_epsilon(sum_ink(early) / sum_ink(final), 1, 0.05);
    g_object_unref(preview);
}

static void
test_last_options_win(void)
{
    g_autoptr(ArpadPreview) preview = new_preview(200, 22);

    arpad_preview_lay_out(preview, &(ArpadReportOptions){ ARPAD_REPORT_SLIPS }, NULL);
    arpad_preview_lay_out(
        preview, &(ArpadReportOptions){ ARPAD_REPORT_CROSSTABLE, .paper = ARPAD_PAPER_LETTER },
        NULL);
    await_pages(preview);
    g_assert_cmpfloat(arpad_preview_get_sheet(preview).width, ==, 792);
}

static void
test_stopping_lets_go(void)
{
    ArpadPreview *preview = new_preview(2000, 9);
    GWeakRef weak;

    g_weak_ref_init(&weak, preview);
    arpad_preview_lay_out(preview, &(ArpadReportOptions){ ARPAD_REPORT_SLIPS }, NULL);
    arpad_preview_stop(preview);
    while (preview != NULL) {
        g_assert_cmpint(arpad_preview_get_state(preview), ==, ARPAD_PREVIEW_WAITING);
        g_object_unref(preview);
        g_main_context_iteration(NULL, FALSE);
        preview = g_weak_ref_get(&weak);
    }
    g_weak_ref_clear(&weak);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/preview/first-page-comes-first", test_first_page_comes_first);
    g_test_add_func("/preview/last-options-win", test_last_options_win);
    g_test_add_func("/preview/stopping-lets-go", test_stopping_lets_go);
    return g_test_run();
}
