"""What a text gives for the keys of the regulations file, each by its best evidence."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from c07lint.model.statement import NOT_IN_LAST, Provision
from c07lint.prose.passage import Passage
from c07lint.prose.patterns import Pattern, load_patterns
from c07lint.prose.schedule import (
    first_and_last_day,
    tag_date_places,
    tag_round_numbers,
    tag_schedule,
)

_NUMBERS = ("amount", "half-point")  # which derived concepts take their values from
_LAST_ROUND = "byes.half_point.last_round"
_Value = str | int | bool | Fraction | tuple[int, ...]
_Rank = dict[_Value | None, range]  # values that are equally well attested, and where
# Each section of a document asks again.
_SAID: WeakKeyDictionary[Passage, list[tuple[Pattern, list[range]]]] = WeakKeyDictionary()


class Provisions(NamedTuple):
    settled: dict[str, Provision]
    unsettled: frozenset[str]  # the keys that are spoken of, with no one clear value


def find_provisions(passage: Passage, within: Sequence[range] | None = None) -> Provisions:
    """What the passage provides, or only those ranges of its words."""

    def own(anchors: list[range]) -> list[range]:
        return [a for a in anchors if within is None or any(a.start in part for part in within)]

    ranks: defaultdict[str, list[_Rank]] = defaultdict(list)
    for pattern, anchors in _all_said(passage):
        ranked = ranks[pattern.gives]
        if pattern.fallback or not ranked:
            ranked.append({})
        for value, anchor in _values(passage, pattern, own(anchors)):
            ranked[-1].setdefault(value, anchor)
    found = {key: _best(passage, ranked) for key, ranked in ranks.items() if any(ranked)}
    found |= first_and_last_day(passage, lambda concept: own(passage.tags(concept)))
    _count_back(found)
    settled = {key: provision for key, provision in found.items() if provision}
    return Provisions(settled, frozenset(found) - settled.keys())


def _count_back(found: dict[str, Provision | None]) -> None:
    """Byes "not in the last two rounds" of seven end with round 5."""
    barred, rounds = found.pop(NOT_IN_LAST, None), found.get("rounds")
    if barred is None or _LAST_ROUND in found:
        return
    if not (rounds and rounds.sure):
        found[NOT_IN_LAST] = barred
    elif (last := int(str(rounds.value)) - int(str(barred.value))) > 0:
        found[_LAST_ROUND] = Provision(last, barred.span)


def _best(passage: Passage, ranks: list[_Rank]) -> Provision | None:
    best, *lower = filter(None, ranks)
    (value, anchor), *rivals = best.items()
    if rivals or value is None:
        return None
    # A lower rank often says less ("a rule for the unrated"); only another count contradicts.
    counts = {other for rank in lower for other in rank if type(other) is int}
    is_sure = counts <= {value} and not passage.has("in-doubt", anchor)
    return Provision(value, passage.span(anchor), sure=is_sure)


def _values(
    passage: Passage, pattern: Pattern, anchors: list[range]
) -> list[tuple[_Value | None, range]]:
    if pattern.reads == "places":
        places = {place for anchor in anchors for place in _places(passage, anchor)}
        is_plausible = places and _is_plausible(pattern, max(places))
        return [(tuple(sorted(places)), anchors[0])] if is_plausible else []
    # Two sentences on one subject do not contradict each other as two numbers do.
    said = anchors[:1] if pattern.reads == "sentence" else anchors
    values = [(_value(passage, pattern, anchor), anchor) for anchor in said]
    return [pair for pair in values if _is_plausible(pattern, pair[0])]


def _places(passage: Passage, anchor: range) -> range:
    """One for "third place", and three for "the first three places" or "first to third"."""
    number = int(Fraction(passage.values.get(("figure", anchor), "1")))
    return range(1 if passage.has("last-of-places", anchor) else number, number + 1)


def _all_said(passage: Passage) -> list[tuple[Pattern, list[range]]]:
    if passage not in _SAID:
        patterns = load_patterns()
        tag_round_numbers(passage)
        tag_date_places(passage)
        for pattern in patterns.provision_concepts:
            for anchor in pattern.anchors(passage):
                passage.tag(pattern.gives, anchor)
        tag_schedule(passage)
        _SAID[passage] = [(each, each.anchors(passage)) for each in patterns.provisions]
    return _SAID[passage]


def _is_plausible(pattern: Pattern, value: _Value | None) -> bool:
    if pattern.within is None or not isinstance(value, int | Fraction):
        return True
    return pattern.within[0] <= value <= pattern.within[1]


def _value(passage: Passage, pattern: Pattern, anchor: range) -> _Value | None:
    """None where something is said but cannot be read, which must not let another value win."""
    if pattern.reads is None:
        return pattern.value
    if pattern.reads == "words":
        return passage.text(anchor)
    if pattern.reads == "sentence":
        return passage.text(passage.scope("sentence", anchor))
    given = (passage.values.get((concept, anchor)) for concept in (*pattern.at, *_NUMBERS))
    fields = (next(filter(None, given), None) or "").split()
    if not fields:
        return None
    field = fields[pattern.field]
    return int(Fraction(field)) if pattern.reads == "count" else Fraction(field)
