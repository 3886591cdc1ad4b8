/* Telling the user something, in the window that a widget is in. All text is plain, never markup.
 */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

/* The toast belongs to the window, and may be given a button. */
AdwToast *arpad_toast(gpointer widget, const char *text);

/* With a button that undoes the last edit, until there is another. */
void arpad_toast_undo(gpointer widget, ArpadDocument *document, const char *text);

/* Puts the text on the clipboard, with a toast that says how many rows it has. */
void arpad_copy_rows(gpointer widget, const char *text, guint rows);

/* A dialog whose first response, "close", has this label and is the default. It is not shown yet.
 */
AdwMessageDialog *arpad_message_new(gpointer widget, const char *heading, const char *body,
                                    const char *close_label);

/* Adds the response that is the default from now on. */
void arpad_message_suggest(AdwMessageDialog *dialog, const char *id, const char *label);

/* Adds a response that loses something. */
void arpad_message_add_destructive(AdwMessageDialog *dialog, const char *id, const char *label);

/* Puts a field under the body, which has the focus at first. */
void arpad_message_set_field(AdwMessageDialog *dialog, GtkWidget *field);

void arpad_message_show(gpointer widget, const char *heading, const char *body);

/* Asks whether `name` is someone else than the player who is `known` by a like one. The response
 * "other" says so. It is not shown yet. */
AdwMessageDialog *arpad_message_new_namesake(gpointer widget, const char *known, const char *name,
                                             const char *close_label);

/* Adds the response "Use “Ben”", which is the default if it is the first such. */
void arpad_message_offer_player(AdwMessageDialog *dialog, ArpadPlayerId player, const char *name);

/* The player whom such a response names, or ARPAD_NO_PLAYER for any other. */
ArpadPlayerId arpad_message_get_player(const char *response);

typedef void (*ArpadAfterFunc)(gpointer object);

/* Calls the function once the dialog has gone with this response, so that it may close the parent.
 */
void arpad_message_call_after(AdwMessageDialog *dialog, const char *response, ArpadAfterFunc func,
                              gpointer object);

/* Shows the dialog over the widget's window. Escape closes it. */
void arpad_present_dialog(gpointer dialog, gpointer widget);
