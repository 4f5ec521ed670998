"""The page's fields for what a document provides: values as text, and typed text as values."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple

from c07lint.event.options import as_date
from c07lint.event.prose import is_term_of
from c07lint.model.errors import UsageError
from c07lint.model.regulations import Playoff, Regulations
from c07lint.sentences import say
from c07lint.text import figure

Kind = Literal["date", "count", "points", "places", "words", "choice"]

_YES_OR_NO = {"yes": True, "no": False}
_COUNT = re.compile(r"[1-9][0-9]{0,3}")
_POINTS = re.compile(r"[0-9]{1,2}(?:\.[0-9]{1,2})?|1/2")
_MOST_PLACES = 100


class Field(NamedTuple):
    kind: Kind
    choices: Mapping[str, object] = {}  # values, by their text in the field


def _one_of(*values: str) -> Field:
    return Field("choice", dict(zip(values, values, strict=True)))


_TRUTH = Field("choice", _YES_OR_NO)
# By the keys' paths. The first day, system, tie-breaks and unrated are options, and not here.
PROVISIONS = {
    "end": Field("date"),
    "rounds": Field("count"),
    "participants": Field("count"),
    "cycles": Field("count"),
    "rated": _TRUTH,
    "norms": _TRUTH,
    "pairing": Field("words"),
    "acceleration": _one_of("none", "baku", "unnamed"),
    "scoring.win": Field("points"),
    "scoring.draw": Field("points"),
    "scoring.loss": Field("points"),
    "scoring.primary": _one_of("MP", "GP"),
    "byes.pairing_allocated": Field("points"),
    "byes.half_point": _TRUTH,
    "byes.half_point.max": Field("count"),
    "byes.half_point.last_round": Field("count"),
    "byes.full_point": _TRUTH,
    "remaining_ties": _one_of("shared", "play-off", "lots"),
    "playoff": _TRUTH,
    "playoff.places": Field("places"),
    "playoff.before_tiebreaks": _TRUTH,
    "playoff.format": Field("words"),
    "playoff.colours": Field("words"),
    "playoff.time_control": Field("words"),
    "prizes.split": _one_of("none", "equal", "hort", "uscf"),
}


def label(name: str) -> str:
    return say(f"reading.label.{name}")


def choice_in_words(path: str, text: str) -> str:
    return say(f"reading.choice.{text}" if text in _YES_OR_NO else f"reading.choice.{path}.{text}")


def in_words(path: str, text: str) -> str:
    if not text:
        return say("reading.not-stated")
    return choice_in_words(path, text) if text in PROVISIONS[path].choices else text


def as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool() | Playoff():
            return "yes" if value else "no"
        case Fraction():
            return figure(value)
        case tuple():
            return ", ".join(map(str, value))
    return str(value)


def in_force(regulations: Regulations) -> dict[str, str]:
    return {
        path: as_text(regulations.value(path)) if path in regulations.spans else ""
        for path in PROVISIONS
    }


def values_of(typed: Mapping[str, str]) -> tuple[tuple[str, object], ...]:
    """An empty field says that the document has no such provision."""
    return tuple(
        (path, _value(path, text) if text else None)
        for path, text in typed.items()
        if path in PROVISIONS
    )


def _value(path: str, text: str) -> object:
    kind, choices = PROVISIONS[path]
    value = choices.get(text) if kind == "choice" else _READERS[kind](text)
    if value is None:
        raise UsageError(say(f"reading.bad.{kind}", field=label(path)))
    return value


def _points(text: str) -> Fraction | None:
    text = text.replace(",", ".").replace("½", "0.5" if text == "½" else ".5")
    return Fraction(text) if _POINTS.fullmatch(text) else None


def _places(text: str) -> tuple[int, ...] | None:
    places: set[int] = set()
    for part in filter(None, re.split(r"[\s,;]+", re.sub(r"\s*[-–]\s*", "-", text))):
        ends = part.split("-", 1)
        if not all(map(_COUNT.fullmatch, ends)):
            return None
        if not int(ends[0]) <= int(ends[-1]) <= _MOST_PLACES:
            return None
        places.update(range(int(ends[0]), int(ends[-1]) + 1))
    return tuple(sorted(places)) or None


_READERS: dict[Kind, Callable[[str], object]] = {
    "date": as_date,
    "count": lambda text: int(text) if _COUNT.fullmatch(text) else None,
    "points": _points,
    "places": _places,
    "words": str,
}


def refuse_contradictions(
    stated: Regulations, start: date | None, typed: Mapping[str, str]
) -> None:
    """What is typed must be in force, and make regulations that could be written down."""
    given = [path for path in PROVISIONS if typed.get(path)]
    if "end" in given and start and stated.end and stated.end < start:
        raise UsageError(say("reading.ends-before"))
    if any(path in given for path in ("scoring.win", "scoring.draw", "scoring.loss")):
        points = stated.scoring
        if points is None:
            raise UsageError(say("reading.half-a-scoring"))
        if not (points.win >= points.draw >= points.loss and points.win):
            raise UsageError(say("reading.impossible-scoring"))
    for owner in ("playoff", "byes.half_point"):
        terms = [path for path in given if is_term_of(path, owner)]
        if terms and (typed.get(owner) in ("", "no") or not stated.value(owner)):
            raise UsageError(say("reading.term-alone", term=label(terms[0]), owner=label(owner)))
