"""One pass over the cells, which leaves the few that any pairing check needs to look at."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from c07lint.facts.pairings.schedule import (
    Method,
    games_to_a_round,
    method_of,
    rounds_before_play_off,
)
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.tournament import Participant, Round, Tournament

if TYPE_CHECKING:
    from c07lint.facts.audit import Audit


class Cell(NamedTuple):
    row: Participant
    round: int

    @property
    def entry(self) -> Round:
        return self.row.rounds[self.round - 1]


class Lopsided(NamedTuple):
    """A game that widens a colour difference to 2 or more, or repeats a colour twice."""

    cell: Cell
    lead: int  # how many more games with this game's colour than with the other
    run: int


@dataclass(eq=False)
class Survey:
    tournament: Tournament
    method: Method | None
    rounds: int  # without a play-off
    games_to_a_round: int
    doubtful: frozenset[int]  # participants whose games contradict each other
    doubtful_rounds: frozenset[int]
    lopsided: list[Lopsided] = field(default_factory=list)
    meeting_again: list[Participant] = field(default_factory=list)
    unearned: list[Cell] = field(default_factory=list)  # byes with points, and forfeit wins

    @property
    def swiss(self) -> bool:
        return bool(self.tournament.system and self.tournament.system.swiss)

    @property
    def round_robin(self) -> bool:
        return bool(self.tournament.system and self.tournament.system.round_robin)

    def trusts(self, cell: Cell) -> bool:
        touched = cell.row.number in self.doubtful or cell.entry.opponent in self.doubtful
        return not touched and cell.round not in self.doubtful_rounds

    def pairing_of(self, column: int) -> int:
        """The two games of a two-game round come from one pairing."""
        return (column - 1) // self.games_to_a_round + 1


_SURVEYS: "WeakKeyDictionary[Audit, Survey | None]" = WeakKeyDictionary()


def survey_of(audit: "Audit") -> Survey | None:
    """None without a Swiss or a round robin, or for a team event that shows no matches."""
    if audit not in _SURVEYS:
        _SURVEYS[audit] = _survey(audit)
    return _SURVEYS[audit]


def _survey(audit: "Audit") -> Survey | None:
    tournament = audit.event.tournament
    system = tournament.system if tournament else None
    if not tournament or not system or not (system.swiss or system.round_robin):
        return None
    if system.teams != tournament.teams:
        return None
    survey = Survey(
        tournament,
        method_of(audit.event),
        rounds_before_play_off(tournament) if tournament.rounds_known else tournament.rounds,
        games_to_a_round(tournament),
        audit.doubtful | _with_clashing_colours(audit, tournament),
        frozenset(one.round for one in audit.contradictions),
    )
    if system.swiss and tournament.rounds_known:
        _scan(survey)
    return survey


def _with_clashing_colours(audit: "Audit", tournament: Tournament) -> set[int]:
    clashes = (one for one in audit.contradictions if one.kind == "colour")
    numbers = {row.number for one in clashes for row in (one.participant, one.other) if row}
    if numbers and tournament.players:
        return {team.number for team in tournament.participants if numbers & set(team.members)}
    return numbers


def _scan(survey: Survey) -> None:
    pending = Result.PENDING
    unearned = {Result.PAIRING_BYE, Result.FULL_BYE, Result.HALF_BYE, Result.FORFEIT_WIN}
    for row in survey.tournament.participants:
        met, again = set(), False
        difference, run, previous = 0, 0, ""
        known = survey.tournament.colours_known
        for number, cell in enumerate(row.rounds[: survey.rounds], 1):
            opponent, result = cell.opponent, cell.result
            if opponent in met:
                again = True
            if opponent and result in PLAYED:
                met.add(opponent)
                colour = cell.colour
                run = run + 1 if colour == previous else 1
                previous = colour
                if colour == "w":
                    lead = difference = difference + 1
                elif colour:
                    difference -= 1
                    lead = -difference
                else:
                    known = False
                    continue
                if (lead > 2 or run > 2) and known:
                    survey.lopsided.append(Lopsided(Cell(row, number), lead, run))
            elif result in unearned:
                survey.unearned.append(Cell(row, number))
            elif result is pending:
                known = False  # it may or may not have been played
        if again:
            survey.meeting_again.append(row)
