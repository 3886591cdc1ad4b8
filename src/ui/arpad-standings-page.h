/* Every player's figures as a table, with its search and a ladder's choices. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_STANDINGS_PAGE (arpad_standings_page_get_type())
G_DECLARE_FINAL_TYPE(ArpadStandingsPage, arpad_standings_page, ARPAD, STANDINGS_PAGE, GtkBox)

GtkWidget *arpad_standings_page_new(ArpadDocument *document);
