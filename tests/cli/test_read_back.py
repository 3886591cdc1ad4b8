"""Whatever crosstable Arpad writes gives the same results again, or is refused for its cause."""

import itertools
import json
import random

import harness
from cli import CliTest

NAMES = ["Ana", "Novak, Ben", "Cleo Berg", "Dev", "Éva", "Gus"]
RESULTS = [("played", "1-0"), ("played", "0-1"), ("played", "1/2-1/2")] * 2 + [
    ("not-rated", "1-0"), ("not-rated", "1/2-1/2"), ("forfeit", "1-0"), ("forfeit", "0-1"),
    ("forfeit", "0-0"), ("forfeit", "1/2-1/2"), ("pending", None)]
CAUSES = {"outside": "outside opponent", "double": "holds two games", "many": "sums up"}


def pairings(shape, size, dice):
    """Each game's round or None, and its two sides."""
    players = list(range(1, size + 1))
    if shape in ("matrix", "many"):
        for _ in range(dice.randint(1, 4) if shape == "matrix" else 5):
            yield from ((None, *pair) for pair in itertools.combinations(players, 2))
        return
    has_rounds = shape == "double" or dice.random() < 0.5
    for number in range(1, dice.randint(1, 2 if has_rounds else 4) + 1):
        number = number if has_rounds else None
        seats = dice.sample(players, size) + [None]
        if shape == "outside":
            yield number, seats.pop(0), "outside"
        elif size % 2 == 0:
            yield number, seats.pop(0), None
        for pair in zip(seats[::2], seats[1::2]):
            yield from [(number, *pair)] * (2 if shape == "double" else 1)


def make_event(shape, dice):
    size = dice.randint(3 if shape in ("matrix", "many") else 1, len(NAMES))
    players = [{"player": number + 1, "name": NAMES[number],
                "rating": dice.choice([None, *range(1500, 2200, 100)])} for number in range(size)]
    games = []
    for number, first, second in pairings(shape, size, dice):
        kind, result = dice.choice(RESULTS if second else [("bye", "1-0"), ("bye", "1/2-0")])
        games.append({"game": kind, "round": number, "first": first, "second": second,
                      "second_rating": 1700 if second == "outside" else None, "result": result,
                      "colours": bool(second) and dice.random() < 0.7})
    header = {"format": "arpad", "version": 1, "start": "2027-01-02", "method": "fide",
              "players": size, "games": len(games)}
    return "".join(json.dumps(line) + "\n" for line in [header, *players, *games])


class ReadBack(CliTest):
    def figures(self, name):
        done = self.call(name, "--method=fide", "--date=2027-01-02", "--format=json")
        keys = "rating", "points", "rated_games", "rated_score", "change"
        return {player["name"]: [player[key] for key in keys]
                for player in json.loads(done.stdout)["players"]}

    def test_every_shape(self):
        languages = [None, *map(self.locale, ["de_DE", "es_ES", "fr_FR"])]
        shapes = ["matrix", "matrix", "swiss", "swiss", *CAUSES]
        for seed in range(56):
            dice = random.Random(seed)
            shape, env = shapes[seed % len(shapes)], languages[seed % len(languages)]
            self.write("event.arpad", make_event(shape, dice))
            call = ["event.arpad", "--report=crosstable", "--order",
                    dice.choice(["rank", "name"]), *dice.choice([[], ["--decimal-comma"]])]
            self.call(*call, "-o", "table.csv", env=env)
            self.call(*call, "-o", "table.txt", env=env)
            with self.subTest(seed=seed, table=(self.folder / "table.csv").read_text()):
                if shape in CAUSES:
                    self.assertIn(CAUSES[shape], self.call("table.csv", status=1).stderr)
                else:
                    self.assertEqual(self.figures("table.csv"), self.figures("event.arpad"))
                self.assertIn("lined up with spaces", self.call("table.txt", status=1).stderr)


if __name__ == "__main__":
    harness.main()
