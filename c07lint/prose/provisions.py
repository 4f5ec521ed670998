"""What a text gives for the keys of the regulations file, where it gives one value only."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple
from weakref import WeakKeyDictionary

from c07lint.model.statement import Provision
from c07lint.prose.passage import Passage
from c07lint.prose.patterns import Pattern, load_patterns

_NUMBERS = ("amount", "half-point")  # which derived concepts take their values from
_Value = str | int | bool | Fraction | date
_SHORTEST = 3  # rounds
# Each section of a document asks again.
_SAID: WeakKeyDictionary[Passage, list[tuple[Pattern, list[range]]]] = WeakKeyDictionary()


class Provisions(NamedTuple):
    settled: dict[str, Provision]
    unsettled: frozenset[str]  # the keys that are spoken of, with no one clear value


def find_provisions(passage: Passage, within: Sequence[range] | None = None) -> Provisions:
    """What the passage provides, or only those ranges of its words."""
    said = _all_said(passage)
    found: defaultdict[str, dict[_Value | None, range]] = defaultdict(dict)
    for pattern, anchors in said:
        if pattern.fallback and found[pattern.gives]:
            continue
        own = [a for a in anchors if within is None or any(a.start in part for part in within)]
        # Two sentences on one subject do not contradict each other as two numbers do.
        for anchor in own[:1] if pattern.reads == "sentence" else own:
            value = _value(passage, pattern, anchor)
            if _is_plausible(pattern, value):
                found[pattern.gives].setdefault(value, anchor)
    settled = {}
    for key, values in found.items():
        if len(values) == 1:
            ((value, anchor),) = values.items()
            if value is not None:
                settled[key] = Provision(value, passage.span(anchor))
    return Provisions(settled, frozenset(key for key in found if found[key]) - settled.keys())


def _all_said(passage: Passage) -> list[tuple[Pattern, list[range]]]:
    if passage not in _SAID:
        patterns = load_patterns()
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
    if pattern.reads == "day":
        return date.fromisoformat(field)
    return int(Fraction(field)) if pattern.reads == "count" else Fraction(field)


def tag_schedule(passage: Passage) -> None:
    """Tag `schedule-end` on the last round of each timetable, with that round's number."""
    runs: list[list[range]] = []
    broken = False
    for tag in passage.tags("timed-round"):
        number = _number(passage, tag)
        if number == 1 and not (runs and len(runs[-1]) == 1):
            runs.append([tag])
        elif runs and number == len(runs[-1]) + 1:
            runs[-1].append(tag)
        elif runs and number is not None and number > len(runs[-1]):
            broken = True
    for run in runs:
        rest = range(run[-1].start, passage.scope("vicinity", run[-1]).stop)
        if len(run) >= _SHORTEST and not broken and not passage.has("further-round", rest):
            passage.give("schedule-end", run[-1], str(len(run)))


def _number(passage: Passage, tag: range) -> int | None:
    sentence = passage.sentence_at(tag.start)
    after = passage.tags("figure", range(tag.stop, tag.stop + 1))
    if after and passage.words[tag.stop].gap in ("", " ", ". "):
        return int(float(passage.values["figure", after[0]]))
    if before := passage.tags("figure", range(max(tag.start - 2, sentence.words.start), tag.start)):
        return int(float(passage.values["figure", before[-1]]))
    return sentence.marker.ordinal if sentence.marker else None
