"""What a replay comes to."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

Progress = Callable[[int, int], None]  # the rounds of one event replayed so far, and in all

Hindrance = Literal[
    "no-results",
    "system",
    "pairing",
    "old-rules",
    "no-games",
    "no-numbers",
    "no-rounds",
    "no-colours",
    "contradiction",
    "acceleration",
    "scoring",
    "no-engine",
    "no-legal-pairing",
    "engine-failed",
]


class Skip(NamedTuple):
    kind: Hindrance
    detail: str = ""
    round: int | None = None  # None: the whole event


class Board(NamedTuple):
    white: int
    black: int  # 0: `white` has the pairing-allocated bye
    coloured: bool = True  # False where the file does not say who had White


class HigherBye(NamedTuple):
    """The file's bye went to a higher score than the engine's. Virtual points are included."""

    number: int
    score: Fraction
    engine_number: int
    engine_score: Fraction


class Difference(NamedTuple):
    """The boards of one round that only the file has, and those that only the engine has."""

    round: int
    filed: list[Board]
    paired: list[Board]
    boards: int  # in the file's round, with the bye
    higher_bye: HigherBye | None


@dataclass(frozen=True, slots=True)
class Replay:
    differences: tuple[Difference, ...] = ()
    skips: tuple[Skip, ...] = ()
    notices: tuple[str, ...] = ()
