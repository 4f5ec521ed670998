"""The row of headers, and what each header says that its column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache

from c07lint.read.tables.grid import Cells
from c07lint.read.tables.labels import meanings
from c07lint.read.tables.vocabulary import plain, section, words

MOST_TITLE_ROWS = 100
_LONGEST_HEADER = 100
_CHANGE = re.compile(r"\+ ?/? ?-|[±Δ%€$£]")
_ONE = re.compile(r"\D{0,12}1\D{0,12}")
_ASIDE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$|\s*/\s*\d+$")  # "Points (max. 9)", "Score/9"


class Role(Enum):
    RANK = auto()
    NUMBER = auto()
    COUNTER = auto()  # `No.`: a rank, a starting number or neither
    FIDE_ID = auto()
    NAME = auto()
    LAST_NAME = auto()
    FIRST_NAME = auto()
    TEAM = auto()
    RATING = auto()
    POINTS = auto()
    ROUND = auto()
    TIEBREAK = auto()
    OTHER = auto()
    UNKNOWN = auto()


NAMING = frozenset({Role.NAME, Role.LAST_NAME, Role.TEAM})
SCORING = frozenset({Role.POINTS, Role.TIEBREAK})


@cache
def _roles() -> dict[str, Role]:
    details = [word for spellings in section("details").values() for word in spellings]
    listed = [("other", details), *section("headers").items()]
    return {plain(word): Role[role.upper()] for role, spellings in listed for word in spellings}


@lru_cache(maxsize=32768)  # every name of a list is asked about, in several passes
def role_of(header: str) -> Role:
    if not header or len(header) > _LONGEST_HEADER:
        return Role.UNKNOWN
    text = plain(header)
    if _CHANGE.search(header) and not meanings(header):
        return Role.OTHER
    if role := _roles().get(text):
        return role
    if words("rounds").fullmatch(text):
        return Role.ROUND
    if numbered(header) or words("numbered").fullmatch(text) or meanings(header):
        return Role.TIEBREAK
    if role := _roles().get(plain(without_aside(header))):
        return role
    if (role := _roles().get(plain(header.partition("/")[0]))) in NAMING:  # Name/Team
        return role
    return Role.OTHER if words("other_parts").search(text) else Role.UNKNOWN


def without_aside(header: str) -> str:
    return _ASIDE.sub("", header)


def is_listed(header: str) -> bool:
    """Whether it is one of the known headers, word for word."""
    return plain(header) in _roles()


def numbered(header: str) -> tuple[int, str] | None:
    """The 2 of `TB2`, and whatever follows it."""
    found = re.match(rf"{words('numbered').pattern} (\d\d?)\b ?(.*)", plain(header))
    return (int(found.groups()[-2]), found.groups()[-1]) if found else None


def known_headers(cells: Cells) -> int:
    return sum(role_of(cell) not in (Role.UNKNOWN, Role.ROUND) for cell in cells)


def is_header(cells: Cells) -> bool:
    roles = {role_of(cell) for cell in cells} if len(cells) > 1 else set()
    return bool(roles & NAMING and roles & SCORING)


def round_headers(cells: Cells) -> list[int]:
    """The columns that are headed 1, 2, 3 in any one way, such as `1.Tur`, `2.Tur`, `3.Tur`."""
    ones = (at for at, cell in enumerate(cells) if "1" in cell and _ONE.fullmatch(cell))
    firsts = (at for at in ones if not at or cells[at] != cells[at - 1])
    runs = (_counted_from(cells, at) for at in firsts if role_of(cells[at]) is not Role.TIEBREAK)
    return max(runs, key=len, default=[])


def _counted_from(cells: Cells, first: int) -> list[int]:
    columns = [first]
    for at in range(first + 1, len(cells)):
        if cells[at] == cells[first].replace("1", str(len(columns) + 1)):
            columns.append(at)
        elif cells[at] and cells[at] != cells[at - 1]:
            break
    return columns


def counts_rounds(cells: Cells) -> bool:
    """Whether the row heads rounds or opponents, in whatever language."""
    columns = round_headers(cells)
    if len(columns) < 2 or any(cell[:1].isdigit() for cell in cells[: columns[0]]):
        return False
    return len(columns) > 2 or not cells[columns[0]].isdigit()


def find_header(rows: Sequence[Cells]) -> int | None:
    """The first row that heads both a column of names and one of scores."""
    filled = (index for index, cells in enumerate(rows) if any(cells))
    for index, _ in zip(filled, range(MOST_TITLE_ROWS), strict=False):
        if is_header(rows[index]):
            return index
    return None


def first_with(roles: Sequence[Role], role: Role) -> int | None:
    return roles.index(role) if role in roles else None
