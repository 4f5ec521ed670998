"""`data/patterns.yaml`: concepts that are derived from others, statements and provisions."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from c07lint.prose.conditions import Condition
from c07lint.prose.passage import Passage
from c07lint.resources import data_file


@dataclass(frozen=True)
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
        )

    def anchors(self, passage: Passage) -> list[range]:
        """The places at which the pattern holds."""
        return [
            anchor
            for concept in self.at
            for anchor in passage.tags(concept)
            if all(condition.holds(passage, anchor) for condition in self.when)
            and not any(condition.holds(passage, anchor) for condition in self.unless)
        ]


@dataclass(frozen=True)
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
    data = data_file("patterns.yaml")
    return Patterns(
        tuple(Pattern.parse(entry, "concept") for entry in data["concepts"]),
        tuple(Pattern.parse(entry, "code") for entry in data["codes"]),
        tuple(Pattern.parse(entry, "topic") for entry in data["statements"]),
        tuple(Pattern.parse(entry, "concept") for entry in data["provision-concepts"]),
        tuple(Pattern.parse(entry, "key") for entry in data["provisions"]),
        data["editions"],
    )
