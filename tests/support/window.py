"""Drives the real window from outside: keys through xdotool, reading through AT-SPI."""

import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import ARPAD, enter_desktop

# The accessibility library finds its bus when it is imported, so the desktop must come first.
enter_desktop()

import pyatspi  # noqa: E402
from gi.repository import Atspi, GLib  # noqa: E402

# On a busy machine an answer can take longer than the library's 0.8 s.
Atspi.set_timeout(30_000, 30_000)

# Lists with hundreds of rows, which are entered only on purpose.
LONG_LISTS = ("Player list", "Game list", "Standings list")


def wait(probe, what, timeout=float(os.environ.get("ARPAD_TEST_PATIENCE", 30))):
    """Returns the first true value that the probe gives."""
    end = time.monotonic() + timeout
    while time.monotonic() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := probe():
                return value
        except GLib.Error:  # a widget went during the walk
            pass
        time.sleep(0.03)
    raise TimeoutError(what() if callable(what) else what)


def xdo(*args):
    return subprocess.run(["xdotool", *map(str, args)], text=True, capture_output=True,
                          timeout=120).stdout.strip()


def active_title():
    """Of the window that keys go to. The window manager's “active window” can be one that has
    gone, whose id the next program reuses before it is shown."""
    return xdo("getwindowfocus", "getwindowname")


def walk(node, top=True):
    """The widgets that are on the screen."""
    yield node
    if top or node.getRoleName() not in ("label", "scroll bar") and node.name not in LONG_LISTS:
        for child in node:
            if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
                yield from walk(child, False)


def role_of(node):
    """As GTK 4.8 has it."""
    role = node.getRoleName()
    return "check box" if role == "switch" else role


def is_button(node):
    return "button" in node.getRoleName() or "menu item" in node.getRoleName()


def text_of(node):
    text = node.queryText()
    return text.getText(0, text.characterCount)


def each_text(widget):
    """What the labels and fields in a widget show, in order."""
    for node in walk(widget):
        role = node.getRoleName()
        text = node.name if role == "label" else text_of(node) if role == "text" else ""
        if text not in ("", "GtkLabel"):  # GTK 4.8's name for an empty one
            yield text


def texts(widget):
    return list(each_text(widget))


def clipboard():
    return subprocess.run(["xclip", "-selection", "clipboard", "-out"], text=True,
                          capture_output=True).stdout


def pdf_text(path):
    return subprocess.run(["pdftotext", "-layout", path, "-"], text=True,
                          capture_output=True).stdout


def find_program(process):
    """The root of its accessibility tree, once it has a window."""
    desktop = pyatspi.Registry.getDesktop(0)
    root = wait(lambda: next((app for app in desktop if app and app.childCount
                              and app.get_process_id() == process.pid), None),
                "the program to start")
    root.setCacheMask(Atspi.Cache.NONE)
    return root


