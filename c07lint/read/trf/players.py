"""Record 001: a player, with every cell of the line."""

import re
from collections.abc import Iterator

from c07lint.model.errors import InputError
from c07lint.model.tournament import Participant
from c07lint.read.trf.cells import read_cells
from c07lint.read.trf.lines import Columns, Line, decimal

FIELDS: dict[str, Columns] = {
    "number": (3, 9),
    "sex": (9, 10),
    "title": (10, 14),
    "name": (14, 47),
    "rating": (48, 52),
    "federation": (52, 56),
    "fide_id": (56, 69),
    "born": (69, 79),
    "points": (79, 85),  # a column more on each side, for 100 points and over
    "rank": (85, 89),
}
_RATING = FIELDS["rating"]

_USUAL = re.compile(
    r"001 ([ 0-9]{3}[0-9]) .{5}(.{33}) ([ 0-9]{3}[0-9]| {4}) .{3}(.{13}).{10}"
    r" ([ 0-9][0-9]\.[0-9]) ([ 0-9]{3}[0-9]| {4})"
)
_WIDE_POINTS = re.compile(r"[0-9]{3}[.,][0-9]|[0-9]{2}[.,][0-9]{2}")
_NO_RATING = re.compile(r"-*|\*+|un?r|n/?a|nr|none", re.IGNORECASE)
_SHIFTED = (
    "The name belongs in columns 15-47, the rating in 49-52, the points in 81-84 "
    "and the rank in 86-89."
)


def read_player(line: Line) -> tuple[Participant, Line]:
    """The player, and the reading of the line under which its fields line up."""
    if line.text.isascii() and (player := _usual_player(line)):
        return player, line
    read, failures = [], []
    for reading in _readings(line):
        try:
            read.append((_any_player(reading), reading))
        except InputError as error:
            failures.append(error)
    if read:
        # A line that is mostly blank can be parsed either way, but has its points in only one.
        return max(
            read, key=lambda one: (bool(_USUAL.match(one[1].text)), one[0].points is not None)
        )
    # The reading that got furthest along the line is the one that its writer meant.
    raise max(failures, key=lambda error: error.problems[0].span.column or 0)


def _usual_player(line: Line) -> Participant | None:
    """The short way for a line that keeps to the specification, as nearly all do."""
    if not (match := _USUAL.match(line.text)):
        return None
    number, name, rating, fide_id, points, rank = match.groups()
    try:
        start, rated, place = int(number), int(rating.strip() or 0), int(rank.strip() or 0)
    except ValueError:  # a blank among the digits
        return None
    if not start:
        return None
    return Participant(
        start,
        name.strip(),
        read_cells(line),
        rated or None,
        _identifier(fide_id),
        decimal(points),
        place or None,
        line.number,
    )


def _readings(line: Line) -> Iterator[Line]:
    for reading in line.readings():
        yield reading
        if _WIDE_POINTS.fullmatch(reading.text, 80, 85):
            yield reading.without(79, 80)  # the points may have pushed the rest to the right


def _any_player(line: Line) -> Participant:
    if "\t" in line.text:
        column = line.text.index("\t")
        help = "A TRF has fixed columns: replace each tab with blanks."
        raise line.error("This line has a tab", (column, column + 1), help)
    number = line.whole(FIELDS["number"], "starting number")
    if not 0 < number < 10_000:
        raise line.error("A player needs a starting number from 1 to 9999", FIELDS["number"])
    wide = _WIDE_POINTS.fullmatch(line.text, 79, 84)  # these touch the date of birth
    _check_alignment(line, (*_RATING, 85, 89) if wide else (*_RATING, 79, 85, 89))
    rating = read_rating(line)
    points = line.points(FIELDS["points"])
    rank = line.whole(FIELDS["rank"], "rank") if line.field(*FIELDS["rank"]).strip("-") else 0
    return Participant(
        number=number,
        name=line.field(*FIELDS["name"]),
        rounds=read_cells(line),
        rating=rating,
        fide_id=_identifier(line.field(*FIELDS["fide_id"])),
        points=points,
        rank=rank or None,
        line=line.number,
    )


def read_rating(line: Line) -> int | None:
    _check_alignment(line, _RATING)
    unrated = _NO_RATING.fullmatch(line.field(*_RATING))
    return None if unrated else line.whole(_RATING, "rating") or None


def _check_alignment(line: Line, edges: tuple[int, ...]) -> None:
    """A number that runs over the edge of its field would be read as another number."""
    for edge in edges:
        if re.fullmatch(r"[0-9.,]{2}", line.text[edge - 1 : edge + 1]):
            raise line.error("The columns of this line are shifted", (edge - 1, edge + 1), _SHIFTED)


def _identifier(field: str) -> str | None:
    return field.strip().lstrip("0") or None
