/* Tables of players, and what all tables share: titles, footers, and columns that the user names.
 */
#include "arpad-test-tables.h"

static void
test_columns(void)
{
    static const TestTable tables[] = {
        { "Name,Rating,K\nAna,1600,20\nGus,0,0", "1 Ana 1600 K20; 2 Gus", "" },
        { "first_name;LAST NAME;Elo\nAna;Novak;1600,5", "1 Novak, Ana 1600.5", "" },
        { "Name;Vorname;DWZ\nNovak;Ana;1600", "1 Novak, Ana 1600", "" },
        { "Nome;Cognome\nAna;Novak", "1 Novak, Ana", "" },
        { "NAME;RATING;ELOFIDE;KFIDE;ELONAT;KNAT\nAna;1700;1600;40;1700;30", "1 Ana 1600 K40", "" },
        { "Name;RtgI;RtgN\nAna;0;1200\nBen;0;1100", "1 Ana 1200; 2 Ben 1100", "" },
        { "Name,rtg+/-,New Rating,Rtg\nAna,12,1612,1600", "1 Ana 1600", "" },
        { "Name\nNovak, Ana\nBen", "1 Novak, Ana; 2 Ben", "" },
        { "Name,Styrka\nAna,1600", "1 Ana 1600", "", "cells: Styrka." },
        { "Ana\t1600,5\nBen\t1500,5", "1 Ana 1600.5; 2 Ben 1500.5", "", "cells: 1, 2." },
        { "Gus\tunrated\nAna\t1600", "1 Gus; 2 Ana 1600", "", "cells: 1, 2." },
        { "1\tGM\tNovak, Ana\tNOR\t2600\tOslo SK\n2\t\tMori, Cleo\tJPN\t1980\tTokyo CC",
          "1 Novak, Ana 2600; 2 Mori, Cleo 1980", "", "from their cells" },
        { "Name,Rating\nAna,1600\nANA,1650", "1 Ana 1600", "", "1:3: This row repeats “Ana”" },
        { "Name,FIDE ID\nAna,11\nAna,12", "1 Ana; 2 Ana", "" },
        { "name,rating\n'=1+1,1600\n\"Robert \"\"Bob\"\" Lee\",1500",
          "1 =1+1 1600; 2 Robert \"Bob\" Lee 1500", "" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_ratings(void)
{
    static const char *const cases[][2] = {
        { "1,600", " 1600" },
        { "1.600", " 1600" },
        { "1\u202f600", " 1600" },
        { "1'600", " 1600" },
        { "1,600.5", " 1600.5" },
        { "1.600,5", " 1600.5" },
        { "1600.00", " 1600" },
        { "987.125", " 987.125" },
        { "1,6E+03", " 1600" },
        { "1600P12", " 1600" },
        { "1600/12", " 1600" },
        { "1600 N", " 1600" },
        { "(1600)", " 1600" },
        { "−50", " -50" },
        { "unr.", "" },
        { "-", "" },
        { "0000", "" },
        { "N/A", "" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("Name;Rating\nAna;", cases[i][0], NULL);
        g_autofree char *players = g_strconcat("1 Ana", cases[i][1], NULL);

        test_assert_tables(&(TestTable){ text, players, "" }, 1);
    }
}

static void
test_details(void)
{
    g_autoptr(TestReading) reading = test_read("Title;Name;Sex;Fed;Club;FideID;Geburt\n"
                                               "wfm;Ana;w;nor;Oslo  SK;1503014;04/03/1990\n"
                                               ";Ben;M;;-;1,50301E+06;25/12/2001\n"
                                               ";Cleo;;;;0;1.2.03\n"
                                               ";Dev;;;;;0000.00.00");
    g_autoptr(TestReading) open = test_read("Name;Born\nAna;04/03/1990");
    const ArpadPlayer *ana = arpad_event_get_player(reading->event, 0);
    const ArpadPlayer *ben = arpad_event_get_player(reading->event, 1);

    g_assert_cmpstr(ana->title, ==, "WFM");
    g_assert_cmpint(ana->sex, ==, ARPAD_SEX_FEMALE);
    g_assert_cmpstr(ana->federation, ==, "NOR");
    g_assert_cmpstr(ana->club, ==, "Oslo SK");
    g_assert_cmpuint(ana->fide_id, ==, 1503014);
    g_assert_cmpuint(ana->birth, ==, 19900304);
    g_assert_null(ben->club);
    g_assert_cmpuint(ben->fide_id, ==, 0);
    g_assert_cmpstr(reading->notes, ==,
                    "1:3: The FIDE id “1,50301E+06” is not a number, and is left out.\n"
                    "1:4: The birth date “1.2.03” can’t be read, and is left out.\n");
    g_assert_cmpuint(arpad_event_get_player(open->event, 0)->birth, ==, 19900000);
    g_assert_true(open->survey->takes_date_order);
    test_assert_holds(open->notes, "only their years");
}

static void
test_rows_that_are_no_players(void)
{
    static const TestTable tables[] = {
        { "sep=;\nName;Elo\nAna;1600\n;\nname;elo\nBen;1500\n# end", "1 Ana 1600; 2 Ben 1500", "" },
        { "Name,Elo\nAna,1600\n\nGus\nBen,1500\nHal", "1 Ana 1600; 2 Gus; 3 Ben 1500; 4 Hal", "",
          "1:4: “Gus” may be a heading" },
        { "Name,Elo\nAna,1600\n\nGood luck", "1 Ana 1600", "", "1:4: “Good luck” is not a player" },
        { "Name,Elo\nAna,1600\nAverage,1600", "1 Ana 1600", "", "1:3: “Average 1600”" },
        { "Name,Elo\nAna,1600\nExported on Jan 5, 2027", "1 Ana 1600", "", "1:3: “Exported" },
        { "Name,Elo\nAna,1600\n,1500", "1 Ana 1600", "", "1:3: “1500” is not a player" },
        { "Name,Elo\nAna,1600\n#Ben,1500", "1 Ana 1600", "", "1:3: “#Ben 1500”" },
        { "Ben,1500\nName,Elo\nAna,1600", "1 Ana 1600", "", "1:1: “Ben 1500”" },
        { "Name,Elo,Notes\nAna,1600,\"new\nBen,1500,\"\nCleo,1400,", "1 Ana 1600; 2 Cleo 1400", "",
          "1:2: A cell in quotes holds what look like further rows" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_titles(void)
{
    g_autoptr(TestReading) reading =
        test_read("From https://example.org;;\nWinter Open ;;\nOrganizer : Club\nLocation : Oslo\n"
                  "Time control (Blitz) : 3 min + 2 sec\nDate : 2027/01/05 to 2027/01/06\n"
                  "Final ranking\nName;Rtg;1.Rd\nAna;1600;2w1\nBen;1500;1b0");
    const ArpadDetails *details = &reading->event->details;

    g_assert_cmpstr(details->name, ==, "Winter Open");
    g_assert_cmpstr(details->place, ==, "Oslo");
    g_assert_cmpuint(details->start, ==, 20270105);
    g_assert_cmpuint(details->end, ==, 20270106);
    g_assert_cmpint(details->rules.method, ==, ARPAD_METHOD_FIDE_BLITZ);
}

static void
test_meanings_are_chosen(void)
{
    static const ArpadMeaning meanings[] = { ARPAD_MEANING_LOSER, ARPAD_MEANING_NONE,
                                             ARPAD_MEANING_WINNER };
    const char *text = "Ladder\nFörlorare;Bord;Vinnare\nAna;1;Ben\nCleo;;Dev\nBen;2;Ana\n";
    g_auto(ArpadChoices) choices = { .meanings = g_array_new(FALSE, FALSE, sizeof *meanings) };
    g_autoptr(TestReading) first = test_read(text);
    const ArpadSurveyColumn *columns = (ArpadSurveyColumn *)first->survey->columns->data;

    test_assert_refused(first, 2, "not clear what this table’s columns hold",
                        ARPAD_IMPORT_ERROR_INVALID);
    g_assert_cmpint(first->survey->content, ==, ARPAD_CONTENT_OTHER_TABLE);
    g_assert_cmpuint(first->survey->columns->len, ==, 3);
    g_assert_cmpstr(columns[0].head, ==, "Förlorare");
    g_assert_cmpstr(columns[1].sample, ==, "1 · 2");

    g_array_append_vals(choices.meanings, meanings, G_N_ELEMENTS(meanings));

    g_autoptr(TestReading) second = test_read_chosen(&choices, text, strlen(text));

    g_assert_cmpstr(second->games, ==, "Ben 1-0 Ana; Dev 1-0 Cleo; Ana 1-0 Ben");
    g_assert_cmpint(second->survey->content, ==, ARPAD_CONTENT_GAMES);
    g_assert_cmpuint(second->survey->columns->len, ==, 3);
    g_assert_cmpint(g_array_index(second->survey->columns, ArpadSurveyColumn, 2).meaning, ==,
                    ARPAD_MEANING_WINNER);
}

static void
test_lists_stay_lists(void)
{
    static const char *const lists[] = {
        "Ana, 1600\nBen, 1500\nNovak, Cleo, 1400, 20",
        "Ana,\t1600\nBen,\t1500",
        "Round 1\nAna\t1-0\tBen\nCleo\t½-½\tDev",
        "Ana\tbeat\tBen",
        "Round\t1\nAna\tbye\t1",
        "Ana beat Ben # white, black, result",
        "# white; black; result\nAna beat Ben",
        "Weiss, Blanc, 1500\nAna, 1600",
        "Winner, Ana beat Loser, Ben\nAna | Ben drew Cleo; Dev",
        /* Faulty ones */
        "Ana, 16o0\nBen, 1500",
        "Ana beet Ben\nNovak, Cleo, 1500",
        "Ana,Ben,1\nBen,Cleo,0",
    };

    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(TestReading) reading = test_read(lists[i]);

        g_test_message("%s", lists[i]);
        g_assert_cmpint(reading->survey->content, ==, ARPAD_CONTENT_RESULTS_LIST);
    }
}

static void
test_refusals(void)
{
    g_autofree char *commas = g_strnfill(4096, ',');
    g_autofree char *wide = g_strconcat("Name,Elo\nAna,1", commas, "x", NULL);
    g_autofree char *letters = g_strnfill(5 << 20, 'a');
    g_autofree char *endless = g_strconcat("Name,Elo\nAna,1\n\"", letters, NULL);
    const TestRefusal refusals[] = {
        { "Name,Elo\nAna,about 1600", 2, "“about 1600” is not a rating" },
        { "Name,Elo\nAna,16000", 2, "from -1000 to 5000", ARPAD_IMPORT_ERROR_LIMIT },
        { "Name,K\nAna,high", 2, "K must be a number" },
        { "Name,Elo\nAna,1600\n\nWhite,Black,Result\nAna,Ben,1-0", 4, "more cells" },
        { "Name;Elo\nAna;1600\n\nWhite;Black;Result\nAna;Ben;1-0", 4, "Another table starts" },
        { "Name;Club;Match\nAna;Oslo;1-0", 1, "not clear" },
        { "Novak\tAna\t1600\nMori\tCleo\t1500", 1, "not clear" },
        { wide, 2, "4096 columns", ARPAD_IMPORT_ERROR_LIMIT },
        { endless, 3, "4 MiB", ARPAD_IMPORT_ERROR_LIMIT },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

static void
test_encodings(void)
{
    static const char utf16[] = "\xff\xfeN\0a\0m\0e\0\t\0K\0\r\0\n\0\xe9\0\t\0005\0";
    static const char bad[] = "Name;K\nAna;5\n\x81;5";
    g_autoptr(TestReading) wide = test_read_bytes("UTF-16", utf16, sizeof utf16 - 1);
    g_autoptr(TestReading) undecodable = test_read_bytes("WINDOWS-1252", bad, strlen(bad));

    g_assert_cmpstr(wide->players, ==, "1 é K5");
    test_assert_refused(undecodable, 3, "chosen encoding", ARPAD_IMPORT_ERROR_ENCODING);
}

static void
test_sub_headings(void)
{
    static const TestTable tables[] = {
        { "Name,Rating\nJuniors\nAna,1900\nU12,\nJunior\nSection B\nBen,1800",
          "1 Ana 1900; 2 Junior; 3 Ben 1800", "", "1:2: “Juniors” is not a player" },
        { "Name,Rating\nAna,1900\n\nRooks\nBen,1800", "1 Ana 1900; 2 Rooks; 3 Ben 1800", "",
          "1:4: “Rooks” may be a heading" },
        /* Any of these may be a player, so none is dropped. */
        { "Name,Rating\nAna Novak,1900\nGus Berg,\nRavi,\nBen Mori,1800",
          "1 Ana Novak 1900; 2 Gus Berg; 3 Ravi; 4 Ben Mori 1800", "",
          "1:4: “Ravi” may be a heading" },
        { "Name;Rating\nNovak, Ana;1900\nBerg, Gus\nRavi Kumar\nMori, Ben;1800",
          "1 Novak, Ana 1900; 2 Berg, Gus; 3 Ravi Kumar; 4 Mori, Ben 1800", "",
          "1:4: “Ravi Kumar” may be" },
        { "Last name,First name,Rating\nNovak,Ana,0\nRooks,,\nMori,Ben,0",
          "1 Novak, Ana; 2 Rooks; 3 Mori, Ben", "", "1:3: “Rooks” may be" },
        { "No.,Name\n1,Ana\n,Rooks\n2,Ben", "1 Ana; 2 Rooks; 3 Ben", "", "1:3: “Rooks” may be" },
        { "Name,Rating\nRooks\nAna,1900\nBen,1800", "1 Rooks; 2 Ana 1900; 3 Ben 1800", "",
          "1:2: “Rooks” may be a heading" },
        { "Name,Club\nAna,Oslo\nRooks\nBen,Bergen", "1 Ana; 2 Rooks; 3 Ben", "",
          "1:3: “Rooks” may be a heading" },
        { "Name,Rating\nAna Novak,1900\nGus\nIda\nBen Mori,1800",
          "1 Ana Novak 1900; 2 Gus; 3 Ida; 4 Ben Mori 1800", "", "1:3: “Gus” may be a heading" },
        /* Unrated players. */
        { "Name,Rating\nAna,1900\nGus,\nBen,1800", "1 Ana 1900; 2 Gus; 3 Ben 1800", "" },
        { "Name,Rating\nAna Novak,1900\nBen Mori,1800\nGus",
          "1 Ana Novak 1900; 2 Ben Mori 1800; 3 Gus", "" },
        { "Name,Rating\nAna Novak,1900\nGus,0\nBen Mori,1800",
          "1 Ana Novak 1900; 2 Gus; 3 Ben Mori 1800", "" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table-players/columns", test_columns);
    g_test_add_func("/table-players/ratings", test_ratings);
    g_test_add_func("/table-players/details", test_details);
    g_test_add_func("/table-players/rows-that-are-no-players", test_rows_that_are_no_players);
    g_test_add_func("/table-players/titles", test_titles);
    g_test_add_func("/table-players/meanings-are-chosen", test_meanings_are_chosen);
    g_test_add_func("/table-players/lists-stay-lists", test_lists_stay_lists);
    g_test_add_func("/table-players/refusals", test_refusals);
    g_test_add_func("/table-players/encodings", test_encodings);
    g_test_add_func("/table-players/sub-headings", test_sub_headings);
    return g_test_run();
}
