"""A team's points board by board: C.07 12."""

from collections.abc import Sequence
from fractions import Fraction

from c07lint.model.scoring import BYES, FORFEITS, Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Round, TeamScore
from c07lint.tiebreak.groups import Group, Stage, split
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.scores import board_results
from c07lint.tiebreak.working import Term, Workings, total

BoardPoints = dict[int, list[Fraction]]

_UNPLAYED = (FORFEITS | BYES) - {Result.PAIRING_BYE}  # article 12 provides for that bye


def boards_known(ledger: Ledger) -> bool:
    matches = (match for record in ledger.records.values() for match in record)
    return all(board_results(ledger.tournament, match) for match in matches)


def points_by_board(ledger: Ledger, matches: Sequence[Round]) -> list[Fraction]:
    tournament = ledger.tournament
    points = [Fraction(0)] * (tournament.boards or 0)
    left_out = _UNPLAYED if ledger.switches.unplayed_boards == "left-out" else ()
    for match in matches:
        if match.result in left_out:
            continue
        for index, result in enumerate(board_results(tournament, match)[: len(points)]):
            points[index] += tournament.scoring.points(result)
    return points


def board_count(ledger: Ledger, tiebreak: Tiebreak) -> Workings:
    for number, record in ledger.records.items():
        boards = enumerate(points_by_board(ledger, record), 1)
        terms = [
            Term(board, board * points, points, "own", weight=board) for board, points in boards
        ]
        yield number, total(terms)


def level_on(ledger: Ledger, score: TeamScore, group: Group) -> bool:
    totals = ledger.scores(score).total
    return ledger.switches.boards_when == "always" or len({totals[n] for n in group}) == 1


def order_by_boards(
    ledger: Ledger, tiebreak: Tiebreak, group: Group, log: list[Stage]
) -> list[Group]:
    points = {number: points_by_board(ledger, ledger.records[number]) for number in group}
    return compare_boards(tiebreak.kind.code, points, log)


def compare_boards(
    code: str, points: BoardPoints, log: list[Stage], in_match: bool = False
) -> list[Group]:
    parts = [list(points)]
    for name, board, article, figures in _comparisons(code, points):
        refined = []
        for part in parts:
            pieces = split(part, figures.__getitem__, lowest_first=code == "BC")
            if len(part) > 1:
                own = {number: figures[number] for number in part}
                log.append(Stage(name + "-in-match" * in_match, article, own, pieces, board=board))
            refined += pieces
        parts = refined
    return parts


def _comparisons(code: str, points: BoardPoints) -> list[tuple[str, int, str, dict[int, Fraction]]]:
    """What is compared, in turn: its name, board and article, and each team's figure."""
    boards = len(next(iter(points.values())))

    def weighed(*weights: int) -> dict[int, Fraction]:
        return {
            number: sum(map(Fraction.__mul__, row, weights), Fraction(0))
            for number, row in points.items()
        }

    if code == "BC":
        return [("board-count", 0, "12.1", weighed(*range(1, boards + 1)))]
    if code == "TBR":
        return [("on-board", n + 1, "12.2", weighed(*[0] * n, 1)) for n in range(boards)]
    return [("down-to-board", n, "12.3", weighed(*[1] * n)) for n in range(boards - 1, 0, -1)]
