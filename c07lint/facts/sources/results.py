"""Where a results file contradicts itself."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.registry import Fact, source
from c07lint.model.span import Span
from c07lint.model.tournament import ABSENT, Participant, Tournament

if TYPE_CHECKING:
    from c07lint.facts import Audit

_COLOURS = {"w": "White", "b": "Black", "": None}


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
        Literal["opponent", "self", "stranger", "bye", "colour", "pending", "result"],
        "What is amiss: the other side names somebody else; the cell names the player, or a "
        "number that nobody has; a bye has an opponent; both have one colour; only one side has "
        "a result; the two results cannot go together.",
    ]
    cut_short: Annotated[bool, "The file lists fewer players than it declares, by more than one."]
    round: Annotated[int | None, "The round; none in a grid."]
    first: Annotated[SideFields, "The side that the finding points at."]
    second: Annotated[SideFields | None, "The side that the first names."]
    third: Annotated[SideFields | None, "Somebody else, whose cell names the first."]


@source("contradiction", ContradictionFact)
def contradictions(audit: Audit) -> Iterator[ContradictionFact]:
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
            "colour": _COLOURS[cell.colour],
            "result": cell.result.value,
            "span": tournament.locate(row, round_number),
        }

    for one in audit.contradictions:
        first = side(one.participant, one.round)
        yield {
            "span": first["span"],
            "kind": one.kind,
            "cut_short": tournament.players_missing > 1,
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


def called(tournament: Tournament, participant: Participant) -> str:
    number = participant.number if tournament.numbered else f"row {participant.number}"
    return f"{participant.name} ({number})" if participant.name else f"number {number}"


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
