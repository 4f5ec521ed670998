"""With --replay: each round of the file against the engine's, or why that cannot be done."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict

from c07lint.facts.naming import called
from c07lint.facts.pairings.boards import NewRoundFields, board_of, in_board_order, pairing_score
from c07lint.facts.pairings.history import Cell, Pairings
from c07lint.facts.registry import Fact, source
from c07lint.facts.replay import DIFFERENCE, SKIP, Progress, Replay
from c07lint.facts.replay.engine import (
    Board,
    Engine,
    EngineError,
    NoLegalPairingError,
    announced_acceleration,
    conditions_of,
    engine_trf,
    installed,
    result_code,
)
from c07lint.model.event import Event
from c07lint.model.report import DifferingBoard
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.span import Span
from c07lint.model.system import System
from c07lint.model.tournament import Tournament
from c07lint.sentences import say
from c07lint.text import fold, plain_number

if TYPE_CHECKING:
    from c07lint.facts import Audit


SkipReason = Literal[
    "no-results",
    "system",
    "pairing",
    "old-rules",
    "no-games",
    "no-numbers",
    "no-rounds",
    "no-colours",
    "contradiction",
    "acceleration",
    "scoring",
    "no-engine",
    "no-legal-pairing",
    "engine-failed",
]

_ENGINE_EDITION = "2026-02"
# Programs still call the rules of 2026 by the year in which they were first due.
_DUTCH_CODE = re.compile(r"FIDE_DUTCH(_202[56])?(_BAKU)?")
_OTHER_WORDS = re.compile(r"dubov|burstein|\blim\b|double|keizer|monrad|custom|modified|\bown\b")
# FIDE lists programs for the Dutch system alone, so naming one implies it.
_DUTCH_WORDS = re.compile(
    r"dutch|holl?and|c\.?04\.3|javafo|bbp|gacrux|vega|sharly|swiss.?(manager|master)"
    r"|^(fide|(fide )?swiss( system)?)$"
)


class HigherByeFields(TypedDict):
    name: Annotated[str, "Who has the bye in the file, with the pairing number."]
    score: Annotated[float, "That player's score before the round, with any virtual points."]
    engine_name: Annotated[str, "Who has it in the engine's pairing."]
    engine_score: Annotated[float, "That player's score."]
    span: Annotated[Span, "The bye's cell."]


class DifferenceFact(Fact, NewRoundFields):
    """With `--replay`, one for each round that the engine pairs otherwise than the file."""

    round: Annotated[int, "The round."]
    heading: Annotated[str, "The line that names the two columns of `boards`."]
    boards: Annotated[list[str], "The boards that differ, White first: the file's, the engine's."]
    paired: Annotated[list[str], "The file's side of those boards."]
    differing: Annotated[int, "How many of the file's boards differ. A bye counts as a board."]
    total: Annotated[int, "How many boards the file's round has."]
    colours_only: Annotated[bool, "The same players meet, and only colours differ."]
    dated: Annotated[bool, "A file or `--date` says when the event starts."]
    higher_bye: Annotated[
        HigherByeFields | None, "Given if the engine gives the bye to a lower score than the file."
    ]


@source(DIFFERENCE, DifferenceFact)
def differences(audit: Audit) -> Iterable[Mapping[str, Any]]:
    return audit.replay.differences


class SkipFact(Fact):
    """With `--replay`, one for an event that was not replayed, or for each round that was not."""

    kind: Annotated[SkipReason, "What stood in the way."]
    detail: Annotated[str, "The system, the words, the cell or the engine's error, by `kind`."]
    round: Annotated[int | None, "The round; none if the whole event was skipped."]


@source(SKIP, SkipFact)
def skips(audit: Audit) -> Iterable[Mapping[str, Any]]:
    return audit.replay.skips


def replay(event: Event, contradictory: bool, progress: Progress | None = None) -> Replay:
    """Each round is paired from the file's earlier rounds, so one difference causes no other."""
    tournament = event.tournament

    def skip(kind: SkipReason, detail: str = "", number: int | None = None) -> SkipFact:
        span = Span(tournament.file if tournament else event.files[0])
        return {"span": span, "kind": kind, "detail": detail, "round": number}

    if tournament is None:
        return Replay(skips=[skip("no-results")])
    if obstacle := _obstacle(event, tournament, contradictory):
        return Replay(skips=[skip(*obstacle)])
    conditions = conditions_of(event, tournament)
    try:
        engine = Engine(engine_trf(tournament, conditions))
    except EngineError as error:
        return Replay(skips=[skip("engine-failed", str(error))])

    start = tournament.start_dates or (event.regulations and event.regulations.start)
    dated = bool(start) or "--date" in event.stated
    pairings = Pairings(event, tournament, "dutch", tournament.rounds, 1, frozenset(), frozenset())
    differing, skipped = [], []
    new_boards = None
    report = progress or (lambda done, total: None)
    for number in range(1, tournament.rounds + 1):
        report(number - 1, tournament.rounds)
        try:
            difference, boards = _difference(pairings, engine, number, dated)
            if difference:
                differing.append(difference)
            if number in pairings.new_round:
                new_boards = boards
        except NoLegalPairingError:
            skipped.append(skip("no-legal-pairing", number=number))
        except EngineError as error:
            skipped.append(skip("engine-failed", str(error), number))
    report(tournament.rounds, tournament.rounds)

    agreed = tournament.rounds - len(differing) - len(skipped)
    verdict = say("pairings.replay_agrees", agreed=agreed, rounds=tournament.rounds)
    return Replay(differing, skipped, (verdict, *conditions.assumptions), new_boards)


