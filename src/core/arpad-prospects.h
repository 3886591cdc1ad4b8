/* What each possible score in a player's pending games would bring. An outcome is the event rated
 * with those results filled in: wins first, then any draw, then losses. */
#pragma once

#include "arpad-ratings.h"

enum {
    ARPAD_MAX_PROSPECT_GAMES = 100 /* any after these stay pending */
};

typedef struct ArpadProspects ArpadProspects;

typedef struct {
    double score;      /* in the pending games */
    double change;     /* over the event, but in a ladder from where it stands; none if unrated */
    double new_rating; /* or the first rating, or none */
    double performance;
    bool avoids_loss; /* as the new rating is shown; for an unrated player, earns a rating */
} ArpadOutcome;

/* The pending games that would be rated, or count towards a first rating. */
static inline guint
arpad_count_open_games(const ArpadPlayerFigures *figures)
{
    return figures->pending_games + figures->pending_unrated;
}

/* It works on a copy of the event. NULL for a player without such games. */
ArpadProspects *arpad_prospects_new(const ArpadRatings *ratings, ArpadPlayerId player);
void arpad_prospects_free(ArpadProspects *self);

guint arpad_prospects_count_games(const ArpadProspects *self);

/* Whether the same score from other results could give other figures, as in a ladder. */
bool arpad_prospects_depend_on_order(const ArpadProspects *self);

/* Works out the outcome of the next higher score, which takes as long as rating the event. Returns
 * false when there was none left. */
bool arpad_prospects_advance(ArpadProspects *self);

/* Works out all the rest. */
void arpad_prospects_complete(ArpadProspects *self);

/* The ArpadOutcome so far, by half points. */
const GArray *arpad_prospects_get_outcomes(const ArpadProspects *self);

/* Of those, the least score that avoids a loss, and that gives at least this rating. Or none. */
double arpad_prospects_least_without_loss(const ArpadProspects *self);
double arpad_prospects_least_for(const ArpadProspects *self, double rating);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadProspects, arpad_prospects_free)
