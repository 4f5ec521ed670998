"""Which columns of a results file are rounds of the event, and by what method they were paired."""

import re
from fractions import Fraction
from typing import Literal

from c07lint.model.event import Event
from c07lint.model.scoring import Result
from c07lint.model.tournament import Participant, Tournament
from c07lint.text import fold
from c07lint.tiebreak.editions import editions

Method = Literal["dutch", "dubov", "burstein", "lim", "double-swiss", "custom"]

_METHODS: dict[Method, str] = {
    "double-swiss": r"double ?(?:round )?swiss",
    "dubov": r"dubov",
    "burstein": r"burstein",
    "lim": r"lim",
    "dutch": r"dutch",
    "custom": r"custom|keizer|monrad|uscf|us chess|amalfi|danish",
}


def method_of(event: Event) -> Method | None:
    """The regulations' word, else the results file's."""
    stated = event.regulations.pairing if event.regulations else None
    filed = event.as_filed
    declared = filed.system_reason if filed and filed.system_declared else None
    for text in filter(None, (stated, filed.pairing if filed else None, declared)):
        words = " ".join(re.findall(r"[^\W_]+", fold(text)))
        for method, known in _METHODS.items():
            if re.search(rf"\b(?:{known})\b", words):
                return method
    return None


def is_undated(event: Event) -> bool:
    """Nothing rules out any edition."""
    return len(event.governing.also_lawful) == len(editions()) - 1


def games_to_a_round(tournament: Tournament) -> int:
    """2 where each pairing fills two columns running. A few are cut short by forfeits."""
    repeated = 0
    for index in range(1, tournament.rounds, 2):
        pairs = [
            row.rounds[index].opponent == row.rounds[index - 1].opponent
            for row in tournament.participants
            if row.rounds[index].opponent
        ]
        if 4 * sum(pairs) < 3 * len(pairs):
            return 1
        repeated += sum(pairs)
    return 2 if repeated else 1


def rounds_before_play_off(tournament: Tournament) -> int:
    """Columns at the end in which only a few play, all level on points, are a play-off."""
    rows, last = tournament.participants, tournament.rounds

    def paired(number: int) -> list[Participant]:
        return [row for row in rows if row.rounds[number - 1].opponent]

    earliest = tournament.scheduled_rounds or 1
    if last <= earliest:
        return last
    field, end = len(paired(1)), last
    while end > earliest and 2 * len(paired(end)) <= field:
        end -= 1
    for rounds in range(end, last):
        players = (row for later in range(rounds, last) for row in paired(later + 1))
        if len({score_after(tournament, row, rounds) for row in players}) == 1:
            return rounds
    return last


def score_after(tournament: Tournament, row: Participant, rounds: int) -> Fraction:
    """The most that it can be: a game with no result yet may have been won."""
    scoring = tournament.match_scoring if tournament.teams else tournament.scoring
    cells = row.rounds[:rounds]
    total = sum((cell.points for cell in cells if cell.points is not None), Fraction(0))
    results = [cell.result for cell in cells if cell.points is None]
    for result in set(results):
        if points := scoring.points(Result.WIN if result is Result.PENDING else result):
            total += points * results.count(result)
    return total
