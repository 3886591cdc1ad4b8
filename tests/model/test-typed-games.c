#include "arpad-player-edits.h"
#include "documents.h"

static const ArpadSitting first_round = { .round = 1 };

static void
test_pasted_ladder(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed = arpad_typed_new(
        "Ana, 1600\nBen, 1500\nCleo, 1450\n"
        "Ana beat Ben\nBen drew Cleo\nCleo beat Ana\nAna beat Cleo\nBen beat Cleo\n",
        first_round);
    const ArpadEvent *event = arpad_document_get_event(document);
    const double expected[] = { 1599.6, 1501.7, 1448.8 };

    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
    g_assert_cmpint(event->details.rules.method, ==, ARPAD_METHOD_LADDER);
    g_assert_cmpuint(event->games->len, ==, 5);
    g_assert_cmpuint(game_at(document, 0)->round, ==, 0);
    g_assert_cmpuint(game_at(document, 0)->date, >=, event->details.start);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpfloat_with_epsilon(
            figures_of(document, arpad_event_find_number(event, i + 1))->new_rating, expected[i],
            0.05);

    g_autofree char *report = arpad_typed_describe(typed);

    g_assert_cmpstr(report, ==, "5 games entered. New players: Ana · Ben · Cleo");
    arpad_document_undo(document);
    g_assert_true(arpad_has_only_stand_in(event));
    g_assert_cmpint(event->details.rules.method, ==, ARPAD_METHOD_FIDE);
    type_lines(document, 1, 0, typed->text);
    g_assert_cmpint(event->details.rules.method, ==, ARPAD_METHOD_LADDER);
}

static void
test_start_numbers(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "1 2 1-0");
    type_lines(document, 1, 0, "4 drew Cleo");
    type_lines(document, 2, 0, "3 1");
    assert_games(document, "R1 Ana 1–0 Ben; R1 Dev ½–½ Cleo; R2 Cleo – Ana");
}

static void
test_new_players_take_free_numbers(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadPlayer) ben = arpad_player_new(ARPAD_MAX_START_NUMBER - 1, "Ben", 1500);
    const guint expected[] = { ARPAD_MAX_START_NUMBER, 2, 5 };

    arpad_set_player(document, BEN, ben);
    type_lines(document, 1, 0, "Eve, 1500\nFarid, 1500\nGus, unrated");
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpuint(arpad_event_find_number(arpad_document_get_event(document), expected[i]),
                         ==, DEV + 1 + i);
}

static void
test_result_fills_in_a_pending_game(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "Ana vs Ben\nCleo vs Dev\nRound 2\nBen vs Ana");
    type_lines(document, 1, 0, "Ana 1-0 Ben");
    type_lines(document, 1, 0, "Dev +/- Cleo");
    assert_games(document, "R1 Ana 1–0 Ben; R1 Cleo −/+ Dev; R2 Ben – Ana");
    type_lines(document, 3, 0, "Ana vs Ben\nBen beat Ana\nAna vs Ben\nAna drew Ben\nAna beat Ben");
    assert_games(document, "R1 Ana 1–0 Ben; R1 Cleo −/+ Dev; R2 Ben – Ana; "
                           "R3 Ana 0–1 Ben; R3 Ana ½–½ Ben; R3 Ana 1–0 Ben");
}

static void
test_ladder_fills_in_the_first_of_any_round(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_LADDER);

    type_lines(document, 0, TEST_DAY, "Round 1\nAna vs Ben\nRound 2\nBen vs Ana");
    type_lines(document, 0, TEST_DAY, "Round 2\nAna drew Ben\nRound 3\nAna vs Ben");
    type_lines(document, 0, TEST_DAY, "Ben beat Ana");
    assert_games(document, "R1 D2 Ana 0–1 Ben; R2 D2 Ben ½–½ Ana; R3 D2 Ana – Ben");
}

