"""Limits on a table written as text, applied before it is cut into cells."""

from c07lint.model.errors import InputError
from c07lint.model.span import Source, Span

MOST_ROWS = 100_000
MOST_TEXT_CELLS = 2_000_000
_LONGEST_LINE = 100_000
_DIVIDERS = ";\t,|│┃║"


def too_large(name: str, most: int, unit: str) -> InputError:
    return InputError.at(name, f"This table has over {most:,} {unit}", "Give only the standings.")


def check_size(source: Source) -> None:
    lines = source.lines
    if len(lines) > MOST_ROWS:
        raise too_large(source.name, MOST_ROWS, "lines")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            cause = f"This line has over {_LONGEST_LINE:,} characters, too many for a table's row"
            raise InputError.at(Span(source.name, number), cause)
    if max(map("".join(lines).count, _DIVIDERS)) > MOST_TEXT_CELLS:
        raise too_large(source.name, MOST_TEXT_CELLS, "cells")
