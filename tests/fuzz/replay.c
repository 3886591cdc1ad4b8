/* Stands in for libFuzzer in the test suite: each file of the given folder is a test. */
#include "arpad-fuzz.h"

static void
replay(gconstpointer path)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;

    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));

    /* Without the NUL at its end, behind which a read too far would hide from ASan. */
    g_autofree uint8_t *input = g_memdup2(bytes, size);

    LLVMFuzzerTestOneInput(input, size);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);

    g_autoptr(GDir) corpus = g_dir_open(argv[1], 0, NULL);
    guint count = 0;

    g_assert_nonnull(corpus);
    for (const char *name; (name = g_dir_read_name(corpus)) != NULL; count++) {
        g_autofree char *test = g_strconcat("/corpus/", name, NULL);

        g_test_add_data_func_full(test, g_build_filename(argv[1], name, NULL), replay, g_free);
    }
    g_assert_cmpuint(count, >, 0);
    return g_test_run();
}
