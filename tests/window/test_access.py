"""What a screen reader finds on every page and dialog."""

import re
import subprocess
import sys

import harness
import tour
from window import WindowTest, clipboard, find_program, pyatspi, wait, walk

CONTROL = re.compile("button|^text$|entry|check box|combo box|switch|page tab$|menu item|slider")
TYPE_NAME = re.compile(r"\b(Gtk|Adw|Arpad)[A-Z]\w+")
FAULTY_WINDOW = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk
box = Gtk.Box()
box.append(Gtk.Button(label="Sound"))
box.append(Gtk.Button(icon_name="edit-copy-symbolic"))
box.append(Gtk.Entry())
Gtk.Window(title="Faulty", child=box, decorated=False).present()
GLib.MainLoop().run()
"""


def is_real(name):
    return re.search(r"\w", name) and not TYPE_NAME.search(name)


def has_room(node):
    """GTK 4.8 also lists what is on hidden pages."""
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width > 0


def describe(node):
    above = node
    while not is_real(above.name):
        above = above.parent
    return f"{node.getRoleName()} {node.name!r} in {above.name!r}"


def nameless(window):
    """The controls without a real name."""
    return [describe(node) for node in walk(window) if not is_real(node.name)
            and CONTROL.search(node.getRoleName()) and has_room(node)]


def row_names(app, name):
    return [row.name for row in app.find(name) if row.getState().contains(pyatspi.STATE_VISIBLE)]


class Access(WindowTest):
    maxDiff = None

    def follow(self, leg):
        def launch(*files, **options):
            self.app = self.launch(*files, **options)
            return self.app

        found = {stop: wait(lambda: [nameless(self.app.window())], "the walk")[0]
                 for stop in leg(launch, self.folder)}
        self.assertEqual({stop: faults for stop, faults in found.items() if faults}, {})

    def test_calculator(self):
        self.follow(tour.calculator)

    def test_tournament(self):
        self.follow(tour.tournament)

    def test_ladder(self):
        self.follow(tour.ladder)

    def test_season(self):
        self.follow(tour.season)

    def test_questions(self):
        self.follow(tour.questions)

    def test_spreadsheet(self):
        self.follow(tour.spreadsheet)

    def test_nameless_controls_are_found(self):
        faulty = subprocess.Popen([sys.executable, "-c", FAULTY_WINDOW])
        self.addCleanup(faulty.wait)
        self.addCleanup(faulty.kill)
        found = nameless(find_program(faulty)[0])
        self.assertEqual(len(found), 2, found)

    def test_rows_are_read_whole_and_the_chart_is_text(self):
        app = self.launch_with("Ana, 1600\nBen, 1500\n2025-03-01\nAna beat Ben\n")
        app.expect(lambda: row_names(app, "Player list")[0], "1, Ana, 1600 → 1611.5, +11.5")
        app.press("Copy Rows")
        app.expect(lambda: clipboard().splitlines()[1:],
                   ["1 March 2025 · Beat Ben: +11.5 to 1611.5"])
        app.keys("alt+2")
        app.expect(lambda: row_names(app, "Game list"), ["2025-03-01, Ana, 1–0, Ben"])
        app.keys("Down", "0")
        app.expect(lambda: row_names(app, "Game list"), ["2025-03-01, Ana, 0–1, Ben"])
        app.keys("alt+3")
        app.expect(lambda: row_names(app, "Standings list")[0].split(", ")[:4],
                   ["Rank 1", "Ana", "Rating at the Start 1600", "K-Factor 32"])


if __name__ == "__main__":
    harness.main()
