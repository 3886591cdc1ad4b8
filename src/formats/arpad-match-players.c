#include "arpad-match.h"

#include <glib/gi18n.h>

typedef struct {
    const ArpadEvent *event;
    ArpadRoster *roster;
    ArpadRoster *rows; /* of the file */
    bool *joined;      /* by the event's player */
    ArpadNotes *notes;
} Matching;

static ArpadPlayerId
match_fide_id(const Matching *matching, const ArpadPlayer *player)
{
    const ArpadPlayerId match = arpad_roster_find_fide_id(matching->roster, player->fide_id);

    return match >= ARPAD_SEVERAL_PLAYERS || matching->joined[match] ? ARPAD_NO_PLAYER : match;
}

static ArpadPlayerId
match_name(const Matching *matching, const ArpadPlayer *player)
{
    if (player->name == NULL) {
        arpad_notes_add(matching->notes, 0,
                        _("Number %u of this file has no name, and so counts as a new player."),
                        player->number);
        return ARPAD_NO_PLAYER;
    }

    const ArpadSlice name = arpad_slice_of(player->name);
    const ArpadPlayerId match = arpad_roster_find_name(matching->roster, name);

    if (match == ARPAD_NO_PLAYER)
        return ARPAD_NO_PLAYER;
    if (match != ARPAD_SEVERAL_PLAYERS) {
        const guint64 fide_id = arpad_event_get_player(matching->event, match)->fide_id;

        if (matching->joined[match] || (fide_id != 0 && player->fide_id != 0))
            return ARPAD_NO_PLAYER;
        if (arpad_roster_find_name(matching->rows, name) != ARPAD_SEVERAL_PLAYERS)
            return match;
    }
    arpad_notes_add(matching->notes, 0,
                    _("Several players are called “%s”, so number %u of this file counts as a "
                      "new one."),
                    player->name, player->number);
    return ARPAD_NO_PLAYER;
}

GArray *
arpad_match_players(const ArpadEvent *event, ArpadRoster *roster, const ArpadEvent *file,
                    ArpadNotes *notes)
{
    g_autoptr(ArpadRoster) rows = arpad_roster_new(file);
    g_autofree bool *joined = g_new0(bool, event->players->len + 1);
    const Matching matching = { event, roster, rows, joined, notes };
    const bool anyone = arpad_event_count_players(event) > 0;
    GArray *joins = g_array_sized_new(FALSE, FALSE, sizeof(ArpadJoin), file->players->len);

    /* All ids go first, so that a name can't take the player whom a later row's id points to. */
    for (guint i = 0; i < file->players->len; i++) {
        const ArpadJoin join = { match_fide_id(&matching, arpad_event_get_player(file, i)),
                                 ARPAD_NO_PLAYER };

        if (join.own != ARPAD_NO_PLAYER)
            joined[join.own] = true;
        g_array_append_val(joins, join);
    }
    for (guint i = 0; anyone && i < joins->len; i++) {
        ArpadJoin *join = &g_array_index(joins, ArpadJoin, i);

        if (join->own == ARPAD_NO_PLAYER)
            join->own = match_name(&matching, arpad_event_get_player(file, i));
    }
    return joins;
}
