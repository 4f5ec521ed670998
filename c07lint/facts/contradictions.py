"""Games that a results file tells in two ways, or in a way that cannot be."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from c07lint.model.scoring import BYES, Result
from c07lint.model.tournament import Participant, Tournament

Kind = Literal["opponent", "self", "stranger", "bye", "colour", "pending", "result"]

# Less than a whole point may be shared out, as a penalty; more may not.
_POSSIBLE = {
    *((Result.WIN, Result.LOSS), (Result.DRAW, Result.DRAW)),
    *((Result.DRAW, Result.LOSS), (Result.LOSS, Result.LOSS)),
    *((Result.FORFEIT_WIN, Result.FORFEIT_LOSS), (Result.FORFEIT_LOSS, Result.FORFEIT_LOSS)),
    (Result.PENDING, Result.PENDING),
}
_POSSIBLE |= {(second, first) for first, second in _POSSIBLE}


class Contradiction(NamedTuple):
    kind: Kind
    round: int
    participant: Participant
    other: Participant | None = None  # whom the participant's cell names
    also: Participant | None = None  # a third, whose cell names the participant


def contradictions(tournament: Tournament) -> list[Contradiction]:
    """In a team event the players' own games are checked, since the matches come from them."""
    rows = tournament.players or tournament.participants
    by_number = {row.number: row for row in rows}
    found = list(_one_by_one(rows, by_number))
    return sorted(_with_one_cause_each(found), key=lambda one: (one.round, one.participant.number))


def _one_by_one(
    rows: Sequence[Participant], by_number: Mapping[int, Participant]
) -> Iterator[Contradiction]:
    for row in rows:
        number = row.number
        for index, own in enumerate(row.rounds):
            if not own.opponent:
                continue
            other = by_number.get(own.opponent)
            if other is None or other is row:
                yield Contradiction("self" if other else "stranger", index + 1, row)
                continue
            theirs = other.rounds[index]
            if own.result in BYES:
                yield Contradiction("bye", index + 1, row, other)
            elif theirs.opponent != number:
                yield Contradiction("opponent", index + 1, row, other)
            elif number < other.number and theirs.result not in BYES:
                results = (own.result, theirs.result)
                if results not in _POSSIBLE:
                    kind: Kind = "pending" if Result.PENDING in results else "result"
                    yield Contradiction(kind, index + 1, row, other)
                elif own.colour and own.colour == theirs.colour:
                    yield Contradiction("colour", index + 1, row, other)


def _with_one_cause_each(found: list[Contradiction]) -> Iterator[Contradiction]:
    """One wrong number in A's cell also leaves B, the real opponent, unanswered."""
    unanswered = {
        (one.round, one.other.number): one for one in found if one.kind == "opponent" and one.other
    }
    named = {(one.round, one.participant.number) for one in found}
    absorbed = set()
    causes = []
    # Start from the cells that are wrong on their face, or that name somebody who is in order.
    for one in sorted(found, key=lambda one: _points_at(one) in named):
        key = (one.round, one.participant.number)
        if key in absorbed:
            continue
        echo = unanswered.get(key) if one.kind in ("opponent", "self", "stranger") else None
        if echo and (echo.round, echo.participant.number) not in absorbed:
            absorbed.add((echo.round, echo.participant.number))
            one = one._replace(also=echo.participant)
        absorbed.add(key)
        causes.append(one)
    yield from causes


def _points_at(one: Contradiction) -> tuple[int, int] | None:
    return (one.round, one.other.number) if one.other else None


def doubtful(tournament: Tournament, found: Sequence[Contradiction]) -> frozenset[int]:
    """Those whose score or opponents cannot be known. A clash of colours leaves both alone."""
    numbers = {row.number for row in tournament.repeated} | tournament.gaps.keys()
    for one in found:
        if one.kind != "colour":
            numbers |= {row.number for row in (one.participant, one.other, one.also) if row}
    if not tournament.players:
        return frozenset(numbers)
    teams = {team.number for team in tournament.participants if numbers & set(team.members)}
    return frozenset(teams | {row.number for row in tournament.repeated if row.members})
