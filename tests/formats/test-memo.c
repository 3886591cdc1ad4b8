#include "arpad-memo.h"

/* Texts of every short length over few letters differ in one byte at every place. */
static void
test_agrees_with_a_hash_table(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(ArpadMemo) memo = arpad_memo_new();
    g_autoptr(GHashTable) table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 1; i < 50000; i++) {
        const gint32 length = g_rand_int_range(random, 0, 50);
        g_autofree char *text = g_strnfill(length, 'a');

        for (guint changes = 0; changes < i % 3 && length > 0; changes++)
            text[g_rand_int_range(random, 0, length)] = '\xe9';

        const ArpadSlice slice = arpad_slice_of(text);
        const guint *found = arpad_memo_find(memo, slice);

        g_assert_cmpuint(found != NULL ? *found : 0, ==,
                         GPOINTER_TO_UINT(g_hash_table_lookup(table, text)));
        g_assert_true(arpad_memo_find_again(memo, slice) == found);
        g_assert_true(arpad_memo_find_again(memo, slice) == found);
        if (found == NULL) {
            *(guint *)arpad_memo_add(memo, slice, sizeof i) = i;
            g_hash_table_insert(table, g_steal_pointer(&text), GUINT_TO_POINTER(i));
        }
    }
}

static void
test_forgets_when_full(void)
{
    g_autoptr(ArpadMemo) memo = arpad_memo_new();

    arpad_memo_add(memo, arpad_slice_of("first"), 1);
    g_assert_nonnull(arpad_memo_find_again(memo, arpad_slice_of("first")));
    for (guint i = 0; i < 40; i++)
        arpad_memo_add(memo, (ArpadSlice){ (const char *)&i, sizeof i }, 1 << 20);
    arpad_memo_add(memo, arpad_slice_of("last"), 1);
    g_assert_null(arpad_memo_find_again(memo, arpad_slice_of("first")));
    g_assert_nonnull(arpad_memo_find(memo, arpad_slice_of("last")));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/memo/agrees-with-a-hash-table", test_agrees_with_a_hash_table);
    g_test_add_func("/memo/forgets-when-full", test_forgets_when_full);
    return g_test_run();
}
