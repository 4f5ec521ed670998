"""Published values against computed ones, at the precision that they are printed to."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from fractions import Fraction

from c07lint.model.tiebreak import Tiebreak
from c07lint.text import round_half_up
from c07lint.tiebreak import compute
from c07lint.tiebreak.ledger import Ledger


@dataclass(frozen=True, slots=True)
class Figures:
    """One published column, by pairing number."""

    values: Mapping[int, Fraction]
    decimals: int


@dataclass(frozen=True, slots=True)
class Fit:
    compared: list[int]
    misses: dict[int, Fraction | None]  # what was computed for those who differ

    @property
    def equal(self) -> int:
        return len(self.compared) - len(self.misses)

    @property
    def whole(self) -> bool:
        return bool(self.compared) and not self.misses


def fit(figures: Figures, ledger: Ledger, tiebreak: Tiebreak, doubtful: Set[int]) -> Fit:
    """Compares every value that can be known."""
    skipped = compute.resting_on(ledger, tiebreak, doubtful)
    obstacle = compute.obstacle(ledger, tiebreak)
    # A column of zeros is how a program shows that it dropped the tie-break.
    if obstacle and obstacle.dropped and any(figures.values.values()):
        ledger, unknown = _with_any_stand_in(ledger, tiebreak)
        skipped |= unknown
    elif obstacle or tiebreak.kind.orders_group:
        return Fit([], {})
    computed = compute.values(ledger, tiebreak)
    compared = [n for n in figures.values if n in computed.scaled and n not in skipped]
    unequal = {}
    for number in compared:
        published, value = figures.values[number], computed.scaled[number]
        # A mean of nothing has no value, which tables print as 0.
        if published.numerator * computed.scale != (value or 0) * published.denominator:
            unequal[number] = computed.exact(number)
    decimals = (
        _precision(figures, tiebreak, [computed.exact(n) for n in compared]) if unequal else 0
    )
    misses = {
        number: value
        for number, value in unequal.items()
        if value is None or not _prints_as(value, figures.values[number], decimals, tiebreak)
    }
    return Fit(compared, misses)


def _with_any_stand_in(ledger: Ledger, tiebreak: Tiebreak) -> tuple[Ledger, set[int]]:
    """With no rule for unrated players, only the values that they do not touch are known."""
    low, high = (ledger.under(replace(ledger.switches, unrated=rating)) for rating in (0, 4000))
    lows, highs = compute.values(low, tiebreak).scaled, compute.values(high, tiebreak).scaled
    return low, {number for number in lows if lows[number] != highs[number]}


def _precision(figures: Figures, tiebreak: Tiebreak, computed: list[Fraction | None]) -> int:
    """A few whole numbers are more often right or wrong than rounded."""
    if figures.decimals or tiebreak.kind.fractional:
        return figures.decimals
    broken = sum(1 for value in computed if value is not None and value.denominator > 1)
    return 0 if broken >= max(4, len(computed) / 4) else 1


def _prints_as(value: Fraction, published: Fraction, decimals: int, tiebreak: Tiebreak) -> bool:
    if tiebreak.kind.family == "rating":
        return round_half_up(published) == value
    step = Fraction(1, 10**decimals)
    return abs(value - published) <= step / 2 or 0 < value - published < step  # rounded, or cut off
