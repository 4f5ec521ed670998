"""How a published column was computed: the simplest reading that gives its values.

A reading is an edition of C.07 with any departures of `data/departures.yaml`. Some are lawful.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import asdict, replace
from datetime import date
from functools import cache, cached_property, lru_cache, partial
from itertools import combinations
from typing import Any

from c07lint.facts.circumstances import holds
from c07lint.facts.columns import Fit, Identified, fit, misses_more_than
from c07lint.model.edition import Edition, Switches
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.tiebreak import Tiebreak, kind_of
from c07lint.resources import data_file
from c07lint.tiebreak import compute
from c07lint.tiebreak.editions import as_in, edition, editions, switch_in_words
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.trials import Shared

# What each step away from the rules in force costs, counted in values left unexplained.
EDITION_COST, DEPARTURE_COST = 0.5, 0.9
_MOST_DEPARTURES = 4
_MOST_WITH_OPEN_POINTS = 2  # there are too many of those to try in longer combinations
_PROVISIONS = ("adjusted_score", "dummy", "cut")


@frozen(eq=False)
class Departure:
    """One entry of `data/departures.yaml`."""

    name: str
    sets: Mapping[str, Any]
    affects: Sequence[str]
    cut: bool = False
    only: str | None = None
    unfinished: bool = False
    shows_with: str | None = None
    fair: bool | date = False
    fair_when: str | None = None
    worded_by: str | None = None

    def touches(self, tiebreak: Tiebreak) -> bool:
        named = tiebreak.kind.family in self.affects or tiebreak.kind.code in self.affects
        return named and bool(not self.cut or tiebreak.cut or tiebreak.median)


@frozen
class Reading:
    """One way to compute: an edition's rules, and any departures from them."""

    switches: Switches
    edition: Edition | None = None  # None: the rules in force, with the event's provisions
    departures: tuple[Departure, ...] = ()
    lawful: tuple[str, ...] = ()  # the grounds, where it is lawful; see `Readings.lawful`

    @property
    def cost(self) -> float:
        return EDITION_COST * bool(self.edition) + DEPARTURE_COST * len(self.departures)

    def with_departures(self, more: Sequence[Departure]) -> "Reading | None":
        """None where one would change nothing, or undo another."""
        taken = {key for one in self.departures for key in one.sets}
        changes: dict[str, Any] = {}
        for departure in more:
            sets = departure.sets
            is_idle = all(getattr(self.switches, key) == sets[key] for key in sets)
            if is_idle or not taken.isdisjoint(sets):
                return None
            taken.update(sets)
            changes |= sets
        switches = replace(self.switches, **changes)
        return Reading(switches, self.edition, (*self.departures, *more), self.lawful)


@cache
def departures() -> tuple[Departure, ...]:
    return tuple(Departure(name, **entry) for name, entry in data_file("departures.yaml").items())


