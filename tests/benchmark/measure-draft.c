/* Times a draft of the largest event: until it is on the disk, and the main loop's longest stall.
 */
#include "arpad-draft.h"
#include "arpad-player-edits.h"
#include "arpad-test-events.h"

enum {
    PLAYERS = 5000,
    RUNS = 3,
};

static bool
is_drafted(void)
{
    g_autofree char *parent = g_build_filename(g_get_user_state_dir(), "arpad", "drafts", NULL);
    g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
    const char *name = listing != NULL ? g_dir_read_name(listing) : NULL;
    g_autofree char *path =
        name != NULL ? g_build_filename(parent, name, "event.arpad", NULL) : NULL;

    return path != NULL && g_file_test(path, G_FILE_TEST_EXISTS);
}

static void
measure(ArpadDocument *document)
{
    g_autoptr(ArpadDraft) draft = arpad_draft_new(document);
    const gint64 start = g_get_monotonic_time();
    gint64 longest = 0;

    arpad_set_player_rating(document, 0, 1000, ARPAD_EDIT_WHOLE);
    while (!is_drafted()) {
        const gint64 before = g_get_monotonic_time();

        g_main_context_iteration(NULL, FALSE);
        longest = MAX(longest, g_get_monotonic_time() - before);
        g_usleep(1000);
    }
    g_print("Ladder of 2,000,000: from an edit to its draft\t2000 ms\t%.3f\n",
            (double)(g_get_monotonic_time() - start) / 1000);
    g_print("Ladder of 2,000,000: longest stall for that draft\t100 ms\t%.3f\n",
            (double)longest / 1000);
    arpad_draft_discard(draft);
    arpad_document_undo(document);
}

int
main(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_document_replace(
        document,
        test_open(ARPAD_METHOD_LADDER, PLAYERS, 2 * ARPAD_MAX_GAMES / PLAYERS, g_random_int()),
        NULL);
    for (int run = 0; run < RUNS; run++)
        measure(document);
    return 0;
}
