"""A club's rating officer."""

import datetime

import harness
from window import WindowTest, text_of

PLAYERS = "Ana, 1600\nBen, 1500\nCleo, 1450\n"
GAMES = ["Ana beat Ben\n", "Ben drew Cleo\n", "Cleo beat Ana\n", "Ana beat Cleo\n",
         "Ben beat Cleo\n"]
DATED = PLAYERS + "".join(f"2025-03-0{day}\n{game}" for day, game in enumerate(GAMES, 1))


def ratings(app):
    return [row[2].split()[-1] for row in app.players()]


class Ladder(WindowTest):
    def test_example_is_pasted_as_one_edit(self):
        app = self.launch()
        app.paste(PLAYERS + "".join(GAMES))
        app.expect(lambda: len(app.rows("Game list")), 5)
        app.expect_text("Rating Ladder")
        first = app.rows("Game list")[0]
        self.assertEqual(first[:4], [str(datetime.date.today()), "Ana", "1600 · expected 0.640",
                                     "+11.5"])
        app.keys("alt+3")
        app.expect(lambda: [(row[1], row[8]) for row in app.rows("Standings list")],
                   [("Ana", "1599.6"), ("Ben", "1501.7"), ("Cleo", "1448.8")])
        app.keys("ctrl+z", "alt+1")
        app.expect(app.players, [["1", "Player 1", "1500"]])

    def test_old_game_is_inserted_and_corrected(self):
        app = self.launch_with(DATED.replace(GAMES[1], "").replace(GAMES[0], "Ana drew Ben\n"))
        app.keys("alt+2")
        app.type("2025-03-02\n" + GAMES[1])
        app.keys("Down", "Home", "1", "alt+1")
        app.expect(lambda: ratings(app), ["1599.6", "1501.7", "1448.8"])

    def test_rating_is_adjusted_from_today_or_the_start(self):
        app = self.launch_with(DATED)
        app.focus("Rating", "text", "Tab")
        app.type("1700\n")
        app.answer("Rating 1700 From When?", "Return")
        app.expect(lambda: ratings(app), ["1700.0", "1501.7", "1448.8"])
        self.assertEqual(text_of(app.find("Rating", "text")), "1600")
        app.press("Remove Adjustment")
        app.expect(lambda: ratings(app), ["1599.6", "1501.7", "1448.8"])

        app.focus("Rating", "text", "shift+Tab")
        app.keys("ctrl+a")
        app.type("1500\n")
        app.answer("Rating 1500 From When?", "alt+s")
        app.expect(lambda: app.opponents()[0][-2:], ["+16.0", "expected 0.500"])

    def test_chart_names_its_games(self):
        app = self.launch_with(DATED)
        for text in ("Peak 1611.5", "2 won, 0 drawn, 1 lost", "1 won, 0 drawn, 1 lost"):
            app.expect_text(text)
        app.focus("Rating Over Time", None, "Tab")
        app.keys("Home", "Right")
        app.expect_text("1 March 2025 · Beat Ben: +11.5 to 1611.5")
        app.keys("Return", "0")
        app.expect(lambda: app.rows("Game list")[0][3], "−20.5")

    def test_standings_of_an_earlier_day(self):
        app = self.launch_with(DATED + "Dev, 1550\n")
        app.keys("alt+3")
        app.press("Now")
        app.await_focus("Date")
        app.type("2025-03-01\n")
        app.expect_text("As at the end of 1 March 2025")
        app.expect(lambda: [row[:2] for row in app.rows("Standings list")][:2],
                   [["1", "Ana"], ["2", "Dev"]])
        self.assertEqual(app.rows("Standings list")[0][8:10], ["1611.5", "−11.9"])
        app.focus("Who Is Listed", "combo box", "Tab")
        app.keys("space")
        app.find("Active in a Year", "label")
        app.keys("Down", "Return")
        app.expect(lambda: [row[1] for row in app.rows("Standings list")], ["Ana", "Ben"])


if __name__ == "__main__":
    harness.main()
