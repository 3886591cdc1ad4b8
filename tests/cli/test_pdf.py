"""The summary on paper, as a PDF reader sees it."""

import re
import subprocess

import harness
from cli import SAM, CliTest, trf_line

HEADS = r"Rank +Name +Rating +K +Games +Points +Expected +Change +(New )?rating +Performance"


def name_for(number):
    return "Player " + "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}")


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
        for count in [*range(32, 42), 150]:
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
        names = ["<b>Ana</b> & Co", "100%s", "Griffith", "Иванов, Пётр", "(a\\b"]
        lines = [trf_line(i, name, 1500, []) for i, name in enumerate(names, 1)]
        [page] = self.print_pages("012 Open :) \\ <i>\n" + "".join(lines))
        for name in names:
            self.assertIn(name, page)
        self.assertRegex(self.read_with("pdfinfo", "out.pdf"), r"Title: +Open :\) \\ <i>\n")

    def test_no_birth_dates(self):
        [page] = self.print_pages(trf_line(1, "Ada", 1900, [], birth="2013/03/04"))
        self.assertIn("40*", page)
        self.assertNotIn("2013", page)

    def test_paper_is_the_locales(self):
        self.print_pages(SAM)
        self.assertIn("(A4)", self.read_with("pdfinfo", "out.pdf"))
        self.print_pages(SAM, env=self.locale("en_US"))
        self.assertIn("(letter)", self.read_with("pdfinfo", "out.pdf"))


if __name__ == "__main__":
    harness.main()
