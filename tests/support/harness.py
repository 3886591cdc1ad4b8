"""What the Python tests share: where things are, and unittest's results as TAP for Meson."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ARPAD_BUILD_DIR", SOURCE / "_build"))
ARPAD = BUILD / "src" / "arpad"
ARPAD_CLI = BUILD / "src" / "cli" / "arpad-cli"

# Other people's published figures and files are checked when they lie beside the checkout.
SHARED = SOURCE.parent / "shared"
needs_shared = unittest.skipUnless((SHARED / "samples").is_dir(), "../shared is not there")


def enter_desktop():
    """Starts the script again on a desktop of its own, unless it is there already."""
    if "ARPAD_TEST_DESKTOP" not in os.environ:
        desktop = str(Path(__file__).with_name("desktop"))
        os.environ.pop("G_DEBUG", None)  # the desktop's own services warn
        os.execv(desktop, [desktop, sys.executable, *sys.argv])


def make_locale(name, folder):
    """The environment of a locale, which is compiled into the folder as few systems have it."""
    made = subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder / name],
                          capture_output=True)
    if made.returncode != 0:
        raise unittest.SkipTest(f"the source of the locale {name} is not installed")
    return {"LOCPATH": str(folder), "LC_ALL": name, "LANGUAGE": name}


def each_test(suite):
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from each_test(test)
        else:
            yield test


def run(test):
    result = unittest.TestResult()
    test.run(result)
    for failed, trace in result.failures + result.errors:
        print(failed, trace, sep="\n", file=sys.stderr, flush=True)
    return result


def only_timed_out(result):
    """Keys from outside can overtake the window on a busy machine. A crash, a leak or a failed
    assertion is never that."""
    return (result.errors and not result.failures
            and all("\nTimeoutError: " in trace for _, trace in result.errors))


def main():
    """Runs the script's tests, or those whose names hold one of its arguments."""
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    tests = [test for test in each_test(suite)
             if len(sys.argv) == 1 or any(word in test.id() for word in sys.argv[1:])]
    print(f"1..{len(tests)}", flush=True)
    all_passed = True
    for number, test in enumerate(tests, 1):
        result = run(test)
        if only_timed_out(result):
            print(f"# Trying {test.id()} once more", flush=True)
            result = run(type(test)(test.id().rpartition(".")[2]))
        status = "ok" if result.wasSuccessful() else "not ok"
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{status} {number} {test.id().removeprefix('__main__.')}{skip}", flush=True)
        all_passed &= result.wasSuccessful()
    sys.exit(0 if all_passed else 1)
