"""Several players: the list, listed opponents, and a real tournament."""

import harness
from window import WindowTest

CLUB = """Ana, 1600
Ben, 1500
Cleo, 1450
Round 1
Ana beat Ben
"""


class Players(WindowTest):
    def test_game_is_typed_once_and_shows_on_both(self):
        app = self.launch_with(CLUB)
        app.type("cleo\nbe\nw")
        app.expect(app.opponents, [["2", "Ben", "1500", "+11.4", "expected 0.43"]])
        app.keys("ctrl+f")
        app.type("ben")
        app.expect(app.opponents, [["1", "Ana", "1600", "−7.2", "expected 0.36"],
                                   ["2", "Cleo", "1450", "−11.4", "expected 0.57"]])
        app.keys("Escape", "Return", "alt+Up")
        app.expect(app.opponents, [["1", "Ben", "1500", "+7.2", "expected 0.64"]])

    def test_unlisted_name_asks(self):
        app = self.launch_with(CLUB)
        app.type("\nDev\n")
        app.await_window("Add a New Player?")
        app.type("1700\n")
        app.await_window("club")
        app.type("dElif\n")
        app.await_window("Add a New Player?")
        app.press("Keep as Outside Opponent")
        app.await_window("club")
        app.type("l")
        app.expect(lambda: app.opponents()[1:], [["2", "Dev", "1700", "+2.8", "expected 0.36"],
                                                 ["3", "Elif", "Not rated", "Unrated opponent"]])
        self.assertEqual([row[1] for row in app.players()], ["Ana", "Ben", "Cleo", "Dev"])

    def test_player_cannot_meet_themselves(self):
        app = self.launch_with(CLUB)
        app.type("\nana\n")
        app.expect_toast("can’t meet themselves")
        self.assertEqual(len(app.opponents()), 1)

    def test_add_edit_remove_and_undo(self):
        app = self.launch()
        app.keys("ctrl+t")
        app.await_window("Add Player")
        app.type("<b>Ana</b> & Co\n1700\n")
        app.await_window("New Event")
        app.expect(app.players, [["1", "<b>Ana</b> & Co", "1700"]])
        app.keys("F2")
        app.await_window("Edit Player")
        app.type("Ana & <Co>\n")
        app.await_window("New Event")
        app.press("More About This Player")
        app.press("Remove Player")
        app.expect_toast("Ana & <Co> removed")
        app.expect(app.players, [])
        app.keys("ctrl+z", "ctrl+z", "ctrl+z")
        app.expect(app.players, [["1", "Player 1", "1500"]])

    def test_removal_says_what_becomes_of_the_games(self):
        app = self.launch_with(CLUB)
        app.keys("Tab", "Tab", "Tab", "Delete")
        app.answer("Remove Player?", "Return")
        app.expect(app.players, [["2", "Ben", "1500 → 1493", "−7.2"], ["3", "Cleo", "1450"]])
        app.keys("ctrl+z", "Delete")
        app.answer("Remove Player?", "alt+r")
        app.expect(app.players, [["2", "Ben", "1500"], ["3", "Cleo", "1450"]])

    def test_next_event_has_the_new_ratings(self):
        app = self.launch_with(CLUB)
        app.press("Main Menu")
        app.press("Next Event…")
        app.await_window("Start the Next Event")
        app.keys("Return")
        app.await_window("New Event")
        app.expect(app.players, [["1", "Ana", "1607"], ["2", "Ben", "1493"], ["3", "Cleo", "1450"]])
        app.keys("ctrl+w")
        app.await_window("Save Changes?")

    def test_ladder_example(self):
        app = self.launch_with("Ana, 1600\nBen, 1500\nCleo, 1450\nAna beat Ben\nBen drew Cleo\n"
                               "Cleo beat Ana\nAna beat Cleo\nBen beat Cleo\n")
        app.expect(lambda: [row[2] for row in app.players()],
                   ["1600 → 1599.6", "1500 → 1501.7", "1450 → 1448.8"])
        self.assertEqual(app.opponents()[0][-2:], ["+11.5", "expected 0.640"])

    @harness.needs_shared
    def test_real_tournament_is_corrected_and_printed(self):
        title = "XX Open Internacional de Gros"
        app = self.launch(harness.SHARED / "samples/trf/open.trf", title=title)
        app.expect(lambda: app.figures()[1], "+3.8")
        app.type("4")
        app.expect(lambda: app.figures()[1], "+4.2")
        app.keys("Return", "Up", "Tab")
        app.type("d")
        app.expect(lambda: app.figures()[1], "+14.2")
        app.keys("ctrl+f")
        app.type("1")
        app.expect(lambda: app.figures()[1], "−1.2")
        printed = app.print_to_file(title)
        self.assertRegex(printed, r" 2527 .* −1\.2 +2526 ")
        self.assertRegex(printed, r" 2222 .* \+14\.2 +2236 ")


if __name__ == "__main__":
    harness.main()
