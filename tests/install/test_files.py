"""What `meson install` puts in place, as the desktop's own tools see it."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlparse
from xml.etree import ElementTree

from harness import ARPAD_CLI, BUILD, SOURCE, main

APP_ID = "app.arpad.Arpad"
SAMPLES = SOURCE / "tests" / "formats" / "data"


def introspect(topic):
    return json.loads((BUILD / "meson-info" / f"intro-{topic}.json").read_text())


class InstalledTest(unittest.TestCase):
    """Lays the data out as Meson plans to. Installing would rewrite the log for uninstalling."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        options = {option["name"]: option["value"] for option in introspect("buildoptions")}
        for source, target in introspect("installed").items():
            staged = self.folder / target.lstrip("/")
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.symlink_to(source)
        self.bin, self.share, self.man = (
            self.folder / os.path.join(options["prefix"], options[name]).lstrip("/")
            for name in ("bindir", "datadir", "mandir"))
        self.desktop_file = self.share / "applications" / f"{APP_ID}.desktop"
        self.metainfo = self.share / "metainfo" / f"{APP_ID}.metainfo.xml"

    def tool(self, name, *arguments):
        """Both streams of a tool that succeeds, and sees no data but Arpad's."""
        if not shutil.which(name):
            self.skipTest(f"{name} is not installed")
        env = {"PATH": f"{self.bin}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8",
               "HOME": self.folder, "XDG_DATA_DIRS": self.share, "GIO_USE_VFS": "local"}
        done = subprocess.run([name, *arguments], env=env, encoding="utf-8", timeout=120,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout


class Desktop(InstalledTest):
    def test_the_desktop_file_is_valid(self):
        self.assertEqual(self.tool("desktop-file-validate", self.desktop_file), "")

    def test_the_icons_are_under_the_name_that_the_desktop_file_gives(self):
        name = re.search(r"^Icon=(.*)", self.desktop_file.read_text(), re.M)[1]
        for path, size in ((f"scalable/apps/{name}.svg", "128"),
                           (f"symbolic/apps/{name}-symbolic.svg", "16")):
            icon = ElementTree.parse(self.share / "icons" / "hicolor" / path).getroot()
            self.assertEqual((icon.get("width"), icon.get("height")), (size, size))

    def test_the_schema_is_valid(self):
        schemas = self.share / "glib-2.0" / "schemas"
        self.assertEqual(self.tool("glib-compile-schemas", "--strict", schemas), "")
        self.assertIn(APP_ID, self.tool("gsettings", "list-schemas").split())

    def test_files_are_known_by_name_or_content(self):
        self.assertEqual(self.tool("update-mime-database", self.share / "mime"), "")
        for sample, name, kind in (("version-1.arpad", "cup.arpad", "application/x-arpad"),
                                   ("version-1.arpad", "cup", "application/x-arpad"),
                                   ("club.trf", "CUP.TRF", "application/x-fide-trf")):
            path = shutil.copy(SAMPLES / sample, self.folder / name)
            self.assertIn(f"standard::content-type: {kind}\n",
                          self.tool("gio", "info", "--attributes=standard::content-type", path))

    def test_arpad_is_offered_for_events_trf_and_pgn(self):
        self.assertEqual(self.tool("update-desktop-database", self.desktop_file.parent), "")
        for kind in ("application/x-arpad", "application/x-fide-trf", "application/vnd.chess-pgn"):
            self.assertIn(self.desktop_file.name, self.tool("gio", "mime", kind))


class Metainfo(InstalledTest):
    def test_it_is_valid(self):
        self.tool("appstreamcli", "validate", "--no-net", "--explain", self.metainfo)

    def test_its_latest_release_is_this_version(self):
        release = ElementTree.parse(self.metainfo).find("releases/release")
        self.assertEqual(release.get("version"), introspect("projectinfo")["version"])

    def test_its_screenshots_are_in_the_source_tree(self):
        images = ElementTree.parse(self.metainfo).findall("screenshots/screenshot/image")
        self.assertTrue(images)
        for image in images:
            picture = SOURCE / urlparse(image.text).path.lstrip("/")
            self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"), picture)


class ManPages(InstalledTest):
    def test_they_are_valid(self):
        pages = [self.man / "man1" / name for name in ("arpad.1", "arpad-cli.1")]
        self.assertEqual(self.tool("mandoc", "-T", "lint", "-W", "warning", *pages), "")

    def described_options(self):
        """The source of each long option's item."""
        page = (self.man / "man1" / "arpad-cli.1").read_text().replace("\\-", "-")
        return dict(re.findall(r"^\.It [^\n]*Fl -([\w-]+)(.*?)(?=^\.It|^\.El)", page, re.M | re.S))

    def offered_options(self):
        """What --help says of each long option."""
        text = subprocess.check_output([ARPAD_CLI, "--help"], encoding="utf-8",
                                       env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""})
        return dict(re.findall(r"^  (?:-\w, )?--([\w-]+)\S* +(.*)", text, re.M))

    def test_the_options_are_those_of_help(self):
        self.assertIn("method", self.offered_options())
        self.assertCountEqual(self.described_options(), self.offered_options())

    def test_the_choices_are_those_of_help(self):
        choices = {option: text.split(", ") for option, text in self.offered_options().items()
                   if re.fullmatch(r"[\w-]+(, [\w-]+)+", text)}
        self.assertIn("method", choices)
        for option, offered in choices.items():
            lines = re.findall(r"^\.Cm (.*)", self.described_options()[option], re.M)
            self.assertCountEqual(re.findall(r"[\w-]+", " ".join(lines)), offered, option)


class Translations(InstalledTest):
    def test_the_desktops_texts_reach_translators(self):
        listed = (SOURCE / "po" / "POTFILES").read_text().split()
        template = self.tool("xgettext", "--from-code=UTF-8", "--output=-", "--directory", SOURCE,
                             *(path for path in listed if path.startswith("data/")))
        for text in ("Elo Rating Calculator", "The results of a round", "Arpad event"):
            self.assertIn(f'msgid "{text}"', template)
        self.assertNotIn(f'msgid "{APP_ID}"', template)


if __name__ == "__main__":
    main()
