"""The whole job on a workbook and on a large crosstable, beside the same games as a CSV table."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from figures import Row, compare
from inputs import (PLAIN, PLAYERS, Player, Round, as_crosstable, as_table, draw_games,
                    draw_players, draw_rounds, write, write_table_as_workbook)
from reading import job
from workbook import write_parts

RUNS = 3


def against_table(name: str, path: Path, table: Path, times: float) -> Iterator[Row]:
    return compare({name: job(path)}, "CSV", job(table), times, RUNS)


def as_table_of_rounds(players: list[Player], rounds: list[Round]) -> Iterator[str]:
    yield "round;white;black;result\n"
    for number, games in enumerate(rounds, 1):
        for white, black, scores in games:
            yield f"{number};{players[white].name};{players[black].name};{scores[0]}\n"


def time_refusal(path: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(job(path), capture_output=True)
    assert b"at most 2 GiB" in done.stderr, done.stderr
    return (time.perf_counter() - start) * 1000


def measure(folder: Path) -> Iterator[Row]:
    games = draw_games(200_000, draw_players(PLAYERS, PLAIN))
    yield from against_table("XLSX of 200,000 games",
                             write_table_as_workbook(folder / "workbook", games),
                             write(folder / "games", as_table(games)), 5)
    players = draw_players(20_000, PLAIN)
    rounds = draw_rounds(len(players), 20)
    yield from against_table("Crosstable of 20,000 players and 20 rounds",
                             write(folder / "crosstable", as_crosstable(players, rounds)),
                             write(folder / "games", as_table_of_rounds(players, rounds)), 1.5)

    bomb = write_parts(folder / "workbook", [b" " * (1 << 20)] * 1900, [" " * (150 << 20)])
    yield Row("Refusing an XLSX that unpacks past 2 GiB", [time_refusal(bomb) for _ in range(RUNS)],
              "1000 ms", 1000)
