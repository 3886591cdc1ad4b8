/* One leading figure, between its title and a note on where it comes from. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_FIGURE_CARD (arpad_figure_card_get_type())
G_DECLARE_FINAL_TYPE(ArpadFigureCard, arpad_figure_card, ARPAD, FIGURE_CARD, GtkBox)

/* Shows the source's property, and as the note the one that has "-note" added to its name. */
void arpad_figure_card_bind(ArpadFigureCard *self, const char *title, gpointer source,
                            const char *property);