class Readings:
    """The readings worth trying for one event, the simplest first."""

    def __init__(self, event: Event, switches: Switches, swiss: bool, finished: bool) -> None:
        self.in_force = Reading(switches)
        self._event = event
        self._finished = finished
        self._only = "swiss" if swiss else "round-robin"
        self._topics = {
            statement.topic
            for statement in event.statements
            if not any(statement.details.get(key) for key in ("capped", "complete", "excepted"))
        }

    def every(
        self, tiebreaks: Sequence[Tiebreak], most: int = _MOST_DEPARTURES
    ) -> Sequence[Reading]:
        return _combined(self._bases, tuple(self._relevant(tiebreaks)), most)

    @cached_property
    def _bases(self) -> tuple[Reading, ...]:
        return self.in_force, *map(self.of_edition, reversed(editions()))

    def lawful(self, tiebreaks: Sequence[Tiebreak]) -> Iterator[Reading]:
        grounds = {
            one: ground for one in self._relevant(tiebreaks) if (ground := self._ground_for(one))
        }
        bases = (self.in_force, *self._lawful_editions())
        for reading in _combined(bases, tuple(grounds), _MOST_WITH_OPEN_POINTS):
            more = (grounds[departure] for departure in reading.departures)
            yield replace(reading, lawful=tuple(dict.fromkeys((*reading.lawful, *more))))

    def of_edition(self, other: Edition) -> Reading:
        return Reading(as_in(other, self.in_force.switches), other)

    def habits(self, reading: Reading, tiebreaks: Sequence[Tiebreak]) -> list[str]:
        """How a reading differs from the rules in force, where it matters to these tie-breaks."""
        relevant = {key for departure in self._relevant(tiebreaks) for key in departure.sets}
        changes = self._changes(reading).items()
        return [switch_in_words(key, value) for key, value in changes if key in relevant]

    def as_provisions(self, reading: Reading) -> dict[str, Any] | None:
        """The reading as keys of `unplayed_rounds`, if C.07 16.6 reaches all that it changes."""
        changes = self._changes(reading)
        if reading.edition:
            changes.pop("direct_encounter", None)  # comes with the edition, whatever the column
        if self._only != "swiss" or not changes or set(changes) - set(_PROVISIONS):
            return None
        own = self._event.governing.edition.switches
        stated = {key: getattr(reading.switches, key) for key in _PROVISIONS}
        return {key: value for key, value in stated.items() if value != getattr(own, key)} or None

    def _changes(self, reading: Reading) -> dict[str, Any]:
        before, after = asdict(self.in_force.switches), asdict(reading.switches)
        return {key: value for key, value in after.items() if value != before[key]}

    def _relevant(self, tiebreaks: Sequence[Tiebreak]) -> list[Departure]:
        return [
            one
            for one in departures()
            if one.only in (None, self._only)
            and any(map(one.touches, tiebreaks))
            and not (one.unfinished and self._finished)
            and (not one.shows_with or not self._games or holds(self._games, one.shows_with))
        ]

    @cached_property
    def _games(self) -> Ledger | None:
        """Every round that is paired, since the standings may be of any."""
        tournament = self._event.tournament
        if tournament is None:
            return None
        return Ledger.of(tournament, self.in_force.switches, tournament.rounds or None)

    def _lawful_editions(self) -> Iterator[Reading]:
        event = self._event
        provisions: Mapping[str, Any] = {}
        if event.regulations and self._only == "swiss":
            provisions = event.regulations.unplayed_rounds
        for other in reversed(event.governing.also_lawful):
            switches = replace(self.of_edition(other).switches, **provisions)
            yield Reading(switches, other, lawful=("date",))
        for statement in event.statements:
            cited = statement.details.get("edition") if statement.topic == "cites-edition" else None
            if statement.topic == "virtual-opponent":
                cited = editions()[0].name
            if cited:
                yield replace(self.of_edition(edition(str(cited))), lawful=("wording",))

    def _ground_for(self, departure: Departure) -> str | None:
        event, fair = self._event, departure.fair
        if departure.worded_by in self._topics:
            return "wording"
        # What any edition lawful on that date left open is a fair reading too.
        earliest = min([event.governing.day, *(one.start for one in event.governing.also_lawful)])
        if fair is True or (isinstance(fair, date) and earliest < fair):
            return "open-point"
        conditions = {
            "system-guessed": not event.system_declared,
            "unrated-unprovided": self.in_force.switches.unrated is None,
        }
        return departure.fair_when if conditions.get(departure.fair_when or "") else None


@lru_cache(maxsize=64)  # the events of a season mostly share their edition and list
def _combined(
    bases: tuple[Reading, ...], choices: tuple[Departure, ...], most: int
) -> tuple[Reading, ...]:
    found: dict[Switches, Reading] = {}
    distinct = {base.switches: base for base in reversed(bases)}
    for size in range(most + 1):
        if size > _MOST_WITH_OPEN_POINTS:
            choices = tuple(one for one in choices if one.fair is not True)
        for base in (base for base in bases if distinct[base.switches] is base):
            for chosen in combinations(choices, size):
                if reading := base.with_departures(chosen):
                    found.setdefault(reading.switches, reading)
    return tuple(found.values())


_BEYOND_CHANCE = 3
_CUTS = ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2))


@frozen
class Trial:
    """A column compared with one tie-break under one reading."""

    reading: Reading
    tiebreak: Tiebreak
    fit: Fit


@frozen
class Verdict:
    """Whether one column is right and, if not, what gives its values."""

    column: Identified
    key: str  # the code, with `#2` for a second listing
    in_force: Trial
    fairest: Trial  # the lawful reading that fits best; that in force unless another does better
    best: Trial  # the simplest reading that explains what is left; `fairest` if none does

    @property
    def tiebreak(self) -> Tiebreak:
        return self.in_force.tiebreak

    @property
    def wrong(self) -> bool:
        return bool(self.fairest.fit.misses)