class Arpad:
    """One run of the program."""

    def __init__(self, *files, title="New Event", gtk_leaks=False, **env):
        """GTK's file chooser, print dialog and recent files leak, in frames that a suppression
        can't see, so a run that uses them and then exits says `gtk_leaks`."""
        if gtk_leaks:
            env["LSAN_OPTIONS"] = "detect_leaks=0"
        env = {**os.environ, "G_DEBUG": "fatal-warnings", **env}
        self.process = subprocess.Popen([ARPAD, *files], env=env, cwd=Path.home())
        self.killed = False
        self.root = find_program(self.process)
        if title is not None:
            self.await_window(title)

    def await_window(self, title):
        wait(lambda: active_title() == title, lambda: f"{title!r}, not {active_title()!r}")
        self.title = title

    def window(self):
        title = active_title()
        windows = [window for window in self.root if window is not None]
        return next((w for w in reversed(windows) if w.name == title), windows[-1])

    def type(self, text):
        xdo("type", "--delay", 4, "--", text.replace("\n", "\r"))

    def keys(self, *keys):
        xdo("key", "--delay", 20, *keys)

    def search(self, name, role):
        return (node for node in walk(self.window())
                if (name is None or name == node.name)
                and (role is None or role == role_of(node)))

    def find_all(self, name=None, role=None):
        return list(self.search(name, role))

    def find(self, name=None, role=None):
        return wait(lambda: next(self.search(name, role), None), f"{role} {name!r}")

    def expect(self, probe, expected):
        wait(lambda: probe() == expected, lambda: f"expected {expected!r}, found {probe()!r}")

    def expect_text(self, part):
        wait(lambda: any(part in text for text in each_text(self.window())),
             lambda: f"{part!r} among {texts(self.window())!r}")

    def expect_toast(self, text):
        """It looks no deeper than a toast lies, to be done before one has gone."""
        def near_the_top():
            level = [self.window()]
            for _ in range(7):
                level = [child for node in level for child in node if child is not None]
                yield from (node.name for node in level)

        wait(lambda: any(text in name for name in near_the_top()), f"the toast {text!r}")

    def press(self, label):
        """Presses the button or menu item that shows this text or has this name."""
        def find_button():
            for node in self.search(label, None):
                while node and not is_button(node):
                    node = node.parent
                # A menu button does nothing itself: the one inside it does.
                if node and node.getState().contains(pyatspi.STATE_SENSITIVE):
                    return next(filter(is_button, node), node)
            return None

        wait(find_button, f"the button {label!r}").queryAction().doAction(0)

    def focused(self, under=None):
        return next((node for node in walk(under or self.window())
                     if node.getState().contains(pyatspi.STATE_FOCUSED)), None)

    def await_focus(self, name, role=None):
        control = self.find(name, role)
        wait(lambda: self.focused(control), f"the focus on {name!r}")

    def focus(self, name, role, key):
        """Presses the key until the control has the focus."""
        control = self.find(name, role)
        wait(lambda: self.focused(control) or self.keys(key), f"the focus on {name!r}")

    def choose_method(self, method):
        title = active_title()
        methods = ["FIDE Standard", "FIDE Rapid", "FIDE Blitz", "Classic Elo", "Rating Ladder"]
        self.keys("alt+Return")
        self.await_window("Event Details")
        self.choose("Method", methods.index(method))
        self.keys("Escape")
        self.await_window(title)
        self.expect_text(method)

    def choose(self, name, place):
        """Picks from the list of a row with a choice, by keyboard."""
        self.focus(name, "combo box", "Tab")
        row = self.find(name, "combo box")
        self.keys("Return")
        wait(lambda: not row.getState().contains(pyatspi.STATE_FOCUSED), "the choice to open")
        self.keys("Home", *["Down"] * place, "Return")
        wait(lambda: row.getState().contains(pyatspi.STATE_FOCUSED), "the choice to close")

    def choose_file(self, title, path):
        self.await_window(title)
        if title.startswith(("Open", "Import")):
            self.keys("ctrl+l")
        entry = wait(lambda: (node := self.focused()) and node.getRoleName() == "text" and node,
                     "the path's field")
        entry.queryEditableText().setTextContents(str(path))  # typing races with completion
        # The chooser ignores Enter until it has looked up the folder.
        wait(lambda: time.sleep(0.5) or active_title() != self.title or self.keys("Return"), title)

    def preview(self):
        self.keys("ctrl+p")
        self.await_window("Print Preview")
        self.expect_text("Page 1 of")

    def choose_print_to_file(self):
        self.await_window("Print")
        row = self.find("Print to File", "label")
        while row.getRoleName() != "table row":
            row = row.parent
        row.parent.querySelection().selectChild(row.getIndexInParent())
        self.press("Print")

    def print_to_file(self, title):
        """Prints what the preview offers, and returns the text of the pages."""
        path = Path.home() / "Documents" / f"{title}.pdf"
        self.preview()
        self.keys("ctrl+p")
        self.choose_print_to_file()
        text = wait(lambda: path.exists() and pdf_text(path), "the printed file")
        path.unlink()
        self.await_window(title)
        return text

    def figures(self):
        """Expected score, change, new rating and performance."""
        cards = self.find("Expected Score", "label").parent.parent.parent
        return [texts(card)[1] for pair in cards for card in pair]

    def opponents(self):
        """The texts of each game's row, without the buttons' letters."""
        rows = self.find("Opponents", "list")
        return [[text for text in texts(row) if text not in ("W", "D", "L")] for row in rows][:-1]

    def players(self):
        return self.rows("Player list")

    def rows(self, name):
        """The texts of each row in sight of a long list."""
        return [texts(row) for row in walk(self.find(name)) if row.getRoleName() == "list item"]

    def paste(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text, text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait(lambda: clipboard() == text, "the clipboard")
        self.keys("ctrl+v")

    def answer(self, question, *keys):
        """Waits for the dialog, presses the keys in it, and waits for it to go."""
        title = self.title
        self.await_window(question)
        self.keys(*keys)
        self.await_window(title)

    def close(self, parent):
        """Closes the dialog as the Escape key does, and waits for the window beneath."""
        self.keys("Escape")
        self.await_window(parent)

    def quit(self):
        self.keys("ctrl+q")
        self.await_exit()

    def kill(self):
        self.killed = True
        self.process.kill()
        self.process.wait()

    def await_exit(self):
        status = self.process.wait(30)
        assert status == 0, f"the program ended with status {status}"


class WindowTest(unittest.TestCase):
    """Gives each test a folder, and ends the programs that it leaves running."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.state = self.folder / "state"

    def launch(self, *files, **options):
        app = Arpad(*files, XDG_STATE_HOME=str(self.state), **options)
        self.addCleanup(self.end, app)
        return app

    def lasting_settings(self):
        """The environment of runs that remember this test's choices. The desktop's own settings
        come along: with animations, libadwaita 1.2 leaks one that runs as its window closes."""
        config = self.folder / "config"
        if not config.exists():
            shutil.copytree(os.environ["XDG_CONFIG_HOME"], config)
        return {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(config)}

    def launch_with(self, text, name="club"):
        """Opens a results list."""
        path = self.folder / f"{name}.txt"
        path.write_text(text)
        return self.launch(path, title=name)

    def end(self, app):
        status = None if app.killed else app.process.poll()
        app.kill()
        self.assertIn(status, (None, 0), "the program failed")
