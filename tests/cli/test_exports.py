"""The reports and formats that the options choose, as other programs read them."""

import csv
import io
import json
import unicodedata

import harness
from awkward import NAMES, STEERING, awkward_event
from cli import SAM, CliTest
from harness import SHARED, needs_shared

REPORTS = ["summary", "crosstable", "slips"]
LADDER = "Ana, 1600\nBen, 1500\nCleo, 1450\n2027-01-05\nAna beat Ben\nCleo drew Ana\n"


class ExportTest(CliTest):
    def table(self, text, *options, delimiter=",", **more):
        self.write("in.txt", text)
        self.call("in.txt", "--date", "2027-01-02", "-o", "out.csv", *options, **more)
        content = (self.folder / "out.csv").read_bytes()
        self.assertTrue(content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n"))
        rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""),
                               delimiter=delimiter, strict=True))
        return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]

    def column(self, rows, head):
        return [row[head] for row in rows]


class Spreadsheet(ExportTest):
    def test_figures_are_numbers_in_any_locale(self):
        text = "Ana, 1600, 20\nBen, 1400, 20\nGus, unrated\nRound 1\nAna drew Ben\nGus bye 0\n"
        for env in ({}, self.locale("de_DE")):
            columns = list(zip(*(row.values() for row in self.table(text, env=env))))
            self.assertIn(("-5.2", "5.2", ""), columns)
            self.assertIn(("0.5", "0.5", "0"), columns)
        rows = self.table(text, "--decimal-comma", delimiter=";")
        self.assertEqual(self.column(rows, "Change"), ["-5,2", "5,2", ""])

    def test_marks_become_notes(self):
        sam, ana = self.table("Sam, 1500, 20\nAna, 1600\nRound 1\nSam beat Ana\n")
        self.assertEqual((sam["K"], sam["Notes"], ana["K"]), ("20", "", "20"))
        self.assertIn("Suggested K", ana["Notes"])
        floored = awkward_event(["Ana", "Ben"]).replace('"fide"', '"ladder", "floor": 1535')
        slips = self.table(floored, "--report", "slips", "--order", "name")
        self.assertEqual([(row["Change"], row["Notes"]) for row in slips],
                         [("10.6", ""), ("-5.0", "The rating floor cut a loss.")])

    def test_slips_are_a_row_a_game(self):
        rows = self.table(SAM, "--player", "sam", "--player", "4")
        self.assertEqual([(row["Player"], row["Opponent"], row["Change"]) for row in rows],
                         [("Sam", "Ana", "12.8"), ("Sam", "Ben", "-1.4"), ("Sam", "Cleo", "-4.8"),
                          ("Cleo", "Sam", "4.8")])

    def test_ladder_games(self):
        self.assertEqual(self.column(self.table(LADDER), "Name"), ["Ana", "Ben", "Cleo"])
        game, _ = self.table(LADDER, "--games")
        self.assertEqual([game[head] for head in ("Date", "Change", "Change (Opponent)")],
                         ["2027-01-05", "11.5", "-11.5"])

    def test_names_are_no_formulas(self):
        expected = {"'" + name if name.strip()[0] in "=+-@" else name for name in NAMES}
        for report, head in zip(REPORTS, ["Name", "Name", "Player"]):
            rows = self.table(awkward_event(NAMES), "--report", report)
            self.assertEqual(set(self.column(rows, head)), expected)


