"""An event's pairings, prepared once for all the rules on them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from c07lint.facts.replay.engine import VirtualPoints, conditions_of
from c07lint.model.event import Event
from c07lint.model.scoring import Result, Scoring
from c07lint.model.tournament import Participant, Round, Tournament, cycle_length
from c07lint.sentences import say
from c07lint.text import fold
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import GAMES
from c07lint.tiebreak.working import unscaled

if TYPE_CHECKING:
    from c07lint.facts.audit import Audit


Method = Literal["dutch", "dubov", "burstein", "lim", "double-swiss", "custom"]

_METHODS: dict[Method, str] = {
    "double-swiss": r"double ?(?:round )?swiss",
    "dubov": r"dubov",
    "burstein": r"burstein",
    "lim": r"lim",
    "custom": r"custom|own|modified|keizer|monrad|uscf|us chess|amalfi|danish",
    "dutch": r"dutch",
}
# FIDE's systems in general words, and the programs for them. Other words name one's own method.
_USUAL = re.compile(
    r"fide|c 04|swiss|schweiz|sui[sczç]|svizz|швейцар|holl?[ae]nd|oland|n[ei]e?[de]+rland|голланд"
    r"|javafo|bbp|gacrux|vega|sharly|papi|sevilla|computer|program|software|baku|accel"
    r"|berger|varma|robin|all play all|olympiad"
)

_LARGEST_FIELD = 40  # the search for a Berger table grows with the cube of the field
_WITH_POINTS = (Result.PAIRING_BYE, Result.FULL_BYE, Result.HALF_BYE)
FREE = 0  # the opponent of whoever sits out


class Cell(NamedTuple):
    """One round on one participant's row."""

    row: Participant
    round: int

    @property
    def entry(self) -> Round:
        return self.row.rounds[self.round - 1]


# A game whose colour was not due: its row and round, how many more games had that colour than the
# other, and how many running. A plain tuple, since a quarter of all games are such.
UnevenColours = tuple[Participant, int, int, int]


@dataclass(eq=False)
class Pairings:
    """What one pass over the results finds, so that no rule needs a pass of its own."""

    event: Event
    tournament: Tournament
    method: Method | None
    rounds: int  # without a play-off
    games_to_a_round: int
    doubtful: frozenset[int]  # participants whose games contradict each other
    doubtful_rounds: frozenset[int]
    uneven_colours: list[UnevenColours] = field(default_factory=list)
    meeting_again: list[Participant] = field(default_factory=list)  # paired with a past opponent
    byes: dict[Result, list[Cell]] = field(
        default_factory=lambda: {one: [] for one in _WITH_POINTS}
    )
    colours_unknown: list[Participant] = field(default_factory=list)  # of those in the new round
    # Filled when first needed: by participant in the new round, and by round.
    board_numbers: dict[int, int] = field(default_factory=dict)
    unpairable: dict[int, bool] = field(default_factory=dict)
    byes_by_round: dict[Result, dict[int, list[Cell]]] = field(default_factory=dict)

    @cached_property
    def new_round(self) -> range:
        """The columns of the last round paired, while a game of it has no result.

        A round robin is paired in advance, so there the rounds not yet begun all belong to it.
        """

        def waiting(number: int) -> set[bool]:
            games = (cell.entry for cell in self.column(number) if cell.entry.opponent)
            return {one.result is Result.PENDING for one in games}

        tournament, last = self.tournament, self.tournament.rounds
        if not (tournament.has_pending and tournament.rounds_known and 0 < last <= self.rounds):
            return range(0)
        first = last - (last - 1) % self.games_to_a_round
        if True not in waiting(last):
            return range(0)
        while self.round_robin and first > 1 and waiting(first - 1) == {True}:
            first -= 1
        return range(first, last + 1)

    @cached_property
    def last_rounds(self) -> tuple[int | None, int]:
        """The last one announced, and the last one paired if it is later or none was announced."""
        announced = self.tournament.scheduled_rounds
        return announced, max(self.rounds, announced or 0)

    @cached_property
    def virtual_points(self) -> VirtualPoints:
        return conditions_of(self.event, self.tournament).virtual

    def column(self, number: int) -> Iterator[Cell]:
        return (Cell(row, number) for row in self.tournament.participants)

    @property
    def swiss(self) -> bool:
        return bool(self.tournament.system and self.tournament.system.swiss)

    @property
    def round_robin(self) -> bool:
        return bool(self.tournament.system and self.tournament.system.round_robin)

    def trusts(self, cell: Cell) -> bool:
        """No contradiction touches the cell's round or either of its players."""
        doubtful = self.doubtful
        touched = doubtful and (cell.row.number in doubtful or cell.entry.opponent in doubtful)
        return not touched and cell.round not in self.doubtful_rounds

    def pairing_of(self, column: int) -> int:
        """The two games of a two-game round come from one pairing."""
        return (column - 1) // self.games_to_a_round + 1


