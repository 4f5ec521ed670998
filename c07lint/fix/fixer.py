"""Fixes in memory, pass after pass, until nothing more is on offer."""

from collections.abc import Callable, Sequence
from itertools import count, groupby
from pathlib import Path

from c07lint.event.options import Options
from c07lint.fix.drafts import Draft, Drafts
from c07lint.fix.edits import Edit, applied
from c07lint.fix.offers import Judged, Offer, offers
from c07lint.fix.rereading import reread
from c07lint.model.errors import InputError, Problem
from c07lint.model.event import Event
from c07lint.model.finding import Finding
from c07lint.model.span import Span

_MOST_PASSES = 200


class Fixer:
    def __init__(self, lint: Callable[[Event], Sequence[Finding]], options: Options) -> None:
        self.drafts = Drafts(options.encoding)
        self.problems: list[Problem] = []
        self._lint = lint
        self._options = options
        self._given_up: set[Draft] = set()

    def run(self, judged: Sequence[Judged], unsafe: bool) -> list[Judged]:
        """The events as the drafts leave them."""
        current = list(judged)
        for passes in count():
            wanted = [
                one
                for one in offers(current, self.drafts)
                if (unsafe or one.landed.safe) and one.draft not in self._given_up
            ]
            if not wanted:
                break
            for draft in dict.fromkeys(one.draft for one in wanted):
                edits = _compatible([one for one in wanted if one.draft is draft])
                draft.text = applied(draft.text, edits)
                if passes >= _MOST_PASSES:
                    self._give_up(draft, "The fixes of this file never come to an end")
                try:
                    current = self._rejudged(current, draft)
                except InputError as error:
                    self._give_up(draft, f"A fix would spoil this file ({error.problems[0].cause})")
                    current = self._rejudged(current, draft)
        return current

    def save(self, judged: Sequence[Judged]) -> list[Judged]:
        """The events as the files now stand: one that cannot be written keeps its faults."""
        for draft in self.drafts.changed():
            try:
                draft.save()
            except InputError as error:
                self.problems += error.problems
                draft.text = draft.original
                judged = self._rejudged(judged, draft)
        return list(judged)

    def _rejudged(self, judged: Sequence[Judged], draft: Draft) -> list[Judged]:
        path, again = Path(draft.name).resolve(), list[Judged]()
        for file, members in groupby(judged, lambda one: _regulations_file(one[0])):
            group = list(members)
            events = [event for event, _ in group]
            if file and any(Path(name).resolve() == path for one in events for name in one.files):
                events = reread(events, self.drafts, self._options)
                group = [(event, self._lint(event)) for event in events]
            again += group
        return again

    def _give_up(self, draft: Draft, cause: str) -> None:
        draft.text = draft.original
        self._given_up.add(draft)
        self.problems.append(Problem(Span(draft.name), cause, "It was left as it is."))


def _regulations_file(event: Event) -> str | None:
    return event.regulations.file if event.regulations else None


def _compatible(offered: Sequence[Offer]) -> list[Edit]:
    """The rest wait for the next pass. Safe fixes go first, so that they are never lost."""
    edits: list[Edit] = []
    units = set()
    for one in sorted(offered, key=lambda one: (not one.landed.safe, one.where)):
        clashes = any(new.touches(old) for new in one.landed.edits for old in edits)
        if one.landed.unit not in units and not clashes:
            units.add(one.landed.unit)
            edits += one.landed.edits
    return edits
