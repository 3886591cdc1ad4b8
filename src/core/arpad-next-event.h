#pragma once

#include "arpad-ratings.h"

/* An event that starts on the day `start`, with this one's players, rules, place, federation, time
 * control and director, and with no name, games or adjustments. Players keep their start numbers
 * but not their identities.
 *
 * With `new_ratings` they bring FIDE's new or first rating, or none where FIDE would not list it; a
 * first rating comes with a newcomer's K. Under other methods they bring the new rating to one
 * decimal, and a K that was adjusted; one who came unrated stays so if no game or adjustment has
 * rated them. */
ArpadEvent *arpad_next_event_new(const ArpadRatings *ratings, bool new_ratings, ArpadDate start);
