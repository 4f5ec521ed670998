"""XLSX, XLS and ODS to pages, one for each sheet."""

import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from c07lint.model.errors import InputError
from c07lint.model.span import Span
from c07lint.read.archives import Archive, damaged, encrypted, is_archive
from c07lint.read.tables import workbook
from c07lint.read.tables.blocks import Line, Page
from c07lint.read.tables.grid import INVISIBLE, MOST_CELLS, MOST_FILLED_CELLS, MOST_ROWS, quote_row
from c07lint.read.tables.workbook import Refusal, Sheets

_SECONDS = 30
_LIMITS = (MOST_CELLS, MOST_ROWS, MOST_FILLED_CELLS)
_FAR_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{2,3})([0-9]{4,9})"')


def read_spreadsheet(name: str, data: bytes) -> list[Page]:
    if is_archive(data):
        _vet_archive(name, Archive(name, data))
    else:
        _vet_compound_file(name, data)
    sheets = _unpacked(data)
    if isinstance(sheets, str):
        raise _refusal(name, sheets)
    return [_page(name, title if len(sheets) > 1 else None, rows) for title, rows in sheets]


def _vet_archive(name: str, archive: Archive) -> None:
    is_ods = b"opendocument.spreadsheet" in archive.read("mimetype", missing=b"")
    if not is_ods and not any(member.lower().startswith("xl") for member in archive.members):
        raise _not_a_workbook(name)
    for member in archive.members:
        # Reading every part also proves its declared size and checksum.
        for cell in _FAR_CELL.finditer(archive.read(member)):
            columns = sum((letter - 64) * 26**at for at, letter in enumerate(cell[1][::-1]))
            if columns * int(cell[2]) > MOST_CELLS:
                raise _refusal(name, "large")


def _vet_compound_file(name: str, data: bytes) -> None:
    """The container of Office before 2007, and of any later file with a password."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise encrypted(name)
    if "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
        raise _not_a_workbook(name)


def _unpacked(data: bytes) -> Sheets | Refusal:
    if sys.platform == "emscripten" or not sys.executable or not Path(workbook.__file__).is_file():
        return workbook.unpack(data, *_LIMITS)
    command = [sys.executable, "-PS", workbook.__file__, *map(str, _LIMITS)]
    paths = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path[1:]))}
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_SECONDS, env=os.environ | paths
        )
        if done.returncode and b"memory allocation" in done.stderr:
            return "full"
        sheets: Sheets | Refusal = json.loads(done.stdout)
    except OSError:
        return workbook.unpack(data, *_LIMITS)
    except (subprocess.TimeoutExpired, ValueError):
        return "damaged"
    return sheets


def _refusal(name: str, refusal: Refusal) -> InputError:
    if refusal == "missing":
        cure = "Run `pip install python-calamine`, or save the standings as CSV."
        return InputError.at(name, "Reading a spreadsheet needs python-calamine", cure)
    if refusal in ("large", "long"):
        size = f"{MOST_CELLS:,} cells" if refusal == "large" else f"{MOST_ROWS:,} rows"
        cure = "Delete stray cells far from the table, or save its sheet as CSV."
        return InputError.at(name, f"This workbook spans over {size}", cure)
    if refusal == "full":
        size = f"{MOST_FILLED_CELLS:,} filled cells or {workbook.MOST_CHARACTERS:,} characters"
        cure = "Save the sheet of the standings as CSV."
        return InputError.at(name, f"This workbook has over {size}, or is damaged", cure)
    return encrypted(name) if refusal == "encrypted" else damaged(name)


def _not_a_workbook(name: str) -> InputError:
    cure = "Save the standings as XLSX, ODS, CSV or HTML."
    return InputError.at(name, "This file is not a spreadsheet", cure)


def _page(name: str, sheet: str | None, cells: list[list[str]]) -> Page:
    rows = [[cell and INVISIBLE.sub("", cell).strip() for cell in row] for row in cells]

    def locate(row: int, column: int) -> Span:
        cell = f"cell {_letters(column)}{row + 1}"
        location = f"sheet {sheet}, {cell}" if sheet else cell
        return Span(name, None, None, location, *quote_row(rows[row], column))

    lines = [Line(row, partial(locate, number)) for number, row in enumerate(rows)]
    return Page(name, [lines], sheet=sheet)


def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
