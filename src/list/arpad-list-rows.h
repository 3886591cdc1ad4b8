/* What the readers of TXT and XML share: a row's cells become a listed player, or a note. */
#pragma once

#include "arpad-lines.h"
#include "arpad-list-label.h"
#include "arpad-notes.h"

enum {
    ARPAD_MAX_LISTED = 5000000
};

typedef enum {
    ARPAD_LIST_CELL_ID,
    ARPAD_LIST_CELL_NAME,
    ARPAD_LIST_CELL_FEDERATION,
    ARPAD_LIST_CELL_SEX,
    ARPAD_LIST_CELL_TITLE,
    ARPAD_LIST_CELL_WOMEN_TITLE,
    /* Three for each type of list. A single list has only the first three, whatever its type. */
    ARPAD_LIST_CELL_RATING,
    ARPAD_LIST_CELL_GAMES,
    ARPAD_LIST_CELL_K,
    ARPAD_LIST_CELL_RAPID_RATING,
    ARPAD_LIST_CELL_RAPID_GAMES,
    ARPAD_LIST_CELL_RAPID_K,
    ARPAD_LIST_CELL_BLITZ_RATING,
    ARPAD_LIST_CELL_BLITZ_GAMES,
    ARPAD_LIST_CELL_BLITZ_K,
    ARPAD_LIST_CELL_BIRTH,
    ARPAD_N_LIST_CELLS,
} ArpadListCell;

/* The cells have no ASCII white space at their ends, and need not be UTF-8. */
typedef struct {
    ArpadSlice cells[ARPAD_N_LIST_CELLS];
    guint line;
} ArpadListRow;

typedef struct {
    ArpadLines *lines;
    ArpadNotes *notes;
    ArpadListLabel label;
    ArpadListedFunc take;
    gpointer data;
    guint n_taken;
    guint n_odd;
} ArpadListRows;

/* Sets the ratings and the birth year. False if one of their cells can't be what it stands for. */
bool arpad_list_rows_read_numbers(const ArpadListRows *rows, const ArpadListRow *row,
                                  ArpadListed *listed);

/* Adds the other cells to `numbers` and hands the player over. With NULL, every rating is doubtful.
 */
bool arpad_list_rows_add(ArpadListRows *rows, const ArpadListRow *row, const ArpadListed *numbers,
                         GError **error);

bool arpad_list_refuse_old(GError **error);
bool arpad_list_refuse_cut(GError **error);

/* Each reader knows its format by the head of a file, says what that head tells, and reads. */
bool arpad_list_txt_recognise(ArpadSlice head);
bool arpad_list_txt_survey(ArpadSlice head, ArpadListLabel *label, GError **error);
bool arpad_list_txt_read(ArpadListRows *rows, GError **error);

bool arpad_list_xml_recognise(ArpadSlice head);
bool arpad_list_xml_survey(ArpadSlice head, ArpadListLabel *label, GError **error);
bool arpad_list_xml_read(ArpadListRows *rows, GError **error);

/* Quicker than arpad_slice_trim(), for cells that are mostly padding. */
static inline ArpadSlice
arpad_list_trim(const char *start, const char *end)
{
    while (end - start >= 8 && memcmp(end - 8, "        ", 8) == 0)
        end -= 8;
    while (end > start && (guchar)end[-1] <= ' ')
        end--;
    while (start < end && (guchar)*start <= ' ')
        start++;
    return arpad_slice(start, end);
}
