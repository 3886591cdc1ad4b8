#include "arpad-list-search.h"
#include "arpad-list-update.h"
#include "arpad-months.h"
#include "arpad-test-events.h"
#include "lists.h"

static void
finished(GObject *source, GAsyncResult *result, gpointer changes)
{
    *(GListModel **)changes = arpad_list_update_finish(result, NULL);
    g_assert_nonnull(*(GListModel **)changes);
}

static GListModel *
work_out(ArpadDocument *document, ArpadDate month)
{
    GListModel *changes = NULL;

    arpad_list_update_async(document, month, NULL, finished, &changes);
    while (changes == NULL)
        g_main_context_iteration(NULL, TRUE);
    return changes;
}

static void
assert_change(GListModel *changes, guint index, ArpadChangeKind kind, const char *expected)
{
    g_autoptr(ArpadListChange) change = g_list_model_get_item(changes, index);
    g_autofree char *text = g_strjoin("|", change->name, change->figures, change->note, NULL);

    g_assert_cmpstr(text, ==, expected);
    g_assert_cmpint(change->kind, ==, kind);
}

/* With the FIDE ID that is their start number. */
static ArpadPlayerId
add_known(ArpadEvent *event, const char *name, double rating, double k)
{
    const ArpadPlayerId id = test_player(event, name, rating, k);
    ArpadPlayer *player = g_ptr_array_index(event->players, id);

    player->fide_id = player->number;
    return id;
}

static ArpadDocument *
document_of(ArpadEvent *event)
{
    ArpadDocument *document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_document_replace(document, event, NULL);
    return document;
}

static const ArpadPlayerFigures *
figures_of(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_ratings_get_player(arpad_document_get_ratings(document), player);
}

static void
test_one_edit(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ida = add_known(event, "Ida", 1700, ARPAD_NONE);

    test_game(event, ida, add_known(event, "Ben", 1700, 20), ARPAD_SCORE_WIN);
    add_known(event, "Cleo", 1650, ARPAD_NONE);
    add_known(event, "Dan", 1600, ARPAD_NONE);
    add_known(event, "Eve", 1600, ARPAD_NONE);

    const ArpadPlayerId fay = test_player(event, "Fay", 1500, ARPAD_NONE);
    g_autoptr(ArpadDocument) document = document_of(event);

    add_row(list, 1, "Ida", "1700  0   40 2012");
    add_row(list, 2, "Ben", "1700  0   20 1990");
    add_row(list, 3, "Cleo", NO_RATING "1990");
    add_row(list, 4, "Dan", "16x0  0   20 1990");
    add_row(list, 5, "Eve", "1610  0   40 1990");
    add_row(list, 6, "Fay", "1900  0   20 1990");
    load(list, ARPAD_LIST_STANDARD, JANUARY);

    g_autoptr(GListModel) changes = work_out(document, 0);

    assert_change(changes, 0, ARPAD_CHANGE_QUESTION,
                  "Fay|1500 → 1900 · K 20|Is this Fay (NOR · born 1990 · ID 6)?");
    assert_change(changes, 1, ARPAD_CHANGE_FIGURES,
                  "Ida|1700 · K 20 → 40|A junior who has never reached 2300");
    assert_change(changes, 2, ARPAD_CHANGE_FIGURES, "Cleo|1650 → Unrated|");
    assert_change(changes, 3, ARPAD_CHANGE_FIGURES,
                  "Eve|1600 → 1610 · K 20 → 40|Has fewer than 30 rated games");
    assert_change(changes, 4, ARPAD_CHANGE_REFUSED, "Dan||The list’s rating is doubtful.");
    assert_change(changes, 5, ARPAD_CHANGE_DETAILS,
                  "Ben|1700 · K 20|Adds federation, birth year, sex");

    g_assert_true(arpad_list_update_apply(document, changes, NULL));
    g_assert_cmpfloat(figures_of(document, ida)->change, ==, 20);
    g_assert_cmpfloat(figures_of(document, fay)->rating, ==, 1500);

    g_autoptr(GListModel) again = work_out(document, 0);

    g_assert_cmpuint(g_list_model_get_n_items(again), ==, 2);
    arpad_document_undo(document);
    g_assert_cmpfloat(figures_of(document, ida)->change, ==, 10);
    g_assert_false(arpad_document_can_undo(document));
}

