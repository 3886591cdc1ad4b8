"""The web page, as a real browser shows it."""

import base64
import subprocess
import unittest

import harness
from awkward import NAMES, TITLE, awkward_event
from browser import CHROMIUM, Browser
from cli import SAM, CliTest

ROWS = "[...document.querySelectorAll('tr')].map(row => [...row.cells].map(c => c.innerText))"


def blitz(players, rounds):
    names = [f"Konstantinopolsky, {chr(ord('A') + place)}" for place in range(players)]
    lines = [f"{name}, 2000, 20" for name in names]
    for number in range(1, rounds + 1):
        names = [names[0], *names[2:], names[1]]
        lines += [f"Round {number}"]
        lines += [f"{names[board]} ½-½ {names[-1 - board]}" for board in range(players // 2)]
    return "\n".join(lines)


@unittest.skipUnless(CHROMIUM, "Chromium is not installed")
class Page(CliTest):
    def setUp(self):
        self.browser = Browser()
        self.addCleanup(self.browser.close)

    def show(self, text, *options, **view):
        page = self.folder / "page.html"
        self.call("-", "--date", "2027-01-02", "-o", page, *options, input=text)
        self.assertEqual(self.browser.load(page, **view), [page.as_uri()])

    def test_figures_and_names_are_shown_and_nothing_is_loaded(self):
        self.show(SAM)
        self.assertIn("1 Sam 1500 20 3 1½ 1.17 +6.6 1507 1583".split(), self.browser.evaluate(ROWS))
        self.show(SAM, "--player", "Sam")
        self.assertIn("New rating: 1500 + 6.6 rounds to 1507.",
                      self.browser.evaluate("document.body.innerText"))
        for report in ["summary", "crosstable", "slips"]:
            self.show(awkward_event(NAMES), "--report", report)
            cells = {cell for row in self.browser.evaluate(ROWS) for cell in row}
            self.assertEqual(set(NAMES) - cells, set())
            self.assertTrue(self.browser.evaluate("document.title").startswith(TITLE))
            self.assertEqual(
                self.browser.evaluate("document.querySelectorAll('b, i, img, script').length"), 0)

    def test_narrow_summary_shows_the_new_ratings(self):
        table = ("Title,Name,Fed,Rating,R1\nWGM,Konstantinopolskaya Alexandra,GER,2400,2w1\n"
                 "IM,Ben,FRA,2300,1b0\n")
        in_sight = ("[...document.querySelector('tr').cells].filter(cell => cell.offsetWidth > 0 &&"
                    " cell.getBoundingClientRect().right <= innerWidth - 16).map(c => c.innerText)")
        self.show(table, width=500)
        self.assertEqual(self.browser.evaluate(in_sight)[:6],
                         ["Rank", "Name", "Rating", "Points", "Change", "New rating"])
        self.show(table, width=1200)
        self.assertLessEqual({"Title", "Fed.", "K"}, set(self.browser.evaluate(in_sight)))

    def test_wide_table_scrolls_on_a_phone_and_fits_on_paper(self):
        self.show(blitz(26, 22), "--report", "crosstable", width=360, scheme="dark")
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)
        self.assertEqual(self.browser.evaluate("getComputedStyle(document.body).backgroundColor"),
                         "rgb(29, 29, 32)")
        left = self.browser.evaluate("document.querySelector('.scroll').scrollLeft = 500;"
                                     "document.querySelector('tbody th').getBoundingClientRect().x")
        self.assertEqual(left, 16)

        shown = self.browser.evaluate(ROWS)[1]
        self.assertGreater(len(shown), 22)
        pdf = base64.b64decode(self.browser.ask("Page.printToPDF", preferCSSPageSize=True)["data"])
        printed = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, check=True,
                                 capture_output=True).stdout.decode()
        self.assertIn("".join(shown[2:]), printed.replace(" ", ""))


if __name__ == "__main__":
    harness.main()
