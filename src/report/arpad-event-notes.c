#include "arpad-event-notes.h"

#include "arpad-check-words.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    MAX_NOTES_OF_A_KIND = 20
};

static void
clear_remark(gpointer data)
{
    g_free(((ArpadRemark *)data)->text);
}

GArray *
arpad_remarks_new(const ArpadRatings *ratings, guint most)
{
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    GArray *remarks = g_array_new(FALSE, FALSE, sizeof(ArpadRemark));
    guint counts[ARPAD_N_FINDING_KINDS] = { 0 };

    g_array_set_clear_func(remarks, clear_remark);
    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);

        if (counts[finding->kind]++ >= most) {
            g_array_index(remarks, ArpadRemark, remarks->len - 1).n_more++;
            continue;
        }

        const ArpadRemark remark = { *finding, arpad_check_words_finding(ratings, finding) };

        g_array_append_val(remarks, remark);
    }
    return remarks;
}

void
arpad_event_notes_add(GStrvBuilder *notes, const ArpadRatings *ratings)
{
    g_autoptr(GArray) remarks = arpad_remarks_new(ratings, MAX_NOTES_OF_A_KIND);
    g_autofree char *below_list = arpad_words_below_list(ratings);

    if (below_list != NULL)
        g_strv_builder_add(notes, below_list);
    for (guint i = 0; i < remarks->len; i++) {
        const ArpadRemark *remark = &g_array_index(remarks, ArpadRemark, i);

        g_strv_builder_add(notes, remark->text);
        if (remark->n_more == 0)
            continue;

        /* Translators: %s is a heading, such as “Missing Results”. */
        g_autofree char *rest = g_strdup_printf(
            ngettext("%s: %u more is not shown.", "%s: %u more are not shown.", remark->n_more),
            arpad_check_words_kind(remark->finding.kind), remark->n_more);

        g_strv_builder_add(notes, rest);
    }
}

void
arpad_event_notes_add_assumed_date(GStrvBuilder *notes, const ArpadEvent *event)
{
    if (!arpad_method_is_fide(event->details.rules.method) || event->games->len == 0)
        return;

    g_autofree char *note =
        g_strdup_printf(_("No date is given, so the event is taken to start today, %s. FIDE’s "
                          "rules depend on that day: set the event’s date, or give arpad-cli "
                          "--date."),
                        arpad_text_date(event->details.start).str);

    g_strv_builder_add(notes, note);
}
