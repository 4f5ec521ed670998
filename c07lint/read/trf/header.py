"""The records about the event as a whole: dates, system, rounds, tie-breaks and pairings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from itertools import groupby, pairwise

from c07lint.model.errors import InputError
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.tournament import (
    MOST_ROUNDS,
    Acceleration,
    Colour,
    ForbiddenPairs,
    Participant,
    Written,
    cycle_length,
)
from c07lint.read.dates import LONGEST_EVENT, Readings, ending_in_time, plausible, readings
from c07lint.read.system import Declaration, Format
from c07lint.read.trf.cells import columns_of, too_many_rounds
from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.records import Records
from c07lint.text import fold

_MOST_TIEBREAKS = 100  # as in a regulations file
_ITEM = re.compile(r"[^,;\s](?:[^,;]*[^,;\s])?")
_CODE = re.compile(r"(?:[A-Z]{2,6}|[a-z]{2,4}|MPvGP)(?:[:/-]\S+)?|OTHER_\S+")
_SCORES = ("PTS", "MPTS", "GPTS")
_SCORE_IN_WORDS = re.compile(r"(?:total |match |game )?(?:points|score)", re.IGNORECASE)

_SYSTEM_CODE = re.compile(r"(?:FIDE|BERGER|CUSTOM)(?:_[A-Z0-9]+)+")
_WORDS: dict[Format, str] = {
    "other": r"knock ?out|k o|ko|elimination|(?:double)?scheveningen|schiller|keizer",
    "round robin": (
        r"(?:double)?round ?robin|berger|d?rr|all play all|(?:doppel|voll)?rund(?:enturnier|ig)"
        r"|rundensystem|toutes rondes|todos contra todos|all ?italiana|kolowy|кругов\w+"
    ),
    "swiss": (
        r"(?:double)?swiss(?:system)?|dutch|dubov|burstein|lim|schweizer\w*|suisse|suizo|suico|svizzero"
        r"|zwitsers|szwajcarski|швеицар\w+"
    ),
}
_TEAMS = re.compile(r"\b(?:teams?|mannschaft\w*|equip[eo]s?|squadre|командн\w+)\b")

_FIRST_COLOURS: dict[str, Colour] = {
    **dict.fromkeys(("w", "white", "white1"), "w"),
    **dict.fromkeys(("b", "black", "black1"), "b"),
}
_ACCELERATION = ((4, 8), (9, 13), (14, 17), (18, 21), (22, 26), (27, 31))
_LAST_ROUND = 999


# The header's fields, by the names that rules know them by, and the records that hold them.
_FIELDS = {
    "declared_name": ("012",),
    "venue": ("022",),
    "federation": ("032",),
    "first_day": ("042",),
    "last_day": ("052",),
    "declared_players": ("062",),
    "declared_rated_players": ("072",),
    "declared_teams": ("082",),
    "type": ("092",),
    "chief_arbiter": ("102",),
    "deputy_arbiters": ("112",),
    "time_control": ("122",),
    "round_dates": ("132",),
    "declared_rounds": ("142", "XXR"),
    "initial_colour": ("152", "XXC"),
    "declared_scoring": ("162", "XXS"),
    "ranking_method": ("172",),
    "paired_by": ("182",),
    "type_code": ("192",),
    "declared_tiebreaks": ("212", "202"),
    "time_control_code": ("222",),
    "board_colours": ("352",),
    "declared_match_scoring": ("362",),
}
# Dates with a whole year may touch each other, and some programs put blanks after the dots.
_ROUND_DATE = re.compile(r"\d{4}[./-]\d\d[./-]\d\d|\d{1,4}\. \d{1,2}\. \d{1,4}|\S+")


def header_texts(records: Records) -> dict[str, tuple[Written, ...]]:
    """Every line of each field that the file has. `each_round` has a date for each round."""
    found = {
        name: tuple(Written(line.value, line.span()) for line in lines)
        for name, codes in _FIELDS.items()
        if (lines := records.lines(*codes))
    }
    if schedule := records.first("132"):
        found["each_round"] = tuple(_round_dates(schedule))
    return found


def _round_dates(line: Line) -> Iterator[Written]:
    """Dates that stand above the rounds' cells may skip a round. Others are taken in order."""
    dates = list(_ROUND_DATE.finditer(line.text[:4000], 3))
    first, end = columns_of(1)
    width = columns_of(2)[1] - end
    steps = {(one.start() - first) % width for one in dates}
    aligned = len(steps) == 1 and dates[0].end() > first
    number = 1
    for one in dates:
        while aligned and columns_of(number)[1] <= one.start() + 2:
            yield Written("", line.span(*columns_of(number)))
            number += 1
        yield Written(one[0], line.span(*one.span()))
        number += 1


