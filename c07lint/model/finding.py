"""What a rule has to say about one place."""

from dataclasses import dataclass
from typing import Literal

from c07lint.model.frozen import frozen
from c07lint.model.span import Span

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("note", "warning", "error")  # from mild to grave
Safety = Literal["safe", "unsafe"]  # a safe fix cannot change a ranking


class Placed:
    """The attributes of a span that the JSON report shows beside its owner."""

    __slots__ = ()
    span: Span

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int | None:
        return self.span.line

    @property
    def column(self) -> int | None:
        return self.span.column

    @property
    def location(self) -> str | None:
        return self.span.location


@dataclass(frozen=True, slots=True)
class Related(Placed):
    """A further place that belongs to a finding."""

    label: str
    span: Span

    def __reduce__(self) -> tuple[type["Related"], tuple[object, ...]]:
        return Related, (self.label, self.span)  # quicker, as for Span


@frozen
class Remedy:
    """One way to mend a place. `schemas/rule.schema.json` describes the parts, under `fix`."""

    text: str | None  # None removes a list's entry
    safe: bool = False
    part: str = "match"
    find: str | None = None
    only: str | None = None  # "key" or "prose"


@frozen
class Proposal:
    span: Span
    remedies: tuple[Remedy, ...]  # the first that the file allows is taken


@dataclass(frozen=True, slots=True)
class Finding(Placed):
    """One fault, or several of a kind."""

    rule: str
    severity: Severity
    message: str
    span: Span
    help: str | None = None
    article: str | None = None
    details: tuple[str, ...] = ()  # the reason and the evidence, a line each
    wording: str | None = None  # to paste into the regulations
    related: tuple[Related, ...] = ()
    proposals: tuple[Proposal, ...] = ()  # one for each match that its rule would mend
    fix: Safety | None = None  # set once a proposal is known to suit the file
    is_gap: bool = False  # it says that something went unchecked, not that it is wrong
    in_new_round: bool = False  # it concerns the round that is paired but not yet played
    advice: str | None = None  # in place of `help`, for someone with no terminal and no YAML file
