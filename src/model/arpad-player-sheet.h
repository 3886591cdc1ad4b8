/* One player in full, in text. `name` and `about` head the page. Each of `expected`, `change`,
 * `new-rating` and `performance` has a `-note` that says what it comes from. `rating` and `k` are
 * what their fields show, with a `-note` each too. The flag `k-is-own` says that a K was set or
 * answered for, and `k-is-open` that FIDE's is still to be. `rating-input` is a rating's
 * ArpadInput, and `k-choice` the place of K in arpad_usual_k, or ARPAD_N_USUAL_K. */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_PLAYER_SHEET (arpad_player_sheet_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerSheet, arpad_player_sheet, ARPAD, PLAYER_SHEET, ArpadItem)

enum {
    ARPAD_N_USUAL_K = 3
};

extern const double arpad_usual_k[ARPAD_N_USUAL_K];
