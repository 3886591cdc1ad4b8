"""Each translation is whole, and fits the strings of today's source."""

import gettext
import io
import itertools
import re
import subprocess
import tempfile
import unittest
from collections import defaultdict

import harness
from harness import SOURCE

LANGUAGES = (SOURCE / "po" / "LINGUAS").read_text().split()
ADVICE = "Run build-aux/translations, then translate what is empty or fuzzy in po/*.po."


def run(*command):
    return subprocess.run(command, cwd=SOURCE, capture_output=True, env={"PATH": "/usr/bin:/bin"})


def catalogue(language):
    compiled = run("msgfmt", "--output-file=-", f"po/{language}.po").stdout
    return gettext.GNUTranslations(io.BytesIO(compiled))


def mnemonics(text):
    return re.findall(r"_(\w)", text.lower())


class Catalogues(unittest.TestCase):
    def setUp(self):
        self.template = subprocess.check_output([SOURCE / "build-aux/translations", "--template"])

    def test_each_is_valid(self):
        for language in LANGUAGES:
            done = run("msgfmt", "--check", "--output-file=-", f"po/{language}.po")
            self.assertEqual((done.returncode, done.stderr.decode()), (0, ""))

    def test_each_is_complete(self):
        with tempfile.NamedTemporaryFile() as template:
            template.write(self.template)
            template.flush()
            for language in LANGUAGES:
                done = run("msgcmp", "--no-fuzzy-matching", f"po/{language}.po", template.name)
                self.assertEqual(done.returncode, 0, f"\n{done.stderr.decode()}{ADVICE}")

    def test_mnemonics_do_not_clash(self):
        """Those of one source file differ wherever the English ones do. Any dialog can cancel."""
        labels = defaultdict(set)
        for places, text in re.findall(r'((?:^#: .*\n)+)msgid "(.*_.*)"', self.template.decode(),
                                       re.M):
            for path in places.replace("#:", "").split():
                labels[path] |= {text, "_Cancel"} if path.endswith(".c") else {text}
        self.assertIn("_New Event", labels["src/ui/arpad-window.ui"])
        for language in LANGUAGES:
            translate = catalogue(language).gettext
            for path, texts in labels.items():
                for one, other in itertools.combinations(texts, 2):
                    if mnemonics(one) != mnemonics(other):
                        pair = translate(one), translate(other)
                        self.assertEqual([len(mnemonics(text)) for text in pair], [1, 1], pair)
                        self.assertNotEqual(*map(mnemonics, pair), f"{path}: {pair}")

    def test_no_result_takes_the_english_letter_of_another(self):
        english = {"win": "W", "draw": "D", "loss": "L"}
        for language in LANGUAGES:
            translate = catalogue(language).pgettext
            keys = {(translate(result, letter).upper(), result)
                    for result, letter in english.items()}
            keys |= {(letter, result) for result, letter in english.items()}
            self.assertEqual(len(keys), len(dict(keys)), keys)


if __name__ == "__main__":
    harness.main()
