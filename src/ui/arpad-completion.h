/* Players whose names fit what is being typed, under an entry that keeps the focus. The arrow keys
 * move among them, and Enter, Tab or a click emits `chosen` with the ArpadPlayerId, or
 * `listed-chosen` with the ArpadListed. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_COMPLETION (arpad_completion_get_type())
G_DECLARE_FINAL_TYPE(ArpadCompletion, arpad_completion, ARPAD, COMPLETION, GtkPopover)

/* Whoever makes it must unparent it before the entry goes. Unless it is `eager`, Enter is left to
 * the entry until an arrow key has been used. */
ArpadCompletion *arpad_completion_new(gpointer entry, bool eager);

/* Shows the players who fit the text, or hides if there are none. */
void arpad_completion_offer(ArpadCompletion *self, ArpadDocument *document, const char *text,
                            ArpadPlayerId except);

/* The same, with the rating list's matches after them. A row between the two with the text `other`,
 * unless that is NULL, stands for ARPAD_NO_PLAYER. */
void arpad_completion_offer_opponents(ArpadCompletion *self, ArpadDocument *document,
                                      const char *text, ArpadPlayerId except, const char *other);

/* The rating list's matches alone. None is selected at first, unless the text is a whole ID. */
void arpad_completion_offer_listed(ArpadCompletion *self, ArpadDocument *document,
                                   const char *text);