def scheduled_rounds(records: Records, field: int) -> int | None:
    lines = records.lines("142", "XXR")
    limit = max(MOST_ROUNDS, 2 * cycle_length(field))
    stated = [pair for pair in records.read(lines, partial(_rounds, limit=limit)) if pair[0]]
    if not stated:
        return None
    rounds, line = stated[0]
    records.spans["rounds"] = line.span()
    for other, other_line in stated:
        if other != rounds:
            message = f"the file announces both {rounds} and {other} rounds; {rounds} was used"
            records.remark("records-disagree", message, other_line.span())
            break
    return rounds


def _rounds(line: Line, limit: int) -> tuple[int, Line]:
    rounds = line.whole(line.words()[0], "number of rounds")
    if rounds > limit:
        raise too_many_rounds(line, rounds)
    return rounds, line


def players_missing(records: Records) -> int:
    line = records.first("062")
    declared = re.match(r"[0-9]{1,4}\b", line.value) if line else None
    if line is None or declared is None:
        return 0
    records.spans["players"] = records.source.on_line(line.number)
    return max(int(declared[0]) - len(records.lines("001")), 0)


def tiebreak_list(records: Records, field: Sequence[Participant]) -> TiebreakList | None:
    """Record 212 is the whole ranking order, so it goes before 202."""
    whole, after_points = _listed(records.lines("212")), _listed(records.lines("202"))
    if whole and after_points and after_points.span and _codes(whole) != _codes(after_points):
        message = "records 202 and 212 list different tie-breaks; those of 212 were used"
        records.remark("records-disagree", message, after_points.span)
    if whole is None:
        return after_points
    texts = [entry.text for entry in whole.entries]
    if any(text.upper() in _SCORES or _SCORE_IN_WORDS.fullmatch(text) for text in texts):
        return replace(whole, whole=True)
    slip = _ranked_by_points(field)
    message = "record 212 is the whole ranking order and does not name the points (PTS)"
    if slip:
        message += "; the file's ranks go by points, so it was read as the tie-breaks after them"
    else:
        message += ", so they do not rank; tie-breaks that follow the points belong in record 202"
    records.remark("order-without-points", message, records.lines("212")[0].span())
    return replace(whole, whole=not slip)


def _ranked_by_points(field: Sequence[Participant]) -> bool:
    rows = sorted((one.rank, one.points) for one in field if one.rank and one.points is not None)
    return len(rows) > 1 and all(above[1] >= below[1] for above, below in pairwise(rows))


def _listed(lines: list[Line]) -> TiebreakList | None:
    entries = tuple(entry for line in lines for entry in _entries(line))
    if len(entries) > _MOST_TIEBREAKS:
        raise InputError.at(lines[0].span(), f"This list has over {_MOST_TIEBREAKS} tie-breaks")
    return TiebreakList(entries, lines[0].span()) if entries else None


