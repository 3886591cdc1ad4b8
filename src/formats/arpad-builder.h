/* Gathers what a reader finds in one file into an event. Where the file gives the same fact twice,
 * the first one stands. */
#pragma once

#include "arpad-notes.h"
#include "arpad-proposal.h"
#include "arpad-roster.h"

typedef struct ArpadBuilder ArpadBuilder;

/* It borrows the notes. */
ArpadBuilder *arpad_builder_new(ArpadNotes *notes);
void arpad_builder_free(ArpadBuilder *builder);

ArpadNotes *arpad_builder_get_notes(const ArpadBuilder *builder);

/* For the reader to fill in. The start may stay 0. A reader that puts players or games into the
 * event itself keeps to the limits itself, and does so for all of them. */
ArpadEvent *arpad_builder_get_event(const ArpadBuilder *builder);
ArpadClues *arpad_builder_get_clues(ArpadBuilder *builder);

/* Of the players so far. It must be reset if one's FIDE id is set after a search has seen them. */
ArpadRoster *arpad_builder_get_roster(const ArpadBuilder *builder);

/* Adds a player of this name, which is valid UTF-8, under the next start number. */
bool arpad_builder_add_player(ArpadBuilder *builder, ArpadSlice name, ArpadPlayerId *player,
                              GError **error);

/* Gives the player a rating and a K, either of which may be none, if they have none yet. One that
 * differs is a note on `line`. */
void arpad_builder_offer_rating(ArpadBuilder *builder, ArpadPlayerId player, double rating,
                                double k, guint line);

/* Games that are added this way end up sorted by date, an undated one behind the one before it. */
bool arpad_builder_add_game(ArpadBuilder *builder, const ArpadGame *game, GError **error);

/* Gives the game that was just added its time, in seconds from the start of its day. Where such
 * times show that a day's games are out of order, they are sorted by them, with a note. */
void arpad_builder_time_game(ArpadBuilder *builder, gint32 time);

/* Hands over the event. After this the builder has only its clues. */
ArpadEvent *arpad_builder_finish(ArpadBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadBuilder, arpad_builder_free)
