#include "arpad-test-tables.h"

#define TWO_ROUNDS "R1 Ana 1-0 Ben; R1 Cleo 1 bye; R2 Cleo ½-½ Ana; R2 Ben 0 bye"
#define ALL_PLAY_ALL "Ana 1-0 Ben; Ana ½-½ Cleo; Ben 0-1 Cleo"
#define TWICE ALL_PLAY_ALL "; Ana 0-1 Ben; Ana 1-0 Cleo; Ben 0-1 Cleo"

static void
test_rounds(void)
{
    static const TestTable tables[] = {
        { "Rk.;;Name;Rtg;1.Rd;2.Rd;Pts.\n1;GM;Ana;2600;  2w1;3b½;1,5\n"
          ";;Ben;0;1b0;0;0\n3;;Cleo;1500;-1;1w½;1,5",
          "1 Ana 2600; 2 Ben; 3 Cleo 1500", TWO_ROUNDS },
        { "Name,1,2\nAna,2W1,3 s 0.5\nBen,1B0,-0\nCleo,-1,1w=", NULL, TWO_ROUNDS },
        { "Round 2,Name,Round 1\n3b½,Ana,2w1\n0,Ben,1b0\n1w½,Cleo,-1", NULL, TWO_ROUNDS },
        { "Name\tR1\tR2\nAna\t+W2\t=B3\nBen\t-B1\t0\nCleo\t+BYE\t=W1", NULL, TWO_ROUNDS },
        { "1\tAna\t1600\t2w1\t3b½\t1,5\n2\tBen\t1500\t1b0\t0\t0\n3\tCleo\t1400\t-1\t1w½\t1,5",
          "1 Ana 1600; 2 Ben 1500; 3 Cleo 1400", TWO_ROUNDS, "cells: 2, 3." },
        { "Name;R1;R2;R3\nAna;2w+;2b;-½\nAna;1b-;1w;", "1 Ana; 2 Ana",
          "R1 Ana 1-0 Ana forfeit; R2 Ana * Ana; R3 Ana ½ bye" },
        { "#,Name,Rd 1,Rd 2,Rd 3,Rd 4\n1,Ana,W2,D 2,X2,H\n2,Ben,L1,D1,F1,U---\n3,Cleo,B,-H-,X,F",
          NULL,
          "R1 Ana 1-0 Ben; R1 Cleo 1 bye; R2 Ana ½-½ Ben; R2 Cleo ½ bye; R3 Ana 1-0 Ben forfeit; "
          "R3 Cleo 1-0 ? forfeit; R4 Ana ½ bye; R4 Ben 0 bye; R4 Cleo 0-0 ? forfeit" },
        { "Name;R1\nAna;+2\nBen;-1\nCleo;-1", NULL, "R1 Ana 1-0 Ben; R1 Cleo 1 bye" },
        { "Name;5.Rd\nAna;2w1\nName;5.Rd\nBen;1b0", NULL, "R5 Ana 1-0 Ben" },
        /* Sorted by points after it was numbered. */
        { "No.;Name;R1\n3;Cleo;1w1\n2;Ben;-1\n1;Ana;3b0", "1 Cleo; 2 Ben; 3 Ana",
          "R1 Cleo 1-0 Ana; R1 Ben 1 bye" },
        { "SNo;Name;R1\n7;Ana;2w1\n4;Ben;1b0", NULL, "R1 Ana 1-0 Ben" },
        { "Name;R1\nAna;2w1\nBen;1b-", NULL, "R1 Ana 1-0 Ben forfeit", "differ on how the game" },
    };
    g_autoptr(TestReading) reading = test_read(tables[0].text);

    test_assert_tables(tables, G_N_ELEMENTS(tables));
    g_assert_cmpstr(arpad_event_get_player(reading->event, 0)->title, ==, "GM");
    g_assert_cmpint(reading->survey->content, ==, ARPAD_CONTENT_CROSSTABLE);
}

