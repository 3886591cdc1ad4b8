#include "arpad-event-notes.h"

#include "arpad-check-words.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    MAX_NOTES_OF_A_KIND = 20
};

void
arpad_event_notes_add(GStrvBuilder *notes, const ArpadRatings *ratings)
{
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    g_autofree char *below_list = arpad_words_below_list(ratings);
    guint count = 0; /* of the kind at hand */

    if (below_list != NULL)
        g_strv_builder_add(notes, below_list);
    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);

        if (++count <= MAX_NOTES_OF_A_KIND) {
            g_autofree char *sentence = arpad_check_words_finding(ratings, finding);

            g_strv_builder_add(notes, sentence);
        }
        if (i + 1 < findings->len && finding[1].kind == finding->kind)
            continue;
        if (count > MAX_NOTES_OF_A_KIND) {
            const guint more = count - MAX_NOTES_OF_A_KIND;
            /* Translators: %s is a heading, such as “Missing Results”. */
            g_autofree char *rest = g_strdup_printf(
                ngettext("%s: %u more is not shown.", "%s: %u more are not shown.", more),
                arpad_check_words_kind(finding->kind), more);

            g_strv_builder_add(notes, rest);
        }
        count = 0;
    }
}
