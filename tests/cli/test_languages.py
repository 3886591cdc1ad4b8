"""Reports are translated, and what programs read is not."""

import json
import shutil
import subprocess

import harness
from cli import SAM, CliTest

EXAMPLE = harness.SOURCE / "data" / "example.arpad"
ROUND_ROBIN = "Ana, 1600\nBen, 1500\nCleo, 1450\nAna 1-0 Ben\nBen = Cleo\nCleo +/- Ana\n"


class Language:
    """Each language gives its locale, a game in its words, and what its paper must say."""

    def setUp(self):
        self.env = self.locale(self.name)

    def test_paper(self):
        pages = ""
        for report in ("summary", "crosstable", "slips"):
            self.call(EXAMPLE, "--report", report, "-o", "out.pdf", env=self.env)
            pages += subprocess.check_output(["pdftotext", "-layout", "out.pdf", "-"],
                                             cwd=self.folder, encoding="utf-8")
        for words in [*self.paper, "−15,4"]:
            self.assertIn(words, " ".join(pages.split()))
        self.assertNotRegex(pages, r"\b(Rating|Change|Expected|Round|the|and)\b")

    def test_files(self):
        self.assertIn("Ana beat Ben", self.call("-", input=self.game, env=self.env,
                                                status=1).stderr)
        for kind in ("arpad", "trf"):
            call = [self.write("sam.txt", SAM), "--date=2027-01-02", f"--format={kind}"]
            self.assertEqual(self.call(*call, env=self.env).stdout, self.call(*call).stdout)

        for source, games in ((self.write("all.txt", ROUND_ROBIN), 3), (EXAMPLE, 42)):
            self.call(source, "--report=crosstable", "-o", "english.csv")
            self.call(source, "--report=crosstable", "-o", "translated.csv", env=self.env)
            english, translated = (self.call(name, "--date=2027-01-02", "--format=arpad").stdout
                                   for name in ("english.csv", "translated.csv"))
            self.assertEqual(json.loads(translated.splitlines()[0])["games"], games)
            self.assertEqual(translated, english)
        self.assertIn(self.cell, (self.folder / "translated.csv").read_text())


class German(Language, CliTest):
    name, game, cell = "de_DE", "Ana schlägt Ben", "frei 1"
    paper = ["Ergebnisübersicht", "Kreuztabelle", "6. November 2026", "06.11.2026", "Seite 1 von"]

    def test_a_moved_installation_finds_its_translation(self):
        program = self.folder / "moved" / "bin" / "arpad-cli"
        program.parent.mkdir(parents=True)
        shutil.copy(harness.ARPAD_CLI, program)
        shutil.copytree(harness.BUILD / "po" / "de", program.parents[1] / "share/locale/de")
        self.assertIn(b"Die Version anzeigen",
                      subprocess.check_output([program, "--help"], env=self.env))


class Spanish(Language, CliTest):
    name, game, cell = "es_ES", "Ana gana a Ben", "n1"
    paper = ["Resumen de resultados", "Cuadro cruzado", "6 de noviembre de 2026", "06/11/2026"]


class French(Language, CliTest):
    name, game, cell = "fr_FR", "Ana bat Ben", "N1"
    paper = ["Résumé des résultats", "Grille", "6 novembre 2026", "06/11/2026", "Page 1 sur"]


if __name__ == "__main__":
    harness.main()
