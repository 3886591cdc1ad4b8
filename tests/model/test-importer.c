#include "arpad-import-words.h"
#include "arpad-paste.h"
#include "documents.h"

#define ROUND_1 "Ana, 1600\nBen, 1500\nCleo, 1450\nDev, 1700\nRound 1\n"

static ArpadImporter *
preview_text(ArpadDocument *document, const char *text)
{
    ArpadImporter *importer = arpad_importer_new();

    arpad_importer_add_text(importer, text);
    update_importer(importer, document);
    return importer;
}

static void
import_text(ArpadDocument *document, const char *text)
{
    g_autoptr(ArpadImporter) importer = preview_text(document, text);

    g_assert_no_error(arpad_importer_get_preview(importer)->error);
    g_assert_true(arpad_importer_apply(importer, document));
}

static ArpadDocument *
open_text(const char *text)
{
    g_autoptr(ArpadImporter) importer = preview_text(NULL, text);

    return open_event(arpad_importer_take_event(importer));
}

/* `expected` has a line for each, which starts with * if it is accepted. */
static void
assert_differences(ArpadImporter *importer, const char *expected)
{
    const ArpadImportPreview *preview = arpad_importer_get_preview(importer);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < preview->merge->differences->len; i++) {
        const ArpadDifference *difference =
            &g_array_index(preview->merge->differences, ArpadDifference, i);
        g_auto(ArpadPhrase) phrase = arpad_phrase_difference(preview, difference);

        g_string_append_printf(text, "%s%s: %s\n", difference->accepted ? "*" : "", phrase.title,
                               phrase.subtitle);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void
accept_all(ArpadImporter *importer)
{
    const GArray *differences = arpad_importer_get_preview(importer)->merge->differences;

    for (guint i = 0; i < differences->len; i++)
        g_array_index(differences, ArpadDifference, i).accepted = true;
}

static void
test_blank_takes_the_proposal_in_one_step(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    import_text(document, "2019-03-04\nAna beat Ben");
    g_assert_cmpint(arpad_document_get_method(document), ==, ARPAD_METHOD_LADDER);
    g_assert_cmpuint(arpad_document_get_event(document)->details.start, ==, 20190304);
    g_assert_cmpuint(arpad_event_count_players(arpad_document_get_event(document)), ==, 2);

    arpad_document_undo(document);
    g_assert_false(arpad_document_can_undo(document));
    g_assert_cmpint(arpad_document_get_method(document), ==, ARPAD_METHOD_FIDE);
    g_assert_cmpfloat(figures_of(document, 0)->rating, ==, 1500);
    assert_games(document, "");
    arpad_document_redo(document);
    assert_games(document, "D4 Ana 1–0 Ben");
}

static void
test_any_other_keeps_its_method(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_ELO);

    import_text(document, "Round 1\ndev beat ANA\nEve bye");
    g_assert_cmpint(arpad_document_get_method(document), ==, ARPAD_METHOD_ELO);
    g_assert_cmpuint(arpad_event_get_player(arpad_document_get_event(document), 4)->number, ==, 5);
    assert_games(document, "R1 Dev 1–0 Ana; R1 Eve Bye, 1 point Nobody");
}

static void
test_round_after_round(void)
{
    g_autoptr(ArpadDocument) document = open_text(ROUND_1 "Ana 1-0 Ben\nCleo vs Dev");
    const char *both = "Dev, 1700\nRound 1\nDev 0-1 Cleo\nBen 0-1 Ana\nRound 2\nDev vs Ana";
    g_autoptr(ArpadImporter) importer = preview_text(document, both);
    g_autofree char *gains = arpad_words_imported(arpad_importer_get_preview(importer));

    g_assert_cmpstr(gains, ==, "1 new game · 1 result filled in");
    assert_differences(importer, "");
    assert_games(document, "R1 Ana 1–0 Ben; R1 Cleo – Dev");
    arpad_importer_apply(importer, document);
    g_assert_cmpfloat(figures_of(document, CLEO)->points, ==, 1);

    const ArpadRevision revision = arpad_document_get_revision(document);

    import_text(document, both);
    g_assert_cmpuint(arpad_document_get_revision(document), ==, revision);
    g_assert_cmpuint(arpad_document_get_event(document)->games->len, ==, 3);
}

