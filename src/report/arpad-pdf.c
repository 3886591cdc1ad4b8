#include "arpad-pdf.h"

#include "arpad-output.h"
#include "arpad-pages.h"
#include "arpad-visible.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* Cairo never hears of a failure: the output keeps its cause, which Cairo would lose. */
static cairo_status_t
take_bytes(void *data, const unsigned char *bytes, unsigned int length)
{
    ArpadOutput *output = data;

    g_string_append_len(output->text, (const char *)bytes, length);
    arpad_output_send(output);
    return CAIRO_STATUS_SUCCESS;
}

bool
arpad_pdf_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                GError **error)
{
    ArpadPageSetup setup = arpad_page_setup_for(report->paper);

    setup.cancellable = cancellable;

    g_autoptr(ArpadPages) pages = arpad_pages_new(report, &setup);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return false;

    const ArpadSheet paper = arpad_pages_get_sheet(pages);
    g_autofree char *title = arpad_visible_text(report->title);
    ArpadOutput output = arpad_output_start(stream, cancellable);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(take_bytes, &output, paper.width, paper.height);
    cairo_t *cr = cairo_create(surface);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Arpad " ARPAD_VERSION);
    for (guint page = 0; page < arpad_pages_get_count(pages); page++) {
        if (output.error != NULL || g_cancellable_is_cancelled(cancellable))
            break;
        arpad_pages_draw(pages, page, cr);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);

    const cairo_status_t status =
        cairo_status(cr) != CAIRO_STATUS_SUCCESS ? cairo_status(cr) : cairo_surface_status(surface);

    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS && output.error == NULL) {
        g_set_error(&output.error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("The pages could not be drawn: %s."), cairo_status_to_string(status));
    }
    return arpad_output_finish(&output, error);
}
