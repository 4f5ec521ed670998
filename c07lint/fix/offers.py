"""Turns the fixes that rules propose into edits of the user's files.

A fix is offered only if its edits leave everything else in the file as it was.
"""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from c07lint.event.prose import understanding_of
from c07lint.fix.drafts import Draft, Drafts
from c07lint.fix.edits import Edit, Edits, Range, removals, with_abbreviation
from c07lint.fix.yamltext import Scalar, YamlText
from c07lint.model.errors import InputError
from c07lint.model.event import Event
from c07lint.model.finding import Finding, Proposal, Remedy, Safety
from c07lint.model.frozen import frozen
from c07lint.model.span import Prose
from c07lint.model.statement import Understanding
from c07lint.model.tiebreak import ResolvedList

Judged = tuple[Event, Sequence[Finding]]

_LABEL = re.compile(r"(?:[^\s:]+\s+){0,3}[^\s:]+\s?:[*_]*\s+")
_ENDS_SENTENCE = re.compile(r"[*_)]*[.!]?")
_ENDS_ITEM = re.compile(r"[*_]*[ \t]*([;,]?)[ \t]*(?:[\r\n]|\Z)")


@frozen
class Change:
    edits: Edits
    safe: bool
    unit: Hashable  # the list or paragraph that it edits; each takes only one change in a pass


@frozen
class Offer:
    event: int  # index among the events
    finding: int  # index among that event's findings
    draft: Draft
    where: Range
    change: Change


