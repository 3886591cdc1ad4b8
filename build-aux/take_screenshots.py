"""What build-aux/screenshots runs: a picture of each page, with the example event open."""

import shutil
import subprocess
from pathlib import Path

from harness import SOURCE
from window import Arpad, wait, xdo

WIDTH, HEIGHT, FRAME = 1080, 750, 5


def grab():
    """Without the frame that GTK draws where there is no compositor."""
    return subprocess.check_output(["import", "-window", xdo("getwindowfocus"), "-crop",
                                    f"{WIDTH}x{HEIGHT}+{FRAME}+{FRAME}", "+repage", "-strip",
                                    "png:-"])


def save(path):
    """Waits until the page has been drawn, which is when three pictures in a row are the same."""
    picture = wait(lambda: (first := grab()) == grab() == grab() and first, "a still window")
    (SOURCE / path).write_bytes(picture)
    subprocess.run(["optipng", "-quiet", SOURCE / path], check=True)
    print(path)


def take_all(app):
    xdo("mousemove", 0, 0)
    xdo("getwindowfocus", "windowsize", "--sync", WIDTH + 2 * FRAME, HEIGHT + 2 * FRAME)
    players = app.find("Player list")
    wait(lambda: app.focused(players) or app.keys("Tab"), "the focus in the list")
    app.keys("Down", "Down", "Down")
    app.expect_text("No. 4")
    save("docs/screenshot.png")

    app.keys("alt+2")
    app.find("Game list")
    save("data/screenshots/games.png")

    app.keys("alt+3")
    app.find("Standings list")
    save("data/screenshots/standings.png")


# A copy, named as a director would name it.
event = shutil.copy(SOURCE / "data" / "example.arpad", Path.home() / "Example Open.arpad")
arpad = Arpad(event, title="Example Open")
try:
    take_all(arpad)
finally:
    arpad.kill()
