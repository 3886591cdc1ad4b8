/* A page of the manual, from its Markdown to blocks that a window can show. */
#pragma once

#include <glib.h>

typedef enum {
    ARPAD_BLOCK_TITLE,
    ARPAD_BLOCK_HEADING,
    ARPAD_BLOCK_PARAGRAPH,
    ARPAD_BLOCK_ITEM,
    ARPAD_BLOCK_CODE,
    ARPAD_BLOCK_HEAD_CELL, /* a table's cells come in reading order */
    ARPAD_BLOCK_CELL,
} ArpadBlockKind;

typedef struct {
    ArpadBlockKind kind;
    guint row; /* of a cell, from 0 */
    guint column;
    guint number; /* of an item in a numbered list, or 0 */
    char *markup; /* Pango's, with links as GtkLabel has them */
    char *anchor; /* by which a link names a heading, or NULL */
} ArpadBlock;

/* ArpadBlock. A link to anything but a heading or one of `pages`, which ends in NULL, is left as
 * text, and pictures are left out. */
GArray *arpad_manual_read(const char *markdown, const char *const *pages);

/* Gives each table of more columns than that only one, where a row's cells stand beneath each
 * other, after their heads. */
void arpad_manual_fold_tables(GArray *blocks, guint most_columns);
