"""The locale changes no file and no figure. German has a decimal comma, and Turkish has that and
an I whose small letter is not i."""

import json
import random

import harness
from cli import CliTest, trf_line

METHODS = ["fide", "fide-rapid", "fide-blitz", "elo", "ladder"]
NAMES = ["Iris", "Ivan Ilic", "İpek", "Işık", "Jörn Strauß", "Zoe"]
RESULTS = ["beat", "DREW WITH", "0.5-0.5", "0-1", "+/-"]
REPORT = ("042 3 APRIL 2027\n122 3 MIN + 2 SEC\n"
          + trf_line(1, "IRIS", 1900, ["2 w 1"]).replace("1      ", "1 w im ", 1)
          + trf_line(2, "Ilse", 1712, ["1 b 0"]))


def random_list(seed):
    draw = random.Random(seed)
    lines = [f"{name}, {draw.uniform(1400, 2400):.1f}, {draw.uniform(10, 40):.2f}"
             for name in NAMES]
    for number in range(1, 9):
        first, second = (draw.choice([str, str.upper, str.lower])(name)
                         for name in draw.sample(NAMES, 2))
        lines += [f"ROUND {number} {number} APRIL 2027", f"{first} {draw.choice(RESULTS)} {second}"]
    return "\n".join(lines) + "\n"


class Locales(CliTest):
    def outcome(self, arguments, env):
        """Notes are sentences, which do follow the locale."""
        figures = json.loads(self.call(*arguments, "--format=json", env=env).stdout)
        figures["notes"] = len(figures["notes"])
        return figures, self.call(*arguments, "--format=arpad", env=env).stdout

    def assert_changes_nothing(self, name):
        env = self.locale(name)
        self.assertIn("+8,3", self.call("-", "--k=16.6", input="Ana beat Ben\n", env=env).stdout)
        calls = [[harness.SOURCE / "tests/formats/data/version-1.arpad"],
                 [self.write("report.trf", REPORT)]]
        calls += [[self.write(f"{seed}.txt", random_list(seed)), "--k=16.5", f"--method={method}"]
                  for seed, method in enumerate(METHODS * 2)]
        for arguments in calls:
            with self.subTest(arguments=arguments):
                self.assertEqual(self.outcome(arguments, env), self.outcome(arguments, None))

    def test_german(self):
        self.assert_changes_nothing("de_DE")

    def test_a_hebrew_month_keeps_its_place_in_an_english_sentence(self):
        done = self.call("-", "--date=2027-01-02", input="Ana beat Ben\n", env=self.locale("he_IL"))
        self.assertRegex(done.stdout, "\u200e2 [\u05d0-\u05ea]+\u200e 2027")

    def test_turkish(self):
        self.assert_changes_nothing("tr_TR")


if __name__ == "__main__":
    harness.main()
