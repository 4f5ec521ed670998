"""The header of a TRF, as fields of `event`. A field is parsed only when a rule reads it."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from typing import Annotated, Any, TypeAlias, TypedDict

from c07lint.facts.naming import COLOURS
from c07lint.facts.registry import FreeForm, Lazy, once
from c07lint.model.span import Span
from c07lint.model.tournament import Participant, Tournament, Written
from c07lint.read.dates import LONGEST_EVENT, Readings, plausible, readings

Text: TypeAlias = Lazy[str | None]
Count: TypeAlias = Lazy[int | None]


class ArbiterFields(TypedDict):
    text: Annotated[str, "As it is written."]
    fide_number: Annotated[int | None, "The first number in it of five digits or more."]
    span: Annotated[Span, "Where it stands."]


class HeaderFields(TypedDict):
    has_trf: Annotated[bool, "The results are a TRF. If not, no field comes from a record."]
    declared_name: Annotated[Text, "Record 012: the event's name."]
    venue: Annotated[Text, "The regulations' key, or else record 022: the city."]
    federation: Annotated[Text, "The regulations' key, or else record 032, in capitals."]
    first_day: Annotated[Text, "Record 042, as `2026-06-01`; none if it is not one clear day."]
    last_day: Annotated[Text, "Record 052, likewise."]
    declared_players: Annotated[Count, "Record 062."]
    declared_rated_players: Annotated[Count, "Record 072."]
    declared_teams: Annotated[Count, "Record 082."]
    type: Annotated[Text, "Record 092: the type of event, in free words."]
    chief_arbiter: Annotated[Text, "The regulations' key, or else record 102."]
    deputy_arbiters: Annotated[Lazy[list[str]], "Each line of record 112."]
    time_control: Annotated[Text, "The regulations' key, or else record 122, in free words."]
    round_dates: Annotated[Lazy[list[str | None]], "Record 132: each round's day, if it is clear."]
    declared_rounds: Annotated[Count, "Record 142 or `XXR`."]
    initial_colour: Annotated[Text, "Record 152 or `XXC`: `White` or `Black`."]
    declared_scoring: Annotated[Text, "Record 162 or `XXS`, as written."]
    ranking_method: Annotated[Text, "Record 172: which ratings give the pairing numbers."]
    paired_by: Annotated[Text, "Record 182: the program or person that made the pairings."]
    type_code: Annotated[Text, "Record 192, such as `FIDE_DUTCH_2026`."]
    declared_tiebreaks: Annotated[Text, "Record 212, or else 202, as written."]
    time_control_code: Annotated[Text, "Record 222, such as `40/6000+30:900+30`."]
    board_colours: Annotated[Text, "Record 352, such as `WBWB`."]
    declared_match_scoring: Annotated[Text, "Record 362, as written."]
    written: Annotated[
        FreeForm,
        "The text of each of these records, even if it cannot be parsed: `event.written.last_day`.",
    ]
    record_places: Annotated[Lazy[FreeForm], "Where each stands, whatever the regulations say."]
    empty_records: Annotated[
        Lazy[list[str]], "The names of those that a TRF lacks, or in which it has no possible date."
    ]
    unreadable_dates: Annotated[
        Lazy[list[str]], "The dates in record 132, as written, that can be no day of this event."
    ]
    arbiters: Annotated[Lazy[list[ArbiterFields]], "Each line of records 102 and 112."]


_ID = re.compile(r"[0-9]{5,}")
_NAMES = list(HeaderFields.__annotations__)
_RECORDS = _NAMES[1 : _NAMES.index("written")]


def header_fields(tournament: Tournament | None) -> dict[str, Any]:
    header = tournament.header if tournament else {}
    texts = {name: header[name][0].text for name in _RECORDS if name in header}
    days = once(_days, tournament)
    counts = ("declared_players", "declared_rated_players", "declared_teams", "declared_rounds")
    return {
        **{name: texts.get(name) for name in _RECORDS},
        **{name: partial(_count, texts.get(name, "")) for name in counts},
        "has_trf": bool(tournament and tournament.written),
        "federation": texts.get("federation", "").upper() or None,
        "first_day": lambda: days()[0],
        "last_day": lambda: days()[1],
        "round_dates": lambda: days()[2:],
        "deputy_arbiters": [one.text for one in header.get("deputy_arbiters", ())],
        "initial_colour": COLOURS[tournament.initial_colour if tournament else ""],
        "written": FreeForm(texts),
        "record_places": lambda: FreeForm(header_places(tournament)),
        "empty_records": once(_empty_records, tournament),
        "unreadable_dates": once(_unreadable_dates, tournament),
        "arbiters": partial(_arbiters, header),
    }


def header_places(tournament: Tournament | None) -> dict[str, Span]:
    """A record that a TRF lacks has the file for its place, since that is where it belongs."""
    if tournament is None or not tournament.written:
        return {}
    header, file = tournament.header, Span(tournament.file)
    return {name: header[name][0].span if name in header else file for name in _RECORDS}


def round_dates(tournament: Tournament) -> list[tuple[str | None, Written]]:
    """Each round's day, and how record 132 writes it."""
    return list(zip(_days(tournament)[2:], tournament.header.get("each_round", ()), strict=True))


