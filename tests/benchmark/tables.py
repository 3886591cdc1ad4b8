"""The whole job on a workbook and on a large crosstable, beside the same games as a CSV table.
Run alone, it prints only these rows."""

import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from reading import PLAIN, RUNS, Row, as_table, draw_games, job, time_command, write
from workbook import write_parts, write_workbook

SCORES = ["0", "½", "1"]


def against_table(name: str, path: Path, table: Path, times: float) -> Row:
    commands = [job(path), job(table)]
    own, other = zip(*[list(map(time_command, commands)) for _ in range(RUNS + 1)][1:])
    median = statistics.median(other)
    return name, list(own), f"{times} × the {median:.0f} ms of CSV", times * median


def write_crosstable(folder: Path, players: int, rounds: int) -> tuple[Path, Path]:
    """And the same games, one to a row."""
    names = [f"{''.join(random.choices(PLAIN, k=4))} {''.join(random.choices(PLAIN, k=3))} {number}"
             for number in range(players)]
    cards = [[name, str(random.randint(1400, 2700))] for name in names]
    games = ["round;white;black;result\n"]
    for number in range(1, rounds + 1):
        order = random.sample(range(players), players)
        for white, black in zip(order[::2], order[1::2]):
            score = random.randrange(3)
            cards[white].append(f"{black + 1}w{SCORES[score]}")
            cards[black].append(f"{white + 1}b{SCORES[2 - score]}")
            games.append(f"{number};{names[white]};{names[black]};{SCORES[score]}\n")
    heads = ["Name", "Rtg", *(f"{number + 1}.Rd" for number in range(rounds))]
    return (write(folder / "crosstable", (";".join(row) + "\n" for row in [heads, *cards])),
            write(folder / "games", games))


def time_refusal(path: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run(job(path), capture_output=True)
    assert b"at most 2 GiB" in done.stderr, done.stderr
    return (time.perf_counter() - start) * 1000


def measure(folder: Path) -> Iterator[Row]:
    games = draw_games(200_000, PLAIN)
    rows = [("date", "white", "black", "result"),
            *((day, white.name, black.name, result) for day, white, black, result in games)]
    yield against_table("XLSX of 200,000 games", write_workbook(folder / "workbook", rows),
                        write(folder / "games", as_table(games)), 5)
    yield against_table("Crosstable of 20,000 players and 20 rounds",
                        *write_crosstable(folder, 20_000, 20), 1.5)

    bomb = write_parts(folder / "workbook", [b" " * (1 << 20)] * 1900, [" " * (150 << 20)])
    yield ("Refusing an XLSX that unpacks past 2 GiB", [time_refusal(bomb) for _ in range(RUNS)],
           "1000 ms", 1000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for row, values, against, yardstick in measure(Path(scratch)):
            middle = statistics.median(values)
            print(f"{row}: {middle:.1f} against {against}, {middle / yardstick:.2f}", flush=True)
