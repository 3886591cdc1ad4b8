"""What build-aux/tour runs. It names each window that does not shrink to the size asked for."""

import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import harness
import tour
from german import GermanArpad
from window import Arpad, xdo

LOOKS = {
    "light": {},
    "dark": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"},
    "contrast": {"ADW_DEBUG_HIGH_CONTRAST": "1"},
    "large": {},
    "german": {},
}
FRAME = 10  # what GTK adds where there is no compositor
WIDE, NARROW, HIGH = 1024 + FRAME, 360 + FRAME, 600 + FRAME


def size(window):
    return tuple(map(int, re.findall(r"\d+", xdo("getwindowgeometry", window))[-2:]))


def resize(window, width, height):
    xdo("windowsize", window, width, height, "sleep", 0.3)


def save(window, path, width):
    """Of a window that should be no wider than that."""
    xdo("sleep", 0.6)  # nothing tells another program that a window has been drawn
    found = size(window)
    subprocess.run(["import", "-silent", "-screen", "-window", window, "-quality", "10", path],
                   check=True, timeout=60)
    if found[0] > width or found[1] > HIGH:
        print(f"{path.name} needs {found[0] - FRAME}x{found[1] - FRAME}", flush=True)


def take_stop(pictures, look, name):
    window = xdo("getwindowfocus")
    width, height = map(min, size(window), (WIDE, HIGH))
    resize(window, width, height)
    save(window, pictures / f"{look}-wide-{name}.png", WIDE)
    # A message takes its size from the window beneath it.
    is_message = "maximum size" in subprocess.check_output(
        ["xprop", "-id", window, "WM_NORMAL_HINTS"], text=True)
    beneath = is_message and re.search(r"0x\w+", subprocess.check_output(
        ["xprop", "-id", window, "WM_TRANSIENT_FOR"], text=True))[0]
    before = size(beneath or window)
    resize(beneath or window, NARROW, min(before[1], HIGH))
    save(window, pictures / f"{look}-360-{name}.png", NARROW)
    resize(beneath or window, min(before[0], WIDE), min(before[1], HIGH))


def take(leg, look, pictures):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as apps:
        def launch(*files, **options):
            options.update(LOOKS[look], XDG_STATE_HOME=folder)
            app = (GermanArpad(*files, **harness.make_locale("de_DE", Path(folder)), **options)
                   if look == "german" else Arpad(*files, **options))
            apps.callback(app.kill)
            return app

        for number, stop in enumerate(leg(launch, Path(folder))):
            words = [leg.__name__, f"{number:02}", *re.findall(r"\w+", stop.lower())]
            take_stop(pictures, look, "-".join(words))


def main(pictures, *words):
    Path(pictures).mkdir(parents=True, exist_ok=True)
    xdo("mousemove", 0, 0)
    for look in [look for look in LOOKS if look in words] or LOOKS:
        # GNOME's Large Text is a quarter larger.
        subprocess.run(["xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set",
                        "RESOURCE_MANAGER", f"Xft.dpi: {120 if look == 'large' else 96}"],
                       check=True)
        for leg in [leg for leg in tour.LEGS if leg.__name__ in words] or tour.LEGS:
            take(leg, look, Path(pictures))


main(*sys.argv[1:])
