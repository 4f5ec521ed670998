"""Which rounds count and for whom, and what a reader of the standings must be told of that."""

from collections import Counter
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Mapping
from dataclasses import field, replace
from functools import cached_property, wraps
from operator import attrgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from c07lint.model.edition import Switches
from c07lint.model.errors import UsageError
from c07lint.model.frozen import frozen
from c07lint.model.scoring import FORFEITS, PLAYED, Result
from c07lint.model.tournament import ABSENT, Round, TeamScore, Tournament
from c07lint.sentences import say
from c07lint.tiebreak.scores import Records, Scores, count_scores

# A game that is paired but has no result yet counts as played, with no points unless its cell has.
GAMES = PLAYED | {Result.PENDING}
PAIRINGS = GAMES | FORFEITS

RECORD_SWITCHES = ("withdrawals", "pending")  # those that change which rounds count, and how
_record_switches = attrgetter(*RECORD_SWITCHES)

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


@frozen(eq=False)
class Ledger:
    """The rounds that count, and the rules to count them by: what every tie-break reads."""

    tournament: Tournament
    switches: Switches
    rounds: int
    records: Records
    left_out: frozenset[int]  # under C.05 6.6
    _scores: dict[TeamScore | None, Scores] = field(default_factory=dict)
    wanted: Collection[int] | None = None  # if set, nobody else's value is needed
    memory: dict[Hashable, Any] = field(default_factory=dict)  # see `remembered`

    @classmethod
    def of(
        cls, tournament: Tournament, switches: Switches, after_round: int | None = None
    ) -> "Ledger":
        rounds = rounds_to_count(tournament, after_round)
        round_robin = bool(tournament.system and tournament.system.round_robin)
        cancelled = round_robin and switches.withdrawals == "cancel-under-half"
        left_out = early_leavers(tournament, rounds) if cancelled else frozenset()
        records = counted_records(tournament, rounds, left_out)
        if switches.pending == "forfeited":
            records = with_pending_forfeited(records)
        return cls(tournament, switches, rounds, records, left_out)

    def under(self, switches: Switches) -> "Ledger":
        """The same games by other rules. The scores do not depend on those, and are shared."""
        if switches == self.switches:
            return self
        if switches not in self.memory:
            basis = self.with_records_of(switches)
            self.memory[switches] = replace(basis, switches=switches, wanted=None, memory={})
        other: Ledger = self.memory[switches]
        return other

    def with_records_of(self, switches: Switches) -> "Ledger":
        """A ledger whose records and scores are those that these switches give."""
        key = _record_switches(switches)
        if key == _record_switches(self.switches):
            return self
        if key not in self.memory:
            self.memory[key] = Ledger.of(self.tournament, switches, self.rounds or None)
        other: Ledger = self.memory[key]
        return other

    @cached_property
    def fixed_pairings(self) -> bool:
        """Article 15.2 applies, not article 16."""
        system = self.tournament.system
        return system is not None and not system.swiss and self.switches.article_16 == "swiss"

    @cached_property
    def primary(self) -> TeamScore | None:
        return (self.tournament.primary or "MP") if self.tournament.teams else None

    @property
    def secondary(self) -> TeamScore:
        return "MP" if self.primary == "GP" else "GP"

    @cached_property
    def total_rounds(self) -> int:
        tournament, field = self.tournament, len(self.tournament.participants)
        announced = tournament.scheduled_rounds or 0
        round_robin = tournament.system and tournament.system.round_robin
        if not announced and round_robin and not tournament.in_groups:
            announced = (tournament.cycles or 1) * (field - 1 + field % 2)
        return max(announced, tournament.rounds)

    @property
    def final(self) -> bool:
        """Every game of the event counts, and has its result."""
        return self.rounds == self.total_rounds and not self.tournament.has_pending

    @cached_property
    def games_so_far(self) -> int:
        """The most games that anyone can have had: an odd round robin's free round is none."""
        if not self.fixed_pairings:
            return self.rounds
        paired = (sum(1 for one in record if one.opponent) for record in self.records.values())
        return max(paired, default=0)

    @property
    def most_games(self) -> int:
        """The most games that anyone can have in the whole event."""
        field = len(self.tournament.participants)
        if not self.fixed_pairings or field < 2:
            return self.total_rounds
        cycles = self.total_rounds // (field - 1 + field % 2)
        return max(self.total_rounds - cycles * (field % 2 + len(self.left_out)), 0)

    def scores(self, score: TeamScore | None = None) -> Scores:
        """By default, the score that ranks."""
        score = score or self.primary
        if score not in self._scores:
            self._scores[score] = count_scores(self.tournament, self.records, score)
        return self._scores[score]

    def among(self, rows: Mapping[int, _Value]) -> Iterable[tuple[int, _Value]]:
        """Only the `wanted` rows. A `remembered` function serves all, so it must not use this."""
        return rows.items() if self.wanted is None else ((n, rows[n]) for n in self.wanted)

    def games(self, forfeits: bool = False) -> frozenset[Result]:
        """The results that count as a game against the opponent; `/P` adds the forfeits."""
        return PAIRINGS if forfeits or self.switches.forfeits == "games" else GAMES

    @property
    def last_round_drawn(self) -> "Ledger":
        """Only the event's final round is drawn, so until then nothing changes (8.3)."""
        if self.rounds < self.total_rounds and self.switches.fore_round == "final":
            return self
        return _with_last_round_drawn(self)


