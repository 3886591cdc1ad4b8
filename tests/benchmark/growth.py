"""How the time and the memory of arpad-cli grow with ten times the input. The checks run each time,
and a second file is matched against the first."""

import functools
import itertools
import os
import random
import re
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from figures import Row
from harness import ARPAD_CLI
from inputs import (ACCENTED, LONG, PLAIN, Game, Player, as_crosstable, as_list, as_pgn, as_table,
                    convert, draw_games, draw_players, draw_rounds, write, write_open,
                    write_table_as_workbook)

GROWTH = 10
ALLOWED = 12
RUNS = 3
GAMES = 20_000
PLAYERS = 999  # ten times as many still fit in a TRF
NAMES = 2000

# From a path without an ending, and 1 or GROWTH, to the arguments of arpad-cli.
Job = Callable[[Path, int], list]


def time_used(arguments: list) -> float:
    """Milliseconds of the processor, on all threads."""
    with subprocess.Popen([ARPAD_CLI, *arguments], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"arpad-cli failed with {arguments}")
    return (usage.ru_utime + usage.ru_stime) * 1000


def find_heap(arguments: list) -> float:
    """As glibc's memusage counts it. Resident memory is mostly libraries at these sizes, and too
    coarse once they are taken off."""
    done = subprocess.run([ARPAD_CLI, *arguments], check=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True,
                          env=os.environ | {"LD_PRELOAD": "libmemusage.so"})
    peak = re.search(r"heap peak: (\d+)", done.stderr)
    if peak is None:
        sys.exit("glibc's libmemusage.so gave no figure")
    return int(peak[1]) / (1 << 20)


def ladder(writer: Callable[[Path, list[Game]], Path], players: Callable[[int], list[Player]],
           *options: str) -> Job:
    return lambda path, size: [writer(path, draw_games(GAMES * size, players(size))),
                               "--method", "ladder", *options]


def many(size: int) -> list[Player]:
    return draw_players(500 * size, ACCENTED)


def few(size: int) -> list[Player]:
    return draw_players(6, LONG)


def write_table(path: Path, games: list[Game]) -> Path:
    return write(path, as_table(games), "\r\n")


@functools.cache
def write_open_once(path: Path, size: int) -> Path:
    return write_open(path.with_stem(f"open-{size}"), draw_players(PLAYERS * size, ACCENTED))


def open_event(suffix: str, *options: str) -> Job:
    return lambda path, size: [write_open_once(path.with_suffix(suffix), size), *options]


def roll(names: Callable[[int], list[str]], files: int = 1) -> Job:
    """Everyone plays once. Each further file has other pairs, and a slip in every other name."""
    def job(path, size):
        players = names(NAMES * size)
        paths = []
        for number in range(files):
            spelt = [name[:-1] + "q" if number > 0 and place % 2 else name
                     for place, name in enumerate(random.sample(players, len(players)))]
            paths.append(write(path.with_suffix(f".{number}"), (
                f"{first} beat {second}\n" for first, second in zip(spelt[::2], spelt[1::2])
                if first != second)))
        return paths
    return job


def named(syllables: list[str]) -> Callable[[int], list[str]]:
    return lambda count: [player.name for player in draw_players(count, syllables)]


def crowded(count: int) -> list[str]:
    """Each is one letter from many others."""
    return [f"Lindqvist{''.join(letters)} Kim"
            for letters in itertools.islice(itertools.product("aeiklmno", repeat=5), count)]


def twice(job: Job) -> Job:
    def again(path, size):
        arguments = job(path, size)
        return [arguments[0], *arguments]
    return again


JOBS = {
    "PGN": ladder(lambda path, games: write(path, as_pgn(games, None)), many),
    "CSV": ladder(write_table, many),
    "XLSX": ladder(write_table_as_workbook, many),
    "results list": ladder(lambda path, games: write(path, as_list(games)), many),
    "crosstable": lambda path, size: [write(path, as_crosstable(
        draw_players(PLAYERS * size, ACCENTED), draw_rounds(PLAYERS * size)))],
    "TRF, read and written": open_event(".trf", "--format", "trf"),
    "event file, read and written": open_event(".arpad", "--format", "arpad"),
    "event file of 6 players": ladder(
        lambda path, games: convert(write_table(path, games), ".arpad"), few),
    "JSON": open_event(".trf", "--format", "json"),
    "summary as HTML": open_event(".trf", "--format", "html"),
    "crosstable as CSV": open_event(".trf", "--format", "csv", "--report", "crosstable"),
    "slips as text": open_event(".trf", "--report", "slips"),
    "summary as PDF": open_event(".trf", "--format", "pdf"),
    "games of 6 players": ladder(write_table, few, "--games"),
    "close names, plain": roll(named(PLAIN)),
    "close names, long and accented": roll(named(LONG)),
    "close names, all alike": roll(crowded),
    "matching misspelt names": roll(named(ACCENTED), 2),
    "matching names that are all alike": roll(crowded, 2),
    "matching the same games again": twice(ladder(write_table, many)),
    "matching those of 6 players again": twice(ladder(write_table, few)),
}


def measure(folder: Path) -> Iterator[Row]:
    """The time for a single game is taken off, as it would flatter the larger size."""
    single = [write(folder / "single", ["Ana beat Ben\n"])]
    for name, job in JOBS.items():
        sizes = [job(folder / f"size-{size}", size) for size in (1, GROWTH)]
        turns = [list(map(time_used, [single, *sizes])) for _ in range(RUNS)]
        start, *times = map(statistics.median, zip(*turns))
        times = [time - start for time in times]
        for (small, large), what, unit in [(times, "time", "ms"),
                                           (map(find_heap, sizes), "peak heap", "MiB")]:
            yield Row(f"Ten times the input: {name}, {what}", [large],
                      f"{ALLOWED} × {small:.1f} {unit}", ALLOWED * small)
