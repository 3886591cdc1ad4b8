/* A line across the window that stays for as long as what it says holds. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_BANNER (arpad_banner_get_type())
G_DECLARE_FINAL_TYPE(ArpadBanner, arpad_banner, ARPAD, BANNER, GtkBox)

/* Shows the text, with a button for the action unless that is NULL. Hide it as any widget. */
void arpad_banner_show(ArpadBanner *self, const char *text, const char *button, const char *action);
