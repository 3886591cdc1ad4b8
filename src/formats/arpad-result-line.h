/* One line of a results list, in a file or typed. docs/importing.md has its forms. */
#pragma once

#include "arpad-language.h"
#include "arpad-result-text.h"
#include "arpad-roster.h"

typedef enum {
    ARPAD_LINE_COMMENT, /* or blank */
    ARPAD_LINE_PLAYER,
    ARPAD_LINE_ROUND,
    ARPAD_LINE_DATE,
    ARPAD_LINE_GAME,
} ArpadLineKind;

typedef struct {
    ArpadSlice text;      /* within the line, as typed; empty for nobody */
    ArpadPlayerId player; /* ARPAD_NO_PLAYER for a new name */
} ArpadLineName;

typedef struct {
    ArpadLineKind kind;
    ArpadLineName names[2]; /* a player's line and a bye have the first alone */

    double rating; /* of a player, or none */
    double k;

    guint16 round;
    ArpadDate date; /* a round's line may have one too; else 0 */

    ArpadResult result;
    bool colours_known; /* as in “Ana 1-0 Ben”, and not in “Ana beat Ben” */
} ArpadResultLine;

/* Answers as arpad_roster_find_name() does. It is asked about stretches that turn out not to be
 * names too, so it must not add a player. */
typedef ArpadPlayerId (*ArpadNameLookup)(gpointer data, ArpadSlice name);

/* A name may hold a word such as “beat”, so each way to read the line is tried, and known names
 * decide. It fails with an ARPAD_IMPORT_ERROR if no reading is left or more than one, if the text
 * is not UTF-8, if a name is several players', if a player meets themselves, or past a limit. */
bool arpad_result_line_parse(ArpadSlice text, ArpadNameLookup lookup, gpointer data,
                             ArpadResultLine *line, GError **error);

/* The same, where the words need not be the English ones of a file. */
bool arpad_result_line_parse_in(ArpadLanguage language, ArpadSlice text, ArpadNameLookup lookup,
                                gpointer data, ArpadResultLine *line, GError **error);

/* The same for a line that is typed into an event, where a start number can stand for a player:
 * “12 7 1-0”, “12-7 ½”, “12 beat Ana”, “12 bye”, and “12 7” for a pairing. The text of such a name
 * is its digits, and it is never a new one: a number that nobody has is an error. */
bool arpad_result_line_parse_typed(ArpadSlice text, ArpadRoster *roster, ArpadResultLine *line,
                                   GError **error);

/* The name that is being typed at the end of a line, to be completed: “Nov” in “Ana beat Nov”. It
 * ends where the text does, and is empty if something else is being typed, or nothing yet. */
ArpadSlice arpad_result_line_last_name(ArpadSlice text, ArpadRoster *roster);

/* What both parsers ask of a reading: its names are one player's each, and differ, and it keeps to
 * the limits. */
bool arpad_result_line_check(const ArpadResultLine *line, GError **error);

/* The game of such a line, without a round or a date, once each of its names has a player. */
ArpadGame arpad_result_line_to_game(const ArpadResultLine *line);
