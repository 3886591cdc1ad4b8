/* The columns of the standings, and a player's figure in each. */
#pragma once

#include "arpad-ladder.h"
#include "arpad-text.h"

typedef enum {
    ARPAD_STANDINGS_RANK,
    ARPAD_STANDINGS_MOVEMENT,
    ARPAD_STANDINGS_NAME,
    ARPAD_STANDINGS_RATING,
    ARPAD_STANDINGS_K,
    ARPAD_STANDINGS_GAMES,
    ARPAD_STANDINGS_POINTS,
    ARPAD_STANDINGS_EXPECTED,
    ARPAD_STANDINGS_CHANGE,
    ARPAD_STANDINGS_NEW_RATING,
    ARPAD_STANDINGS_SINCE,
    ARPAD_STANDINGS_PERFORMANCE,
    ARPAD_STANDINGS_WINS,
    ARPAD_STANDINGS_DRAWS,
    ARPAD_STANDINGS_LOSSES,
    ARPAD_STANDINGS_PEAK,
    ARPAD_STANDINGS_LAST_PLAYED,
} ArpadStandingsColumn;

enum {
    ARPAD_N_STANDINGS_COLUMNS = ARPAD_STANDINGS_LAST_PLAYED + 1
};

/* What one player's cells are made from. */
typedef struct {
    ArpadMethod method;
    guint rank;
    const ArpadPlayerFigures *figures;
    const ArpadLadderLine *line; /* NULL outside a ladder */
} ArpadStandingsLine;

/* The name of the property that holds the column's text. */
const char *arpad_standings_column_get_id(ArpadStandingsColumn column);
const char *arpad_standings_column_get_head(ArpadStandingsColumn column, ArpadMethod method);

/* The head in full, for one that is cut short. */
const char *arpad_standings_column_get_meaning(ArpadStandingsColumn column, ArpadMethod method);

/* These two are for any column but the name. A date is its ArpadDate. */
double arpad_standings_column_get_value(ArpadStandingsColumn column,
                                        const ArpadStandingsLine *line);
ArpadText arpad_standings_column_get_text(ArpadStandingsColumn column,
                                          const ArpadStandingsLine *line);

/* As a spreadsheet reads a number: a hyphen for the minus, no ½ or marks, and empty for none. */
char *arpad_standings_column_dup_plain(ArpadStandingsColumn column, const ArpadStandingsLine *line);