static void
test_later_month_of_a_long_event(void)
{
    const ArpadDate october = ARPAD_DATE(2026, 10, 1);
    g_autoptr(GString) list = g_string_new(SINGLE);
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ada = add_known(event, "Ada", 1800, 20);

    event->details.start = ARPAD_DATE(2026, 9, 5);
    test_outside_game(event, ada, 1800, ARPAD_SCORE_WIN)->date = ARPAD_DATE(2026, 9, 5);
    test_outside_game(event, ada, 1810, ARPAD_SCORE_DRAW)->date = ARPAD_DATE(2026, 10, 20);
    add_row(list, 1, "Ada", "1810  1   20 1990");
    load(list, ARPAD_LIST_STANDARD, october);

    g_autoptr(ArpadDocument) document = document_of(event);
    g_autoptr(GListModel) changes = work_out(document, october);

    g_assert_true(arpad_list_fit(document).later_in_event);
    assert_change(changes, 0, ARPAD_CHANGE_FIGURES, "Ada|1800 → 1810 · K 20|");
    g_assert_true(arpad_list_update_apply(document, changes, NULL));

    g_autoptr(GArray) months = arpad_months_new(arpad_document_get_ratings(document), ada);
    g_autoptr(GListModel) again = work_out(document, october);

    g_assert_cmpfloat(figures_of(document, ada)->rating, ==, 1800);
    g_assert_cmpfloat(g_array_index(months, ArpadMonthFigures, 0).change, ==, 10);
    g_assert_cmpfloat(g_array_index(months, ArpadMonthFigures, 1).change, ==, 0);
    g_assert_cmpuint(g_list_model_get_n_items(again), ==, 0);

    const ArpadListed listed = { 1, "Ada", .ratings = { { 1810, 20 } } };
    g_autofree char *warning = arpad_pick_dup_warning(document, &listed, ada);

    g_assert_nonnull(warning);
    g_assert_null(arpad_pick_dup_warning(document, &listed, ARPAD_NO_PLAYER));
    load(list, ARPAD_LIST_STANDARD, ARPAD_DATE(2026, 9, 1));
    g_assert_null(arpad_pick_dup_warning(document, &listed, ada));
    load(list, ARPAD_LIST_STANDARD, ARPAD_DATE(2026, 11, 1));
    g_assert_false(arpad_list_fit(document).later_in_event);
}

static void
test_ladder_keeps_its_ratings(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = add_known(event, "Ada", 1200, ARPAD_NONE);
    const ArpadPlayerId ben = add_known(event, "Ben", ARPAD_NONE, ARPAD_NONE);
    g_autoptr(ArpadDocument) document = document_of(event);

    add_row(list, 1, "Ada", "1800  0   20 1990");
    add_row(list, 2, "Ben", "1900  0   20 1990");
    load(list, ARPAD_LIST_STANDARD, JANUARY);

    g_autoptr(GListModel) changes = work_out(document, 0);

    g_assert_true(arpad_list_update_apply(document, changes, NULL));
    g_assert_cmpfloat(figures_of(document, ada)->rating, ==, 1200);
    g_assert_cmpfloat(figures_of(document, ben)->rating, ==, 1900);
    g_assert_cmpfloat(figures_of(document, ben)->k, ==, ARPAD_DEFAULT_K);
}

static void
assert_warning(ArpadDocument *document, const char *expected)
{
    const ArpadListFit fit = arpad_list_fit(document);
    g_autofree char *warning = arpad_list_fit_dup_warning(&fit);

    g_assert_true(fit.held);
    g_assert_cmpstr(warning, ==, expected);
}

static void
test_another_month_is_named(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    g_autoptr(ArpadDocument) document = document_of(test_event(ARPAD_METHOD_FIDE_RAPID));

    add_row(list, 1, "Ada", "1800  0   20 1990");
    load(list, ARPAD_LIST_STANDARD, ARPAD_DATE(2026, 12, 1));
    g_assert_true(arpad_list_fit(document).stands_in);
    load(list, ARPAD_LIST_RAPID, ARPAD_DATE(2027, 2, 1));
    assert_warning(document, "The event starts in January 2027, but Arpad has the rapid list of "
                             "February 2027. That list may already hold this event’s results.");
    load(list, ARPAD_LIST_RAPID, JANUARY);
    assert_warning(document, "The event starts in January 2027, but Arpad has the standard list of "
                             "December 2026. Ratings may have changed since that list.");
    load(list, ARPAD_LIST_STANDARD, JANUARY);
    assert_warning(document, NULL);
}

