"""Where a results file contradicts itself: games, pairing numbers, rounds and head count."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, TypedDict

from c07lint.facts.naming import COLOURS, called
from c07lint.facts.registry import Fact, source
from c07lint.model.scoring import BYES, Result
from c07lint.model.span import Span
from c07lint.model.tournament import ABSENT, Participant, Tournament

if TYPE_CHECKING:
    from c07lint.facts import Audit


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
    if _all_agree(rows):
        return []
    by_number = {row.number: row for row in rows}
    found = list(_one_by_one(rows, by_number))
    return sorted(_with_one_cause_each(found), key=lambda one: (one.round, one.participant.number))


def _one_by_one(
    rows: Sequence[Participant], by_number: Mapping[int, Participant]
) -> Iterator[Contradiction]:
    for row in rows:
        number = row.number
        for index, own in enumerate(row.rounds):
            if not (opponent := own.opponent):
                continue
            other = by_number.get(opponent)
            if other is None or other is row:
                yield Contradiction("self" if other else "stranger", index + 1, row)
            elif own.result in BYES:
                yield Contradiction("bye", index + 1, row, other)
            elif (theirs := other.rounds[index]).opponent != number:
                yield Contradiction("opponent", index + 1, row, other)
            elif number > opponent:
                continue
            elif (results := (own.result, theirs.result)) in _POSSIBLE:
                if own.colour == theirs.colour != "":
                    yield Contradiction("colour", index + 1, row, other)
            elif theirs.result not in BYES:
                kind: Kind = "pending" if Result.PENDING in results else "result"
                yield Contradiction(kind, index + 1, row, other)


def _all_agree(rows: Sequence[Participant]) -> bool:
    """The quick test that nearly every file passes. It looks at each game from one side only."""
    cells, unanswered = {row.number: row.rounds for row in rows}, 0
    for number, rounds in cells.items():
        for index, own in enumerate(rounds):
            if (opponent := own.opponent) > number and opponent in cells:
                theirs = cells[opponent][index]
                if (
                    theirs.opponent != number
                    or (own.result, theirs.result) not in _POSSIBLE
                    or own.colour == theirs.colour != ""
                ):
                    return False
                unanswered -= 1
            elif opponent:
                unanswered += 1
    return not unanswered and len(cells) == len(rows)


def _with_one_cause_each(found: list[Contradiction]) -> Iterator[Contradiction]:
    """A wrong number in A's cell also spoils that of B, the real opponent: report it once."""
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
    """Those whose score or opponents cannot be known. A clash of colours affects neither."""
    numbers = {row.number for row in tournament.repeated} | tournament.gaps.keys()
    for one in found:
        if one.kind != "colour":
            numbers |= {row.number for row in (one.participant, one.other, one.also) if row}
    if not tournament.players:
        return frozenset(numbers)
    teams = {team.number for team in tournament.participants if numbers & set(team.members)}
    return frozenset(teams | {row.number for row in tournament.repeated if row.members})


class SideFields(TypedDict):
    name: Annotated[str, "The participant, with the pairing number: `Ada Example (4)`."]
    opponent: Annotated[int, "The number in this side's cell; 0 for nobody."]
    opponent_name: Annotated[str | None, "Whose number that is, if it is anybody's."]
    colour: Annotated[str | None, "`White` or `Black`."]
    result: Annotated[str, "The result in words, such as `forfeit win`."]
    span: Annotated[Span, "The cell."]


class ContradictionFact(Fact):
    """One for each game that the results tell in two ways, or in a way that cannot be."""

    kind: Annotated[
        Kind,
        "What is amiss: the other side names somebody else; the cell names the player, or a "
        "number that nobody has; a bye has an opponent; both have one colour; only one side has "
        "a result; the two results cannot go together.",
    ]
    cut_short: Annotated[bool, "The file lists fewer players than it declares, by more than one."]
    players_missing: Annotated[int, "How many more players the file declares than it lists."]
    round: Annotated[int | None, "The round; none in a grid."]
    first: Annotated[SideFields, "The side that the finding points at."]
    second: Annotated[SideFields | None, "The side that the first names."]
    third: Annotated[SideFields | None, "Somebody else, whose cell names the first."]


