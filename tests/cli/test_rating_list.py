"""--list."""

import json
import zipfile

import fide_list
import harness
from cli import CliTest
from fide_list import Listed

LISTED = [
    Listed(1, "Eve", [(1800, 20), None, None]),
    Listed(2, "Gruenfels, Joern", [(1700, 40), (1800, 20), None], 2012),
    Listed(3, "Lee, Sam", [(1500, 20), None, None]),
    Listed(4, "Lee, Sam", [(1900, 20), None, None]),
]
SINGLE = [player._replace(figures=player.figures[:1]) for player in LISTED]
GAME = "Grünfels, Jörn beat Eve\n"


class RatingList(CliTest):
    def setUp(self):
        self.list = self.write("players_list.txt", fide_list.txt(LISTED))

    def zip(self, name, **files):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return self.folder / name

    def notes(self, text, path, *options, **keywords):
        return self.call("-", "--list", path, "--method", "fide", "--date", "2027-01-02", *options,
                         input=text, **keywords).stderr

    def test_every_kind_of_file_gives_the_same(self):
        for path in (self.list, self.write("list.xml", fide_list.xml(LISTED)),
                     self.write("standard.txt", fide_list.txt(SINGLE, "JAN27")),
                     self.zip("a.zip", readme="Hello", players=fide_list.txt(LISTED)),
                     self.zip("b.zip", players=fide_list.xml(LISTED))):
            players = self.rate(GAME, "--list", path)
            self.assert_figures(players["Grünfels, Jörn"], rating=1700, k=40, change=25.6)
            self.assert_figures(players["Eve"], rating=1800, k=20, change=-12.8)

    def test_standard_rating_stands_in_for_rapid(self):
        players = self.rate(GAME, "--list", self.list, method="fide-rapid")
        self.assert_figures(players["Grünfels, Jörn"], rating=1800, change=10)
        self.assert_figures(players["Eve"], rating=1800, change=-10)

    def test_what_the_event_has_is_kept_and_noted(self):
        text = f"Eve, 1750, 10\nLee, Sam beat Eve\nZoe beat Eve\n{GAME}"
        players = self.rate(text, "--list", self.list)
        self.assert_figures(players["Eve"], rating=1750, k=10)
        self.assertIsNone(players["Lee, Sam"]["rating"])
        notes = self.notes(text, self.list)
        for note in ("Eve: Rated 1750 in the event, but 1800 in the list.",
                     "Lee, Sam: Several listed players have this name",
                     "Zoe: This name is not in the list.",
                     "Grünfels, Jörn: Matched by name to “Gruenfels, Joern” (NOR · born 2012"):
            self.assertIn(note, notes)

    def test_newer_list_does_not_change_a_saved_event(self):
        self.notes("Ben, 1700\nGruenfels, Joern beat Ben\n", self.list, "-o", "saved.arpad")
        newer = self.write("newer.txt", fide_list.txt([LISTED[1]._replace(figures=[(1720, 20)])],
                                                      "FEB27"))
        for options in ([], ["--list", newer]):
            done = self.call("saved.arpad", "--format", "json", *options)
            self.assert_figures(json.loads(done.stdout)["players"][1], k=40, change=20)
        self.assertIn("The list is of February 2027, and the event starts in January 2027.",
                      done.stderr)
        self.assertNotIn("by name", done.stderr)

    def event(self, players, *records):
        games = sum("game" in record for record in records)
        head = dict(format="arpad", version=1, players=len(players), games=games,
                    adjustments=len(records) - games, start="2026-09-07", method="fide",
                    by_month=True)
        numbered = [dict(player=number, **player) for number, player in enumerate(players, 1)]
        return self.write("event.arpad", "".join(f"{json.dumps(record)}\n"
                                                 for record in (head, *numbered, *records)))

    def filled(self, event, path):
        done = self.call(event, "--list", path, "--format", "json")
        return json.loads(done.stdout)["players"], done.stderr

    def test_someone_else_is_not_taken(self):
        players, notes = self.filled(self.event([
            dict(name="Eve", birth="2016"),
            dict(name="Gruenfels, Joern", federation="ENG"),
            dict(name="Wrong, Willy", fide_id=3),
            dict(name="Other, Olga", fide_id=4, birth="1950")]), self.list)
        self.assertEqual([player["rating"] for player in players], [None, 1700, 1500, None])
        for note in ("Eve: The list’s “Eve” (NOR · born 1990 · ID 1) is someone else",
                     "ID 2). The federation differs.",
                     "Willy: Matched by FIDE ID to “Lee, Sam”",
                     "not taken. The name differs. The birth year differs."):
            self.assertIn(note, notes)

    def test_later_list_fills_in_its_own_month(self):
        games = [dict(game="played", date=date, first=1, second=2, result="1-0")
                 for date in ("2026-09-07", "2026-10-19")]
        players = [dict(name="Ben", rating=1800, k=20), dict(name="Eve", fide_id=1)]
        for month, given, change in (("SEP26", None, 20), ("OCT26", None, 10), ("NOV26", None, 0),
                                     ("OCT26", 1600, 4.8), (None, 1600, 4.8)):
            adjustments = [dict(adjustment="2026-10-05", player=2, rating=given)] if given else []
            path = self.write("standard.txt", fide_list.txt(SINGLE, month)) if month else self.list
            figures, _ = self.filled(self.event(players, *games, *adjustments), path)
            self.assert_figures(figures[0], change=change)

    def test_loss_in_a_long_event_is_from_its_games(self):
        event = self.event([dict(name="Ida", rating=1700, k=20)],
                           dict(game="pending", date="2026-10-19", first=1, second="outside",
                                second_rating=1750),
                           dict(adjustment="2026-10-01", player=1, rating=1750))
        summary = " ".join(self.call(event).stdout.split())
        self.assertIn("To Avoid a Loss: ½ of 1", summary)
        self.assertIn("A loss is measured over this event’s games", summary)

    def test_single_list_is_known_by_its_name(self):
        single = fide_list.txt(SINGLE, "JAN27")
        self.assertIn("does not say which list", self.notes(GAME, self.write("a.txt", single)))
        self.assertIn("is not for FIDE Standard",
                      self.notes(GAME, self.zip("a.zip", rapid_rating_list=single), status=1))
        self.assertIn("This is the standard list", self.notes(
            GAME, self.write("standard.txt", single), "--method", "fide-blitz"))

    def test_damaged_zip_is_refused(self):
        many = [LISTED[0]._replace(id=number) for number in range(1, 5000)]
        whole = self.zip("whole.zip", players=fide_list.txt(many)).read_bytes()
        wrong_sum = whole[:14] + bytes([whole[14] ^ 1]) + whole[15:]
        for content in (whole[:20], whole[:len(whole) // 2], wrong_sum):
            self.assertIn("bad.zip: The zip archive is damaged",
                          self.notes(GAME, self.write("bad.zip", content), status=1))
        self.assertIn("not a rating list", self.notes(GAME, self.zip("c.zip", a="b"), status=1))
        self.assertIn("No such file", self.notes(GAME, "missing.zip", status=1))

    def test_list_is_not_written_over(self):
        self.assertIn("would replace an input",
                      self.notes(GAME, self.list, "-o", self.list, status=2))


if __name__ == "__main__":
    harness.main()
