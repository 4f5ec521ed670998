"""Edits of a text, and the edits that remove an entry from a list written in prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Range = tuple[int, int]

_ABBREVIATION = re.compile(r"[ \t]*\([A-Z][A-Z0-9/-]{1,7}\)")
_MARKER = re.compile(r"[ \t]*(?:[-*+•–]|\(?(?P<label>\d{1,2}|[^\W\d])[.)])[ \t]*[*_]*")
_REST_OF_ITEM = re.compile(r"[*_]*[ \t]*(?:\([^()\r\n]*\))?[ \t]*[.,;]?[ \t]*(?:\r\n|\r|\n|\Z)")
_SEPARATOR = re.compile(r"\s*[,;]\s*")
# ", then by", or one bare word such as "and": more could be the rest of a name.
_LINK = re.compile(r"\s*[,;]\s*(?:[^\W\d]+,?\s+){0,4}|\s+[^\W\d]+\s+")
_END = re.compile(r"[ \t]*(?:[.,;)\"'\r\n]|\Z)")
_INLINE_LABEL = re.compile(r"\s*[,;]?\s*\(?(?P<label>\d{1,2}|[^\W\d])[.)]\s*")


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""

    def touches(self, other: "Edit") -> bool:
        return self.start <= other.end and other.start <= self.end


Edits = tuple[Edit, ...]  # made together or not at all


def applied(text: str, edits: Iterable[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def line_start(text: str, position: int) -> int:
    return max(text.rfind("\n", 0, position), text.rfind("\r", 0, position)) + 1


def with_abbreviation(text: str, entry: Range) -> Range:
    """ "Buchholz (BH)" is one entry."""
    bracket = _ABBREVIATION.match(text, entry[1])
    return entry[0], bracket.end() if bracket else entry[1]


def removals(text: str, listed: Sequence[Range], index: int) -> Iterator[Edits]:
    """The ways to do it, best first. Later items are renumbered."""
    entries = [with_abbreviation(text, entry) for entry in listed]
    start, end = entries[index]
    markers = [_MARKER.fullmatch(text, line_start(text, at), at) for at, _ in entries[index:]]
    rest = _REST_OF_ITEM.match(text, end)
    if markers[0] and rest:
        yield (Edit(markers[0].start(), rest.end()), *_renumbered(markers))
        return
    gaps = [(one[1], other[0]) for one, other in pairwise(entries)]
    before = gaps[index - 1] if index else None
    after = gaps[index] if index < len(gaps) else None
    labels = [_INLINE_LABEL.fullmatch(text, *gap) for gap in gaps[index:]]
    if after and all(labels):
        yield (Edit(start, after[1]), *_renumbered(labels))
    elif before and not after and _INLINE_LABEL.fullmatch(text, *before) and _END.match(text, end):
        yield (Edit(before[0], end),)
    if after and _SEPARATOR.fullmatch(text, *after):
        yield (Edit(start, after[1]),)
    linked = _LINK.fullmatch(text, *after) if after else _END.match(text, end)
    if linked and before and _LINK.fullmatch(text, *before):
        yield (Edit(before[0], end),)
    elif linked and after and not before:
        yield (Edit(start, after[1]),)


def _renumbered(markers: Sequence[re.Match[str] | None]) -> Iterator[Edit]:
    for earlier, marker in pairwise(markers):
        if earlier and marker and earlier["label"] and marker["label"]:
            yield Edit(*marker.span("label"), earlier["label"])
