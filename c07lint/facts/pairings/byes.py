"""The byes of a Swiss: which the pairing gave, which were asked for, and what they were worth."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.naming import called
from c07lint.facts.pairings.boards import NewRoundFields, has_printed_boards
from c07lint.facts.pairings.history import (
    Cell,
    Method,
    Pairings,
    allocated_byes,
    by_round,
    is_undated,
    scoring_of,
)
from c07lint.facts.pairings.legal import SwissFields, swiss_fields
from c07lint.facts.points import WrongScore
from c07lint.facts.registry import Fact, Lazy, Place, source
from c07lint.model.scoring import Result
from c07lint.model.tournament import ABSENT, Tournament
from c07lint.text import plain_number
from c07lint.tiebreak.ledger import GAMES

if TYPE_CHECKING:
    from c07lint.facts import Audit


class LaterByeFact(Fact, SwissFields):
    """One for each pairing-allocated bye that follows another, or a win's points without play."""

    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The round of the bye."]
    earlier: Annotated[
        Literal["pairing-allocated bye", "forfeit win", "full-point bye"], "What came before."
    ]
    earlier_round: Annotated[int, "In which round."]
    earlier_span: Annotated[Place, "That cell."]
    unclear: Annotated[bool, "The cell does not say which kind of bye it is."]
    earlier_unclear: Annotated[bool, "The same for the earlier cell."]
    written_as_full: Annotated[bool, "The file seems to write this bye as a full-point bye."]
    undated: Annotated[bool, "The event has no date, so either edition of C.04 may apply."]


@source("later_bye", LaterByeFact)
def later_byes(audit: Audit) -> Iterator[LaterByeFact]:
    if (pairings := audit.pairings) is None:
        return
    for bye, earlier, kind in byes_after_free_points(pairings):
        yield {
            "span": partial(pairings.tournament.locate, *bye),
            "name": called(pairings.tournament, bye.row),
            "round": bye.round,
            **swiss_fields(pairings, bye),
            "related": (),
            "earlier": "pairing-allocated bye"
            if kind is Result.PAIRING_BYE
            else "forfeit win"
            if kind is Result.FORFEIT_WIN
            else "full-point bye",
            "earlier_round": earlier.round,
            "earlier_span": partial(pairings.tournament.locate, *earlier),
            "unclear": bye.entry.inferred,
            "earlier_unclear": earlier.entry.inferred,
            "written_as_full": bye.entry.result is Result.FULL_BYE,
            "undated": is_undated(audit.event),
        }


class RoundByesFact(Fact, NewRoundFields):
    """One for each round with more than one bye that is plainly marked as pairing-allocated."""

    round: Annotated[int, "The round."]
    names: Annotated[list[str], "Who had them."]
    newcomers: Annotated[int, "How many of them had not yet been paired, as with a late entry."]
    sections: Annotated[bool, "They belong to groups that never meet, as sections do."]
    method: Annotated[Method | None, "The pairing method, if it is named; `custom` is one's own."]


@source("round_byes", RoundByesFact)
def round_byes(audit: Audit) -> Iterator[RoundByesFact]:
    if (pairings := audit.pairings) is None:
        return
    for found in by_round(pairings, Result.PAIRING_BYE).values():
        cells = [cell for cell in found if not cell.entry.inferred and pairings.trusts(cell)]
        if len(cells) > 1:
            yield {
                "span": partial(pairings.tournament.locate, *cells[1]),
                "round": cells[1].round,
                "new_round": cells[1].round in pairings.new_round,
                "method": pairings.method,
                "names": [called(pairings.tournament, cell.row) for cell in cells],
                "newcomers": sum(map(is_before_entry, cells)),
                "sections": in_separate_sections(pairings.tournament, cells),
            }


class ByeValueFields(TypedDict):
    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The round of the bye."]
    points: Annotated[float, "What the participant's score leaves for it."]


class ByeValuesFact(Fact):
    """One if the only scores that do not add up are those with a pairing-allocated bye."""

    byes: Annotated[list[ByeValueFields], "Each such bye, by round."]
    worth: Annotated[list[float], "The different values among them."]
    undated: Annotated[bool, "The event has no date, so either edition of C.04 may apply."]


@source("bye_values", ByeValuesFact)
def bye_values(audit: Audit) -> Iterator[ByeValuesFact]:
    pairings = audit.pairings
    if pairings and (found := implied_values(pairings, audit.misstated_scores)):
        odd = next((cell for cell, value in found if value != found[0][1]), found[0][0])
        yield {
            "span": partial(pairings.tournament.locate, *odd),
            "byes": [
                {
                    "name": called(pairings.tournament, cell.row),
                    "round": cell.round,
                    "points": plain_number(value),
                }
                for cell, value in found
            ],
            "worth": sorted({plain_number(value) for _, value in found}),
            "undated": is_undated(audit.event),
        }


