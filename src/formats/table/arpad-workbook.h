/* An XLSX workbook, as ECMA-376 part 1, section 18, has it. */
#pragma once

#include "arpad-package.h"
#include "arpad-row.h"

typedef struct {
    char *name;
    char *path;
    bool hidden;
} ArpadWorksheet;

/* What a style makes of a number. */
typedef enum __attribute__((packed)) {
    ARPAD_NUMBER_PLAIN,
    ARPAD_NUMBER_DATE,
    ARPAD_NUMBER_TIME,
} ArpadNumberStyle;

typedef struct {
    const ArpadPackage *package;
    GArray *sheets; /* ArpadWorksheet, of those that have cells */
    GArray *styles; /* ArpadNumberStyle */
    bool dates_from_1904;

    GString *strings;    /* the shared ones, trimmed and end to end */
    GArray *string_ends; /* guint */
} ArpadWorkbook;

/* `path` is that of its main part. It borrows the package. */
ArpadWorkbook *arpad_workbook_new(const ArpadPackage *package, const char *path, GError **error);
void arpad_workbook_free(ArpadWorkbook *workbook);

/* A number is given with 15 digits at most, a date as YYYY-MM-DD, a time as HH:MM, and a formula
 * without a value as it was typed. `progress` may be NULL. */
bool arpad_workbook_read_rows(const ArpadWorkbook *workbook, const ArpadWorksheet *sheet,
                              ArpadRowFunc take, gpointer data, ArpadProgress *progress,
                              GError **error);

/* Adds a piece of a string, whose _x000D_ stands for a character, to the cell that starts at
 * `start` of the text. */
bool arpad_workbook_add_text(GString *text, gsize start, const GString *piece, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadWorkbook, arpad_workbook_free)
