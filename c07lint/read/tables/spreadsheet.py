"""XLSX, XLS and ODS to pages, one for each sheet."""

import atexit
import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Timer
from typing import cast

from c07lint.model.errors import InputError
from c07lint.model.span import Span
from c07lint.read.archives import Archive, damaged, encrypted, is_archive
from c07lint.read.tables import workbook
from c07lint.read.tables.blocks import Line, Page
from c07lint.read.tables.grid import INVISIBLE, MOST_CELLS, MOST_FILLED_CELLS, MOST_ROWS, quote_row
from c07lint.read.tables.workbook import Refusal, Sheets

_SECONDS = 30
_WORKING_LIFE = 0.5  # seconds; only once a process ends is its memory free and its time counted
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
    try:
        process = _idle_process() or _Process()
    except OSError:
        return workbook.unpack(data, *_LIMITS)
    sheets: Sheets | Refusal = "damaged"
    try:
        sheets = process.unpack(data)
    finally:
        if isinstance(sheets, str) or process.worked > _WORKING_LIFE:
            process.end()
        else:
            _idle.append(process)
    return sheets


def _idle_process() -> "_Process | None":
    with suppress(IndexError):
        while not (process := _idle.pop()).is_alive:  # a Ctrl-C reaches it too
            process.end()
        return process
    return None


class _Process:
    """Runs `workbook.py`. That takes longer to start than most workbooks do, so it is kept."""

    def __init__(self) -> None:
        paths = [str(Path(one).absolute()) for one in sys.path[1:] if one]
        self.worked = 0.0
        self._running = subprocess.Popen(
            [sys.executable, "-PS", workbook.__file__, *map(str, _LIMITS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=Path(workbook.__file__).parent,  # Windows cannot delete a folder that is in use
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        )

    @property
    def is_alive(self) -> bool:
        return self._running.poll() is None

    def unpack(self, data: bytes) -> Sheets | Refusal:
        question, answer = self._running.stdin, self._running.stdout
        assert question and answer
        start, found = time.monotonic(), cast("Sheets | Refusal", "damaged")
        (timer := Timer(_SECONDS, self._running.kill)).start()
        try:
            with suppress(OSError, ValueError):  # it has ended before it read or answered all
                question.write(b"%d\n%b" % (len(data), data))
                question.flush()
                for line in answer:
                    if line.startswith(workbook.ANSWER):
                        found = json.loads(line.removeprefix(workbook.ANSWER))
                        break
                    if b"memory allocation" in line:
                        found = "full"
        finally:
            timer.cancel()
        self.worked += time.monotonic() - start
        return found

    def end(self) -> None:
        with suppress(OSError), self._running:
            self._running.kill()


@atexit.register
def _end_the_idle() -> None:
    while _idle:
        _idle.pop().end()


_idle: list[_Process] = []
if sys.platform != "win32" and sys.platform != "emscripten":
    os.register_at_fork(after_in_child=_idle.clear)  # each worker needs a process of its own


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
