/* The lines of an event file, for its reader and its writer. A new kind of record takes a place in
 * ArpadRecordKind, a table and a count in arpad-event-records.c, and a function in each of them. */
#pragma once

#include "arpad-event.h"
#include "arpad-record.h"

#define ARPAD_FILE_FORMAT "arpad"

enum {
    ARPAD_FILE_VERSION = 1
};

/* In the order that they are written, after the header. */
typedef enum {
    ARPAD_RECORD_PLAYER,     /* an ArpadPlayer */
    ARPAD_RECORD_GAME,       /* an ArpadGameRecord */
    ARPAD_RECORD_ADJUSTMENT, /* an ArpadAdjustment, with a start number for its player */
    ARPAD_N_RECORD_KINDS,
} ArpadRecordKind;

typedef struct {
    guint format; /* always 0, the one choice */
    guint version;
    guint counts[ARPAD_N_RECORD_KINDS];
    ArpadDetails details;
} ArpadHeaderRecord;

typedef struct {
    guint who; /* a start number, ARPAD_RECORD_OUTSIDE, or 0 for nobody */
    ArpadOutsider outsider;
} ArpadSideRecord;

typedef struct {
    guint kind; /* an ArpadGameKind */
    guint round;
    guint board;
    ArpadDate date;
    ArpadSideRecord sides[2];
    guint result; /* 0 for none, else as arpad_result_record() gives it */
    bool colours_known;
    guint pace; /* an ArpadPace */
} ArpadGameRecord;

extern const ArpadRecordType arpad_header_record;
extern const ArpadRecordType arpad_records[ARPAD_N_RECORD_KINDS];

bool arpad_check_earlier_games(const ArpadEarlierGames *earlier, GError **error);

static inline guint
arpad_result_record(ArpadScore first, ArpadScore second)
{
    return 1 + first * ARPAD_N_SCORES + second;
}

static inline ArpadScore
arpad_result_record_score(guint result, int side)
{
    const guint pair = MAX(result, 1) - 1;

    return (ArpadScore)(side == 0 ? pair / ARPAD_N_SCORES : pair % ARPAD_N_SCORES);
}
