/* When the games of a table were played: the round, day and time that their own cells give, or a
 * heading or a merged cell above them. */
#pragma once

#include "arpad-shape.h"

typedef struct ArpadSittings ArpadSittings;

ArpadSittings *arpad_sittings_new(const ArpadLayout *layout);
void arpad_sittings_free(ArpadSittings *sittings);

/* Takes a row such as “Round 3 on 2027/01/05”. */
ArpadRowOutcome arpad_sittings_read_heading(ArpadSittings *sittings, ArpadShapeContext *context,
                                            const ArpadRow *row, GError **error);

/* Gives the row's game its round, board and date, and adds it to the event. From the first
 * ambiguous date on, games are held back until the table is finished. */
bool arpad_sittings_add_game(ArpadSittings *sittings, ArpadShapeContext *context,
                             const ArpadRow *row, ArpadGame *game, GError **error);
bool arpad_sittings_finish(const ArpadSittings *sittings, ArpadShapeContext *context,
                           GError **error);
