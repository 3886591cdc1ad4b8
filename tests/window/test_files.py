"""Opening, saving and closing."""

import subprocess

import harness
from window import WindowTest, wait


class Files(WindowTest):
    def test_closing_asks_about_unsaved_changes(self):
        app = self.launch(gtk_leaks=True)
        app.type("1800")
        app.keys("ctrl+w")
        app.await_window("Save Changes?")
        app.keys("Escape")
        app.await_window("New Event")
        app.keys("ctrl+q")
        app.await_window("Save Changes?")
        app.keys("Return")
        app.choose_file("Save Event", self.folder / "kept.arpad")
        app.await_exit()
        self.assertIn("1800", (self.folder / "kept.arpad").read_text())

        app = self.launch(gtk_leaks=True)
        app.type("1900")
        app.press("Recent Files")
        app.press("kept.arpad")
        app.await_window("kept")
        app.expect(lambda: app.figures()[2], "1800")
        app.keys("ctrl+w")
        app.await_window("New Event")
        app.expect(lambda: app.figures()[2], "1900")
        app.keys("ctrl+w")
        app.await_window("Save Changes?")
        app.press("Discard")
        app.await_exit()

    def test_quit_waits_for_a_dialog_in_another_window(self):
        app = self.launch()
        app.keys("ctrl+t")
        app.await_window("Add Player")
        subprocess.run([harness.ARPAD], check=True)
        app.await_window("New Event")
        app.keys("ctrl+q")
        app.await_window("Add Player")
        app.expect(lambda: app.root.childCount, 2)

    def test_bad_file_names_its_line_and_changes_nothing(self):
        (self.folder / "bad.txt").write_text("Ana, 1600\nAna beat Ana\n")
        app = self.launch()
        app.type("1800\n1600w")
        app.keys("ctrl+o")
        app.choose_file("Open Event", self.folder / "bad.txt")
        app.await_window("Could Not Open File")
        app.expect_text("“bad.txt”, line 2")
        app.keys("Return")
        app.await_window("New Event")
        self.assertEqual(app.figures(), ["0.76", "+4.8", "1805", "2400"])

    def test_imported_file_is_not_written_over(self):
        app = self.launch_with("Ana, 1600\n")
        app.type("1700")
        app.keys("ctrl+s")
        app.choose_file("Save Event", self.folder / "club.arpad")
        wait((self.folder / "club.arpad").exists, "the saved file")
        self.assertEqual((self.folder / "club.txt").read_text(), "Ana, 1600\n")

    def test_failed_save_says_why_and_keeps_the_window(self):
        stick = self.folder / "stick"
        stick.mkdir()
        app = self.launch()
        app.keys("ctrl+s")
        app.choose_file("Save Event", stick / "event.arpad")
        app.await_window("event")
        stick.rename(self.folder / "pulled")
        app.keys("ctrl+a")
        app.type("1800")
        app.keys("ctrl+w")
        app.await_window("Save Changes?")
        app.keys("Return")
        app.await_window("Could Not Save")
        app.expect_text("No such file or directory")
        app.keys("Escape")
        app.await_window("event")
        app.expect_text("•")


if __name__ == "__main__":
    harness.main()
