/* One step of the undo history: changes to an event that remember what they replaced. Each change
 * takes effect at once, and one that would change nothing is left out. */
#pragma once

#include "arpad-event.h"

typedef struct ArpadEdit ArpadEdit;

/* The edit borrows the event. */
ArpadEdit *arpad_edit_new(ArpadEvent *event);
void arpad_edit_free(ArpadEdit *self);

const ArpadEvent *arpad_edit_get_event(const ArpadEdit *self);
bool arpad_edit_is_empty(const ArpadEdit *self);

void arpad_edit_set_details(ArpadEdit *self, const ArpadDetails *details);

/* These copy the player. NULL removes one, who must have no games left. */
ArpadPlayerId arpad_edit_add_player(ArpadEdit *self, const ArpadPlayer *player);
void arpad_edit_set_player(ArpadEdit *self, ArpadPlayerId id, const ArpadPlayer *player);

ArpadSide arpad_edit_add_outsider(ArpadEdit *self, const char *name, double rating);

/* Puts `added` in place of `n_removed` games. Those with an id of 0 are given one. */
void arpad_edit_splice_games(ArpadEdit *self, guint position, guint n_removed,
                             const ArpadGame *added, guint n_added);
void arpad_edit_set_game(ArpadEdit *self, guint index, const ArpadGame *game);

/* Takes these, which have their ids, in place of all the games. */
void arpad_edit_take_games(ArpadEdit *self, GArray *all);

/* Takes the array, which replaces all of the event's. */
void arpad_edit_take_adjustments(ArpadEdit *self, GArray *adjustments);

/* Makes the event the same as `later`, which began as a copy of it and is left without
 * games. */
void arpad_edit_become(ArpadEdit *self, ArpadEvent *later);

/* Whether a player comes or goes, or gets another name, start number or FIDE ID. */
bool arpad_edit_changes_identities(const ArpadEdit *self);

/* Leaves the edit empty, and the event as if it had never begun: the same ids are given again. */
void arpad_edit_take_back(ArpadEdit *self);

/* Makes the later edit part of this one, and frees it. */
void arpad_edit_absorb(ArpadEdit *self, ArpadEdit *later);

/* Undoes the edit, or redoes it if it was undone. The event must be as the edit left it. */
void arpad_edit_reverse(ArpadEdit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadEdit, arpad_edit_free)
