/* The rows above a header, of which chess-results writes many: “Location : Oslo”. */
#include "arpad-cell-text.h"
#include "arpad-shape.h"
#include "arpad-time-control.h"

static void
offer_text(char **text, ArpadSlice value)
{
    if (*text == NULL)
        *text = arpad_slice_tidy(value);
}

/* “2026/02/05 to 2026/02/08” */
static void
offer_dates(ArpadDetails *details, ArpadSlice value)
{
    g_autofree char *text = g_strndup(value.str, value.len);
    g_auto(GStrv) parts = g_strsplit(text, " to ", 2);

    if (details->start != 0 || parts[0] == NULL ||
        arpad_date_parse(parts[0], &details->start) != ARPAD_DATE_READ || parts[1] == NULL)
        return;
    if (arpad_date_parse(parts[1], &details->end) == ARPAD_DATE_READ &&
        details->end < details->start)
        details->end = 0;
}

void
arpad_shape_read_title(ArpadShapeContext *context, const ArpadRow *row)
{
    ArpadBuilder *builder = context->reading->builder;
    ArpadDetails *details = &arpad_builder_get_event(builder)->details;
    g_autofree char *text = arpad_row_show(row);
    ArpadSlice value = arpad_slice_of(text);
    const ArpadSlice label = arpad_slice_trim(arpad_slice_cut(&value, ":"));

    value = arpad_slice_trim(value);
    if (strstr(text, "\xef\xbf\xbd") != NULL) /* it was not UTF-8 */
        return;
    if (arpad_slice_is(label, "date")) {
        if (!arpad_layout_has(context->layout, ARPAD_MEANING_DATE))
            offer_dates(details, value);
    } else if (arpad_slice_is(label, "location")) {
        offer_text(&details->place, value);
    } else if (arpad_slice_is(label, "chief arbiter")) {
        offer_text(&details->director, value);
    } else if (arpad_slice_starts(label, "time control") && value.len > 0) {
        offer_text(&details->time_control, value);
        arpad_builder_get_clues(builder)->pace = arpad_time_control_from_words(text);
    } else if (strstr(text, " : ") == NULL && strstr(text, "://") == NULL &&
               !arpad_cell_is_footer(label) && !arpad_cell_is_comment(label) &&
               !arpad_slice_starts(label, "sep=")) {
        offer_text(&details->name, arpad_slice_of(text));
    }
}