def _entries(line: Line) -> list[TiebreakEntry]:
    places = []
    for item in _ITEM.finditer(line.text, 3):
        # Blanks part codes (BH SB), but not the words of a name (Buchholz Cut 1).
        codes = all(map(_CODE.fullmatch, item[0].split()))
        places += line.words(*item.span()) if codes else [item.span()]
    return [TiebreakEntry(line.field(*at), line.field(*at), line.span(*at)) for at in places]


def _codes(listed: TiebreakList) -> list[str]:
    return [code for entry in listed.entries if (code := entry.text.upper()) not in _SCORES]


def start_dates(records: Records) -> tuple[date, ...]:
    """Every reading of the first day that the file's other dates leave open."""
    first, last, schedule = (records.first(code) for code in ("042", "052", "132"))
    ends = readings(last.value) if last else {}
    first_round = _first_round(schedule) if schedule else {}
    if first and first.value.strip("0/.- "):
        starts = ending_in_time(_stated(records, first), ends)
        by_schedule = first_round.get("ymd") or next(iter(first_round.values()), None)
        if by_schedule in starts.values() and (len(first_round) == 1 or "ymd" in first_round):
            starts = {order: day for order, day in starts.items() if day == by_schedule}
    else:
        starts = ending_in_time(first_round, ends)
        if "ymd" in starts:  # the order that the specification gives for record 132
            starts = {"ymd": starts["ymd"]}
        if starts and schedule:
            span = records.spans["start"] = schedule.span(*schedule.words()[0])
            message = "record 042 gives no first day, so the date of round 1 was used"
            records.remark("date-from-rounds", message, span)
    return tuple(sorted(set(starts.values())))


def _stated(records: Records, line: Line) -> Readings:
    written = readings(line.value)
    if usable := plausible(written):
        records.spans["start"] = line.span()
    else:
        why = "has an impossible year" if written else "is not a date; write it as YYYY/MM/DD"
        records.remark("date-unusable", f"the first day {quoted(line.value)} {why}", line.span())
    return usable


def _first_round(schedule: Line) -> Readings:
    """Round 1, in each order under which the rounds follow one another."""
    rounds = [plausible(readings(word)) for word in schedule.value.split()[:200]]
    found = {}
    for order, first in rounds[0].items():
        days = [one[order] for one in rounds if order in one]
        complete = len(days) == sum(map(bool, rounds))
        if complete and min(days) == first and (max(days) - first).days <= LONGEST_EVENT:
            found[order] = first
    return found


def read_declaration(records: Records) -> Declaration:
    lines = records.lines("192", "092")
    found = [(_declared(line), line) for line in lines]
    teams = any(one.teams for one, _ in found)
    for one, at in found:
        if at.code == "192" and not one.format:
            message = f"record 192 was not used: {quoted(at.value)} names no system"
            records.remark("record-not-used", message, at.span())
    declaration, line = next(((one, at) for one, at in found if one.format), (None, None))
    if declaration is None or line is None:
        return Declaration(teams=teams)
    records.spans["system"] = line.span()
    if declaration.code:
        records.spans["pairing"] = line.span()
        return declaration
    return declaration._replace(teams=teams)


def _declared(line: Line) -> Declaration:
    return _declaration(line.code, line.value[:200])


@lru_cache(maxsize=64)  # a pairing program writes the same in every file
def _declaration(record: str, written: str) -> Declaration:
    words = " ".join(re.findall(r"[^\W_]+", fold(written)))
    formats = [name for name, known in _WORDS.items() if re.search(rf"\b(?:{known})\b", words)]
    teams = _TEAMS.search(words) is not None and not re.search(r"indiv|einzel", words)
    code = written.upper().replace("-", "_")
    if not _SYSTEM_CODE.fullmatch(code):
        clear = len(formats) == 1 or "other" in formats
        cycles = 2 if re.search(r"\b(?:double|doppel|drr)", words) else None
        reason = f"record {record} says {quoted(written)}"
        return Declaration(formats[0] if clear else None, reason, teams, None, cycles, written)
    if not formats and code.startswith("FIDE_TEAM"):
        formats = ["swiss"]
    games = re.search(r"_G([1-9][0-9]?)$", code)
    cycles = int(games[1]) if games else 2 if "DOUBLE" in code else 1
    return Declaration(
        formats[0] if formats else None,
        f"record {record} says {code}",
        teams,
        code,
        None if code.startswith("CUSTOM") else cycles,
        written,
    )


