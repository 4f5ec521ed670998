"""The basic rules of a Swiss (C.04.1, C.04.2): colours, rematches, rounds and pairing numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict

from c07lint.facts.naming import called
from c07lint.facts.pairings.boards import BoardFields, NewRoundFields, board_fields
from c07lint.facts.pairings.history import (
    Cell,
    Pairings,
    UnevenColours,
    has_topscorer,
)
from c07lint.facts.pairings.legal import SwissFields, no_legal_pairing, swiss_fields
from c07lint.facts.registry import Fact, Lazy, Outlined, Place, source
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.span import Span
from c07lint.model.tournament import ForbiddenPairs, Participant
from c07lint.sentences import say
from c07lint.tiebreak.ledger import GAMES

if TYPE_CHECKING:
    from c07lint.facts import Audit


class UnevenColoursFact(Fact, SwissFields):
    """One for each game of a Swiss, played or just paired, that gives somebody the same colour as
    in the game before, or the colour that they have had more often."""

    name: Annotated[Lazy[str], "The participant, with the pairing number."]
    opponent: Annotated[Lazy[str], "The opponent in this game."]
    round: Annotated[int, "The round."]
    colour: Annotated[str, "`White` or `Black`."]
    lead: Annotated[int, "How many more games with this colour than with the other, so far."]
    run: Annotated[int, "How many games running with this colour."]
    history: Annotated[Lazy[str], "The colours played so far: `W B W W W`."]
    history_rounds: Annotated[Lazy[list[int]], "The rounds of those games."]
    last_round: Annotated[bool, "This is the event's last round."]
    topscorer: Annotated[Lazy[bool], "One of the two had more than half of the possible points."]
    earlier_pending: Annotated[Lazy[bool], "One of the earlier games has no result yet."]
    two_game_rounds: Annotated[bool, "Each pairing is of two games."]
    teams: Annotated[bool, "The participants are teams."]


@source("uneven_colours", UnevenColoursFact)
def uneven_colours(audit: Audit) -> Iterable[Mapping[str, Any]]:
    if (pairings := audit.pairings) is None:
        return ()
    games = pairings.uneven_colours
    if pairings.doubtful or pairings.doubtful_rounds:
        games = [game for game in games if pairings.trusts(Cell(*game[:2]))]
    outlines = [(lead, run) for _, _, lead, run in games]
    return Outlined(("lead", "run"), outlines, partial(_of_the_game, pairings, games, {}))


def _of_the_game(
    pairings: Pairings, games: list[UnevenColours], by_round: dict[int, SwissFields], index: int
) -> UnevenColoursFact:
    """`by_round` keeps the fields that the games of a round that is over have in common."""
    row, number, lead, run = games[index]
    game, tournament = _Game(pairings, row, number), pairings.tournament
    if number not in by_round or number in pairings.new_round:
        by_round[number] = swiss_fields(pairings, Cell(row, number))
    return {
        "span": game.span,
        "related": (),
        "name": game.name,
        "opponent": game.opponent,
        "round": number,
        "colour": "White" if row.rounds[number - 1].colour == "w" else "Black",
        "lead": lead,
        "run": run,
        "history": game.history,
        "history_rounds": game.history_rounds,
        "last_round": number in pairings.last_rounds,
        "topscorer": game.topscorer,
        "earlier_pending": tournament.has_pending and game.earlier_pending,
        "two_game_rounds": pairings.games_to_a_round > 1,
        "teams": tournament.teams,
        **by_round[number],
    }


class _Game:
    """The fields that are worked out late. As methods they take a third of a closure's memory."""

    __slots__ = ("_pairings", "_round", "_row")

    def __init__(self, pairings: Pairings, row: Participant, round_number: int) -> None:
        self._pairings, self._row, self._round = pairings, row, round_number

    def span(self) -> Span:
        return self._pairings.tournament.locate(self._row, self._round)

    def name(self) -> str:
        return called(self._pairings.tournament, self._row)

    def opponent(self) -> str:
        return _opponent(self._pairings, self._row.rounds[self._round - 1].opponent)

    def history_rounds(self) -> list[int]:
        games = enumerate(self._row.rounds[: self._round], 1)
        return [number for number, one in games if one.opponent and one.result in GAMES]

    def history(self) -> str:
        games = self._row.rounds[: self._round]
        colours = [one.colour for one in games if one.opponent and one.result in GAMES]
        return " ".join(colours).upper()

    def topscorer(self) -> bool:
        return has_topscorer(self._pairings, Cell(self._row, self._round))

    def earlier_pending(self) -> bool:
        return any(one.result is Result.PENDING for one in self._row.rounds[: self._round - 1])


