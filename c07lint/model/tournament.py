"""The games of an event as its results file gives them, contradictions included."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from c07lint.model.details import Details
from c07lint.model.frozen import frozen
from c07lint.model.scoring import MATCH_POINTS, Result, Scoring
from c07lint.model.span import Span
from c07lint.model.statement import Remark, TiebreakList
from c07lint.model.system import System

Colour = Literal["w", "b", ""]
TeamScore = Literal["MP", "GP"]


MOST_ROUNDS = 100


# These two are no named tuples, whose fields Python reads several times as slowly.
@frozen
class Round:
    """One participant's own record of one round. Equal cells share one object."""

    opponent: int  # 0: nobody
    colour: Colour
    result: Result
    inferred: bool = False  # an irregular cell, such as `0000 - +`, that had to be interpreted
    points: Fraction | None = None  # where the file overrides the scoring; match points for teams
    boards: tuple[Result, ...] = ()  # a team's results from board 1 down, where known
    game_points: Fraction | None = None  # a team's, where they are not the sum of `boards`
    board: int | None = None  # the number of the game's board, where a pairing list prints it


ABSENT = Round(0, "", Result.ZERO_BYE)


@frozen
class Participant:
    """A player, or a team."""

    number: int
    name: str
    rounds: tuple[Round, ...]  # one for each round paired
    rating: int | None = None  # the one that counts for the event; None: unrated
    fide_id: str | None = None
    points: Fraction | None = None  # as the file states them; match points for teams
    rank: int | None = None  # as the file states it
    line: int | None = None
    game_points: Fraction | None = None  # a team's, as the file states them
    members: tuple[int, ...] = ()  # a team's players, in board order
    later_rounds: tuple[Round, ...] = ()  # byes entered for rounds that nobody is paired in
    bonus: Fraction | None = None  # added to the standings alone, never seen by tie-breaks
    game_bonus: Fraction | None = None  # the same for a team's game points


# A round's number, or a field of the participant's row.
Part = int | Literal["number", "name", "points", "rank"]


class Written(NamedTuple):
    """A field exactly as a TRF has it. A blank one has no text, but still has a place."""

    text: str
    span: Span


class Acceleration(NamedTuple):
    """Virtual points, which count for pairing and for nothing else."""

    points: Fraction
    rounds: range
    numbers: range
    span: Span


class ForbiddenPairs(NamedTuple):
    """No two of `numbers` may meet in `rounds`; None is every round."""

    numbers: tuple[int, ...]
    rounds: range | None
    span: Span


