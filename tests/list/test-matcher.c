/* Each case is matched twice: from the stream, as --list does, and from the database. */
#include "arpad-list-finder.h"
#include "arpad-test-events.h"
#include "lists.h"

static GArray *
match_stream(const ArpadEvent *event, const GString *list)
{
    g_autoptr(GInputStream) stream = open_text(list->str);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, "list", 0, NULL);
    g_autoptr(ArpadListMatcher) matcher = arpad_list_matcher_new(event);
    ArpadListLabel label;

    g_assert_true(arpad_list_reader_open(reader, &label, NULL));
    g_assert_true(
        arpad_list_reader_read(reader, label.type, arpad_list_matcher_offer, matcher, NULL));
    return arpad_list_matcher_finish(matcher);
}

static GArray *
match_stored(const ArpadEvent *event, const GString *list)
{
    g_autofree char *folder = arpad_list_store_dup_folder();

    load(list, ARPAD_LIST_STANDARD, JANUARY);

    g_autoptr(ArpadListFinder) finder = arpad_list_finder_new(folder, ARPAD_LIST_STANDARD, NULL);

    return arpad_list_finder_match(finder, event, NULL, NULL);
}

/* A word for each player: #ID by ID, ~ID by name, or how it failed. Takes the matches. */
static char *
describe(GArray *matches)
{
    static const char *const marks[] = { "none", "#", "~", "ambiguous", "contested" };
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < matches->len; i++) {
        const ArpadListMatch *match = &g_array_index(matches, ArpadListMatch, i);

        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", marks[match->kind]);
        if (match->listed != NULL)
            g_string_append_printf(text, "%u", (guint)match->listed->id);
    }
    g_array_unref(matches);
    return g_string_free(text, FALSE);
}

/* Names are between bars. The listed have the IDs 1, 2 and so on. A player's may follow a #. */
static char *
match(const char *listed, const char *players)
{
    g_auto(GStrv) listed_names = g_strsplit(listed, "|", -1);
    g_auto(GStrv) names = g_strsplit(players, "|", -1);
    g_autoptr(GString) list = g_string_new(SINGLE);
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);

    for (guint i = 0; listed_names[i] != NULL; i++)
        add_row(list, i + 1, listed_names[i], "1850  0   20 1950");
    for (guint i = 0; names[i] != NULL; i++) {
        g_auto(GStrv) parts = g_strsplit(names[i], "#", 2);
        ArpadPlayer *player = arpad_player_new(i + 1, parts[0], ARPAD_NONE);

        player->fide_id = parts[1] != NULL ? g_ascii_strtoull(parts[1], NULL, 10) : 0;
        arpad_event_add_player(event, player);
    }

    g_autofree char *stored = describe(match_stored(event, list));
    char *streamed = describe(match_stream(event, list));

    g_assert_cmpstr(stored, ==, streamed);
    return streamed;
}

static void
test_cases(void)
{
    static const char *const cases[][3] = {
        { "Ada|Ben", "Ben#1|Ada#9", "#1 none" },
        { "Gruenfels, Joern|Solbo, Kari", "Grünfels, Jörn|Solbø, Kari", "~1 ~2" },
        { "Gruenfels, Jorn|Aasen, Soeren|Weiss, Al", "GRÜNFELS, JÖRN|Åsen, Søren|Weiß, Al",
          "~1 ~2 ~3" },
        { "Grünfels, Jörn|Иванов, Пётр", "Gruenfels, Joern|петр иванов", "~1 ~2" },
        { "Lopez-Diaz, Ana M.", "ana m lópez díaz", "~1" },
        { "Lopez, Ana Maria|Yue, Li", "Lopez, Ana|Yu, Li|***", "none none none" },
        { "Lee, Sam|Lee, Sam", "Lee, Sam", "ambiguous" },
        { "Muller, Al|Mueller, Al", "Müller, Al|Muller, Al", "ambiguous ~1" },
        { "Thomas, Martin|Martin, Thomas", "Martin, Thomas|Martin Thomas", "~2 ambiguous" },
        { "Lee, Sam", "Lee, Sam|Lee, Sam", "contested contested" },
        { "Lee, Sam", "Lee, Sam|Sam Lee", "contested contested" },
        { "Lee, Sam", "Lee, S.#1|Lee, Sam", "#1 contested" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = match(cases[i][0], cases[i][1]);

        g_assert_cmpstr(found, ==, cases[i][2]);
    }
}

static char *
draw_names(GRand *rand, int count)
{
    static const char *const words[] = { "Mü",  "Mue", "Mu",  "Bø", "Bo", "Boe",
                                         "Lee", "É",   "O'N", "n",  "OR", "1990" };
    static const char *const gaps[] = { " ", ", ", "-" };
    GString *names = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        g_string_append_printf(names, "%s%s%s%s", i > 0 ? "|" : "",
                               words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))],
                               gaps[g_rand_int_range(rand, 0, G_N_ELEMENTS(gaps))],
                               words[g_rand_int_range(rand, 0, G_N_ELEMENTS(words))]);
    return g_string_free(names, FALSE);
}

