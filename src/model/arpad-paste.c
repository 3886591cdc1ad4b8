#include "arpad-paste.h"

#include "arpad-import.h"
#include "arpad-lines.h"

enum {
    /* In bytes. Typed lines are read on the main thread. */
    LONGEST_TYPED = 256 * 1024
};

static bool
may_repeat(const ArpadEvent *list, const ArpadEvent *event)
{
    /* Rounds and dates, which as numbers are above every round. */
    g_autoptr(GHashTable) sittings = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < list->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(list, i);

        g_hash_table_add(sittings, GUINT_TO_POINTER(game->round));
        g_hash_table_add(sittings, GUINT_TO_POINTER(game->date));
    }
    g_hash_table_remove(sittings, NULL);
    for (guint i = 0; g_hash_table_size(sittings) > 0 && i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (game->kind != ARPAD_GAME_PENDING && game->kind != ARPAD_GAME_BYE &&
            (g_hash_table_contains(sittings, GUINT_TO_POINTER(game->round)) ||
             g_hash_table_contains(sittings, GUINT_TO_POINTER(game->date))))
            return true;
    }
    return false;
}

bool
arpad_paste_is_for_typing(const char *text, const ArpadEvent *event)
{
    if (strnlen(text, LONGEST_TYPED + 1) > LONGEST_TYPED)
        return false;

    gsize length = strnlen(text, ARPAD_HEAD_SIZE);

    while (length > 1 && text[length] != '\0' && text[length] != '\n')
        length--;

    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(text, (gssize)length, NULL);
    g_autoptr(ArpadImport) import = arpad_import_new(NULL, 0);

    arpad_import_set_host(import, event);

    const bool ok = arpad_import_read(import, stream, "", NULL, NULL);
    g_autoptr(ArpadSurvey) survey = arpad_import_take_survey(import);
    g_autoptr(ArpadEvent) list = ok ? arpad_import_finish(import) : NULL;

    return survey->content == ARPAD_CONTENT_RESULTS_LIST && !(ok && may_repeat(list, event));
}
