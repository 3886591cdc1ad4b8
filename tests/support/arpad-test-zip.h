/* Zip archives and workbooks, made in memory. */
#pragma once

#include <glib.h>

/* `files` are paths and contents in turn, and end in NULL. */
GBytes *test_zip(const char *const *files);

/* The insides of a workbook's parts, each of which may be NULL. */
typedef struct {
    const char *sheets[3]; /* the rows of those called “One”, “Two” and “Three” */
    const char *strings;
    const char *styles;
    const char *properties; /* what comes before the list of sheets */
    guint hidden;           /* a sheet, from 1 */
} TestWorkbook;

GBytes *test_workbook(const TestWorkbook *workbook);
