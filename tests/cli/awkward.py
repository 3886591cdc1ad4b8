"""An event whose every text could be taken for something else."""

from over_limits import record

NAMES = ["<b>Ana</b> & Co", "=1+1", "@x", "+1+1", "-2+3", " =3+4", "100%s %n", 'Jörn "J"; O\'Neil',
         "Two\nLines", "</td><script>document.title = 1</script>", '<img src="seen.png">',
         "محمد بن علي", "李 明"]
STEERING = "Esc\x1b[2J\x9b2J\x07\x7f\r"
TITLE = "</title><i>Cup</i> \"&amp;\""


def awkward_event(names):
    """Each player meets the next, in two rounds."""
    text = record(format="arpad", version=1, players=len(names), games=len(names) - 1,
                  name=TITLE, director=names[-1], start="2027-01-02", method="fide")
    for number, name in enumerate(names, 1):
        text += record(player=number, name=name, rating=1500 + 20 * number, k=20)
    for number in range(1, len(names)):
        text += record(game="played", round=1 + number % 2, first=number, second=number + 1,
                       result="1-0", colours=True)
    return text
