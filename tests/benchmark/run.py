"""Measures Arpad on inputs that are drawn afresh. It prints the targets, each with the figure that
comes closest to missing it, and then every figure, as a ratio to its target or to its yardstick
from the same run."""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

SUPPORT = Path(__file__).resolve().parents[1] / "support"
sys.dont_write_bytecode = True
sys.path.insert(0, str(SUPPORT))

import growth  # noqa: E402
import in_window  # noqa: E402
import rating_list  # noqa: E402
import reading  # noqa: E402
import refusals  # noqa: E402
import tables  # noqa: E402
from figures import Row, run_program  # noqa: E402
from harness import enter_desktop  # noqa: E402

# Each takes a scratch folder, and yields rows.
PARTS = {
    "moves": reading.measure_moves,
    "million": reading.measure_million,
    "rating": lambda _: run_program("measure-rating"),
    "json": reading.measure_json,
    "trf": reading.measure_trf,
    "launch": in_window.measure_launch,
    "open": in_window.measure_open,
    "ladder": in_window.measure_ladders,
    "idle": in_window.measure_idle,
    "growth": growth.measure,
    "scrolling": lambda _: run_program("measure-window", about="Ladder of 100,000"),
    "draft": lambda _: run_program("measure-draft"),
    "exports": lambda _: run_program("measure-exports"),
    "paper": lambda _: run_program("measure-paper"),
    "tables": tables.measure,
    "refusals": refusals.measure,
    "list": rating_list.measure,
}


class Target(NamedTuple):
    job: str
    part: str
    rows: str = ""  # a pattern in "name | against"
    judge: Callable[[list[float]], float] = statistics.median


TARGETS = [
    Target("PGN with moves, 200,000 games", "moves", "^PGN"),
    Target("PGN, tags only, 1,000,000 games", "million", "^PGN"),
    Target("The same games as CSV, and as a results list", "million", "^Those"),
    Target("Rating 1,000,000 games in memory, each method", "rating"),
    Target("`--format json` of those games", "json"),
    Target("`arpad-cli` on a 100-player TRF", "trf"),
    Target("Launch to first frame, empty or with a 100-player event", "launch"),
    Target("Any edit, undo or search keystroke, 2,000 players and 9 rounds", "open", " 16 ms", max),
    Target("Open, save, sort or switch page, that event", "open", " 100 ms", max),
    Target("A 1,000,000-game ladder in the window: any edit or stall", "ladder", " 100 ms", max),
    Target("Saving and opening that ladder", "ladder", " 2000 ms|MiB"),
    Target("An idle window", "idle"),
    Target("Ten times the input, for every reader, report and check", "growth"),
]


def show_target(target: Target, rows: list[Row]):
    """A line for time, and one for memory."""
    rows = [row for row in rows if re.search(target.rows, f"{row.name} | {row.against}")]
    for is_memory in sorted({row.is_memory for row in rows}):
        own = [row for row in rows if row.is_memory == is_memory]
        row = max(own, key=lambda row: target.judge(row.values) / row.yardstick)
        figure = target.judge(row.values)
        print(f"| {target.job}{', memory' if is_memory else ''} | {row.against} | {figure:.1f} "
              f"| {figure / row.yardstick:.2f} | {row.name if len(own) > 1 else ''} |")


def show_row(row: Row):
    median = statistics.median(row.values)
    print(f"| {row.name} | {median:.1f} | {max(row.values):.1f} | {row.against} "
          f"| {median / row.yardstick:.2f} |")


def measure(part: str) -> list[Row]:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        rows = list(PARTS[part](Path(folder)))
    print(f"{part}: {time.perf_counter() - start:.0f} s", file=sys.stderr, flush=True)
    return rows


def read_parts() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART",
                        help=f"only these, of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts
    for part in set(parts) - set(PARTS):
        parser.error(f"{part} is none of {', '.join(PARTS)}")
    return [part for part in PARTS if part in parts or not parts]


def main():
    parts = read_parts()
    enter_desktop()
    results = {part: measure(part) for part in parts}
    print(f"Renderer: {os.environ['GSK_RENDERER']}. Cores: {os.cpu_count()}. "
          "Times are in milliseconds, and memory in MiB.\n")
    print("| Job | Target | Measured | Ratio | Worst case |\n|---|---|--:|--:|---|")
    for target in TARGETS:
        show_target(target, results.get(target.part, []))
    print("\n| Job | Median | Worst | Against | Ratio |\n|---|--:|--:|---|--:|")
    for rows in results.values():
        for row in rows:
            show_row(row)


if __name__ == "__main__":
    main()