static void
test_differences_wait_for_a_tick(void)
{
    g_autoptr(ArpadDocument) document =
        open_text("Eve, unrated\nGus, unrated\n" ROUND_1 "Ana 1-0 Ben\nCleo 1-0 Dev\nGus 1-0 Eve\n"
                  "Ida, unrated\nRound 2\nAna 1-0 Gus");
    const char *file = "Ana, 1650, 40\nGus, 1400\nIda, 1450\nRound 1\nBen 1-0 Ana\nGus vs Eve";
    g_autoptr(ArpadImporter) importer = preview_text(document, file);

    assert_differences(importer, "Ana: 1600 here, 1650 in the import\n"
                                 "Ana: None here, 40 in the import\n"
                                 "Gus: None here, 1400 in the import\n"
                                 "*Ida: None here, 1450 in the import\n"
                                 "Ana – Ben: Round 1 · 1–0 here, 0–1 in the import\n"
                                 "Cleo – Dev: Round 1 · 1–0\n");
    import_text(document, file);
    assert_games(document, "R1 Ana 1–0 Ben; R1 Cleo 1–0 Dev; R1 Gus 1–0 Eve; R2 Ana 1–0 Gus");
    g_assert_cmpfloat(figures_of(document, 2)->rating, ==, 1600);
    g_assert_cmpfloat(figures_of(document, 6)->rating, ==, 1450);

    g_assert_false(arpad_importer_apply(importer, document));
    update_importer(importer, document);
    accept_all(importer);
    g_assert_true(arpad_importer_apply(importer, document));
    assert_games(document, "R1 Ana 0–1 Ben; R1 Gus 1–0 Eve; R2 Ana 1–0 Gus");
    g_assert_cmpfloat(figures_of(document, 2)->rating, ==, 1650);
    g_assert_cmpfloat(figures_of(document, 2)->k, ==, 40);
}

static void
test_which_games_match(void)
{
    static const char *const cases[][3] = {
        /* The nth of a pair's. */
        { ROUND_1 "Ana 1-0 Ben\nAna vs Ben", "Round 1\nAna 1-0 Ben\nAna 0-1 Ben\nAna ½-½ Ben",
          "R1 Ana 1–0 Ben; R1 Ana 0–1 Ben; R1 Ana ½–½ Ben" },
        { "2027-01-05\nAna beat Ben", "2027-01-05\nAna beat Ben\n2027-01-04\nAna beat Ben",
          "D4 Ana 1–0 Ben; D5 Ana 1–0 Ben" },
        { "Ana beat Ben", "Ana beat Ben", "Ana 1–0 Ben; Ana 1–0 Ben" },
        { "2027-01-05\nAna beat Ben", "Round 3, 2027-01-05\nAna beat Ben", "D5 Ana 1–0 Ben" },
        { ROUND_1 "Ana bye", "Round 1\nAna bye", "R1 Ana Bye, 1 point Nobody" },
        /* A tournament's round outranks its day, but a ladder holds many a round 1. */
        { ROUND_1 "2027-01-05\nAna 1-0 Ben", "Round 1, 2027-01-12\nAna 1-0 Ben",
          "R1 D5 Ana 1–0 Ben" },
        { "Round 1, 2027-01-05\nAna 1-0 Ben", "Round 1, 2027-01-12\nAna 1-0 Ben",
          "R1 D5 Ana 1–0 Ben; R1 D12 Ana 1–0 Ben" },
        /* The return game of a match. */
        { ROUND_1 "2027-01-05\nAna ½-½ Ben", "Round 1, 2027-01-06\nBen ½-½ Ana",
          "R1 D5 Ana ½–½ Ben; R1 D6 Ben ½–½ Ana" },
        /* Undated, a ladder goes by a round's pairings. */
        { "Round 1\nAna 1-0 Ben\nCleo 1-0 Dev", "Round 1\nAna 1-0 Ben\nCleo 1-0 Eve",
          "R1 Ana 1–0 Ben; R1 Cleo 1–0 Dev; R1 Ana 1–0 Ben; R1 Cleo 1–0 Eve" },
        { "Round 1\nAna 1-0 Ben", "Round 1\nAna 1-0 Ben\nCleo 1-0 Eve",
          "R1 Ana 1–0 Ben; R1 Cleo 1–0 Eve" },
        /* A matrix is all of its event. */
        { "Name,Rating,1,2,3\nAna,1600,x,1,\nBen,1500,0,x,\nCleo,1400,,,x",
          "Name,Rating,1,2,3\nAna,1600,x,1,0\nBen,1500,0,x,\nCleo,1400,1,,x",
          "Ana 1–0 Ben; Ana 0–1 Cleo" },
        /* A ladder's postponed game is rated on the day that it was played. */
        { "Round 1, 2027-01-05\nAna vs Ben\nRound 2, 2027-01-08\nAna 1-0 Cleo",
          "Round 1, 2027-01-12\nAna 1-0 Ben", "R2 D8 Ana 1–0 Cleo; R1 D12 Ana 1–0 Ben" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadDocument) document = open_text(cases[i][0]);
        g_autoptr(ArpadImporter) importer = preview_text(document, cases[i][1]);

        arpad_importer_apply(importer, document);
        assert_games(document, cases[i][2]);
    }
}