def individuals(tournament: Tournament) -> Sequence[Participant]:
    return tournament.players if tournament.teams else tournament.participants


def whole_number(text: str | None) -> int | None:
    """None unless it is all digits, and not zero."""
    return int(text) or None if text and re.fullmatch(r"[0-9]{1,20}", text) else None


def _empty_records(tournament: Tournament | None) -> list[str]:
    if tournament is None or not tournament.written:
        return []
    first, last, *_ = _readings(tournament)
    schedule = tournament.header.get("each_round", ())
    dated = {
        "first_day": first,
        "last_day": last,
        "round_dates": any(map(_is_filled, schedule)),
    }
    return [name for name in _RECORDS if not dated.get(name, name in tournament.header)]


def _is_filled(day: Written) -> bool:
    """Programs write `00/00/00`, or only the slashes, for a date that was not entered."""
    return bool(day.text.strip("0/.- "))


def _unreadable_dates(tournament: Tournament | None) -> list[str]:
    schedule = tournament.header.get("each_round", ()) if tournament else ()
    pairs = zip(schedule, _readings(tournament)[2:], strict=True)
    return [day.text for day, found in pairs if _is_filled(day) and not found]


def _arbiters(header: Mapping[str, Sequence[Written]]) -> list[ArbiterFields]:
    return [
        {
            "text": text,
            "fide_number": next(filter(None, map(whole_number, _ID.findall(text))), None),
            "span": span,
        }
        for name in ("chief_arbiter", "deputy_arbiters")
        for text, span in header.get(name, ())
        if any(map(str.isalnum, text))
    ]


def _count(text: str) -> int | None:
    match = re.match(r"[0-9]{1,5}\b", text)
    return int(match[0]) if match else None


def _days(tournament: Tournament | None) -> list[str | None]:
    """The first day, the last day, and then each round's."""
    starts = tournament.start_dates if tournament else ()
    first, last, *others = _readings(tournament)
    return [*_in_one_order([first, last], starts), *_in_one_order(others, starts, "ymd")]


def _readings(tournament: Tournament | None) -> list[Readings]:
    """What each of those days could be."""
    header: Mapping[str, Sequence[Written]] = tournament.header if tournament else {}
    starts = tournament.start_dates if tournament else ()
    ends = [header[name][0].text if name in header else "" for name in ("first_day", "last_day")]
    rounds = [one.text for one in header.get("each_round", ())]
    first, last, *others = (plausible(readings(text)) for text in (*ends, *rounds))
    first = {order: day for order, day in first.items() if day in starts} or first
    # Figures such as `11.25.02` are read against the specification only if that fits the event.
    others = [
        {
            order: day
            for order, day in found.items()
            if order == "ymd"
            or str(day.year) in text
            or any(abs((day - start).days) <= LONGEST_EVENT for start in starts)
        }
        for text, found in zip(rounds, others, strict=True)
    ]
    return [first, last, *others]


def _in_one_order(
    dates: Sequence[Readings], starts: Sequence[date], usual: str | None = None
) -> list[str | None]:
    """Dates that stand together are written alike, and open on the event's first day."""
    found = [one for one in dates if one]
    orders = {order for one in found for order in one if all(order in other for other in found)}
    orders = {order for order in orders if found[0][order] in starts} or orders
    if usual in orders:
        orders = {usual}
    days = [{one[order] for order in orders & one.keys()} or set(one.values()) for one in dates]
    return [min(one).isoformat() if len(one) == 1 else None for one in days]