def _difference(
    pairings: Pairings, engine: Engine, round_number: int, dated: bool
) -> tuple[DifferenceFact | None, list[DifferingBoard]]:
    tournament = pairings.tournament
    filed = list(_filed_boards(tournament, round_number))
    if not filed:
        return None, []
    numbers = [0, *(player.number for player in tournament.pairing_order)]
    paired = {Board(numbers[one.white], numbers[one.black]) for one in engine.pair(round_number)}
    only_filed = [board for board in filed if paired.isdisjoint(_either_colours(board))]
    only_paired = list(paired.difference(*map(_either_colours, filed)))
    if not (only_filed or only_paired):
        return None, []

    rows, score = tournament.by_number, partial(pairing_score, pairings, round_number)
    higher_bye: HigherByeFields | None = None
    match _byes(filed), _byes(only_paired):
        case [given], [due] if score(given) > score(due):
            higher_bye = {
                "name": called(tournament, rows[given]),
                "score": plain_number(score(given)),
                "engine_name": called(tournament, rows[due]),
                "engine_score": plain_number(score(due)),
                "span": tournament.locate(rows[given], round_number),
            }

    def numbered(boards: Iterable[Board]) -> dict[tuple[int, int], int]:
        games = in_board_order(pairings, round_number, (one[:2] for one in boards))
        return {game: number for number, game in enumerate(games, 1)}

    ours, due_numbers = numbered(filed), numbered(paired)
    new = round_number in pairings.new_round
    only_filed.sort(key=lambda one: ours[one[:2]])
    only_paired.sort(key=lambda one: due_numbers[one[:2]])
    beside = [
        DifferingBoard(
            board_of(pairings, Cell(rows[one.white], round_number)) if one and new else None,
            _described(tournament, one) if one else None,
            due_numbers[other[:2]] if other and other.black and new else None,
            _described(tournament, other) if other else None,
        )
        for one, other in zip_longest(only_filed, only_paired)
    ]
    heading, *boards = _side_by_side(beside)
    return {
        "span": tournament.locate(rows[(only_filed or only_paired)[0].white], round_number),
        "round": round_number,
        "new_round": new,
        "heading": heading,
        "boards": boards,
        "paired": [_described(tournament, one) for one in only_filed],
        "differing": len(only_filed),
        "total": len(filed),
        "colours_only": _pairs(only_filed) == _pairs(only_paired),
        "dated": dated,
        "higher_bye": higher_bye,
    }, beside