def initial_colour(records: Records) -> Colour:
    stated = records.read(records.lines("152", "XXC"), lambda line: (_colour(line), line))
    first: Colour = next((colour for colour, _ in stated if colour), "")
    if other := next((line for colour, line in stated if colour not in ("", first)), None):
        message = f"the file gives both initial colours; {first.upper()} was used"
        records.remark("records-disagree", message, other.span())
    return first


def paired_by_line(records: Records) -> bool:
    """`XXC rank`. The record's only other options are the initial colours."""
    options = [(word, line) for line in records.lines("XXC") for word in _options(line)]
    for word, line in options:
        if word != "rank" and word not in _FIRST_COLOURS:
            message = f"{quoted(word)} in XXC was not used; the options are rank, white1 and black1"
            records.remark("record-not-used", message, line.span())
            break
    return any(word == "rank" for word, _ in options)


def _options(line: Line) -> list[str]:
    return re.findall(r"[^\s,;]+", line.value.lower())


def accelerations(records: Records) -> tuple[Acceleration, ...]:
    by_player = records.read(records.lines("XXA"), _virtual_points)
    by_range = records.read(records.lines("250"), _accelerated_range)
    return (*by_range, *(one for player in by_player for one in player))


def forbidden_pairs(records: Records) -> tuple[ForbiddenPairs, ...]:
    return tuple(records.read(records.lines("260", "XXP"), _forbidden))


def _colour(line: Line) -> Colour:
    for word in _options(line):
        if word in _FIRST_COLOURS:
            return _FIRST_COLOURS[word]
    if line.code == "152" and line.value != "-":
        raise line.error(f"The initial colour {quoted(line.value)} is neither W nor B")
    return ""


def _accelerated_range(line: Line) -> Acceleration:
    if not line.fits(_ACCELERATION, 31):
        help = "Record 250 has points in 5-8 or 10-13, rounds in 15-21 and numbers in 23-31."
        raise line.error("The columns of this line are shifted", help=help)
    match_points, game_points = (line.points(field) for field in _ACCELERATION[:2])
    first_round, last_round = (line.whole(field, "round") for field in _ACCELERATION[2:4])
    first, last = (line.whole(field, "number") for field in _ACCELERATION[4:])
    points = match_points or game_points
    if points is None and (points := match_points) is None:
        raise line.error("Record 250 gives no virtual points")
    rounds = range(first_round or 1, (last_round or first_round) + 1)
    return Acceleration(points, rounds, range(first, (last or first) + 1), line.span())


def _virtual_points(line: Line) -> list[Acceleration]:
    number = line.whole((3, 8), "starting number")
    starts = range(8, min(len(line.text), 8 + 5 * _LAST_ROUND), 5)
    by_round = [line.points((start, start + 5), "virtual points") for start in starts]
    found, first = [], 1
    for points, run in groupby(by_round):
        rounds = range(first, first + len(list(run)))
        if points:
            found.append(Acceleration(points, rounds, range(number, number + 1), line.span()))
        first = rounds.stop
    return found


def _forbidden(line: Line) -> ForbiddenPairs:
    if line.code == "XXP":
        return ForbiddenPairs(line.wholes(3, "number"), None, line.span())
    first, last = line.whole((3, 7), "round"), line.whole((7, 11), "round")
    rounds = range(first or 1, (last or first) + 1) if first or last else None
    return ForbiddenPairs(line.wholes(11, "number"), rounds, line.span())
