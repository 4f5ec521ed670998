"""Who met whom, and with which colour."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

from c07lint.facts.pairings import colours, meetings
from c07lint.facts.pairings.schedule import Method
from c07lint.facts.pairings.survey import Cell, Survey, survey_of
from c07lint.facts.registry import Fact, Lazy, Place, source
from c07lint.facts.sources.results import called
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.span import Span

if TYPE_CHECKING:
    from c07lint.facts import Audit


class ColourFact(Fact):
    """One for each played game of a Swiss that takes a colour difference beyond 2, or gives
    one colour a third time running."""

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
    method: Annotated[Method | None, "The pairing method, if it is named."]
    two_game_rounds: Annotated[bool, "Each pairing is of two games."]
    teams: Annotated[bool, "The participants are teams."]


@source("colours", ColourFact)
def lopsided_colours(audit: Audit) -> Iterator[ColourFact]:
    if (survey := survey_of(audit)) is None:
        return
    tournament = survey.tournament
    for cell, lead, run in survey.lopsided:
        if survey.trusts(cell):
            yield {
                "span": partial(tournament.locate, *cell),
                "name": partial(called, tournament, cell.row),
                "opponent": partial(_opponent, survey, cell),
                "round": cell.round,
                "colour": "White" if cell.entry.colour == "w" else "Black",
                "lead": lead,
                "run": run,
                "history": partial(_history, cell),
                "history_rounds": partial(_history_rounds, cell),
                "last_round": colours.is_last_round(survey, cell.round),
                "topscorer": partial(colours.has_topscorer, survey, cell),
                "method": survey.method,
                "two_game_rounds": survey.games_to_a_round > 1,
                "teams": tournament.teams,
            }


class MeetingFact(Fact):
    """A pairing."""

    name: Annotated[str, "The participant with the lower pairing number."]
    opponent: Annotated[str, "The other."]
    round: Annotated[int, "The round."]
    state: Annotated[Literal["played", "forfeited", "pending"], "What became of the pairing."]


class RematchFact(MeetingFact):
    """One for each pairing, in a Swiss, of two who have already played each other."""

    first_round: Annotated[int, "The round in which they first played."]
    first_span: Annotated[Place, "That game."]


@source("rematch", RematchFact)
def rematches(audit: Audit) -> Iterator[RematchFact]:
    if survey := survey_of(audit):
        for first, again in meetings.rematches(survey):
            yield {
                **_meeting(survey, again),
                "first_round": first.round,
                "first_span": partial(survey.tournament.locate, *first),
            }


class ForbiddenFact(MeetingFact):
    """One for each pairing of two whom the results file keeps apart (record 260 or `XXP`)."""

    has_rounds: Annotated[bool, "The record says in which rounds it holds."]
    record_span: Annotated[Span, "The record."]


@source("forbidden", ForbiddenFact)
def forbidden(audit: Audit) -> Iterator[ForbiddenFact]:
    if survey := survey_of(audit):
        for cell, ban in meetings.forbidden_meetings(survey):
            yield {
                **_meeting(survey, cell),
                "has_rounds": ban.rounds is not None,
                "record_span": ban.span,
            }


def _meeting(survey: Survey, cell: Cell) -> MeetingFact:
    result = cell.entry.result
    return {
        "span": partial(survey.tournament.locate, *cell),
        "name": called(survey.tournament, cell.row),
        "opponent": _opponent(survey, cell),
        "round": cell.round,
        "state": "played"
        if result in PLAYED
        else "pending"
        if result is Result.PENDING
        else "forfeited",
    }


def _opponent(survey: Survey, cell: Cell) -> str:
    row = survey.tournament.by_number.get(cell.entry.opponent)
    return called(survey.tournament, row) if row else f"number {cell.entry.opponent}"


def _history(cell: Cell) -> str:
    return " ".join(colours.played_colours(cell).values())


def _history_rounds(cell: Cell) -> list[int]:
    return list(colours.played_colours(cell))
