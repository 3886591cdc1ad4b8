/* A player's change month by month. It hides itself unless the event is rated so. */
#pragma once

#include "arpad-player-sheet.h"

#include <adwaita.h>

#define ARPAD_TYPE_MONTH_LIST (arpad_month_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadMonthList, arpad_month_list, ARPAD, MONTH_LIST, GtkBox)

GtkWidget *arpad_month_list_new(ArpadPlayerSheet *sheet);
