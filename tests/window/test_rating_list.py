"""FIDE's rating list in the window."""

import os
import subprocess
import zipfile

import fide_list
import harness
from fide_list import Listed
from window import WindowTest, texts, walk

LISTED = [
    Listed(1001, "Junor, Ida", [(1700, 40), None, None], 2012, sex="F"),
    Listed(1002, "Gruenfels, Joern", [(1700, 20), (1650, 20), None], 1970, "GER"),
    Listed(1003, "Solbo, Kari", [(2310, 20), None, None], sex="F", title="WIM"),
    Listed(1004, "Lee, Sam", [(1500, 20), None, None]),
    Listed(1005, "Lee, Sam", [(1900, 20), None, None]),
]


def trf_line(number, name, rating, fide_id, cell):
    return f"001 {number:4}      {name:33} {rating:4}     {fide_id:>11}{'':23}{cell:>8}\n"


TRF = ("012 Open\n042 2027/01/02\n"
       + trf_line(1, "Junor, Ida", 1700, 1001, "2 w 1")
       + trf_line(2, "Grünfels, Jörn", 1700, "", "1 b 0")
       + trf_line(3, "Lee, Sam", 1600, "", "4 w =")
       + trf_line(4, "Solbø, Kari", 2290, 1003, "3 b ="))


class RatingList(WindowTest):
    def load(self, app, name):
        """Leaves the list's dialog open."""
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("players_list_foa.txt", fide_list.txt(LISTED))
        app.keys("ctrl+l")
        app.await_window("Rating List")
        app.press("Load a List…")
        app.choose_file("Open Rating List", self.folder / name)
        app.await_window("Which List Is This?")
        app.press("Load")
        app.await_window("Rating List")
        app.expect_text("5 players")

    def start(self, *files, **options):
        return self.launch(*files, XDG_DATA_HOME=str(self.folder / "data"), **options)

    def test_director_updates_an_event_and_a_juniors_change_doubles(self):
        (self.folder / "open.trf").write_text(TRF)
        app = self.start(self.folder / "open.trf", title="Open")
        app.expect(lambda: app.figures()[1], "+10.0")
        self.load(app, "players_list_feb27.zip")
        app.press("Update This Event…")
        app.await_window("Use a List of Another Month?")
        app.expect_text("starts in January 2027, but Arpad has the standard list of February 2027")
        app.press("Use It")
        app.await_window("Update From the List")
        app.expect_text("Is this Gruenfels, Joern (GER · born 1970 · ID 1002)?")
        app.expect_text("1700 · K 20 → 40")
        app.expect_text("Several listed players have this name")
        app.expect_text("2 players to update")
        app.press("Accept All Names")
        app.expect_text("3 players to update")
        app.press("Update")
        app.await_window("Open")
        app.expect_toast("3 players updated")
        app.expect(lambda: app.figures()[1], "+20.0")
        app.expect_text("A junior who has never reached 2300")
        app.expect(lambda: [row[2].split()[0] for row in app.players()],
                   ["1700", "1700", "1600", "2310"])
        app.keys("ctrl+z")
        app.expect(lambda: [row[2].split()[0] for row in app.players()],
                   ["1700", "1700", "1600", "2290"])
        app.expect(lambda: app.figures()[1], "+10.0")

    def test_players_and_opponents_are_found_as_one_types(self):
        app = self.start()
        self.load(app, "players_list.zip")
        app.keys("Escape")
        app.await_window("New Event")

        app.keys("ctrl+t")
        app.await_window("Add Player")
        app.type("ida ju")
        app.expect_text("NOR · born 2012 · ID 1001")
        app.keys("Down", "Return")
        app.expect_text("with K 40")
        app.keys("Return")
        app.await_window("New Event")

        app.await_focus("Opponents", "list")
        app.type("kari")
        app.expect(lambda: texts(app.find("Matching Players"))[2:],
                   ["WIM Solbo, Kari", "NOR · born 1990 · ID 1003", "2310"])
        app.keys("Down", "Return")
        app.expect(lambda: len(app.players()), 2)
        app.type("w")
        app.expect(lambda: app.figures()[:2], ["0.08", "+36.8"])

        app.keys("F2")
        app.await_window("Edit Player")
        app.keys("Down")
        app.expect_text("From the rating list")

    def test_picks_bring_in_nobody_and_nothing_unasked(self):
        path = self.folder / "open.arpad"
        path.write_text(
            '{"format":"arpad","version":1,"players":2,"games":0,"name":"Open",'
            '"start":"2027-01-02","method":"fide"}\n'
            '{"player":1,"name":"Junor, Ida","rating":1650,"k":35}\n'
            '{"player":2,"name":"Solbø, Kari","rating":2290}\n')
        app = self.start(path, title="Open")
        self.load(app, "players_list_feb27.zip")
        app.keys("Escape")
        app.await_window("Open")

        app.keys("F2")
        app.await_window("Edit Player")
        app.keys("Down")
        app.expect_text("NOR · born 2012 · ID 1001")
        app.keys("Down", "Return")
        app.await_window("Replace the Rating and K?")
        app.press("Keep Them")
        app.await_window("Edit Player")
        app.press("Apply")
        app.await_window("Open")
        app.press("More About This Player")
        app.press("Which K Is Mine?")
        app.await_window("Which K Is Mine?")
        app.expect_text("K-Factor 35")
        app.press("Apply")
        app.await_window("Open")
        app.expect_text("where the 700 limit gives such a K")

        app.keys("ctrl+t")
        app.await_window("Add Player")
        app.type("gruenf")
        app.expect_text("GER · born 1970 · ID 1002")
        app.keys("Down", "Return")
        app.expect_text("with K 20")
        app.keys("Tab", "ctrl+a")
        app.type("Zed")
        app.expect_text("Zed")
        app.press("Add")
        app.await_window("Open")
        app.expect(lambda: [row[2] for row in app.players()], ["1650", "2290", "Unrated"])

        app.await_focus("Opponents", "list")
        app.type("#1003")
        app.expect_text("NOR · born 1990 · ID 1003")
        app.keys("Down", "Return")
        app.await_window("Another Player?")
        app.press("Use “Solbø, Kari”")
        app.await_window("Open")
        app.type("w")
        app.expect_text("needs 4 more games")
        self.assertEqual(len(app.players()), 3)

    def test_window_closes_while_a_list_is_being_read(self):
        pipe = self.folder / "slow.txt"
        os.mkfifo(pipe)
        (self.folder / "other.txt").write_text("Ana, 1600\n")
        app = self.start(gtk_leaks=True)
        app.keys("ctrl+l")
        app.await_window("Rating List")
        app.press("Load a List…")
        app.choose_file("Open Rating List", pipe)
        app.await_window("Rating List")
        with pipe.open("w"):
            subprocess.run([harness.ARPAD, self.folder / "other.txt"], check=True)
            app.await_window("other")
            first = next(window for window in app.root if window.name == "New Event")
            next(node for node in walk(first) if node.name == "Close").queryAction().doAction(0)
            app.expect(lambda: app.root.childCount, 1)
        app.keys("ctrl+t")
        app.answer("Add Player", "Escape")


if __name__ == "__main__":
    harness.main()
