"""Pairing numbers against ratings."""

from itertools import pairwise

from c07lint.facts.pairings.survey import Survey
from c07lint.model.tournament import Participant


def rated_starters(survey: Survey) -> list[Participant]:
    """By number. Late entries may be numbered last, and the unrated by an estimate."""
    tournament = survey.tournament
    told = tournament.numbered and tournament.ratings_known and tournament.rounds_known
    if not told or not survey.rounds or tournament.teams:
        return []
    return [
        row
        for row in tournament.participants
        if row.rating and row.rounds[0].opponent and row.number not in survey.doubtful
    ]


def inversions(rows: list[Participant]) -> list[tuple[Participant, Participant]]:
    """Neighbours of whom the second has the higher rating."""
    return [pair for pair in pairwise(rows) if (pair[0].rating or 0) < (pair[1].rating or 0)]


def ranks_follow_ratings(rows: list[Participant]) -> bool:
    """Some files keep the order for pairing in the rank column (`XXC rank`)."""
    ranks = {row.rank for row in rows} - {None}
    return len(ranks) == len(rows) and not inversions(sorted(rows, key=lambda row: row.rank or 0))
