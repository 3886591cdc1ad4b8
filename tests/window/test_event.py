"""A director's day, without the mouse: the Games and Standings pages, and the checks."""

import json
import subprocess

import harness
from window import WindowTest, clipboard, text_of, wait

NAMES = ["Novak, Ana", "Okafor, Ben", "Marsh, Cleo", "Rao, Dev", "Yilmaz, Elif", "Haddad, Farid",
         "Muller, Greta", "Silva, Hugo", "Young, Ines", "Berg, Jonas", "Mori, Kaito", "Wolf, Lena"]
PLAYERS = "".join(f"{name}, {2100 - 50 * i}\n" for i, name in enumerate(NAMES))
FOUR = "Ana, 1600\nBen, 1500\nCleo, 1450\nDev, 1700\nRound 1\nAna 1-0 Ben\n"
RESULTS = ("1–0", "½–½", "0–1", "–")


def games(app):
    """The names and changes in each row."""
    return [[text for text in row if text not in RESULTS and "·" not in text]
            for row in app.rows("Game list")]


class Event(WindowTest):
    def type_five_rounds(self, app):
        app.type(PLAYERS)
        app.type("1 7 1-0\n8 2 0-1\n3 9 =\n10 4 0-1\n5 11 0-1\n12 6 1/2-1/2\n")
        app.type("round 2\nRao, Dev drew Novak, Ana\nok\tbeat mori\t\n"
                 "6 3 0-1\n9 12 1-0\n7 5 +/-\n8 10 1-0\n")

        # The pairings come first, and then each result is one key.
        app.keys("alt+Right")
        app.type("2 1\n3 4\n11 9\n7 6\n12 8\n10 5\n")
        app.expect_text("6 of 6 results missing")
        app.keys("Down")
        app.type("0=150")
        app.expect_text("1 of 6 results missing")
        app.type("-")

        app.keys("Escape")
        app.type("round 4\n1 3 1-0\n4 2 1-0\n9 7 0-1\n6 11 1-0\n5 8 1-0\n")
        app.expect_text("2 have no game: Berg, Jonas · Wolf, Lena")
        app.type("10 bye\n12 bye 0\n")
        app.type("round 5\n11 1 0-1\n7 4 0-1\n2 6 1-0\n3 8 1-0\n5 12 1-0\n9 10 1-0\n")

    def test_whole_event_agrees_with_the_command_line(self):
        app = self.launch()
        app.keys("alt+2")
        self.type_five_rounds(app)

        # The slip of round 1, board 5 said 1-0.
        app.keys(*["alt+Left"] * 4, "Down", "Down", "Down", "Down", "Down")
        app.expect(lambda: games(app)[4],
                   ["Yilmaz, Elif (5)", "−17.0", "Mori, Kaito (11)", "+17.0"])
        app.type("1")
        app.expect(lambda: games(app)[4], ["Yilmaz, Elif (5)", "+3.0", "Mori, Kaito (11)", "−3.0"])

        app.keys("F7")
        app.await_window("Checks")
        app.expect(lambda: app.find_all("Checking"), [])
        self.assertEqual(app.find_all(role="list item"), [])
        app.keys("Escape")
        app.await_window("New Event")

        app.keys("ctrl+s")
        app.choose_file("Save Event", self.folder / "open.arpad")
        app.await_window("open")
        done = subprocess.run([harness.ARPAD_CLI, self.folder / "open.arpad", "--format", "json"],
                              text=True, capture_output=True, check=True)
        self.assertEqual(done.stderr, "")
        players = {player["name"]: player for player in json.loads(done.stdout)["players"]}
        self.assertEqual([players[name]["points"] for name in NAMES],
                         [4.5, 3, 3, 4, 4, 2, 2.5, 2, 2.5, 1, 1, 0.5])

        app.keys("alt+3")
        app.expect(lambda: [row[0] for row in app.rows("Standings list")],
                   ["1", "2", "2", "4", "4", "6", "6", "8", "8", "10", "10", "12"])
        for row in app.rows("Standings list"):
            player = players[row[1]]
            shown = [float(text.replace("−", "-").replace("½", ".5").lstrip("*"))
                     for text in row[2:]]
            del shown[2]  # games that were played, rated or not
            self.assertEqual(shown, [player[key] for key in (
                "rating", "k", "points", "expected", "change", "new_rating", "performance")])

    def test_bad_line_stays_with_its_cause(self):
        app = self.launch_with(FOUR)
        app.keys("alt+2")
        app.type("3 3 1-0\n")
        app.expect_text("meet themselves")
        self.assertEqual(text_of(app.find("Add a Game")), "3 3 1-0")
        app.keys("Escape")
        app.type("3 4 1-0\nAna beat Cl")
        app.keys("ctrl+z")
        app.expect(lambda: text_of(app.find("Add a Game")), "")
        self.assertEqual(len(games(app)), 2)
        app.keys("ctrl+z")
        app.paste("Cleo beat Dev\nCleo beat\n")
        app.expect_text("Nothing was added. Line 2")
        self.assertEqual(len(games(app)), 1)

    def test_near_name_gets_a_question(self):
        app = self.launch_with(FOUR)
        app.keys("alt+2", "alt+Right")
        app.type("Bne beat Cleo\n")
        app.answer("Add a New Player?", "Return")
        app.expect(lambda: games(app), [["Ben (2)", "+8.6", "Cleo (3)", "−8.6"]])
        app.type("Dve beat Ana\n")
        app.answer("Add a New Player?", "alt+a")
        app.expect_text("New player: Dve")

        app.keys("F7")
        app.await_window("Checks")
        app.press("Merge…")
        app.await_window("Merge Players")
        app.keys("Return")
        app.await_window("club")
        app.expect(lambda: app.players()[3:], [["4", "Dev", "1700 → 1707", "+7.2"]])

    def test_check_leads_to_its_game(self):
        app = self.launch_with(FOUR + "Cleo vs Dev\nRound 2\nBen 1-0 Cleo\nDev 1-0 Ana\n")
        app.keys("F7")
        app.await_window("Checks")
        app.expect_text("round 1 has no result")
        app.keys("Return")
        app.await_window("club")
        app.type("0")
        app.expect(lambda: games(app)[1], ["Cleo (3)", "−3.8", "Dev (4)", "+3.8"])

    def test_game_is_corrected_moved_and_removed(self):
        app = self.launch_with(FOUR + "Cleo 0-1 Dev\n")
        app.keys("alt+2", "Down", "ctrl+Down")
        app.expect(lambda: [row[0] for row in games(app)], ["Cleo (3)", "Ana (1)"])
        app.keys("Return")
        app.await_window("Edit Game")
        app.keys("Tab")
        app.type("cl\t\t2\n")
        app.await_window("club")
        app.expect_text("Round 2")
        app.expect(lambda: games(app), [["Ana (1)", "+6.0", "Cleo (3)", "−6.0"]])
        app.keys("Delete")
        app.expect_toast("Game removed")
        app.keys("ctrl+z", "ctrl+z")
        app.expect_text("Round 1")
        app.expect(lambda: games(app)[1], ["Ana (1)", "+7.2", "Ben (2)", "−7.2"])

    def test_everyone_plays_everyone(self):
        app = self.launch()
        app.keys("alt+2")
        app.paste("Ana, 1600\nBen, 1500\nCleo, 1450\nDev, 1700\n")
        app.expect_text("New players")
        app.press("Everyone Plays Everyone…")
        app.answer("Everyone Plays Everyone", "Return")
        app.expect(lambda: games(app), [["1", "Ana (1)", "Dev (4)"], ["2", "Ben (2)", "Cleo (3)"]])
        app.await_focus("Add a Game")
        app.type("Dev beat Ana\n")
        app.expect(lambda: games(app)[0], ["1", "Ana (1)", "−7.2", "Dev (4)", "+7.2"])
        app.expect_text("1 of 2 results missing")

        app.type("1 4 1-0\n")
        app.answer("Replace the Result?", "Return")
        app.type("1 2 1-0\n")
        app.answer("Result of Another Round?", "Return")
        app.expect_text("The result is in round 2.")
        app.type("4 1 0-1\n")
        app.answer("Already Entered", "alt+a")
        app.expect(lambda: games(app), [["1", "Ana (1)", "+12.8", "Dev (4)", "−12.8"],
                                        ["2", "Ben (2)", "Cleo (3)"],
                                        ["Dev (4)", "−12.8", "Ana (1)", "+12.8"]])

    def test_bye_is_passed_over_and_is_no_loss(self):
        app = self.launch_with(FOUR + "Round 2\nAna bye 0\nRound 3\nAna vs Cleo\n")
        app.focus("Win", None, "Tab")
        app.type("ww")
        app.expect(lambda: app.opponents()[1:],
                   [["2", "1", "½", "0", "Bye, 0 points", "Not rated"],
                    ["3", "Cleo", "1450", "+6.0", "expected 0.70"]])

    def test_standings_sort_copy_and_open(self):
        app = self.launch_with(FOUR)
        app.keys("alt+3")
        app.press("Sort by Change")
        app.expect(lambda: [row[1] for row in app.rows("Standings list")],
                   ["Ana", "Dev", "Cleo", "Ben"])
        app.keys("Down", "End", "shift+Up", "ctrl+c")
        wait(lambda: "Ben" in clipboard(), "the copy")
        self.assertEqual(clipboard().splitlines()[1:],
                         ["2\tCleo\t1450\t20\t0\t0\t0.00\t0.0\t1450\t",
                          "2\tBen\t1500\t20\t1\t0\t0.36\t-7.2\t1493\t800"])
        app.keys("Down", "Return")
        app.expect(app.figures, ["0.36", "−7.2", "1493", "800"])


if __name__ == "__main__":
    harness.main()
