"""Applies fixes in memory and lints again, until no fix is left."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, groupby
from pathlib import Path

from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.fix.drafts import Draft, Drafts
from c07lint.fix.edits import Edit, applied
from c07lint.fix.offers import Judged, Offer, offers
from c07lint.model.errors import InputError, Problem
from c07lint.model.event import Event
from c07lint.model.finding import Finding
from c07lint.model.span import Span

_MOST_PASSES = 200
# Every pass checks the file again. An event or a finding takes as long as so many characters.
_MOST_EFFORT, _EFFORT_OF_ONE = 500_000, 200


class Fixer:
    def __init__(
        self,
        lint: Callable[[Event], Sequence[Finding]],
        options: Options,
        drafts: Drafts | None = None,
        by_section: Mapping[str | None, Options] | None = None,
    ) -> None:
        self.drafts = drafts or Drafts(options.encoding)
        self.problems: list[Problem] = []
        self._lint = lint
        self._options = options
        self._by_section = by_section or {}
        self._given_up: set[Draft] = set()

    def run(self, judged: Sequence[Judged], unsafe: bool) -> list[Judged]:
        """Returns the events and their findings after the fixes. Nothing is saved yet."""
        current = list(judged)
        effort: Counter[Draft] = Counter()
        for passes in count():
            wanted = [
                one
                for one in offers(current, self.drafts)
                if (unsafe or one.change.safe) and one.draft not in self._given_up
            ]
            if not wanted:
                break
            for draft in dict.fromkeys(one.draft for one in wanted):
                own = [one for one in wanted if one.draft is draft]
                events = {one.event for one in own}
                checked = len(events) + sum(len(current[index][1]) for index in events)
                effort[draft] += len(draft.text) + _EFFORT_OF_ONE * checked
                draft.text = applied(draft.text, _compatible(own))
                if passes >= _MOST_PASSES:
                    self._give_up(draft, "The fixes of this file never come to an end")
                elif effort[draft] > _MOST_EFFORT:
                    self._give_up(draft, "This file needs too many fixes for its length")
                if draft in self._given_up and not self.drafts.changed():
                    current = list(judged)
                    continue
                try:
                    current = self._linted_again(current, draft)
                except InputError as error:
                    self._give_up(draft, f"A fix would spoil this file ({error.problems[0].cause})")
                    current = self._linted_again(current, draft)
        return current

    def save(self, judged: Sequence[Judged]) -> list[Judged]:
        """Writes the fixed files. One that cannot be written keeps its findings."""
        for draft in self.drafts.changed():
            try:
                draft.save()
            except InputError as error:
                self.problems += error.problems
                draft.text = draft.original
                judged = self._linted_again(judged, draft)
        return list(judged)

    def judge(self, events: Sequence[Event]) -> list[Judged]:
        """The events of one regulations file, as its draft now has them."""
        options = [self._by_section.get(one.section, self._options) for one in events]
        return [(event, self._lint(event)) for event in _reread(events, self.drafts, options)]

    def _linted_again(self, judged: Sequence[Judged], draft: Draft) -> list[Judged]:
        path, again = Path(draft.name).resolve(), list[Judged]()
        for file, members in groupby(judged, lambda one: _regulations_file(one[0])):
            group = list(members)
            events = [event for event, _ in group]
            if file and any(Path(name).resolve() == path for one in events for name in one.files):
                group = self.judge(events)
            again += group
        return again

    def _give_up(self, draft: Draft, cause: str) -> None:
        draft.text = draft.original
        self._given_up.add(draft)
        self.problems.append(Problem(Span(draft.name), cause, "It was left as it is."))


def _regulations_file(event: Event) -> str | None:
    return event.regulations.file if event.regulations else None


def _compatible(offered: Sequence[Offer]) -> list[Edit]:
    """The edits that can be made in one pass. Safe fixes go first, so that none is lost."""
    edits: list[Edit] = []
    units = set()
    for one in sorted(offered, key=lambda one: (not one.change.safe, one.where)):
        clashes = any(new.touches(old) for new in one.change.edits for old in edits)
        if one.change.unit not in units and not clashes:
            units.add(one.change.unit)
            edits += one.change.edits
    return edits


def _reread(events: Sequence[Event], drafts: Drafts, options: Sequence[Options]) -> list[Event]:
    """Reads one regulations file's events from its fixed text, or raises `InputError`."""
    first = events[0].regulations
    assert first is not None
    opened = cache(drafts.read)
    sections = opened(first.file).regulations()
    # Each section is one event, but regulations without sections may govern several.
    if len(sections) == 1:
        sections = [*sections] * len(events)
    again = []
    for event, section, own in zip(events, sections, options, strict=True):
        regulations = section
        document = event.regulations.document_text if event.regulations else None
        if document and not first.is_document:
            regulations = opened(document.file).added_to(section)
        elif event.regulations and first.is_document:
            regulations = replace(section, section=event.regulations.section)
        rebuilt = build_event(regulations, event.as_filed, event.table, own)
        again.append(
            replace(
                rebuilt,
                section=event.section,
                not_checked=event.not_checked,
                incomplete=event.incomplete,
                unread=event.unread,
                files=event.files,
                prize_list=event.prize_list,
            )
        )
    return again