static void
test_close_names_are_asked_about(void)
{
    g_autoptr(ArpadDocument) document = open_text("Round 1\nAna 1-0 Muller, Ben");
    g_autoptr(ArpadImporter) importer = preview_text(
        document, "Round 1\nAna 1-0 Müller, Ben\nRound 2\nCleo 1-0 Ana\nRound 3\nAna 1-0 Celo");
    const ArpadImportPreview *preview = arpad_importer_get_preview(importer);

    g_assert_cmpuint(preview->intake->doubts->len, ==, 2);
    g_assert_cmpuint(preview->merge->new_players, ==, 3);
    arpad_importer_answer(importer, 0, 1);
    arpad_importer_answer(importer, 1, 1);
    update_importer(importer, document);
    arpad_importer_apply(importer, document);
    assert_games(document, "R1 Ana 1–0 Muller, Ben; R2 Cleo 1–0 Ana; R3 Ana 1–0 Cleo");
    g_assert_cmpuint(arpad_event_count_players(arpad_document_get_event(document)), ==, 3);
}

static void
test_a_corrected_name_can_be_matched_and_taken(void)
{
    g_autoptr(ArpadDocument) document = open_text(ROUND_1 "Ana 1-0 Ben\nCleo 1-0 Dev\nEve bye");
    g_autoptr(ArpadImporter) importer =
        preview_text(document, "Round 1\nNovak-Berg 1-0 Ben\nCleo 1-0 Dev");

    assert_differences(importer, "Ana – Ben: Round 1 · 1–0\n");
    g_assert_cmpuint(arpad_importer_get_preview(importer)->intake->doubts->len, ==, 1);
    arpad_importer_answer(importer, 0, 1);
    update_importer(importer, document);
    assert_differences(importer, "Ana: “Novak-Berg” in the import\n");
    accept_all(importer);
    arpad_importer_apply(importer, document);
    assert_games(document, "R1 Novak-Berg 1–0 Ben; R1 Cleo 1–0 Dev; R1 Eve Bye, 1 point Nobody");
}

static void
toggle(ArpadImporter *importer, guint difference)
{
    const GArray *differences = arpad_importer_get_preview(importer)->merge->differences;

    g_assert_cmpuint(difference, <, differences->len);
    g_array_index(differences, ArpadDifference, difference).accepted ^= true;
}

static void
answer(ArpadImporter *importer, ArpadDocument *document, guint doubt, guint choice)
{
    arpad_importer_answer(importer, doubt, choice);
    update_importer(importer, document);
}

