"""Sets each round of the file against the engine's."""

from collections.abc import Iterator
from fractions import Fraction

from c07lint.facts.replay.conditions import Conditions, conditions_of
from c07lint.facts.replay.engine import Engine, EngineError, NoLegalPairingError
from c07lint.facts.replay.hindrances import hindrance
from c07lint.facts.replay.outcome import Board, Difference, HigherBye, Progress, Replay, Skip
from c07lint.facts.replay.writer import engine_trf, pairing_points
from c07lint.model.event import Event
from c07lint.model.scoring import Result
from c07lint.model.tournament import Tournament
from c07lint.text import count


def replay(event: Event, contradictory: bool, progress: Progress | None = None) -> Replay:
    """Each round is paired from the file's earlier rounds, so one difference causes no other."""
    tournament = event.tournament
    if tournament is None:
        return Replay(skips=(Skip("no-results"),))
    if skip := hindrance(event, tournament, contradictory):
        return Replay(skips=(skip,))
    conditions = conditions_of(event, tournament)
    try:
        engine = Engine(engine_trf(tournament, conditions))
    except EngineError as error:
        return Replay(skips=(Skip("engine-failed", str(error)),))

    differences, skips = [], []
    report = progress or (lambda done, total: None)
    for number in range(1, tournament.rounds + 1):
        report(number - 1, tournament.rounds)
        try:
            if difference := _difference(tournament, conditions, engine, number):
                differences.append(difference)
        except NoLegalPairingError:
            skips.append(Skip("no-legal-pairing", round=number))
        except EngineError as error:
            skips.append(Skip("engine-failed", str(error), number))
    report(tournament.rounds, tournament.rounds)

    agreed = tournament.rounds - len(differences) - len(skips)
    verdict = (
        "The replay by the Dutch system (gacrux) gives the file's pairings in "
        f"{agreed} of {count(tournament.rounds, 'round')}."
    )
    return Replay(tuple(differences), tuple(skips), (verdict, *conditions.assumptions))


def _difference(
    tournament: Tournament, conditions: Conditions, engine: Engine, round_number: int
) -> Difference | None:
    filed = list(_filed_boards(tournament, round_number))
    if not filed:
        return None
    numbers = [0, *tournament.by_number]
    paired = {Board(numbers[one.white], numbers[one.black]) for one in engine.pair(round_number)}
    only_filed = [board for board in filed if paired.isdisjoint(_readings(board))]
    only_paired = list(paired.difference(*map(_readings, filed)))
    if not (only_filed or only_paired):
        return None

    def score(number: int) -> Fraction:
        earlier = tournament.by_number[number].rounds[: round_number - 1]
        virtual = conditions.virtual.get((round_number, number), Fraction(0))
        return sum((pairing_points(cell, tournament.scoring) for cell in earlier), virtual)

    def board_order(board: Board) -> tuple[bool, list[tuple[Fraction, int]]]:
        return not board.black, sorted((-score(one), one) for one in board[:2] if one)

    higher_bye = None
    match _byes(filed), _byes(only_paired):
        case [given], [due] if score(given) > score(due):
            higher_bye = HigherBye(given, score(given), due, score(due))
    only_filed.sort(key=board_order)
    only_paired.sort(key=board_order)
    return Difference(round_number, only_filed, only_paired, len(filed), higher_bye)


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


def _readings(board: Board) -> list[Board]:
    if board.coloured:
        return [board]
    return [Board(board.white, board.black), Board(board.black, board.white)]
