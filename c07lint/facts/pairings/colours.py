"""Colour histories, and who was a topscorer."""

from c07lint.facts.pairings.schedule import score_after
from c07lint.facts.pairings.survey import Cell, Survey
from c07lint.model.scoring import PLAYED


def played_colours(cell: Cell) -> dict[int, str]:
    """`W` or `B` by round, up to and including the cell's."""
    games = enumerate(cell.row.rounds[: cell.round], 1)
    return {n: one.colour.upper() for n, one in games if one.opponent and one.result in PLAYED}


def is_last_round(survey: Survey, number: int) -> bool:
    """The last one announced, or the last one paired if it is later or none was announced."""
    announced = survey.tournament.scheduled_rounds
    return number in (announced, max(survey.rounds, announced or 0))


def has_topscorer(survey: Survey, cell: Cell) -> bool:
    """One of the two came to this game with more than half of the possible points."""
    tournament, before = survey.tournament, cell.round - 1
    for number in (cell.row.number, cell.entry.opponent):
        if row := tournament.by_number.get(number):
            virtual = sum(
                one.points
                for one in tournament.accelerations
                if cell.round in one.rounds and number in one.numbers
            )
            score = score_after(tournament, row, before) + virtual
            if 2 * score > before * tournament.scoring.win:
                return True
    return False
