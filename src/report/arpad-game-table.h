/* Tables with a row a game. */
#pragma once

#include "arpad-reporter.h"
#include "arpad-seating.h"

/* The columns that only some tables have, or have anything for. */
typedef struct {
    bool round;
    bool date;
    bool own_rating; /* it moves from game to game */
    bool gap;
    bool k; /* it differs from game to game */
    bool reason;
} ArpadGameColumns;

/* Adds what these games of the player need. */
void arpad_game_columns_widen(ArpadGameColumns *columns, const ArpadRatings *ratings,
                              ArpadPlayerId player, ArpadSeats seats);

/* Gives an empty table its columns, and a row for each game as the player saw it. */
void arpad_game_table_fill(ArpadReporter *reporter, ArpadTable *table, ArpadGameColumns columns,
                           ArpadSeats seats);

/* The last row, which adds up the rated games of the player on this line. */
void arpad_game_table_add_totals(ArpadReporter *reporter, ArpadTable *table,
                                 ArpadGameColumns columns, guint line);
