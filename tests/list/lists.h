/* Rating lists for tests. */
#pragma once

#include "arpad-list-store.h"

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
