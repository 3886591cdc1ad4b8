/* What the table in arpad-import.c is made of. Each `recognise` is given the start of a file, which
 * may break off anywhere. Each `read` leaves the line at fault in `lines` when it fails. */
#pragma once

#include "arpad-builder.h"
#include "arpad-lines.h"

bool arpad_event_file_recognise(ArpadSlice head);
bool arpad_event_file_read(ArpadLines *lines, ArpadBuilder *builder, GError **error);

bool arpad_trf_recognise(ArpadSlice head);
bool arpad_trf_read(ArpadLines *lines, ArpadBuilder *builder, GError **error);

bool arpad_results_list_read(ArpadLines *lines, ArpadBuilder *builder, GError **error);
