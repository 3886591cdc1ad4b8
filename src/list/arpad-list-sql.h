/* What the writer and the readers of a list's database share.
 *
 * `player` has the rows in the file's order. `word` is an FTS5 index of their names and birth
 * years, whose rowid is the player's with a rank above it, so that a search finds the strongest
 * first and can stop. */
#pragma once

#include "arpad-listed.h"

#include <sqlite3.h>

#define ARPAD_SQL_COLUMNS "id, name, federation, title, sex, birth_year, standard, rapid, blitz"

enum {
    ARPAD_SQL_RANK_SHIFT = 23, /* the bits of a row's number */
    ARPAD_SQL_ROW_MASK = (1 << ARPAD_SQL_RANK_SHIFT) - 1,
};

/* Whether the status is a success. If not, it becomes a G_IO_ERROR. */
bool arpad_sql_check(int status, GError **error);

/* Between a player and ARPAD_SQL_COLUMNS. Texts are borrowed either way. */
void arpad_sql_bind_listed(sqlite3_stmt *statement, const ArpadListed *listed);
ArpadListed arpad_sql_get_listed(sqlite3_stmt *statement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)
