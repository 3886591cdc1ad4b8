"""Inputs that pass a limit, and a way to give them to arpad-cli. The benchmark times the same."""

import contextlib
import itertools
import json
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from cli import trf_line
from harness import ARPAD_CLI

GIB = 1 << 30
BLOCK = 1 << 20

# ASan reserves far more addresses than the cap allows.
SANITIZED = b"__asan_init" in ARPAD_CLI.read_bytes()


class Case(NamedTuple):
    name: str
    cause: str  # a part of the message
    content: Callable[[], Iterable[bytes]]  # of standard input
    files: Callable[[Path], list[Path]] = lambda folder: []  # to be read before it
    large: bool = False


def text(*parts):
    return lambda: (part.encode() for part in parts)


def endless(unit, start=""):
    """It does end, far past every limit, so that a missing refusal is a failure and not a hang."""
    block = unit.encode() * (BLOCK // len(unit) + 1)
    return lambda: itertools.chain([start.encode()], itertools.repeat(block, 3 * GIB // BLOCK))


def record(**fields):
    return json.dumps(fields) + "\n"


def header(players=1, games=0):
    return record(format="arpad", version=1, players=players, games=games, start="2027-01-02",
                  method="fide")


def roster():
    return (f"Player {number}, 1500\n".encode() for number in range(100_001))


def games_of_a_full_roster():
    yield from itertools.islice(roster(), 100_000)
    games = "".join(f"Player {number} beat Player {(number * 7919 + 1) % 100_000}\n"
                    for number in range(100_000))
    yield from itertools.repeat(games.encode(), 21)


def full_report():
    """A bye for each of the most players in each of the most rounds."""
    byes = trf_line(1, "Ana", 1500, ["0000 - H"] * 1000)[8:]
    return (f"001 {number:4}{byes}".encode() for number in range(1, 10_000))


def full_event():
    """Only a game among its last thousand is at fault."""
    game = {"game": "played", "first": 1, "second": 2, "result": "1-0", "colours": True}
    yield (header(2, 2_000_000) + record(player=1) + record(player=2)).encode()
    yield from itertools.repeat(record(round=1, **game).encode() * 1000, 1999)
    yield record(round=1001, **game).encode()


def pgn(**tags):
    tags = {"White": "Ana", "Black": "Ben", "Result": "1-0"} | tags
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items())


def huge_file(folder):
    """Results, and then a hole."""
    path = folder / "huge.txt"
    with path.open("w") as file:
        file.write("Ana beat Ben\n" * 10_000)
        file.truncate(2 * GIB + 1)
    return [path]


def one_game(folder):
    path = folder / "game.txt"
    path.write_text("Ana beat Ben\n")
    return [path]


PLAYERS = "at most 100000 players"
GAMES = "at most 2000000 games"
ROUNDS = "at most 1000 rounds"
NAME = "at most 200 characters"
RATING = "from -1000 to 5000"
K = "above 0 and at most 1000"
LINE = "at most 4 MiB"
SIZE = "2 GiB"

CASES = [
    Case("list, players", PLAYERS, roster),
    Case("list, games", GAMES, games_of_a_full_roster, large=True),
    Case("list, rounds", ROUNDS, text("Round 1001\n")),
    Case("list, name", NAME, text("é" * 201, " beat Ben\n")),
    Case("list, high rating", RATING, text("Ana, 5001\n")),
    Case("list, low rating", RATING, text("Ana, -1001\n")),
    Case("list, high K", K, text("Ana, 1500, 1001\n")),
    Case("list, low K", K, text("Ana, 1500, 0\n")),
    Case("list, endless line", LINE, endless("a")),
    Case("list, endless empty lines", SIZE, endless("\n"), large=True),
    Case("list, endless comments", SIZE, endless("#\n"), large=True),
    Case("list, endless long comments", SIZE, endless("#" * 999 + "\n"), large=True),
    Case("list, one player without end", SIZE, endless("Ana, 1500\n"), large=True),
    Case("list, huge file", SIZE, text(), huge_file),
    Case("TRF, games", GAMES, full_report, large=True),
    Case("TRF, rounds", ROUNDS, text(trf_line(1, "Ana", 1500, ["0000 - H"] * 1001))),
    Case("TRF, rating", RATING, text(trf_line(1, "Ana", 5001, []))),
    Case("TRF, endless line", LINE, endless(" ", "001    1")),
    Case("TRF, endless records", SIZE, endless("012 Open\n", "001    1\n"), large=True),
    Case("PGN, players", PLAYERS,
         lambda: (pgn(White=f"Player {number}").encode() for number in range(100_000))),
    Case("PGN, games", GAMES, endless(pgn()), large=True),
    Case("PGN, games without players", GAMES, endless('[Event ""]\n'), large=True),
    Case("PGN, rounds", ROUNDS, text(pgn(Round=1001))),
    Case("PGN, name", NAME, text(pgn(Black="é" * 201))),
    Case("PGN, rating", RATING, text(pgn(WhiteElo=5001))),
    Case("PGN, endless tag", "at most 16 KiB", endless("a", '[White "')),
    Case("PGN, endless movetext", SIZE, endless("1. e4 {[%clk 1:30:00]}\n", pgn()), large=True),
    Case("PGN, endless comment", SIZE, endless("and so on\n", pgn() + "{"), large=True),
    Case("event, players", "“players” can be at most 100000", text(header(players=100_001))),
    Case("event, games", "“games” can be at most 2000000", text(header(games=2_000_001))),
    Case("games of two files", GAMES, text("Cleo>Dan\n" * 2_000_000), one_game, large=True),
    Case("event, rounds", "“round” can be at most 1000",
         text(header(games=1), record(player=1), record(game="pending", first=1, round=1001))),
    Case("event, rounds at its end", "“round” can be at most 1000", full_event, large=True),
    Case("event, name", NAME, text(header(), record(player=1, name="é" * 201))),
    Case("event, club", NAME, text(header(), record(player=1, club="é" * 201))),
    Case("event, rating", RATING, text(header(), record(player=1, rating=-1001))),
    Case("event, K", K, text(header(), record(player=1, k=1001))),
    Case("event, nested arrays", "nested too deeply", text(header(), "[" * 4_000_000)),
    Case("event, nested objects", "nested too deeply", text('{"a":' * 800_000)),
    Case("event, widest line", "must be text",
         text(header(), '{"player":1,"name":[', "{}," * 1_390_000, "{}]}"), large=True),
    Case("event, endless line", LINE, endless("a", '{"name":"')),
    Case("event, endless blank lines", SIZE, endless(" \n", header()), large=True),
]


def feed(content: Iterable[bytes], files: list[Path]) -> subprocess.CompletedProcess:
    """Runs arpad-cli in 1 GiB of addresses on the files, and then on the content from a pipe."""
    cap = [] if SANITIZED else ["prlimit", f"--as={GIB}"]
    with subprocess.Popen([*cap, ARPAD_CLI, *files, "-"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        with contextlib.suppress(BrokenPipeError):
            process.stdin.writelines(content)
        output, errors = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors.decode())
