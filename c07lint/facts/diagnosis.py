"""The simplest reading that gives a published column."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from c07lint.facts.columns import Identified
from c07lint.facts.figures import Fit, fit
from c07lint.facts.readings import DEPARTURE_COST, Reading, Readings
from c07lint.model.tiebreak import Tiebreak, kind_of
from c07lint.tiebreak import compute
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import Ledger

_BEYOND_CHANCE = 3
_CUTS = ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2))


@dataclass(frozen=True, slots=True)
class Trial:
    reading: Reading
    tiebreak: Tiebreak
    fit: Fit


@dataclass(frozen=True, slots=True)
class Verdict:
    """On one column."""

    column: Identified
    key: str  # the code, with `#2` for a second listing
    in_force: Trial
    fairest: Trial  # the lawful reading that fits best; that in force unless another does better
    best: Trial  # the simplest reading that explains what is left; `fairest` if none does

    @property
    def tiebreak(self) -> Tiebreak:
        return self.in_force.tiebreak

    @property
    def wrong(self) -> bool:
        return bool(self.fairest.fit.misses)


class Diagnosis:
    def __init__(self, ledger: Ledger, readings: Readings, doubtful: Set[int]) -> None:
        self._ledger = ledger
        self._readings = readings
        self._doubtful = doubtful

    def judge(
        self, column: Identified, tiebreak: Tiebreak, key: str, listed: Sequence[Tiebreak]
    ) -> Verdict:
        in_force = self.attempt(column, self._readings.in_force, tiebreak)
        # Ratings with unrated players: the values that could not be computed may yet be explained.
        obstacle = compute.obstacle(self._ledger, tiebreak)
        partly_known = obstacle and obstacle.dropped and any(column.figures.values.values())
        if not in_force.fit.misses and not partly_known:
            return Verdict(column, key, in_force, in_force, in_force)
        lawful = (self.attempt(column, one, tiebreak) for one in self._readings.lawful([tiebreak]))
        fairest = min(lawful, key=lambda trial: (len(trial.fit.misses), -trial.fit.equal))
        if len(fairest.fit.misses) == len(in_force.fit.misses) and not fairest.fit.whole:
            fairest = in_force
        return Verdict(column, key, in_force, fairest, self._simplest(column, fairest, listed))

    def attempt(self, column: Identified, reading: Reading, tiebreak: Tiebreak) -> Trial:
        ledger = self._ledger.under(reading.switches)
        return Trial(reading, tiebreak, fit(column.figures, ledger, tiebreak, self._doubtful))

    def editions_that_fit(self, column: Identified, trial: Trial) -> list[str]:
        """Those that, with the same departures, give the column as well as `trial` does."""
        fitting = []
        for edition in editions():
            switches = self._readings.of_edition(edition).switches
            for departure in trial.reading.departures:
                switches = replace(switches, **departure.sets)
            if self.attempt(column, Reading(switches), trial.tiebreak).fit.equal >= trial.fit.equal:
                fitting.append(edition.name)
        return fitting

    def _simplest(self, column: Identified, fairest: Trial, listed: Sequence[Tiebreak]) -> Trial:
        """A reading must explain most of what is wrong, and more than it assumes."""
        tiebreak, size = fairest.tiebreak, len(column.figures.values)
        unexplained = size - fairest.fit.equal
        best, lowest = fairest, float(unexplained)
        skipped = len(self._doubtful) and size - len(fairest.fit.compared)
        if not unexplained - skipped:
            return fairest
        for cost, reading, other in self._candidates(tiebreak, listed):
            if cost + skipped >= lowest:
                break
            trial = self.attempt(column, reading, other)
            left = size - trial.fit.equal
            # A reading that leaves values over could fit a few by chance.
            convincing = left == skipped or unexplained - left >= max(
                _BEYOND_CHANCE, left - skipped
            )
            if left + cost < lowest and convincing:
                best, lowest = trial, left + cost
        return best

    def _candidates(
        self, tiebreak: Tiebreak, listed: Sequence[Tiebreak]
    ) -> list[tuple[float, Reading, Tiebreak]]:
        found = [(reading.cost, reading, tiebreak) for reading in self._readings.every([tiebreak])]
        for other in dict.fromkeys([*listed, *variants(tiebreak)]):
            if other != tiebreak and not compute.misfit(self._ledger, other):
                readings = self._readings.every([other], most=0)
                found += [(one.cost + DEPARTURE_COST, one, other) for one in readings]
        return sorted(found, key=lambda candidate: candidate[0])


def variants(tiebreak: Tiebreak) -> Iterator[Tiebreak]:
    """The same tie-break with another cut, and those that pass for it."""
    kind = tiebreak.kind
    for cut, median in _CUTS:
        if "C" in kind.modifiers and (not median or "M" in kind.modifiers):
            yield replace(tiebreak, cut=cut, median=median)
    if tiebreak.forfeits:
        yield replace(tiebreak, forfeits=False)
    yield from (replace(tiebreak, kind=kind_of(code)) for code in kind.lookalikes)
