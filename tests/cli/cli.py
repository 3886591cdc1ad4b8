"""Runs arpad-cli as a script would, in a folder of the test's own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ARPAD_CLI, make_locale

SAM = """\
Sam, 1500, 20
Ana, 1600
Ben, 1450
Cleo, 1700
Round 1
Sam beat Ana
Round 2
Sam drew Ben
Round 3
Sam lost to Cleo
"""


def card(player, *games):
    """Ada, as "rating, K", with a game for each (result, opponent's rating)."""
    lines = [f"Ada, {player}"]
    for letter, (result, rating) in enumerate(games):
        name = f"Foe {chr(ord('a') + letter % 26)}{'x' * (letter // 26)}"
        lines += [f"{name}, {rating}", f"Ada {result} {name}"]
    return "\n".join(lines) + "\n"


def trf_line(number, name, rating, cells, birth=""):
    """A player's line. A cell is such as "2 w 1"."""
    start = f"001 {number:4}      {name:33} {rating:4} {'':15} {birth:10}"
    return f"{start:89}" + "".join(f"  {cell:>8}" for cell in cells) + "\n"


class CliTest(unittest.TestCase):
    def run(self, result=None):
        with tempfile.TemporaryDirectory() as folder:
            self.folder = Path(folder)
            return super().run(result)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def call(self, *arguments, status=0, env=None, under=(), **streams):
        """Standard input is empty and the output is captured, unless `streams` say otherwise.
        `under` is a command that runs the rest of its arguments."""
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE")}
        defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        if "stdin" not in streams:
            defaults["input"] = ""
        done = subprocess.run([*under, ARPAD_CLI, *arguments], cwd=self.folder, timeout=120,
                              env=environment | {"LC_ALL": "C.UTF-8"} | (env or {}),
                              **defaults | streams)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def rate(self, text, *options, method="fide", date="2027-01-02"):
        """The players of the JSON output, by name."""
        done = self.call("-", "--format", "json", "--method", method, "--date", date, *options,
                         input=text)
        return {player["name"]: player for player in json.loads(done.stdout)["players"]}

    def locale(self, name):
        return make_locale(name, self.folder)

    def assert_figures(self, found, places=9, **expected):
        for key, value in expected.items():
            self.assertAlmostEqual(found[key], value, places, f"{key} in {found}")

    def assert_row(self, text, row):
        """Some line has these words, however they are spaced."""
        self.assertIn(row.split(), [line.split() for line in text.splitlines()], text)
