"""What a round can bring, and what that is worth."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import lcm

from c07lint.model.frozen import frozen


class Result(StrEnum):
    """One participant's side of a round. In a team event, the outcome of the match."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit win"
    FORFEIT_LOSS = "forfeit loss"
    PAIRING_BYE = "pairing-allocated bye"
    FULL_BYE = "full-point bye"
    HALF_BYE = "half-point bye"
    ZERO_BYE = "zero-point bye"  # also a round before entering, after leaving, or free
    PENDING = "no result yet"


PLAYED = frozenset({Result.WIN, Result.DRAW, Result.LOSS})
FORFEITS = frozenset({Result.FORFEIT_WIN, Result.FORFEIT_LOSS})
REQUESTED_BYES = frozenset({Result.HALF_BYE, Result.ZERO_BYE})
BYES = REQUESTED_BYES | {Result.PAIRING_BYE, Result.FULL_BYE}

_WINS = frozenset({Result.WIN, Result.FORFEIT_WIN, Result.PAIRING_BYE, Result.FULL_BYE})
_DRAWS = frozenset({Result.DRAW, Result.HALF_BYE})
_NOTHING = Fraction(0)


@frozen
class Scoring:
    """Points for games, or match points for matches."""

    win: Fraction = Fraction(1)
    draw: Fraction = Fraction(1, 2)
    loss: Fraction = Fraction(0)
    special: Mapping[Result, Fraction] = field(default_factory=dict)  # such as a bye worth ½

    def points(self, result: Result) -> Fraction:
        if result in self.special:
            return self.special[result]
        if result in _WINS:
            return self.win
        if result in _DRAWS:
            return self.draw
        return self.loss if result is Result.LOSS else _NOTHING

    @cached_property
    def in_units(self) -> tuple[int, Mapping[Result, int]]:
        """How many units make one point, and each result's worth in them. Usually halves."""
        ratios = {result: self.points(result).as_integer_ratio() for result in Result}
        denominators = (denominator for _, denominator in ratios.values())
        unit = lcm(2, self.win.denominator, self.draw.denominator, *denominators)
        return unit, {result: above * unit // below for result, (above, below) in ratios.items()}


USUAL = Scoring()
THREE_ONE_ZERO = Scoring(Fraction(3), Fraction(1))
TWO_ONE_ZERO = Scoring(Fraction(2), Fraction(1))
THREE_TWO_ONE = Scoring(Fraction(3), Fraction(2), Fraction(1))
# What to try on a file that does not declare its scoring, the likeliest first.
SCALES = (USUAL, THREE_ONE_ZERO, TWO_ONE_ZERO, THREE_TWO_ONE, Scoring(Fraction(3), Fraction(3, 2)))
MATCH_SCALES = (TWO_ONE_ZERO, THREE_ONE_ZERO, USUAL, THREE_TWO_ONE)

# C.04.6 1.4: a team's pairing-allocated bye is a drawn match unless the event says otherwise.
MATCH_POINTS = Scoring(Fraction(2), Fraction(1), Fraction(0), {Result.PAIRING_BYE: Fraction(1)})
