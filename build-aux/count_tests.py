"""Prints `N passed, N failed` for the test cases in Meson's logs, where Meson counts programs.

A case that ran in several build folders counts once, and as failed if it failed in any.
"""

import argparse
import json
import re
import sys
from pathlib import Path

TAP_CASE = re.compile(r"^(not )?ok (\d+) *([^#\n]*?) *(?:# *(\w*).*)?$", re.MULTILINE)
SOUND_ENDINGS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def program_cases(program):
    """Maps the cases of one entry of Meson's log to their outcomes."""
    name, ending = program["name"], program["result"]
    cases = {}
    for bad, number, title, directive in TAP_CASE.findall(program.get("stdout") or ""):
        skipped = directive.upper() == "SKIP"
        cases[f"{name}: {number} {title}"] = (
            "failed" if bad else "skipped" if skipped else "passed")

    if ending in SOUND_ENDINGS:
        return cases or {name: SOUND_ENDINGS[ending]}
    # A crash, a timeout or a leak leaves no line of its own.
    if "failed" not in cases.values():
        cases[f"{name}: {ending}"] = "failed"
    return cases


def build_cases(build):
    log = build / "meson-logs" / "testlog.json"
    entries = log.read_text(encoding="utf-8").splitlines() if log.is_file() else []
    if not entries:
        yield f"no test ran in {build}", "failed"
    for entry in entries:
        yield from program_cases(json.loads(entry)).items()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+", type=Path, metavar="BUILD_DIR")
    parser.add_argument("--failed", action="append", default=[], metavar="CHECK",
                        help="count a check that failed outside Meson")
    arguments = parser.parse_args()

    cases = {"passed": set(), "skipped": set(), "failed": set(arguments.failed)}
    for build in arguments.builds:
        for name, outcome in build_cases(build):
            cases[outcome].add(name)
    failed = cases["failed"]
    passed = cases["passed"] - failed
    skipped = cases["skipped"] - passed - failed

    for name in sorted(failed):
        print(f"Failed: {name}")
    if skipped:
        print(f"{len(skipped)} skipped")
    print(f"{len(passed)} passed, {len(failed)} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
