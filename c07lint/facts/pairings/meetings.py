"""Pairs that met again in a Swiss, or that were to be kept apart."""

from collections.abc import Iterator

from c07lint.facts.pairings.survey import Cell, Survey
from c07lint.model.scoring import PLAYED
from c07lint.model.tournament import ForbiddenPairs


def rematches(survey: Survey) -> Iterator[tuple[Cell, Cell]]:
    """The game that a pair first played and a later pairing, on the lower number's row."""
    for row in survey.meeting_again:
        played: dict[int, Cell] = {}
        seen = set()
        for number, entry in enumerate(row.rounds[: survey.rounds], 1):
            cell = Cell(row, number)
            if entry.opponent <= row.number or not survey.trusts(cell):
                continue
            pairing = (entry.opponent, survey.pairing_of(number))
            if entry.opponent in played and pairing not in seen:
                yield played[entry.opponent], cell
            seen.add(pairing)
            if entry.result in PLAYED:
                played.setdefault(entry.opponent, cell)


def forbidden_meetings(survey: Survey) -> Iterator[tuple[Cell, ForbiddenPairs]]:
    tournament, seen = survey.tournament, set()
    for ban in sorted(tournament.forbidden, key=lambda one: one.rounds is None):
        numbers = set(ban.numbers) & tournament.by_number.keys()
        for row in map(tournament.by_number.__getitem__, sorted(numbers)):
            for number, entry in enumerate(row.rounds[: survey.rounds], 1):
                if entry.opponent <= row.number or entry.opponent not in numbers:
                    continue
                cell, key = Cell(row, number), (row.number, number)
                in_force = ban.rounds is None or number in ban.rounds
                if in_force and key not in seen and survey.trusts(cell):
                    seen.add(key)
                    yield cell, ban