def pairings_of(audit: "Audit") -> Pairings | None:
    """None without a Swiss or a round robin, or for a team event that shows no matches."""
    tournament = audit.event.tournament
    system = tournament.system if tournament else None
    if not tournament or not system or not (system.swiss or system.round_robin):
        return None
    if system.teams != tournament.teams:
        return None
    pairings = Pairings(
        audit.event,
        tournament,
        method_of(audit.event),
        rounds_before_play_off(tournament) if tournament.rounds_known else tournament.rounds,
        games_to_a_round(tournament),
        audit.doubtful | _with_clashing_colours(audit, tournament),
        frozenset(one.round for one in audit.contradictions),
    )
    if system.swiss and tournament.rounds_known:
        _scan(pairings)
    return pairings


def _with_clashing_colours(audit: "Audit", tournament: Tournament) -> set[int]:
    clashes = (one for one in audit.contradictions if one.kind == "colour")
    numbers = {row.number for one in clashes for row in (one.participant, one.other) if row}
    if numbers and tournament.players:
        return {team.number for team in tournament.participants if numbers & set(team.members)}
    return numbers


def _scan(pairings: Pairings) -> None:
    """A game with no result counts as played, but only for judging the new round (C.04.2 3.1)."""
    pending, new_round, byes = Result.PENDING, pairings.new_round, pairings.byes
    rounds, note = pairings.rounds, pairings.uneven_colours.append
    for row in pairings.tournament.participants:
        met, again = set(), False
        difference, run, previous = 0, 0, ""
        known, settled = pairings.tournament.colours_known, True
        for number, cell in enumerate(row.rounds[:rounds], 1):
            opponent, result = cell.opponent, cell.result
            if opponent in met:
                again = True
            if result is pending:
                settled = False
            if opponent and result in GAMES:
                met.add(opponent)
                if (colour := cell.colour) == previous:
                    run += 1
                else:
                    run, previous = 1, colour
                if colour == "w":
                    lead = difference = difference + 1
                elif colour:
                    difference -= 1
                    lead = -difference
                else:
                    known = False
                    continue
                if (lead > 1 or run > 1) and known and (settled or number in new_round):
                    note((row, number, lead, run))
            elif result in byes:
                byes[result].append(Cell(row, number))
        if again:
            pairings.meeting_again.append(row)
        if not known and new_round and row.rounds[-1].opponent:
            pairings.colours_unknown.append(row)


def method_of(event: Event) -> Method | None:
    """The pairing method that the regulations name, or else the results file."""
    stated = event.regulations.pairing if event.regulations else None
    filed = event.as_filed
    declared = filed.system_words if filed and filed.system_declared else None
    return _method_named(stated, filed.pairing if filed else None, declared)


@lru_cache(maxsize=64)
def _method_named(stated: str | None, *filed: str | None) -> Method | None:
    for text in filter(None, (stated, *filed)):
        words = " ".join(re.findall(r"[^\W_]+", fold(text)))
        for method, known in _METHODS.items():
            if re.search(rf"\b(?:{known})\b", words):
                return method
        if text == stated and not _USUAL.search(f"{words} {text.lower()}"):
            return "custom"
    return None


def is_undated(event: Event) -> bool:
    """The event has no date, so any edition may apply."""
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


def scoring_of(tournament: Tournament) -> Scoring:
    return tournament.match_scoring if tournament.teams else tournament.scoring


