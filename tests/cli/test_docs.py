"""The manual's commands run, and its links and the files that it names are there."""

import os
import re
import subprocess
import zipfile
from pathlib import Path

import fide_list
import harness
from cli import CliTest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(r"^(?: {4})?(\$ )?((?:(?:echo|printf) .*\| )?arpad-cli .*)\n(.*)", re.M)


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def find_commands():
    """Each comes with what it prints, where a prompt shows that. Overlapping, as lines follow."""
    for page in PAGES:
        text = page.read_text()
        for start in re.finditer("^", text, re.M):
            if found := COMMAND.match(text, start.start()):
                yield found[2], found[3].strip() if found[1] else ""


class Docs(CliTest):
    def test_commands(self):
        self.call(ROOT / "data" / "example.arpad", "-o", "open.trf")
        self.write("players.txt", "Ana, 1600\nBen, 1500\n")
        self.write("games.txt", "Ana beat Ben\n")
        with zipfile.ZipFile(self.folder / "players_list.zip", "w") as archive:
            listed = fide_list.Listed(1, "Ana", [(2214, 20), None, None])
            archive.writestr("players_list.txt", fide_list.txt([listed]))
        env = {**os.environ, "PATH": f"{harness.ARPAD_CLI.parent}:{os.environ['PATH']}"}
        commands = list(find_commands())
        self.assertGreater(len(commands), 10)
        for command, printed in commands:
            with self.subTest(command):
                done = subprocess.run(command, shell=True, cwd=self.folder, env=env, text=True,
                                      capture_output=True)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertIn(printed, done.stdout + done.stderr)
                output = re.search(r" -o (\S+)", command)
                self.assertTrue((self.folder / output[1]).read_bytes() if output else done.stdout)

    def test_links(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, list_anchors(target))

    def test_named_files(self):
        for page in PAGES:
            for path in re.findall(r"`((?:src|tests|build-aux|data)/[a-z0-9/._-]+)[` ]",
                                   page.read_text()):
                self.assertTrue((ROOT / path).exists(), f"{page.name}: {path}")

    def test_help_has_every_page_that_the_manual_leads_to(self):
        resources = (ROOT / "src" / "ui" / "arpad.gresource.xml").read_text()
        for name in re.findall(r"\]\(([\w-]+\.md)", (ROOT / "docs" / "manual.md").read_text()):
            self.assertIn(f">docs/{name}<", resources)


if __name__ == "__main__":
    harness.main()
