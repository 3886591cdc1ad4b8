"""The reports on paper, as a PDF reader sees them."""

import json
import random
import re
import subprocess

import harness
from cli import SAM, CliTest, trf_line

HEADS = r"Rank +Name +Rating +K +Games +Points +Expected +Change +(New )?rating +Performance"


def name_for(number):
    return "Player " + "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}")


def draw_event(count, rounds, round_robin=False):
    """A TRF, and each player's games as (opponent's name, colour, result) by name."""
    rand = random.Random(count)
    cells = [[] for _ in range(count)]
    for number in range(rounds):
        order = rand.sample(range(count), count)
        if round_robin:
            order = [count - 1] + [(number + i) % (count - 1) for i in range(count - 1)]
        for white, black in zip(order[:count // 2], reversed(order)):
            results = rand.choice(["10", "==", "01"])
            cells[white].append((black, "w", results[0]))
            cells[black].append((white, "b", results[1]))
    lines = [trf_line(i + 1, name_for(i), 2300 - 3 * i,
                      [f"{other + 1} {colour} {result}" for other, colour, result in own])
             for i, own in enumerate(cells)]
    return "".join(lines), {
        name_for(i): [(name_for(other), colour, result.replace("=", "½"))
                      for other, colour, result in own] for i, own in enumerate(cells)}


def points(value):
    return f"{value:g}".replace("0.5" if value < 1 else ".5", "½")


def change(value):
    text = f"{value:+.2f}".removesuffix("0").replace("-", "−")
    return "0.0" if text[1:] == "0.0" else text


def row(*cells):
    return re.compile(r"(?m)^ *" + " +".join(re.escape(str(cell)) for cell in cells) + " *$")


class Pdf(CliTest):
    def print_pages(self, text, *options, env=None):
        self.call("-", "-o", "out.pdf", "--method", "fide", "--date", "2027-01-02", *options,
                  input=text, env=env)
        return self.read_with("pdftotext", "-layout", "out.pdf", "-").split("\f")[:-1]

    def read_with(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8",
                              check=True)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def find_words(self):
        """Each word with its left and right edge."""
        boxes = self.read_with("pdftotext", "-bbox", "out.pdf", "-")
        return [(word, float(left), float(right)) for left, right, word
                in re.findall(r'<word xMin="(.*?)".*?xMax="(.*?)".*?>(.*?)<', boxes)]

    def assert_nothing_overlaps(self):
        pages = self.read_with("pdftotext", "-bbox", "out.pdf", "-").split("<page ")[1:]
        for page in pages:
            width = float(re.match(r'width="(.*?)"', page)[1])
            lines = {}
            for *edges, word in re.findall(
                    r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page):
                left, top, right, bottom = map(float, edges)
                self.assertTrue(40 < left < right < width - 40, word)
                lines.setdefault(round((top + bottom) / 4), []).append((left, right, word))
            for words in map(sorted, lines.values()):
                for before, after in zip(words, words[1:]):
                    self.assertLess(before[1], after[0] + 0.1, (before, after))

    def test_summary_has_every_player_and_figure(self):
        trf, _ = draw_event(120, 9)
        text = "".join(self.print_pages(trf, "--k", "20"))
        players = self.rate(trf, "--k", "20")
        for name, own in players.items():
            rank = 1 + sum(other["points"] > own["points"] for other in players.values())
            self.assertRegex(text, row(rank, name, own["rating"], 20, 9, points(own["points"]),
                                       f"{own['expected']:.2f}", change(own["change"]),
                                       own["new_rating"], own["performance"]))
        self.assertRegex(text, "(?s)Largest Gains +Best Performances.*Director’s signature")
        self.assert_nothing_overlaps()

    def test_slips_have_every_game_and_are_whole(self):
        trf, _ = draw_event(30, 7)
        pages = self.print_pages(trf, "--report", "slips", "--order", "name", "--k", "20")
        slips = [slip for page in pages for slip in re.split(r"(?m)^.*Rank +Points.*$", page)[1:]]
        players = self.rate(trf, "--k", "20")
        self.assertEqual(len(slips), len(players))
        self.assertLess(len(pages), len(players) / 2)
        self.assertRegex("".join(pages), "(?s)" + ".*".join(f"\n *{name}" for name in players))
        for slip, own in zip(slips, players.values()):
            for game in own["games"]:
                gap = f"{own['rating'] - game['opponent_rating']:+}".replace("-", "−")
                self.assertRegex(slip, row(game["round"], game["opponent"], game["opponent_rating"],
                                           gap, points(game["score"]), f"{game['expected']:.2f}",
                                           change(game["change"])))
            self.assertRegex(slip, row("7 rated games", points(own["points"]),
                                       f"{own['expected']:.2f}", change(own["change"])))
            self.assertIn(f" {own['new_rating']}.", slip)
        self.assert_nothing_overlaps()

    def read_crosstable(self, trf):
        """Each player's number, and the rest of their rows without spaces."""
        numbers, rows = {}, {}
        for number, name, rest in re.findall(r"(?m)^ *(\d+) +(Player \w+) +(.*)$",
                                             "".join(self.print_pages(trf, "--report",
                                                                      "crosstable"))):
            numbers[name] = int(number)
            rows[name] = rows.get(name, "") + rest.replace(" ", "")
        self.assert_nothing_overlaps()
        return numbers, rows

    def test_crosstable_turns_and_then_continues(self):
        for rounds, size, parts in [(7, "595.276 x", False), (22, "841.89 x", False),
                                    (60, "841.89 x", True)]:
            trf, games = draw_event(40, rounds)
            numbers, rows = self.read_crosstable(trf)
            for name, own in games.items():
                self.assertIn("".join(f"{numbers[other]}{colour}{result}"
                                      for other, colour, result in own), rows[name])
            self.assertIn(size, self.read_with("pdfinfo", "out.pdf"))
            self.assertEqual("Part 2 of" in self.read_with("pdftotext", "out.pdf", "-"), parts)

    def test_double_round_robin_is_a_matrix(self):
        trf, games = draw_event(10, 18, round_robin=True)
        numbers, rows = self.read_crosstable(trf)
        for name, own in games.items():
            results = "".join(game[2] for game in sorted(own, key=lambda game: numbers[game[0]]))
            self.assertRegex(rows[name], r"^\d{4}" + results)

    def test_ladder_and_its_long_slip(self):
        ladder = "Ana beat Ben\nBen beat Ana\nAna drew Ben\n" * 30
        self.call("-", "-o", "out.pdf", "--games", input=ladder)
        text = self.read_with("pdftotext", "-layout", "out.pdf", "-")
        for own in json.loads(self.call("-", "--format", "json", input=ladder).stdout)["players"]:
            self.assertRegex(text, rf"{own['name']} +{own['new_rating']:.1f} .* 90( +30){{3}}")
        self.assertEqual(len(re.findall(r"(1–0|0–1|½–½) +(Ana|Ben)", text)), 90)
        self.call("-", "-o", "out.pdf", "--report", "slips", "--player", "Ana", input=ladder)
        text = self.read_with("pdftotext", "-layout", "out.pdf", "-")
        self.assertEqual(len(re.findall(r"(?m)^ *Ben +\d", text)), 90)
        self.assertRegex(text, r"(?s)Ana \(continued\)\s+Opponent.*90 rated games")

    def test_summary(self):
        [page] = self.print_pages(SAM + "Round 4\nAna vs Ben\n")
        self.assert_row(page, "1 Sam 1500 20 3 1½ 1.17 +6.6 1507 1583")
        self.assert_row(page, "4 Ana 1600 20* 1 0 0.64 −12.8 1587 700")
        self.assertRegex(page, "(?s)2 January 2027.*FIDE Standard.*1 result is still missing.*Rank"
                               ".*Suggested K.*unofficial.*forecast")

    def test_one_player_has_their_games(self):
        [page] = self.print_pages("Ada, 1900\nRound 1\nAda bye\n")
        self.assert_row(page, "1 Nobody – 1 – – Bye")

    def test_every_page_has_heads_and_a_number(self):
        # Around a page's worth, so that the notes fall on either side of a break.
        for count in [*range(30, 46), *range(74, 82), 150]:
            players = "".join(f"{name_for(i)}, {2500 - i}, 20\n" for i in range(count))
            pages = self.print_pages(players)
            for number, page in enumerate(pages, 1):
                self.assertRegex(page, HEADS)
                self.assertIn(f"Page {number} of {len(pages)}", page)
            self.assertEqual(re.findall(r"(Player \w+) +(\d+)", "".join(pages)),
                             [(name_for(i), str(2500 - i)) for i in range(count)])
        self.assertGreater(len(pages), 3)

    def test_digits_line_up(self):
        self.print_pages("Ana, 1500, 17\nBen, 1500, 40\nCleo, 1500, 10\nDev, 1900\n"
                         "Ana beat Dev\nBen beat Dev\nCleo beat Dev\n")
        edges = {word: (left, right) for word, left, right in self.find_words()}
        self.assertAlmostEqual(edges["+15.64"][0], edges["+36.8"][0], delta=0.1)
        self.assertAlmostEqual(edges["+9.2"][1], edges["+36.8"][1], delta=0.1)

    def test_long_name_wraps(self):
        words = [name_for(i).split()[1] * 3 for i in range(19)]
        [page] = self.print_pages(" ".join(words) + ", 1777, 20\nBen, 1500\n")
        self.assertRegex(page, r"1777 +20 +0 +0 +0\.00 +0\.0 +1777")
        found = self.find_words()
        rating = min(left for word, left, _ in found if word == "1777")
        self.assertEqual([word for word, _, right in found if word in words and right < rating],
                         words)

    def test_text_stays_text(self):
        names = ["<b>Ana</b> & Co", "100%s", "Griffith", "Иванов, Пётр", "(a\\b", "=1+1",
                 "@x", '"Q" O\'Neil', "محمد", "صلاح الدين", "דוד כהן"]
        lines = [trf_line(i, name, 1500, []) for i, name in enumerate(names, 1)]
        for report in ["summary", "crosstable", "slips"]:
            pages = self.print_pages("012 Open :) \\ <i>\n" + "".join(lines), "--report", report)
            for name in names:
                self.assertIn(name, "".join(pages))
        self.assertRegex(self.read_with("pdfinfo", "out.pdf"), r"Title: +Open :\) \\ <i>\n")

    def test_no_birth_dates(self):
        for report in ["summary", "crosstable", "slips"]:
            [page] = self.print_pages(trf_line(1, "Ada", 1900, [], birth="2013/03/04"),
                                      "--report", report)
            self.assertIn("Ada", page)
            self.assertNotIn("2013", page)

    def test_paper_is_the_locales(self):
        self.print_pages(SAM)
        self.assertIn("(A4)", self.read_with("pdfinfo", "out.pdf"))
        self.print_pages(SAM, env=self.locale("en_US"))
        self.assertIn("(letter)", self.read_with("pdfinfo", "out.pdf"))


if __name__ == "__main__":
    harness.main()
