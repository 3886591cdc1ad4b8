/* The standings as ArpadStandingsItem, searched and sorted. It follows the document only while it
 * is active.
 *
 * `columns` has a bit for each ArpadStandingsColumn that applies, and `method` is the ArpadMethod.
 * `note` explains the marks and the movement, `as-of` names the day, and `ladder` and `empty` are
 * flags. */
#pragma once

#include "arpad-item-list.h"
#include "arpad-standings-columns.h"

#define ARPAD_TYPE_STANDINGS_TABLE (arpad_standings_table_get_type())
G_DECLARE_FINAL_TYPE(ArpadStandingsTable, arpad_standings_table, ARPAD, STANDINGS_TABLE, ArpadItem)

typedef struct {
    ArpadStandingsColumn column;
    bool reversed; /* from its best first: the lowest rank, A, the highest figure */

    /* For a ladder, as arpad_ladder_new() takes them. */
    ArpadDate as_of;
    guint inactive_days;
} ArpadStandingsView;

/* It is active, and sorted by rank. */
ArpadStandingsTable *arpad_standings_table_new(ArpadDocument *document);
ArpadItemList *arpad_standings_table_get_items(ArpadStandingsTable *self);

void arpad_standings_table_set_active(ArpadStandingsTable *self, bool active);
void arpad_standings_table_set_search(ArpadStandingsTable *self, const char *text);
ArpadStandingsView arpad_standings_table_get_view(ArpadStandingsTable *self);
void arpad_standings_table_set_view(ArpadStandingsTable *self, ArpadStandingsView view);

/* False while it is not active. */
bool arpad_standings_table_get_line(ArpadStandingsTable *self, ArpadPlayerId player,
                                    ArpadStandingsLine *line);

/* The heads and these players' rows as tab-separated text, in which a name is never a formula.
 * A player who is gone has none. */
char *arpad_standings_table_copy(ArpadStandingsTable *self, const GArray *players);