class Diagnosis:
    def __init__(self, ledger: Ledger, readings: Readings, doubtful: Set[int]) -> None:
        self._ledger = ledger
        self._readings = readings
        self._doubtful = doubtful

    def judge(
        self, column: Identified, tiebreak: Tiebreak, key: str, listed: Sequence[Tiebreak]
    ) -> Verdict:
        in_force = self.attempt(column, self._readings.in_force, tiebreak)
        # Ratings with unrated players: the values that could not be computed may yet be explained.
        obstacle = compute.obstacle(self._ledger, tiebreak)
        partly_known = obstacle and obstacle.dropped and any(column.figures.values.values())
        if not in_force.fit.misses and not partly_known:
            return Verdict(column, key, in_force, in_force, in_force)
        lawful = (self.attempt(column, one, tiebreak) for one in self._readings.lawful([tiebreak]))
        fairest = min(lawful, key=lambda trial: (len(trial.fit.misses), -trial.fit.equal))
        if len(fairest.fit.misses) == len(in_force.fit.misses) and not fairest.fit.whole:
            fairest = in_force
        return Verdict(column, key, in_force, fairest, self._simplest(column, fairest, listed))

    def attempt(self, column: Identified, reading: Reading, tiebreak: Tiebreak) -> Trial:
        ledger = self._ledger.under(reading.switches)
        found = fit(column.figures, ledger, tiebreak, self._doubtful)
        return Trial(reading, tiebreak.after(ledger.primary), found)

    def editions_that_fit(self, column: Identified, trial: Trial) -> list[str]:
        """Those that, with the same departures, give the column as well as `trial` does."""
        fitting = []
        for one in editions():
            switches = self._readings.of_edition(one).switches
            for departure in trial.reading.departures:
                switches = replace(switches, **departure.sets)
            if self.attempt(column, Reading(switches), trial.tiebreak).fit.equal >= trial.fit.equal:
                fitting.append(one.name)
        return fitting

    def _simplest(self, column: Identified, fairest: Trial, listed: Sequence[Tiebreak]) -> Trial:
        """The reading with the lowest sum of its cost and the values that it leaves wrong."""
        tiebreak, size = fairest.tiebreak, len(column.figures.values)
        unexplained = size - fairest.fit.equal
        best, lowest = fairest, float(unexplained)
        skipped = len(self._doubtful) and size - len(fairest.fit.compared)
        if not unexplained - skipped:
            return fairest
        # A convincing reading mends at least half, so those that are wrong now are tried first.
        numbers = list(dict.fromkeys([*fairest.fit.misses, *column.figures.values]))
        most = max(skipped, (unexplained + skipped) // 2)
        too_far: dict[Tiebreak, Shared[bool]] = {}
        for cost, reading, other in self._candidates(tiebreak, listed):
            if cost + skipped >= lowest:
                break
            if other not in too_far:
                test = partial(misses_more_than, most, column.figures, numbers, other)
                too_far[other] = Shared(self._ledger, test)
            if too_far[other].under(reading.switches):
                continue
            trial = self.attempt(column, reading, other)
            left = size - trial.fit.equal
            # A reading that leaves values over could fit a few by chance.
            convincing = left == skipped or unexplained - left >= max(
                _BEYOND_CHANCE, left - skipped
            )
            if left + cost < lowest and convincing:
                best, lowest = trial, left + cost
        return best

    def _candidates(
        self, tiebreak: Tiebreak, listed: Sequence[Tiebreak]
    ) -> list[tuple[float, Reading, Tiebreak]]:
        found = [(reading.cost, reading, tiebreak) for reading in self._readings.every([tiebreak])]
        for other in dict.fromkeys([*listed, *variants(tiebreak)]):
            if other != tiebreak and not compute.misfit(self._ledger, other):
                readings = self._readings.every([other], most=0)
                found += [(one.cost + DEPARTURE_COST, one, other) for one in readings]
        return sorted(found, key=lambda candidate: candidate[0])


def variants(tiebreak: Tiebreak) -> Iterator[Tiebreak]:
    """The same tie-break with another cut, and its look-alikes."""
    kind = tiebreak.kind
    for cut, median in _CUTS:
        if "C" in kind.modifiers and (not median or "M" in kind.modifiers):
            yield replace(tiebreak, cut=cut, median=median)
    if tiebreak.forfeits:
        yield replace(tiebreak, forfeits=False)
    yield from (replace(tiebreak, kind=kind_of(code)) for code in kind.lookalikes)
