"""Lets the tour, which names things in English, lead the program in German."""

import gettext
import itertools

import window
from harness import BUILD

# What the program puts together from several texts.
COMPOSED = {
    "October 2026": "Oktober 2026",
    "Page 1 of": "Seite 1 von",
    "2 games still to play": "Noch 2 Partien",
    "4 Games": "4 Partien",
    "2 players": "2 Spieler",
    "no result": "Ergebnis",
    "to update": "aktualisieren",
    "Rating 1700 From When?": "Elo 1700 ab wann?",
}


def read_catalogue():
    """Each English text, without its context and mnemonic, with all its translations."""
    with open(BUILD / "po" / "de" / "LC_MESSAGES" / "arpad.mo", "rb") as file:
        messages = gettext.GNUTranslations(file)._catalog
    catalogue = {english: {german} for english, german in COMPOSED.items()}
    for english, german in messages.items():
        if isinstance(english, str):
            plain = english.rpartition("\x04")[2].replace("_", "")
            catalogue.setdefault(plain, set()).add(german.replace("_", ""))
    return catalogue


CATALOGUE = read_catalogue()


def translations(english):
    return CATALOGUE.get(english, set()) | {english}


class GermanArpad(window.Arpad):
    def await_window(self, title):
        window.wait(lambda: window.active_title() in translations(title),
                    lambda: f"{title!r}, not {window.active_title()!r}")
        self.title = window.active_title()

    def search(self, name, role):
        search = super().search
        return itertools.chain.from_iterable(search(each, role) for each in translations(name))

    def expect_text(self, part):
        window.wait(lambda: any(each in text for text in window.each_text(self.window())
                                for each in translations(part)),
                    lambda: f"{part!r} among {window.texts(self.window())!r}")
