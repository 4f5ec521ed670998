"""The conditions of `data/patterns.yaml`: which concepts stand where, seen from an anchor."""

import re
from dataclasses import dataclass

from c07lint.prose.passage import Passage

_CONCEPTS = r"[\w-]+(?: \| [\w-]+)*"
_TEST = re.compile(
    rf"(?P<absent>no )?(?P<concepts>{_CONCEPTS})"
    r"(?: (?P<side>here|before|after|near)(?: (?P<reach>\d+))?)?"
    r"(?: in (?P<scope>clause|part|sentence|previous|next|vicinity|item|lead|heading|text))?"
    rf"(?: until (?P<limits>{_CONCEPTS}))?"
)


@dataclass(frozen=True, slots=True)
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
        return self._finds(passage, anchor) != self.absent

    def _finds(self, passage: Passage, anchor: range) -> bool:
        if self.side == "here":
            return any(passage.has(concept, anchor) for concept in self.concepts)
        scope = passage.scope(self.scope, anchor)
        if self.side is None and not self.limits:
            return any(passage.has(concept, scope) for concept in self.concepts)
        return (self.side != "after" and self._finds_before(passage, anchor, scope)) or (
            self.side != "before" and self._finds_after(passage, anchor, scope)
        )

    def _finds_before(self, passage: Passage, anchor: range, scope: range) -> bool:
        stretch = range(scope.start, min(anchor.start, scope.stop))
        nearest = (passage.outermost(name, stretch, last=True) for name in self.limits)
        limits = [tag.start for tag in nearest if tag is not None]
        stretch = range(max(limits, default=stretch.start), stretch.stop)
        if self.reach is None:
            return any(passage.has(concept, stretch) for concept in self.concepts)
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
        return any(passage.has(concept, stretch) for concept in self.concepts)


@dataclass(frozen=True, slots=True)
class Condition:
    """Tests joined by `and`, and such groups by `or`."""

    alternatives: tuple[tuple[Test, ...], ...]

    @classmethod
    def parse(cls, text: str) -> "Condition":
        groups = " ".join(text.split()).split(" or ")
        return cls(tuple(tuple(map(Test.parse, group.split(" and "))) for group in groups))

    def holds(self, passage: Passage, anchor: range) -> bool:
        return any(all(t.holds(passage, anchor) for t in tests) for tests in self.alternatives)
