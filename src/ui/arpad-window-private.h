#pragma once

#include "arpad-banner.h"
#include "arpad-busy-bar.h"
#include "arpad-draft.h"
#include "arpad-games-page.h"
#include "arpad-players-page.h"
#include "arpad-storage.h"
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
    GMenu *main_menu;
    GMenuModel *narrow_menu;
    GtkLabel *title;
    GtkLabel *method;
    GtkWidget *modified;
    ArpadBanner *draft_banner;
    ArpadBanner *file_banner;
    ArpadBusyBar *busy_bar;
    AdwViewStack *pages;
    GtkWidget *switcher;
    AdwViewSwitcherBar *switcher_bar;
    ArpadPlayersPage *players_page;
    AdwBin *games_bin; /* the other pages are built when first shown */
    AdwBin *standings_bin;

    ArpadDocument *document;
    ArpadDraft *draft;
    GFileMonitor *monitor;
    GCancellable *looking;
    ArpadFileState file_state;

    /* While a file is being opened. */
    GFile *opening; /* the user's file, also when its draft is what is read */
    ArpadDraftFolder *recovering;
    bool reloading;
    ArpadRevision reloading_revision;

    ArpadExport export; /* the last that was asked for */

    ArpadJob job; /* the window does not close during one */
    bool close_after_job;
    bool narrow;
    int narrow_below;
};

GCancellable *arpad_window_start_job(ArpadWindow *self, ArpadJob job, const char *text);

/* The window may be gone afterwards, if it was waiting to close and now `may_close`. */
void arpad_window_end_job(ArpadWindow *self, bool may_close);

/* The modal dialog that it is waiting for, or NULL. */
GtkWindow *arpad_window_find_dialog(ArpadWindow *self);

/* Closes it without a question, and removes its draft. */
void arpad_window_discard(ArpadWindow *self);

void arpad_window_add_guards(ArpadWindow *self);
void arpad_window_clear_guards(ArpadWindow *self);
void arpad_window_look_at_file(ArpadWindow *self);

void arpad_window_fold_with_width(ArpadWindow *self);
void arpad_window_add_list_actions(ArpadWindow *self);
void arpad_window_add_page_actions(ArpadWindow *self);
ArpadGamesPage *arpad_window_turn_to_games(ArpadWindow *self);

void arpad_window_add_open_actions(ArpadWindow *self);
void arpad_window_open_or_present(ArpadWindow *self, GFile *file);

/* As for a file with this content, but the event has no file. */
void arpad_window_open_text(ArpadWindow *self, const char *text);

void arpad_window_add_import_actions(ArpadWindow *self);
void arpad_window_add_help_actions(ArpadWindow *self);
void arpad_window_add_export_actions(ArpadWindow *self);
void arpad_window_add_save_actions(ArpadWindow *self);
void arpad_window_ask_next_event(ArpadWindow *self);
void arpad_window_ask_to_save(ArpadWindow *self);
