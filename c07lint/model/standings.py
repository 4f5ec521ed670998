"""Standings as c07lint computes them. The attributes mirror `schemas/standings.schema.json`."""

from dataclasses import dataclass

from c07lint.text import Number


@dataclass(frozen=True, slots=True)
class Standing:
    """One participant's row."""

    rank: int  # those still level share the higher place
    number: int | None
    name: str
    points: Number
    values: dict[str, Number | None]  # by the keys in `Standings.tiebreaks`
    decided_by: str | None  # the last tie-break that parted this participant from a rival


@dataclass(frozen=True, slots=True)
class Standings:
    """The whole table, with the rules that it follows."""

    name: str | None
    edition: str
    edition_reason: str
    system: str | None
    rounds: int  # counted
    tiebreaks: list[str]
    tiebreak_names: dict[str, str]
    places_in_group: list[str]  # the tie-breaks whose value is a place within the tied group
    not_computed: dict[str, str]  # the reason, for each tie-break that has no values
    standings: list[Standing]  # in rank order
    notices: list[str]
    faults: list[str]  # why the table cannot be relied on; empty for a sound file
    version: int = 1
