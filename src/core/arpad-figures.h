/* What rating an event finds out about a player and about a side of a game. A double is
 * ARPAD_NONE where there is no such figure. */
#pragma once

#include "arpad-game.h"

/* Whether a side of a game was rated, and if not, why. */
typedef enum {
    ARPAD_REASON_RATED,
    ARPAD_REASON_PENDING,
    ARPAD_REASON_BYE,
    ARPAD_REASON_FORFEIT,
    ARPAD_REASON_MARKED, /* the game is of the kind that is not to be rated */
    ARPAD_REASON_NO_OPPONENT,
    ARPAD_REASON_UNRATED_OPPONENT,
    ARPAD_REASON_UNRATED_PLAYER, /* under FIDE it counts towards a first rating instead */
    ARPAD_REASON_GAP,            /* the 600-point rule of rapid and blitz */
    ARPAD_REASON_PACE,           /* under FIDE, such as a blitz tie-break among standard games */
} ArpadReason;

typedef enum {
    ARPAD_K_OWN,
    ARPAD_K_EVENT, /* the event's, or the default outside FIDE */
    ARPAD_K_PROVISIONAL,
    ARPAD_K_ADJUSTED, /* it outranks all others */
    /* FIDE's, from the player's career. They outrank the event's. */
    ARPAD_K_CAREER_MASTER,
    ARPAD_K_CAREER_JUNIOR,
    ARPAD_K_CAREER_NEW,
    ARPAD_K_CAREER_ESTABLISHED,
    /* The rest are FIDE's suggestions. */
    ARPAD_K_SUGGESTED_MASTER,
    ARPAD_K_SUGGESTED_JUNIOR,
    ARPAD_K_SUGGESTED_NEW,
    ARPAD_K_SUGGESTED_ESTABLISHED,
    ARPAD_K_SUGGESTED_FOR_ALL, /* rapid and blitz once had a single K */
} ArpadKSource;

typedef enum {
    ARPAD_FIRST_RATING_NOT_NEEDED, /* the player is rated, or the method is not FIDE's */
    ARPAD_FIRST_RATING_OLD_RULES,  /* the event is from before the formula that Arpad knows */
    ARPAD_FIRST_RATING_TOO_FEW_GAMES,
    ARPAD_FIRST_RATING_NO_POINTS,
    ARPAD_FIRST_RATING_TOO_LOW,
    ARPAD_FIRST_RATING_EARNED,
} ArpadFirstRating;

/* Played games against rated opponents, which is what a performance is made of. */
typedef struct {
    guint games;
    guint half_points;
    double opponents; /* the sum of their ratings */
} ArpadRecord;

typedef struct {
    /* For the standings. */
    double points; /* byes and forfeits too */
    guint games;   /* that were played, rated or not... */
    guint wins;    /* ...and how they ended */
    guint draws;
    guint losses;
    /* The latest day of those games, an undated one having that of the dated game before it; or 0
     */
    ArpadDate last_played;

    /* For an unrated player under FIDE, these two count the games against rated opponents, and
     * `rating`, `k`, `expected`, `change`, `new_rating` and `peak` are none. One whom a later
     * month's list rates is taken to start then. */
    guint rated_games;
    double rated_score;

    double rating; /* at the start, as the method takes it */
    double k;      /* as applied; where it varied, the last game's or a later adjustment's */
    double expected;
    double change;   /* from games alone */
    double adjusted; /* what adjustments added besides, or 0 */
    double new_rating;
    double peak; /* the highest rating held, the one at the start too */
    ArpadRecord record;

    double listed_k; /* before FIDE's 700 limit; an unrated player has one too */
    ArpadKSource k_source;
    bool floored; /* the floor cut a loss */

    guint pending_games;     /* that will be rated once played... */
    double pending_expected; /* ...and the score expected of them */
    guint pending_unrated;   /* that will count towards a first rating instead */

    /* Under FIDE, of the player's last month, which for most events is the only one. */
    ArpadDate month;      /* 0 unless the event is rated month by month */
    double listed_rating; /* that its games count at */
    guint month_games;    /* that count towards the 700 limit... */
    guint other_games;    /* ...of which these are of other events */

    double average_opponent;
    double performance;
    double first_rating;
    ArpadRecord first_rating_pool; /* the games that count towards it, earlier ones too */
    ArpadFirstRating first_rating_state;
} ArpadPlayerFigures;

typedef struct {
    ArpadReason reason;
    /* The same, except that for a pending game it is what will hold once it is played. The fields
     * from `k` on are figures only when this is ARPAD_REASON_RATED. */
    ArpadReason outlook;

    double rating;   /* that this side counts at in this game */
    ArpadDate month; /* 0 unless the event is rated month by month */

    double k;
    double listed_k;       /* before FIDE's 700 limit */
    guint other_games;     /* of other events, where they helped to lower `k` */
    ArpadKSource k_source; /* for an outside opponent, that of the player's K */
    double gap;            /* own rating less the opponent's, after any limit */
    double expected;
    double change_by_score[ARPAD_N_SCORES]; /* what each result brings */
    double change;                          /* none while pending */
    bool floored;                           /* the floor cut `change` */
    /* After this game in a ladder and for an outside opponent, otherwise after the event. None
     * while pending. */
    double new_rating;
} ArpadSideFigures;

/* The new rating, or the first rating of one who was unrated, or none. */
static inline double
arpad_rating_after(const ArpadPlayerFigures *figures)
{
    return arpad_or(figures->new_rating, figures->first_rating);
}

static inline bool
arpad_k_source_is_suggested(ArpadKSource source)
{
    return source >= ARPAD_K_SUGGESTED_MASTER;
}
