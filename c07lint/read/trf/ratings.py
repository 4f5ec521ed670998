"""Record 172 and the national rating lines: which of a player's two ratings counts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from c07lint.model.errors import InputError
from c07lint.model.tournament import Participant
from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.players import read_rating
from c07lint.read.trf.records import Records
from c07lint.text import count, series

# From the FIDE and the national rating, of which a missing one is 0.
_METHODS: dict[str, tuple[Callable[[int, int], int], str]] = {
    "NRO": (lambda fide, national: national, "the national ones"),
    "FIDON": (lambda fide, national: fide or national, "FIDE's, or else the national ones"),
    "NIDOF": (lambda fide, national: national or fide, "the national ones, or else FIDE's"),
    "HBFN": (max, "the higher of FIDE's and the national ones"),
    "LBFN": (
        lambda fide, national: min(fide or national, national or fide),
        "the lower of FIDE's and the national ones",
    ),
}
_NATIONAL_LINE = re.compile(r"(?!XX|BB[WDLZFU])[A-Z]{3} ([ 0-9]{3}[0-9])(?: |$)", re.IGNORECASE)


def with_ratings_that_count(records: Records, players: Sequence[Participant]) -> list[Participant]:
    """Where the file does not say enough to choose, record 001 stands, with a remark."""
    lines = national_lines(records, players)
    stated = records.first("172")
    words = re.findall(r"\w+", stated.value.upper()) if stated else []
    method = words[-1] if words else ""
    if len(words) > 1:
        lines = [line for line in lines if line.code == words[0]]
    if method == "FIDE" or not (stated or lines):
        return list(players)
    if why := _why_unusable(stated, method, lines):
        message = f"{why}, so the ratings are those of record 001"
        records.remark("record-not-used", message, (stated or lines[0]).span())
        return list(players)
    assert stated
    choose, chosen = _METHODS[method]
    national = dict(records.read(lines, _national_rating))
    rated = [
        replace(one, rating=choose(one.rating or 0, national.get(one.number, 0)) or None)
        for one in players
    ]
    message = f"the ratings are {chosen}, as record 172 says"
    if lost := sum(bool(a.rating and not b.rating) for a, b in zip(players, rated, strict=True)):
        message += f"; that leaves {count(lost, 'FIDE-rated player')} unrated"
    records.remark("national-ratings", message, stated.span())
    return rated


def national_lines(records: Records, players: Sequence[Participant]) -> list[Line]:
    """Three letters open a ruler too, but no starting number follows them there."""
    lines = records.lines(*filter(str.isalpha, records.codes))
    numbers = {player.number for player in players} if lines else ()
    return [
        line
        for line in lines
        if (match := _NATIONAL_LINE.match(line.text))
        and (number := match[1].strip()).isdecimal()
        and int(number) in numbers
    ]


def _why_unusable(stated: Line | None, method: str, lines: Sequence[Line]) -> str | None:
    federations = sorted({line.code for line in lines})
    if stated is None:
        return f"no record 172 says how the national ratings ({series(federations)}) count"
    said = f"record 172 ({quoted(stated.value)}) was not used"
    if method not in _METHODS:
        return f"{said}: it does not say which rating counts"
    if not lines:
        return f"{said}: the file has no national rating lines for it"
    if len(federations) > 1:
        return f"{said}: it does not choose between {series(federations)}"
    return None


def _national_rating(line: Line) -> tuple[int, int]:
    number, ratings, failures = line.whole((3, 8), "starting number"), [], []
    for reading in line.readings():
        try:
            ratings.append(read_rating(reading) or 0)
        except InputError as error:
            failures.append(error)
    if not ratings:
        raise failures[0]
    return number, max(ratings)  # counted in the wrong way, the columns are blank
