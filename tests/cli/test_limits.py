"""Each limit is refused by name, within a cap on memory. The benchmark has the times."""

import harness
from cli import CliTest
from over_limits import CASES, SANITIZED, feed


class Limits(CliTest):
    def assert_refused(self, cases):
        for case in cases:
            with self.subTest(case.name):
                done = feed(case.content(), case.files(self.folder))
                self.assertEqual((done.returncode, done.stdout), (1, b""), done.stderr)
                self.assertIn(case.cause, done.stderr)

    def test_small_inputs(self):
        self.assert_refused(case for case in CASES if not case.large)

    def test_large_inputs(self):
        if SANITIZED:
            self.skipTest("memory can't be capped under ASan")
        self.assert_refused(case for case in CASES if case.large)


if __name__ == "__main__":
    harness.main()
