"""Usage: print_in_root.py ROOT FILE COMMAND

The last step of build-aux/try-installing: in the root, the command opens the tournament in the
file and prints it through the print dialog. ROOT/trial/expected.json says what must be on paper.
"""

import json
import re
import sys
from pathlib import Path

import window
from harness import SOURCE

root, file, command = sys.argv[1:]
expected = json.loads(Path(root, "trial", "expected.json").read_text())
title = expected["event"]["name"]
window.ARPAD = SOURCE / "build-aux" / "in-root"
app = window.Arpad(root, command, file, title=None)
try:
    app.await_window(title)
    paper = app.print_to_file(title)
    app.quit()
finally:
    app.kill()

rated = [player for player in expected["players"] if player["new_rating"] is not None]
missing = [player["name"] for player in rated if not re.search(
    rf"{re.escape(player['name'])}.*\b{player['new_rating']:.0f}\b", paper)]
if missing or not rated:
    sys.exit(f"Not on paper with their new ratings: {missing or 'anybody'}\n{paper}")
print(f"“{title}” is on {paper.count(chr(12))} pages, with all {len(rated)} new ratings")
