"""One player's games, typed into the window that launch shows."""

import harness
from window import WindowTest, pdf_text, text_of, texts

SAM = "1500\n1600 w 1450 d 1700 l"


class Calculator(WindowTest):
    def choose_k(self, app, *keys):
        """From the empty row, back through the rows to the dropdown."""
        app.focus("K-Factor", "combo box", "shift+Tab")
        app.keys("space")
        app.find("Custom", "label")
        app.keys(*keys, "Return")

    def test_from_keyboard_to_paper(self):
        app = self.launch(gtk_leaks=True)
        app.type(SAM)
        app.expect(app.figures, ["1.17", "+6.6", "1507", "1583"])
        app.expect_text("Suggested")

        self.choose_k(app, "Home")
        app.expect(app.figures, ["1.17", "+13.2", "1513", "1583"])
        self.choose_k(app, "End")
        app.await_focus("Custom K-Factor")
        app.type("16")
        app.expect(app.figures, ["1.17", "+5.28", "1505", "1583"])

        app.keys("ctrl+s")
        app.choose_file("Save Event", self.folder / "sam")
        app.await_window("sam")
        app.quit()

        app = self.launch(self.folder / "sam.arpad", title="sam", gtk_leaks=True)
        app.expect(app.figures, ["1.17", "+5.28", "1505", "1583"])
        self.assertEqual(text_of(app.find("Custom K-Factor", "text")), "16")
        printed = app.print_to_file("sam")
        self.assertRegex(printed, r"1500 +16 +3 +1½ +1\.17 +\+5\.28 +1505 +1583")
        self.assertRegex(printed, r"1600 .*0\.36 +\+10\.24")
        self.assertIn("unofficial", printed)

        app.keys("ctrl+shift+e")
        app.choose_file("Export as PDF", self.folder / "sam.pdf")
        app.expect_toast("Exported")
        self.assertEqual(pdf_text(self.folder / "sam.pdf").split(), printed.split())
        app.quit()

    def test_rows_show_their_figures(self):
        app = self.launch()
        app.type("1500\n1600")
        app.expect(app.opponents, [["1", "1600", "W +12.8  D +2.8  L −7.2", "expected 0.36"]])
        app.expect_text("of 1 game still to play")
        app.type("w")
        app.expect(app.opponents, [["1", "1600", "+12.8", "expected 0.36 · opponent → 1587"]])

        app.keys("Up", "Tab", "Tab", "Tab", "Tab", "Tab", "Return")
        app.press("How Is This Worked Out?")
        app.await_window("How This Is Worked Out")
        for step in ("1500 − 1600 = −100", "gaps of 99 to 106", "20 × (1 − 0.36)", "1513", "1587"):
            app.expect_text(step)

    def test_classic_elo(self):
        app = self.launch()
        app.choose_method("Classic Elo")
        app.keys("ctrl+a")
        app.type("1600\n1400")
        app.expect(app.opponents, [["1", "1400", "W +7.7  D −8.3  L −24.3", "expected 0.760"]])
        app.type("w")
        app.expect(app.opponents, [["1", "1400", "+7.7", "expected 0.760 · opponent → 1392.3"]])

    def test_classic_elo_between_equals_and_for_sam(self):
        app = self.launch()
        app.choose_method("Classic Elo")
        app.type("\n1500w")
        app.expect(app.opponents, [["1", "1500", "+16.0", "expected 0.500 · opponent → 1484.0"]])
        self.assertEqual(app.figures()[2], "1516.0")
        app.keys("ctrl+z", "ctrl+z")
        app.type("1600w1450d1700l")
        self.choose_k(app, "Home", "Down")
        app.expect(app.figures, ["1.172", "+6.6", "1506.6", "1583"])

    def test_undo_takes_back_a_field_at_a_time(self):
        app = self.launch()
        app.type("1800\n1600 w")
        app.expect(app.figures, ["0.76", "+4.8", "1805", "2400"])
        app.keys("ctrl+z")
        app.expect(app.figures, ["0.76", "0.0", "1800", "–"])
        app.keys("ctrl+z")
        app.expect(app.opponents, [])
        app.keys("ctrl+z")
        app.expect(app.figures, ["–", "0.0", "1500", "–"])
        app.keys("ctrl+shift+z", "ctrl+shift+z", "ctrl+shift+z")
        app.expect(app.figures, ["0.76", "+4.8", "1805", "2400"])
        app.keys("ctrl+z", "ctrl+z", "ctrl+z")
        app.quit()  # with nothing to ask about

    def test_impossible_value_is_marked_and_not_used(self):
        app = self.launch()
        app.type("18000")
        app.expect_text("Enter a whole number from −1000 to 5000")
        self.assertEqual(text_of(app.find("Rating", "text")), "18000")
        self.assertEqual(app.figures()[2], "1500")
        app.keys("BackSpace")
        app.expect(lambda: app.figures()[2], "1800")
        self.assertFalse(any("Enter a" in text for text in texts(app.window())))

    def test_unrated_player_earns_a_first_rating(self):
        app = self.launch()
        app.keys("BackSpace")
        app.type("\n1902w1877w1884w2012l")
        app.expect_text("needs 1 more game")
        app.type("1832l")
        app.expect(lambda: app.figures()[2], "1922")

    def test_typing_goes_on_after_a_click(self):
        app = self.launch()
        app.type("\n1600")
        app.expect_text("+12.8")
        app.press("Win")
        app.expect(app.figures, ["0.36", "+12.8", "1513", "2400"])
        app.type("1450d")
        app.expect(lambda: app.figures()[1], "+11.4")
        app.keys("Up", "Tab", "Tab")
        app.type("1700l")
        app.expect(app.figures, ["1.17", "+6.6", "1507", "1583"])

    def test_emptied_row_goes(self):
        app = self.launch()
        app.type("\n16")
        app.expect(lambda: len(app.opponents()), 1)
        app.keys("BackSpace", "BackSpace")
        app.expect(lambda: app.keys("Down") or app.opponents(), [])


if __name__ == "__main__":
    harness.main()
