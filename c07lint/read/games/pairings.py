"""The rows of a pairing list, whatever its layout.

Programs put titles, ratings and points wherever they like. So a row is only parted into names and
figures here, and `event/pairings.py` finds the players among them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice, pairwise
from pathlib import PurePath
from typing import NamedTuple

from c07lint.model.pairings import ListRow, Mention, PairingList
from c07lint.model.scoring import Result
from c07lint.read.dates import readings as days
from c07lint.read.games.columns import cell, is_name
from c07lint.read.games.notation import as_points, as_round, as_score, means, mentions, round_named
from c07lint.read.tables.blocks import Line, Page, Printed
from c07lint.read.tables.printed import as_row
from c07lint.read.tables.textheader import Word

_MOST_LINES = 10_000
_LONGEST_LINE = 400
_MOST_OTHER_LINES = 6  # titles and footers, around however few boards
_PIECE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[–—]|[^\s()\[\]–—]+")
_VERSUS = re.compile(r"[-‐‑–—−:]+|vs?\.?|VS\.?|Vs\.?")
_FIGURE = re.compile(r"(?<![\w.,])(?:[0-9]{0,2}½|1/2|[0-9]{1,9}(?:[.,][05]0?)?)(?!\w)")
_WHOLE = re.compile(r"#?([0-9]{1,4})(?:\.0|[.):])?")
_IN_NUMBERS = re.compile(r"(?:[0-9]{1,4}(?![0-9])[-‐‑–—−:.,;)#\s]*+(?:vs?\.?\s*)?){1,3}", re.I)
_DAY_OR_HOURS = re.compile(
    r"(?:[0-9]{1,2}[-./]){2}(?:19|20)[0-9]{2}|(?:19|20)[0-9]{2}(?:[-./][0-9]{2}){2}"
    r"|[0-9]{1,2}:[0-9]{2}\s*[-–]\s*[0-9]{1,2}:[0-9]{2}"
)
_ASIDE = re.compile(r"_+|\*|(?<=[0-9])\.0\b|\([^()]*\)")  # a blank for the result, or the points


class _Header(NamedTuple):
    """Which cell holds what, in the rows that have as many cells."""

    width: int
    white: int
    black: int
    board: int | None
    result: int | None
    round: int | None


class _Reading(NamedTuple):
    rows: list[ListRow]
    labelled: bool
    others: int  # lines that are neither a board nor a heading
    declared: int | None


def read_pairings(pages: Iterable[Page]) -> PairingList | None:
    """None if no line could be a board."""
    readings, file = [], ""
    for page in pages:
        file, lines = page.file, list(_lines(page))
        titles = (page.sheet or "", PurePath(file).stem.replace("_", " "))
        if len(lines) <= _MOST_LINES:
            readings.append(_read(lines, next(filter(None, map(round_named, titles)), None)))
    readings = [one for one in readings if any(map(is_board, one.rows))]
    if not readings:
        return None
    best = max(readings, key=lambda one: (one.labelled, sum(map(is_board, one.rows))))
    boards = list(filter(is_board, best.rows))
    last = [row for row in boards if row.round == boards[-1].round]
    # A web page has its menus around the list.
    most_others = _MOST_OTHER_LINES + len(boards) * (3 if best.labelled else 0.5)
    if not best.labelled:  # a line or two of figures in a short notice is no list
        most_others = min(most_others, 2 * (len(boards) - 1))
    alone = best.others <= most_others and 2 * sum(row.scored for row in last) < len(last)
    return PairingList(file, [one.rows for one in readings], best.labelled, alone, best.declared)


def has_header(page: Page) -> bool:
    """The page opens with a pairing list, and has no other table."""
    lines = [line for line, _ in islice(_lines(page), 12)]
    for line, below in pairwise(lines):
        if (header := _header(line)) and header.result is not None:
            tables = sum(isinstance(block, list) for block in page.blocks)
            row = _in_names(below, None)
            return tables < 2 and is_board(row) and not row.scored
    return False


def is_board(row: ListRow) -> bool:
    return len(row.mentions) > 1 and row.bye is None


def _lines(page: Page) -> Iterator[tuple[Line, bool]]:
    """Each with whether its cells stand in the columns of its header."""
    for block in page.blocks:
        if isinstance(block, Printed):
            runs: list[list[Word]] = [list(block.words[:1])]
            for before, word in pairwise(block.words):
                if word.start - before.end > 1:
                    runs.append([])
                runs[-1].append(word)
            lines = [as_row(block, runs)]
        else:
            lines = block if isinstance(block, list) else [block]
        yield from ((line, isinstance(block, list)) for line in lines if any(line.cells))


def _read(lines: Sequence[tuple[Line, bool]], number: int | None) -> _Reading:
    rows: list[ListRow] = []
    header = heading = declared = None  # `heading` is one such as `Not paired:`
    labelled, others = False, 0
    for line, in_columns in lines:
        text = " ".join(" ".join(line.cells).split())
        if len(text) > _LONGEST_LINE:
            others += _MOST_OTHER_LINES
            continue
        if own := _header(line):
            header, heading, labelled = own, None, True
            number = round_named(text) or number
            continue
        if not rows and text.isdecimal() and len(text) < 5:
            declared = int(text)
            continue
        columns = header if header and in_columns and len(line.cells) >= header.width else None
        row = _in_numbers(line, columns) or _in_names(line, columns)
        is_numbered_board = is_board(row) and row.board and (header or rows or row.board == 1)
        if (named := round_named(text)) and not (is_numbered_board and not _opens_round(text)):
            number, heading = named, None
            continue
        if row.bye and not row.mentions:
            heading = row.bye
            continue
        if heading and not row.bye and not row.versus:
            row = row._replace(bye=heading)
        if header and header.black < header.white:
            row = row._replace(mentions=row.mentions[::-1])
        others += not (is_board(row) or row.bye) or len(text.split()) > 30
        if rows and rows[-1].mentions[0].number and _has_a_pair(text, row):
            row = ListRow((Mention(text, line.locate(0)),), unread=True)
        if row.mentions:
            stated = columns and columns.round is not None and cell(line.cells, columns.round)
            number = (as_round(stated) if stated else None) or number
            rows.append(row._replace(round=number))
    by_number = [row for row in rows if row.mentions[0].number is not None]
    # Among boards in names, a line of figures is a date or a time; among figures, names are titles.
    if 2 * sum(map(is_board, by_number)) >= sum(map(is_board, rows)):
        others += len(rows) - len(by_number)
        rest = [
            r
            for r in rows
            if r.mentions[0].number is not None or r.bye or r.unread or (r.versus and r.board)
        ]
        return _Reading(rest, labelled, others, declared)
    rows = [r for r in rows if (r.mentions[0].number is None or r.bye) and not r.unread]
    return _Reading(rows, labelled, others, None)


def _has_a_pair(text: str, row: ListRow) -> bool:
    """The line opens as a board in numbers does, but was not read as one."""
    is_read = is_board(row) or row.bye or (row.mentions and row.mentions[0].number is not None)
    return not is_read and _WHOLE.match(text) is not None and not days(text.split()[0])


def _opens_round(text: str) -> bool:
    """`1. Runde am 3. Mai` opens with a number as a board does."""
    return round_named(" ".join(text.split()[:2])) is not None


def _header(line: Line) -> _Header | None:
    cells = list(line.cells)
    if sum(map(bool, cells)) == 1:
        cells = " ".join(cells).split()

    def column(kind: str, fits: Callable[[str, str], bool] = means) -> int | None:
        return next((at for at, text in enumerate(cells) if fits(kind, text)), None)

    sides = [column(colour) for colour in ("white", "black")]
    if None in sides:  # `White player`
        sides = [column(colour, mentions) for colour in ("white", "black")]
    names = [at for at, text in enumerate(cells) if means("name", text)]
    if None in sides and len(names) == 2 and column("result") is not None:
        sides = [*names]
    white, black = sides
    # Players are called White and Black too, but their row has a number or their given names.
    is_row = _WHOLE.fullmatch(next(filter(None, cells), "")) or any(", " in one for one in cells)
    if white is None or black is None or white == black or is_row or sum(map(bool, cells)) > 20:
        return None
    if len(cells) == len(" ".join(line.cells).split()) > 12 and len(line.cells) == 1:
        return None  # a sentence
    width = max(white, black) + 1
    return _Header(width, white, black, column("board"), column("result"), column("round"))


def _bye(text: str) -> Result | None:
    if means("unpaired", text):
        return Result.ZERO_BYE
    if not (means("bye", text) or means("allocated", text)):
        return None
    if mentions("half", text) or re.search(r"½|1/2|0[.,]5", text):
        return Result.HALF_BYE
    if mentions("zero", text) or text.lower().startswith(("0-p", "0 p")):
        return Result.ZERO_BYE
    return Result.PAIRING_BYE


def _whole(text: str) -> int | None:
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found else None


def _in_numbers(line: Line, header: _Header | None) -> ListRow | None:
    """`4 - 9`, `3. 4 - 9`, `41 bye`, or a pairing engine's `41 0`."""
    span = line.locate(next(at for at, text in enumerate(line.cells) if text))
    board, cells = None, line.cells
    if header:
        cells = [cell(cells, header.white), cell(cells, header.black)]
        cells = cells[::-1] if header.black < header.white else cells  # the caller turns them
        at = header.board if header.board is not None else 0 if header.white else None
        board = None if at is None or at == header.round else _whole(cell(line.cells, at))
    text = " ".join(filter(None, cells))
    text = _ASIDE.sub("", text).strip()
    if (first := text.partition(" "))[0] and means("board", first[0]):
        text = first[2]
    found = _IN_NUMBERS.search(text)
    rest = f"{text[: found.start()]} {text[found.end() :]}".strip() if found else ""
    bye = _bye(rest) or _bye(rest.rstrip("01 ")) if rest else None
    if not found or (rest and not bye) or _DAY_OR_HOURS.fullmatch(text):
        return None
    numbers = [int(one) for one in re.findall("[0-9]+", found[0])]
    if not bye and len(numbers) > 1 and numbers[-1] == 0:
        bye, numbers = Result.PAIRING_BYE, numbers[:-1]
    if len(numbers) > (1 if bye else 2):
        board, *numbers = numbers
    players = tuple(Mention(str(number), span, number) for number in numbers)
    return ListRow(players, board=board, bye=bye, bye_points=_under_result(line, header))


