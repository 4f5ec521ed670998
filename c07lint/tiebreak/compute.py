"""Whether a tie-break can be computed from an event's games, and its values if so.

`data/tiebreaks.yaml` names each tie-break's function and what it needs.
"""

from collections.abc import Collection, Iterator, Set
from dataclasses import replace
from fractions import Fraction
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import OTHER, RESTS_ON, Kind, Tiebreak
from c07lint.sentences import say
from c07lint.tiebreak.families import boards, buchholz, ratings
from c07lint.tiebreak.groups import Group, Stage
from c07lint.tiebreak.ledger import GAMES, Ledger, remembered
from c07lint.tiebreak.working import Scaled, Working, Workings, unscaled


class Obstacle(NamedTuple):
    """Why a tie-break has no values."""

    cause: str  # an entry of `data/sentences/not_computed.yaml`
    participants: int = 0  # how many it concerns, where that is said

    @property
    def dropped(self) -> bool:
        """C.07 takes it off the list. Otherwise the ties that reach it stay open."""
        return self.cause == "unrated"

    @property
    def reason(self) -> str:
        return say(f"not_computed.{self.cause}", participants=self.participants)


class Values(NamedTuple):
    scaled: dict[int, Scaled | None]
    scale: int

    def exact(self, number: int) -> Fraction | None:
        value = self.scaled[number]
        return None if value is None else unscaled(value, self.scale)


def misfit(ledger: Ledger, tiebreak: Tiebreak) -> Obstacle | None:
    """Why a tie-break does not belong in this kind of event."""
    teams = ledger.tournament.teams
    if not teams and (tiebreak.kind.only == "teams" or tiebreak.score):
        return Obstacle("for-teams")
    if teams and tiebreak.kind.only == "individuals":
        return Obstacle("for-individuals")
    return None


@remembered
def obstacle(ledger: Ledger, tiebreak: Tiebreak) -> Obstacle | None:
    kind, gaps = tiebreak.kind, ledger.tournament.gaps
    if kind == OTHER:
        return Obstacle("unknown")
    if found := misfit(ledger, tiebreak):
        return found
    if gaps and "gaps" not in kind.despite:
        return Obstacle("gaps", len(gaps))
    if missing := _missing(ledger, tiebreak):
        return Obstacle(missing)
    if "ratings" in kind.needs and (unrated := ratings.unrated(ledger)):
        return Obstacle("unrated", len(unrated))
    if "boards" in kind.needs and not boards.boards_known(ledger):
        return Obstacle("boards")
    if "K" in kind.modifiers and not buchholz.schedule_divisor(ledger, tiebreak):
        return Obstacle("divisor")
    return None


def _missing(ledger: Ledger, tiebreak: Tiebreak) -> str | None:
    """The first thing that the tie-break needs and that a crosstable has left out."""
    tournament, kind = ledger.tournament, tiebreak.kind
    needs = set(kind.needs)
    if tiebreak.score == "GP":
        needs.add("game-points")
    if tiebreak.fore:
        needs.add("round-order")
    given = {
        "ratings": tournament.ratings_known,
        "pairing-numbers": tournament.numbered,
        "colours": tournament.colours_known,
        "game-points": tournament.game_points_known,
        "round-order": tournament.rounds_known,
    }
    for need, is_given in given.items():
        if need in needs and not is_given:
            return need
    if tournament.rounds_known:
        return None
    if "adjusted-scores" in needs and _timing_matters(ledger):
        return "adjusted-scores"
    uncut = "open-games-if-uncut" in kind.despite and not (tiebreak.cut or tiebreak.median)
    if Result.PENDING in _results(ledger) and not uncut and "open-games" not in kind.despite:
        return "open-games"
    return None


def _timing_matters(ledger: Ledger) -> bool:
    """Whether adjusted scores depend on the rounds in which the unplayed games fell."""
    switches, unplayed = ledger.switches, _results(ledger) - GAMES
    if ledger.fixed_pairings:
        return False
    if switches.dummy == "virtual-opponent":
        return bool(unplayed)
    return switches.adjusted_score == "standard" and Result.ZERO_BYE in unplayed


@remembered
def _results(ledger: Ledger) -> frozenset[Result]:
    return frozenset(one.result for record in ledger.records.values() for one in record)


@cache
def _function(kind: Kind, suffix: str = "") -> Any:
    module, _, name = kind.function.partition(".")
    family = import_module(f"c07lint.tiebreak.families.{module}")
    return getattr(family, name + suffix, None) if suffix else getattr(family, name)


def _workings(ledger: Ledger, tiebreak: Tiebreak, wanted: Collection[int]) -> Workings:
    found: Workings = _function(tiebreak.kind)(replace(ledger, wanted=wanted), tiebreak)
    return found


def values(ledger: Ledger, tiebreak: Tiebreak, wanted: Collection[int] | None = None) -> Values:
    """Everybody's values, or at least those of the `wanted` participants.

    The terms are not kept, since a large event has millions.
    """
    known: Values = ledger.memory.get(tiebreak) or Values({}, 1)
    scaled, scale = known
    if len(scaled) < len(ledger.records) and (
        missing := [n for n in (ledger.records if wanted is None else wanted) if n not in scaled]
    ):
        # The commonest tie-breaks have a second function, which skips the working.
        quick = _function(tiebreak.kind, "_values")
        if alone := quick and quick(replace(ledger, wanted=missing), tiebreak):
            sums, scale = alone
            scaled.update(sums)
        else:
            for number, found in _workings(ledger, tiebreak, missing):
                scaled[number], scale = found.value, found.scale
        known = ledger.memory[tiebreak] = Values(scaled, scale)
    return known


def working(ledger: Ledger, tiebreak: Tiebreak, number: int) -> Working:
    return next(found for whose, found in _workings(ledger, tiebreak, [number]) if whose == number)


def order_group(ledger: Ledger, tiebreak: Tiebreak, group: Group, log: list[Stage]) -> list[Group]:
    return list(_function(tiebreak.kind)(ledger, tiebreak, group, log))


def applies_to(ledger: Ledger, tiebreak: Tiebreak, group: Group) -> bool:
    """Board Count separates only teams with equal game points (12.1)."""
    score = tiebreak.kind.only_if_level_on
    return score is None or boards.level_on(ledger, score, group)


def resting_on(ledger: Ledger, tiebreak: Tiebreak, doubtful: Set[int]) -> set[int]:
    """Those whose values depend on the results of the `doubtful` participants."""
    steps = RESTS_ON.index(tiebreak.kind.rests_on)
    if not steps or not doubtful:
        return set()
    affected = set(doubtful)
    for _ in range(steps - 1):
        affected |= {
            number
            for number, record in ledger.records.items()
            if any(one.opponent in affected for one in record)
        }
    return affected


def caveats(ledger: Ledger, tiebreak: Tiebreak) -> Iterator[str]:
    """What a reader of this tie-break's values must be told."""
    code, kind = tiebreak.code, tiebreak.kind
    if found := obstacle(ledger, tiebreak):
        outcome = "dropped" if found.dropped else "not-computed"
        yield say(f"notices.{outcome}", code=code, reason=found.reason)
        return
    if kind.family == "buchholz" and ledger.fixed_pairings:
        yield say("notices.barred", code=code)
    if kind.unconfirmed:
        yield say("notices.unconfirmed", code=code, article=kind.article, doubt=kind.unconfirmed)
