"""Tables on the command line: one event in five forms, pipes, and archives past the limit."""

import csv
import datetime
import io
import json
import random
import struct
import subprocess

import harness
from cli import CliTest, trf_line
from workbook import SHEET, write_parts, write_workbook

PLAYERS = [("Novak, Ana", 2210), ("Okafor, Ben", 1750), ("Mori, Cleo", 1985), ("Rao, Dev", 0),
           ("Ünal, Zoë", 1530), ("O'Day, Finn", 1804), ("Berg, Gus", 2044), ("Lind, Hal", 1422)]
ROUNDS = 5
# A result, and each side's mark in a TRF and in a crosstable.
RESULTS = {"1-0": ("10", "10"), "0-1": ("01", "01"), "1/2-1/2": ("==", "½½"),
           "+/-": ("+-", "+-"), "-/+": ("-+", "-+")}


def draw_games(seed):
    """Each is a round, White's and Black's places, and a result."""
    chance = random.Random(seed)
    for number in range(1, ROUNDS + 1):
        order = chance.sample(range(len(PLAYERS)), len(PLAYERS))
        for white, black in zip(order[::2], order[1::2]):
            yield number, white, black, chance.choices(list(RESULTS), [5, 5, 4, 1, 1])[0]


def cards(games, marks, spelling):
    cells = [[] for _ in PLAYERS]
    for _, white, black, result in games:
        cells[white].append(spelling.format(black + 1, "w", RESULTS[result][marks][0]))
        cells[black].append(spelling.format(white + 1, "b", RESULTS[result][marks][1]))
    return [(place + 1, *PLAYERS[place], cells[place]) for place in range(len(PLAYERS))]


def as_trf(games):
    return "".join(trf_line(*card) for card in cards(games, 0, "{} {} {}"))


def as_pgn(games):
    return "".join(
        f'[Event "Cup"]\n[Round "{number}"]\n[Result "{result}"]\n'
        f'[White "{PLAYERS[white][0]}"]\n[WhiteElo "{PLAYERS[white][1]}"]\n'
        f'[Black "{PLAYERS[black][0]}"]\n[BlackElo "{PLAYERS[black][1]}"]\n\n1. e4 *\n\n'
        for number, white, black, result in games)


def game_rows(games):
    yield "Date", "Round", "White", "Rating", "Black", "Rating", "Result"
    for number, white, black, result in games:
        yield datetime.date(2027, 1, 1 + number), number, *PLAYERS[white], *PLAYERS[black], result


def crosstable_rows(games):
    yield "No.", "Name", "Rtg", *(f"{number + 1}.Rd" for number in range(ROUNDS))
    for *player, cells in cards(games, 1, "{}{}{}"):
        yield *player, *cells


def as_csv(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def claim_size(path, size):
    """Of the sheet, which is the archive's first file, in its header and in the directory."""
    archive = bytearray(path.read_bytes())
    directory = archive.rindex(SHEET.encode()) - 46
    for offset in 22, directory + 24:
        struct.pack_into("<I", archive, offset, size)
    path.write_bytes(archive)


class Tables(CliTest):
    def figures(self, path, **streams):
        done = self.call(path, "--date", "2027-01-02", "--format", "json", **streams)
        output = json.loads(done.stdout)
        self.assertEqual(output["event"]["method"], "fide")
        return {player["name"]: player for player in output["players"]}

    def test_one_event_in_five_forms(self):
        for seed in range(3):
            games = list(draw_games(seed))
            expected = self.figures(self.write("cup.trf", as_trf(games)))
            self.assertEqual(sum(player["points"] for player in expected.values()), len(games))
            self.assertTrue(any(player["change"] for player in expected.values()))
            for path in [self.write("cup.pgn", as_pgn(games)),
                         self.write("games.csv", as_csv(game_rows(games), ",")),
                         self.write("crosstable.csv", as_csv(crosstable_rows(games), ";")),
                         write_workbook(self.folder / "games.xlsx", game_rows(games)),
                         write_workbook(self.folder / "crosstable.xlsx", crosstable_rows(games))]:
                with self.subTest(seed=seed, file=path.name):
                    self.assertEqual(self.figures(path), expected)

    def test_workbook_through_a_pipe(self):
        path = write_workbook(self.folder / "cup.xlsx", game_rows(draw_games(0)))
        with subprocess.Popen(["cat", path], stdout=subprocess.PIPE) as cat:
            self.assertEqual(self.figures("-", stdin=cat.stdout), self.figures(path))

    def test_archive_that_claims_too_much(self):
        path = write_workbook(self.folder / "big.xlsx", [["Name"], ["Ana"]])
        claim_size(path, (2 << 30) + 1)
        self.assertIn("can unpack to at most 2 GiB", self.call(path, status=1).stderr)

    def test_archive_that_claims_too_little(self):
        """It is stopped at its claim, and so before the fault that follows."""
        rows = [b"<s>", b"<row/>" * 100_000, b'<row><c r="XFD1"><v>1</v></c></row></s>']
        path = write_parts(self.folder / "liar.xlsx", rows, [])
        self.assertIn("4096 columns", self.call(path, status=1).stderr)
        claim_size(path, 1000)
        self.assertIn("zip archive is damaged", self.call(path, status=1).stderr)


if __name__ == "__main__":
    harness.main()
