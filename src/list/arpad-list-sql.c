#include "arpad-list-sql.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_FEDERATION,
    COLUMN_TITLE,
    COLUMN_SEX,
    COLUMN_BIRTH_YEAR,
    COLUMN_RATINGS,
};

/* A rating and its K share a column: 1850 with K 20 is 185020. */
enum {
    K_PLACES = 100,
    DOUBTFUL = -1,
};

static const char *
get_text(sqlite3_stmt *statement, int column)
{
    const char *text = (const char *)sqlite3_column_text(statement, column);

    return text != NULL && g_utf8_validate(text, -1, NULL) ? text : "";
}

bool
arpad_sql_check(int status, GError **error)
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return true;
    if (status == SQLITE_INTERRUPT)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("It was cancelled."));
    else if (status == SQLITE_FULL)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                            _("There is no room for the list on the disk."));
    else if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("Arpad’s copy of the list is damaged. Load the list again."));
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("Arpad’s copy of the list can’t be used: %s."), sqlite3_errstr(status));
    return false;
}

void
arpad_sql_bind_listed(sqlite3_stmt *statement, const ArpadListed *listed)
{
    /* Parameters count from 1. */
    sqlite3_bind_int64(statement, 1 + COLUMN_ID, (sqlite3_int64)listed->id);
    sqlite3_bind_text(statement, 1 + COLUMN_NAME, listed->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 1 + COLUMN_FEDERATION, listed->federation, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 1 + COLUMN_TITLE, listed->title, -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 1 + COLUMN_SEX, listed->sex);
    sqlite3_bind_int(statement, 1 + COLUMN_BIRTH_YEAR, (int)listed->birth_year);
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const ArpadListedRating *rating = &listed->ratings[type];

        sqlite3_bind_int(statement, 1 + COLUMN_RATINGS + type,
                         rating->doubtful ? DOUBTFUL : rating->rating * K_PLACES + rating->k);
    }
}

ArpadListed
arpad_sql_get_listed(sqlite3_stmt *statement)
{
    ArpadListed listed = {
        .id = sqlite3_column_int64(statement, COLUMN_ID),
        .name = get_text(statement, COLUMN_NAME),
        .sex = CLAMP(sqlite3_column_int(statement, COLUMN_SEX), 0, ARPAD_SEX_FEMALE),
        .birth_year = sqlite3_column_int(statement, COLUMN_BIRTH_YEAR),
    };

    g_strlcpy(listed.federation, get_text(statement, COLUMN_FEDERATION), sizeof listed.federation);
    g_strlcpy(listed.title, get_text(statement, COLUMN_TITLE), sizeof listed.title);
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const int both = sqlite3_column_int(statement, COLUMN_RATINGS + type);

        listed.ratings[type] = both < 0 ? (ArpadListedRating){ .doubtful = true }
                                        : (ArpadListedRating){ both / K_PLACES, both % K_PLACES };
    }
    return listed;
}
