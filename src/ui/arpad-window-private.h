#pragma once

#include "arpad-busy-bar.h"
#include "arpad-players-page.h"
#include "arpad-window.h"

typedef enum {
    ARPAD_JOB_NONE,
    ARPAD_JOB_OPEN,
    ARPAD_JOB_SAVE,
    ARPAD_JOB_EXPORT,
} ArpadJob;

struct _ArpadWindow {
    AdwApplicationWindow parent_instance;

    GtkWidget *header_bar;
    GtkWidget *open_button;
    GtkWidget *wide_buttons;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
    GtkLabel *title;
    GtkLabel *method;
    GtkWidget *modified;
    ArpadBusyBar *busy_bar;
    AdwViewStack *pages;
    GtkWidget *switcher;
    AdwViewSwitcherBar *switcher_bar;
    ArpadPlayersPage *players_page;
    AdwBin *games_bin; /* the other pages are built when first shown */
    AdwBin *standings_bin;

    ArpadDocument *document;
    ArpadJob job; /* the window does not close during one */
    bool close_after_job;
    GtkWindow *save_question; /* while it is being asked */
    bool narrow;
    int narrow_below;
    guint fit_source;
};

GCancellable *arpad_window_start_job(ArpadWindow *self, ArpadJob job, const char *text);

/* The window may be gone afterwards, if it was waiting to close and now `may_close`. */
void arpad_window_end_job(ArpadWindow *self, bool may_close);

void arpad_window_add_page_actions(ArpadWindow *self);
void arpad_window_add_open_actions(ArpadWindow *self);
void arpad_window_add_save_actions(ArpadWindow *self);
void arpad_window_ask_to_save(ArpadWindow *self);
