/* What the table in arpad-kinds.c is made of. Each `recognise` is given the start of a file, which
 * may break off anywhere. Each `read` leaves the line at fault in `lines` when it fails. */
#pragma once

#include "arpad-builder.h"
#include "arpad-lines.h"
#include "arpad-survey.h"

/* One file on its way to an event. */
typedef struct {
    ArpadLines *lines;
    ArpadBuilder *builder;
    const ArpadChoices *choices;
    ArpadSurvey *survey;
    ArpadRoster *known; /* the players of the event that this one will join, or NULL */

    /* For a reader whose work does not end with the reading of `lines`. Either may be NULL. */
    GCancellable *cancellable;
    ArpadProgress *progress;
} ArpadReading;

/* For FIDE's rating list, zipped or not. Always false. */
bool arpad_refuse_rating_list(GError **error);

/* Finds the kind of file, and reads it or says what to do instead. */
bool arpad_read_any(ArpadReading *reading, GError **error);

bool arpad_event_file_recognise(ArpadSlice head);
bool arpad_event_file_read(ArpadReading *reading, GError **error);

bool arpad_trf_recognise(ArpadSlice head);
bool arpad_trf_read(ArpadReading *reading, GError **error);

bool arpad_pgn_recognise(ArpadSlice head);
bool arpad_pgn_read(ArpadReading *reading, GError **error);

bool arpad_aligned_recognise(ArpadSlice head);
bool arpad_csv_recognise(ArpadSlice head);
bool arpad_csv_read(ArpadReading *reading, GError **error);

/* It is given every zip archive. */
bool arpad_xlsx_read(ArpadReading *reading, GError **error);

bool arpad_results_list_read(ArpadReading *reading, GError **error);