@source("contradiction", ContradictionFact)
def contradiction_facts(audit: Audit) -> Iterator[ContradictionFact]:
    tournament = audit.event.tournament
    if tournament is None or not audit.contradictions:
        return
    rows = {row.number: row for row in tournament.players or tournament.participants}

    def side(row: Participant, round_number: int) -> SideFields:
        cell = row.rounds[round_number - 1]
        return {
            "name": called(tournament, row),
            "opponent": cell.opponent,
            "opponent_name": called(tournament, rows[cell.opponent])
            if cell.opponent in rows
            else None,
            "colour": COLOURS[cell.colour],
            "result": cell.result.value,
            "span": tournament.locate(row, round_number),
        }

    for one in audit.contradictions:
        first = side(one.participant, one.round)
        yield {
            "span": first["span"],
            "kind": one.kind,
            "cut_short": tournament.players_missing > 1,
            "players_missing": tournament.players_missing,
            "round": one.round if tournament.rounds_known else None,
            "first": first,
            "second": side(one.other, one.round) if one.other else None,
            "third": side(one.also, one.round) if one.also else None,
        }


class RepeatFact(Fact):
    """One for each row whose pairing number an earlier row has."""

    number: Annotated[int, "The number."]
    name: Annotated[str, "The name on the later row."]
    first_name: Annotated[str, "The name on the earlier row."]
    first_span: Annotated[Span, "The earlier row."]


@source("repeat", RepeatFact)
def repeats(audit: Audit) -> Iterator[RepeatFact]:
    tournament = audit.event.tournament
    if tournament is None or not tournament.repeated:
        return
    players = {row.number: row for row in tournament.players}
    for row in tournament.repeated:
        first = (None if row.members else players.get(row.number)) or tournament.by_number[
            row.number
        ]
        yield {
            "span": tournament.locate(row, "number"),
            "number": row.number,
            "name": row.name,
            "first_name": first.name,
            "first_span": tournament.locate(first, "number"),
        }


class SurplusFact(Fact):
    """One for each row that has a cell for a round in which nobody is paired."""

    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The last round that the row has a cell for."]
    paired: Annotated[int, "The last round in which anybody has an opponent."]
    announced: Annotated[int | None, "The number of rounds announced."]
    points: Annotated[bool, "One of those cells is worth points."]


@source("surplus", SurplusFact)
def surplus_cells(audit: Audit) -> Iterator[SurplusFact]:
    tournament: Tournament | None = audit.event.tournament
    for row in tournament.participants if tournament else ():
        if tournament and row.later_rounds:
            last = tournament.rounds + len(row.later_rounds)
            yield {
                "span": tournament.locate(row, last),
                "name": called(tournament, row),
                "round": last,
                "paired": tournament.rounds,
                "announced": tournament.scheduled_rounds,
                "points": any(cell.result is not ABSENT.result for cell in row.later_rounds),
            }


class ShortfallFact(Fact):
    """One for a results file that lists fewer players than record 062 declares."""

    declared: Annotated[int, "The players declared."]
    listed: Annotated[int, "The players listed."]
    games: Annotated[int, "The games against a number that has no row."]


@source("shortfall", ShortfallFact)
def shortfalls(audit: Audit) -> Iterator[ShortfallFact]:
    tournament = audit.event.tournament
    if tournament and tournament.players_missing:
        listed = len(tournament.players or tournament.participants)
        yield {
            "span": tournament.spans["players"],
            "declared": listed + tournament.players_missing,
            "listed": listed,
            "games": sum(one.kind == "stranger" for one in audit.contradictions),
        }
