"""The cells of a workbook as text, through python-calamine.

A damaged workbook can make the library abort or fill the memory, which no `except` can catch.
So this file is run as a program of its own, and imports nothing of c07lint. It reads one workbook
after another, each after a line with its size, and answers each with a line of JSON.
"""

import io
import json
import sys
from contextlib import suppress
from datetime import datetime, time
from typing import Literal

Sheets = list[tuple[str, list[list[str]]]]
Refusal = Literal["missing", "encrypted", "large", "long", "full", "damaged"]

ANSWER = b"answer:"  # opens that line, which may come among the library's complaints
MOST_CHARACTERS = 20_000_000
_MOST_MEMORY = 950_000_000


def unpack(data: bytes, most_cells: int, most_rows: int, most_filled: int) -> Sheets | Refusal:
    """Hidden sheets come last."""
    try:
        import python_calamine as calamine
    except ImportError:
        return "missing"
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = calamine.SheetVisibleEnum.Visible
        sheets: Sheets = []
        characters = 0
        for about in sorted(book.sheets_metadata, key=lambda about: about.visible != shown):
            if about.typ != calamine.SheetTypeEnum.WorkSheet:
                continue
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (-1, -1)
            if (most_cells := most_cells - (last_row + 1) * (last_column + 1)) < 0:
                return "large"
            if (most_rows := most_rows - last_row - 1) < 0:
                return "long"
            rows = sheet.to_python(skip_empty_area=False)
            for row in rows:  # a few bytes can repeat a cell, or a long text, a million times
                most_filled -= len(row) - row.count("")
                characters += sum(len(cell) for cell in filter(None, row) if isinstance(cell, str))
                if most_filled < 0 or characters > MOST_CHARACTERS:
                    return "full"
            sheets.append((about.name, [list(map(_shown, row)) for row in rows]))
    except (KeyboardInterrupt, SystemExit):
        raise
    except MemoryError:
        return "full"
    except BaseException as error:  # a panic is not an Exception
        return "encrypted" if isinstance(error, calamine.PasswordError) else "damaged"
    return sheets


def _shown(value: object) -> str:
    """Seven digits drop the noise of binary fractions, even in single precision."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{round(value, 6):.7g}"
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    while size := sys.stdin.buffer.readline():
        found = unpack(sys.stdin.buffer.read(int(size)), *map(int, sys.argv[1:]))
        sys.stdout.buffer.write(b"\n%b%b\n" % (ANSWER, json.dumps(found).encode()))
        sys.stdout.buffer.flush()
