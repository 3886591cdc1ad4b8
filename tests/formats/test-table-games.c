#include "arpad-test-tables.h"

#define HEAD "white,black,result\n"
#define COLOURED "player,opponent,colour,result\n"
#define DATED "date;white;black;result\n"

static void
test_columns(void)
{
    static const TestTable tables[] = {
        { HEAD "Ana,Ben,1-0\nben,ANA,½-½", "1 Ana; 2 Ben", "Ana 1-0 Ben; Ben ½-½ Ana" },
        { "Result;Black;White;Rd\n0-1;Ben;Ana;3.12", "1 Ana; 2 Ben", "R3 Ana 0-1 Ben" },
        { "Runde;Weiß;Schwarz;Ergebnis\nRunde 2;Ana;Ben;0,5:0,5", NULL, "R2 Ana ½-½ Ben" },
        { "WhiteElo,White,black_rating,Black,Result\n1600,Ana,0,Ben,1", "1 Ana 1600; 2 Ben",
          "Ana 1-0 Ben" },
        { "Black,Elo,White,Elo,Result\nBen,1400,Ana,1600,0", "1 Ana 1600; 2 Ben 1400",
          "Ana 0-1 Ben" },
        { "Player A,Player B,Score A,Score B\nAna,Ben,0.5,0.5\nAna,Ben,0,1\nAna,Ben,+,-", NULL,
          "Ana ½-½ Ben; Ana 0-1 Ben; Ana 1-0 Ben forfeit" },
        { "player 1,player 2,winner\nAna,Ben,ben\nAna,Ben,Draw\nAna,Ben,", NULL,
          "Ana 0-1 Ben; Ana ½-½ Ben; Ana * Ben" },
        { HEAD "Ana,Ben,white\nAna,Ben,Black wins\nAna,Ben,Ben", NULL,
          "Ana 1-0 Ben; Ana 0-1 Ben; Ana 0-1 Ben" },
        { "winner,loser\nAna,Ben\nTotal,2", NULL, "Ana 1-0 Ben", "1:3: “Total 2” is not a game" },
        { "winner,loser,draw\nAna,Ben,no\nAna,Ben,TRUE", NULL, "Ana 1-0 Ben; Ana ½-½ Ben" },
        { "winner,loser,score\nAna,Ben,3-1\nAna,Ben,0-1\nAna,Ben,½-½", NULL,
          "Ana 1-0 Ben; Ana 1-0 Ben; Ana ½-½ Ben", "1:3: The result “0-1” has the winner behind" },
        { "Player,Opponent,Outcome\nAna,Ben,W\nAna,Cleo,loss", NULL, "Ana 1-0 Ben; Ana 0-1 Cleo" },
        { "Player,Opponent,Result\nAna,Ben,1\nBen,Ana,0", NULL, "Ana 1-0 Ben; Ben 0-1 Ana",
          "listed from both sides" },
        { "White,Black\nAna,Ben", NULL, "Ana * Ben", "No column holds results" },
        { "White,Black,Wynik\nAna,Ben,0-1", NULL, "Ana 0-1 Ben", "from their cells: Wynik." },
        { "white,elo,black,elo,result\nAna,1600,Ben,1500,1\nAna,1610,Ben,1490,1",
          "1 Ana 1600; 2 Ben 1500", "Ana 1-0 Ben; Ana 1-0 Ben",
          "1:3: A player has the rating 1610" },
        { HEAD "Player 1,Player 2,draw\nWhite,Black,1-0", NULL,
          "Player 1 ½-½ Player 2; White 1-0 Black" },
    };
    g_autoptr(TestReading) coloured = test_read("bo,white,black,result\n7,Ana,Ben,1-0");
    g_autoptr(TestReading) plain = test_read("winner,loser\nAna,Ben");

    test_assert_tables(tables, G_N_ELEMENTS(tables));
    g_assert_true(arpad_event_get_game(coloured->event, 0)->colours_known);
    g_assert_cmpuint(arpad_event_get_game(coloured->event, 0)->board, ==, 7);
    g_assert_false(arpad_event_get_game(plain->event, 0)->colours_known);
}

