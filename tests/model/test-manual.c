#include "arpad-manual.h"

/* `expected` has a line for each block: its kind's letter, a cell's place or a heading's anchor,
 * and its markup. */
static void
assert_blocks(const char *markdown, const char *expected)
{
    g_autoptr(GArray) blocks = arpad_manual_read(markdown, (const char *const[]){ "k.md", NULL });
    g_autoptr(GString) text = g_string_new(NULL);

    arpad_manual_fold_tables(blocks, 2);
    for (guint i = 0; i < blocks->len; i++) {
        const ArpadBlock *block = &g_array_index(blocks, ArpadBlock, i);

        g_string_append_c(text, "THPICDd"[block->kind]);
        if (block->kind >= ARPAD_BLOCK_HEAD_CELL)
            g_string_append_printf(text, "%u%u", block->row, block->column);
        if (block->number > 0)
            g_string_append_printf(text, "%u", block->number);
        g_string_append_printf(text, "%s %s\n", block->anchor != NULL ? block->anchor : "",
                               block->markup);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void
test_blocks(void)
{
    assert_blocks("# Top\n\nOne\ntwo\n\n## FIDE's `K`\n\n- a\n  - b\n- c\n\n    x\n",
                  "Ttop Top\nP One two\nHfides-k FIDE&apos;s <tt>K</tt>\nI a\nI b\nI c\nP x\n");
    assert_blocks("1. a\n2. `1 0`\n\n- c\n",
                  "I1 a\nI2 <tt><span allow_breaks=\"false\">1 0</span></tt>\nI c\n");
    assert_blocks("    a < b\n\n| A | B |\n|---|---|\n| 1 | |\n",
                  "C a &lt; b\nD00 A\nD01 B\nd10 1\nd11 \n");
}

static void
test_wide_tables_fold(void)
{
    assert_blocks("| | B | C |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | | 6 |\n\nx\n",
                  "d00 1\n<b>B:</b> 2\n<b>C:</b> 3\nd10 4\n<b>C:</b> 6\nP x\n");
}

static void
test_links(void)
{
    assert_blocks("[a](k.md#x) [b](#y) [c](../COPYING) **<d>** ![e](e.png)",
                  "P <a href=\"k.md#x\">a</a> <a href=\"#y\">b</a> c <b>&lt;d&gt;</b>\n");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/manual/blocks", test_blocks);
    g_test_add_func("/manual/wide-tables-fold", test_wide_tables_fold);
    g_test_add_func("/manual/links", test_links);
    return g_test_run();
}
