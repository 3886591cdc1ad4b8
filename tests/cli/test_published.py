"""Figures that others published or computed, read from beside the checkout."""

import json

import harness
from cli import CliTest, card
from harness import SHARED, needs_shared

RESULTS = {1: "beat", 0.5: "drew", 0: "lost to"}


@needs_shared
class Published(CliTest):
    def check_case(self, case):
        # A K of 1 gives a change in units of K. With none, nothing published depends on it.
        k = case.get("listed_k") or case["k"]
        player = "unrated" if case["rating"] is None else f"{case['rating']}, {k or 20}"
        games = [(RESULTS[score], rating or "unrated") for rating, score in case["games"]]
        found = self.rate(card(player, *games), method=case["method"], date=case["date"])["Ada"]
        found["game_changes"] = [game["change"] for game in found["games"]]
        self.assertEqual({key: found[key] for key in case["published"]}, case["published"])
        if k is not None:
            self.assertEqual(found["k"], case["k"])

    def test_cases(self):
        cases = json.loads((SHARED / "cases" / "published.json").read_bytes())
        self.assertGreaterEqual(len(cases), 207)
        for case in cases:
            with self.subTest(case["id"]):
                self.check_case(case)

    def check_sample(self, sample):
        done = self.call(SHARED / "samples" / sample["file"], *sample["args"], "--format", "json")
        players = json.loads(done.stdout)["players"]
        self.assertEqual(len(players), len(sample["players"]))
        for found, expected in zip(players, sample["players"]):
            self.assertEqual({key: found[key] for key in expected}, expected)

    def check_samples(self, folder, count):
        samples = [sample for sample
                   in json.loads((SHARED / "samples" / "expected.json").read_bytes())
                   if sample["file"].startswith(folder)]
        self.assertGreaterEqual(len(samples), count)
        for sample in samples:
            with self.subTest(sample["file"]):
                self.check_sample(sample)

    def test_trf_samples(self):
        self.check_samples("trf/", 13)

    def test_pgn_samples(self):
        self.check_samples("pgn/", 8)


if __name__ == "__main__":
    harness.main()
