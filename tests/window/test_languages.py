"""The window in German."""

import json

import harness
from window import WindowTest, wait


class German(WindowTest):
    def test_keys_words_and_figures(self):
        app = self.launch(title="Neues Turnier", **harness.make_locale("de_DE", self.folder))
        app.type("1500\n1600g1600d")
        app.expect_text("+15,6")

        app.paste("Ana, 1600\nBen, 1500\nRunde 2, 3. März 2027\nAna schlägt Ben\nBen drew Ana\n")
        app.expect_text("2 Partien eingetragen")
        app.keys("ctrl+s")
        path = self.folder / "turnier.arpad"
        app.choose_file("Turnier speichern", path)
        wait(path.exists, "the saved file")
        games = [json.loads(line) for line in path.read_text().splitlines()[-2:]]
        self.assertEqual([(game["round"], game["date"], game["result"]) for game in games],
                         [(2, "2027-03-03", "1-0"), (2, "2027-03-03", "1/2-1/2")])


if __name__ == "__main__":
    harness.main()