static void
test_matrices(void)
{
    static const TestTable tables[] = {
        { "Name;Rtg;1;2;3;Pts\nAna;1600;*;1;½;1,5\nBen;0;0;=;0;0\nCleo;0;0,5;1;X;1,5", NULL,
          ALL_PLAY_ALL },
        { "Name,3,1,2\nAna,=,,1\nBen,0,0,\nCleo,,=,1", NULL, ALL_PLAY_ALL },
        { ",Ana,Ben,Cleo,Total\nAna,-,1,0.5,1.5\nBen,0,-,0,0\nCleo,0.5,1,-,1.5", NULL, ALL_PLAY_ALL,
          "cells: 1." },
        { "1\tAna\t1600\t*\t1\t½\t1.5\n2\tBen\t1500\t0\t*\t0\t0\n3\tCleo\t1400\t½\t1\t*\t1.5",
          "1 Ana 1600; 2 Ben 1500; 3 Cleo 1400", ALL_PLAY_ALL, "cells: 2, 3." },
        { "Name;1;2;3\nAna;;1;½\nBen;;;0\nCleo;;;", NULL, ALL_PLAY_ALL, "1:2: Line 3 lacks" },
        { "Name;1;2;3\nAna;*;+;\nBen;-;*;-\nCleo;;-;*", NULL, "Ana 1-0 Ben forfeit" },
        { "Name;1;2;3\nAna;**;1 0;½ 1\nBen;0 1;**;0 0\nCleo;½ 0;1 1;**", NULL, TWICE },
        { "Name;1;2;3\nAna;*;10;½1\nBen;1;*;0\nCleo;½0;11;*", NULL, TWICE },
        { "Name;1;;2;;3;;Pts\nAna;*;*;1;0;½;1;2,5\nBen;0;1;*;*;0;0;1\nCleo;½;0;1;1;*;*;2,5", NULL,
          TWICE },
        { "Name;Elo;1;1;2;2;3;3\nAna;;*;*;1;0;½;1\nBen;;0;1;*;*;0;0\nCleo;;½;0;1;1;*;*", NULL,
          TWICE },
        { "Name;Elo;1;2\nAna;;*;½\nBen;;0;*", NULL, "Ana ½-0 Ben", "less than one point" },
        /* Either row can say that a game is not rated. */
        { "Name;Elo;1;2\nAna;;*;0\nBen;;1°;*", NULL, "Ana 0-1 Ben unrated" },
        { "Name;Elo;1;2\nAna;;*;0°\nBen;;1;*", NULL, "Ana 0-1 Ben unrated" },
        { "Name;Elo;1;2\nAna;;*;\nBen;;1°;*", NULL, "Ana 0-1 Ben unrated", "lacks a result" },
        { "Name;Elo;1;2\nAna;;*;1 ½°\nBen;;0 ½°;*", NULL, "Ana 1-0 Ben; Ana ½-½ Ben unrated",
          "1:2: Of several results" },
        { "Name;Elo;1;2\nAna;;*;1° ½\nBen;;0° ½;*", NULL, "Ana 1-0 Ben unrated; Ana ½-½ Ben" },
        { "Name;Elo;1;1;2;2\nAna;;*;*;1°;½\nBen;;0°;½;*;*", NULL,
          "Ana 1-0 Ben unrated; Ana ½-½ Ben" },
        { "Name;Elo;1;2\nAna;;*;1 − 0\nBen;;0 + 1;*", NULL,
          "Ana 1-0 Ben; Ana 0-1 Ben forfeit; Ana 0-1 Ben" },
    };
    g_autoptr(TestReading) reading = test_read(tables[0].text);

    test_assert_tables(tables, G_N_ELEMENTS(tables));
    g_assert_cmpint(reading->event->details.rules.method, ==, ARPAD_METHOD_FIDE);
    g_assert_false(arpad_event_get_game(reading->event, 0)->colours_known);
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { "Cup\nName;R1\nAna;2w1\nBen;1b0\nCleo;4w1", 5,
          "player 4, who is not in the file. It may" },
        { "Name;R1\nAna;2w1\nBen;3b0\nCleo;2w1", 2, "but line 3 does not say so" },
        { "Name;R1\nAna;1w1", 2, "meets themselves" },
        { "Name;R1\nAna;2w1\nBen;1b1", 2, "more than one point" },
        { "Name;R1\nAna;2w1\nBen;1b", 2, "only one of this line and line 3" },
        { "Name;R1;R2\nAna;2w1;2x1\nBen;1b0;", 2, "“2x1” is not a result. Round 2" },
        { "Name;R1\nAna;1\nBen;0", 2, "“1” is not a result" },
        { "Name;R1\nAna;2w1\n;1b0", 3, "has results, but no name" },
        { "Name;Elo;1;2;3\nAna;;*;1;1\nBen;;0;*;1", 2, "player 3, who is not in the table" },
        { "Name;Elo;1;2\nAna;;*;1\nBen;;0;*\nCleo;;0;0", 4, "no column of that number" },
        { "Name;Elo;1;2\nAna;;*;1\nBen;;1;*", 2, "on line 3 add up to more" },
        { "Name;Elo;1;2\nAna;;*;1 ½\nBen;;0;*", 2, "how often" },
        { "Name;Elo;1;2\nBen;;0;*\nAna;;*;1", 2, "in the order of the columns" },
        { "Name;Elo;1;2\nAna;;*;02-Jan\nBen;;02-Jan;*", 2, "turned the result into one" },
        { "Name;Elo;1;2\nAna;;*;1 - 0\nBen;;0 - 1;*", 2, "“1 - 0” is not a result" },
        { "No.;Name;Elo;1\n1;Ana;1500;X·1", 2, "outside opponent" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

static void
test_games_in_turn(void)
{
    static const TestTable table = { "No.,Name,1,2\n1,Ana,3w1,\n2,Ben,3b½,bye 1\n3,Cleo,1b0,2w½",
                                     "1 Ana; 2 Ben; 3 Cleo",
                                     "Ana 1-0 Cleo; Cleo ½-½ Ben; Ben 1 bye",
                                     "each player’s games in turn" };
    static const TestRefusal refusals[] = {
        { "No.,Name,R1,R2\n1,Ana,3w1,\n2,Ben,3b½,\n3,Cleo,1b0,2w½", 3, "does not say so" },
        { "No.,Name,1,2\n1,Ana,3w1,\n2,Ben,3b½,\n3,Cleo,1b0,", 3, "does not say so" },
    };

    test_assert_tables(&table, 1);
    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

static void
test_sections_and_spaces(void)
{
    static const TestRefusal refusals[] = {
        { "Section A\nNo,Name,R1\n1,Ana,2w1\n2,Ben,1b0\n\n"
          "Section B\nNo,Name,R1\n1,Cleo,2w1\n2,Dev,1b0",
          8, "Another section starts here" },
        { "No,Name,R1\n1,Ana,2w1\n2,Ben,1b0\n1,Cleo,2w1\n2,Dev,1b0", 4, "Another section" },
        { "No,Name,1,2\n1,Ana,x,1\n2,Ben,0,x\n\nNo,Name,1,2\n1,Cleo,x,1\n2,Dev,0,x", 6,
          "Another section" },
        { "Open\nNo Name        Rtg  1.Rd\n1  Novak, Ana  1900 2w1\n2  Mori, Ben   1800 1b0", 0,
          "lined up with spaces" },
        { "1  Ana  1900  2w1  2b1\n2  Ben  1800  1b0  1w0", 0, "lined up with spaces" },
    };
    static const TestTable lists[] = {
        { "Player 1  beat  Player 2\nPlayer 2  1-0  Player 1", NULL,
          "Player 1 1-0 Player 2; Player 2 1-0 Player 1" },
        { "Name,  Rating\nAna,   1600", "1 Ana 1600", "" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
    test_assert_tables(lists, G_N_ELEMENTS(lists));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table-crosstables/rounds", test_rounds);
    g_test_add_func("/table-crosstables/matrices", test_matrices);
    g_test_add_func("/table-crosstables/refusals", test_refusals);
    g_test_add_func("/table-crosstables/games-in-turn", test_games_in_turn);
    g_test_add_func("/table-crosstables/sections-and-spaces", test_sections_and_spaces);
    return g_test_run();
}
