"""FIDE's month, from an event file to JSON and the summary."""

import json
import subprocess
import unittest

import harness

SAMPLE = (harness.SOURCE / "tests/formats/data/optional-fields.arpad").read_text()
SEASON = """\
{"format":"arpad","version":1,"players":1,"games":2,"adjustments":1,"start":"2026-09-07",\
"method":"fide","by_month":true}
{"player":1,"name":"Ada","rating":1800,"k":20}
{"game":"played","date":"2026-09-07","first":1,"second":"outside","second_rating":1800,\
"result":"1-0"}
{"game":"played","date":"2026-10-12","first":1,"second":"outside","second_rating":1810,\
"result":"1/2-1/2"}
{"adjustment":"2026-10-01","player":1,"rating":1810}
"""
TO_PLAY = """\
{"format":"arpad","version":1,"players":1,"games":1,"start":"2027-01-02","method":"fide"}
{"player":1,"name":"Sam","rating":1500,"k":40,"other_games":19}
{"game":"pending","first":1,"second":"outside","second_rating":1600}
"""


def run(text, *options):
    return subprocess.run([harness.ARPAD_CLI, "-", *options], input=text, text=True,
                          capture_output=True, check=True)


def players(text):
    return json.loads(run(text, "--format", "json").stdout)["players"]


class Months(unittest.TestCase):
    def test_long_event_is_shown_by_month(self):
        months = players(SEASON)[0]["months"]
        self.assertEqual([(m["month"], m["rating"], m["change"]) for m in months],
                         [("2026-09", 1800, 10), ("2026-10", 1810, 0)])
        summary = run(SEASON).stdout
        self.assertRegex(summary, r"September 2026 +1800 +20 +1 +1 +0\.50 +\+10\.0 +1810")
        self.assertRegex(summary, r"October 2026 +1810 +20 +1 +½ +0\.50 +0\.0 +1810")

    def test_other_events(self):
        ana, ben, cleo = players(SAMPLE)
        self.assertEqual([(m["k"], m["other_games"]) for m in ana["months"]], [(40, 4), (35, 19)])
        self.assertEqual(ana["games"][1]["not_rated"], "time_control")
        self.assertEqual((cleo["earlier_games"], cleo["games_needed"]), (3, 2))
        self.assertIsNone(ben["games_needed"])
        done = run(SAMPLE)
        self.assertRegex(done.stdout, r"Novak, Ana +October 2026 +1820 +35† +1 +19 ")
        self.assertRegex(done.stdout, "Cleo +An earlier 1½ of 3 against an average of 1651")
        self.assertIn("Lind, Ben has no rating for October 2026", done.stderr)

    def test_outcomes_of_the_only_player(self):
        self.assertEqual([(o["score"], o["change"], o["new_rating"], o["performance"])
                          for o in players(TO_PLAY)[0]["outcomes"]],
                         [(0, -12.6, 1487, 800), (0.5, 4.9, 1505, 1600), (1, 22.4, 1522, 2400)])
        summary = run(TO_PLAY).stdout
        self.assertRegex(summary, r"½ +\+4\.9 +1505 +1600")
        self.assertIn("To Avoid a Loss: ½ of 1", summary)
        self.assertIn("19 other games", summary)


if __name__ == "__main__":
    harness.main()
