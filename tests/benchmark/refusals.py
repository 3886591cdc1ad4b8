"""How quickly arpad-cli refuses what passes a limit, and how opening and saving grow."""

import os
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness import ARPAD_CLI, SOURCE

sys.path.insert(0, str(SOURCE / "tests" / "cli"))

from over_limits import CASES, Case, feed, header, record  # noqa: E402

REFUSALS = 3
REFUSAL_TARGET = 5000  # ms
SAVES = 11
ROUNDS = 10
GROWTH = 10

Row = tuple[str, list[float], str, float]


def time_refusal(case: Case, folder: Path) -> float:
    content, files = list(case.content()), case.files(folder)
    start = time.perf_counter()
    done = feed(content, files)
    elapsed = time.perf_counter() - start
    if done.returncode != 1 or case.cause not in done.stderr:
        sys.exit(f"{case.name} was not refused by name: {done.stderr}")
    return elapsed * 1000


def write_open(path: Path, players: int) -> Path:
    """Everyone plays once a round."""
    numbers = list(range(1, players + 1))
    with path.open("w") as file:
        file.write(header(players, players // 2 * ROUNDS))
        for number in numbers:
            name = "".join(random.choices("aeioubdklmnrstvšé", k=9)).title()
            file.write(record(player=number, name=f"{name}, Kim",
                              rating=random.randrange(1400, 2700)))
        for number in range(1, ROUNDS + 1):
            random.shuffle(numbers)
            file.writelines(record(game="played", round=number, first=first, second=second,
                                   result=random.choice(["1-0", "1/2-1/2", "0-1"]), colours=True)
                            for first, second in zip(numbers[::2], numbers[1::2]))
    return path


def open_and_save(path: Path) -> dict[str, float]:
    """The peak is the heap's, as glibc's memusage counts it in a second run. Resident memory is
    mostly libraries at these sizes, and too coarse once they are taken off."""
    command = [ARPAD_CLI, path, "-o", path.with_suffix(".saved.arpad")]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    elapsed = time.perf_counter() - start
    counted = subprocess.run(command, check=True, capture_output=True, text=True,
                             env=os.environ | {"LD_PRELOAD": "libmemusage.so"})
    peak = re.search(r"heap peak: (\d+)", counted.stderr)
    if peak is None:
        sys.exit("glibc's libmemusage.so gave no figure")
    return {"ms": elapsed * 1000, "MiB": int(peak[1]) / (1 << 20)}


def measure_growth(folder: Path) -> Iterator[Row]:
    """What an empty event takes is left out of both sizes, as it would flatter the larger."""
    paths = [write_open(folder / f"open-{players}.arpad", players)
             for players in (0, 2000, 2000 * GROWTH)]
    turns = [[open_and_save(path) for path in paths] for _ in range(SAVES)]
    for unit, what in [("ms", "time"), ("MiB", "peak heap")]:
        empty, small, large = ([run[unit] for run in runs] for runs in zip(*turns))
        base = statistics.median(empty)
        tenth = statistics.median(small) - base
        yield (f"Open and save 20,000 players and 100,000 games, {what}",
               [value - base for value in large],
               f"{GROWTH} × {tenth:.1f} {unit} for a tenth of them", GROWTH * tenth)


def measure(folder: Path | str) -> Iterator[Row]:
    """Yields a name, its values, what they are held against, and that as a number."""
    folder = Path(folder)
    times = {case.name: [time_refusal(case, folder) for _ in range(REFUSALS)] for case in CASES}
    slowest = max(times, key=lambda name: statistics.median(times[name]))
    yield (f"Slowest of {len(CASES)} refusals ({slowest})", times[slowest],
           f"{REFUSAL_TARGET} ms", REFUSAL_TARGET)
    yield from measure_growth(folder)
