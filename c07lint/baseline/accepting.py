"""Hides what a baseline accepts, event by event, and brings the baseline up to date."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from c07lint.atomic import write_atomically
from c07lint.baseline.entries import Entry, entries_of, plain, recipe
from c07lint.baseline.events import EventKey, key_of, parts_of, spelling
from c07lint.baseline.file import Record, parse, serialise
from c07lint.facts.registry import resolve
from c07lint.lint.matching import Match
from c07lint.lint.rule import Rule
from c07lint.model.errors import InputError
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.sentences import say

_OF_PLACES = {"discrepancy", "score"}  # the sources whose faults change places and prizes


@frozen
class Seen:
    """What the check of one event sends back."""

    position: int | None  # of its record in the baseline
    gone: frozenset[int]  # the positions of the entries that were looked for, and not found
    kept: frozenset[int]  # of those that were not looked for
    today: Record  # it has entries only for an update


class Baseline:
    """A worker gets it once, when it starts."""

    def __init__(self, path: Path, update: bool) -> None:
        self.path, self.update = path, update
        self._data = self._read()
        if self._data is None and not update:
            raise InputError.at(str(path), say("baseline.missing"), say("baseline.missing-help"))
        self.records = [] if self._data is None else parse(str(path), self._data)
        self._by_heading = defaultdict(list)
        for position, record in enumerate(self.records):
            self._by_heading[record.key.heading].append(position)

    def position_of(self, key: EventKey) -> int | None:
        namesakes = self._by_heading.get(key.heading, ())
        likeness = {one: key.likeness(self.records[one].key) for one in namesakes}
        return max(filter(likeness.get, likeness), key=likeness.__getitem__, default=None)

    def sieve(self, event: Event) -> "Sieve":
        key = key_of(event, self.path.parent)
        return Sieve(self, Record(key, parts_of(event), []), not event.unread)

    def sieve_again(self, report: EventReport) -> "Sieve":
        """For the rules that run once all events are checked."""
        assert isinstance(report.seen, Seen)
        return Sieve(self, report.seen.today, False)

    def settle(self, report: Report) -> Report:
        """Counts what no longer occurs, and writes the update."""
        seen = [event.seen for event in report.events if isinstance(event.seen, Seen)]
        copies = defaultdict(list)  # an event may have been sent twice
        for one in seen:
            if one.position is not None:
                copies[one.position].append(one)
        gone = sum(
            len(frozenset.intersection(*(one.gone for one in same))) for same in copies.values()
        )
        if self.update:
            untouched = (one for n, one in enumerate(self.records) if n not in copies)
            self._write([*untouched, *_merged(map(self._updated, seen))])
        events = [replace(event, seen=None) for event in report.events]
        return replace(report, events=events, no_longer_found=gone, baseline_updated=self.update)

    def _updated(self, seen: Seen) -> Record:
        if seen.position is None or not seen.kept:
            return seen.today
        old = self.records[seen.position]
        key = seen.today.key if seen.today.key.sample else old.key
        entries = [*seen.today.entries, *(old.entries[one] for one in seen.kept)]
        return Record(key, old.had | seen.today.had, entries)

    def _read(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            cause = say("baseline.cannot-read", reason=error.strerror)
            raise InputError.at(str(self.path), cause) from None

    def _write(self, records: Iterable[Record]) -> None:
        data = serialise(one for one in records if one.entries)
        if self._read() != self._data:
            raise InputError.at(str(self.path), say("baseline.changed"))
        try:
            if data != self._data:
                write_atomically(self.path, data)
        except OSError as error:
            cause = say("baseline.cannot-write", reason=error.strerror)
            raise InputError.at(str(self.path), cause) from None


def _merged(records: Iterable[Record]) -> Iterable[Record]:
    """Copies of one event become one record, with the faults of each."""
    by_heading: dict[tuple[str, ...], list[Record]] = defaultdict(list)
    for record in records:
        namesakes = by_heading[record.key.heading]
        for position, other in enumerate(namesakes):
            if record.key.likeness(other.key):
                entries = {one.order: one for one in (*record.entries, *other.entries)}
                ours, theirs = (Counter(e.order for e in one.entries) for one in (record, other))
                both = [entries[order] for order in (ours | theirs).elements()]
                key = max(record.key, other.key, key=lambda one: one.sample)
                namesakes[position] = Record(key, record.had | other.had, both)
                break
        else:
            namesakes.append(record)
    return (record for namesakes in by_heading.values() for record in namesakes)


class Sieve:
    """Lets the new matches of one event through. An entry accepts one match, and no second."""

    def __init__(self, baseline: Baseline, today: Record, all_read: bool) -> None:
        self._hidden: Counter[str] = Counter()  # by source
        self._shown: set[str] = set()  # sources
        self._update = baseline.update
        self._today = list(today.entries)
        self._key, self._had = today.key, today.had
        self._position = baseline.position_of(self._key)
        record = None if self._position is None else baseline.records[self._position]
        self._entries = record.entries if record else ()
        # With a file missing, a fault that is not found may still be there.
        self._whole = all_read and (record is None or record.had <= self._had)
        self._unused = defaultdict(list)
        for position, entry in enumerate(self._entries):
            self._unused[entry.rule, spelling(entry.about)].append(position)

    def __call__(self, rule: Rule, matches: Sequence[Match]) -> list[Match]:
        left = []
        for match in matches:
            parts = list(entries_of(rule, match))
            new = [(entry, span) for entry, span in parts if not self._accepts(entry)]
            if hidden := len(parts) - len(new):
                self._hidden[rule.source] += hidden
            if new:
                self._shown.add(rule.source)
                left.append(_narrowed(rule, match, new) if hidden else match)
        return left

    def noted_in(self, report: EventReport, tried: Collection[str]) -> EventReport:
        """`tried` are the rules that ran."""
        unused = frozenset(one for positions in self._unused.values() for one in positions)
        gone = frozenset(one for one in unused if self._whole and self._entries[one].rule in tried)
        if isinstance(report.seen, Seen):
            gone = report.seen.gone & unused
            unused &= report.seen.gone | report.seen.kept
        today = Record(self._key, self._had, self._today if self._update else [])
        if _OF_PLACES.intersection(self._hidden) and _OF_PLACES.isdisjoint(self._shown):
            report = replace(report, places_changed=0, prizes_changed=0)
        seen = Seen(self._position, gone, unused - gone, today)
        return replace(report, accepted=report.accepted + self._hidden.total(), seen=seen)

    def _accepts(self, entry: Entry) -> bool:
        self._today.append(entry)
        unused = self._unused.get((entry.rule, spelling(entry.about)), [])
        for position in unused:
            if self._entries[position].covers(entry):
                unused.remove(position)
                return True
        return self._update


def _narrowed(rule: Rule, match: Match, new: Sequence[tuple[Entry, Span | None]]) -> Match:
    """A fact of several players, made to point at those who are new."""
    names = dict.fromkeys(entry.about for entry, _ in new)
    fact: Mapping[str, Any] = match.scope[rule.source]
    for field in recipe(rule.source).get("narrow", ()):
        fact = {**fact, field: [one for one in resolve(fact[field]) if plain(one["name"]) in names]}
    return match._replace(
        scope={**match.scope, rule.source: fact},
        place=new[0][1] or match.place,
        remarks=(*match.remarks, say("baseline.new", names=list(names))),
    )
