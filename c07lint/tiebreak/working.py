"""A value together with the terms that it was made from, and those that were cut.

Scores are whole numbers of a small unit, a half point in most events, so that sums are exact
and quick. A value over its `scale` is the real figure.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple

from c07lint.sentences import say
from c07lint.text import figure

Scaled = int | Fraction

# Whom a term stands for. Only the first is a real opponent.
Source = Literal["opponent", "dummy", "virtual opponent", "zero", "own"]


class Term(NamedTuple):
    """What one round, or one board, adds."""

    round: int
    value: Scaled
    base: Scaled = 0  # what a cut goes by: the opponent's score or rating
    source: Source = "opponent"
    voluntary: bool = False  # C.07 16.1.2
    cap: int | None = None  # the most that this round's dummy could score (16.4)
    weight: int | None = None  # what `base` was multiplied by


class Cut(NamedTuple):
    term: Term
    reason: Literal["lowest", "absence", "highest", "first", "last", "bye"]


class Step(NamedTuple):
    """A figure on the way to a value that is more than a sum or a mean."""

    name: str  # an entry of `data/sentences/working.yaml`
    value: Fraction | int
    details: Mapping[str, object] = {}

    @property
    def label(self) -> str:
        return say(f"working.{self.name}", **self.details)


class Working(NamedTuple):
    value: Scaled | None  # None: nothing to take the mean of
    scale: int = 1
    terms: Sequence[Term] = ()  # with those that were cut
    cuts: Sequence[Cut] = ()
    operation: Literal["sum", "mean", "rounded mean", "other"] = "sum"
    steps: Sequence[Step] = ()

    @property
    def exact(self) -> Fraction | None:
        return None if self.value is None else unscaled(self.value, self.scale)


Workings = Iterator[tuple[int, Working]]  # for each participant, by number
Sums = tuple[dict[int, Scaled], int]  # their values alone, and the scale

# By position, which is twice as fast as by name.
_VALUE, _VOLUNTARY = (itemgetter(Term._fields.index(name)) for name in ("value", "voluntary"))


def total(terms: Sequence[Term], scale: int = 1, cuts: Sequence[Cut] = ()) -> Working:
    value: Scaled = sum(map(_VALUE, terms))
    for cut in cuts:
        value -= cut.term.value
    return Working(value, scale, terms, cuts)


def mean(terms: Sequence[Term], scale: int = 1) -> Working:
    value = Fraction(sum(term.value for term in terms), len(terms)) if terms else None
    return Working(value, scale, terms, (), "mean")


def rounded_mean(terms: Sequence[Term], cuts: Sequence[Cut] = ()) -> Working:
    """To a whole number, halves upwards (C.07 10.1)."""
    kept, added = len(terms) - len(cuts), total(terms, 1, cuts).value or 0
    value = (2 * added + kept) // (2 * kept) if kept else None
    return Working(value, 1, terms, cuts, "rounded mean")


@lru_cache(maxsize=1 << 14)
def unscaled(value: Scaled, scale: int) -> Fraction:
    return Fraction(value, scale)


Significance = Callable[[Term], Scaled | tuple[Scaled, Scaled]]

# The lowest opponent, and among level ones the lowest contribution (14.1.1).
BY_OPPONENT: Significance = itemgetter(*map(Term._fields.index, ("base", "value")))
BY_CONTRIBUTION: Significance = itemgetter(*map(Term._fields.index, ("value", "base")))
BY_VALUE: Significance = _VALUE  # the same as both where terms are not weighed, and quicker


def choose_cuts(
    terms: Sequence[Term],
    low: int,
    high: int = 0,
    *,
    absences_first: bool = False,
    significance: Significance = BY_OPPONENT,
) -> Sequence[Cut]:
    """Which terms a cut or a median removes: C.07 14 and 16.5."""
    if not low and not high:
        return ()
    remaining, cuts = sorted(terms, key=significance), []
    for _ in range(min(low, len(remaining))):
        taken = lowest = remaining[0]
        if absences_first and (absences := list(filter(_VOLUNTARY, remaining))):
            absence = min(absences, key=BY_CONTRIBUTION)
            if absence.value >= lowest.value:
                taken = absence
        remaining.remove(taken)
        cuts.append(Cut(taken, "lowest" if taken is lowest else "absence"))
    if high:
        cuts += [Cut(term, "highest") for term in reversed(remaining[-high:])]
    return cuts


def as_sum(working: Working) -> str:
    """`3.5 + 4 + 3, with 2.5 cut`."""
    cut, kept = [one.term for one in working.cuts], kept_terms(working)
    text = " + ".join(shown(term.value, working.scale) for term in kept) or say("working.nothing")
    if working.operation in ("mean", "rounded mean") and kept:
        text = f"({text}) / {len(kept)}"
    if working.operation == "other":
        return "; ".join(f"{step.label} {figure(step.value)}" for step in working.steps)
    if cut:
        cuts = say("working.and").join(shown(term.value, working.scale) for term in cut)
        return say("working.with-cuts", sum=text, cuts=cuts)
    return text


def kept_terms(working: Working) -> list[Term]:
    cut = [one.term for one in working.cuts]
    return [term for term in working.terms if term not in cut]


def shown(value: Scaled, scale: int = 1) -> str:
    return figure(Fraction(value) / scale)
