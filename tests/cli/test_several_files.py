"""Several files make one event, in which a game counts once. And how a table is to be read."""

import json

import harness
from cli import CliTest, trf_line
from harness import SHARED, needs_shared


def report(first, second=()):
    cells = zip(first, *([second] if second else []))
    return "".join(trf_line(number, name, rating, list(row)) for (number, name, rating), row
                   in zip([(1, "Ana", 1900), (2, "Ben", 1800), (3, "Cleo", 1700)], cells))


class SeveralFiles(CliTest):
    def figures(self, *files):
        done = self.call(*files, "--date", "2027-01-02", "--format", "json")
        return json.loads(done.stdout)["players"], done.stderr.splitlines()

    def test_a_later_report_adds_only_what_is_new(self):
        self.write("1.trf", report(["2 w ?", "1 b ?", "0000 - U"]))
        self.write("2.trf", report(["2 w 1", "1 b 0", "0000 - U"], ["3 b =", "0000 - U", "1 w ="]))
        self.assertEqual(self.figures("1.trf", "2.trf"), self.figures("2.trf"))
        self.assertEqual(self.figures("2.trf", "1.trf"), self.figures("2.trf"))

    @needs_shared
    def test_a_broadcast_and_its_report_count_once_in_a_ladder(self):
        pgn = SHARED / "samples" / "pgn" / "lichess-broadcast-no-moves.pgn"
        lines = self.call(pgn, "--format", "trf").stdout.splitlines()
        dates = next(line for line in lines if line.startswith("132"))
        self.assertEqual(dates.split()[1:], [f"25/06/{day}" for day in range(19, 28)])
        for kept in lines, [line for line in lines if line != dates]:
            self.write("1.trf", "\n".join(kept))
            for files in (pgn, "1.trf"), ("1.trf", pgn):
                saved = self.call(*files, "--method", "ladder", "--format", "arpad").stdout
                self.assertEqual(json.loads(saved.splitlines()[0])["games"], 45)

    def test_what_differs_is_a_note(self):
        self.write("1.trf", report(["2 w 1", "1 b 0", "0000 - U"]))
        self.write("2.csv", "Round,White,Black,Result,White Elo\n1,ben,ana,1-0,1850\n")
        players, notes = self.figures("1.trf", "2.csv")
        self.assertEqual(players, self.figures("1.trf")[0])
        self.assertEqual(notes, [
            "2.csv: “Ben” already has the rating 1800, so 1850 is not used.",
            "2.csv: In round 1, “Ana” against “Ben” already has another result, which stands.",
            "2.csv: To take this file’s results as corrections, import it by itself and select "
            "them, or give arpad-cli --corrections."])
        self.write("3.csv", "Round,White,Black,Result\n1,Ana,Cleo,1-0\n")
        self.assertIn("3.csv: Round 1 lacks 1 game of an earlier file, which stays.",
                      self.figures("1.trf", "3.csv")[1])

    def test_corrections(self):
        self.write("1.trf", report(["2 w 1", "1 b 0", "0000 - U"]))
        self.write("2.trf", report(["2 w =", "1 b =", "0000 - U"], ["3 b =", "0000 - U", "1 w ="]))
        self.write("paired.trf", report(["2 w ?", "1 b ?", "0000 - U"]))
        players, notes = self.figures("1.trf", "2.trf", "paired.trf", "--corrections")
        self.assertEqual(players, self.figures("2.trf")[0])
        self.assertEqual(notes,
                         ["2.trf: In round 1, the result of “Ana” against “Ben” is corrected."])

    def test_date_order(self):
        self.write("club.csv", "Date,White,Black,Result\n03/04/2027,Ana,Ben,1-0\n")
        self.assertIn("club.csv:2: ", self.call("club.csv", status=1).stderr)
        for order, start in [("day-first", "2027-04-03"), ("month-first", "2027-03-04")]:
            done = self.call("club.csv", "--date-order", order, "--format", "json")
            self.assertEqual(json.loads(done.stdout)["event"]["date"], start)
        self.call("club.csv", "--date-order", "year-first", status=2)
        self.call("club.csv", "--sheet", "0", status=2)


if __name__ == "__main__":
    harness.main()
