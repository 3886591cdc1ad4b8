"""Writes rating lists in FIDE's layouts."""

from collections import namedtuple

# `figures` has a rating and a K, or None, for each type of list that the file holds.
Listed = namedtuple("Listed", "id name figures birth federation sex title",
                    defaults=(1990, "NOR", "M", ""))

HEAD = f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
PREFIXES = ("", "rapid_", "blitz_")


def txt_header(month=None):
    """With a month such as "JAN27" a single list's, else the combined list's."""
    columns = f"{month} Gms K  " if month else "SRtng SGm SK RRtng RGm Rk BRtng BGm BK "
    return f"{HEAD}{columns}B-day Flag\r\n"


def txt_row(player):
    figures = "".join(f"{pair[0]:<6}0   {pair[1]:<3}" if pair else " " * 13
                      for pair in player.figures)
    return (f"{player.id:<15}{player.name:61}{player.federation:4}{player.sex:4}{player.title:29}"
            f"{figures}{player.birth:04}      \r\n")


def xml_row(player):
    figures = "".join(
        f"<{p}rating>{rating}</{p}rating>\n<{p}games>0</{p}games>\n<{p}k>{k}</{p}k>\n"
        for p, (rating, k) in zip(PREFIXES, (pair or (0, 0) for pair in player.figures)))
    return (f"<player>\n<fideid>{player.id}</fideid>\n<name>{player.name}</name>\n"
            f"<country>{player.federation}</country>\n<sex>{player.sex}</sex>\n"
            f"<title>{player.title}</title>\n<w_title></w_title>\n<o_title></o_title>\n"
            f"<foa_title></foa_title>\n{figures}<birthday>{player.birth or ''}</birthday>\n"
            "<flag></flag>\n</player>\n")


def txt(players, month=None):
    return txt_header(month) + "".join(map(txt_row, players))


def xml(players):
    return f"<playerslist>\n{''.join(map(xml_row, players))}</playerslist>\n"
