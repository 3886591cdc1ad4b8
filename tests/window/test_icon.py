"""The window's icon, which comes from the program's resources where nothing is installed."""

import subprocess

import harness
from window import WindowTest, wait, xdo


def icon_pixels():
    return subprocess.check_output(
        ["xprop", "-id", xdo("getwindowfocus"), "-notype", "32x", "_NET_WM_ICON"], text=True)


class Icon(WindowTest):
    def test_the_window_manager_is_given_the_icon(self):
        self.launch()
        wait(lambda: "0xfff6d32d" in icon_pixels(), "the pawn's yellow in the window's icon")


if __name__ == "__main__":
    harness.main()
