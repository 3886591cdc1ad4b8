"""Tables that other programs wrote, read from beside the checkout."""

import json

import harness
from cli import CliTest
from harness import SHARED, needs_shared


@needs_shared
class TableSamples(CliTest):
    def check_sample(self, sample):
        done = self.call(SHARED / "samples" / sample["file"], *sample.get("args", []),
                         "--format", "json")
        players = json.loads(done.stdout)["players"]
        self.assertEqual(len(players), sample.get("player_count") or len(sample["players"]))
        for found, expected in zip(players, sample.get("players", [])):
            for key, value in expected.items():
                self.assertAlmostEqual(found[key], value, 6, f"{key} of {found['name']}")
        self.assertLessEqual(done.stderr.count("skipped"), 1)  # one has a caption below it

    def test_figures(self):
        samples = [sample for sample
                   in json.loads((SHARED / "samples" / "expected.json").read_bytes())
                   if sample["file"].startswith("tables/")]
        self.assertGreaterEqual(len(samples), 7)
        for sample in samples:
            with self.subTest(sample["file"]):
                self.check_sample(sample)


if __name__ == "__main__":
    harness.main()