@dataclass(frozen=True, eq=False)
class Tournament:
    file: str
    participants: tuple[Participant, ...]  # teams in a team event; by number, each number once
    rounds: int  # paired so far: the last round in which anybody has an opponent
    locate: Callable[[Participant, Part], Span]
    name: str | None = None
    start_dates: tuple[date, ...] = ()  # every reading of the first day; none if not given
    system: System | None = None  # None where nothing in the file tells
    system_reason: str = ""  # the evidence, to follow "because": "record 192 says FIDE_DUTCH"
    system_words: str = ""  # what the file calls its system, if it does
    system_declared: bool = False  # stated by the file, not worked out from the pairings
    scheduled_rounds: int | None = None
    cycles: int | None = None  # of a round robin
    in_groups: bool = False  # a round robin whose field may be several, as a league's divisions are
    scoring: Scoring = field(default_factory=Scoring)
    tiebreaks: TiebreakList | None = None
    points_first: bool = True  # False where the list that ranks is the whole order
    repeated: tuple[Participant, ...] = ()  # later rows with a number already taken
    players_missing: int = 0  # how many more the file declares than it lists
    numbered: bool = True  # False where `number` is only a row of a ranking crosstable
    # Where it states: start, system, rounds, scoring, match_scoring, primary, pairing, players
    spans: Mapping[str, Span] = field(default_factory=dict)
    remarks: tuple[Remark, ...] = ()

    # What only a TRF has. No calculation needs it, so it is kept as text for rules to judge.
    header: Mapping[str, tuple[Written, ...]] = field(default_factory=dict)  # by field
    # A player's field by its name, or a round's cell by its number.
    written: Callable[[Participant, str | int], Written] | None = None

    # What a crosstable may leave out.
    rounds_known: bool = True  # False for a grid, whose games are dealt into made-up rounds
    colours_known: bool = True
    game_points_known: bool = True  # False for teams of which only the match points are given
    ratings_known: bool = True  # False: a missing rating does not mean unrated
    # By participant, the rounds that a PGN or a list of games leaves uncertain.
    gaps: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    # Where `file` is a crosstable: the number of the participant on each `Row.place`.
    table_rows: Mapping[int, int] = field(default_factory=dict)
    details: Callable[[Participant], Details] | None = None  # from a crosstable's other columns

    teams: bool = False
    players: tuple[Participant, ...] = ()  # the teams' members, with their own games
    boards: int | None = None
    match_scoring: Scoring = MATCH_POINTS
    bye_game_points: Fraction | None = None  # for a team's pairing-allocated bye; None: a draw's
    primary: TeamScore | None = None

    pairing: str | None = None  # the coded type of record 192, such as FIDE_DUTCH_2026_BAKU
    initial_colour: Colour = ""
    paired_by_line: bool = False  # the order of the lines takes the place of the numbers
    accelerations: tuple[Acceleration, ...] = ()
    forbidden: tuple[ForbiddenPairs, ...] = ()

    @cached_property
    def by_number(self) -> dict[int, Participant]:
        return {participant.number: participant for participant in self.participants}

    @cached_property
    def pairing_order(self) -> tuple[Participant, ...]:
        if not self.paired_by_line:
            return self.participants
        return tuple(sorted(self.participants, key=lambda one: one.line or 0))

    @cached_property
    def has_pending(self) -> bool:
        """Some game is paired but has no result yet."""
        return Result.PENDING in {one.result for row in self.participants for one in row.rounds}

    @cached_property
    def has_own_points(self) -> bool:
        """Some cell overrides the scoring."""
        return not {one.points for row in self.participants for one in row.rounds} <= {None}

    @property
    def finished(self) -> bool:
        return not self.has_pending and self.rounds >= (self.scheduled_rounds or 0)

    def __repr__(self) -> str:
        return f"<Tournament {self.file}: {len(self.participants)} x {self.rounds}>"


def cycle_length(field: int) -> int:
    """The rounds in which everybody meets everybody once."""
    return max(field - 1 + field % 2, 1)


def last_paired(participants: Iterable[Participant]) -> int:
    last = 0
    for participant in participants:
        for number in range(len(participant.rounds), last, -1):
            if participant.rounds[number - 1].opponent:
                last = number
                break
    return last


def cell_at(participant: Participant, number: int) -> Round:
    return participant.rounds[number - 1] if number <= len(participant.rounds) else ABSENT


def with_cell(participant: Participant, number: int, cell: Round) -> Participant:
    cells = [*participant.rounds, *[ABSENT] * (number - len(participant.rounds))]
    cells[number - 1] = cell
    return replace(participant, rounds=tuple(cells))


def cut_to(participant: Participant, rounds: int) -> Participant:
    cells = participant.rounds
    if len(cells) == rounds:
        return participant
    padding = (ABSENT,) * (rounds - len(cells))
    return replace(participant, rounds=cells[:rounds] + padding, later_rounds=cells[rounds:])


def split_repeated(
    rows: Iterable[Participant],
) -> tuple[tuple[Participant, ...], tuple[Participant, ...]]:
    """The first row of each number, in order of number, and the later ones."""
    first: dict[int, Participant] = {}
    repeated = tuple(row for row in rows if first.setdefault(row.number, row) is not row)
    return tuple(first[number] for number in sorted(first)), repeated
