"""The whole job of arpad-cli on large files, beside the time that grep takes to count a PGN's
results, and on a small one."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from figures import Row, compare, time_command
from harness import ARPAD_CLI
from inputs import (ACCENTED, PLAIN, PLAYERS, as_list, as_pgn, as_table, draw_games, draw_players,
                    million_games, write, write_open)

RUNS = 5

# A child starts out with its parent's peak, so a small program of its own starts the job.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""


def job(path: Path, output: str = "text") -> list:
    return [ARPAD_CLI, path, "--method", "ladder", "--format", output]


def find_peak(command: list) -> float:
    return float(subprocess.check_output([sys.executable, "-S", "-c", PEAK, *command]))


def against_grep(paths: dict[str, Path], pgn: Path, times: float) -> Iterator[Row]:
    return compare({name: job(path) for name, path in paths.items()},
                   "grep", ["grep", "-c", r"^\[Result", pgn], times, RUNS)


def measure_pgn(name: str, path: Path, times: float, mebibytes: int) -> Iterator[Row]:
    yield from against_grep({f"{name}, {path.stat().st_size / 1e6:.0f} MB": path}, path, times)
    yield Row(f"{name}, peak memory", [find_peak(job(path))], f"{mebibytes} MiB", mebibytes)


def measure_moves(folder: Path) -> Iterator[Row]:
    pgn = folder / "games.pgn"
    write(pgn, as_pgn(draw_games(200_000, draw_players(PLAYERS, PLAIN)), 0.25))
    yield from measure_pgn("PGN of 200,000 games with moves", pgn, 2, 28)
    write(pgn, as_pgn(draw_games(200_000, draw_players(PLAYERS, ACCENTED)), 1), "\r\n")
    yield from measure_pgn("The same with CRLF, accents and a clock on every move", pgn, 2, 28)


def measure_million(folder: Path) -> Iterator[Row]:
    games = million_games()
    pgn = write(folder / "games.pgn", as_pgn(games, None))
    yield from measure_pgn("PGN of 1,000,000 games, tags only", pgn, 3.5, 100)
    yield from against_grep({"Those games as CSV": write(folder / "table", as_table(games)),
                             "Those games as a results list": write(folder / "list",
                                                                    as_list(games))}, pgn, 4.5)


def measure_json(folder: Path) -> Iterator[Row]:
    pgn = write(folder / "games.pgn", as_pgn(million_games(), None))
    text = find_peak(job(pgn))
    start = time.perf_counter()
    peak = find_peak(job(pgn, "json"))
    yield Row("JSON of 1,000,000 games", [(time.perf_counter() - start) * 1000], "8000 ms", 8000)
    yield Row("JSON of 1,000,000 games, peak memory", [peak], f"1.5 × {text:.0f} MiB of text",
              1.5 * text)


def measure_trf(folder: Path) -> Iterator[Row]:
    trf = write_open(folder / "small.trf", draw_players(100, ACCENTED))
    yield Row("arpad-cli on a TRF of 100 players",
              [time_command([ARPAD_CLI, trf]) for _ in range(21)], "20 ms", 20)
