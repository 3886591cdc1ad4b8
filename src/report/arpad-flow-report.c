#include "arpad-flow-report.h"

#include "arpad-report.h"

#include <glib/gi18n.h>

static const double GAP = 8;
static const double DETAIL_GAP = 22;
static const double DETAIL_LINE_GAP = 5;
static const double WARNING_PADDING = 5;
static const double SIGNING_ROOM = 36;
static const double SIGNATURE_WIDTH = 190;
static const double DATE_WIDTH = 90;

/* Side by side as far as they fit, each value under its label. */
static void
add_details(ArpadFlow *flow, const GArray *details)
{
    ArpadTypesetter *typesetter = flow->typesetter;
    double x = 0;
    double line_height = 0;

    for (guint i = 0; i < details->len; i++) {
        const ArpadEntry *entry = &g_array_index(details, ArpadEntry, i);
        const double width =
            fmax(arpad_typesetter_get_width(typesetter, ARPAD_STYLE_SMALL, entry->term),
                 arpad_typesetter_get_width(typesetter, ARPAD_STYLE_BODY, entry->text));

        if (x > 0 && x + width + 1 > flow->width) {
            flow->y += line_height + DETAIL_LINE_GAP;
            x = 0;
        }

        const ArpadTextBox label = { entry->term, ARPAD_STYLE_SMALL, .x = x };
        const ArpadTextBox value = { entry->text, ARPAD_STYLE_BODY, .x = x,
                                     .y = arpad_typesetter_get_height(typesetter, &label),
                                     .width = flow->width - x };

        line_height = value.y + arpad_typesetter_get_height(typesetter, &value);
        arpad_flow_make_room(flow, line_height);
        arpad_flow_put_text(flow, label, "");
        arpad_flow_put_text(flow, value, "");
        x += width + DETAIL_GAP;
    }
    flow->y += line_height;
}

static void
add_warning(ArpadFlow *flow, const char *warning)
{
    const ArpadTextBox box = { warning, ARPAD_STYLE_STRONG, .x = GAP, .y = WARNING_PADDING,
                               .width = flow->width - 2 * GAP };
    const double height = arpad_typesetter_get_height(flow->typesetter, &box) + 2 * WARNING_PADDING;

    flow->y += GAP;
    arpad_flow_make_room(flow, height);
    arpad_flow_put_stroke(flow, (ArpadStroke){ ARPAD_INK_SHADE, 0, 0, flow->width, height });
    arpad_flow_put_text(flow, box, "");
    flow->y += height;
}

void
arpad_flow_add_heading(ArpadFlow *flow, gconstpointer data)
{
    const ArpadReport *report = data;

    arpad_flow_add_paragraph(
        flow, (ArpadTextBox){ report->title, ARPAD_STYLE_TITLE, .width = flow->width });
    if (report->subtitle != NULL) {
        arpad_flow_add_paragraph(
            flow, (ArpadTextBox){ report->subtitle, ARPAD_STYLE_SUBTITLE, .width = flow->width });
    }
    flow->y += GAP / 2;
    arpad_flow_put_stroke(flow, (ArpadStroke){ ARPAD_INK_HEAVY_RULE, 0, 0, flow->width, 0 });
    flow->y += GAP;
    add_details(flow, report->details);
    for (guint i = 0; i < report->warnings->len; i++)
        add_warning(flow, g_ptr_array_index(report->warnings, i));
}

static void
add_key(ArpadFlow *flow, const GArray *key)
{
    double widest = 0;

    for (guint i = 0; i < key->len; i++) {
        widest = fmax(widest, arpad_typesetter_get_width(flow->typesetter, ARPAD_STYLE_NOTE,
                                                         g_array_index(key, ArpadEntry, i).term));
    }
    for (guint i = 0; i < key->len; i++) {
        const ArpadEntry *entry = &g_array_index(key, ArpadEntry, i);
        const ArpadTextBox text = { entry->text, ARPAD_STYLE_NOTE, .x = widest + GAP,
                                    .width = flow->width - widest - GAP };

        arpad_flow_make_room(flow, arpad_typesetter_get_height(flow->typesetter, &text));
        arpad_flow_put_text(flow, (ArpadTextBox){ entry->term, ARPAD_STYLE_NOTE }, "");
        arpad_flow_add_paragraph(flow, text);
    }
    if (key->len > 0)
        flow->y += GAP / 2;
}

static ArpadTextBox
put_line_to_fill(ArpadFlow *flow, const char *label, double x, double width)
{
    arpad_flow_put_stroke(flow, (ArpadStroke){ ARPAD_INK_HEAVY_RULE, x, 0, width, 0 });
    return (ArpadTextBox){ label, ARPAD_STYLE_SMALL, .x = x, .y = 2, .width = width };
}

static void
add_signature(ArpadFlow *flow, const char *label)
{
    const double x = flow->width - SIGNATURE_WIDTH;

    arpad_flow_make_room(flow, SIGNING_ROOM + GAP);
    flow->y += SIGNING_ROOM;
    arpad_flow_put_text(
        flow, put_line_to_fill(flow, _("Date"), x - DETAIL_GAP - DATE_WIDTH, DATE_WIDTH), "");
    arpad_flow_put_text(flow, put_line_to_fill(flow, label, x, SIGNATURE_WIDTH), "");
    flow->y += GAP;
}

void
arpad_flow_add_ending(ArpadFlow *flow, gconstpointer data)
{
    const ArpadReport *report = data;

    flow->y += GAP;
    add_key(flow, report->key);
    arpad_flow_add_sentences(flow, report->notes, ARPAD_STYLE_NOTE);
    if (report->signature != NULL)
        add_signature(flow, report->signature);
}