class HalfByesFact(Fact, NewRoundFields):
    """One for each participant who took a half-point bye after entering the event."""

    name: Annotated[Lazy[str], "The participant, with the pairing number."]
    rounds: Annotated[list[int], "The rounds of those byes."]
    taken: Annotated[int, "How many they are."]
    latest: Annotated[int, "The round of the last."]
    allowed: Annotated[int | None, "How many the regulations allow, if they say."]
    unclear: Annotated[bool, "One of them may be a pairing-allocated bye worth a draw."]


@source("half_byes", HalfByesFact)
def half_byes(audit: Audit) -> Iterator[HalfByesFact]:
    if (pairings := audit.pairings) is None:
        return
    regulations, unclear = audit.event.regulations, may_be_written_as_half(pairings)
    taken: dict[int, list[Cell]] = defaultdict(list)
    for cells in by_round(pairings, Result.HALF_BYE).values():
        for cell in filter(pairings.trusts, cells):
            if not is_before_entry(cell):
                taken[cell.row.number].append(cell)
    allowed = regulations.byes.half_point_max if regulations else None
    for cells in taken.values():
        rounds = [pairings.pairing_of(cell.round) for cell in cells]
        yield {
            "span": partial(pairings.tournament.locate, *cells[-1]),
            "name": partial(called, pairings.tournament, cells[0].row),
            "rounds": rounds,
            "taken": len(cells),
            "new_round": cells[-1].round in pairings.new_round,
            "latest": rounds[-1],
            "allowed": allowed,
            "unclear": unclear or any(cell.entry.inferred for cell in cells),
        }


class FullByeFact(Fact, NewRoundFields):
    """One for each bye that is plainly marked as a full-point bye."""

    name: Annotated[Lazy[str], "The participant, with the pairing number."]
    round: Annotated[int, "The round."]
    allocated: Annotated[bool, "The file seems to write the pairing-allocated bye this way."]


@source("full_bye", FullByeFact)
def full_byes(audit: Audit) -> Iterator[FullByeFact]:
    if (pairings := audit.pairings) is None or not (found := by_round(pairings, Result.FULL_BYE)):
        return
    allocated = any(cell.entry.result is Result.FULL_BYE for cell in allocated_byes(pairings))
    for cell in (cell for cells in found.values() for cell in cells):
        if not cell.entry.inferred and pairings.trusts(cell):
            yield {
                "span": partial(pairings.tournament.locate, *cell),
                "name": partial(called, pairings.tournament, cell.row),
                "round": cell.round,
                "allocated": allocated,
                "new_round": cell.round in pairings.new_round,
            }


class UnpairedFact(Fact, NewRoundFields):
    """One for each active participant of a Swiss with neither an opponent nor a bye in the round
    just paired."""

    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The round."]
    newcomer: Annotated[bool, "The participant has never been paired, as with a late entry."]
    blank_for_absence: Annotated[bool, "The file shows an absence no differently."]
    begun: Annotated[bool, "Some game of the round has a result."]
    mostly_played: Annotated[bool, "More than half of its games have one."]


@source("unpaired", UnpairedFact)
def unpaired(audit: Audit) -> Iterator[UnpairedFact]:
    if (pairings := audit.pairings) is None or not (cells := left_out(pairings)):
        return
    tournament, first = pairings.tournament, pairings.new_round[0]
    games = [cell.entry for cell in pairings.column(first) if cell.entry.opponent]
    over = sum(one.result is not Result.PENDING for one in games)
    # A pairing list is drawn up from all who are present, whatever the earlier rounds look like.
    unclear = not has_printed_boards(pairings) and _writes_absence_as_blank(pairings)
    for cell in cells:
        yield {
            "span": partial(tournament.locate, cell.row, "name"),
            "new_round": True,
            "name": called(tournament, cell.row),
            "round": pairings.pairing_of(first),
            "newcomer": is_before_entry(cell),
            "blank_for_absence": unclear,
            "begun": over > 0,
            "mostly_played": 2 * over > len(games),
        }


def left_out(pairings: Pairings) -> list[Cell]:
    if not pairings.swiss or not pairings.new_round:
        return []
    return [
        cell
        for cell in pairings.column(pairings.new_round[0])
        if _is_blank(pairings.tournament, cell)
        and _was_active(cell)
        and cell.row.number not in pairings.doubtful
    ]


def _writes_absence_as_blank(pairings: Pairings) -> bool:
    """A player has left with a blank before, or every earlier absence is one."""
    tournament = pairings.tournament
    if tournament.written is None or tournament.teams:
        return True
    earlier = (cell for n in range(1, pairings.new_round[0]) for cell in pairings.column(n))
    absences = [cell for cell in earlier if cell.entry == ABSENT]
    blanks = [cell for cell in absences if _is_blank(tournament, cell)]
    return 0 < len(blanks) == len(absences) or any(
        _was_active(cell) and not is_before_entry(cell) for cell in blanks
    )


