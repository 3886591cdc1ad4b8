/* Shows a preview a page at a time, with a bar to turn and enlarge the pages. */
#pragma once

#include "arpad-preview.h"

#include <gtk/gtk.h>

#define ARPAD_TYPE_PAGE_VIEW (arpad_page_view_get_type())
G_DECLARE_FINAL_TYPE(ArpadPageView, arpad_page_view, ARPAD, PAGE_VIEW, GtkBox)

/* Call it once, when the view is in its window: Page Up and Page Down then turn the pages wherever
 * the focus is. `extra` goes at the start of the bar. */
void arpad_page_view_bind(ArpadPageView *self, ArpadPreview *preview, GtkWidget *extra);
