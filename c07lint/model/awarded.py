"""The prize list as it is handed out. The attributes mirror `schemas/prizes.schema.json`."""

from dataclasses import dataclass

from c07lint.text import Number


@dataclass(frozen=True, slots=True)
class PrizeWon:
    category: str | None  # None: by place in the whole field
    place: int
    title: str  # "1st in U1800"
    amount: Number
    thing: str | None


@dataclass(frozen=True, slots=True)
class Winner:
    rank: int
    number: int | None
    name: str
    points: Number | None  # None for a table that prints none
    amount: Number
    things: list[str]  # trophies included
    prizes: list[PrizeWon]  # trophies last
    reason: str
    uncertain: bool


@dataclass(frozen=True, slots=True)
class Unawarded:
    category: str | None
    place: int
    title: str
    amount: Number
    thing: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Uncertainty:
    cause: str
    category: str | None
    detail: str | None
    players: list[str]  # who lack the detail, or are level
    affected: list[str]  # whose winnings may change
    reason: str


@dataclass(frozen=True, slots=True)
class PrizeList:
    name: str | None
    currency: str | None
    order: str  # "computed" or "published"
    basis: str  # the same in words
    final: bool
    teams: bool
    fund: Number
    paid: Number
    awards: list[Winner]  # in rank order
    unawarded: list[Unawarded]
    doubts: list[Uncertainty]
    faults: list[str]  # why the list cannot be relied on
    warnings: list[str]  # what to settle before paying
    notices: list[str]
    version: int = 1
