"""Reads the `prizes` of a regulations file, and refuses amounts that could be misread."""

import re
from collections.abc import Iterator
from fractions import Fraction

from c07lint.model.errors import Problem
from c07lint.model.prizes import Category, Prize, Prizes
from c07lint.read.keys import EventKeys
from c07lint.read.yaml.file import Path
from c07lint.text import fold

# Money written as text, which would otherwise count as a thing and never be shared.
_MONEY_IN_WORDS = re.compile(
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
    if re.fullmatch(r"[0-9]{1,3}\.[0-9]{3}", least := event.words("prizes", "minimum") or ""):
        cause = f"`{least}` can be read in two ways"
        yield Problem(event.span("prizes", "minimum"), cause, _PLAIN_FIGURES)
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
    """YAML reads `[1,500, 800]` as three prizes, `1.500` as one and a half, and `€50` as text."""
    entries = _entries(event, at)
    prizes, spans = _texts(event, at), [event.span(*entry) for entry in entries]
    glued = [
        (span.line, span.column) == (before.line, (before.column or 0) + len(written) + 1)
        for written, before, span in zip(prizes, spans, spans[1:], strict=False)
    ]
    for index, written in enumerate(prizes):
        if isinstance(event.get(*entries[index]), str):
            if _MONEY_IN_WORDS.fullmatch(written):
                hint = f"{_PLAIN_FIGURES} The currency has its own key, and figures need no quotes."
                yield Problem(spans[index], f"`{written}` is not a plain amount", hint)
        elif re.fullmatch(r"[0-9]{1,3}\.[0-9]{3}", written):
            yield Problem(spans[index], f"`{written}` can be read in two ways", _PLAIN_FIGURES)
        elif index and glued[index - 1] and (not all(glued) or re.match("0[0-9]", written)):
            cause = f"`{prizes[index - 1]},{written}` could be one prize or two"
            yield Problem(spans[index - 1], cause, _PLAIN_FIGURES)
