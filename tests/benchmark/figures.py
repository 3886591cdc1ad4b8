"""A measured figure, and the ways to get one from a program."""

import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from harness import BUILD

PROGRAMS = BUILD / "tests" / "benchmark"


class Row(NamedTuple):
    name: str
    values: list[float]
    against: str
    yardstick: float

    @property
    def is_memory(self) -> bool:
        return "MiB" in self.against


def time_command(command: list) -> float:
    """Into a pipe, as grep stops early when it writes to /dev/null."""
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def compare(commands: dict[str, list], other: str, command: list, times: float, runs: int,
            timer: Callable[[list], float] = time_command) -> Iterator[Row]:
    """Each is held against so many times the other command. They take turns, after a turn that
    only warms the caches."""
    turns = [[timer(each) for each in [command, *commands.values()]] for _ in range(runs + 1)]
    yardstick, *own = zip(*turns[1:])
    median = statistics.median(yardstick)
    for name, values in zip(commands, own):
        yield Row(name, list(values), f"{times} × {median:.0f} ms of {other}", times * median)


def run_program(name: str, *arguments, about: str = "") -> Iterator[Row]:
    """Its lines are a name, a target with its unit, and a value."""
    with tempfile.TemporaryDirectory() as state:  # or its drafts would open at the next launch
        output = subprocess.check_output([PROGRAMS / name, *arguments], text=True,
                                         env={**os.environ, "XDG_STATE_HOME": state})
    rows = defaultdict(list)
    for line in output.splitlines():
        row, target, value = line.split("\t")
        rows[row, target].append(float(value))
    for (row, target), values in rows.items():
        yield Row(f"{about}: {row}" if about else row, values, target, float(target.split()[0]))
