/* The same games give the same event however they are written. */
#include "arpad-test-reading.h"
#include "pgn/arpad-pgn-scanner.h"

#define PICK(random, list) ((list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))])

typedef struct {
    GRand *random;
    GString *text;
    const char *ending;
    guint line;
} Writer;

static const char *const endings[] = { "\n", "\r\n", "\r" };

/* Each game is a list of whole tags. */
static GPtrArray *
draw_games(GRand *random, guint count)
{
    static const char *const names[] = {
        "Novak, Ana",
        "Lee",
        "Grünfels, Jörn",
        "O\\\"Neil [x]",
        "Ben \"Big\"] Okafor",
        "A {name}; that is 100% longer than any stride of the scanner, and then some more",
    };
    static const char *const results[] = { "1-0", "0-1", "1/2-1/2", "*", "+/-", "0-0", "1/2-0" };
    static const char *const controls[] = { "5400+30", "180+2", "?" };
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    while (games->len < count) {
        const guint white = g_rand_int_range(random, 0, G_N_ELEMENTS(names));
        const guint black =
            (white + g_rand_int_range(random, 1, G_N_ELEMENTS(names))) % G_N_ELEMENTS(names);
        GPtrArray *tags = g_ptr_array_new_with_free_func(g_free);

        g_ptr_array_add(tags, g_strdup_printf("White \"%s\"", names[white]));
        g_ptr_array_add(tags, g_strdup_printf("Black \"%s\"", names[black]));
        g_ptr_array_add(tags, g_strdup_printf("Result \"%s\"", PICK(random, results)));
        g_ptr_array_add(tags, g_strdup_printf("Round \"%u.%u\"", games->len / 3 + 1, white));
        g_ptr_array_add(tags, g_strdup("Event \"Cup\""));
        if (g_rand_boolean(random))
            g_ptr_array_add(tags, g_strdup_printf("WhiteElo \"%u\"", 1500 + white));
        if (g_rand_boolean(random))
            g_ptr_array_add(tags, g_strdup_printf("BlackFideId \"%u\"", 10 + black));
        if (g_rand_boolean(random))
            g_ptr_array_add(tags, g_strdup_printf("Date \"2027.01.%02u\"", black + 1));
        if (g_rand_boolean(random))
            g_ptr_array_add(tags, g_strdup_printf("TimeControl \"%s\"", PICK(random, controls)));
        if (g_rand_boolean(random))
            g_ptr_array_add(tags, g_strdup("AnnotatorOfThisVeryGame \"x\""));
        g_ptr_array_add(games, tags);
    }
    return games;
}

static void
put(Writer *writer, const char *text)
{
    for (; *text != '\0'; text++) {
        writer->line += *text == '\n';
        if (*text == '\n')
            g_string_append(writer->text, writer->ending);
        else
            g_string_append_c(writer->text, *text);
    }
}

static char *
write_plainly(const GPtrArray *games)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < games->len; i++) {
        const GPtrArray *tags = g_ptr_array_index(games, i);

        for (guint j = 0; j < tags->len; j++)
            g_string_append_printf(text, "[%s]\n", (char *)g_ptr_array_index(tags, j));
        g_string_append(text, "\n*\n\n");
    }
    return g_string_free(text, FALSE);
}

static void
put_movetext(Writer *writer)
{
    static const char *const words[] = {
        "1. e4",
        "Nf3",
        "$1",
        "(2. d4 d5)",
        "{[%clk 1:30:00]}",
        "{was 0-1\n[%clk 0:01:00]}",
        "{}",
        "; { [White \"X\"]\n",
        "\n% } {\n",
        "{ 55%; \"[a]\" {\n% \xe9 }",
        "{\n[Event \"x\"]\n}",
        "[#]",
    };
    static const char *const gaps[] = { " ", " ", "\n", "\n\n", "\t" };
    const guint count = g_rand_int_range(writer->random, 0, 60);

    for (guint i = 0; i < count; i++) {
        put(writer, "e4 ");
        put(writer, PICK(writer->random, words));
        put(writer, PICK(writer->random, gaps));
    }
    if (g_rand_int_range(writer->random, 0, 200) == 0) {
        put(writer, "{");
        for (guint i = 0; i < ARPAD_HEAD_SIZE / 4; i++)
            put(writer, "so on\n");
        put(writer, "}");
    }
    put(writer, "1-0");
    put(writer, PICK(writer->random, gaps));
}

static void
put_game(Writer *writer, GPtrArray *tags, bool with_moves)
{
    static const char *const openings[] = { "[", "[", "[", " [", "[ " };
    static const char *const closings[] = { "]\n", "]\n",     "]\n",   "]\n", "]",
                                            " ] ", "] ; x\n", "]\n\n", "]{x}" };

    for (guint i = 0; i < tags->len; i++) {
        const guint other = g_rand_int_range(writer->random, (gint32)i, (gint32)tags->len);
        gpointer chosen = tags->pdata[other];
        g_autofree char *tag = g_strdup(chosen);

        tags->pdata[other] = tags->pdata[i];
        tags->pdata[i] = chosen;
        for (char *c = tag; *c != ' ' && other % 2 == 0; c++)
            *c = g_ascii_toupper(*c);
        put(writer, i == 0 && writer->line == 1 ? "[" : PICK(writer->random, openings));
        put(writer, tag);
        put(writer, with_moves ? PICK(writer->random, closings) : "]\n");
    }
    if (with_moves)
        put_movetext(writer);
    else
        put(writer, "\n");
}

