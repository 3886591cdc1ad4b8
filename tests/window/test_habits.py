"""What a desktop program is expected to have: help, an example, and a memory."""

import harness
from window import WindowTest, pyatspi, wait, xdo


class Habits(WindowTest):
    def test_help_follows_a_link_and_comes_back(self):
        app = self.launch()
        app.keys("F1")
        app.await_window("Help")
        app.find("Manual", "label")
        app.keys("Tab", "Return")
        app.expect(lambda: app.find_all("Manual", "label"), [])
        app.keys("alt+Left")
        app.find("Manual", "label")
        app.keys("Escape")
        app.await_window("New Event")
        app.quit()

    def test_tab_stays_where_a_link_led(self):
        app = self.launch()
        app.keys("F1")
        app.await_window("Help")
        app.find("Manual", "label")
        app.keys("Tab", "Tab", "Tab", "Return")
        wait(lambda: app.find("Manual", "label").queryComponent().getExtents(
            pyatspi.WINDOW_COORDS).y < 0, "the scroll")
        app.keys("Tab")
        app.expect(lambda: app.focused().name[:18], "Import the pairing")

    def test_example_is_nobodys_file(self):
        app = self.launch()
        app.keys("F10")
        app.press("Example Event")
        app.await_window("Example Open")
        app.expect(lambda: app.players()[0], ["1", "Ana", "2214 → 2199", "−15.4"])
        app.keys("ctrl+s")
        app.await_window("Save Event")

    def test_size_and_method_are_remembered(self):
        app = self.launch(**self.lasting_settings())
        xdo("getwindowfocus", "windowsize", "--sync", 800, 620)
        app.choose_method("Classic Elo")
        size = xdo("getwindowfocus", "getwindowgeometry").splitlines()[-1]
        app.keys("ctrl+z")
        app.expect_text("FIDE Standard")
        app.quit()

        app = self.launch(**self.lasting_settings())
        app.expect_text("Classic Elo")
        self.assertEqual(xdo("getwindowfocus", "getwindowgeometry").splitlines()[-1], size)
        app.quit()


if __name__ == "__main__":
    harness.main()
