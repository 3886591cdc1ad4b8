/* Gathers what readers find, file after file, into one event. A reader either adds players and
 * games as it meets them, or builds its file's own event and merges that. Where two sources give
 * the same fact, the first one stands. */
#pragma once

#include "arpad-notes.h"
#include "arpad-roster.h"

/* What a merged event's method is worth. A greater claim replaces a lesser one. */
typedef enum {
    ARPAD_CLAIM_NONE,
    ARPAD_CLAIM_KIND,         /* it is the usual one for the kind of file */
    ARPAD_CLAIM_TIME_CONTROL, /* the file's time control says so */
    ARPAD_CLAIM_OWN,          /* the file names it, with its options */
} ArpadMethodClaim;

typedef struct ArpadBuilder ArpadBuilder;

ArpadBuilder *arpad_builder_new(void);
void arpad_builder_free(ArpadBuilder *builder);

ArpadNotes *arpad_builder_get_notes(const ArpadBuilder *builder);

/* Of the players so far. It lasts until the next merge. */
ArpadRoster *arpad_builder_get_roster(const ArpadBuilder *builder);

/* Adds a player of this name, which is valid UTF-8, under the next start number. */
bool arpad_builder_add_player(ArpadBuilder *builder, ArpadSlice name, ArpadPlayerId *player,
                              GError **error);

/* Gives the player a rating and a K, either of which may be none, if they have none yet. One that
 * differs is a note on `line`. */
void arpad_builder_offer_rating(ArpadBuilder *builder, ArpadPlayerId player, double rating,
                                double k, guint line);

/* That this many more games would fit, for a reader that knows before it has read them. */
bool arpad_builder_check_room(const ArpadBuilder *builder, guint games, GError **error);

/* Games that are added singly end up sorted by date, an undated one behind the one before it. */
bool arpad_builder_add_game(ArpadBuilder *builder, const ArpadGame *game, GError **error);

/* Takes a file's event, which has no removed players and whose start may be 0. Its players stay
 * apart from each other, and join earlier ones by FIDE id, else by name. Its games keep their
 * order among themselves, and its adjustments follow their players. */
bool arpad_builder_merge(ArpadBuilder *builder, ArpadEvent *event, ArpadMethodClaim claim,
                         GError **error);

/* For an event that names neither: FIDE where games have rounds and someone has a rating, else a
 * ladder; and the first day of any game. */
ArpadMethod arpad_propose_method(const ArpadEvent *event);
ArpadDate arpad_earliest_date(const ArpadEvent *event, ArpadDate fallback);

/* Hands over the event. After this the builder has only its notes. */
ArpadEvent *arpad_builder_finish(ArpadBuilder *builder, ArpadDate today);
