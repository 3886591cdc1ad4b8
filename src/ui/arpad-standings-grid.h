/* The standings' column heads above their rows. A head sorts by its column, and again reverses. */
#pragma once

#include "arpad-row-list.h"
#include "arpad-standings-table.h"

#include <adwaita.h>

#define ARPAD_TYPE_STANDINGS_GRID (arpad_standings_grid_get_type())
G_DECLARE_FINAL_TYPE(ArpadStandingsGrid, arpad_standings_grid, ARPAD, STANDINGS_GRID, GtkBox)

/* Call it once. The table must outlive the grid. */
void arpad_standings_grid_bind(ArpadStandingsGrid *self, ArpadStandingsTable *table);
ArpadRowList *arpad_standings_grid_get_list(ArpadStandingsGrid *self);

/* Columns that this width has no room for are left out, the least telling first. */
void arpad_standings_grid_set_room(ArpadStandingsGrid *self, int width);
bool arpad_standings_grid_has_column(const ArpadStandingsGrid *self, ArpadStandingsColumn column);
