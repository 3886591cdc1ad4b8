/* A player as one row of the ArpadStandingsTable that is its context, with a text property for each
 * column. */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_STANDINGS_ITEM (arpad_standings_item_get_type())
G_DECLARE_FINAL_TYPE(ArpadStandingsItem, arpad_standings_item, ARPAD, STANDINGS_ITEM, ArpadItem)
