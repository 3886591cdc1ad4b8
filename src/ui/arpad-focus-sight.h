/* Keeps the focus to be seen in every window. GTK hides its ring three seconds after a key, and
 * does not scroll to a widget that gets the focus before it has been laid out. */
#pragma once

/* Call it once, before any window is made. The ring then stays until the pointer is pressed. */
void arpad_keep_focus_in_sight(void);