static void
test_bad_line_changes_nothing(void)
{
    static const char *const lines[] = { "what a game", "Ben beat ben", "1 9 1-0", "Gus, 9000" };

    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
        g_autofree char *text = g_strdup_printf("Eve beat Ana\r\nBen, 1900\n\n%s\n1 2", lines[i]);
        g_autoptr(ArpadTyped) typed = arpad_typed_new(text, first_round);
        const ArpadEvent *event = arpad_document_get_event(document);

        g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_ERROR);
        g_assert_nonnull(typed->error);
        g_assert_cmpuint(typed->line, ==, 4);
        g_assert_cmpmem(text + typed->line_start, typed->line_length, lines[i], strlen(lines[i]));
        assert_games(document, "");
        g_assert_cmpuint(arpad_event_count_players(event), ==, 4);
        g_assert_cmpfloat(arpad_event_get_player(event, BEN)->rating, ==, 1500);
        g_assert_false(arpad_document_can_undo(document));
    }
}

static void
assert_asks(ArpadTyped *typed, ArpadDocument *document, const char *doubted, const char *meant)
{
    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_QUESTION);
    g_assert_cmpstr(typed->doubted, ==, doubted);
    g_assert_cmpstr(g_array_index(typed->candidates, ArpadCandidate, 0).name, ==, meant);
    g_assert_false(arpad_document_can_undo(document));
}

static void
test_near_names_ask(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed = arpad_typed_new(
        "Bne beat Ana\nNovak, Eve beat Celo\nEve Novak drew BNE\nCelo bye", first_round);

    assert_asks(typed, document, "Bne", "Ben");
    arpad_typed_answer(typed, BEN);
    assert_asks(typed, document, "Celo", "Cleo");
    arpad_typed_answer(typed, ARPAD_NO_PLAYER);
    assert_asks(typed, document, "Eve Novak", "Novak, Eve");
    g_assert_cmpuint(typed->line, ==, 3);
    arpad_typed_answer(typed, g_array_index(typed->candidates, ArpadCandidate, 0).player);
    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
    assert_games(document, "R1 Ben 1–0 Ana; R1 Novak, Eve 1–0 Celo; R1 Novak, Eve ½–½ Ben; "
                           "R1 Celo Bye, 1 point Nobody");
}

static void
test_start_of_a_name_asks(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed = arpad_typed_new("Cl beat Ana", first_round);

    assert_asks(typed, document, "Cl", "Cleo");
    typed->trusting = true;
    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
    assert_games(document, "R1 Cl 1–0 Ana");
}

static void
test_answer_makes_no_game_against_oneself(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed = arpad_typed_new("Bne beat Ben", first_round);

    assert_asks(typed, document, "Bne", "Ben");
    arpad_typed_answer(typed, BEN);
    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_ERROR);
    g_assert_cmpstr(typed->error->message, ==, "A player can’t meet themselves.");
}

static void
test_round_lines(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed =
        arpad_typed_new("Round 3\nAna beat Dev\nRound 2\n2027-01-05\nAna beat Cleo", first_round);

    type_lines(document, 1, 0, "Ana beat Ben");
    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
    g_assert_cmpuint(typed->sitting.round, ==, 2);
    g_assert_cmpuint(typed->last_game, ==, game_at(document, 1)->id);
    type_lines(document, 2, 0, "Ben beat Dev");
    assert_games(document, "R1 Ana 1–0 Ben; R2 D5 Ana 1–0 Cleo; R2 D5 Ben 1–0 Dev; R3 Ana 1–0 Dev");
}

static void
test_round_line_alone_is_no_edit(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadTyped) typed = arpad_typed_new("Round 2", first_round);

    g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
    g_assert_cmpuint(typed->sitting.round, ==, 2);
    g_assert_true(arpad_document_is_untouched(document));
    g_assert_true(arpad_has_only_stand_in(arpad_document_get_event(document)));
}

