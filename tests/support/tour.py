"""A tour of every page and dialog. Each leg is a generator that leads the program from stop to
stop, and yields the stop's name once it is on the screen."""

import zipfile

import fide_list
from fide_list import Listed
from harness import SOURCE

LONG_NAME = "Maximiliana Wolkenstein-Rodenegg de la Fuente y Villanueva"
LADDER = f"""\
Ana, 1600
Ben, 1500
{LONG_NAME}, 1450
2025-03-01
Ana beat Ben
Ben drew {LONG_NAME}
2025-03-08
{LONG_NAME} beat Ana
Ana vs Ben
"""
SEASON = """\
{"format":"arpad","version":1,"players":3,"games":5,"start":"2026-09-07","by_month":true,\
"method":"fide"}
{"player":1,"name":"Ada Lind","rating":1800,"k":20}
{"player":2,"name":"Ben Okafor","rating":1800}
{"player":3,"name":"Cleo Marsh"}
{"game":"played","round":1,"date":"2026-09-07","first":1,"second":2,"result":"1-0"}
{"game":"played","round":2,"date":"2026-10-12","first":1,"second":3,"result":"1/2-1/2"}
{"game":"played","round":3,"date":"2026-10-19","first":3,"second":2,"result":"1-0"}
{"game":"played","round":4,"date":"2026-10-26","first":1,"second":2,"result":"1-0"}
{"game":"played","round":5,"date":"2026-10-27","first":2,"second":1,"result":"1-0"}
"""
CROSSTABLE = """\
Winter Open
Rk.\tName\tRtg\t1.Rd\t2.Rd\tPts.
1\tAda Lind\t1900\t3w1\t2b½\t1,5
2\tBen Okafro\t1800\t4w1\t1w½\t1,5
3\tCleo Marsh\t1700\t1b0\t4w1\t1
4\tDev Rao\t1600\t2b0\t3b0\t0
"""
LISTED = [Listed(1001, "Lind, Ada", [(1850, 40), None, None], 2012, sex="F"),
          Listed(1002, "Okafor, Ben", [(1790, 20), (1650, 20), None], 1970)]


def dialog(app, title, sign=None):
    """Stops at the dialog that is on its way, once it shows the sign, and then closes it."""
    parent = app.title
    app.await_window(title)
    if sign is not None:
        app.expect_text(sign)
    yield title
    app.close(parent)


def page(app, number, name):
    app.keys(f"alt+{number}")
    app.find(("Opponents", "Game list", "Standings list")[number - 1])
    yield name


def choose(app, menu, item):
    app.press(menu)
    app.press(item)


def calculator(launch, folder):
    app = launch()
    yield "Calculator"
    app.keys("alt+2")
    app.expect_text("No Games Here")
    yield "No Games"
    app.keys("alt+1")
    app.focus("Rating", "text", "Tab")
    app.type("\n1600 w 1450 d 1700 l 1500\n1500\n")
    app.expect_text("2 games still to play")
    yield "Calculator With Games"
    app.press("Which K Is Mine?")
    yield from dialog(app, "Which K Is Mine?")
    choose(app, "More About This Player", "What Do I Need?")
    yield from dialog(app, "What Do I Need?")
    choose(app, "More About This Player", "Other Games This Month…")
    yield from dialog(app, "Other Games")
    app.keys("ctrl+u")
    yield from dialog(app, "No List to Update From")
    app.keys("ctrl+w")
    yield from dialog(app, "Save Changes?")
    app.keys("ctrl+question")
    yield from dialog(app, "Keyboard Shortcuts")
    app.keys("F1")
    yield from dialog(app, "Help", "Manual")
    choose(app, "Main Menu", "About Arpad")
    yield from dialog(app, "About Arpad")


def tournament(launch, folder):
    path = folder / "example.arpad"
    path.write_bytes((SOURCE / "data" / "example.arpad").read_bytes())
    app = launch(path, title="Example Open")
    yield "Tournament Players"
    app.keys("F10")
    app.find("About Arpad")
    yield "Main Menu"
    app.keys("Escape")
    app.expect(lambda: app.find_all("About Arpad"), [])
    for keys, *stop in [("alt+Return", "Event Details"), ("F2", "Edit Player"),
                        ("ctrl+t", "Add Player"), ("ctrl+p", "Print Preview", "Page 1 of"),
                        ("ctrl+e", "Export")]:
        app.keys(keys)
        yield from dialog(app, *stop)
    choose(app, "More About This Player", "Remove Player")
    yield from dialog(app, "Remove Player?")
    choose(app, "More About This Player", "Merge With Another Player…")
    yield from dialog(app, "Merge Players")
    choose(app, "Main Menu", "Next Event…")
    yield from dialog(app, "Start the Next Event")
    choose(app, "More About This Game", "How Is This Worked Out?")
    yield from dialog(app, "How This Is Worked Out")
    yield from page(app, 2, "Tournament Games")
    app.keys("alt+2", "Down", "F2")
    yield from dialog(app, "Edit Game")
    yield from page(app, 3, "Tournament Standings")


