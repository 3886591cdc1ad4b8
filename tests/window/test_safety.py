"""Crashes, failed saves and other programs' edits."""

import os
import signal
import subprocess
import time

import harness
from window import WindowTest, active_title, wait

SAM = "1500\n1600 w 1450 d 1700 l"
SAMS_FIGURES = ["1.17", "+6.6", "1507", "1583"]


class Safety(WindowTest):
    def drafts(self):
        return sorted(self.state.glob("arpad/drafts/*/event.arpad"))

    def make_event(self, text="Ana, 1600\nRound 1\nAna bye\n"):
        path = self.folder / "club.arpad"
        subprocess.run([harness.ARPAD_CLI, "-", "-o", path], input=text, text=True, check=True)
        return path

    def test_results_survive_a_kill(self):
        app = self.launch()
        app.type(SAM)
        app.expect(app.figures, SAMS_FIGURES)
        wait(lambda: any(draft.read_text().count('"played"') == 3 for draft in self.drafts()),
             "the draft")
        app.kill()
        for path in (*self.drafts(), self.drafts()[0].parent):
            self.assertEqual(path.stat().st_mode & 0o077, 0)

        # A second crash loses nothing either.
        for _ in range(2):
            app = self.launch()
            app.expect_text("Unsaved changes were recovered")
            self.assertEqual(app.figures(), SAMS_FIGURES)
            app.kill()

        app = self.launch()
        app.keys("ctrl+w")
        app.await_window("Save Changes?")
        app.press("Discard")
        app.await_exit()
        self.assertEqual(list(self.state.glob("arpad/drafts/*")), [])

    def test_logout_keeps_each_windows_work(self):
        path = self.make_event()
        saved = path.read_text()
        app = self.launch(path, title="club", gtk_leaks=True)
        app.type("1650")
        app.keys("ctrl+n")
        app.await_window("New Event")
        app.type("1800")
        app.expect(lambda: app.figures()[2], "1800")
        app.process.send_signal(signal.SIGTERM)
        app.await_exit()
        self.assertEqual(path.read_text(), saved)

        app = self.launch(path, title=None)
        app.expect(lambda: sorted(window.name for window in app.root), ["New Event", "club"])
        subprocess.run([harness.ARPAD, path], check=True)
        app.await_window("club")
        self.assertEqual(app.root.childCount, 2)
        app.keys("ctrl+s")
        wait(lambda: "1650" in path.read_text() and len(self.drafts()) == 1, "the save")
        self.assertIn("1800", self.drafts()[0].read_text())

    def test_untouched_window_leaves_no_draft(self):
        app = self.launch()
        time.sleep(1)
        self.assertEqual(self.drafts(), [])
        app.type("1800")
        wait(self.drafts, "the draft")
        app.keys("ctrl+z")
        app.expect(self.drafts, [])

    def test_unreadable_draft_is_kept_and_reported(self):
        draft = self.state / "arpad/drafts/torn/event.arpad"
        draft.parent.mkdir(parents=True)
        draft.write_text(self.make_event().read_text()[:-20])
        app = self.launch(title="Could Not Recover Changes")
        app.expect_text("line 3")
        app.keys("Return")
        app.await_window("New Event")
        app.quit()
        self.assertEqual(self.drafts(), [draft])

    def test_draft_that_cannot_be_written_shows_a_banner(self):
        self.state.write_text("a file where the folder should be")
        app = self.launch()
        app.type("1800")
        app.expect_text("no draft can be kept: Not a directory")
        self.state.unlink()
        wait(self.drafts, "the draft")
        app.expect(lambda: app.find_all(role="alert"), [])

    def test_outside_edit_is_never_written_over_unasked(self):
        path = self.make_event()
        app = self.launch(path, title="club")
        app.type("1650")
        theirs = path.read_text().replace("Ana", "Anabel")
        path.write_text(theirs)
        app.expect_text("Another program has changed")
        app.keys("ctrl+s")
        app.answer("File Changed on Disk", "Escape")
        self.assertEqual(path.read_text(), theirs)
        app.expect_text("•")

        app.keys("ctrl+s")
        app.answer("File Changed on Disk", "alt+o")
        wait(lambda: "1650" in path.read_text(), "the save")
        app.expect(lambda: app.find_all(role="alert"), [])

        path.write_text(theirs)
        app.press("Reload")
        app.expect(app.players, [["1", "Anabel", "1600"]])

    def test_window_with_the_only_copy_asks_before_it_closes(self):
        path = self.make_event()
        saved = path.read_text()
        app = self.launch(path, title="club")
        path.unlink()
        app.expect_text("no longer there")
        app.keys("ctrl+w")
        app.await_window("Save Changes?")
        app.keys("Return")
        wait(path.exists, "the save")
        self.assertEqual(path.read_text(), saved)
        app.kill()

    def test_slow_file_spares_an_open_dialog_and_can_be_cancelled(self):
        slow = self.folder / "slow.txt"
        os.mkfifo(slow)
        app = self.launch(slow)
        app.keys("alt+Return")
        app.await_window("Event Details")
        slow.write_text("Ana beat Ben\n")
        app.await_window("slow")
        self.assertEqual(sorted(window.name for window in app.root),
                         ["Event Details", "New Event", "slow"])
        app.kill()

        app = self.launch(slow)
        app.quit()

    def test_full_disk_offers_save_as(self):
        path = self.make_event()
        app = self.launch(path, title="club")
        app.type("1650")
        os.symlink("/dev/full", self.folder / "full.arpad")
        app.keys("ctrl+shift+s")
        app.choose_file("Save Event", self.folder / "full")
        app.await_window("Replace File?")
        app.press("Replace")
        app.await_window("Could Not Save")
        app.expect_text("No space left on device")
        app.keys("Return")
        app.choose_file("Save Event", self.folder / "spare.arpad")
        app.await_window("spare")
        self.assertIn("1650", (self.folder / "spare.arpad").read_text())
        self.assertIn("1600", path.read_text())

    def test_file_that_is_open_shows_its_window(self):
        path = self.make_event()
        (self.folder / "link.arpad").symlink_to(path)
        app = self.launch(path, title="club")
        app.keys("ctrl+n")
        app.await_window("New Event")
        subprocess.run([harness.ARPAD, self.folder / "link.arpad"], check=True)
        wait(lambda: active_title() == "club", "its window")
        self.assertEqual(app.root.childCount, 2)

    def test_save_takes_what_is_still_being_typed(self):
        path = self.make_event("Ana, 1600\nBen, 1500\n2025-03-01\nAna beat Ben\n")
        app = self.launch(path, title="club")
        app.focus("Rating", "text", "Tab")
        app.type("1700")
        app.keys("ctrl+s")
        app.answer("Rating 1700 From When?", "Return")
        wait(lambda: "1700" in path.read_text(), "the save")

        app.type("\nben")
        app.keys("ctrl+s")
        wait(lambda: "pending" in path.read_text(), "the save")


if __name__ == "__main__":
    harness.main()
