/* Rating lists for tests. */
#pragma once

#include "arpad-list-store.h"
#include "arpad-test-folder.h"

#define FRONT                                                                                      \
    "ID Number      Name                                                         Fed Sex Tit  "    \
    "WTit OTit           FOA "
#define SINGLE FRONT "JAN27 Gms K  B-day Flag\n"
#define COMBINED FRONT "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag\n"
#define NO_RATING "             "
#define JANUARY ARPAD_DATE(2027, 1, 1)

/* `numbers` is the row from its first rating on. */
static inline void
add_row(GString *list, guint id, const char *name, const char *numbers)
{
    g_string_append_printf(list, "%-15u%-61sNOR M   %29s%s\n", id, name, "", numbers);
}

static inline GInputStream *
open_text(const char *text)
{
    return g_memory_input_stream_new_from_data(text, (gssize)strlen(text), NULL);
}

/* Into the user's store. A combined list fills all three types. */
static inline bool
try_load(const char *text, ArpadListType type, ArpadDate month, GCancellable *cancellable,
         GError **error)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GInputStream) stream = open_text(text);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, "list", 0, NULL);
    ArpadListLabel label;

    g_assert_true(arpad_list_reader_open(reader, &label, NULL));
    label.type = type;
    label.month = month;
    return arpad_list_store_load(folder, reader, &label, NULL, cancellable, error);
}

static inline void
load(const GString *list, ArpadListType type, ArpadDate month)
{
    g_autoptr(GError) error = NULL;

    try_load(list->str, type, month, NULL, &error);
    g_assert_no_error(error);
}

static inline void
run_then_empty(gconstpointer test)
{
    g_autofree char *folder = arpad_list_store_dup_folder();

    ((GTestFunc)test)();
    if (g_file_test(folder, G_FILE_TEST_EXISTS))
        test_remove_tree(folder);
}

/* The test starts with an empty store. */
static inline void
add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_then_empty);
}

/* With a data folder of their own. G_TEST_OPTION_ISOLATE_DIRS would leak. */
static inline int
run_tests(void)
{
    g_autofree char *home = g_dir_make_tmp("arpad-XXXXXX", NULL);

    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_assert_cmpstr(g_get_user_data_dir(), ==, home);

    const int status = g_test_run();

    test_remove_tree(home);
    return status;
}
