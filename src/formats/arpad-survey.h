/* What a user may choose about the way one file is read, and what its reader found to choose among.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ARPAD_CONTENT_UNKNOWN,
    ARPAD_CONTENT_EVENT_FILE,
    ARPAD_CONTENT_RESULTS_LIST,
    ARPAD_CONTENT_TRF,
    ARPAD_CONTENT_PGN,
    ARPAD_CONTENT_PLAYERS, /* this and the rest are tables */
    ARPAD_CONTENT_GAMES,
    ARPAD_CONTENT_CROSSTABLE,
    ARPAD_CONTENT_OTHER_TABLE, /* its columns make none of those three */
} ArpadContent;

/* What a table's column holds. */
typedef enum {
    ARPAD_MEANING_NONE, /* it is not used */
    ARPAD_MEANING_NAME,
    ARPAD_MEANING_LAST_NAME,
    ARPAD_MEANING_FIRST_NAME,
    ARPAD_MEANING_RATING,
    ARPAD_MEANING_K,
    ARPAD_MEANING_FIDE_ID,
    ARPAD_MEANING_TITLE,
    ARPAD_MEANING_SEX,
    ARPAD_MEANING_FEDERATION,
    ARPAD_MEANING_CLUB,
    ARPAD_MEANING_BIRTH,
    ARPAD_MEANING_NUMBER,      /* by which a crosstable's cells name a row, if not by its place */
    ARPAD_MEANING_ROUND_CELL,  /* of a crosstable: one round's opponent and result */
    ARPAD_MEANING_MATRIX_CELL, /* of a round robin: the results against one player */
    ARPAD_MEANING_WHITE,       /* this and the rest are a game's */
    ARPAD_MEANING_BLACK,
    ARPAD_MEANING_PLAYER_1,
    ARPAD_MEANING_PLAYER_2,
    ARPAD_MEANING_WINNER,
    ARPAD_MEANING_LOSER,
    ARPAD_MEANING_RESULT,   /* or the first side's score */
    ARPAD_MEANING_SCORE_2,  /* the second side's */
    ARPAD_MEANING_DRAW,     /* yes or no */
    ARPAD_MEANING_RATING_1, /* White's, the first player's or the winner's */
    ARPAD_MEANING_RATING_2,
    ARPAD_MEANING_ROUND,
    ARPAD_MEANING_BOARD,
    ARPAD_MEANING_DATE,
    ARPAD_MEANING_TIME,
    ARPAD_MEANING_COLOUR,  /* the first player's */
    ARPAD_MEANING_FORFEIT, /* yes or no, as is the next */
    ARPAD_MEANING_RATED,
    ARPAD_MEANING_REMARK, /* which may say “forfeit” or “unrated” */
    ARPAD_N_MEANINGS,
} ArpadMeaning;

/* For dates such as 03/04/2027. */
typedef enum {
    ARPAD_DATES_AS_FOUND, /* as the file's other dates show; if they don't, it is an error */
    ARPAD_DATES_DAY_FIRST,
    ARPAD_DATES_MONTH_FIRST,
} ArpadDateOrder;

/* All zeros leaves everything to the reader. It owns its members. */
typedef struct {
    char *encoding; /* NULL for UTF-8 */
    guint sheet;    /* a place among the survey's, from 1 */
    ArpadDateOrder date_order;
    bool corrects;    /* its results replace those of the files before it */
    GArray *meanings; /* an ArpadMeaning for each of the survey's columns, or NULL */
    GArray *left_out; /* a bool for each of the survey's events, or NULL */
} ArpadChoices;

typedef struct {
    char *head;   /* valid UTF-8, perhaps empty, as is the next */
    char *sample; /* its first few cells that are not empty, on one line */
    ArpadMeaning meaning;
} ArpadSurveyColumn;

/* One of the events that a PGN holds. */
typedef struct {
    char *name; /* NULL for the games that name none */
    guint n_games;
} ArpadSurveyEvent;

/* A reader fills in what it knows as soon as it does, so that after a failure other choices can be
 * offered. The columns and the events are the same whatever is chosen among them. */
typedef struct {
    ArpadContent content;
    bool takes_encoding;
    bool takes_date_order; /* the file's dates do not settle it */
    GPtrArray *sheets;     /* their names */
    guint sheet;           /* the one that was read, from 1, or 0 */
    GArray *columns;       /* ArpadSurveyColumn */
    GArray *events;        /* ArpadSurveyEvent, as they first appear */
} ArpadSurvey;

ArpadChoices arpad_choices_copy(const ArpadChoices *choices);
void arpad_choices_clear(ArpadChoices *choices);

/* Its arrays are empty, and free what is put into them. */
ArpadSurvey *arpad_survey_new(void);
void arpad_survey_free(ArpadSurvey *survey);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadChoices, arpad_choices_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadSurvey, arpad_survey_free)
