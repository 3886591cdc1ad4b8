#include "arpad-fuzz-list.h"

#include "arpad-list-matcher.h"
#include "arpad-list-name.h"
#include "arpad-list-reader.h"
#include "arpad-refusal.h"
#include "arpad-test-events.h"

/* A listed player is fit to be in an event, and their name finds them. */
static bool
check_listed(gpointer data, const ArpadListed *listed, GError **error)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE_RAPID);
    ArpadPlayer *player = arpad_listed_to_player(listed, &event->details);
    guint64 keys[ARPAD_LIST_MAX_KEYS];

    g_assert_true(listed->id > 0 && listed->id <= ARPAD_MAX_FIDE_ID);
    g_assert_true(arpad_check_text(arpad_slice_of(listed->name), NULL));
    g_assert_true(arpad_check_name(player->name, NULL));
    g_assert_true(arpad_check_rating(player->rating, NULL) && arpad_check_k(player->k, NULL));
    g_assert_true(player->birth == 0 || arpad_date_is_valid(player->birth));
    g_assert_true(g_str_is_ascii(listed->title) && g_str_is_ascii(listed->federation));

    player->number = 1;
    player->fide_id = 0;
    arpad_event_add_player(event, player);

    g_autoptr(ArpadListMatcher) matcher = arpad_list_matcher_new(event);

    arpad_list_matcher_offer(matcher, listed, NULL);

    g_autoptr(GArray) matches = arpad_list_matcher_finish(matcher);

    if (arpad_list_name_get_keys(listed->name, keys) > 0)
        g_assert_cmpint(g_array_index(matches, ArpadListMatch, 0).kind, ==, ARPAD_MATCH_NAME);
    return true;
}

void
fuzz_list(ArpadSlice input)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(input.str, (gssize)input.len, NULL);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, "list", 0, NULL);
    g_autoptr(GError) error = NULL;
    ArpadListLabel label;

    if (!arpad_list_reader_open(reader, &label, &error) ||
        !arpad_list_reader_read(reader, label.type, check_listed, NULL, &error)) {
        fuzz_assert_refusal(error);
        return;
    }
    g_assert_true(label.month == 0 || arpad_date_is_day(label.month));
    for (const char *const *note = arpad_list_reader_get_notes(reader); *note != NULL; note++)
        g_assert_true(g_utf8_validate(*note, -1, NULL));
}
