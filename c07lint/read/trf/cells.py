"""A player's rounds, each in ten columns: opponent, colour and result."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from c07lint.model.errors import InputError
from c07lint.model.scoring import Result
from c07lint.model.tournament import ABSENT, MOST_ROUNDS, Colour, Round, cycle_length
from c07lint.read.trf.lines import Columns, Line, quoted

_FIRST = 89  # the two blanks before a cell belong to it
_WIDTH = 10
_MOST_KNOWN = 1 << 16
_COLOURS: dict[str, Colour] = {"W": "w", "B": "b", "-": "", " ": ""}

RESULTS = {
    **dict.fromkeys("1W", Result.WIN),
    **dict.fromkeys("=D½", Result.DRAW),
    **dict.fromkeys("0L", Result.LOSS),
    **dict.fromkeys("?X*", Result.PENDING),
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "U": Result.PAIRING_BYE,
    "F": Result.FULL_BYE,
    "H": Result.HALF_BYE,
    "Z": Result.ZERO_BYE,
}
# How nearly every game ends its cell.
_AFTER_OPPONENT = {
    f" {colour} {code}": (colour, RESULTS[code])
    for colour in (_COLOURS["W"], _COLOURS["B"])
    for code in "1=0+-"
}
_BYE_WORTH_THE_SAME = {
    Result.WIN: Result.FULL_BYE,
    Result.DRAW: Result.HALF_BYE,
    Result.FORFEIT_WIN: Result.PAIRING_BYE,
}


class _BadCellError(ValueError):
    def __init__(self, cause: str, part: Columns, help: str | None = None) -> None:
        self.cause, self.part, self.help = cause, part, help


def columns_of(round_number: int) -> Columns:
    start = _FIRST + _WIDTH * (round_number - 1)
    return start + 2, start + _WIDTH


def cell_count(line: Line) -> int:
    return -((_FIRST - len(line.text)) // _WIDTH)


def is_bare_dash(line: Line, round_number: int) -> bool:
    """`0000 - -` or a lone `-`: an absence in most programs, and a bye with points in a few."""
    start, end = columns_of(round_number)
    as_result = line.text[end - 1 : end] == "-" and not line.text[start : end - 1].strip("0 -")
    return as_result or is_lone_dash(line, round_number)


def is_lone_dash(line: Line, round_number: int) -> bool:
    return line.field(*columns_of(round_number)) == "-"


def lacks_result(line: Line, round_number: int) -> bool:
    """`0000 -` and no more: a bye of a kind that the line does not state."""
    return line.field(*columns_of(round_number)) == "0000 -"


def is_unknown(line: Line, round_number: int) -> bool:
    """`?` or `X`, which has points of its own, unlike a result that is only not entered yet."""
    end = columns_of(round_number)[1]
    return line.text[end - 1 : end] in ("?", "X", "x")


def read_cells(line: Line) -> tuple[Round, ...]:
    cells = _cutter(len(line.text))(line.text)
    try:
        return tuple(map(_known.__getitem__, cells))
    except _BadCellError:
        return tuple(_placed_cell(line, number, cell) for number, cell in enumerate(cells, 1))


@lru_cache(maxsize=32)
def _cutter(length: int) -> Callable[[str], Sequence[str]]:
    """Cuts a line of this length into its cells."""
    cuts = [slice(start, start + _WIDTH) for start in range(_FIRST, length, _WIDTH)]
    # Only with two items or more does `itemgetter` give a tuple.
    return itemgetter(*cuts) if cuts[1:] else lambda text: [text[cut] for cut in cuts]


class _Known(dict[str, Round]):
    """The cells met so far, by their text. It is twice as quick to ask as `lru_cache`."""

    def __missing__(self, written: str) -> Round:
        if len(self) >= _MOST_KNOWN:
            self.clear()
        cell = self[written] = _cell(written)
        return cell


_known = _Known()


def _placed_cell(line: Line, round_number: int, cell: str) -> Round:
    try:
        return _cell(cell)
    except _BadCellError as bad:
        start = _FIRST + _WIDTH * (round_number - 1)
        columns = (start + bad.part[0], start + bad.part[1])
        raise line.error(f"In round {round_number}, {bad.cause}", columns, bad.help) from None


def _cell(written: str) -> Round:
    digits, usual = written[2:6].lstrip(" "), _AFTER_OPPONENT.get(written[6:])
    if usual and written[:2] == "  " and digits.isdecimal() and (number := int(digits)):
        return Round(number, *usual)
    cell = written.ljust(_WIDTH)
    opponent, colour, code = cell[2:6].strip(), cell[7].upper(), cell[9].upper()
    if (cell[:2] + cell[6] + cell[8]).strip():
        help = "A round is ten columns wide, and the first starts in column 92."
        raise _BadCellError(f"{quoted(cell)} is out of its columns", (0, _WIDTH), help)
    if opponent.strip("-") and not opponent.isdecimal():
        raise _BadCellError(f"the opponent {quoted(opponent)} is not a number", (2, 6))
    if colour not in _COLOURS:
        raise _BadCellError(f"{quoted(cell[7])} is not a colour", (7, 8), "Use w, b or -.")
    if code != " " and code not in RESULTS:
        help = "Use 1, = or 0 for a game, + or - for a forfeit, and U, F, H or Z for a bye."
        raise _BadCellError(f"{quoted(cell[9])} is not a result", (9, 10), help)
    if number := int(opponent.strip("-") or 0):
        return _paired(number, _COLOURS[colour], RESULTS.get(code, Result.PENDING))
    return _unpaired(_COLOURS[colour], RESULTS.get(code, Result.ZERO_BYE))


def _paired(opponent: int, colour: Colour, result: Result) -> Round:
    # Lichess writes Z for a game in progress.
    return Round(
        opponent, colour, Result.PENDING if colour and result is Result.ZERO_BYE else result
    )


def _unpaired(colour: Colour, result: Result) -> Round:
    if colour and result in (Result.FORFEIT_WIN, Result.FORFEIT_LOSS):
        return Round(0, colour, result, inferred=True)
    if result in _BYE_WORTH_THE_SAME:
        return Round(0, "", _BYE_WORTH_THE_SAME[result], inferred=True)
    if result in (Result.LOSS, Result.FORFEIT_LOSS, Result.ZERO_BYE):
        return ABSENT
    return Round(0, "", result)


def round_limit(rows: Sequence[Line]) -> int:
    """Beyond 100 only for a round robin, in which every line is long."""
    counts = list(map(cell_count, rows))
    typical = sorted(counts)[len(rows) // 2] if rows else 0
    limit = max(MOST_ROUNDS, min(2 * cycle_length(len(rows)), 2 * typical))
    for row, cells in zip(rows, counts, strict=True):
        if cells > limit:
            raise too_many_rounds(row, cells, columns_of(limit + 1))
    return limit


def too_many_rounds(line: Line, rounds: int, columns: Columns | None = None) -> InputError:
    help = f"The limit is {MOST_ROUNDS} rounds, or what a round robin of the field needs."
    return line.error(f"This line goes up to round {rounds}", columns, help)


def round_number(line: Line, columns: Columns, limit: int) -> int:
    number = line.whole(columns, "round")
    if number > limit:
        raise too_many_rounds(line, number, columns)
    if not number:
        raise line.error(f"Record {line.code} needs a round here", columns)
    return number
