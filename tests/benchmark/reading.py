"""The whole job on large files, beside the time that grep takes to count a PGN's results.
Run alone, it prints only these rows."""

import datetime
import random
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness import ARPAD_CLI

PLAYERS = 5000
GAMES_IN_AN_EVENT = 250
ROUNDS = 5
DAYS = 3652
MOVETEXTS = 2000
RUNS = 7

PLAIN = "ba ko ri man sen lo vic ter na ski dor fi gu ha jo mel nov pe ra stein tu var".split()
ACCENTED = PLAIN + "bö čić dé ğlu jø ławs mü ñe řá śki".split()
VERBS = {"1-0": "beat", "1/2-1/2": "drew", "0-1": "lost to"}

# A child starts out with its parent's peak, so a small program of its own starts the job.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""

Row = tuple[str, list[float], str, float]


class Player(NamedTuple):
    name: str
    rating: int


class Game(NamedTuple):
    day: datetime.date
    white: Player
    black: Player
    result: str


def draw_games(count: int, syllables: list[str]) -> list[Game]:
    def word(most):
        return "".join(random.choices(syllables, k=random.randint(2, most))).title()

    players = {}
    while len(players) < PLAYERS:
        name = f"{word(4)} {word(2)}"
        players[name] = Player(name, round(min(max(random.gauss(1850, 220), 1400), 2750)))
    players = list(players.values())
    days = [datetime.date(2017, 1, 1) + datetime.timedelta(day) for day in range(DAYS)]
    results = random.choices(list(VERBS), [4, 2, 4], k=count)
    return [Game(days[number * DAYS // count], *random.sample(players, 2), result)
            for number, result in enumerate(results)]


def draw_movetext(clocks: bool) -> str:
    """The moves only look like chess."""
    words = []
    for ply in range(max(10, round(random.gauss(82, 25)))):
        if ply % 2 == 0 or clocks:
            words.append(f"{ply // 2 + 1}{'...' if ply % 2 else '.'}")
        words.append(random.choice(["", "", "N", "B", "R", "Q", "Kx"])
                     + random.choice("abcdefgh") + random.choice("12345678"))
        if clocks:
            words.append(f"{{[%clk 1:{random.randrange(60):02}:{random.randrange(60):02}]}}")
    return textwrap.fill(" ".join(words), 72) + " "


def as_pgn(games: list[Game], share_with_clocks: float | None) -> Iterator[str]:
    """Without a share, there are no moves."""
    movetexts = [""] if share_with_clocks is None else [
        draw_movetext(random.random() < share_with_clocks) for _ in range(MOVETEXTS)]
    for number, (day, white, black, result) in enumerate(games):
        event, place = divmod(number, GAMES_IN_AN_EVENT)
        yield (f'[Event "Weekend Open {event + 1}"]\n[Site "Town Hall"]\n'
               f'[Date "{day.year}.{day.month:02}.{day.day:02}"]\n'
               f'[Round "{place * ROUNDS // GAMES_IN_AN_EVENT + 1}"]\n'
               f'[White "{white.name}"]\n[Black "{black.name}"]\n[Result "{result}"]\n'
               f'[WhiteElo "{white.rating}"]\n[BlackElo "{black.rating}"]\n\n'
               f"{random.choice(movetexts)}{result}\n\n")


def as_table(games: list[Game]) -> Iterator[str]:
    yield "date,white,black,result\n"
    for day, white, black, result in games:
        yield f"{day},{white.name},{black.name},{result}\n"


def as_list(games: list[Game]) -> Iterator[str]:
    return (f"{white.name} {VERBS[result]} {black.name}\n" for _, white, black, result in games)


def write(path: Path, parts: Iterable[str], ending: str = "\n") -> Path:
    with path.open("w", encoding="utf-8", newline=ending) as file:
        file.writelines(parts)
    return path


def job(path: Path) -> list:
    return [ARPAD_CLI, path, "--method", "ladder", "--format", "text"]


def time_command(command: list) -> float:
    """Into a pipe, as grep stops early when it writes to /dev/null."""
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def against_grep(name: str, path: Path, pgn: Path, times: float) -> Row:
    """They take turns, after a turn that only warms the caches."""
    commands = [job(path), ["grep", "-c", r"^\[Result", pgn]]
    own, grep = zip(*[list(map(time_command, commands)) for _ in range(RUNS + 1)][1:])
    median = statistics.median(grep)
    return name, list(own), f"{times} × grep's {median:.0f} ms", times * median


def measure_pgn(name: str, path: Path, times: float, mebibytes: int) -> Iterator[Row]:
    yield against_grep(f"{name}, {path.stat().st_size / 1e6:.0f} MB", path, path, times)
    peak = subprocess.check_output([sys.executable, "-S", "-c", PEAK, *job(path)])
    yield f"{name}, peak memory", [float(peak)], f"{mebibytes} MiB", mebibytes


def measure(folder: Path) -> Iterator[Row]:
    """Yields a name, its values, what they are held against, and that as a number."""
    pgn = folder / "games.pgn"
    write(pgn, as_pgn(draw_games(200_000, PLAIN), 0.25))
    yield from measure_pgn("PGN of 200,000 games with moves", pgn, 2, 28)
    write(pgn, as_pgn(draw_games(200_000, ACCENTED), 1), "\r\n")
    yield from measure_pgn("The same with CRLF, accents and a clock on every move", pgn, 2, 28)

    games = draw_games(1_000_000, PLAIN)
    write(pgn, as_pgn(games, None))
    yield from measure_pgn("PGN of 1,000,000 games, tags only", pgn, 3.5, 100)
    for name, parts in [("a results list", as_list(games)), ("CSV", as_table(games))]:
        yield against_grep(f"Those games as {name}", write(folder / "games", parts), pgn, 4.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for row, values, against, yardstick in measure(Path(scratch)):
            middle = statistics.median(values)
            print(f"{row}: {middle:.1f} against {against}, {middle / yardstick:.2f}", flush=True)
