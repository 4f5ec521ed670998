"""A round robin: whether all met all, whether it follows a Berger table, and who left early."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Annotated, Literal

from c07lint.facts.naming import called
from c07lint.facts.pairings.boards import NewRoundFields
from c07lint.facts.pairings.history import FREE, Opponents, Pairings, first_cycle
from c07lint.facts.points import scores_of
from c07lint.facts.published import Published
from c07lint.facts.registry import Fact, source
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.tournament import Participant, Round, cycle_length

if TYPE_CHECKING:
    from c07lint.facts import Audit


Fit = Literal["rounds and colours", "rounds", "nothing"]


class UnevenPairFact(Fact, NewRoundFields):
    """One for each pair that a round robin schedules too often or, once all is paired, too
    seldom. The games that a late entry or a leaver missed are left aside."""

    name: Annotated[str, "The participant with the lower pairing number."]
    opponent: Annotated[str, "The other."]
    rounds: Annotated[list[int], "The rounds in which they are paired, forfeits included."]
    cycles: Annotated[int, "How often every pair is due to meet."]


@source("uneven_pair", UnevenPairFact)
def uneven_pairs(audit: Audit) -> Iterator[UnevenPairFact]:
    pairings = audit.pairings
    if pairings is None or not pairings.round_robin or not pairings.tournament.rounds_known:
        return
    tournament, new = pairings.tournament, pairings.new_round
    for first, second, rounds in _miscounted(pairings):
        if pairings.doubtful_rounds.isdisjoint(rounds):
            yield {
                "span": partial(tournament.locate, first, rounds[-1] if rounds else "name"),
                "name": called(tournament, first),
                "opponent": called(tournament, second),
                "rounds": rounds,
                "new_round": bool(new) and (len(rounds) < cycles_of(pairings) or rounds[-1] in new),
                "cycles": cycles_of(pairings),
            }


class BergerFact(Fact, NewRoundFields):
    """One for a round robin whose first cycle is complete."""

    fits: Annotated[
        Fit, "What agrees with a Berger table, under any numbering and order of rounds."
    ]
    rounds: Annotated[int, "The rounds of that cycle."]
    custom: Annotated[bool, "The event declares a schedule of its own."]


@source("berger", BergerFact)
def berger_order(audit: Audit) -> Iterator[BergerFact]:
    pairings = audit.pairings
    if pairings and pairings.round_robin and (rounds := first_cycle(pairings)):
        yield {
            "span": partial(pairings.tournament.locate, pairings.tournament.participants[0], 1),
            "fits": berger_fit(pairings, rounds),
            "rounds": len(rounds),
            "new_round": len(rounds) in pairings.new_round,
            "custom": pairings.method == "custom",
        }


class LeaverFact(Fact):
    """One for each participant who left a round robin with under half of the games played, if the
    published standings count those games."""

    name: Annotated[str, "The participant, with the pairing number."]
    played: Annotated[int, "The games played."]
    scheduled: Annotated[int, "The games due."]


@source("leaver", LeaverFact)
def leavers(audit: Audit) -> Iterator[LeaverFact]:
    pairings = audit.pairings
    if pairings is None or not pairings.round_robin or pairings.doubtful:
        return
    tournament, published = pairings.tournament, audit.published
    for row in counted_leavers(published) if published and published.comparable else ():
        yield {
            "span": partial(tournament.locate, row, "name"),
            "name": called(tournament, row),
            "played": sum(one.result in PLAYED for one in row.rounds),
            "scheduled": cycles_of(pairings) * (len(tournament.participants) - 1),
        }


def cycles_of(pairings: Pairings) -> int:
    field = len(pairings.tournament.participants)
    return pairings.tournament.cycles or max(pairings.rounds // cycle_length(field), 1)


def _miscounted(pairings: Pairings) -> Iterator[tuple[Participant, Participant, list[int]]]:
    """Those paired more often than there are cycles or, once all is paired, less often."""
    tournament, cycles = pairings.tournament, cycles_of(pairings)
    rows = [row for row in tournament.participants if any(one.opponent for one in row.rounds)]
    free = len(rows) % 2
    over = pairings.rounds >= max(tournament.scheduled_rounds or 0, cycles * (len(rows) - 1 + free))
    trusted = {row.number: row for row in rows if row.number not in pairings.doubtful}
    stayed = [n for n, row in trusted.items() if over and _there_throughout(pairings, row, free)]
    for number, row in trusted.items():
        met: dict[int, list[int]] = defaultdict(list)
        for index, entry in enumerate(row.rounds[: pairings.rounds], 1):
            met[entry.opponent].append(index)
        surplus = [n for n, rounds in met.items() if n in trusted and len(rounds) > cycles]
        short = [n for n in stayed if len(met[n]) < cycles] if number in stayed else []
        for other in sorted(surplus + short):
            if other > number:
                yield row, trusted[other], met[other]


def _there_throughout(pairings: Pairings, row: Participant, free: int) -> bool:
    def missed(entries: Iterable[Round]) -> list[Round]:
        away = (Result.ZERO_BYE, Result.FORFEIT_LOSS)
        return list(takewhile(lambda one: one.result in away, entries))

    record = row.rounds[: pairings.rounds]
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


def berger_fit(pairings: Pairings, rounds: list[Opponents]) -> Fit:
    """How much of a first cycle is a Berger table, under any numbering and order of rounds.

    In a Berger table one seat is fixed and the others stand in a circle. Two seats meet in the
    round that their sum names, and a seat has White against those an odd number of steps ahead.
    """
    fit: Fit = "nothing"
    for seats in _circles(rounds):
        if not pairings.tournament.colours_known or _colours_fit(pairings, seats):
            return "rounds and colours"
        fit = "rounds"
    return fit


def _circles(rounds: list[Opponents]) -> Iterator[dict[int, int]]:
    """Two rounds, taken in turn, step round the circle two seats at a time."""
    first, size = rounds[0], len(rounds)
    for fixed in [FREE] if FREE in first else sorted(first, reverse=True):
        for second in rounds[1:]:
            seats, number = {}, first[fixed]
            for step in range(size):
                seats[number] = 2 * step % size
                across = number if first[number] == fixed else first[number]
                number = across if second[across] == fixed else second[across]
            if len(seats) == size and all(_one_sum(one, seats) for one in rounds):
                yield seats


def _one_sum(opponents: Opponents, seats: dict[int, int]) -> bool:
    sums = {(seat + seats.get(opponents[n], seat)) % len(seats) for n, seat in seats.items()}
    return len(sums) == 1


def _colours_fit(pairings: Pairings, seats: dict[int, int]) -> bool:
    size = len(seats)
    return all(
        (one.colour == "w") == ((seats[one.opponent] - seat) % size % 2 == 1)
        for number, seat in seats.items()
        for one in pairings.tournament.by_number[number].rounds[:size]
        if one.colour and one.opponent in seats
    )