def _described(tournament: Tournament, board: Board) -> str:
    white = called(tournament, tournament.by_number[board.white])
    if not board.black:
        return say("pairings.board_bye", name=white)
    black = called(tournament, tournament.by_number[board.black])
    key = "pairings.board" if board.coloured else "pairings.board_without_colours"
    return say(key, white=white, black=black)


def _side_by_side(boards: list[DifferingBoard]) -> list[str]:
    rows = [(say("pairings.in_the_file"), say("pairings.by_the_engine"))]
    rows += (board.sides for board in boards)
    width = max(len(left) for left, _ in rows)
    return [f"{left:{width}} | {right}" for left, right in rows]


def _pairs(boards: list[Board]) -> set[frozenset[int]]:
    return {frozenset((board.white, board.black)) for board in boards}


def _filed_boards(tournament: Tournament, round_number: int) -> Iterator[Board]:
    for player in tournament.participants:
        cell = player.rounds[round_number - 1]
        if cell.result is Result.PAIRING_BYE:
            yield Board(player.number, 0)
        elif player.number < cell.opponent:
            reply = tournament.by_number[cell.opponent].rounds[round_number - 1]
            if cell.colour == "b" or reply.colour == "w":
                yield Board(cell.opponent, player.number)
            else:
                yield Board(player.number, cell.opponent, bool(cell.colour or reply.colour))


def _byes(boards: list[Board]) -> list[int]:
    return [board.white for board in boards if not board.black]


def _either_colours(board: Board) -> list[Board]:
    if board.coloured:
        return [board]
    return [Board(board.white, board.black), Board(board.black, board.white)]


def _obstacle(
    event: Event, tournament: Tournament, contradictory: bool
) -> tuple[SkipReason, str] | None:
    """Why the event cannot be replayed. The missing engine comes last,
    so that nobody installs it in vain."""
    return (
        _other_rules(event, tournament)
        or _unfit_results(tournament, contradictory)
        or _unknown_points(event, tournament)
        or (None if installed() else ("no-engine", ""))
    )


def _other_rules(event: Event, tournament: Tournament) -> tuple[SkipReason, str] | None:
    if tournament.system not in (System.SWISS, None):
        return "system", tournament.system.label if tournament.system else ""
    if tournament.teams:
        return "system", say("pairings.team_event")
    if event.governing.pairing_edition != _ENGINE_EDITION:
        return "old-rules", ""
    words = event.regulations and event.regulations.pairing
    if words and (_OTHER_WORDS.search(fold(words)) or not _DUTCH_WORDS.search(fold(words))):
        return "pairing", say("pairings.regulations_say", words=words)
    if tournament.pairing and not _DUTCH_CODE.fullmatch(tournament.pairing):
        return "pairing", say("pairings.record_says", code=tournament.pairing)
    return None


def _unfit_results(tournament: Tournament, contradictory: bool) -> tuple[SkipReason, str] | None:
    if not tournament.rounds:
        return "no-games", ""
    if not tournament.rounds_known:
        return "no-rounds", ""
    if not tournament.numbered:
        return "no-numbers", ""
    if contradictory or tournament.repeated:
        return "contradiction", ""
    cells = (cell for player in tournament.participants for cell in player.rounds)
    if not tournament.colours_known or any(
        cell.opponent and cell.result in PLAYED and not cell.colour for cell in cells
    ):
        return "no-colours", ""
    return None


def _unknown_points(event: Event, tournament: Tournament) -> tuple[SkipReason, str] | None:
    words = announced_acceleration(event)
    if words and not tournament.accelerations and "baku" not in fold(words):
        return "acceleration", words
    for player in tournament.participants:
        for round_number, cell in enumerate(player.rounds, 1):
            if result_code(cell, tournament.scoring) is None:
                return "scoring", say("pairings.cell", round=round_number, number=player.number)
    return None
