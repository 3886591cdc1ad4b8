"""The arbiter's checks, as notes."""

import json

import harness
from cli import SAM, CliTest, trf_line

FOUR = "Ana, 1600\nBen, 1500\nCleo, 1450\nDan, 1700\nRound 1\nAna 1-0 Ben\nCleo 0-1 Dan\n"


class Checks(CliTest):
    def notes(self, text, *options):
        """They are the same in the JSON and on standard error."""
        done = self.call("-", "--format", "json", "--date", "2027-01-02", *options, input=text)
        notes = json.loads(done.stdout)["notes"]
        self.assertEqual(done.stderr.splitlines(), notes)
        return notes

    def test_clean_events(self):
        self.assertEqual(self.notes(SAM), [])
        self.assertEqual(self.notes(FOUR + "Round 2\nDan 1-0 Ana\nBen +/- Cleo\n"), [])

    def test_games(self):
        for lines, notes in [
            ("Round 2\nDan vs Ana\nBen vs Cleo", ["2 games of round 2 have no result."]),
            ("Ana bye", ["Ana has 2 games in round 1."]),
            ("Ben 0-1 Ana", ["Round 1 has Ben against Ana twice."]),
            ("Ana 0-1 Ben", ["Round 1 has Ana against Ben twice, with different results."]),
            ("Round 2\nDan 1-0 Ana\nBen bye\nRound 3\nAna 1-0 Cleo\nBen 1-0 Dan",
             ["Cleo has no game or bye in round 2."]),
            ("Round 2\nDan 1-0 Ana\nBen 1-0 Cleo\nEve, 1500",
             ["Eve has no game or bye in round 1, nor in 1 later round."]),
        ]:
            self.assertEqual(self.notes(FOUR + lines), notes)

    def test_a_near_name_is_not_merged(self):
        text = "Ana beat Ben\nAna beat Bne\nAna beat \u200eBen\n"
        self.assertEqual(self.notes(text), ["“Bne” is close to “Ben”, and may be the same player."])
        self.assertEqual(list(self.rate(text)), ["Ana", "Ben", "Bne"])

    def test_k(self):
        self.assertEqual(self.notes("Ana, 2450, 20", "--method", "fide"),
                         ["Ana has K 20, where FIDE’s rules suggest 10 for a player rated 2450."])
        self.assertEqual(self.notes(FOUR, "--k", "32"),
                         ["The event’s K does not fit 4 players under FIDE’s rules."])

    def test_so_many_games_that_k_is_0(self):
        event = ('{"format":"arpad","version":1,"players":1,"games":1,"start":"2027-01-02",'
                 '"method":"fide"}\n{"player":1,"name":"Sam","rating":1500,"other_games":%d}\n'
                 '{"game":"played","first":1,"second":"outside","second_rating":1600,'
                 '"result":"1-0"}\n')
        self.assertEqual(self.notes(event % 699), [])
        self.assert_figures(self.rate(event % 699)["Sam"], k=1, change=0.64)
        self.assertEqual(self.notes(event % 700), [
            "Sam has 701 rated games in one month. The 700 limit makes K 0, so the rating does "
            "not move."])
        self.assert_figures(self.rate(event % 700)["Sam"], k=0, change=0)

    def test_one_file_twice(self):
        self.write("open.trf", trf_line(1, "Ana", 1900, ["2 w 1", "3 b ="])
                   + trf_line(2, "Ben", 1800, ["1 b 0", "0000 - U"])
                   + trf_line(3, "Cleo", 1700, ["0000 - U", "1 w ="]))
        once = self.call("open.trf", "--date", "2027-01-02")
        twice = self.call("open.trf", "open.trf", "--date", "2027-01-02")
        self.assertEqual((once.stderr, twice.stderr, twice.stdout), ("", "", once.stdout))

    def test_one_list_pasted_twice(self):
        games = "Round 1\nAna 1-0 Ben\nCleo bye\nRound 2\nCleo ½-½ Ana\nBen bye\n"
        self.assertEqual(self.notes(games * 2, "--method", "fide"),
                         ["4 games in a row are entered twice, starting with Ana against Ben."])

    def test_many_of_a_kind(self):
        rounds = "".join(f"Round {number}\nAna vs Ben\n" for number in range(1, 26))
        notes = self.notes(rounds + "Ana, 1600\nBen, 150\n", "--method", "elo")
        self.assertEqual(notes[19:], ["1 game of round 20 has no result.",
                                      "Missing Results: 5 more are not shown.",
                                      "Ben is rated 150, which looks mistyped."])


if __name__ == "__main__":
    harness.main()