static void
assert_same(const TestReading *found, const TestReading *expected)
{
    g_assert_no_error(found->error);
    g_assert_cmpstr(found->notes, ==, "");
    g_assert_cmpstr(found->games, ==, expected->games);
    g_assert_cmpstr(found->players, ==, expected->players);
    g_assert_true(arpad_details_equal(&found->event->details, &expected->event->details));
    for (guint i = 0; i < found->event->games->len; i++)
        g_assert_true(arpad_game_equal(arpad_event_get_game(found->event, i),
                                       arpad_event_get_game(expected->event, i)));
    for (guint i = 0; i < found->event->players->len; i++)
        g_assert_true(arpad_player_equal(arpad_event_get_player(found->event, i),
                                         arpad_event_get_player(expected->event, i)));
}

static void
test_any_spelling(void)
{
    for (guint seed = 0; seed < 60; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GPtrArray) games = draw_games(random, 300);
        g_autofree char *plain = write_plainly(games);
        g_autoptr(TestReading) expected = test_read(plain);
        g_autoptr(GString) text = g_string_new(NULL);
        Writer writer = { random, text, endings[seed % G_N_ELEMENTS(endings)], 1 };

        g_test_message("Seed %u", seed);
        g_assert_cmpuint(expected->event->games->len, ==, games->len);
        for (guint i = 0; i < games->len; i++)
            put_game(&writer, g_ptr_array_index(games, i), seed % 4 != 0);

        g_autoptr(TestReading) found = test_read(text->str);

        assert_same(found, expected);

        /* And the lines were counted all the way. */
        put(&writer, "[Result \"2-0\"]\n");
        put(&writer, "[Black \"Ben\"]\n[White \"Ana\"]\n");

        g_autoptr(TestReading) refused = test_read(text->str);

        test_assert_refused(refused, writer.line - 3, "2-0", ARPAD_IMPORT_ERROR_INVALID);
    }
}

/* Each byte of some games comes to lie where the first block ends, and where the scanner leaves it.
 */
static void
test_any_block_boundary(void)
{
    static const char games[] =
        "[White \"Ana\"]\r\n\r\n[Black \"Ben \\\"B\\\"\"] ; x\r\n1. e4 {[%clk 1:00]} ; {\r\n"
        "% {\r\n1/2-1/2\r\n[White \"Cleo\"]\r\n[Black \"Dev\"]\r\n[Result \"0-1\"]\r\n"
        "[Round \"x\"] e4 { oh\r\n[White \"Eve\"][Black \"Gus\"][Result \"*\"] {x} *\r\n";
    const gsize edges[] = { ARPAD_HEAD_SIZE, ARPAD_HEAD_SIZE - ARPAD_PGN_REACH };

    for (guint i = 0; i < G_N_ELEMENTS(edges) * sizeof games; i++) {
        const gsize start = edges[i / sizeof games] - i % sizeof games;
        g_autoptr(GString) text = g_string_new("[Event \"Cup\"]");

        g_string_append_printf(text, "%*s%s", (int)(start - text->len), "", games);
        g_string_append_printf(text, "%*s", ARPAD_HEAD_SIZE, "");

        g_autoptr(TestReading) found = test_read(text->str);

        g_assert_cmpstr(found->games, ==, "Ana ½-½ Ben \"B\"; Cleo 0-1 Dev; Eve * Gus");
        test_assert_holds(found->notes, "1:10: The round");
        test_assert_holds(found->notes, "1:11: A comment before");
    }
}

/* Wherever a file is cut, each game whose tags are all there is read. */
static void
test_any_cut(void)
{
    static const char game[] = "[White \"Ana\"]\n[Black \"Ben\"]\n[Result \"1-0\"]\n\n"
                               "1. e4 {[%clk 1:00]} 1-0\n\n";
    const gsize tags = strstr(game, "\n\n") - game;
    g_autofree char *text = g_strconcat(game, game, NULL);

    for (gsize cut = 0; cut < sizeof game; cut++) {
        g_autoptr(TestReading) found = test_read_bytes(NULL, text, strlen(game) + cut);

        g_assert_no_error(found->error);
        g_assert_true(g_str_has_prefix(found->games, "Ana 1-0 Ben"));
        if (cut >= tags)
            g_assert_cmpstr(found->games, ==, "Ana 1-0 Ben; Ana 1-0 Ben");
        else if (cut > 0)
            g_assert_cmpstr(found->notes, !=, "");
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pgn/any-spelling", test_any_spelling);
    g_test_add_func("/pgn/any-block-boundary", test_any_block_boundary);
    g_test_add_func("/pgn/any-cut", test_any_cut);
    return g_test_run();
}