def _under_result(line: Line, header: _Header | None) -> Fraction | None:
    text = cell(line.cells, header.result) if header and header.result is not None else ""
    if score := as_score(text):
        return score.first if score.total else None
    return as_points(text) if text not in ("-", "") else None


def _pieces(line: Line) -> Iterator[tuple[int, str, str | None]]:
    """Runs of a name's words, and single other words: each with its cell and the word after it."""
    for at, text in enumerate(line.cells):
        if _bye(text) or as_score(text):
            yield at, text, None
            continue
        run: list[str] = []
        for word in [*_PIECE.findall(text), ""]:
            is_word = is_name(word) or (run and _bye(word))
            if is_word and word[0] not in "([" and not _VERSUS.fullmatch(word):
                run.append(word.removesuffix(":"))
                if not word.endswith(":"):
                    continue
                word = ""
            for name in _without_bye(run):
                yield at, name, word
            run = []
            if word:
                yield at, word, None


def _without_bye(words: list[str]) -> list[str]:
    """A name, and the words of a bye that follow it after a single blank."""
    start = next((at for at in range(len(words)) if _bye(" ".join(words[at:]))), len(words))
    return [" ".join(part) for part in (words[:start], words[start:]) if part]


def _in_names(line: Line, header: _Header | None) -> ListRow:
    pieces = list(_pieces(line))
    if len(pieces) > 1 and means("board", pieces[0][1]):
        del pieces[0]
    if header and header.round is not None:
        pieces = [piece for piece in pieces if piece[0] != header.round]
    at = header.board if header else None
    first = next((one for one in pieces if at in (None, one[0])), None)
    if first and (board := _whole(first[1])) is not None:
        pieces.remove(first)
    else:
        board = None
    names: list[Mention] = []
    figures: list[Fraction] = []
    bye, versus, scored = None, False, False
    for at, text, after in pieces:
        if own := _bye(text):
            bye = own
        elif _VERSUS.fullmatch(text):
            versus |= bool(names)
        elif score := as_score(text):
            scored |= bool(score.total)
            figures.append(score.first)
        elif is_name(text) and text[0] not in "([":
            longer = f"{text} {after}" if after and after.isdecimal() else None
            names.append(Mention(text, line.locate(at), None, longer))
        else:
            figures += map(_value, _FIGURE.findall(text))
    points = _under_result(line, header)
    scored |= bool(points) and not bye
    return ListRow(tuple(names), None, board, tuple(figures), bye, points, versus, scored)


def _value(text: str) -> Fraction:
    return as_points(text) or Fraction(text.replace(",", ".").replace("½", ".5"))
