"""A player's K, the rest of their month, and what they need."""

import datetime

import harness
from window import WindowTest, texts

SEASON = """\
{"format":"arpad","version":1,"players":2,"games":3,"start":"2026-09-07","method":"fide"}
{"player":1,"name":"Ada","rating":1800,"k":20}
{"player":2,"name":"Ben","rating":1800}
{"game":"played","date":"2026-09-07","first":1,"second":2,"result":"1-0","pace":"standard"}
{"game":"played","first":1,"second":2,"result":"1-0","pace":"blitz"}
{"game":"played","date":"2026-10-12","first":1,"second":2,"result":"1/2-1/2"}
"""


def fill_in(app, dialog, field, text):
    title = app.title
    app.await_window(dialog)
    app.await_focus(field, "text")
    app.type(text)
    app.await_window(title)


def open_row(app, title):
    app.focus(title, "list item", "Tab")
    app.keys("Return")


class Month(WindowTest):
    def test_k_is_answered_and_lowered(self):
        app = self.launch()
        app.type("\n1500 w")
        app.expect(lambda: app.figures()[1], "+10.0")
        app.press("Which K Is Mine?")
        app.await_window("Which K Is Mine?")
        app.expect_text("K-Factor 20")
        app.await_focus("Ever Rated 2400 or More", "check box")
        app.focus("Year of Birth", "text", "Tab")
        app.type(str(datetime.date.today().year - 12))
        app.expect_text("K-Factor 40")
        app.keys("Return")
        app.await_window("New Event")
        app.expect_text("A junior who has never reached 2300")
        app.expect(lambda: app.figures()[1], "+20.0")

        app.press("More About This Player")
        app.press("Other Games This Month…")
        fill_in(app, "Other Games", "Rated Games in Other Events", "17\n")
        app.expect_text("Lowered from 40 to 38")
        app.expect(lambda: app.figures()[1], "+19.0")
        app.press("Clear This Player’s K-Factor")
        app.expect_text("Suggested: junior")
        app.keys("ctrl+z", "ctrl+z", "ctrl+z")
        app.expect(lambda: app.figures()[1], "+10.0")

    def test_first_rating_from_two_events(self):
        app = self.launch()
        app.keys("BackSpace")
        app.type("\n2012 l 1832 w")
        app.expect_text("needs 3 more games")
        open_row(app, "Earlier Games")
        app.await_focus("Games", "text")
        app.type("3\t3.5\t1887.67\n")
        app.expect_text("at most one a game")
        app.type("2\n")
        app.await_window("New Event")
        app.expect(lambda: app.figures()[2], "1922")

    def test_what_sam_needs(self):
        app = self.launch()
        app.type("\n1600 w 1450 d 1700 l 1500\n1500\n")
        open_row(app, "What Do I Need?")
        app.await_window("What Do I Need?")
        app.expect(lambda: texts(app.find("Outcomes"))[-4:], ["2", "+26.6", "1527", "1699"])
        app.expect_text("1 of 2")
        app.await_focus("Rating to Reach", "text")
        app.type("1517")
        app.expect_text("1½ of 2")
        app.type("\b\b99")
        app.expect_text("Out of reach")

    def test_season_is_rated_month_by_month(self):
        path = self.folder / "season.arpad"
        path.write_text(SEASON)
        app = self.launch(path, title="season")
        app.expect_text("Other time control")
        app.keys("alt+Return")
        app.await_window("Event Details")
        app.focus("Month by Month", "check box", "Tab")
        app.keys("space", "Escape")
        app.await_window("season")
        app.expect_text("Taken as 1800")

        open_row(app, "October 2026")
        fill_in(app, "October 2026", "Rating", "1850\n")
        app.expect(app.figures, ["1.07", "+8.6", "1849", "1993"])
        app.expect_text("Rated 1850, K 20")

        app.keys("alt+2")
        app.expect(lambda: len(app.rows("Game list")), 3)
        app.keys("Down", "Home", "Down", "Return")
        app.await_window("Edit Game")
        app.focus("Time Control", "combo box", "Tab")
        app.keys("space")
        app.find("Rapid", "label")
        app.keys("Home", "Return")
        app.press("Apply")
        app.await_window("season")
        app.keys("alt+1")
        app.expect(lambda: app.figures()[1], "+18.6")


if __name__ == "__main__":
    harness.main()
