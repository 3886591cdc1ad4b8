#include "arpad-list-writer.h"

#include "arpad-list-name.h"
#include "arpad-list-rows.h"
#include "arpad-list-sql.h"

enum {
    ROWS_BETWEEN_REPORTS = 4096,
    STEPS_BETWEEN_LOOKS = 100000,
    /* Where each stage ends, in thousandths of the time. */
    ROWS_END = 300,
    SORT_END = 450,
    ALL = 1000,
};

G_STATIC_ASSERT((int)ARPAD_MAX_LISTED <= (int)ARPAD_SQL_ROW_MASK);

typedef struct {
    sqlite3 *database;
    sqlite3_stmt *insert;
    ArpadListReader *reader;
    ArpadProgress *progress;
    guint count;
} Writer;

/* No journal, since a file that is not finished is never used. The starts of words are indexed
 * too, or a search for the start of a common name would first gather everyone who has it.
 * With a large hash, the index is written in a few parts that need no merging. */
static const char start[] =
    "PRAGMA journal_mode = OFF; PRAGMA locking_mode = EXCLUSIVE; PRAGMA cache_size = -6000; BEGIN;"
    "CREATE TABLE player (" ARPAD_SQL_COLUMNS ");"
    "CREATE VIRTUAL TABLE word USING fts5(name, content = '', columnsize = 0, detail = none,"
    "    tokenize = ascii, prefix = '1 2 3 4 5 6 7 8 9');"
    "INSERT INTO word (word, rank) VALUES ('hashsize', 16777216);"
    "INSERT INTO word (word, rank) VALUES ('automerge', 0);"
    "INSERT INTO word (word, rank) VALUES ('crisismerge', 100);";

/* Those without a standard rating come after all who have one, by the higher of the others. */
static const char by_rank[] =
    "SELECT (?1 - iif(standard >= 100, standard / 100, max(rapid, blitz, 0) / 100 - ?1)) << ?2 | "
    "rowid,"
    "    name || ' ' || iif(birth_year, birth_year, '') FROM player ORDER BY 1";

/* Each ID with several rows: how many too many, and whether they give two ratings of a type. */
static const char repeats[] =
    "SELECT id, count(*) - 1, max(count(DISTINCT iif(standard >= 100, standard, NULL)),"
    "    count(DISTINCT iif(rapid >= 100, rapid, NULL)),"
    "    count(DISTINCT iif(blitz >= 100, blitz, NULL))) > 1 FROM player"
    "    WHERE id IN (SELECT id FROM player GROUP BY id HAVING count(*) > 1) GROUP BY id";

static int
is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static bool
run(const Writer *writer, const char *sql, GError **error)
{
    return arpad_sql_check(sqlite3_exec(writer->database, sql, NULL, NULL, NULL), error);
}

static bool
prepare(const Writer *writer, const char *sql, sqlite3_stmt **statement, GError **error)
{
    return arpad_sql_check(sqlite3_prepare_v2(writer->database, sql, -1, statement, NULL), error);
}

static bool
insert(sqlite3_stmt *statement, GError **error)
{
    sqlite3_step(statement);
    return arpad_sql_check(sqlite3_reset(statement), error);
}

static bool
add_row(gpointer data, const ArpadListed *listed, GError **error)
{
    Writer *writer = data;

    if (++writer->count % ROWS_BETWEEN_REPORTS == 0)
        arpad_progress_set(writer->progress,
                           (guint64)(ROWS_END * arpad_list_reader_get_fraction(writer->reader)),
                           ALL);
    arpad_sql_bind_listed(writer->insert, listed);
    return insert(writer->insert, error);
}

static bool
add_rows(Writer *writer, ArpadListType type, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = NULL;

    if (!prepare(writer, "INSERT INTO player VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", &statement,
                 error))
        return false;
    writer->insert = statement;
    return arpad_list_reader_read(writer->reader, type, add_row, writer, error);
}

static bool
add_words(const Writer *writer, GError **error)
{
    g_autoptr(sqlite3_stmt) players = NULL;
    g_autoptr(sqlite3_stmt) statement = NULL;
    g_autoptr(GString) words = g_string_new(NULL);

    arpad_progress_set(writer->progress, (ROWS_END + SORT_END) / 2, ALL);
    if (!prepare(writer, by_rank, &players, error) ||
        !prepare(writer, "INSERT INTO word (rowid, name) VALUES (?, ?)", &statement, error))
        return false;
    sqlite3_bind_int(players, 1, 1 << ARPAD_LISTED_RATING_BITS);
    sqlite3_bind_int(players, 2, ARPAD_SQL_RANK_SHIFT);
    for (guint64 done = 0; sqlite3_step(players) == SQLITE_ROW; done++) {
        if (done % ROWS_BETWEEN_REPORTS == 0)
            arpad_progress_set(writer->progress, SORT_END + (ALL - SORT_END) * done / writer->count,
                               ALL);
        arpad_list_name_spell((const char *)sqlite3_column_text(players, 1), words);
        sqlite3_bind_int64(statement, 1, sqlite3_column_int64(players, 0));
        sqlite3_bind_text(statement, 2, words->str, (int)words->len, SQLITE_STATIC);
        if (!insert(statement, error))
            return false;
    }
    return arpad_sql_check(sqlite3_reset(players), error);
}

static bool
discount_repeats(Writer *writer, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = NULL;

    if (!prepare(writer, repeats, &statement, error))
        return false;
    while (sqlite3_step(statement) == SQLITE_ROW) {
        writer->count -= sqlite3_column_int(statement, 1);
        if (sqlite3_column_int(statement, 2) != 0)
            arpad_list_reader_note_repeat(writer->reader,
                                          (const char *)sqlite3_column_text(statement, 0));
    }
    return arpad_sql_check(sqlite3_reset(statement), error);
}

bool
arpad_list_write(const char *path, ArpadListReader *reader, ArpadListType type, guint *count,
                 ArpadProgress *progress, GCancellable *cancellable, GError **error)
{
    g_autoptr(sqlite3) database = NULL;

    if (!arpad_sql_check(
            sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL),
            error))
        return false;

    Writer writer = { .database = database, .reader = reader, .progress = progress };

    sqlite3_progress_handler(database, STEPS_BETWEEN_LOOKS, is_cancelled, cancellable);
    if (!run(&writer, start, error) || !add_rows(&writer, type, error) ||
        !run(&writer, "CREATE INDEX by_id ON player (id)", error) || !add_words(&writer, error) ||
        !discount_repeats(&writer, error) || !run(&writer, "COMMIT", error))
        return false;
    *count = writer.count;
    return true;
}