static void
test_date_lines(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "2026-03-09\nAna beat Ben\n2026-03-05\nBen beat Ana");
    g_assert_cmpuint(arpad_document_get_event(document)->details.start, ==, ARPAD_DATE(2026, 3, 5));
    type_lines(document, 0, ARPAD_DATE(2026, 3, 20),
               "Ana vs Ben\n2026-03-05\nAna drew Cleo\n2026-03-01\nCleo beat Ben");
    assert_games(document, "D1 Cleo 1–0 Ben; D5 Ben 1–0 Ana; D5 Ana ½–½ Cleo; D9 Ana 1–0 Ben; "
                           "D20 Ana – Ben");
}

static void
test_new_rating_in_a_ladder_is_an_adjustment(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());
    const ArpadEvent *event = arpad_document_get_event(document);

    type_lines(document, 0, TEST_DAY + 9, "Ana, 1600\nBen, 1500");
    g_assert_false(arpad_document_can_undo(document));
    type_lines(document, 0, TEST_DAY + 9, "Ben, 1550, 16\nAna, 1700\nBen, 1560");
    g_assert_cmpuint(event->adjustments->len, ==, 2);
    g_assert_cmpfloat(figures_of(document, BEN)->rating, ==, 1500);
    g_assert_cmpfloat(figures_of(document, BEN)->new_rating, ==, 1560);
    g_assert_cmpfloat(figures_of(document, BEN)->k, ==, 16);
    g_assert_cmpfloat_with_epsilon(figures_of(document, CLEO)->new_rating, 1448.8, 0.05);
}

/* Lines that are typed into round 1. */
static void
test_clashes(void)
{
    static const struct {
        const char *before;
        const char *line;
        const char *question;
        const char *mended;
        const char *notice;
    } cases[] = {
        { "1 2 1-0\nRound 2\n2 1", "1 2 0-1",
          "Round 1 already has “Ana 1–0 Ben”. It would become “Ana 0–1 Ben”.",
          "R1 Ana 0–1 Ben; R2 Ben – Ana", "" },
        { "1 2 1-0", "2 1 0-1", "Round 1 already has “Ana 1–0 Ben”.", "R1 Ana 1–0 Ben", "" },
        { "1 2 1-0", "Ana 1-0 Ben unrated",
          "Round 1 already has “Ana 1–0 Ben”. It would become “Ana 1–0 Ben · Not rated”.",
          "R1 Ana 1–0 Ben", "" },
        { "1 2 1-0\n2 1 =", "1 2 -/+",
          "Round 1 already has “Ana 1–0 Ben”. It would become “Ana −/+ Ben”.",
          "R1 Ana −/+ Ben; R1 Ben ½–½ Ana", "" },
        { "1 bye 0", "1 bye",
          "Round 1 already has “Ana · Bye, 0 points”. It would become “Ana · Bye, 1 point”.",
          "R1 Ana Bye, 1 point Nobody", "" },
        { "2 3\nRound 2\n2 1\nRound 3\n1 2", "1 2 1-0",
          "These two are paired in round 2. That game would become “Ben 0–1 Ana”.",
          "R1 Ben – Cleo; R2 Ben 0–1 Ana; R3 Ana – Ben", "The result is in round 2." },
        { "1 bye\n2 3\nRound 2\n1 2 1-0",
          "1 2 =", "Round 2 already has “Ana 1–0 Ben”. It would become “Ana ½–½ Ben”.",
          "R1 Ana Bye, 1 point Nobody; R1 Ben – Cleo; R2 Ana ½–½ Ben",
          "The result is in round 2." },
    };

    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        const bool adding = i % 2;
        g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
        g_autoptr(ArpadTyped) typed = arpad_typed_new(cases[i / 2].line, first_round);
        const ArpadEvent *event = arpad_document_get_event(document);

        type_lines(document, 1, 0, cases[i / 2].before);

        const guint n_games = event->games->len;

        g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_CLASH);

        g_autofree char *question = arpad_clash_describe(event, &typed->clash);

        g_assert_cmpstr(question, ==, cases[i / 2].question);
        typed->on_clash = adding ? ARPAD_ON_CLASH_ADD : ARPAD_ON_CLASH_MEND;
        g_assert_cmpint(arpad_typed_apply(typed, document), ==, ARPAD_TYPED_DONE);
        g_assert_cmpuint(event->games->len, ==, n_games + adding);

        g_autofree char *notice = arpad_typed_describe(typed);

        g_assert_cmpstr(notice, ==, adding ? "" : cases[i / 2].notice);
        g_assert_cmpint(typed->last_game == 0, ==, *notice != '\0');
        if (!adding)
            assert_games(document, cases[i / 2].mended);

        /* An answer that changes anything is one step. */
        if (adding || typed->clash.kind != ARPAD_CLASH_SAME)
            arpad_document_undo(document);
        g_assert_cmpuint(event->games->len, ==, n_games);
        arpad_document_undo(document);
        g_assert_false(arpad_document_can_undo(document));
    }
}

