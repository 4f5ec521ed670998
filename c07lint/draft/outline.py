"""The keys and values of a drafted file, and how they are written as commented YAML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import TypeAlias

from c07lint.model.frozen import frozen
from c07lint.model.system import System
from c07lint.text import figure, printable

Value: TypeAlias = "str | int | bool | Fraction | date | list[Value] | dict[str, Value]"

# In the order of the file, group by group.
_GROUPS: tuple[dict[str, str | None], ...] = (
    {
        "name": None,
        "start": "The first day decides which edition of C.07 applies.",
        "end": None,
        "rated": None,
        "norms": None,
    },
    {
        "venue": None,
        "federation": None,
        "chief_arbiter": None,
        "time_control": "Minutes, and seconds a move. It decides which ratings can be rated.",
    },
    {
        "system": "One of swiss, round-robin, team-swiss, team-round-robin and other.",
        "participants": "Players or teams, if their number is fixed in advance.",
        "rounds": None,
        "cycles": "How often each pair meets.",
        "pairing": "The FIDE system by which the rounds are paired.",
        "acceleration": None,
    },
    {
        "scoring": None,
        "byes": "To offer half-point byes, write `half_point: {max: 1, last_round: 3}`.",
        "withdrawals": None,
    },
    {
        "tiebreaks": "They apply in this order, after the score.",
        "remaining_ties": "If the list runs out: shared, play-off or lots.",
        "playoff": None,
        "unrated": "The rating that an unrated player counts as in rating tie-breaks.",
        "unplayed_rounds": None,
    },
    {
        "prizes": "Between tied players, `split` is none, equal, hort or uscf.\n"
        "Under equal or hort, `shared_to: 10` or `minimum: 40` limits who shares.\n"
        "A category's filters are rating_below, rating_from, unrated, sex, born_from,\n"
        "born_until, federation, club and players."
    },
    {
        "results": "The event's own files, relative to this one, are checked with it.",
        "standings": None,
    },
)
_PLAIN = re.compile(r"[^\W\d_](?:[\w/.+-]|:(?=\w)| (?=\w))*")
_RESERVED = frozenset({"true", "false", "null", "yes", "no", "on", "off", "y", "n"})


@frozen
class Item:
    """One entry of a list, such as a tie-break."""

    value: Value
    remark: str


@frozen
class Entry:
    value: "Value | tuple[Item, ...]"
    todo: str | None = None
    stated: bool = True  # False: the value is only an example, and is commented out
    pending: tuple[Item, ...] = ()  # prize categories that lack a filter, and are commented out
    unread: tuple[str, ...] = ()  # lines of the original


@dataclass(slots=True)
class Outline:
    entries: dict[str, Entry] = field(default_factory=dict)
    sections: list["Outline"] = field(default_factory=list)


@frozen
class Answers:
    """The user's answers to `c07lint init`. None where there was no answer."""

    name: str | None = None
    system: System | None = None
    start: date | None = None
    end: date | None = None
    players: int | None = None
    rounds: int | None = None
    cycles: int | None = None
    boards: int | None = None
    tiebreaks: str | None = None
    unrated: int | None = None
    prizes: dict[str, Value] | None = None  # by the keys of `prizes`


def as_yaml(outline: Outline, origin: str | None = None) -> str:
    lines = ["# Tournament regulations. Run `c07lint check` on this file after each change."]
    if origin:
        lines.append(f"# Drafted from {printable(origin)}. Compare it with the original.")
    lines.append("# A key that is commented out is not stated, and its value is only an example.")
    for group in _GROUPS:
        if block := list(_group(outline, group, explained=True)):
            lines += "", *block
    if outline.sections:
        lines += "", "sections:"
    for section in outline.sections:
        body = [line for group in _GROUPS for line in _group(section, group, explained=False)]
        first = next(index for index, line in enumerate(body) if not line.startswith("#"))
        lines += (("  - " if index == first else "    ") + line for index, line in enumerate(body))
    return "\n".join(lines) + "\n"


def _group(outline: Outline, group: dict[str, str | None], explained: bool) -> Iterator[str]:
    for key, explanation in group.items():
        if entry := outline.entries.get(key):
            if explanation and explained:
                yield from (f"# {line}" for line in explanation.split("\n"))
            first, *rest = _lines(key, entry)
            todo = f"  # TODO: {printable(entry.todo)}" if entry.todo else ""
            yield from (line if entry.stated else f"# {line}" for line in (first + todo, *rest))
            yield from _left_to_do(entry)


def _left_to_do(entry: Entry) -> Iterator[str]:
    if entry.pending and not (isinstance(entry.value, dict) and "categories" in entry.value):
        yield "  # categories:"
    yield from (f"  # - {_flow(item.value)}  # {item.remark}" for item in entry.pending)
    if entry.unread:
        yield "  # TODO: these lines were not read, or only in part:"
    yield from (f"  # > {printable(line)}" for line in entry.unread)


def _lines(key: str, entry: Entry) -> list[str]:
    value = entry.value
    if isinstance(value, tuple):
        codes = [_flow(item.value) for item in value]
        width = min(max(map(len, codes), default=0), 12)
        rows = zip(codes, value, strict=True)
        return [f"{key}:", *(f"  - {c:{width}}  # {printable(item.remark)}" for c, item in rows)]
    if isinstance(value, dict):
        return [f"{key}:", *(f"  {line}" for pair in value.items() for line in _inner(*pair))]
    return [f"{key}: {_flow(value)}"]


def _inner(key: str, value: Value) -> list[str]:
    """A list of mappings, such as the prize categories, has a line for each."""
    if isinstance(value, list) and any(isinstance(one, dict) for one in value):
        return [f"{key}:", *(f"  - {_flow(one)}" for one in value)]
    return [f"{key}: {_flow(value)}"]


def _flow(value: Value) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int() | date():
            return str(value)
        case Fraction():
            return figure(value)
        case list():
            return "[" + ", ".join(map(_flow, value)) + "]"
        case dict():
            return "{" + ", ".join(f"{key}: {_flow(one)}" for key, one in value.items()) + "}"
    if _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    quoted = '"' + "".join(map(_escaped, value)) + '"'
    return quoted.replace("##", "#\\x23")  # a CI runner would obey `##[`


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    if "\ud800" <= char <= "\udfff":  # a byte of an argument that was not text
        return "\ufffd"
    if char.isprintable():
        return char
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
