"""A time control, as far as rating depends on it."""

from fractions import Fraction
from typing import Literal, TypeAlias

from c07lint.model.frozen import frozen

Speed: TypeAlias = Literal["standard", "rapid", "blitz"]


@frozen
class TimeControl:
    minutes: Fraction | None  # one player's for 60 moves; the lesser, if the sides' times differ
    first_moves: int | None = None  # None if the first period is for the whole game
    unequal: bool = False
    named: Speed | None = None  # what the text calls it, which the figures may contradict

    @property
    def speed(self) -> Speed | None:
        """As the Laws of Chess define it. Three minutes or less are not rated even as blitz."""
        if self.minutes is None:
            return self.named
        if self.minutes >= 60:
            return "standard"
        return "rapid" if self.minutes > 10 else "blitz" if self.minutes > 3 else None