class ColourFact(UnevenColoursFact):
    """Those of `uneven_colours` with a `lead` or a `run` beyond 2. No built-in rule reads it."""


@source("colours", ColourFact)
def colours(audit: Audit) -> Iterator[Mapping[str, Any]]:
    return (one for one in uneven_colours(audit) if max(one["lead"], one["run"]) > 2)


class MeetingFact(Fact, BoardFields):
    """A pairing."""

    name: Annotated[str, "The participant with the lower pairing number."]
    opponent: Annotated[str, "The other."]
    round: Annotated[int, "The round."]
    state: Annotated[Literal["played", "forfeited", "pending"], "What became of the pairing."]


class RematchFact(MeetingFact, SwissFields):
    """One for each pairing, in a Swiss, of two who have already played each other."""

    first_round: Annotated[int, "The round in which they first played."]
    first_span: Annotated[Place, "That game."]
    earlier_pending: Annotated[bool, "That game has no result yet."]


@source("rematch", RematchFact)
def rematches(audit: Audit) -> Iterator[RematchFact]:
    if pairings := audit.pairings:
        for first, again in _rematches(pairings):
            yield {
                **_meeting(pairings, again),
                "method": pairings.method,
                "no_legal_pairing": partial(no_legal_pairing, pairings, again.round),
                "first_round": first.round,
                "earlier_pending": first.entry.result is Result.PENDING,
                "first_span": partial(pairings.tournament.locate, *first),
            }


class ForbiddenFact(MeetingFact):
    """One for each pairing of two whom the results file keeps apart (record 260 or `XXP`)."""

    has_rounds: Annotated[bool, "The record says in which rounds it holds."]
    record_span: Annotated[Span, "The record."]


@source("forbidden", ForbiddenFact)
def forbidden(audit: Audit) -> Iterator[ForbiddenFact]:
    if pairings := audit.pairings:
        for cell, ban in forbidden_meetings(pairings):
            yield {
                **_meeting(pairings, cell),
                "has_rounds": ban.rounds is not None,
                "record_span": ban.span,
            }


def _meeting(pairings: Pairings, cell: Cell) -> MeetingFact:
    result = cell.entry.result
    return {
        **board_fields(pairings, cell),
        "related": (),
        "span": partial(pairings.tournament.locate, *cell),
        "name": called(pairings.tournament, cell.row),
        "opponent": _opponent(pairings, cell.entry.opponent),
        "round": cell.round,
        "state": "played"
        if result in PLAYED
        else "pending"
        if result is Result.PENDING
        else "forfeited",
    }


def _opponent(pairings: Pairings, number: int) -> str:
    row = pairings.tournament.by_number.get(number)
    return called(pairings.tournament, row) if row else say("pairings.unnamed", number=number)


class OverrunFact(Fact, NewRoundFields):
    """One if the results have more rounds than were announced, leaving aside a play-off."""

    announced: Annotated[int, "By the regulations, or else by the results file."]
    paired: Annotated[int, "The rounds paired. A round of two games counts once."]
    announced_in: Annotated[str, "`the regulations` or `the results file`."]
    announced_span: Annotated[Span | None, "Where."]


@source("overrun", OverrunFact)
def overrun(audit: Audit) -> Iterator[OverrunFact]:
    pairings, regulations = audit.pairings, audit.event.regulations
    if pairings is None or not pairings.tournament.rounds_known:
        return
    tournament, paired = pairings.tournament, pairings.pairing_of(pairings.rounds)
    announced = tournament.scheduled_rounds
    if not announced or paired <= announced:
        return
    surplus = range(announced * pairings.games_to_a_round + 1, pairings.rounds + 1)
    cells = (Cell(row, number) for number in surplus for row in tournament.participants)
    if cell := next((one for one in cells if one.entry.opponent and pairings.trusts(one)), None):
        stated = regulations if regulations and regulations.rounds else None
        yield {
            "span": partial(tournament.locate, *cell),
            "new_round": bool(pairings.new_round),
            "announced": announced,
            "paired": paired,
            "announced_in": say("pairings.regulations" if stated else "pairings.results_file"),
            "announced_span": (stated or tournament).spans.get("rounds"),
        }


class InversionFields(TypedDict):
    name: Annotated[str, "The player with the higher rating."]
    rating: Annotated[int | None, "That rating."]
    after: Annotated[str, "The player who is numbered just ahead."]
    after_rating: Annotated[int | None, "That player's rating."]


