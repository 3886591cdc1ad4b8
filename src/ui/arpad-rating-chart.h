/* A ladder player's rating over time, with their peak and record. The point under the pointer, or
 * the one that the arrow keys have reached, is named beneath; a double click or Enter goes to its
 * game. It hides while there are no games. */
#pragma once

#include "arpad-player-sheet.h"

#include <adwaita.h>

#define ARPAD_TYPE_RATING_CHART (arpad_rating_chart_get_type())
G_DECLARE_FINAL_TYPE(ArpadRatingChart, arpad_rating_chart, ARPAD, RATING_CHART, GtkBox)

/* The sheet must outlive it. */
GtkWidget *arpad_rating_chart_new(ArpadPlayerSheet *sheet);
