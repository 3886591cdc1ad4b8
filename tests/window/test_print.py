"""The print preview, and the ways on from it."""

import resource
import subprocess
from pathlib import Path

import harness
from window import WindowTest, pdf_text, wait

NAMES = ["<b>Ana</b> & Co", *(f"Guest {a}{b}" for a in "abcdefgh" for b in "klmnopqrst")]
OPEN = "".join(f"{name}, {2200 - i}, 20\n" for i, name in enumerate(NAMES)) + "".join(
    f"Round {number}\n{NAMES[0]} beat {NAMES[number]}\n" for number in range(1, 21))


def describe(path):
    return subprocess.check_output(["pdfinfo", path], text=True)


class Print(WindowTest):
    def launch_open(self):
        path = self.folder / "open.txt"
        path.write_text(OPEN)
        return self.launch(path, title="open", gtk_leaks=True, **self.lasting_settings())

    def test_choices_reach_the_paper_and_are_remembered(self):
        app = self.launch_open()
        app.preview()
        app.expect_text("Page 1 of 3")
        app.keys("ctrl+Next")
        app.expect_text("Page 3 of 3")
        app.choose("Report", 1)
        app.choose("Order", 1)
        app.choose("Paper", 1)
        app.keys("Escape")
        app.await_window("open")
        app.quit()

        app = self.launch_open()
        path = Path.home() / "Documents" / "open Crosstable.pdf"
        app.preview()
        app.keys("ctrl+p")
        app.await_window("Print")
        app.find("Print to File", "label")
        self.assertEqual(app.find_all("Preview"), [])
        app.choose_print_to_file()
        printed = wait(lambda: path.exists() and pdf_text(path), "the printed file")
        self.assertRegex(printed, r"1 +<b>Ana</b> & Co +2200 +2·1 +3·1")
        self.assertRegex(describe(path), r"Page size: +792 x 612")

    def test_chosen_slips_go_to_a_pdf(self):
        app = self.launch_open()
        app.preview()
        app.choose("Report", 2)
        app.find("All Players")
        app.keys("alt+l")
        app.await_focus("Search Players")
        app.expect(lambda: app.players()[0], [NAMES[0]])
        app.type("guest hs\nguest ht\n")
        app.expect_text("2 chosen: Guest hs · Guest ht")
        app.keys("alt+e")
        app.choose_file("Export as PDF", self.folder / "slips.pdf")
        app.expect_toast("Exported")
        self.assertEqual([name for name in NAMES if name in pdf_text(self.folder / "slips.pdf")],
                         ["Guest hs", "Guest ht"])

    def test_pages_that_cannot_be_written_are_reported(self):
        app = self.launch_open()
        app.preview()
        app.keys("ctrl+p")
        app.await_window("Print")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (4096, 4096))
        app.choose_print_to_file()
        app.await_window("Could Not Print")
        app.expect_text("disk may be full")


if __name__ == "__main__":
    harness.main()
