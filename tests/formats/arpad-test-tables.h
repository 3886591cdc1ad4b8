/* Examples of tables, and what must come of them. */
#pragma once

#include "arpad-test-reading.h"

typedef struct {
    const char *text;
    const char *players; /* as TestReading has them, or NULL for any */
    const char *games;
    const char *note; /* a part of the notes, or NULL if there must be none */
} TestTable;

static inline void
test_assert_table(const TestReading *reading, const TestTable *table)
{
    g_assert_no_error(reading->error);
    if (table->players != NULL)
        g_assert_cmpstr(reading->players, ==, table->players);
    g_assert_cmpstr(reading->games, ==, table->games);
    if (table->note != NULL)
        test_assert_holds(reading->notes, table->note);
    else
        g_assert_cmpstr(reading->notes, ==, "");
}

static inline void
test_assert_tables(const TestTable *tables, gsize count)
{
    for (const TestTable *table = tables; table < tables + count; table++) {
        g_autoptr(TestReading) reading = test_read(table->text);

        g_test_message("%s", table->text);
        test_assert_table(reading, table);
    }
}
