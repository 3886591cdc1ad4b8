#include "arpad-draft.h"
#include "arpad-player-edits.h"
#include "arpad-storage.h"
#include "documents.h"

static guint
count_folders(void)
{
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), "arpad", "drafts", NULL);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    guint count = 0;

    while (listing != NULL && g_dir_read_name(listing) != NULL)
        count++;
    return count;
}

static ArpadEvent *
open_file(GFile *file)
{
    g_autoptr(ArpadImporter) importer = arpad_importer_new();

    arpad_importer_add_file(importer, file);
    update_importer(importer, NULL);
    return arpad_importer_take_event(importer);
}

static bool
save(ArpadDocument *document, GFile *file, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;

    arpad_save_async(document, file, NULL, keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    return arpad_save_finish(result, error);
}

static GFile *
new_own_file(void)
{
    return g_file_new_build_filename(g_get_user_state_dir(), "club.arpad", NULL);
}

/* Edits come without a pause, and each would put off a timer that could be put off. */
static void
test_typing_does_not_put_it_off(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadDraft) draft = arpad_draft_new(document);

    for (int i = 0; count_folders() == 0; i++) {
        g_assert_cmpint(i, <, 3000);
        arpad_set_player_rating(document, 0, 1600 + i, ARPAD_EDIT_KEYSTROKE);
        g_usleep(5000);
        g_main_context_iteration(NULL, FALSE);
    }

    g_autoptr(GPtrArray) claimed = arpad_draft_folder_claim_all();

    g_assert_cmpuint(claimed->len, ==, 0);
    arpad_draft_discard(draft);
    g_assert_cmpuint(count_folders(), ==, 0);
}

static void
test_recovered_work_still_guards_its_file(void)
{
    g_autoptr(GFile) file = new_own_file();
    ArpadDocument *document = open_four(ARPAD_METHOD_FIDE);
    ArpadDraft *draft = arpad_draft_new(document);
    g_autoptr(GError) error = NULL;

    g_assert_true(save(document, file, NULL));
    arpad_set_player_rating(document, ANA, 1650, ARPAD_EDIT_WHOLE);
    arpad_draft_flush(draft);
    g_assert_finalize_object(draft);
    g_object_unref(document);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), "theirs", -1, NULL));

    g_autoptr(GPtrArray) claimed = arpad_draft_folder_claim_all();

    g_assert_cmpuint(claimed->len, ==, 1);

    g_autoptr(GFile) kept = arpad_draft_folder_dup_event_file(claimed->pdata[0]);

    document = arpad_document_new(ARPAD_METHOD_FIDE);
    draft = arpad_draft_new(document);
    arpad_draft_recover(draft, claimed->pdata[0], open_file(kept));
    g_assert_cmpfloat(figures_of(document, ANA)->rating, ==, 1650);
    g_assert_false(save(document, arpad_document_get_file(document), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_true(arpad_document_is_modified(document));
    g_assert_cmpuint(count_folders(), ==, 1);

    arpad_document_accept_file(document);
    g_assert_true(save(document, file, NULL));
    while (count_folders() > 0)
        g_main_context_iteration(NULL, TRUE);
    g_object_unref(draft);
    g_object_unref(document);
}

static void
test_own_saves_are_no_outside_change(void)
{
    g_autoptr(GFile) file = new_own_file();
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    for (int i = 0; i < 3; i++) {
        arpad_set_player_rating(document, ANA, 10 << (3 * i), ARPAD_EDIT_WHOLE);
        g_assert_true(save(document, file, NULL));
    }
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_assert_true(save(document, file, NULL));
}

int
main(int argc, char **argv)
{
    /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
    g_autofree char *state = g_dir_make_tmp(NULL, NULL);

    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draft/typing-does-not-put-it-off", test_typing_does_not_put_it_off);
    g_test_add_func("/draft/recovered-work-guards-its-file",
                    test_recovered_work_still_guards_its_file);
    g_test_add_func("/draft/own-saves", test_own_saves_are_no_outside_change);

    const int status = g_test_run();

    g_spawn_sync(NULL, (char *[]){ (char *)"rm", (char *)"-r", state, NULL }, NULL,
                 G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
    return status;
}
