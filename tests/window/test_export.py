"""Exporting from the window, and names that must stay text in it."""

import harness
from window import WindowTest

FORMATS = ["PDF", "Web Page", "Spreadsheet (CSV)", "Plain Text", "FIDE Report (TRF)", "JSON"]
CUP = "Sam, 1500, 20\nAna, 1600\nRound 1\nSam beat Ana\n"


def choose(app, row, choices, choice):
    app.focus(row, "combo box", "Tab")
    app.keys("space")
    app.find(choices[-1], "label")
    app.keys("Home", *["Down"] * choices.index(choice), "Return")
    app.await_focus(row, "combo box")
    app.expect_text(choice)


def start_export(app, name):
    app.keys("ctrl+e")
    app.await_window("Export")
    choose(app, "Format", FORMATS, name)


class Export(WindowTest):
    def test_report_by_keyboard(self):
        app = self.launch_with(CUP)
        start_export(app, "Spreadsheet (CSV)")
        choose(app, "Report", ["Summary", "Crosstable", "Slips"], "Slips")
        app.keys("alt+l")
        app.await_focus("Search Players")
        app.type("sam\n")
        app.press("Export…")
        app.choose_file("Export as Spreadsheet (CSV)", self.folder / "slips")
        app.expect_toast("Exported “slips.csv”")
        rows = (self.folder / "slips.csv").read_text().splitlines()
        self.assertEqual([row.split(",")[:4] for row in rows[1:]], [["Sam", "1", "Ana", "1600"]])

        app.press("Recent Files")
        app.find("club.txt")
        self.assertEqual(app.find_all("slips.csv"), [])

    def test_trf_says_what_it_lacks_or_why_it_is_refused(self):
        app = self.launch_with(CUP)
        start_export(app, "FIDE Report (TRF)")
        app.expect_text("A TRF holds no K for a player. This concerns “Sam”.")
        app.press("Export…")
        app.choose_file("Export as FIDE Report (TRF)", self.folder / "cup.trf")
        app.expect_toast("Exported")
        self.assertIn("001    1      Sam", (self.folder / "cup.trf").read_text())
        app.kill()

        app = self.launch_with(CUP + "Ana beat Ben\n", "twice")
        start_export(app, "FIDE Report (TRF)")
        app.expect_text("but “Ana” has more in round 1.")

    def test_own_file_is_not_replaced(self):
        app = self.launch_with(CUP)
        start_export(app, "Plain Text")
        app.keys("alt+e")
        app.await_window("Export as Plain Text")
        app.expect_text("club (Export).txt")
        app.choose_file("Export as Plain Text", self.folder / "club")
        app.await_window("Replace File?")
        app.press("Replace")
        app.await_window("Could Not Export")
        app.expect_text("“club.txt” was not written: The event was opened from this file")
        app.keys("Return")
        app.choose_file("Export as Plain Text", self.folder / "<i>other & co.txt")
        app.expect_toast("Exported “<i>other & co.txt”")
        self.assertEqual((self.folder / "club.txt").read_text(), CUP)


class Names(WindowTest):
    """Warnings are fatal, so markup that fails to parse anywhere fails these too."""

    def test_names_stay_text(self):
        name = "<b>A_a</b> & 100%s"
        app = self.launch_with(f"{name}, 1500, 77\nBen, 1600\nRound 1\n{name} vs Ben\n",
                               "<i>club & co")
        app.expect_text("<i>club & co")
        app.keys("alt+3")
        app.expect(lambda: name in sum(app.rows("Standings list"), []), True)
        app.keys("alt+2")
        app.expect(lambda: name in " ".join(sum(app.rows("Game list"), [])), True)
        app.keys("alt+1", "F7")
        app.await_window("Checks")
        app.expect_text(name)
        app.keys("Escape")
        app.await_window("<i>club & co")
        start_export(app, "FIDE Report (TRF)")
        app.expect_text(f"This concerns “{name}”.")
        app.keys("Escape")
        app.await_window("<i>club & co")
        app.press("More About This Player")
        app.press("Remove Player")
        app.await_window("Remove Player?")
        app.expect_text(name)
        app.keys("Return")
        app.expect_toast(name)


if __name__ == "__main__":
    harness.main()
