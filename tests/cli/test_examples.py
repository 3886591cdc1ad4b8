"""Worked examples of each method, and faults that users have met in other programs."""

import harness
from cli import SAM, CliTest, card, trf_line

LADDER = """\
Ana, 1600
Ben, 1500
Cleo, 1450
Ana beat Ben
Ben drew Cleo
Cleo beat Ana
Ana beat Cleo
Ben beat Cleo
"""


class Elo(CliTest):
    def test_1600_against_1400(self):
        for result, change in [("beat", 7.7), ("drew", -8.3), ("lost to", -24.3)]:
            players = self.rate(card(1600, (result, 1400)), method="elo")
            self.assert_figures(players["Ada"], 3, expected=0.760, k=32)
            self.assert_figures(players["Ada"], 1, change=change)
            self.assert_figures(players["Foe a"], change=-players["Ada"]["change"])

    def test_equals(self):
        players = self.rate("Ana beat Ben\n", method="elo")
        self.assert_figures(players["Ana"], expected=0.5, new_rating=1516)
        self.assert_figures(players["Ben"], new_rating=1484)

    def test_sam(self):
        sam = self.rate(SAM, method="elo")["Sam"]
        self.assertEqual([round(game["expected"], 2) for game in sam["games"]], [0.36, 0.57, 0.24])
        self.assertEqual([round(game["change"], 1) for game in sam["games"]], [12.8, -1.4, -4.8])
        text = self.call("-", "--method", "elo", input=SAM).stdout
        self.assert_row(text, "1 Sam 1500 20 3 1½ 1.172 +6.6 1506.6 1583")

    def test_ladder(self):
        players = self.rate(LADDER, method="ladder")
        self.assert_figures(players["Ana"]["games"][0], 3, expected=0.640)
        self.assert_figures(players["Ana"]["games"][0], 1, change=11.5)
        self.assertEqual([round(player["new_rating"], 1) for player in players.values()],
                         [1599.6, 1501.7, 1448.8])
        self.assertAlmostEqual(sum(player["new_rating"] for player in players.values()), 4550)


class Fide(CliTest):
    def test_sam(self):
        sam = self.rate(SAM)["Sam"]
        self.assertEqual([(game["expected"], game["change"]) for game in sam["games"]],
                         [(0.36, 12.8), (0.57, -1.4), (0.24, -4.8)])
        text = self.call("-", "--method", "fide", input=SAM).stdout
        self.assert_row(text, "1 Sam 1500 20 3 1½ 1.17 +6.6 1507 1583")

    def test_table_not_formula(self):
        ada = self.rate(card("1900, 40", ("beat", 1500)))["Ada"]
        self.assert_figures(ada, expected=0.92, change=3.2, new_rating=1903)

    def test_performance_is_no_straight_line(self):
        ada = self.rate(card(1800, *[("beat", 1800)] * 3, ("lost to", 1800)))["Ada"]
        self.assert_figures(ada, performance=1993)

    def test_2650_rule(self):
        game = card("2700, 10", ("beat", 2200))
        november = self.rate(game, date="2025-11-01")
        self.assert_figures(november["Ada"], change=0.4)
        self.assert_figures(november["Foe a"], change=-1.6)
        self.assert_figures(self.rate(game, date="2025-08-01")["Ada"], change=0.8)

    def test_sides_need_not_add_up(self):
        players = self.rate(card(2813, ("beat", 2400)))
        self.assertEqual([player["expected"] for player in players.values()], [0.93, 0.08])

    def test_halves(self):
        game = card("2000, 10", ("drew", 1805))
        self.assert_figures(self.rate(game)["Ada"], change=-2.5, new_rating=1997)
        self.assert_figures(self.rate(game, date="2018-07-31")["Ada"], new_rating=1998)

    def test_700_limit(self):
        for k, games, applied in [(40, 17, 40), (40, 18, 38), (20, 39, 17)]:
            ada = self.rate(card(f"1800, {k}", *[("drew", 1800)] * games))["Ada"]
            self.assertEqual(ada["k"], applied)

    def test_first_rating(self):
        ada = self.rate(card("unrated", ("drew", 1902), ("drew", 1877), ("beat", 1884),
                             ("lost to", 2012), ("beat", 1832)))["Ada"]
        self.assert_figures(ada, first_rating=1922, rated_games=5, rated_score=3, change=None)

    def test_unrated_opponent(self):
        players = self.rate("Ada, 1900\nGus, unrated\nAda beat Gus\n")
        self.assert_figures(players["Ada"], points=1, rated_games=0, change=0)
        self.assertEqual([player["games"][0]["not_rated"] for player in players.values()],
                         ["unrated_opponent", "unrated_player"])

    def test_gap_in_rapid(self):
        ada = self.rate(card(2700, ("beat", 2100)), method="fide-rapid")["Ada"]
        self.assert_figures(ada["games"][0], not_rated="gap", change=None)

    def rate_trf_game(self, white, black):
        return self.rate(trf_line(1, "Ada", 1900, [f"2 w {white}"])
                         + trf_line(2, "Ben", 1800, [f"1 b {black}"]))

    def test_no_shows(self):
        for white, black, reason in [("+", "-", "forfeit"), ("W", "L", "not_rated")]:
            ada = self.rate_trf_game(white, black)["Ada"]
            self.assert_figures(ada, points=1, change=0)
            self.assertEqual(ada["games"][0]["not_rated"], reason)

    def test_double_forfeit(self):
        for player in self.rate("Ada, 1900\nBen, 1800\nAda -/- Ben\n").values():
            self.assert_figures(player, points=0, change=0)

    def test_adjourned_game(self):
        for result in "? ":
            for player in self.rate_trf_game(result, result).values():
                [game] = player["games"]
                self.assert_figures(game, not_rated="pending", score=None, expected=None)

    def test_bye_is_nobody(self):
        players = self.rate("Ada, 1900\nAda bye\n")
        self.assertEqual(list(players), ["Ada"])
        self.assert_figures(players["Ada"]["games"][0], opponent=None, score=1, not_rated="bye")


if __name__ == "__main__":
    harness.main()
