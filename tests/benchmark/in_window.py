"""Launching the window, leaving it alone, and working in it on large events."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from figures import PROGRAMS, Row, compare, run_program
from harness import ARPAD
from inputs import (ACCENTED, LONG, PLAIN, as_list, as_table, convert, draw_games, draw_players,
                    million_games, write, write_open)

LAUNCHES = 11
IDLE_SECONDS = 2


def keep_calculator_offline():
    """It would fetch exchange rates as it starts."""
    settings = Path(os.environ["XDG_CONFIG_HOME"]) / "glib-2.0" / "settings" / "keyfile"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[org/gnome/calculator]\nrefresh-interval=0\n")


def time_launch(command: list) -> float:
    env = {**os.environ, "GSETTINGS_BACKEND": "keyfile",
           "LD_PRELOAD": str(PROGRAMS / "libfirst-frame.so")}
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        painted = "painted\n" in process.stdout
        elapsed = time.perf_counter() - start
    if not painted:
        sys.exit(f"{command[0]} painted no frame")
    time.sleep(0.05)
    return elapsed * 1000


def measure_launch(folder: Path) -> Iterator[Row]:
    players = draw_players(100, ACCENTED)
    keep_calculator_offline()
    return compare({
        "Launch, empty": [ARPAD],
        "Launch, TRF of 100 players": [ARPAD, write_open(folder / "small.trf", players)],
        "Launch, event file of 100 players": [ARPAD, write_open(folder / "small.arpad", players)],
    }, "gnome-calculator", ["gnome-calculator"], 1, LAUNCHES, time_launch)


def time_used(process: subprocess.Popen) -> float:
    """Milliseconds of the processor so far, by the process's own clock as Linux numbers it."""
    return time.clock_gettime(~process.pid << 3 | 2) * 1000


def measure_idle(folder: Path) -> Iterator[Row]:
    event = write_open(folder / "open.arpad", draw_players(2000, ACCENTED))
    with subprocess.Popen([ARPAD, event]) as process:
        time.sleep(IDLE_SECONDS)
        before = time_used(process)
        time.sleep(IDLE_SECONDS)
        used = time_used(process) - before
        if process.poll() is not None:
            sys.exit("the window did not stay open")
        process.terminate()
    yield Row(f"Processor time in {IDLE_SECONDS} s, with 2,000 players open", [used], "1 ms", 1)


def measure_open(folder: Path) -> Iterator[Row]:
    for about, syllables in [("Open of 2,000", ACCENTED), ("Open of 2,000 long names", LONG)]:
        event = write_open(folder / "open.arpad", draw_players(2000, syllables))
        yield from run_program("measure-window", event, about=about)


def measure_ladders(folder: Path) -> Iterator[Row]:
    for about, games in [("Ladder of 1,000,000", million_games()),
                         ("The same among 20 players",
                          draw_games(1_000_000, draw_players(20, PLAIN)))]:
        more = draw_games(100_000, list({game.white for game in games[:100_000]}))
        ladder = convert(write(folder / "ladder.csv", as_table(games)), ".arpad",
                         "--method", "ladder")
        yield from run_program("measure-ladder", ladder, write(folder / "more.csv", as_table(more)),
                               write(folder / "more.txt", as_list(more)), about=about)
