"""Who may win the prizes of a category."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from c07lint.model.prizes import Category, Detail, Entrant
from c07lint.text import fold

Filter = Detail | Literal["players"]


def admits(category: Category | None, entrant: Entrant) -> bool:
    return category is None or all(met for _, met in _filters(category, entrant))


def failed_filters(category: Category, entrant: Entrant) -> list[Filter]:
    return [name for name, met in _filters(category, entrant) if met is False]


def lacking(category: Category, entrant: Entrant) -> list[Detail]:
    """What would have to be known to admit him; nothing if he is in or out already.

    An unrated player lacks a rating where an upper limit does not say whether he is in.
    """
    unknown = []
    for name, met in _filters(category, entrant):
        if met is False:
            return []
        if met is None and name != "players":
            unknown.append(name)
    return unknown


def is_named(entrant: Entrant, who: int | str) -> bool:
    """By his number, or by the words of his name in any order."""
    return who == entrant.number if isinstance(who, int) else _words(who) == _words(entrant.name)


def _filters(category: Category, entrant: Entrant) -> Iterator[tuple[Filter, bool | None]]:
    if category.rating_below or category.rating_from or category.unrated is not None:
        yield "rating", _meets_rating(category, entrant.rating)
    if category.sex:
        yield "sex", entrant.sex and entrant.sex == category.sex
    if category.born_from or category.born_until:
        first, last = category.born_from or 0, category.born_until or 9999
        yield "born", None if entrant.born is None else first <= entrant.born <= last
    if category.federation:
        yield "federation", _is_among(entrant.federation, category.federation)
    if category.club:
        yield "club", _is_among(entrant.club, category.club)
    if category.players:
        yield "players", any(is_named(entrant, who) for who in category.players)


def _meets_rating(category: Category, rating: int | None) -> bool | None:
    if rating is None:
        return None
    if rating == 0:
        unsaid = category.unrated is None and not category.rating_from
        return None if unsaid else bool(category.unrated)
    if category.rating_below or category.rating_from:
        return (category.rating_from or 0) <= rating < (category.rating_below or rating + 1)
    return not category.unrated


def _is_among(value: str | None, allowed: tuple[str, ...]) -> bool | None:
    return None if value is None else _words(value) in map(_words, allowed)


@lru_cache(maxsize=16384)
def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"\w+", fold(name))))
