"""Loading, searching and streaming a rating list as large as FIDE's combined one."""

import itertools
import os
import random
import subprocess
import sys
import time
import zipfile
from collections import defaultdict
from pathlib import Path

import fide_list
from figures import PROGRAMS, Row, compare
from harness import ARPAD, ARPAD_CLI
from in_window import LAUNCHES, time_launch

PLAYERS = 2_000_000
EVENT = 2000
TYPED_NAMES = 150
MEASURE = PROGRAMS / "measure-list"

ONSETS = "s s s m m k k a a r b b p d g h l v n t j c ch sh f w z y e i o".split()
VOWELS = "a a a e e i i o u".split()
CODAS = ["", "", "", "n", "n", "r", "l", "s", "m", "v"]


def draw_words(kinds, offset, count):
    """By Zipf's law. A smaller offset makes the commonest words commoner."""
    words = ["".join(random.choice(ONSETS) + random.choice(VOWELS) + random.choice(CODAS)
                     for _ in range(random.choice([1, 2, 2, 2, 3, 3] if rank > 50 else [2]))
                     ).title() for rank in range(kinds)]
    weights = list(itertools.accumulate(1 / (rank + offset) for rank in range(kinds)))
    return random.choices(words, cum_weights=weights, k=count)


def draw_figures(share):
    if random.random() > share:
        return None
    rating = min(1400 + int(abs(random.gauss(0, 380))), 2850)
    return rating, 10 if rating >= 2400 else random.choice([20, 40])


def draw_players():
    """The commonest surname is had by 4 in 100, and many are had by one alone. A third have a
    further name or an initial. They are in the order of their names, as FIDE's are."""
    surnames = draw_words(600_000, 2, PLAYERS)
    given = draw_words(120_000, 4, 2 * PLAYERS)
    names = sorted(f"{surname}, {first}" + random.choice(["", "", "", "", f" {second}",
                                                          f" {second[0]}"])
                   for surname, first, second in zip(surnames, given, given[PLAYERS:]))
    ids = random.sample(range(100_000, 600_000_000), PLAYERS)
    return [fide_list.Listed(id, name, (draw_figures(0.3), draw_figures(0.25), draw_figures(0.17)),
                             random.randrange(1940, 2021), random.choice(["IND", "RUS", "FRA"]))
            for id, name in zip(ids, names)]


def write_inputs(folder):
    players = draw_players()
    with (folder / "list.txt").open("w", newline="") as file:
        file.write(fide_list.txt_header())
        file.writelines(map(fide_list.txt_row, players))
    with (folder / "list.xml").open("w") as file:
        file.writelines(itertools.chain(["<playerslist>\n"], map(fide_list.xml_row, players),
                                        ["</playerslist>\n"]))
    for kind in ("txt", "xml"):
        with zipfile.ZipFile(folder / f"list-{kind}.zip", "w", zipfile.ZIP_DEFLATED,
                             compresslevel=1) as archive:
            archive.write(folder / f"list.{kind}", f"list.{kind}")

    # Half have their ID, and the others only their name.
    with (folder / "event.trf").open("w") as file:
        for number, player in enumerate(random.sample(players, EVENT), 1):
            opponent, result = (number + 1, "w 1") if number % 2 else (number - 1, "b 0")
            file.write(f"001 {number:4}      {player.name[:33]:33} {'':8} "
                       f"{player.id if number % 2 else '':>11}{'':23}{opponent:4} {result}\n")

    # People also type the words in another order, an ID, and words that nobody has together.
    typed = [player.name for player in random.sample(players, TYPED_NAMES)]
    typed += [" ".join(reversed(name.split(", "))) for name in typed[:50]]
    typed += [f"{first.split()[0]} {second.split()[0]}"
              for first, second in zip(typed[:25], typed[25:50])]
    typed += [str(player.id) for player in random.sample(players, 10)]
    (folder / "search.txt").write_text("\n".join(typed))
    (folder / "offer.txt").write_text("\n".join(typed[::8]))  # each keystroke waits for a frame


def time_fill(folder, name):
    start = time.perf_counter()
    done = subprocess.run([ARPAD_CLI, folder / "event.trf", "--list", folder / name], check=True,
                          capture_output=True, text=True)
    if "Matched by name" not in done.stderr or "ID is not in the list" in done.stderr:
        sys.exit(f"{name} did not give the event its players")
    return (time.perf_counter() - start) * 1000


def run_measure(folder, *arguments):
    """Its lines are a kind of figure and a value."""
    output = subprocess.check_output([MEASURE, *arguments], text=True,
                                     env={**os.environ, "XDG_DATA_HOME": str(folder)})
    figures = defaultdict(list)
    for kind, value in map(str.split, output.splitlines()):
        figures[kind].append(float(value))
    return figures


def measure(folder: Path):
    write_inputs(folder)
    for label, name in [("TXT", "list.txt"), ("zipped TXT", "list-txt.zip"), ("XML", "list.xml"),
                        ("zipped XML", "list-xml.zip")]:
        yield Row(f"arpad-cli --list, {EVENT:,} players, {label}",
                  [time_fill(folder, name)], "2000 ms", 2000)
        if name.endswith(".zip"):
            load = run_measure(folder, "load", folder / name)
            yield Row(f"Load {PLAYERS:,} listed players, {label}", load["ms"], "20000 ms", 20000)
            yield Row(f"Its peak memory, {label}", load["MiB"], "150 MiB", 150)
    for label, mode in [("found", "search"), ("found and laid out", "offer")]:
        yield Row(f"A keystroke's matches in the list, {label}",
                  run_measure(folder, mode, folder / f"{mode}.txt")["ms"], "16 ms", 16)
    yield from compare({"Launch, with a rating list": ["env", f"XDG_DATA_HOME={folder}", ARPAD]},
                       "one without", ["env", f"XDG_DATA_HOME={folder}/no-list", ARPAD], 1,
                       LAUNCHES, time_launch)
