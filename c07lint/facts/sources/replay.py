"""How the file's pairings compare with the engine's. There are none of these without --replay."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, TypedDict

from c07lint.facts.registry import Fact, source
from c07lint.facts.replay.outcome import Board, Difference, HigherBye, Hindrance
from c07lint.facts.sources.results import called
from c07lint.model.span import Span
from c07lint.model.tournament import Tournament
from c07lint.text import plain_number

if TYPE_CHECKING:
    from c07lint.facts import Audit

DIFFERENCE, SKIP = "replayed", "replay_skip"


class HigherByeFields(TypedDict):
    name: Annotated[str, "Who has the bye in the file, with the pairing number."]
    score: Annotated[float, "That player's score before the round, with any virtual points."]
    engine_name: Annotated[str, "Who has it in the engine's pairing."]
    engine_score: Annotated[float, "That player's score."]
    span: Annotated[Span, "The bye's cell."]


class DifferenceFact(Fact):
    """With `--replay`, one for each round that the engine pairs otherwise than the file."""

    round: Annotated[int, "The round."]
    heading: Annotated[str, "The line that names the two columns of `boards`."]
    boards: Annotated[list[str], "The boards that differ, White first: the file's, the engine's."]
    differing: Annotated[int, "How many of the file's boards differ. A bye counts as a board."]
    total: Annotated[int, "How many boards the file's round has."]
    colours_only: Annotated[bool, "The same players meet, and only colours differ."]
    dated: Annotated[bool, "A file or `--date` says when the event starts."]
    higher_bye: Annotated[
        HigherByeFields | None, "Given if the engine gives the bye to a lower score than the file."
    ]


@source(DIFFERENCE, DifferenceFact)
def differences(audit: Audit) -> Iterator[DifferenceFact]:
    tournament = audit.event.tournament
    if tournament is None:
        return
    regulations = audit.event.regulations
    start = tournament.start_dates or (regulations and regulations.start)
    dated = bool(start) or "--date" in audit.event.stated
    for one in audit.replay.differences:
        first = tournament.by_number[(one.filed or one.paired)[0].white]
        heading, *boards = _side_by_side(tournament, one)
        yield {
            "span": tournament.locate(first, one.round),
            "round": one.round,
            "heading": heading,
            "boards": boards,
            "differing": len(one.filed),
            "total": one.boards,
            "colours_only": _pairs(one.filed) == _pairs(one.paired),
            "dated": dated,
            "higher_bye": _bye(tournament, one, one.higher_bye) if one.higher_bye else None,
        }


class SkipFact(Fact):
    """With `--replay`, one for an event that was not replayed, or for each round that was not."""

    kind: Annotated[Hindrance, "What stood in the way."]
    detail: Annotated[str, "The system, the words, the cell or the engine's error, by `kind`."]
    round: Annotated[int | None, "The round; none if the whole event was skipped."]


@source(SKIP, SkipFact)
def skips(audit: Audit) -> Iterator[SkipFact]:
    event = audit.event
    for skip in audit.replay.skips:
        yield {
            "span": Span(event.tournament.file if event.tournament else event.files[0]),
            "kind": skip.kind,
            "detail": skip.detail,
            "round": skip.round,
        }


def _side_by_side(tournament: Tournament, difference: Difference) -> list[str]:
    left = ["in the file", *(_told(tournament, board) for board in difference.filed)]
    right = ["by the engine", *(_told(tournament, board) for board in difference.paired)]
    width = max(map(len, left))
    rows = zip_longest(left, right, fillvalue="-")
    return [f"{filed:{width}} | {paired}" for filed, paired in rows]


def _told(tournament: Tournament, board: Board) -> str:
    white = called(tournament, tournament.by_number[board.white])
    if not board.black:
        return f"{white} has the bye"
    black = called(tournament, tournament.by_number[board.black])
    return f"{white} - {black}" + ("" if board.coloured else ", colours not given")


def _pairs(boards: list[Board]) -> set[frozenset[int]]:
    return {frozenset((board.white, board.black)) for board in boards}


def _bye(tournament: Tournament, difference: Difference, bye: HigherBye) -> HigherByeFields:
    receiver = tournament.by_number[bye.number]
    return {
        "name": called(tournament, receiver),
        "score": plain_number(bye.score),
        "engine_name": called(tournament, tournament.by_number[bye.engine_number]),
        "engine_score": plain_number(bye.engine_score),
        "span": tournament.locate(receiver, difference.round),
    }
