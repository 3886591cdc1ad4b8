"""Players and games drawn at random, and the files that hold them."""

import datetime
import functools
import random
import subprocess
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness import ARPAD_CLI
from workbook import write_workbook

PLAYERS = 5000
GAMES_IN_AN_EVENT = 250
ROUNDS = 5
DAYS = 3652
MOVETEXTS = 2000

PLAIN = "ba ko ri man sen lo vic ter na ski dor fi gu ha jo mel nov pe ra stein tu var".split()
ACCENTED = PLAIN + "bö čić dé ğlu jø ławs mü ñe řá śki".split()
LONG = [f"{first}{second}" for first in ACCENTED[-10:] + "ков щен ξάν ễn".split()
        for second in ACCENTED]
VERBS = {"1-0": "beat", "1/2-1/2": "drew", "0-1": "lost to"}
SCORES = ["10", "½½", "01"]

Round = list[tuple[int, int, str]]  # White and Black as places among the players, and their scores


class Player(NamedTuple):
    name: str
    rating: int


class Game(NamedTuple):
    day: datetime.date
    white: Player
    black: Player
    result: str


def draw_players(count: int, syllables: list[str]) -> list[Player]:
    def word(most):
        return "".join(random.choices(syllables, k=random.randint(2, most))).title()

    players = {}
    while len(players) < count:
        name = f"{word(4)} {word(2)}"
        players[name] = Player(name, round(min(max(random.gauss(1850, 220), 1400), 2750)))
    return list(players.values())


def draw_games(count: int, players: list[Player]) -> list[Game]:
    """Over ten years."""
    days = [datetime.date(2017, 1, 1) + datetime.timedelta(day) for day in range(DAYS)]
    results = random.choices(list(VERBS), [4, 2, 4], k=count)
    whites = random.choices(range(len(players)), k=count)
    steps = random.choices(range(1, len(players)), k=count)
    return [Game(days[number * DAYS // count], players[white], players[white - step], result)
            for number, (white, step, result) in enumerate(zip(whites, steps, results))]


@functools.cache
def million_games() -> list[Game]:
    return draw_games(1_000_000, draw_players(PLAYERS, PLAIN))


def draw_movetext(clocks: bool) -> str:
    """The moves only look like chess."""
    words = []
    for ply in range(max(10, round(random.gauss(82, 25)))):
        if ply % 2 == 0 or clocks:
            words.append(f"{ply // 2 + 1}{'...' if ply % 2 else '.'}")
        words.append(random.choice(["", "", "N", "B", "R", "Q", "Kx"])
                     + random.choice("abcdefgh") + random.choice("12345678"))
        if clocks:
            words.append(f"{{[%clk 1:{random.randrange(60):02}:{random.randrange(60):02}]}}")
    return textwrap.fill(" ".join(words), 72) + " "


def as_pgn(games: list[Game], share_with_clocks: float | None) -> Iterator[str]:
    """Without a share, there are no moves."""
    movetexts = [""] if share_with_clocks is None else [
        draw_movetext(random.random() < share_with_clocks) for _ in range(MOVETEXTS)]
    for number, (day, white, black, result) in enumerate(games):
        event, place = divmod(number, GAMES_IN_AN_EVENT)
        yield (f'[Event "Weekend Open {event + 1}"]\n[Site "Town Hall"]\n'
               f'[Date "{day.year}.{day.month:02}.{day.day:02}"]\n'
               f'[Round "{place * ROUNDS // GAMES_IN_AN_EVENT + 1}"]\n'
               f'[White "{white.name}"]\n[Black "{black.name}"]\n[Result "{result}"]\n'
               f'[WhiteElo "{white.rating}"]\n[BlackElo "{black.rating}"]\n\n'
               f"{random.choice(movetexts)}{result}\n\n")


def as_table(games: list[Game]) -> Iterator[str]:
    yield "date,white,black,result\n"
    for day, white, black, result in games:
        yield f"{day},{white.name},{black.name},{result}\n"


def as_list(games: list[Game]) -> Iterator[str]:
    return (f"{white.name} {VERBS[result]} {black.name}\n" for _, white, black, result in games)


def write(path: Path, parts: Iterable[str], ending: str = "\n") -> Path:
    with path.open("w", encoding="utf-8", newline=ending) as file:
        file.writelines(parts)
    return path


def write_table_as_workbook(path: Path, games: list[Game]) -> Path:
    return write_workbook(path, [("date", "white", "black", "result"),
                                 *((day, white.name, black.name, result)
                                   for day, white, black, result in games)])


def draw_rounds(players: int, count: int = 9) -> list[Round]:
    """Everyone plays once a round."""
    orders = (random.sample(range(players), players) for _ in range(count))
    return [list(zip(order[::2], order[1::2], random.choices(SCORES, k=players)))
            for order in orders]


def as_crosstable(players: list[Player], rounds: list[Round]) -> Iterator[str]:
    cards = [[name, str(rating), *[""] * len(rounds)] for name, rating in players]
    for column, games in enumerate(rounds, 2):
        for white, black, scores in games:
            cards[white][column] = f"{black + 1}w{scores[0]}"
            cards[black][column] = f"{white + 1}b{scores[1]}"
    heads = ["Name", "Rtg", *(f"{number + 1}.Rd" for number in range(len(rounds)))]
    return (";".join(row) + "\n" for row in [heads, *cards])


def convert(path: Path, suffix: str, *options: str) -> Path:
    subprocess.run([ARPAD_CLI, path, "-o", path.with_suffix(suffix), *options], check=True,
                   capture_output=True)
    return path.with_suffix(suffix)


def write_open(path: Path, players: list[Player]) -> Path:
    """In the format of the path's ending."""
    table = as_crosstable(players, draw_rounds(len(players)))
    return convert(write(path.with_suffix(".crosstable"), table), path.suffix, "--method", "fide")