static ArpadPlayer *
add_unknown(ArpadEvent *event, const char *name)
{
    const ArpadPlayerId id = test_player(event, name, ARPAD_NONE, ARPAD_NONE);

    return g_ptr_array_index(event->players, id);
}

static void
test_facts_that_speak_against_a_match(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    add_known(event, "Wrong, A.", ARPAD_NONE, ARPAD_NONE);
    add_unknown(event, "Ben")->birth = ARPAD_DATE(2016, 3, 3);
    add_unknown(event, "Cleo")->federation = g_strdup("ENG");
    add_unknown(event, "Dan")->sex = ARPAD_SEX_FEMALE;
    add_row(list, 1, "Solbo, A.", "1700  0   20 1990");
    add_row(list, 2, "Ben", "1700  0   20 1990");
    add_row(list, 3, "Cleo", "1700  0   20 1990");
    add_row(list, 4, "Dan", "1700  0   20 1990");
    load(list, ARPAD_LIST_STANDARD, JANUARY);

    g_autoptr(ArpadDocument) document = document_of(event);
    g_autoptr(GListModel) changes = work_out(document, 0);
    static const char *const endings[] = { "Solbo, A. (NOR · born 1990 · ID 1)? The name differs.",
                                           "The federation differs.", "The sex differs." };

    for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autoptr(ArpadListChange) change = g_list_model_get_item(changes, i);

        g_assert_cmpint(change->kind, ==, ARPAD_CHANGE_DOUBT);
        g_assert_false(change->chosen);
        g_assert_nonnull(strstr(change->note, endings[i]));
    }
    assert_change(changes, 3, ARPAD_CHANGE_REFUSED,
                  "Ben||The list’s “Ben” (NOR · born 1990 · ID 2) is someone else, and is not "
                  "taken. The birth year differs.");
}

static void
test_standard_list_only_fills_in_for_rapid(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE_RAPID);
    const ArpadPlayerId ada = add_known(event, "Ada", 1600, 20);
    const ArpadPlayerId ben = add_known(event, "Ben", ARPAD_NONE, ARPAD_NONE);
    g_autoptr(ArpadDocument) document = document_of(event);

    add_row(list, 1, "Ada", "1800  0   20 1990");
    add_row(list, 2, "Ben", "1900  0   35 1990");
    load(list, ARPAD_LIST_STANDARD, JANUARY);

    g_autoptr(GListModel) changes = work_out(document, 0);

    assert_change(changes, 0, ARPAD_CHANGE_FIGURES,
                  "Ben|Unrated → 1900 · K 40 → 35|The standard rating stands in\n"
                  "Typed in or from FIDE’s list, where the 700 limit gives such a K");
    g_assert_true(arpad_list_update_apply(document, changes, NULL));
    g_assert_cmpfloat(figures_of(document, ada)->rating, ==, 1600);
    g_assert_cmpfloat(figures_of(document, ben)->rating, ==, 1900);
}

static void
test_namesakes(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    add_unknown(event, "Solbø, Kari");
    add_unknown(event, "Grünfels, Jörn");

    g_autoptr(ArpadDocument) document = document_of(event);

    g_assert_cmpuint(arpad_find_namesake(document, "Solbo, Kari", 1), ==, 0);
    g_assert_cmpuint(arpad_find_namesake(document, "Gruenfels, Joern", 0), ==, 1);
    g_assert_cmpuint(arpad_find_namesake(document, "Gruenfels, Joern", 1), ==, ARPAD_NO_PLAYER);
    g_assert_cmpuint(arpad_find_namesake(document, NULL, 1), ==, ARPAD_NO_PLAYER);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/update/one-edit", test_one_edit);
    add_test("/update/later-month-of-a-long-event", test_later_month_of_a_long_event);
    add_test("/update/ladder-keeps-its-ratings", test_ladder_keeps_its_ratings);
    add_test("/update/another-month-is-named", test_another_month_is_named);
    add_test("/update/facts-that-speak-against-a-match", test_facts_that_speak_against_a_match);
    add_test("/update/standard-list-only-fills-in", test_standard_list_only_fills_in_for_rapid);
    add_test("/update/namesakes", test_namesakes);
    return run_tests();
}
