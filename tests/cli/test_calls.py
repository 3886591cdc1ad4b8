"""Options, inputs, outputs and exit statuses."""

import json
import os
import pty
import subprocess

import harness
from cli import SAM, CliTest


class Options(CliTest):
    def test_json(self):
        done = self.call("-", "--format=json", "--method=fide", "--date=2027-01-02", input=SAM)
        found = json.loads(done.stdout)
        sam = found["players"][0]
        self.assertEqual(list(found), ["event", "players", "notes"])
        self.assertEqual(found["event"], {"name": None, "method": "fide", "date": "2027-01-02"})
        self.assertEqual(sam.pop("games")[0], {
            "round": 1, "opponent": "Ana", "opponent_rating": 1600, "score": 1,
            "expected": 0.36, "change": 12.8, "not_rated": None})
        self.assertEqual(sam, {
            "name": "Sam", "rating": 1500, "k": 20, "points": 1.5, "rated_games": 3,
            "rated_score": 1.5, "expected": 1.17, "change": 6.6, "new_rating": 1507,
            "average_opponent": 1583, "performance": 1583, "first_rating": None,
            "adjusted": 0, "adjustments": [],
            "other_games": 0, "earlier_games": 0, "games_needed": None, "months": [],
            "outcomes": None})
        self.assertEqual((found["notes"], done.stderr), ([], ""))

    def test_own_k_outranks_the_option(self):
        players = self.rate(SAM, "--k", "16.5")
        self.assertEqual((players["Sam"]["k"], players["Ana"]["k"]), (20, 16.5))

    def test_start_rating(self):
        players = self.rate("Ana beat Ben\n", "--start-rating", "-100", method="ladder")
        self.assert_figures(players["Ana"], rating=-100, new_rating=-84)

    def test_proposed_method_is_named(self):
        self.assert_row(self.call("-", input=SAM).stdout, "Method FIDE Standard")
        self.assert_row(self.call("-", input="Ana beat Ben\n").stdout, "Method Rating Ladder")

    def test_version_and_help(self):
        self.assertRegex(self.call("--version").stdout, r"^arpad-cli \d+\.\d+\.\d+\n$")
        self.assertIn("text, json, csv, html, pdf, trf, arpad", self.call("--help").stdout)

    def test_ending_of_a_format_that_is_not_written(self):
        for name in ["x.xlsx", "x.ODS", "x.xls", "x.pgn", "x.docx"]:
            done = self.call("-", "-o", self.folder / name, input=SAM, status=2)
            self.assertIn("text, json, csv, html, pdf, trf, arpad", done.stderr)
            self.assertFalse((self.folder / name).exists())
        self.call("-", "-o", self.folder / "x.xls", "--format=csv", input=SAM)
        self.call("-", "-o", self.folder / "x.log", input=SAM)

    def test_wrong_calls(self):
        self.write("sam.txt", SAM)
        wrong = {
            "--method": ["glicko", ""],
            "--date": ["2027-02-30", "2027", "02/13/2027", "today"],
            "--k": ["0", "-5", "1001", "20x", "nan", "0x10", "1,5", ""],
            "--start-rating": ["5001", "-1001", "inf"],
            "--format": ["docx"],
            "--encoding": ["klingon", ""],
        }
        for option, values in wrong.items():
            for value in values:
                with self.subTest(option=option, value=value):
                    done = self.call("sam.txt", option, value, status=2)
                    self.assertEqual(done.stdout, "")
                    self.assertIn(f"“{value}”", done.stderr)
        for arguments in [[], ["sam.txt", "--nonsense"], ["sam.txt", "--k"], ["sam.txt", "-o", ""]]:
            self.assertRegex(self.call(*arguments, status=2).stderr, "^arpad-cli: ")

    def test_does_not_link_gtk(self):
        libraries = subprocess.check_output(["ldd", harness.ARPAD_CLI], text=True)
        self.assertIn("libpango", libraries)
        self.assertNotIn("libgtk", libraries)


class Input(CliTest):
    def test_files_make_one_event(self):
        players, games = SAM.split("Round 1\n")
        self.write("players.txt", players)
        both = self.call("players.txt", "-", input="Round 1\n" + games).stdout
        self.assert_row(both, "1 Sam 1500 20 3 1½ 1.17 +6.6 1507 1583")

    def test_bad_line(self):
        self.write("good.txt", SAM)
        self.write("bad.txt", "Ana, 1600\nAna beat Ben\nAna beat\n")
        done = self.call("good.txt", "bad.txt", "-o", "out.txt", status=1)
        self.assertRegex(done.stderr, r"^bad\.txt:3: \S.*\n$")
        self.assertEqual(done.stdout, "")
        self.assertFalse((self.folder / "out.txt").exists())

    def test_unreadable_files(self):
        (self.folder / "folder").mkdir()
        self.assertEqual(self.call("gone.txt", status=1).stderr,
                         "gone.txt: No such file or directory\n")
        self.assertEqual(self.call("folder", status=1).stderr, "folder: Is a directory\n")

    def test_encoding(self):
        self.write("old.txt", b"Ana, 1600\nRen\xe9 beat Ana\n")
        self.assertRegex(self.call("old.txt", status=1).stderr, r"^old\.txt:2: .*encoding")
        self.assertIn("René", self.call("old.txt", "--encoding", "windows-1252").stdout)

    def test_note_on_rating_under_1400(self):
        game = "Ana, 1350\nBen, 1500\nAna beat Ben\n"
        done = self.call("-", "--method=fide", "--date=2027-01-02", "--format=json", input=game)
        self.assertIn("FIDE has no rating under 1400", done.stderr)
        self.assertEqual(json.loads(done.stdout)["notes"], done.stderr.splitlines())
        self.assertEqual(self.call("-", "--method=elo", input=game).stderr, "")

    def test_messages_do_not_steer_the_terminal(self):
        self.assertRegex(self.call("é\033[2J", status=1, env={"LC_ALL": "C"}).stderr,
                         r"^é␛\[2J: ")


class Output(CliTest):
    def test_format_follows_the_ending(self):
        starts = {"a.json": b'{\n  "event"', "a.PDF": b"%PDF", "a.txt": b"Results", "a": b"Results"}
        for name, start in starts.items():
            self.assertEqual(self.call("-", "-o", name, input=SAM).stdout, "")
            self.assertTrue((self.folder / name).read_bytes().startswith(start), name)
        self.call("-", "-o", "a.json", "--format", "text", input=SAM)
        self.assertTrue((self.folder / "a.json").read_bytes().startswith(b"Results"))
        self.assertIn("Sam", self.call("-", "-o", "-", input=SAM).stdout)

    def test_event_file_gives_the_same_figures(self):
        options = ["--method", "ladder", "--k", "24.5", "--start-rating", "1000",
                   "--date", "2020-05-06"]
        text = SAM + "Round 4\nDev beat Ana\nBen vs Cleo\nSam bye\n"
        self.call("-", *options, "-o", "saved.arpad", input=text)
        self.assertEqual(self.call("saved.arpad", "--format=json").stdout,
                         self.call("-", *options, "--format=json", input=text).stdout)

    def test_no_pdf_to_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        done = self.call("-", "--format", "pdf", input=SAM, stdout=terminal, status=2)
        self.assertIn("terminal", done.stderr)
        self.call("-", "-o", "sam.pdf", input=SAM, stdout=terminal)


if __name__ == "__main__":
    harness.main()