class _Editor:
    """Works out the edits that a fix needs in one file of one event."""

    def __init__(self, event: Event, draft: Draft, yaml: YamlText | None, prose: Prose | None):
        self._event = event
        self._draft = draft
        self._text = draft.text
        self._yaml = yaml
        self._prose = prose

    def change_for(self, file: str, where: Range, remedy: Remedy) -> Change | None:
        scalar = self._yaml.scalar_at(*where) if self._yaml else None
        if (self._yaml and not scalar) or not self._draft.can_hold(remedy.text or ""):
            return None
        prose = self._prose if self._prose and _contains(self._prose, where) else None
        if remedy.only == ("key" if prose else "prose") or not (prose or scalar):
            return None
        lists = list(self._lists_with(file, where))
        listed = lists[0] if lists else None
        # One list may serve a Swiss and a round robin, and be at fault in only one.
        if (len(lists) > 1 and not remedy.safe) or not _suits(remedy, listed, where):
            return None
        unit: Hashable = listed.written.span if listed else where
        if self._yaml and scalar and scalar.listed and remedy.text is None:
            removal = self._yaml.without(scalar)
            return Change(removal, remedy.safe, unit) if removal else None
        for edits, change in self._attempts(where, remedy, listed, prose):
            if all(self._text[start:end] == new for start, end, new in edits):
                continue
            if prose:
                unit = around = self._surroundings(prose, edits, listed)
                if not self._keeps_the_rest(prose, around, edits, change):
                    continue
            if written := self._as_written(scalar, edits):
                return Change(written, remedy.safe, unit)
        return None

    def _as_written(self, scalar: Scalar | None, edits: Edits) -> Edits | None:
        if not (self._yaml and scalar):
            return edits
        return self._yaml.within(scalar, edits)

    def _lists_with(self, file: str, where: Range) -> Iterator[ResolvedList]:
        for resolved in self._event.lists:
            spans = (item.entry.span for item in resolved.items)
            if any(span and (span.file, span.offsets) == (file, where) for span in spans):
                yield resolved

    def _attempts(
        self, where: Range, remedy: Remedy, listed: ResolvedList | None, prose: Prose | None
    ) -> Iterator[tuple[Edits, int | None]]:
        """Possible edits, each with the entries that a list gains; None if it edits no list."""
        start, end = where
        if remedy.text is None:
            ranges = _ranges(listed)
            yield from ((one, -1) for one in removals(self._text, ranges, ranges.index(where)))
        elif remedy.find:
            pattern = re.compile(remedy.find.replace(" ", r"\s+"))
            for found in pattern.finditer(self._text, start, end):
                edits = (Edit(*found.span(), remedy.text),)
                if remedy.part != "step":
                    yield edits, 0 if listed else None
                elif _ENDS_SENTENCE.fullmatch(self._text, found.end(), end):
                    yield edits, 1
        elif remedy.part == "sentence" and prose:
            if edit := self._sentence(prose, where, remedy.text):
                yield (edit,), None
        else:
            start, end = with_abbreviation(self._text, where) if prose and listed else where
            yield (Edit(start, end, remedy.text),), 0 if listed else None

    def _sentence(self, prose: Prose, where: Range, new: str) -> Edit | None:
        from c07lint.fix.prose import in_prose, says_one_thing

        start, end = where
        [(first, last, _)] = in_prose(prose, (Edit(start, end),))
        understood = self._understood
        said = [one for one in understood.statements if _overlaps(one.span.offsets, where)]
        if len({one.topic for one in said}) > 1:
            return None
        sentence = prose.text[first:last]
        if label := _LABEL.match(self._text, start, end):
            start, sentence = label.end(), sentence.partition(":")[2]
        if not says_one_thing(sentence, understood.language or "en"):
            return None
        if not sentence.endswith((".", "!", "?")):
            # Without its full stop, only the end of its line shows that it is whole.
            ending = _ENDS_ITEM.match(prose.text, last)
            if ending is None:
                return None
            new = new.removesuffix(".") if ending[1] else new
        earlier = self._text[:start].rstrip()
        if earlier.endswith(new):  # the sentence before it was fixed already
            return Edit(len(earlier), end)
        return Edit(start, end, new)

    def _surroundings(self, prose: Prose, edits: Edits, listed: ResolvedList | None) -> Range:
        from c07lint.fix.prose import in_prose, surroundings

        whole = in_prose(prose, (*edits, *(Edit(*one) for one in _ranges(listed))))
        return surroundings(prose.text, min(e.start for e in whole), max(e.end for e in whole))

    def _keeps_the_rest(
        self, prose: Prose, around: Range, edits: Edits, change: int | None
    ) -> bool:
        from c07lint.fix.prose import cuts_markup, in_prose, keeps_the_rest, repeats_a_code

        start, end, _ = edits[0]
        # A list's markers are no markup, but look like it.
        if change != -1 and cuts_markup(self._text[start:end]):
            return False
        if repeats_a_code(self._text, edits[0]) or not (language := self._understood.language):
            return False
        first, last = around
        moved = tuple(Edit(a - first, b - first, new) for a, b, new in in_prose(prose, edits))
        return keeps_the_rest(prose.text[first:last], language, moved, change)

    @cached_property
    def _understood(self) -> Understanding:
        return understanding_of(self._prose) if self._prose else Understanding(None)


def offers(judged: Sequence[Judged], drafts: Drafts) -> list[Offer]:
    """A place that several events share is fixed only if they all ask for the same."""
    every = list(_offers(judged, drafts))
    asking: dict[object, set[int]] = {}
    for one in every:
        asking.setdefault((one.draft, one.change.edits), set()).add(one.event)
    readers = _readers(judged) if every else {}

    @cache
    def is_agreed(draft: Draft, where: Range, edits: Edits) -> bool:
        stretches = readers.get(Path(draft.name).resolve(), {}).items()
        near = (events for (start, end), events in stretches if start <= where[0] <= end)
        others = set().union(*near) - asking[draft, edits]
        return not any(_reads(judged[index][0], draft, where) for index in others)

    return [one for one in every if is_agreed(one.draft, one.where, one.change.edits)]


def _readers(judged: Sequence[Judged]) -> dict[Path, dict[Range, set[int]]]:
    """The events that may read each stretch of each file, so that no others need be asked."""
    found: dict[Path, dict[Range, set[int]]] = {}
    resolved = cache(lambda name: Path(name).resolve())
    for index, (event, _) in enumerate(judged):
        if regulations := event.regulations:
            texts = (prose.span(0, len(prose.text)) for prose in regulations.prose)
            for span in (*texts, *regulations.spans.values()):
                if span.offsets:
                    stretches = found.setdefault(resolved(span.file), {})
                    stretches.setdefault(span.offsets, set()).add(index)
    return found