static void
test_stream_and_database_agree(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);

    for (int run = 0; run < 20; run++) {
        g_autofree char *listed = draw_names(rand, 40);
        g_autofree char *players = draw_names(rand, 30);
        g_autofree char *found = match(listed, players);

        g_assert_nonnull(strchr(found, '~'));
    }
}

static void
test_figures(void)
{
    static const struct {
        ArpadMethod method;
        ArpadListedRating standard;
        ArpadListedRating rapid;
        double rating;
        double k;
    } cases[] = {
        { ARPAD_METHOD_FIDE, { 1800, 40 }, { 1700, 20 }, 1800, 40 },
        { ARPAD_METHOD_FIDE, { 1800, 0 }, { 0 }, 1800, 15 },
        { ARPAD_METHOD_FIDE, { 0 }, { 1700, 20 }, ARPAD_NONE, 15 },
        { ARPAD_METHOD_FIDE, { 1399, 40 }, { 0 }, ARPAD_NONE, 15 },
        { ARPAD_METHOD_FIDE, { .doubtful = true }, { 0 }, 1500, 15 },
        { ARPAD_METHOD_FIDE_RAPID, { 1800, 40 }, { 1700, 20 }, 1700, 20 },
        { ARPAD_METHOD_FIDE_RAPID, { 1800, 40 }, { 0 }, 1800, 40 },
        { ARPAD_METHOD_FIDE_RAPID, { 1800, 40 }, { .doubtful = true }, 1500, 15 },
        { ARPAD_METHOD_FIDE_BLITZ, { 1800, 40 }, { 1700, 20 }, 1800, 40 },
        { ARPAD_METHOD_ELO, { 1800, 40 }, { 0 }, 1800, 15 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = test_event(cases[i].method);
        const ArpadPlayer *ada = arpad_event_get_player(event, test_player(event, "Ada", 1500, 15));
        const ArpadListed listed = { 1, "A", .ratings = { cases[i].standard, cases[i].rapid } };
        g_autoptr(ArpadPlayer) updated =
            arpad_list_take(ada, &listed, &event->details, ARPAD_TAKE_FIGURES);
        g_autoptr(ArpadPlayer) filled =
            arpad_list_take(ada, &listed, &event->details, ARPAD_TAKE_MISSING);

        g_assert_true(arpad_same(updated->rating, cases[i].rating));
        g_assert_cmpfloat(updated->k, ==, cases[i].k);
        g_assert_cmpstr(updated->name, ==, "Ada");
        g_assert_true(filled->rating == 1500 && filled->k == 15 && filled->fide_id == 1);
    }
}

static void
test_two_ratings_for_one_id_are_doubtful(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);

    test_player(event, "Ada", 1500, ARPAD_NONE);
    add_row(list, 1, "Ada", "1850  0   20 1950");
    add_row(list, 1, "Ada", "1950  0   20 1950");

    g_autoptr(GArray) streamed = match_stream(event, list);
    g_autoptr(GArray) stored = match_stored(event, list);

    g_assert_true(g_array_index(streamed, ArpadListMatch, 0).listed->ratings[0].doubtful);
    g_assert_true(g_array_index(stored, ArpadListMatch, 0).listed->ratings[0].doubtful);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/matcher/cases", test_cases);
    add_test("/matcher/stream-and-database-agree", test_stream_and_database_agree);
    add_test("/matcher/figures", test_figures);
    add_test("/matcher/two-ratings-for-one-id", test_two_ratings_for_one_id_are_doubtful);
    return run_tests();
}
