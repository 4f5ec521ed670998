"""A rule as its file gives it. `schemas/rule.schema.json` describes every key."""

import re
from collections.abc import Mapping
from dataclasses import field
from datetime import date
from functools import cached_property
from typing import Any

from c07lint.model.errors import Error
from c07lint.model.finding import SEVERITIES, Severity
from c07lint.model.frozen import frozen

EXPECTED = ("severity", "line", "count")  # what a bad example may state of its findings


class RuleError(Error):
    """A rule failed while it was being applied."""


@frozen
class Softening:
    when: str
    to: Severity
    because: str | None = None


@frozen
class Summary:
    """How several matches read as one finding."""

    message: str
    item: str | None = None  # a match's line; by default its message
    details: tuple[str, ...] = ()
    most: int = 10
    gravest: bool = False  # matches of any severity are joined, and the gravest counts


@frozen
class Fix:
    replace: str | None  # None removes
    safe: bool
    when: str | None
    part: str
    find: str | None
    only: str | None


@frozen
class Example:
    regulations: str | None = None
    results: str | None = None
    standings: str | None = None
    prize_list: str | None = None
    same_games_as: str | None = None
    date: str | None = None
    edition: str | None = None
    system: str | None = None
    tiebreaks: str | None = None
    submitted: str | None = None
    expected: Mapping[str, str | int] = field(default_factory=dict)  # by the keys in EXPECTED


@frozen(eq=False)
class Rule:
    """Expressions and templates stay text here, and are compiled when first needed."""

    name: str
    group: str
    file: str
    source: str
    severity: str | Mapping[Severity, str]  # a severity, an expression, or conditions by severity
    message: str
    why: str
    title: str | None
    when: str | None
    article: str | Mapping[str, str] | None
    since: date | None
    until: date | None
    at: str | None
    related: Mapping[str, str]  # the label of each further place
    details: tuple[str, ...]
    help: str | None
    wording: str | None
    softened: tuple[Softening, ...]
    one_per: str | None
    summary: Summary | None
    bad: tuple[Example, ...]
    good: tuple[Example, ...]
    fixes: tuple[Fix, ...] = ()
    advice: str | None = None
    event_when: str | None = None  # while it holds, the event itself is a match too

    def in_force(self, day: date) -> bool:
        return (self.since or date.min) <= day and (self.until is None or day < self.until)

    @cached_property
    def goes_by(self) -> frozenset[str]:
        """Its source, and the fields of facts that decide whether and how gravely it applies."""
        graded = self.severity.values() if isinstance(self.severity, Mapping) else [self.severity]
        fields = re.findall(
            r"""[\w\]](?:\.|\[["'])(?=(\w+))""", " ".join([self.when or "", *graded])
        )
        return frozenset({self.source, *fields, *(["day"] if self.since or self.until else [])})

    @property
    def severities(self) -> list[Severity]:
        """Those that it can give before any softening, the gravest first."""
        gravest_first = SEVERITIES[::-1]
        return [one for one in gravest_first if one in self.severity] or list(gravest_first)


def build_rule(name: str, group: str, file: str, data: Mapping[str, Any]) -> Rule:
    """From the content of a file that fits the schema."""
    source, severity, examples = data["for"], data["severity"], data.get("examples", {})
    if isinstance(severity, Mapping):
        severity = {level: str(condition) for level, condition in severity.items()}
    return Rule(
        name=name,
        group=group,
        file=file,
        source=source,
        severity=severity,
        message=data["message"],
        why=data.get("why", ""),
        title=data.get("title"),
        when=str(data["when"]) if "when" in data else None,
        article=data.get("article"),
        since=_day(data.get("since")),
        until=_day(data.get("until")),
        at=place_expression(source, data["at"]) if "at" in data else None,
        related={
            place_expression(source, place): label
            for place, label in data.get("related", {}).items()
        },
        details=_several(data.get("details")),
        help=data.get("help"),
        advice=data.get("advice"),
        wording=data.get("wording"),
        softened=tuple(Softening(**one) for one in _several(data.get("softened"))),
        one_per=data.get("one_per"),
        summary=_summary(data["summary"]) if "summary" in data else None,
        bad=tuple(map(_example, examples.get("bad", ()))),
        good=tuple(map(_example, examples.get("good", ()))),
        fixes=tuple(map(_fix, _several(data.get("fix")))),
        event_when=data.get("event_when"),
    )


def place_expression(source: str, place: str) -> str:
    """A bare name is a field of the fact."""
    return f"{source}.{place}" if place.isidentifier() else place


def _several(value: Any) -> tuple[Any, ...]:
    return () if value is None else tuple(value) if isinstance(value, list) else (value,)


def _day(value: date | str | None) -> date | None:
    return date.fromisoformat(value) if isinstance(value, str) else value


def _summary(value: str | Mapping[str, Any]) -> Summary:
    if isinstance(value, str):
        return Summary(value)
    return Summary(**{**value, "details": _several(value.get("details"))})


def _fix(value: Mapping[str, Any]) -> Fix:
    return Fix(
        replace=value.get("replace"),
        safe=value.get("safe", False),
        when=str(value["when"]) if "when" in value else None,
        part=value.get("part", "match"),
        find=value.get("find"),
        only=value.get("in"),
    )


def _example(value: str | Mapping[str, Any]) -> Example:
    if isinstance(value, str):
        return Example(value)
    return Example(
        **{
            key: ",".join(item) if isinstance(item, list) else str(item)
            for key, item in value.items()
            if key not in EXPECTED
        },
        expected={key: value[key] for key in EXPECTED if key in value},
    )