def mark(findings: Sequence[list[Finding]], offered: Sequence[Offer]) -> None:
    """Notes on each event's findings which have a fix. None is written into an archive."""
    for one in (one for one in offered if not one.draft.is_packed):
        finding = findings[one.event][one.finding]
        safety: Safety = "safe" if one.change.safe or finding.fix == "safe" else "unsafe"
        findings[one.event][one.finding] = replace(finding, fix=safety)


def _offers(judged: Sequence[Judged], drafts: Drafts) -> Iterator[Offer]:
    parsed: dict[Draft, YamlText] = {}
    for index, (event, findings) in enumerate(judged):
        proposals = [(n, one) for n, finding in enumerate(findings) for one in finding.proposals]
        files = {proposal.span.file for _, proposal in proposals}
        editors = {file: _editor(event, file, drafts, parsed) for file in files}
        for number, proposal in proposals:
            editor, where = editors[proposal.span.file], proposal.span.offsets
            if editor and where and (change := _first_possible(editor, where, proposal)):
                yield Offer(index, number, drafts.open(proposal.span.file), where, change)


def _first_possible(editor: _Editor, where: Range, proposal: Proposal) -> Change | None:
    changes = (editor.change_for(proposal.span.file, where, remedy) for remedy in proposal.remedies)
    return next(filter(None, changes), None)


def _editor(
    event: Event, file: str, drafts: Drafts, parsed: dict[Draft, YamlText]
) -> _Editor | None:
    """Only regulations are edited, and only while they are as they were read."""
    if (regulations := event.regulations) is None:
        return None
    proses = [prose for prose in regulations.prose if prose.file == file]
    prose = proses[0] if proses else None
    is_yaml = regulations.file == file and not regulations.is_document
    # Prose that differs from its source was extracted from markup, which an edit could break.
    plain = prose.source if prose and prose.offsets is None else None
    source = regulations.source if is_yaml else plain
    if source is None:
        return None
    try:
        draft = drafts.open(file)
        if draft.text != source.text:
            return None
        if is_yaml and draft not in parsed:
            parsed[draft] = YamlText(draft.text)
    except InputError:
        return None
    return _Editor(event, draft, parsed[draft] if is_yaml else None, prose)


def _reads(event: Event, draft: Draft, where: Range) -> bool:
    if (regulations := event.regulations) is None:
        return False

    def is_the_file(name: str) -> bool:
        return Path(name).resolve() == Path(draft.name).resolve()

    start, end = where
    if any(is_the_file(prose.file) and _contains(prose, where) for prose in regulations.prose):
        # A section of a document reads only its own words and the shared ones.
        return not all(one.name for one in event.understood) or any(
            span and _overlaps(span.offsets, where)
            for one in event.understood
            for span in [*(x.span for x in one.lists), *(x.span for x in one.statements)]
        )
    return is_the_file(regulations.file) and any(
        span.offsets and span.offsets[0] <= start and end <= span.offsets[1]
        for span in regulations.spans.values()
        if span.file == regulations.file
    )


def _contains(prose: Prose, where: Range) -> bool:
    whole = prose.span(0, len(prose.text)).offsets
    return whole is not None and whole[0] <= where[0] and where[1] <= whole[1]


def _overlaps(one: Range | None, other: Range) -> bool:
    return one is not None and one[0] < other[1] and other[0] < one[1]


def _ranges(listed: ResolvedList | None) -> list[Range]:
    spans = [entry.span for entry in listed.written.entries] if listed else []
    return [span.offsets for span in spans if span and span.offsets]


def _suits(remedy: Remedy, listed: ResolvedList | None, where: Range) -> bool:
    """A fix may not leave a list empty, or with the same entry twice."""
    if listed is None:
        return remedy.text is not None and remedy.part != "entry"
    if remedy.text is None:
        return len(listed.items) > 1
    own = [item for item in listed.items if item.entry.span and item.entry.span.offsets == where]
    codes = {item.tiebreak.code for item in listed.items}
    return remedy.text not in codes - {item.tiebreak.code for item in own}
