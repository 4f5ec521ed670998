"""Columns that are wrong for one reason make one finding."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from c07lint.facts.diagnosis import Diagnosis, Trial, Verdict
from c07lint.facts.places import Move
from c07lint.facts.readings import Reading


@dataclass(slots=True)
class Cause:
    verdicts: list[Verdict]
    reading: Reading | None  # None where nothing explains the values
    lawful: bool
    moves: list[Move] = field(default_factory=list)  # the changes of place that follow from it


def causes(verdicts: Sequence[Verdict], diagnosis: Diagnosis) -> list[Cause]:
    found: list[Cause] = []
    # The most elaborate reading first, since it may cover the simpler ones.
    for verdict in sorted(verdicts, key=lambda one: -one.best.reading.cost):
        if verdict.best is verdict.in_force and not verdict.wrong:
            continue
        explained = verdict.best is not verdict.fairest or not verdict.wrong
        lawful = not verdict.wrong and verdict.best is verdict.fairest
        new = Cause([verdict], verdict.best.reading if explained else None, lawful)
        if not any(_absorb(cause, new, diagnosis) for cause in found):
            found.append(new)
    for cause in found:
        cause.verdicts.sort(key=lambda verdict: verdict.column.index)
    return sorted(found, key=lambda cause: cause.verdicts[0].column.index)


def _mislabelled(cause: Cause) -> bool:
    return any(one.best.tiebreak != one.tiebreak for one in cause.verdicts)


def _absorb(cause: Cause, new: Cause, diagnosis: Diagnosis) -> bool:
    if cause.lawful != new.lawful or (cause.reading is None) != (new.reading is None):
        return False
    verdicts = cause.verdicts + new.verdicts
    if cause.reading is None or new.reading is None:
        # Unexplained values belong together when they are the same players'.
        first, second = (set(one.verdicts[0].fairest.fit.misses) for one in (cause, new))
        if 2 * len(first & second) <= min(len(first), len(second)):
            return False
        cause.verdicts = verdicts
        return True
    if _mislabelled(cause) != _mislabelled(new):
        return False
    more = [one for one in new.reading.departures if one not in cause.reading.departures]
    shares_one = len(more) < len(new.reading.departures) or not more
    joint = cause.reading.with_departures(more) if shares_one else None
    if joint is None:
        return False
    trials: list[Trial] = [diagnosis.attempt(v.column, joint, v.best.tiebreak) for v in verdicts]
    if any(trial.fit.equal < v.best.fit.equal for trial, v in zip(trials, verdicts, strict=True)):
        return False
    grounds = tuple(dict.fromkeys(cause.reading.lawful + new.reading.lawful))
    cause.verdicts, cause.reading = verdicts, replace(joint, lawful=grounds)
    return True