static void
test_results(void)
{
    static const char *const cases[][2] = {
        { "1 - 0", "1-0 Ben" },
        { "1\u00a0–\u00a00", "1-0 Ben" },
        { "1/2", "½-½ Ben" },
        { "0,5", "½-½ Ben" },
        { "=", "½-½ Ben" },
        { "1,0", "1-0 Ben" },
        { "0.00", "0-1 Ben" },
        { "5.0E-01", "½-½ Ben" },
        { "½-0", "½-0 Ben" },
        { "0-0", "0-0 Ben forfeit" },
        { "+ - -", "1-0 Ben forfeit" },
        { "- - +", "0-1 Ben forfeit" },
        { "- - -", "0-0 Ben forfeit" },
        { "1-0 (forfeit)", "1-0 Ben forfeit" },
        { "0F-1F", "0-1 Ben forfeit" },
        { "1-0 unrated", "1-0 Ben unrated" },
        { "'1-0", "1-0 Ben" },
        { "=\"0-1\"", "0-1 Ben" },
        { "*", "* Ben" },
        { "-", "* Ben" },
        { "", "* Ben" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("white;black;result\nAna;Ben;", cases[i][0], NULL);
        g_autofree char *games = g_strconcat("Ana ", cases[i][1], NULL);

        test_assert_tables(&(TestTable){ text, NULL, games }, 1);
    }
}

static void
test_byes(void)
{
    static const TestTable tables[] = {
        { HEAD "Ana,BYE,\nBen,bye,½\nbye,Cleo,0-1\nDev,not paired,0\nEve,\"Bye, Nora\",1-0",
          "1 Ana; 2 Ben; 3 Cleo; 4 Dev; 5 Eve; 6 Bye, Nora",
          "Ana 1 bye; Ben ½ bye; Cleo 1 bye; Dev 0 bye; Eve 1-0 Bye, Nora" },
        { HEAD "Ana,Half-point bye,\nBen,BYE 1/2,½-½\nCleo,No opponent,1-0\nDev,Bye (0),\n"
               "Eve,Freilos,1\nNa,Nora Bye,1",
          "1 Ana; 2 Ben; 3 Cleo; 4 Dev; 5 Eve; 6 Na; 7 Nora Bye",
          "Ana ½ bye; Ben ½ bye; Cleo 1 bye; Dev 0 bye; Eve 1 bye; Na 1-0 Nora Bye" },
        { HEAD "Ana,n/a,1-0", "1 Ana", "Ana 1 bye", "1:2: The row names one player only" },
        { HEAD "Ana,,1-0", "1 Ana", "Ana 1 bye", "1:2: The row names one player only" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_results_that_became_dates(void)
{
    static const char *const cells[] = {
        "Jan-00", "2-Jan",      "01.Feb",   "1/2/2027", "2027-01-02",
        "46389",  "02.01.2027", "01:00:00", "1:00",     "Feb 1",
    };

    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *text = g_strconcat(HEAD "Ana,Ben,0-1\nAna,Ben,", cells[i], NULL);

        test_assert_refusals(&(TestRefusal){ text, 3, "turned the result into one" }, 1);
    }
}

static void
test_dates(void)
{
    static const char *const spellings[] = {
        "2027-03-25",
        "2027/3/25",
        "25.03.2027",
        "25/03/2027",
        "3/25/2027",
        "March 25th, 2027",
        "20270325",
        "46471",
        "2027-03-25T19:30:00Z",
        "25 Mar 2027",
        "3/25/2027 7:30 PM",
        "Do, 25.03.2027",
        "jeudi 25/03/2027",
        "mar. 25/03/2027",
        "Sáb 25/03/2027",
    };
    static const TestTable tables[] = {
        { DATED "03/04/2027;A;B;1\n02/04/2027;B;A;1\n13/04/2027;A;C;1", NULL,
          "2027-04-02 B 1-0 A; 2027-04-03 A 1-0 B; 2027-04-13 A 1-0 C" },
        { DATED "03/04/2027;A;B;1\n;B;A;1\n2/13/2027;A;C;1", NULL,
          "2027-02-13 A 1-0 C; 2027-03-04 A 1-0 B; 2027-03-04 B 1-0 A", "1:3: Here and below" },
        { DATED "04/04/2027;A;B;1\n03.05.2027;A;B;1\n2027.??.??;A;B;1", NULL,
          "2027-04-04 A 1-0 B; 2027-05-03 A 1-0 B; A 1-0 B" },
        { DATED "5-Jan-27;A;B;1", NULL, "2027-01-05 A 1-0 B", "taken to be the year, 2027" },
        { DATED "1/25/99;A;B;1", NULL, "1999-01-25 A 1-0 B", "taken to be the year, 1999" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *text = g_strconcat(DATED, spellings[i], ";A;B;1-0", NULL);

        test_assert_tables(&(TestTable){ text, NULL, "2027-03-25 A 1-0 B" }, 1);
    }
}

static void
test_date_order_is_chosen(void)
{
    static const char *const games[] = {
        [ARPAD_DATES_DAY_FIRST] = "2027-04-03 A 1-0 B",
        [ARPAD_DATES_MONTH_FIRST] = "2027-03-04 A 1-0 B",
    };
    const char *text = DATED "03/04/2027;A;B;1-0";
    const char *settled = DATED "03/04/2027;A;B;1-0\n13/04/2027;A;B;1-0";

    for (ArpadDateOrder order = 0; order < G_N_ELEMENTS(games); order++) {
        const ArpadChoices choices = { .date_order = order };
        g_autoptr(TestReading) open = test_read_chosen(&choices, text, strlen(text));
        g_autoptr(TestReading) closed = test_read_chosen(&choices, settled, strlen(settled));

        g_assert_cmpstr(open->games, ==, games[order]);
        g_assert_true(open->survey->takes_date_order);
        test_assert_holds(closed->games, "2027-04-03");
        g_assert_false(closed->survey->takes_date_order);
    }
}

static void
test_pasted_pairings(void)
{
    static const TestTable tables[] = {
        { "Winter Open\nRound 1 on 2027/01/05 at 15:00\n"
          "Bo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\t\tName\tRtg\tNo.\n"
          "1\t1\tFM\tNovak,\u00a0Ana\u00a0\t2300\t0\t1 - 0\t0\t\tOkafor, Ben\t0\t3\n"
          "2\t2\t\tMori, Cleo\t1700\t0\t1\t\t\tbye\t\t\n"
          "Round 2 on 2027/01/06 at 15:00\n"
          "Bo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\t\tName\tRtg\tNo.\n"
          "1\t2\t\tMori, Cleo\t1700\t1\t\t1\tFM\tNovak, Ana\t2300\t1\n",
          "1 Novak, Ana 2300; 2 Okafor, Ben; 3 Mori, Cleo 1700",
          "R1 2027-01-05 Novak, Ana 1-0 Okafor, Ben; R1 2027-01-05 Mori, Cleo 1 bye; "
          "R2 2027-01-06 Mori, Cleo * Novak, Ana" },
        { "Round 3\n1\tAna\t1600\t½ - ½\tBen\t1500\n2\tCleo\t1450\t0 - 1\tDev\t2010\n"
          "4. Runde\n1\tBen\t1500\t1 - 0\tCleo\t1450",
          "1 Ana 1600; 2 Ben 1500; 3 Cleo 1450; 4 Dev 2010",
          "R3 Ana ½-½ Ben; R3 Cleo 0-1 Dev; R4 Ben 1-0 Cleo", "cells: 2, 3, 4, 5, 6." },
        { "2027-01-05\tAna\tBen\t1\n2027-01-06\tBen\tCleo\t0.5", NULL,
          "2027-01-05 Ana 1-0 Ben; 2027-01-06 Ben ½-½ Cleo", "from their cells" },
        { "Ana\tBen\tdraw\nBen\tCleo\t1-0", NULL, "Ana ½-½ Ben; Ben 1-0 Cleo", "from their cells" },
        { "Ana\tBen\t\nBen\tCleo\t1-0", NULL, "Ana * Ben; Ben 1-0 Cleo", "from their cells" },
        { "Ana,Ben,1-0", NULL, "Ana 1-0 Ben", "from their cells" },
        { HEAD "Round 2, 5 January 2027\nAna,Ben,1-0\n2027-01-06\nAna,Ben,0-1", NULL,
          "R2 2027-01-05 Ana 1-0 Ben; R2 2027-01-06 Ana 0-1 Ben" },
        { "| White | Black | Result |\n|---|:--|---|\n| Ana | Ben | 1-0 |", NULL, "Ana 1-0 Ben" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_columns_that_are_left_out(void)
{
    static const TestTable tables[] = {
        { "White,Black,Result,,White,Black,Result\nAna,Ben,1-0,,Ana,Cleo,1-0", NULL, "Ana 1-0 Ben",
          "not read: 5 (White), 6 (Black), 7 (Result)." },
        { "White,Black,Result,Result\nAna,Ben,1,0", NULL, "Ana 1-0 Ben", "not read: 4 (Result)." },
        { "White,Black,Result,Return\nAna,Ben,1-0,0-1", NULL, "Ana 1-0 Ben", "4 (Return)." },
        { "Name,Rating,,Name,Rating\nAna,1600,,Ben,1500", "1 Ana 1600", "", "not read: 4 (Name)." },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_forfeits_and_unrated_games(void)
{
    static const TestTable tables[] = {
        { "White,Black,Result,Forfeit\nAna,Ben,1-0,yes\nAna,Ben,1-0,no\nAna,Ben,1-0,", NULL,
          "Ana 1-0 Ben forfeit; Ana 1-0 Ben; Ana 1-0 Ben" },
        { "White,Black,Result,Rated\nAna,Ben,1-0,no\nAna,Ben,1-0,TRUE\nAna,Ben,+/-,no", NULL,
          "Ana 1-0 Ben unrated; Ana 1-0 Ben; Ana 1-0 Ben forfeit" },
        { "White,Black,Result,Termination,Notes\nAna,Ben,1-0,,Forfeit\nAna,Ben,1-0,,not rated\n"
          "Ana,Ben,1-0,Time forfeit,a fine game",
          NULL, "Ana 1-0 Ben forfeit; Ana 1-0 Ben unrated; Ana 1-0 Ben" },
        { "White,Black,Result,Kind\nAna,Ben,1-0,played\nAna,Ben,1-0,walkover", NULL,
          "Ana 1-0 Ben; Ana 1-0 Ben forfeit", "from their cells: Kind." },
        { "White,Black,Result,Notes\nAna,Ben,1-0,nearly a forfeit", NULL, "Ana 1-0 Ben",
          "1:2: The game counts as played and rated" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_colours(void)
{
    static const TestTable tables[] = {
        { COLOURED
          "Ana,Ben,Black,1\nAna,Ben,b,L\nAna,Ben,b,black\nAna,Ben,B,½-½\nAna,Ben,White,1-0",
          "1 Ana; 2 Ben", "Ben 0-1 Ana; Ben 1-0 Ana; Ben 0-1 Ana; Ben ½-½ Ana; Ana 1-0 Ben" },
        { COLOURED "Ana,Ben,w,1\nBen,Ana,b,0", NULL, "Ana 1-0 Ben; Ana 1-0 Ben", "both sides" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_ratings_beside_names(void)
{
    static const TestTable tables[] = {
        { HEAD "Ana (1900),Ben [1800],1-0\nBen (unr.),Ana (1907),Ana\nAna (2),Ben,1",
          "1 Ana 1900; 2 Ben 1800; 3 Ana (2)", "Ana 1-0 Ben; Ben 0-1 Ana; Ana (2) 1-0 Ben",
          "1:3: A player has the rating 1907" },
        { "White,Elo,Black,Elo,Result\nLi (1985),1600,Li (2003),1500,1",
          "1 Li (1985) 1600; 2 Li (2003) 1500", "Li (1985) 1-0 Li (2003)" },
        { "Name,Club\nAna (1900),Rooks", "1 Ana 1900", "" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_merged_cells(void)
{
    static const TestTable tables[] = {
        { "round," HEAD "1,A,B,1\n,C,D,1\n2,A,C,1\n,B,D,1", NULL,
          "R1 A 1-0 B; R1 C 1-0 D; R2 A 1-0 C; R2 B 1-0 D", "1:3: Here and below" },
        { "round," HEAD "1,A,B,1\n1,C,D,1\n,A,C,1", NULL, "R1 A 1-0 B; R1 C 1-0 D; A 1-0 C" },
        { DATED "2027-01-05;A;B;1\n2027-01-05;C;D;1\n;A;C;1", NULL,
          "2027-01-05 A 1-0 B; 2027-01-05 C 1-0 D; A 1-0 C" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
}

static void
test_times_of_day(void)
{
    static const char *const newest_first[] = {
        DATED "2027-01-05 21:00;B;A;1\n2027-01-05T20:59:59Z;A;B;1",
        DATED "5 Jan 2027 1:00 PM;B;A;1\n5 Jan 2027 12:30 PM;A;B;1",
        DATED "46392.875;B;A;1\n46392.5;A;B;1",
        "time;" DATED "10:00;2027-01-05;B;A;1\n9:00;2027-01-05;A;B;1",
        "[White \"B\"][Black \"A\"][Result \"1-0\"][Date \"2027.01.05\"][UTCDate \"2027.01.06\"]"
        "[UTCTime \"01:00:00\"]\n\n1-0\n\n"
        "[White \"A\"][Black \"B\"][Result \"1-0\"][UTCDate \"2027.01.05\"][UTCTime \"23:00:00\"]"
        "\n\n1-0\n",
    };
    static const TestTable tables[] = {
        { DATED "2027-01-05 9:00;A;B;1\n2027-01-05 10:00;B;A;1", NULL,
          "2027-01-05 A 1-0 B; 2027-01-05 B 1-0 A" },
        { DATED "2027-01-05 11:00;B;A;1\n2027-01-04 9:00;A;C;1\n2027-01-05 10:00;A;B;1", NULL,
          "2027-01-04 A 1-0 C; 2027-01-05 A 1-0 B; 2027-01-05 B 1-0 A", "order of their times" },
        { "round;" DATED "1;2027-01-05 11:00;A;B;1\n2;2027-01-05 10:00;B;A;1", NULL,
          "R1 2027-01-05 A 1-0 B; R2 2027-01-05 B 1-0 A" },
    };

    test_assert_tables(tables, G_N_ELEMENTS(tables));
    for (guint i = 0; i < G_N_ELEMENTS(newest_first); i++)
        test_assert_tables(&(TestTable){ newest_first[i], NULL,
                                         "2027-01-05 A 1-0 B; 2027-01-05 B 1-0 A",
                                         "order of their times" },
                           1);
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { HEAD "Ana,Ben,1-0\r\n\r\nAna,Ben,2-1", 4, "“2-1” is not a result" },
        { HEAD "Ana,Half-point bye,1-0", 2, "“Half-point bye” and “1-0” contradict" },
        { "winner," HEAD "Ben,Ana,Ben,1-0", 2, "“1-0” and “Ben” contradict" },
        { "forfeit," HEAD "Ben,Ana,Ben,1-0", 2, "takes “yes” or “no”, not “Ben”" },
        { COLOURED "Ana,Cleo,Black,0-1", 2, "“0-1” is ambiguous" },
        { COLOURED "Ana,Cleo,red,1", 2, "takes “white” or “black”" },
        { HEAD "Ana,Ben,1-1", 2, "“1-1” is not a result" },
        { HEAD "Ana,ana,1-0", 2, "meet themselves" },
        { HEAD ",Ben,1-0", 2, "a winner, but not their name" },
        { HEAD "Ana,Ben,0,5", 2, "more cells than the header" },
        { HEAD "Novak, Ana,Ben,1-0", 2, "more cells than the header" },
        { HEAD "Ana,Ben,1\nRen\xe9,Ben,1", 3, "not valid UTF-8", ARPAD_IMPORT_ERROR_ENCODING },
        { HEAD "Ana,Ben,1\n\"Ana,Ben,1\nAna,Ben,1\n", 3, "never closed" },
        { HEAD "\u200b,Ben,1", 2, "invisible" },
        { HEAD, 0, "The table is empty" },
        { "p1,p2,winner\nAna,Ben,Cleo", 2, "Name one of the two" },
        { "p1,p2,winner\nAna,Ben,0", 2, "Name one of the two" },
        { "p1,p2,score 1,score 2\nAna,Ben,1,1", 2, "more than one point" },
        { "round," HEAD "final,Ana,Ben,1", 2, "“final” is not the number of a round" },
        { "round," HEAD "1001,Ana,Ben,1", 2, "1000 rounds", ARPAD_IMPORT_ERROR_LIMIT },
        { DATED "Ana, 25.03.2027;A;B;1", 2, "is not a date" },
        { DATED "2027-02-30;A;B;1", 2, "“2027-02-30” is not a date" },
        { DATED "2027-01-01;A;B;1\n03/04/2027;A;B;1\n04/04/2027;A;B;1", 3,
          "“03/04/2027” is ambig" },
        { DATED "13/04/2027;A;B;1\n03/04/2027;A;B;1\n04/13/2027;A;B;1", 3, "ambiguous" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table-games/columns", test_columns);
    g_test_add_func("/table-games/results", test_results);
    g_test_add_func("/table-games/byes", test_byes);
    g_test_add_func("/table-games/results-that-became-dates", test_results_that_became_dates);
    g_test_add_func("/table-games/dates", test_dates);
    g_test_add_func("/table-games/date-order-is-chosen", test_date_order_is_chosen);
    g_test_add_func("/table-games/pasted-pairings", test_pasted_pairings);
    g_test_add_func("/table-games/columns-that-are-left-out", test_columns_that_are_left_out);
    g_test_add_func("/table-games/forfeits-and-unrated-games", test_forfeits_and_unrated_games);
    g_test_add_func("/table-games/colours", test_colours);
    g_test_add_func("/table-games/ratings-beside-names", test_ratings_beside_names);
    g_test_add_func("/table-games/merged-cells", test_merged_cells);
    g_test_add_func("/table-games/times-of-day", test_times_of_day);
    g_test_add_func("/table-games/refusals", test_refusals);
    return g_test_run();
}