def remembered(
    function: Callable[Concatenate[Ledger, _Arguments], _Value],
) -> Callable[Concatenate[Ledger, _Arguments], _Value]:
    """Work something out once for each ledger, and forget it along with the ledger."""

    @wraps(function)
    def lookup(ledger: Ledger, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Value:
        key = (function, *args, *kwargs.items())
        if key not in ledger.memory:
            ledger.memory[key] = function(ledger, *args, **kwargs)
        value: _Value = ledger.memory[key]
        return value

    return lookup


@remembered
def _with_last_round_drawn(ledger: Ledger) -> Ledger:
    kept = FORFEITS if ledger.switches.fore_forfeits == "kept" else ()
    records = with_last_round_drawn(ledger.records, kept)
    return replace(ledger, records=records, wanted=None, _scores={}, memory={})


_STAYED_AWAY = (Result.FORFEIT_LOSS, Result.ZERO_BYE)


def rounds_to_count(tournament: Tournament, after_round: int | None = None) -> int:
    """Without `after_round`, a round that is paired but has no result yet is left out."""
    if after_round is not None:
        if not 1 <= after_round <= tournament.rounds:
            raise UsageError(
                say(
                    "tiebreaks.no-such-round",
                    round=after_round,
                    file=tournament.file,
                    rounds=tournament.rounds,
                )
            )
        return after_round
    for index in reversed(range(tournament.rounds)):
        rounds = (participant.rounds[index] for participant in tournament.participants)
        if any(one.opponent and one.result is not Result.PENDING for one in rounds):
            return index + 1
    return 0


def early_leavers(tournament: Tournament, rounds: int) -> frozenset[int]:
    """Round-robin players who left with under half of their games played (C.05 6.6)."""
    field = len(tournament.participants)
    cycle = field if field % 2 else field - 1
    cycles = tournament.cycles or max(1, -(-tournament.rounds // max(cycle, 1)))
    games = cycles * (field - 1)
    leavers = set()
    for participant in tournament.participants:
        record = participant.rounds[:rounds]
        played = sum(one.result in PLAYED for one in record)
        # In an odd field, one of the rounds to come may be the free one.
        unpaired = games - sum(1 for one in record if one.opponent)
        still_to_come = max(min(cycles * cycle - rounds, unpaired), 0)
        if _has_left(record, free_rounds=field % 2) and 2 * (played + still_to_come) < games:
            leavers.add(participant.number)
    return frozenset(leavers)


def _has_left(record: tuple[Round, ...], free_rounds: int) -> bool:
    missed = []
    for one in reversed(record):
        if one.result not in _STAYED_AWAY:
            break
        missed.append(one)
    return any(one.opponent for one in missed) or len(missed) > free_rounds


def counted_records(tournament: Tournament, rounds: int, left_out: frozenset[int]) -> Records:
    records = {
        participant.number: participant.rounds[:rounds]
        for participant in tournament.participants
        if participant.number not in left_out
    }
    if not left_out:
        return records
    return {
        number: [ABSENT if one.opponent in left_out else one for one in record]
        for number, record in records.items()
    }


def with_last_round_drawn(records: Records, kept: Container[Result]) -> Records:
    """For Fore Buchholz: every pairing of the last round, a forfeit too, is a played draw."""
    return {
        number: [*record[:-1], Round(last.opponent, last.colour, Result.DRAW)]
        if record and (last := record[-1]).opponent and last.result not in kept
        else record
        for number, record in records.items()
    }


def with_pending_forfeited(records: Records) -> Records:
    return {
        number: [
            replace(one, result=Result.FORFEIT_LOSS, points=None)
            if one.result is Result.PENDING
            else one
            for one in record
        ]
        for number, record in records.items()
    }


def basis_notices(ledger: Ledger) -> Iterator[str]:
    tournament = ledger.tournament
    if ledger.rounds < ledger.total_rounds:
        yield say("notices.after-round", round=ledger.rounds, rounds=ledger.total_rounds)
    records = ledger.records.values() if tournament.has_pending else ()
    pending = Counter(
        one.points or 0 for row in records for one in row if one.result is Result.PENDING
    )
    for points, cells in pending.items():
        key = "notices.unknown-results" if points else "notices.provisional"
        yield say(key, games=(cells + 1) // 2, points=points)
    if not tournament.points_first:
        yield say("notices.points-not-first")
    if tournament.system is None:
        yield say("notices.no-system")
    elif tournament.system.round_robin:
        yield from _leavers(ledger)
    elif not tournament.system.swiss:
        yield say("notices.fixed-pairings")


def _leavers(ledger: Ledger) -> Iterator[str]:
    tournament = ledger.tournament
    if leavers := ledger.left_out or early_leavers(tournament, ledger.rounds):
        names = [tournament.by_number[number].name for number in sorted(leavers)]
        yield say(f"notices.leavers-{'cancelled' if ledger.left_out else 'stand'}", names=names)
