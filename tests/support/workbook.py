"""Writes rows as an XLSX workbook, with shared strings and date cells as spreadsheets save them."""

import datetime
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SHEET = "xl/worksheets/sheet1.xml"
DAY_ZERO = datetime.date(1899, 12, 30)


def relations(*targets):
    entries = "".join(f'<Relationship Id="{kind}" Type="{TYPES}/{kind}" Target="{path}"/>'
                      for kind, path in targets)
    return ('<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f"{entries}</Relationships>")


PARTS = {
    "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
    "xl/_rels/workbook.xml.rels": relations(
        ("worksheet", f"/{SHEET}"), ("styles", "styles.xml"),
        ("sharedStrings", "sharedStrings.xml")),
    "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{TYPES}"><sheets>'
                       '<sheet name="Results" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    "xl/styles.xml": f'<styleSheet xmlns="{MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>'
                     "</cellXfs></styleSheet>",
}


def write_parts(path, sheet, strings):
    """`sheet` gives the bytes of the sheet in pieces, and fills `strings` by its end."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open(SHEET, "w") as part:
            part.writelines(sheet)
        items = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
        archive.writestr("xl/sharedStrings.xml", f'<sst xmlns="{MAIN}">{items}</sst>')
        for name, text in PARTS.items():
            archive.writestr(name, text)
    return path


def write_workbook(path, rows):
    """A row has at most 26 cells, each a text, a number or a date."""
    strings = {}

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
        if isinstance(value, datetime.date):
            return f'<c r="{place}" s="1"><v>{(value - DAY_ZERO).days}</v></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def sheet():
        yield f'<worksheet xmlns="{MAIN}"><sheetData>'.encode()
        for number, row in enumerate(rows, 1):
            cells = "".join(cell(f"{chr(ord('A') + column)}{number}", value)
                            for column, value in enumerate(row) if value != "")
            yield f'<row r="{number}">{cells}</row>'.encode()
        yield b"</sheetData></worksheet>"

    return write_parts(path, sheet(), strings)