static void
test_ticks_outlast_answers_and_choices(void)
{
    g_autoptr(ArpadDocument) document =
        open_text("Ida, unrated\n" ROUND_1 "Ana 1-0 Ben\nCleo 1-0 Dev");
    g_autoptr(ArpadImporter) importer = preview_text(
        document, "Celo, 1460\nAna, 1650\nIda, 1400\nRound 1\nBen 1-0 Ana\nCelo 1-0 Dev");
    const char *ticked = "*Ana: 1600 here, 1650 in the import\n"
                         "Ida: None here, 1400 in the import\n"
                         "*Ana – Ben: Round 1 · 1–0 here, 0–1 in the import\n"
                         "*Cleo – Dev: Round 1 · 1–0\n";

    for (guint i = 0; i < 4; i++)
        toggle(importer, i);
    assert_differences(importer, ticked);
    answer(importer, document, 0, 1);
    assert_differences(importer, "Cleo: 1450 here, 1460 in the import\n"
                                 "Cleo: “Celo” in the import\n"
                                 "*Ana: 1600 here, 1650 in the import\n"
                                 "Ida: None here, 1400 in the import\n"
                                 "*Ana – Ben: Round 1 · 1–0 here, 0–1 in the import\n");
    answer(importer, document, 0, 0);
    assert_differences(importer, ticked);
    arpad_importer_change_choices(importer, 0)->date_order = ARPAD_DATES_DAY_FIRST;
    update_importer(importer, document);
    assert_differences(importer, ticked);
}

static void
test_a_new_players_tick_outlasts_their_id(void)
{
    g_autoptr(ArpadDocument) document = open_text("Cleo, 1450");
    g_autoptr(ArpadImporter) importer =
        preview_text(document, "Celo, 1450\nMüller, Ben, 1500\nMuller, Ben, 1510\nCelo bye");

    answer(importer, document, 1, 1);
    toggle(importer, 0);
    answer(importer, document, 0, 1);
    assert_differences(importer, "Cleo: “Celo” in the import\n"
                                 "*Müller, Ben: 1500 here, 1510 in the import\n");
}

static void
test_unreadable_sources_are_left_out(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_ELO);
    g_autoptr(ArpadImporter) importer = arpad_importer_new();
    g_autoptr(GFile) missing = g_file_new_for_path("no such folder/round 0.txt");

    arpad_importer_add_file(importer, missing);
    arpad_importer_add_text(importer, "Round 1\nAna beat Ben");
    arpad_importer_add_text(importer, "Round 2\nAna beat Dev\nBen beat Ben");
    arpad_importer_add_text(importer, "Round 3\nAna beat Cleo");
    for (guint failed = 0; failed < 2; failed++) {
        update_importer(importer, document);

        g_autofree char *cause = arpad_words_import_failure(importer);

        g_assert_true(
            g_str_has_prefix(cause, failed == 0 ? "“round 0.txt”: " : "“Pasted text”, line 3: "));
        g_assert_true(arpad_importer_can_leave_out(importer));
        g_assert_cmpuint(arpad_importer_leave_out(importer), ==, failed);
        g_assert_false(arpad_importer_can_leave_out(importer));
    }
    update_importer(importer, document);
    g_assert_false(arpad_importer_can_leave_out(importer));
    g_assert_true(arpad_importer_apply(importer, document));
    assert_games(document, "R1 Ana 1–0 Ben; R3 Ana 1–0 Cleo");
}

static void
test_namesakes_go_by_their_ratings(void)
{
    const char *table = "Name,Rating,1.Rd\nKim,1800,2w1\nKim,1900,1b0";
    g_autoptr(ArpadDocument) document = open_text(table);

    import_text(document, table);
    g_assert_false(arpad_document_can_undo(document));
}

static void
test_a_tournament_joins_a_ladder_on_its_day(void)
{
    g_autoptr(ArpadDocument) document =
        open_text("2026-12-01\nAna beat Ben\n2026-12-20\nBen beat Ana");

    for (guint i = 0; i < 4; i++) {
        g_autofree char *report =
            g_strdup_printf("042 2026/12/%02u\n%-91s   2 w 1\n%-91s   1 b 0\n", 5 + i % 2,
                            "001    1      Ana", "001    2      Ben");

        import_text(document, report);
    }
    assert_games(document, "D1 Ana 1–0 Ben; R1 D5 Ana 1–0 Ben; R1 D6 Ana 1–0 Ben; D20 Ben 1–0 Ana");
}

