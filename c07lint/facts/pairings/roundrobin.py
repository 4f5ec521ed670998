"""Whether everybody in a round robin met everybody, and who left early."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import NamedTuple

from c07lint.facts.pairings.survey import Survey
from c07lint.facts.points import scores_of
from c07lint.facts.published import Published
from c07lint.model.scoring import Result
from c07lint.model.tournament import Participant, Round


class Pair(NamedTuple):
    first: Participant
    second: Participant
    rounds: list[int]


def cycles_of(survey: Survey) -> int:
    field = len(survey.tournament.participants)
    return survey.tournament.cycles or max(survey.rounds // max(field - 1 + field % 2, 1), 1)


def uneven_pairs(survey: Survey) -> Iterator[Pair]:
    """Those paired more often than there are cycles or, once the event is over, less often."""
    tournament, cycles = survey.tournament, cycles_of(survey)
    rows = [row for row in tournament.participants if any(one.opponent for one in row.rounds)]
    free = len(rows) % 2
    over = tournament.finished and survey.rounds >= cycles * (len(rows) - 1 + free)
    trusted = {row.number: row for row in rows if row.number not in survey.doubtful}
    stayed = [n for n, row in trusted.items() if over and _there_throughout(survey, row, free)]
    for number, row in trusted.items():
        met: dict[int, list[int]] = defaultdict(list)
        for index, entry in enumerate(row.rounds[: survey.rounds], 1):
            met[entry.opponent].append(index)
        surplus = [n for n, rounds in met.items() if n in trusted and len(rounds) > cycles]
        short = [n for n in stayed if len(met[n]) < cycles] if number in stayed else []
        for other in sorted(surplus + short):
            if other > number:
                yield Pair(row, trusted[other], met[other])


def _there_throughout(survey: Survey, row: Participant, free: int) -> bool:
    def missed(entries: Iterable[Round]) -> list[Round]:
        away = (Result.ZERO_BYE, Result.FORFEIT_LOSS)
        return list(takewhile(lambda one: one.result in away, entries))

    record = row.rounds[: survey.rounds]
    at_the_end = missed(reversed(record))
    left = len(at_the_end) > free or any(one.opponent for one in at_the_end)
    return not left and len(missed(record)) <= 1 + free


def counted_leavers(published: Published) -> list[Participant]:
    """Early leavers (C.05 6.6), if the standings fit only with their games counted."""
    ledger = published.ledger
    cancelled = ledger.under(replace(ledger.switches, withdrawals="cancel-under-half"))
    if not cancelled.left_out:
        return []
    standing = ledger.under(replace(ledger.switches, withdrawals="results-stand"))
    if not _fits(published, scores_of(standing)) or _fits(published, scores_of(cancelled)):
        return []
    return [ledger.tournament.by_number[number] for number in sorted(cancelled.left_out)]


def _fits(published: Published, scores: Mapping[int, Fraction]) -> bool:
    if published.points:
        return all(scores.get(number, own) == own for number, own in published.points.items())
    order = sorted((rank, -scores[n]) for n, rank in published.ranks.items() if n in scores)
    return all(above[1] <= below[1] for above, below in pairwise(order))