class SeedingFact(Fact):
    """One if the rated players who began a Swiss are not numbered in order of rating."""

    compared: Annotated[int, "How many such players there are."]
    breaks: Annotated[int, "How many have a higher rating than the one before."]
    inversions: Annotated[Lazy[list[InversionFields]], "Those players."]
    by_rank: Annotated[Lazy[bool], "The rank column gives the order of rating instead."]


@source("seeding", SeedingFact)
def initial_order(audit: Audit) -> Iterator[SeedingFact]:
    if (pairings := audit.pairings) is None or not pairings.swiss:
        return
    tournament, rows = pairings.tournament, rated_starters(pairings)
    if pairs := inversions(rows):
        yield {
            "span": partial(tournament.locate, pairs[0][1], "number"),
            "compared": len(rows),
            "breaks": len(pairs),
            "inversions": lambda: [
                {
                    "name": called(tournament, row),
                    "rating": row.rating,
                    "after": called(tournament, ahead),
                    "after_rating": ahead.rating,
                }
                for ahead, row in pairs
            ],
            "by_rank": partial(ranks_follow_ratings, rows),
        }


class VirtualPointsFact(Fact):
    """One if the results of a Swiss give virtual points, or name the Baku method."""

    last_round: Annotated[int | None, "The last round with virtual points, if any are given."]


@source("virtual_points", VirtualPointsFact)
def virtual_points(audit: Audit) -> Iterator[VirtualPointsFact]:
    if (pairings := audit.pairings) is None or not pairings.swiss:
        return
    tournament = pairings.tournament
    if given := [one for one in tournament.accelerations if one.points and one.rounds]:
        yield {"span": given[0].span, "last_round": max(one.rounds[-1] for one in given)}
    elif not tournament.accelerations and "BAKU" in (tournament.pairing or ""):
        yield {"span": tournament.spans.get("pairing") or Span(tournament.file), "last_round": None}


def rated_starters(pairings: Pairings) -> list[Participant]:
    """In pairing order. Late entries may be numbered last, and the unrated by an estimate."""
    tournament = pairings.tournament
    known = tournament.numbered and tournament.ratings_known and tournament.rounds_known
    if not known or not pairings.rounds or tournament.teams:
        return []
    return [
        row
        for row in tournament.pairing_order
        if row.rating and row.rounds[0].opponent and row.number not in pairings.doubtful
    ]


def inversions(rows: list[Participant]) -> list[tuple[Participant, Participant]]:
    """Neighbours of whom the second has the higher rating."""
    return [pair for pair in pairwise(rows) if (pair[0].rating or 0) < (pair[1].rating or 0)]


def ranks_follow_ratings(rows: list[Participant]) -> bool:
    """Some files keep the order for pairing in the rank column (`XXC rank`)."""
    ranks = {row.rank for row in rows} - {None}
    return len(ranks) == len(rows) and not inversions(sorted(rows, key=lambda row: row.rank or 0))


def _rematches(pairings: Pairings) -> Iterator[tuple[Cell, Cell]]:
    """The game that a pair first played and a later pairing, on the lower number's row."""
    for row in pairings.meeting_again:
        played: dict[int, Cell] = {}
        pending: dict[int, Cell] = {}
        seen = set()
        for number, entry in enumerate(row.rounds[: pairings.rounds], 1):
            cell = Cell(row, number)
            if entry.opponent <= row.number or not pairings.trusts(cell):
                continue
            pairing = (entry.opponent, pairings.pairing_of(number))
            met = pending | played if number in pairings.new_round else played
            if entry.opponent in met and pairing not in seen:
                yield met[entry.opponent], cell
            seen.add(pairing)
            if entry.result in PLAYED:
                played.setdefault(entry.opponent, cell)
            elif entry.result is Result.PENDING:
                pending.setdefault(entry.opponent, cell)


def forbidden_meetings(pairings: Pairings) -> Iterator[tuple[Cell, ForbiddenPairs]]:
    tournament, seen = pairings.tournament, set()
    for ban in sorted(tournament.forbidden, key=lambda one: one.rounds is None):
        numbers = set(ban.numbers) & tournament.by_number.keys()
        for row in map(tournament.by_number.__getitem__, sorted(numbers)):
            for number, entry in enumerate(row.rounds[: pairings.rounds], 1):
                if entry.opponent <= row.number or entry.opponent not in numbers:
                    continue
                cell, key = Cell(row, number), (row.number, number)
                in_force = ban.rounds is None or number in ban.rounds
                if in_force and key not in seen and pairings.trusts(cell):
                    seen.add(key)
                    yield cell, ban