static void
test_an_assumed_date_is_noted(void)
{
    static const char table[] = "Round,White,White Rating,Black,Result\n1,Ana,1600,Ben,1-0\n";
    g_autoptr(ArpadDocument) dated = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadImporter) opening = preview_text(NULL, table);
    g_autoptr(ArpadImporter) joining = preview_text(dated, table);

    g_assert_true(
        g_str_has_prefix(arpad_importer_get_preview(opening)->notes[0], "No date is given"));
    g_assert_null(arpad_importer_get_preview(joining)->notes[0]);
}

static void
test_doubtful_matches_are_noted(void)
{
    static const char *const cases[][3] = {
        { "Ana beat Ben", "Round 1\nAna beat Ben", "1 game is added even if" },
        { ROUND_1 "Ana beat Ben", "2027-01-05\nAna beat Ben", "1 game is added even if" },
        { ROUND_1 "2027-01-05\nAna 1-0 Ben", "Round 1, 2027-03-05\nAna 1-0 Ben", "another date" },
        { "Name,FIDE ID\nAna,111", "Name,FIDE ID\nAna,112", "another FIDE id" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadDocument) document = open_text(cases[i][0]);
        g_autoptr(ArpadImporter) importer = preview_text(document, cases[i][1]);
        GStrv notes = arpad_importer_get_preview(importer)->notes;

        g_assert_cmpuint(g_strv_length(notes), ==, 1);
        g_assert_nonnull(strstr(notes[0], cases[i][2]));
    }
}

static void
test_what_is_pasted_for_typing(void)
{
    g_autoptr(ArpadDocument) document = open_text(ROUND_1 "Ana 1-0 Ben\nRound 2\nAna vs Dev");
    const ArpadEvent *event = arpad_document_get_event(document);

    g_assert_true(arpad_paste_is_for_typing("Ana beat Cleo\nBen beat Dev", event));
    g_assert_true(arpad_paste_is_for_typing("Round 2\nAna beat Dev", event));
    g_assert_true(arpad_paste_is_for_typing("Round 1\n3 4 1-0", event));
    g_assert_false(
        arpad_paste_is_for_typing("Round 1\nAna beat Ben\nRound 2\nAna beat Dev", event));
    g_assert_false(arpad_paste_is_for_typing("Name\tRating\nEve\t1500", event));
}

static void
test_answers_that_make_one_meet_themselves(void)
{
    g_autoptr(ArpadDocument) document = open_text("Cleo, 1450");
    g_autoptr(ArpadImporter) importer = preview_text(document, "Celo beat Cléo");

    arpad_importer_answer(importer, 0, 1);
    arpad_importer_answer(importer, 1, 1);
    update_importer(importer, document);
    g_assert_error(arpad_importer_get_preview(importer)->error, ARPAD_IMPORT_ERROR,
                   ARPAD_IMPORT_ERROR_INVALID);
}

static void
test_a_fault_names_its_line(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadImporter) importer = preview_text(document, "Ana beat Ben\n\nAna beat Ana");
    g_autofree char *cause = arpad_words_import_failure(importer);

    g_assert_cmpstr(cause, ==, "“Pasted text”, line 3: A player can’t meet themselves.");
    g_assert_false(arpad_importer_can_leave_out(importer));
    g_assert_false(arpad_document_can_undo(document));
}

static void
test_every_meaning_has_a_word(void)
{
    for (guint i = 0; i < ARPAD_N_MEANINGS; i++)
        g_assert_nonnull(arpad_words_meaning((ArpadMeaning)i));
}