class Options(ExportTest):
    def test_order(self):
        for order, names in [("rank", "Sam Dev Cleo Ben Ana Eve"),
                             ("name", "Ana Ben Cleo Dev Eve Sam"),
                             ("change", "Sam Cleo Ben Dev Eve Ana")]:
            rows = self.table(SAM + "Dev, 2400\nEve, 1400\nDev beat Eve\n", "--order", order)
            self.assertEqual(self.column(rows, "Name"), names.split())

    def test_paper(self):
        for paper, size in [("a4", b"595.276 841.89"), ("Letter", b"612 792")]:
            self.call("-", "--paper", paper, "-o", "out.pdf", input=SAM)
            self.assertIn(size, (self.folder / "out.pdf").read_bytes())

    def test_format_follows_the_ending(self):
        for name, start in [("a.HTM", "<!DOCTYPE html>"), ("a.trf", "012"), ("a.csv", "\ufeff")]:
            self.call("-", "-o", name, input=SAM)
            self.assertTrue((self.folder / name).read_text().startswith(start), name)

    def test_slip_as_text(self):
        text = self.call("-", "--player", "Sam", "--date", "2027-01-02", input=SAM).stdout
        self.assert_row(text, "Rank 1 Points 1½ Performance 1583 K 20 Rating 1500 New rating 1507")
        self.assert_row(text, "3 rated games 1½ 1.17 +6.6")
        self.assertIn("20 × (1½ − 1.17) = +6.6", text)

    def test_wrong_choices(self):
        twins = awkward_event(["Ana", "Ana"])
        for options, cause in [(["--report", "table"], "summary, crosstable, slips, not “table”"),
                               (["--order", "age"], "rank, name, change"),
                               (["--paper", "a3"], "a4, letter"),
                               (["--player", "3"], "No player has the name or start number “3”"),
                               (["--player", "Ana"], "Give a start number"),
                               (["--player", "1", "--report", "summary"], "has none"),
                               (["--player", "1", "--format", "json"], "has none")]:
            done = self.call("-", *options, input=twins, status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")

    def test_close_players_are_named(self):
        event = awkward_event(["Müller, Ben", "Müller, Eva", "Cleo",
                               *(f"Ash {c}" for c in "BCDEFG")])
        both = " Closest: “Müller, Ben” (1), “Müller, Eva” (2)"
        many = " Closest: " + "".join(f"“Ash {c}” ({n}), " for n, c in enumerate("BCDEF", 4)) + "…"
        for text, close in [("Müller", both), ("muller", both), ("Mueller", both), ("Ash", many),
                            ("Ben Müller", " Closest: “Müller, Ben” (1)"), ("Zoe", ""), (" ", "")]:
            done = self.call("-", "--player", text, input=event, status=2)
            self.assertEqual(done.stderr, "arpad-cli: No player has the name or start number "
                                          f"“{text}”.{close}\n")

    def test_an_assumed_date_is_told(self):
        games = "Ana, 1600\nBen, 1500\nAna beat Ben\n"
        for text, options, told in [(games, ["fide"], True), (games, ["elo"], False),
                                    (games, ["fide", "--date", "2020-01-02"], False),
                                    ("2020-01-02\n" + games, ["fide"], False),
                                    ("Ana, 1600\n", ["fide"], False)]:
            done = self.call("-", "--method", *options, input=text)
            self.assertEqual("No date is given" in done.stderr, told, (text, options))

    def test_nothing_steers_a_terminal(self):
        self.write("in.arpad", awkward_event([*NAMES, STEERING]))
        calls = [[kind, "--report", report] for kind in ("text", "csv", "html")
                 for report in REPORTS] + [["json"], ["trf"], ["arpad"]]
        for options in calls:
            done = self.call("in.arpad", "--format", *options, encoding=None, input=b"")
            text = (done.stdout + done.stderr).decode().replace("\r\n", "\n")
            self.assertIn("100%s %n", text)
            self.assertEqual({c for c in text if unicodedata.category(c) == "Cc"}, {"\n"}, options)
        players = json.loads(self.call("in.arpad", "--format", "json").stdout)["players"]
        self.assertEqual([player["name"] for player in players], [*NAMES, STEERING])


class CrosstableReadBack(CliTest):
    def results(self, *source):
        done = self.call(*source, "--method", "fide", "--date", "2027-01-02", "--format", "json")
        return sorted(repr([player[key] for key in ("name", "rating", "points", "rated_games",
                                                    "expected")])
                      for player in json.loads(done.stdout)["players"])

    def assert_read_back(self, *source):
        for options in ([], ["--decimal-comma", "--order", "name"]):
            self.call(*source, "--method", "fide", "--report", "crosstable", *options,
                      "-o", "out.csv")
            self.assertEqual(self.results("out.csv"), self.results(*source))

    def test_every_kind_of_cell(self):
        players = "Ana, 1600\nBen, 1500\nCleo, 1450\n"
        for games in ["Dev, unrated\nRound 1\nAna beat Ben\nCleo +/- Dev\nRound 2\nAna bye ½\n"
                      "Ben 1-0 Cleo unrated\nDev bye\nRound 3\nAna vs Dev\nBen -/- Cleo\n",
                      "Ana beat Ben\nBen 1-0 Cleo unrated\nCleo +/- Ana\n",
                      "Ana beat Ben\nBen drew Cleo\nCleo beat Ana\nBen vs Ana\nCleo +/- Ben\n"
                      "Ana +/- Cleo\n"]:
            self.assert_read_back(self.write("in.txt", players + games))
        self.assert_read_back(self.write("in.arpad", awkward_event(NAMES[:5])))

    @needs_shared
    def test_samples(self):
        for name in ["open", "lichess-swiss", "sharly-chess-trf26", "swiss-manager-unfinished"]:
            with self.subTest(name):
                self.assert_read_back(SHARED / "samples" / "trf" / f"{name}.trf")


class Trf(CliTest):
    def test_losses_are_told(self):
        done = self.call("-", "--format", "trf", input=SAM)
        self.assertIn("A TRF holds no K for a player. This concerns “Sam”.\n", done.stderr)

    def test_no_column_shifts(self):
        done = self.call("-", "--format", "trf", input=awkward_event([*NAMES, STEERING]))
        rows = [line for line in done.stdout.splitlines() if line.startswith("001")]
        self.assertEqual([int(row[48:52]) for row in rows],
                         [1520 + 20 * place for place in range(len(NAMES) + 1)])
        self.assertEqual({len(row) for row in rows}, {109})

    def test_refusal_leaves_the_old_file(self):
        old = self.write("out.trf", "old")
        done = self.call("-", "-o", old, input="Round 1\nAna beat Ben\nAna drew Cleo\n", status=1)
        self.assertIn("“Ana” has more in round 1", done.stderr)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def facts(self, *arguments):
        """The players' lines of the event file, and every figure."""
        saved = self.call(*arguments, "--format", "arpad").stdout.splitlines()
        return (sorted(line for line in saved if line.startswith('{"player"')),
                json.loads(self.call(*arguments, "--format", "json").stdout)["players"])

    @needs_shared
    def test_samples_are_read_back(self):
        samples = [sample for sample
                   in json.loads((SHARED / "samples" / "expected.json").read_bytes())
                   if sample["file"].startswith("trf/")]
        self.assertGreaterEqual(len(samples), 13)
        for sample in samples:
            with self.subTest(sample["file"]):
                source = [SHARED / "samples" / sample["file"], *sample["args"]]
                self.call(*source, "-o", "out.trf")
                before = self.facts(*source)
                self.assertEqual(len(before[0]), len(sample["players"]))
                same = [word for pair in zip(sample["args"][::2], sample["args"][1::2])
                        if pair[0] != "--encoding" for word in pair]
                self.assertTrue(self.facts("out.trf", *same) == before)


if __name__ == "__main__":
    harness.main()
