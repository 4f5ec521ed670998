"""Reads the `prizes` of a regulations file, and refuses amounts that could be misread."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from c07lint.model.errors import Problem
from c07lint.model.prizes import Category, Prize, Prizes
from c07lint.read.keys import EventKeys
from c07lint.read.yaml.file import Path
from c07lint.text import fold

# Money that could not be read as a sum, and would otherwise count as a thing and never be shared.
MONEY_IN_WORDS = re.compile(
    r"(?i)(?:[^\w\s]|[a-z]{3}|[a-z]{1,2}[$.]|kr)?\s*-?[0-9][0-9\s.,'’_]*(?:[.,]-+)?"
    r"\s*(?:[^\w\s]|k|kr\.?|[A-Z]{3}(?<!dvd)(?<!cup)|euros?|dollars?|pounds?|francs?|руб\w*\.?|zł|kč)?"
)
_PLAIN_FIGURES = "Write 1500 or 12.50, with no thousands separator, and a space after each comma."


def prizes_in(event: EventKeys) -> Prizes | None:
    if event.get("prizes") is None:
        return None
    return Prizes(
        _places(event, ("prizes", "places")),
        event.words("prizes", "currency"),
        event.get("prizes", "split"),
        event.whole("prizes", "shared_to"),
        event.number("prizes", "minimum"),
        event.get("prizes", "one_per_player") is not False,
        tuple(_category(event, at) for at in _categories(event)),
        _texts(event, ("prizes", "trophies")),
    )


def _entries(event: EventKeys, at: Path) -> list[Path]:
    """A single value stands for a list of one."""
    value = event.get(*at)
    if isinstance(value, list):
        return [(*at, index) for index in range(len(value))]
    return [] if value is None else [at]


def _categories(event: EventKeys) -> list[Path]:
    return _entries(event, ("prizes", "categories"))


def _texts(event: EventKeys, at: Path) -> tuple[str, ...]:
    return tuple(event.written(*entry) for entry in _entries(event, at))


def _places(event: EventKeys, at: Path) -> tuple[Prize, ...]:
    return tuple(
        event.written(*entry)
        if isinstance(event.get(*entry), str)
        else Fraction(event.written(*entry))
        for entry in _entries(event, at)
    )


def _category(event: EventKeys, at: Path) -> Category:
    return Category(
        event.written(*at, "name"),
        _places(event, (*at, "places")),
        event.whole(*at, "rating_below"),
        event.whole(*at, "rating_from"),
        event.get(*at, "unrated"),
        event.get(*at, "sex"),
        event.whole(*at, "born_from"),
        event.whole(*at, "born_until"),
        _texts(event, (*at, "federation")),
        _texts(event, (*at, "club")),
        tuple(event.get(*at, "players") or ()),
        _texts(event, (*at, "trophies")),
    )


def prize_problems(event: EventKeys) -> Iterator[Problem]:
    """What passes the schema, but cannot be meant as it would be read."""
    yield from _ambiguous_amounts(event, ("prizes", "places"))
    names = set()
    for at in _categories(event):
        yield from _ambiguous_amounts(event, (*at, "places"))
        name = event.written(*at, "name")
        if fold(name) in names:
            hint = "Give each its own name, since the prize list shows it."
            yield Problem(event.span(*at, "name"), f"Two categories are called `{name}`", hint)
        names.add(fold(name))
        if not (event.get(*at, "places") or event.get(*at, "trophies")):
            hint = "Add `places`, such as [100, 50], or `trophies`."
            yield Problem(event.span(*at, "name"), f"The category `{name}` has no prize", hint)


def _ambiguous_amounts(event: EventKeys, at: Path) -> Iterator[Problem]:
    """YAML reads `[1,500, 800]` as three prizes, and `5k` as text."""
    entries, text = _entries(event, at), event.file.source.text
    nodes = [event.file.node(event.path(*entry)) for entry in entries]
    for entry, node in zip(entries, nodes, strict=True):
        if isinstance(node.value, str) and MONEY_IN_WORDS.fullmatch(node.text.strip()):
            hint = f"{_PLAIN_FIGURES} Name the currency under `currency`."
            yield Problem(event.span(*entry), f"`{node.text.strip()}` is not a plain amount", hint)
    typed = [text[node.start : node.end] for node in nodes]
    glued = [text[one.end : other.start] == "," for one, other in pairwise(nodes)]
    is_compact = all(glued)  # such as [500,300,100]
    for index, (one, other) in enumerate(pairwise(typed)):
        if not (glued[index] and one[-1:].isdigit() and other[:1].isdigit()):
            continue
        is_plain = all(re.fullmatch("[0-9.]+", half) for half in (one, other))
        has_thing = any(isinstance(node.value, str) for node in nodes[index : index + 2])
        if not (is_compact and (is_plain or has_thing)) or re.match("0[0-9]", other):
            cause = f"`{one},{other}` could be one prize or two"
            yield Problem(event.span(*entries[index]), cause, _PLAIN_FIGURES)