/* The games up to `played` have results, and those up to `paired` are there. */
static char *
write_rounds(guint32 seed, guint played, guint paired)
{
    static const char *const names[] = { "Ana", "Ben", "Cleo", "Dev" };
    static const char *const results[] = { "1-0", "0-1", "½-½", "+/-" };
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    GString *text = g_string_new(ROUND_1);

    for (guint i = 0; i < paired; i++) {
        const int first = g_rand_int_range(rand, 0, 4);
        const int second = (first + g_rand_int_range(rand, 1, 4)) % 4;
        const char *result = results[g_rand_int_range(rand, 0, 4)];

        g_string_append_printf(text, "Round %u\n%s %s %s\n", 1 + i / 5, names[first],
                               i < played ? result : "vs", names[second]);
    }
    return g_string_free(text, FALSE);
}

static void
test_growing_file_gives_the_last_one(void)
{
    enum {
        GAMES = 30
    };

    for (guint32 seed = 1; seed <= 40; seed++) {
        g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
        g_autofree char *whole = write_rounds(seed, GAMES, GAMES);
        g_autoptr(ArpadDocument) expected = arpad_document_new(ARPAD_METHOD_FIDE);

        for (guint played = 0; played < GAMES; played += 1 + seed % 7) {
            g_autofree char *part = write_rounds(seed, played, MIN(played + 1 + seed % 5, GAMES));

            import_text(document, part);
        }
        import_text(document, whole);
        import_text(expected, whole);
        g_assert_cmpuint(arpad_document_get_event(document)->games->len, ==, GAMES);
        for (guint i = 0; i < GAMES; i++)
            g_assert_true(arpad_game_equal(game_at(document, i), game_at(expected, i)));
    }
}

static void
test_a_very_long_list_is_imported(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; i < 10000; i++)
        g_string_append(list, "Ana beat Ben\n");
    g_assert_true(arpad_paste_is_for_typing(list->str, event));
    for (int i = 0; i < 20000; i++)
        g_string_append(list, "Ana beat Ben\n");
    g_assert_false(arpad_paste_is_for_typing(list->str, event));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/importer/blank-takes-the-proposal-in-one-step",
                    test_blank_takes_the_proposal_in_one_step);
    g_test_add_func("/importer/any-other-keeps-its-method", test_any_other_keeps_its_method);
    g_test_add_func("/importer/round-after-round", test_round_after_round);
    g_test_add_func("/importer/differences-wait-for-a-tick", test_differences_wait_for_a_tick);
    g_test_add_func("/importer/which-games-match", test_which_games_match);
    g_test_add_func("/importer/close-names-are-asked-about", test_close_names_are_asked_about);
    g_test_add_func("/importer/answers-that-make-one-meet-themselves",
                    test_answers_that_make_one_meet_themselves);
    g_test_add_func("/importer/a-fault-names-its-line", test_a_fault_names_its_line);
    g_test_add_func("/importer/growing-file-gives-the-last-one",
                    test_growing_file_gives_the_last_one);
    g_test_add_func("/importer/every-meaning-has-a-word", test_every_meaning_has_a_word);
    g_test_add_func("/importer/a-corrected-name-can-be-matched-and-taken",
                    test_a_corrected_name_can_be_matched_and_taken);
    g_test_add_func("/importer/ticks-outlast-answers-and-choices",
                    test_ticks_outlast_answers_and_choices);
    g_test_add_func("/importer/a-new-players-tick-outlasts-their-id",
                    test_a_new_players_tick_outlasts_their_id);
    g_test_add_func("/importer/unreadable-sources-are-left-out",
                    test_unreadable_sources_are_left_out);
    g_test_add_func("/importer/namesakes-go-by-their-ratings", test_namesakes_go_by_their_ratings);
    g_test_add_func("/importer/a-tournament-joins-a-ladder-on-its-day",
                    test_a_tournament_joins_a_ladder_on_its_day);
    g_test_add_func("/importer/an-assumed-date-is-noted", test_an_assumed_date_is_noted);
    g_test_add_func("/importer/doubtful-matches-are-noted", test_doubtful_matches_are_noted);
    g_test_add_func("/importer/what-is-pasted-for-typing", test_what_is_pasted_for_typing);
    g_test_add_func("/importer/a-very-long-list-is-imported", test_a_very_long_list_is_imported);
    return g_test_run();
}
