"""How quickly arpad-cli refuses what passes a limit."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from figures import Row
from harness import SOURCE

sys.path.insert(0, str(SOURCE / "tests" / "cli"))

from over_limits import CASES, Case, feed  # noqa: E402


def time_refusal(case: Case, folder: Path) -> float:
    content, files = list(case.content()), case.files(folder)
    start = time.perf_counter()
    done = feed(content, files)
    elapsed = time.perf_counter() - start
    if done.returncode != 1 or case.cause not in done.stderr:
        sys.exit(f"{case.name} was not refused by name: {done.stderr}")
    return elapsed * 1000


def measure(folder: Path) -> Iterator[Row]:
    times = {case.name: time_refusal(case, folder) for case in CASES}
    slowest = max(times, key=times.get)
    yield Row(f"Slowest of {len(CASES)} refusals ({slowest})", [times[slowest]], "5000 ms", 5000)