def ladder(launch, folder):
    path = folder / "Club.txt"
    path.write_text(LADDER)
    app = launch(path, title="Club")
    app.focus("Rating Over Time", None, "Tab")
    yield "Ladder Players"
    yield from page(app, 2, "Ladder Games")
    yield from page(app, 3, "Ladder Standings")
    app.keys("alt+Return")
    yield from (f"Ladder {stop}" for stop in dialog(app, "Event Details"))
    app.keys("F7")
    yield from dialog(app, "Checks", "no result")
    app.keys("alt+2")
    app.type("Bne beat Ana\n")
    yield from dialog(app, "Add a New Player?")
    app.keys("alt+1")
    app.focus("Rating", "text", "Tab")
    app.keys("ctrl+a")
    app.type("1700\n")
    yield from dialog(app, "Rating 1700 From When?")


def season(launch, folder):
    path = folder / "Season.arpad"
    path.write_text(SEASON)
    with zipfile.ZipFile(folder / "standard_feb27.zip", "w") as archive:
        archive.writestr("players_list_foa.txt", fide_list.txt(LISTED))
    app = launch(path, title="Season", XDG_DATA_HOME=str(folder / "data"))
    app.focus("October 2026", "list item", "Tab")
    yield "Long Event Players"
    app.keys("Return")
    yield from dialog(app, "October 2026")
    app.keys("alt+Down", "alt+Down")
    app.expect_text("Earlier Games")
    yield "Unrated Player"
    choose(app, "More About This Player", "Earlier Games…")
    yield from dialog(app, "Earlier Games")
    app.paste(CROSSTABLE)
    yield from dialog(app, "Import Preview", "4 Games")

    app.keys("ctrl+l")
    app.await_window("Rating List")
    yield "No Rating List"
    app.press("Load a List…")
    app.choose_file("Open Rating List", folder / "standard_feb27.zip")
    app.await_window("Which List Is This?")
    yield app.title
    app.press("Load")
    app.await_window("Rating List")
    app.expect_text("2 players")
    yield app.title
    app.press("Update This Event…")
    app.await_window("Use a List of Another Month?")
    yield app.title
    app.press("Use It")
    app.await_window("Update From the List")
    app.expect_text("to update")
    yield app.title


def questions(launch, folder):
    path = folder / "Season.arpad"
    path.write_text(SEASON)
    app = launch(path, title="Season")
    app.focus("Rating", "text", "Tab")
    app.keys("Return")
    app.await_focus("Opponents", "list")
    app.type("Ben Okafro\n")
    yield from dialog(app, "Add a New Player?")
    app.keys("ctrl+a", "BackSpace")
    choose(app, "More About This Player", "What Do I Need?")
    yield from dialog(app, "No Games to Play")
    app.keys("ctrl+t")
    app.await_window("Add Player")
    app.type("Ada Lind\n\n")
    yield from dialog(app, "Another Player?")
    app.close("Season")

    app.keys("alt+2")
    app.type("1 2 1-0\n")
    yield from dialog(app, "Replace the Result?")
    app.keys("Escape")
    app.type("Dev Rao, 1600\n")
    path.write_text(SEASON.replace("Ada", "Adaline"))
    app.expect_text("Another program has changed this event’s file")
    yield "Banner"
    app.keys("ctrl+s")
    yield from dialog(app, "File Changed on Disk")
    app.press("Reload…")
    yield from dialog(app, "Discard Changes and Reload?")

    app.keys("ctrl+p")
    app.await_window("Print Preview")
    app.expect_text("Page 1 of")
    app.choose("Report", 2)
    app.find("All Players")
    yield "Slips"
    app.close("Season")

    (folder / "bad.txt").write_text("Ana, 1600\nAna beat Ana\n")
    app.keys("ctrl+o")
    app.choose_file("Open Event", folder / "bad.txt")
    app.title = "Season"
    yield from dialog(app, "Could Not Open File")


def spreadsheet(launch, folder):
    path = folder / "Members.csv"
    path.write_text("Name;Rating;Stärke\nRené;1600;1710\nZoë;1500;1480\n", "cp1252")
    app = launch(path, title="Preview")
    app.expect_text("UTF-8")
    yield "Unknown Encoding"
    app.choose("Encoding", 1)
    app.focus("Columns", None, "Tab")
    app.keys("Return")
    app.find("Stärke", "combo box")
    yield "Columns"
    app.press("Open")
    app.await_window("Members")
    app.keys("alt+2")
    app.press("Everyone Plays Everyone…")
    yield from dialog(app, "Everyone Plays Everyone")


LEGS = (calculator, tournament, ladder, season, questions, spreadsheet)
