"""Bringing in other programs' files: the preview, pasting, dropping and importing again."""

import subprocess
import sys
from pathlib import Path

import harness
from window import WindowTest, wait, xdo

CROSSTABLE = """\
Winter Open
Rk.\tName\tRtg\t1.Rd\t2.Rd\tPts.
1\tAna <b>\t1900\t3w1\t2b½\t1,5
2\tBen & Co\t1800\t4w1\t1w½\t1,5
3\tCleo\t1700\t1b0\t4w1\t1
4\tDev\t1600\t2b0\t3b0\t0
"""


def pgn(*games, event="Cup"):
    ratings = {"Ana": 1900, "Ben": 1800, "Cleo": 1700, "Celo": 1700, "Dev": 1600}
    return "".join(f'[Event "{event}"]\n[Round "{number}"]\n[White "{white}"]\n[Black "{black}"]\n'
                   f'[WhiteElo "{ratings[white]}"]\n[BlackElo "{ratings[black]}"]\n'
                   f'[Result "{result}"]\n\n{result}\n\n'
                   for number, white, result, black in games)


class Import(WindowTest):
    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.write_text(text, encoding=encoding)
        return path

    def test_pasted_crosstable_is_one_step(self):
        app = self.launch()
        app.paste(CROSSTABLE)
        app.await_window("Import Preview")
        for text in ("4 Players", "4 Games", "2 rounds", "FIDE Standard", "Crosstable"):
            app.expect_text(text)
        wait(lambda: (node := app.focused()) and "Import" in node.name, "the focus on Import")
        app.keys("Return")
        app.await_window("Winter Open")
        app.expect(lambda: [row[1:3] for row in app.players()],
                   [["Ana <b>", "1900 → 1902"], ["Ben & Co", "1800 → 1808"],
                    ["Cleo", "1700 → 1702"], ["Dev", "1600 → 1588"]])
        app.keys("ctrl+z")
        app.await_window("New Event")
        app.expect(lambda: len(app.players()), 1)

    def test_importing_again_doubles_nothing(self):
        path = self.write("cup.pgn", pgn((1, "Ana", "1-0", "Ben"), (1, "Cleo", "*", "Dev")))
        app = self.launch(path, title="Cup")
        path.write_text(pgn((1, "Ana", "0-1", "Ben"), (1, "Celo", "1-0", "Dev"),
                            (2, "Dev", "1-0", "Ana")))
        app.keys("ctrl+i")
        app.choose_file("Import Files", path)
        app.await_window("Import Preview")
        app.expect_text("May be Cleo")
        app.expect_text("1–0 here, 0–1 in the import")
        app.focus("Ana – Ben", "check box", "Tab")
        app.keys("space")
        app.choose("Celo (1700)", 1)
        app.expect_text("1 new game · 1 result filled in · 1 already here")
        app.press("Import")
        app.await_window("Cup")
        app.expect(lambda: [row[1:2] + row[-1:] for row in app.players()],
                   [["Ana", "−29.8"], ["Ben", "+12.8"], ["Cleo", "+7.2"], ["Dev", "+9.8"]])

    def test_one_of_several_events(self):
        path = self.write("week.pgn", pgn((1, "Ana", "1-0", "Ben"))
                          + pgn((1, "Cleo", "1-0", "Dev"), event="Shield"))
        app = self.launch(path, title="Preview")
        app.expect_text("4 Players")
        app.focus("Cup", "check box", "Tab")
        app.keys("space")
        app.expect_text("2 Players")
        app.press("Open")
        app.await_window("Shield")
        app.expect(lambda: [row[1] for row in app.players()], ["Cleo", "Dev"])

    def test_encoding_and_columns_are_chosen(self):
        path = self.write("club.csv", "Name;Rating;Stärke\nRené;1600;1710\n", "cp1252")
        app = self.launch(path, title="Preview")
        app.expect_text("UTF-8")
        app.choose("Encoding", 1)
        app.expect_text("1 Player")
        app.focus("Columns", None, "Tab")
        app.keys("Return")
        app.choose("Rating", 0)
        app.expect_text("No ratings")
        app.choose("Stärke", 4)
        app.expect_text("1 with a rating")
        app.press("Open")
        app.await_window("club")
        app.expect(app.players, [["1", "René", "1710"]])

    def test_dropped_files_make_one_event(self):
        files = [self.write("players.csv", "Name,Rating\nAna,1900\nBen,1800\n"),
                 self.write("<b>.txt", "Ana beat Ana\n"),
                 self.write("games.txt", "Round 1\nAna beat Ben\n")]
        app = self.launch()
        window = xdo("getwindowfocus")
        source = subprocess.Popen([sys.executable, Path(__file__).parent / "drag_source.py",
                                   *files])
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        app.await_window("Files")
        origin = xdo("getwindowfocus")
        xdo("windowmove", "--sync", origin, 0, 0)

        def drag():
            """A drop that comes before the two programs have agreed on it is none."""
            xdo("mousemove", "--window", origin, 40, 80, "mousedown", 1)
            for step in range(10):
                xdo("mousemove", "--window", window, 300 + 10 * step, 200, "sleep", 0.05)
            xdo("mouseup", 1, "sleep", 0.3)

        wait(lambda: app.root.childCount > 1 or drag(), "the preview")
        app.await_window("Import Preview")
        app.expect_text("“<b>.txt”, line 1: A player can’t meet themselves.")
        app.await_focus("Leave It Out")
        app.keys("Return")
        app.expect_text("2 with a rating")
        app.expect_text("1 Game")
        app.expect_text("Left out: “<b>.txt”, line 1")


if __name__ == "__main__":
    harness.main()
