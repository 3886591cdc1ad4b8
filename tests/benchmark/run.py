"""Measures Arpad on inputs that are drawn afresh, and prints each median as a ratio to its target
or to its yardstick from the same run."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

SUPPORT = Path(__file__).resolve().parents[1] / "support"
sys.dont_write_bytecode = True
sys.path.insert(0, str(SUPPORT))

import reading  # noqa: E402
import rating_list  # noqa: E402
import scaling  # noqa: E402
import tables  # noqa: E402
from harness import ARPAD, BUILD, enter_desktop  # noqa: E402

PROGRAMS = BUILD / "tests" / "benchmark"
LAUNCHES = 11


def show(name, values, against, yardstick):
    median = statistics.median(values)
    print(f"| {name} | {median:.1f} | {max(values):.1f} | {against} | {median / yardstick:.2f} |",
          flush=True)


def run_program(name):
    """Its lines are a name, a target with its unit, and a value."""
    with tempfile.TemporaryDirectory() as state:  # or its drafts would open at the next launch
        output = subprocess.check_output([PROGRAMS / name], text=True,
                                         env={**os.environ, "XDG_STATE_HOME": state})
    rows = defaultdict(list)
    for line in output.splitlines():
        row, target, value = line.split("\t")
        rows[row, target].append(float(value))
    for (row, target), values in rows.items():
        show(row, values, target, float(target.split()[0]))


def keep_calculator_offline():
    """It would fetch exchange rates as it starts."""
    settings = Path(os.environ["XDG_CONFIG_HOME"]) / "glib-2.0" / "settings" / "keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[org/gnome/calculator]\nrefresh-interval=0\n")


def time_launch(command):
    env = {**os.environ, "GSETTINGS_BACKEND": "keyfile",
           "LD_PRELOAD": str(PROGRAMS / "libfirst-frame.so")}
    start = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        painted = "painted\n" in process.stdout
        elapsed = time.perf_counter() - start
    if not painted:
        sys.exit(f"{command[0]} painted no frame")
    time.sleep(0.2)
    return elapsed * 1000


def compare(timer, runs, yardstick, commands):
    """The commands take turns, after a turn that only warms the caches."""
    turns = [{name: timer(command) for name, command in commands.items()} for _ in range(runs + 1)]
    times = {name: [turn[name] for turn in turns[1:]] for name in commands}
    median = statistics.median(times.pop(yardstick))
    for name, own in times.items():
        show(name, own, f"{yardstick} {median:.0f} ms", median)


def write_results(path, players, games):
    names = [f"{''.join(random.choices('aeioubdklmnrstvšé', k=9)).title()}, Kim"
             for _ in range(players)]
    with path.open("w") as file:
        file.writelines(f"{name}, {random.randrange(1400, 2700)}\n" for name in names)
        for _ in range(games):
            first, second = random.sample(names, 2)
            file.write(f"{first} {random.choice(['beat', 'drew', 'lost to'])} {second}\n")
    return path


def main():
    enter_desktop()
    keep_calculator_offline()
    print(f"Renderer: {os.environ['GSK_RENDERER']}. Cores: {os.cpu_count()}.\n")
    print("| Job | Median | Worst | Against | Ratio |\n|---|--:|--:|---|--:|", flush=True)
    run_program("measure-rating")
    run_program("measure-window")
    run_program("measure-draft")
    run_program("measure-exports")
    run_program("measure-paper")
    with tempfile.TemporaryDirectory() as folder:
        small = write_results(Path(folder) / "small.txt", 100, 450)
        compare(time_launch, LAUNCHES, "gnome-calculator", {
            "gnome-calculator": ["gnome-calculator"],
            "Launch, empty": [ARPAD],
            "Launch, 100 players": [ARPAD, small],
        })
        for row in reading.measure(Path(folder)):
            show(*row)
        for row in tables.measure(Path(folder)):
            show(*row)
        for row in scaling.measure(Path(folder)):
            show(*row)
        for row in rating_list.measure(Path(folder)):
            show(*row)
        compare(time_launch, LAUNCHES, "without one", {
            "without one": ["env", f"XDG_DATA_HOME={folder}/no-list", ARPAD],
            "Launch, with a rating list": ["env", f"XDG_DATA_HOME={folder}", ARPAD],
        })


if __name__ == "__main__":
    main()
