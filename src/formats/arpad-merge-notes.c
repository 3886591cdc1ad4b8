#include "arpad-merge-notes.h"

#include "arpad-date-text.h"

#include <glib/gi18n.h>

static const char *
get_name(const ArpadEvent *event, const ArpadSide *side)
{
    const char *name = NULL;

    if (side->kind == ARPAD_SIDE_LISTED)
        name = arpad_event_get_player(event, side->who)->name;
    else if (side->kind == ARPAD_SIDE_OUTSIDE)
        name = arpad_event_get_outsider(event, side)->name;
    return name != NULL ? name : "";
}

static void
note_result(const ArpadDifference *difference, const ArpadEvent *event, ArpadNotes *notes)
{
    const ArpadGame *game = &difference->game;
    const char *first = get_name(event, &game->sides[0]);
    const char *second = get_name(event, &game->sides[1]);
    g_autofree char *who = game->sides[1].kind == ARPAD_SIDE_NOBODY
                               ? g_strdup_printf(_("“%s”"), first)
                               : g_strdup_printf(_("“%s” against “%s”"), first, second);

    if (game->round != 0)
        /* Translators: %s is a player, or “Ana” against “Ben”. */
        arpad_notes_add(notes, 0,
                        difference->accepted
                            ? _("In round %u, the result of %s is corrected.")
                            : _("In round %u, %s already has another result, which stands."),
                        game->round, who);
    else
        /* Translators: a date, and then a player, or “Ana” against “Ben”. */
        arpad_notes_add(notes, 0,
                        difference->accepted
                            ? _("On %s, the result of %s is corrected.")
                            : _("On %s, %s already has another result, which stands."),
                        arpad_date_to_iso(game->date).str, who);
}

void
arpad_merge_note_differences(const ArpadMerge *merge, const ArpadEvent *event, ArpadNotes *notes)
{
    guint gone[ARPAD_MAX_ROUND + 1] = { 0 };
    bool kept_result = false;

    for (guint i = 0; i < merge->differences->len; i++) {
        const ArpadDifference *difference = &g_array_index(merge->differences, ArpadDifference, i);

        if (difference->kind == ARPAD_DIFFERENCE_RESULT) {
            kept_result |= !difference->accepted;
            note_result(difference, event, notes);
        } else if (difference->kind == ARPAD_DIFFERENCE_GONE) {
            gone[difference->game.round]++;
        } else if (!difference->accepted && difference->kind != ARPAD_DIFFERENCE_NAME) {
            arpad_notes_add_unused(notes, 0, arpad_event_get_player(event, difference->player),
                                   difference->kind == ARPAD_DIFFERENCE_K ? ARPAD_PLAYER_K
                                                                          : ARPAD_PLAYER_RATING,
                                   difference->offered);
        }
    }
    if (kept_result)
        arpad_notes_add(notes, 0,
                        _("To take this file’s results as corrections, import it by itself and "
                          "select them, or give arpad-cli --corrections."));
    for (guint round = 1; round <= ARPAD_MAX_ROUND; round++) {
        if (gone[round] > 0)
            arpad_notes_add(notes, 0,
                            ngettext("Round %u lacks %u game of an earlier file, which stays.",
                                     "Round %u lacks %u games of an earlier file, which stay.",
                                     gone[round]),
                            round, gone[round]);
    }
}
