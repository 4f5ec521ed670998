"""What a table says of each participant: rating, sex, birth, title, federation and club.

A cell that cannot be read is unknown, and no fault: the standings do not rest on it.
"""

import re
from collections.abc import Iterator
from functools import cache

from c07lint.model.details import Details
from c07lint.read.personal import personal_details, sex_of, sure_birth_year
from c07lint.read.tables import cells
from c07lint.read.tables.header import Role, without_aside
from c07lint.read.tables.layout import Layout
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.vocabulary import is_one_of, number_found, plain, section, words

_INDEX = re.compile(r"(?<=[0-9]{3}) ?- ?[0-9]{1,3}$")  # a DWZ with its count of events: 1650-34


def read_details(sheet: Sheet, layout: Layout) -> dict[int, Details]:
    """By `Row.place`."""
    blank = [""] * sheet.size
    births = (texts for _, texts in _columns(sheet, "born") if any(map(sure_birth_year, texts)))
    sex_header, sexes = next(_sexes(sheet), ("", blank))
    people = personal_details(sexes, next(births, blank), _titles(sheet, layout), sex_header)
    federations = next((texts for _, texts in _columns(sheet, "federation")), blank)
    teams = [] if sheet.teams else [sheet.texts(at) for at in sheet.columns(Role.TEAM)]
    clubs = next(iter([texts for _, texts in _columns(sheet, "club")] + teams), blank)
    rows = zip(sheet.body.participants, people, _ratings(sheet), federations, clubs, strict=True)
    return {
        place: one._replace(rating=rating, federation=_name(federation.upper()), club=_name(club))
        for place, one, rating, federation, club in rows
    }


@cache
def _headers(detail: str) -> list[str]:
    return [plain(header) for header in section("details")[detail]]


def _columns(sheet: Sheet, detail: str) -> Iterator[tuple[str, list[str]]]:
    """The header and cells of each column that is not empty, the likeliest first."""
    headers = {
        at: plain(without_aside(sheet.heading(at)))
        for at in sheet.columns(Role.OTHER, Role.UNKNOWN)
    }
    for wanted in _headers(detail):
        for at in (at for at, header in headers.items() if header == wanted):
            if any(texts := sheet.texts(at)):
                yield wanted, texts


def _name(text: str) -> str | None:
    return None if cells.is_empty(text) else " ".join(text.split())


def _ratings(sheet: Sheet) -> list[int | None]:
    """A national rating counts only where no column of ratings proper has any."""
    proper = [list(map(_rating, sheet.texts(at))) for at in sheet.columns(Role.RATING)]
    national = [list(map(_rating, texts)) for _, texts in _columns(sheet, "other_rating")]
    # `FIDE` may head a column of IDs.
    usable = proper + [one for one in national if sum(map(bool, one)) >= one.count(None)]
    return next(filter(any, usable), usable[0] if usable else [None] * sheet.size)


def _rating(text: str) -> int | None:
    try:
        return cells.rating(_INDEX.sub("", text)) or 0
    except ValueError:
        return None


def _sexes(sheet: Sheet) -> Iterator[tuple[str, list[str]]]:
    yield from _columns(sheet, "sex")
    for header, texts in _columns(sheet, "perhaps_sex"):
        marks = [sex_of(text) is not None for text in texts if text]
        if sum(marks) >= 0.9 * len(marks):
            yield header, texts
    for header, texts in _columns(sheet, "category"):
        found = [words("categories").fullmatch(plain(text)) for text in texts]
        if any(found):
            # A category without a letter says nothing, which a blank might.
            yield header, [(one and number_found(one)) or "?" for one in found]


def _titles(sheet: Sheet, layout: Layout) -> list[str]:
    """From a column of their own, which often has no header, or from beside the name."""
    columns = [
        sheet.texts(at)
        for at in sheet.columns(Role.OTHER, Role.UNKNOWN)
        if not sheet.heading(at) or is_one_of("titles", sheet.heading(at))
    ]
    columns.append([_title_beside(name) for name in sheet.texts(layout.names[0])])
    known = {text for text in set().union(*columns) if is_one_of("fide_titles", text)}
    return [next(filter(known.__contains__, texts), "") for texts in zip(*columns, strict=True)]


def _title_beside(name: str) -> str:
    """Wim is a given name, so a title must stand out by its capitals from two other words."""
    parts = name.split()
    if len(parts) < 3 or name.isupper():
        return ""
    ends = (parts[0].strip("()[]"), parts[-1].strip("()[]"))
    return next((word for word in ends if word.isupper() and is_one_of("fide_titles", word)), "")