def _is_blank(tournament: Tournament, cell: Cell) -> bool:
    """A zero-point bye that was entered, in the cell or in a record of its own, is no blank."""
    if cell.entry is not ABSENT:
        return False
    if tournament.written is None or tournament.teams:
        return True
    return "".join(tournament.written(cell.row, cell.round).text.split()) in ("", "0000", "0000-")


def _was_active(cell: Cell) -> bool:
    """Whoever missed the round before may have withdrawn (C.05 6.5)."""
    away = (Result.ZERO_BYE, Result.FORFEIT_LOSS)
    return cell.round == 1 or cell.row.rounds[cell.round - 2].result not in away


def byes_after_free_points(pairings: Pairings) -> Iterator[tuple[Cell, Cell, Result]]:
    """An allocated bye, the earlier round that most surely bars it, and what that round was."""
    allocated = allocated_byes(pairings)
    keys = {(cell.row.number, cell.round) for cell in allocated}
    scoring = scoring_of(pairings.tournament)

    def kind(cell: Cell) -> Result | None:
        entry = cell.entry
        if (cell.row.number, cell.round) in keys:
            return Result.PAIRING_BYE
        if entry.result is Result.FORFEIT_WIN:
            return entry.result
        points = scoring.points(entry.result) if entry.points is None else entry.points
        return Result.FULL_BYE if points >= scoring.win else None

    for bye in filter(pairings.trusts, allocated):
        earlier = (
            Cell(bye.row, number)
            for number, entry in enumerate(bye.row.rounds[: bye.round], 1)
            if entry.result not in GAMES
            and pairings.pairing_of(number) < pairings.pairing_of(bye.round)
        )
        bars = [(cell, was) for cell in earlier if (was := kind(cell)) and pairings.trusts(cell)]
        if pairings.games_to_a_round > 1:  # one forfeited game is not a forfeited round
            bars = [bar for bar in bars if bar[1] is not Result.FORFEIT_WIN]
        if bars:
            yield (
                bye,
                *min(bars, key=lambda bar: (bar[1] is Result.FULL_BYE, bar[0].entry.inferred)),
            )


def in_separate_sections(tournament: Tournament, cells: Sequence[Cell]) -> bool:
    """No chain of opponents leads from one of these participants to another."""
    reached: set[int] = set()
    for cell in cells:
        if cell.row.number in reached:
            return False
        section, waiting = {cell.row.number}, [cell.row]
        while waiting:
            new = {one.opponent for one in waiting.pop().rounds} - section
            new &= tournament.by_number.keys()
            section |= new
            waiting += (tournament.by_number[number] for number in new)
        if len(section) < 3:
            return False
        reached |= section
    return True


def is_before_entry(cell: Cell) -> bool:
    for one in cell.row.rounds[: cell.round - 1]:
        if one.opponent or one.result is Result.PAIRING_BYE:
            return False
    return True


def may_be_written_as_half(pairings: Pairings) -> bool:
    """The allocated bye is worth a draw and the file has none, so an `H` may stand for it."""
    scoring = scoring_of(pairings.tournament)
    return scoring.points(Result.PAIRING_BYE) == scoring.draw and not allocated_byes(pairings)


def implied_values(
    pairings: Pairings, misstated: Iterable[WrongScore]
) -> list[tuple[Cell, Fraction]]:
    """What each participant's allocated bye must be worth, if byes explain every wrong score."""
    wrong = {one.participant.number: one for one in misstated if one.score != "GP"}
    if not wrong:
        return []
    scoring = scoring_of(pairings.tournament)
    held: dict[int, list[Cell]] = defaultdict(list)
    for cell in pairings.byes[Result.PAIRING_BYE]:
        held[cell.row.number].append(cell)
    if not wrong.keys() <= held.keys():
        return []
    values = []
    for number, cells in held.items():
        if cells[0].row.points is None or not all(_settled(pairings, cell) for cell in cells):
            continue
        value = scoring.points(Result.PAIRING_BYE)
        if score := wrong.get(number):
            value += (score.published - score.computed) / len(cells)
            if value not in (0, scoring.loss, scoring.draw, scoring.win):
                return []
        values.append((cells[0], value))
    return sorted(values, key=lambda one: one[0].round)


def _settled(pairings: Pairings, cell: Cell) -> bool:
    """The bye is plainly marked and its round is over, so the score must include it."""
    column = (row.rounds[cell.round - 1] for row in pairings.tournament.participants)
    plain = cell.entry.points is None and not cell.entry.inferred
    return (
        plain and pairings.trusts(cell) and all(one.result is not Result.PENDING for one in column)
    )
