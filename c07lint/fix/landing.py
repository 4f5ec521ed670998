"""Where a rule's remedy lands in a file, if it can land at all."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property

from c07lint.fix.drafts import Draft
from c07lint.fix.edits import Edit, Edits
from c07lint.fix.entries import Range, removals, with_abbreviation
from c07lint.fix.yamltext import Scalar, YamlText
from c07lint.model.event import Event
from c07lint.model.finding import Remedy
from c07lint.model.span import Prose
from c07lint.model.statement import Understanding
from c07lint.model.tiebreak import ResolvedList

_LABEL = re.compile(r"(?:[^\s:]+\s+){0,3}[^\s:]+\s?:[*_]*\s+")
_ENDS_SENTENCE = re.compile(r"[*_)]*[.!]?")
_ENDS_ITEM = re.compile(r"[*_]*[ \t]*([;,]?)[ \t]*(?:[\r\n]|\Z)")


@dataclass(frozen=True, slots=True)
class Landed:
    edits: Edits
    safe: bool
    unit: Hashable  # fixes of one list or one text were each checked without the others


class Site:
    """One file of one event."""

    def __init__(self, event: Event, draft: Draft, yaml: YamlText | None, prose: Prose | None):
        self._event = event
        self._draft = draft
        self._text = draft.text
        self._yaml = yaml
        self._prose = prose

    def land(self, file: str, where: Range, remedy: Remedy) -> Landed | None:
        scalar = self._yaml.scalar_at(*where) if self._yaml else None
        if (self._yaml and not scalar) or not self._draft.can_hold(remedy.text or ""):
            return None
        prose = self._prose if self._prose and holds(self._prose, where) else None
        if remedy.only == ("key" if prose else "prose") or not (prose or scalar):
            return None
        lists = list(self._lists_with(file, where))
        listed = lists[0] if lists else None
        # One list may serve a Swiss and a round robin, and be at fault in only one.
        if (len(lists) > 1 and not remedy.safe) or not _suits(remedy, listed, where):
            return None
        unit = prose.span(0, 0) if prose else listed.written.span if listed else where
        if self._yaml and scalar and scalar.listed and remedy.text is None:
            removal = self._yaml.without(scalar)
            return Landed(removal, remedy.safe, unit) if removal else None
        for edits, change in self._attempts(where, remedy, listed, prose):
            if all(self._text[start:end] == new for start, end, new in edits):
                continue
            if prose and not self._keeps_the_rest(prose, edits, change):
                continue
            if written := self._as_written(scalar, edits):
                return Landed(written, remedy.safe, unit)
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
        """Each with the number of entries that its list gains, or None if no list is touched."""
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

    def _keeps_the_rest(self, prose: Prose, edits: Edits, change: int | None) -> bool:
        from c07lint.fix.prose import cuts_markup, keeps_the_rest

        start, end, _ = edits[0]
        # A list's markers are no markup, but look like it.
        if change != -1 and cuts_markup(self._text[start:end]):
            return False
        return keeps_the_rest(prose, self._understood, edits, change)

    @cached_property
    def _understood(self) -> Understanding:
        from c07lint.prose import understand

        return understand(self._prose) if self._prose else Understanding(None)


def holds(prose: Prose, where: Range) -> bool:
    whole = prose.span(0, len(prose.text)).offsets
    return whole is not None and whole[0] <= where[0] and where[1] <= whole[1]


def _overlaps(one: Range | None, other: Range) -> bool:
    return one is not None and one[0] < other[1] and other[0] < one[1]


def _ranges(listed: ResolvedList | None) -> list[Range]:
    spans = [entry.span for entry in listed.written.entries] if listed else []
    return [span.offsets for span in spans if span and span.offsets]


def _suits(remedy: Remedy, listed: ResolvedList | None, where: Range) -> bool:
    """No list is left empty, or with an entry twice."""
    if listed is None:
        return remedy.text is not None and remedy.part != "entry"
    if remedy.text is None:
        return len(listed.items) > 1
    own = [item for item in listed.items if item.entry.span and item.entry.span.offsets == where]
    codes = {item.tiebreak.code for item in listed.items}
    return remedy.text not in codes - {item.tiebreak.code for item in own}