static void
test_what_is_no_clash(void)
{
    static const struct {
        ArpadMethod method;
        guint16 round;
        const char *before;
        const char *line;
        guint n_games;
    } cases[] = {
        { ARPAD_METHOD_LADDER, 1, "1 2 1-0", "1 2 1-0", 2 },
        { ARPAD_METHOD_FIDE, 0, "1 2 1-0", "1 2 1-0", 2 },
        { ARPAD_METHOD_FIDE, 1, "1 2 1-0", "1 2 1-0\n2 1 =", 3 },
        { ARPAD_METHOD_FIDE, 1, "1 2 1-0", "2 1", 2 },
        { ARPAD_METHOD_FIDE, 1, "1 2 1-0\n2 1", "2 1 =", 2 },
        { ARPAD_METHOD_FIDE, 1, "1 2 1-0", "1 3 1-0", 2 },
        { ARPAD_METHOD_FIDE, 1, "3 4\nRound 2\n1 2", "1 2 1-0", 3 },
        { ARPAD_METHOD_FIDE, 1, "1 3 1-0\nRound 2\n1 2 =", "1 2 1-0", 3 },
        { ARPAD_METHOD_FIDE, 1, "1 3 1-0\nRound 2\n1 bye", "1 bye", 3 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadDocument) document = open_four(cases[i].method);

        type_lines(document, cases[i].round, 0, cases[i].before);
        type_lines(document, cases[i].round, 0, cases[i].line);
        g_assert_cmpuint(arpad_document_get_event(document)->games->len, ==, cases[i].n_games);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/typed-games/pasted-ladder", test_pasted_ladder);
    g_test_add_func("/typed-games/start-numbers", test_start_numbers);
    g_test_add_func("/typed-games/new-players-take-free-numbers",
                    test_new_players_take_free_numbers);
    g_test_add_func("/typed-games/result-fills-in-a-pending-game",
                    test_result_fills_in_a_pending_game);
    g_test_add_func("/typed-games/ladder-fills-in-the-first-of-any-round",
                    test_ladder_fills_in_the_first_of_any_round);
    g_test_add_func("/typed-games/bad-line-changes-nothing", test_bad_line_changes_nothing);
    g_test_add_func("/typed-games/near-names-ask", test_near_names_ask);
    g_test_add_func("/typed-games/start-of-a-name-asks", test_start_of_a_name_asks);
    g_test_add_func("/typed-games/answer-makes-no-game-against-oneself",
                    test_answer_makes_no_game_against_oneself);
    g_test_add_func("/typed-games/round-lines", test_round_lines);
    g_test_add_func("/typed-games/round-line-alone-is-no-edit", test_round_line_alone_is_no_edit);
    g_test_add_func("/typed-games/date-lines", test_date_lines);
    g_test_add_func("/typed-games/new-rating-in-a-ladder-is-an-adjustment",
                    test_new_rating_in_a_ladder_is_an_adjustment);
    g_test_add_func("/typed-games/clashes", test_clashes);
    g_test_add_func("/typed-games/what-is-no-clash", test_what_is_no_clash);
    return g_test_run();
}