def score_after(tournament: Tournament, row: Participant, rounds: int) -> Fraction:
    """The highest possible score: a game with no result yet counts as won."""
    unit, worth = scoring_of(tournament).in_units
    scaled, own, win, pending = 0, [], Result.WIN, Result.PENDING
    for cell in row.rounds[:rounds]:
        if cell.points is not None:
            own.append(cell.points)
        else:
            scaled += worth[win if cell.result is pending else cell.result]
    return sum(own, unscaled(scaled, unit))


def is_topscorer(pairings: Pairings, cell: Cell) -> bool:
    """Came to this round with more than half of the possible points."""
    tournament, before = pairings.tournament, cell.round - 1
    score, win = score_after(tournament, cell.row, before), tournament.scoring.win
    for one in tournament.accelerations:
        if cell.round in one.rounds and cell.row.number in one.numbers:
            score += one.points
    return 2 * score.numerator * win.denominator > before * win.numerator * score.denominator


def has_topscorer(pairings: Pairings, cell: Cell) -> bool:
    if is_topscorer(pairings, cell):
        return True
    opponent = pairings.tournament.by_number.get(cell.entry.opponent)
    return opponent is not None and is_topscorer(pairings, Cell(opponent, cell.round))


def by_round(pairings: Pairings, result: Result) -> dict[int, list[Cell]]:
    """The byes of one kind in each round. That of a two-game round is listed once."""
    if result not in pairings.byes_by_round:
        found: dict[int, dict[int, Cell]] = defaultdict(dict)
        for cell in pairings.byes[result]:
            found[pairings.pairing_of(cell.round)].setdefault(cell.row.number, cell)
        pairings.byes_by_round[result] = {n: list(found[n].values()) for n in sorted(found)}
    return pairings.byes_by_round[result]


def allocated_byes(pairings: Pairings) -> list[Cell]:
    """The pairing-allocated byes. An unclear code counts only if its round has no other.

    Some programs write `F` for this bye: then no round has two, and there is no `U`.
    """
    if coded := by_round(pairings, Result.PAIRING_BYE):
        return [
            cell
            for cells in coded.values()
            for cell in cells
            if len(cells) == 1 or not cell.entry.inferred
        ]
    full = by_round(pairings, Result.FULL_BYE).values()
    return [cells[0] for cells in full] if all(len(cells) == 1 for cells in full) else []


def unchecked_pairings(audit: "Audit") -> Iterator[str]:
    """The checks on pairings that the files leave no room for."""
    tournament, pairings = audit.event.tournament, audit.pairings
    if tournament is None or not tournament.rounds:
        return
    if pairings is None:
        if tournament.system is None:
            yield say("pairings.no_system")
        elif tournament.system.swiss or tournament.system.round_robin:
            yield say("pairings.no_matches")
        else:
            yield say("pairings.other_system")
        return
    if not tournament.rounds_known:
        yield say("pairings.no_rounds")
        return
    if not tournament.colours_known and not tournament.teams:
        yield say("pairings.no_colours")
    if pairings.swiss and pairings.games_to_a_round > 1:
        yield say("pairings.two_game_rounds")
    if pairings.rounds < tournament.rounds:
        yield say("pairings.play_off", round=pairings.rounds)
    if pairings.doubtful_rounds:
        yield say("pairings.contradictory", rounds=len(pairings.doubtful_rounds))
    elif pairings.round_robin and first_cycle(pairings) is None:
        yield say("pairings.no_first_cycle", most=_LARGEST_FIELD)


Opponents = dict[int, int]


def first_cycle(pairings: Pairings) -> list[Opponents] | None:
    """Everybody's opponent in each round; None unless all have met once in those rounds."""
    tournament = pairings.tournament
    rows = tournament.participants
    length = cycle_length(len(rows))
    sound = tournament.rounds_known and not pairings.doubtful
    if not sound or not 3 <= len(rows) <= _LARGEST_FIELD or pairings.rounds < length:
        return None
    seats = {*tournament.by_number, *([FREE] if len(rows) % 2 else [])}
    rounds = [{row.number: row.rounds[index].opponent for row in rows} for index in range(length)]
    rounds = [one | {b: a for a, b in one.items() if FREE in seats and not b} for one in rounds]
    complete = all({one.get(seat) for one in rounds} == seats - {seat} for seat in seats)
    mutual = all(one.get(b) == a for one in rounds for a, b in one.items())
    return rounds if complete and mutual else None
