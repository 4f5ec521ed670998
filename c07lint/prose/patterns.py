"""`data/patterns/`: what follows where certain concepts stand near each other."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from c07lint.model.frozen import frozen
from c07lint.prose.passage import Passage
from c07lint.resources import data_file

_FILES = ("patterns/ties.yaml", "patterns/provisions.yaml")
_CONCEPTS = r"[\w-]+(?: \| [\w-]+)*"
_TEST = re.compile(
    rf"(?P<absent>no )?(?P<concepts>{_CONCEPTS})"
    r"(?: (?P<side>here|before|after|near)(?: (?P<reach>\d+))?)?"
    r"(?: in (?P<scope>clause|part|sentence|previous|next|vicinity|item|lead|heading|text))?"
    rf"(?: until (?P<limits>{_CONCEPTS}))?"
)


@frozen
class Test:
    concepts: tuple[str, ...]
    absent: bool
    side: str | None
    reach: int | None  # in words
    scope: str
    limits: tuple[str, ...]  # the search stops at the nearest of these, which it includes

    @classmethod
    def parse(cls, text: str) -> "Test":
        match = _TEST.fullmatch(text)
        if match is None:
            raise ValueError(f"cannot read the condition {text!r}")
        return cls(
            tuple(match["concepts"].split(" | ")),
            match["absent"] is not None,
            match["side"],
            int(match["reach"]) if match["reach"] else None,
            match["scope"] or "clause",
            tuple(match["limits"].split(" | ")) if match["limits"] else (),
        )

    def holds(self, passage: Passage, anchor: range) -> bool:
        scope = anchor if self.side == "here" else passage.scope(self.scope, anchor)
        found = passage.has_any(self.concepts, scope)
        if found and self.side != "here" and (self.side or self.limits):
            found = (self.side != "after" and self._finds_before(passage, anchor, scope)) or (
                self.side != "before" and self._finds_after(passage, anchor, scope)
            )
        return found != self.absent

    def _finds_before(self, passage: Passage, anchor: range, scope: range) -> bool:
        stretch = range(scope.start, min(anchor.start, scope.stop))
        nearest = (passage.outermost(name, stretch, last=True) for name in self.limits)
        limits = [tag.start for tag in nearest if tag is not None]
        stretch = range(max(limits, default=stretch.start), stretch.stop)
        if self.reach is None:
            return passage.has_any(self.concepts, stretch)
        return any(
            anchor.start - tag.stop < self.reach
            for concept in self.concepts
            for tag in passage.tags(concept, stretch)
        )

    def _finds_after(self, passage: Passage, anchor: range, scope: range) -> bool:
        stop = scope.stop if self.reach is None else min(scope.stop, anchor.stop + self.reach)
        stretch = range(max(anchor.stop, scope.start), stop)
        nearest = (passage.outermost(name, stretch, last=False) for name in self.limits)
        limits = [tag.start + 1 for tag in nearest if tag is not None]
        stretch = range(stretch.start, min(limits, default=stop))
        return passage.has_any(self.concepts, stretch)


@frozen
class Condition:
    """Tests joined by `and`, and such groups by `or`."""

    alternatives: tuple[tuple["Test | Condition", ...], ...]

    @classmethod
    def parse(cls, text: str) -> "Condition":
        groups = " ".join(text.split()).split(" or ")
        return cls(tuple(tuple(map(_test_or_named, group.split(" and "))) for group in groups))

    def holds(self, passage: Passage, anchor: range) -> bool:
        # Plain loops, as most of a long text's time is spent here.
        for tests in self.alternatives:
            for test in tests:
                if not test.holds(passage, anchor):
                    break
            else:
                return True
        return False


def _test_or_named(text: str) -> Test | Condition:
    return _named(text.removeprefix("is ")) if text.startswith("is ") else Test.parse(text)


@cache
def _named(name: str) -> Condition:
    for file in _FILES:
        if lines := data_file(file).get("conditions", {}).get(name):
            return Condition.parse(" or ".join(lines))
    raise ValueError(f"no condition is named {name!r}")


@frozen
class Pattern:
    gives: str  # a concept, a topic or a tie-break's code
    at: tuple[str, ...]
    when: tuple[Condition, ...]  # all must hold
    unless: tuple[Condition, ...]  # none may
    flags: Mapping[str, Condition]
    details: Mapping[str, str]
    reads: str | None  # the detail that the anchor's own words supply
    value: str | int | bool | None  # of a provision that reads none
    field: int  # which of the anchor's values it reads
    within: tuple[int, int] | None  # any other number is about something else
    fallback: bool  # only for a key that no earlier pattern found
    own_words: bool  # not in a quotation, a footnote or a page's navigation

    @classmethod
    def parse(cls, data: dict[str, Any], key: str) -> "Pattern":
        return cls(
            data[key],
            tuple(data["at"].split(" | ")),
            tuple(map(Condition.parse, data.get("when", ()))),
            tuple(map(Condition.parse, data.get("unless", ()))),
            {name: Condition.parse(text) for name, text in data.get("flags", {}).items()},
            data.get("details", {}),
            data.get("reads"),
            data.get("value"),
            data.get("field", 0),
            tuple(data["within"]) if "within" in data else None,
            data.get("fallback", False),
            key == "topic",
        )

    def anchors(self, passage: Passage) -> list[range]:
        """The places at which the pattern holds."""
        found = [anchor for concept in self.at for anchor in passage.tags(concept)]
        if self.own_words:
            found = [anchor for anchor in found if not passage.sentence_at(anchor.start).aside]
        for condition in self.when:
            found = [anchor for anchor in found if condition.holds(passage, anchor)]
        for condition in self.unless:
            found = [anchor for anchor in found if not condition.holds(passage, anchor)]
        return found


@frozen
class Patterns:
    concepts: tuple[Pattern, ...]
    codes: tuple[Pattern, ...]
    statements: tuple[Pattern, ...]
    provision_concepts: tuple[Pattern, ...]
    provisions: tuple[Pattern, ...]
    editions: Mapping[str, str]  # the first month, as 2024-07, that means each edition

    def derive_concepts(self, passage: Passage) -> None:
        for pattern in self.concepts:
            for anchor in pattern.anchors(passage):
                passage.tag(pattern.gives, anchor)
        for pattern in self.codes:
            for anchor in pattern.anchors(passage):
                passage.values["name", anchor] = pattern.gives


@cache
def load_patterns() -> Patterns:
    data = {key: part for file in _FILES for key, part in data_file(file).items()}
    return Patterns(
        tuple(Pattern.parse(entry, "concept") for entry in data["concepts"]),
        tuple(Pattern.parse(entry, "code") for entry in data["codes"]),
        tuple(Pattern.parse(entry, "topic") for entry in data["statements"]),
        tuple(Pattern.parse(entry, "concept") for entry in data["provision-concepts"]),
        tuple(Pattern.parse(entry, "key") for entry in data["provisions"]),
        data["editions"],
    )
