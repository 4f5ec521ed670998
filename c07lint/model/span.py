"""Places in the user's files."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from typing import Literal, NamedTuple

from c07lint.model.frozen import frozen

# Not str.splitlines(), which also breaks at U+0085 and U+2028 where editors do not.
LINE_END = re.compile(r"\r\n|\r|\n")
_NEARBY = 400  # characters; more than any report quotes on either side of a mark


class Quotation(NamedTuple):
    before: str
    marked: str
    after: str


@frozen
class Span:
    """A place, complete enough to be shown once its file is no longer at hand."""

    file: str
    line: int | None = None
    column: int | None = None
    location: str | None = None  # "page 3", "cell G9": for files without lines
    excerpt: str | None = None  # the line or passage to quote
    marked: tuple[int, int] | None = None  # the part of the excerpt to underline
    offsets: tuple[int, int] | None = None  # in the file's decoded text, where it can be edited
    rendered: Quotation | None = None  # the passage as a reader sees it, if the file has markup

    def __reduce__(self) -> tuple[type["Span"], tuple[object, ...]]:
        """Workers send back millions, and a dataclass's own pickling is several times slower."""
        place = (self.file, self.line, self.column, self.location)
        return Span, (*place, self.excerpt, self.marked, self.offsets, self.rendered)

    @property
    def quotation(self) -> Quotation:
        """For readers who have no editor, and so no use for markup."""
        line, (start, end) = self.excerpt or "", self.marked or (0, 0)
        return self.rendered or Quotation(line[:start], line[start:end], line[end:])

    @property
    def address(self) -> "Span":
        """Without the excerpt, for a place that is only listed."""
        return Span(self.file, self.line, self.column, self.location)

    def __str__(self) -> str:
        if self.line is None:
            return f"{self.file}, {self.location}" if self.location else self.file
        return f"{self.file}:{self.line}" + (f":{self.column}" if self.column else "")


@frozen
class Source:
    """The decoded text of a file, from which spans are cut."""

    name: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        if "\r" not in self.text:
            return self.text.split("\n")
        return self.text.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    def span(self, start: int, end: int) -> Span:
        """The characters from `start` to `end`; only their first line is quoted."""
        index = bisect_right(self._line_starts, start) - 1
        line = self.lines[index]
        first = start - self._line_starts[index]
        marked = (first, min(first + end - start, len(line)))
        return Span(self.name, index + 1, first + 1, None, line, marked, (start, end))

    def on_line(self, number: int, start: int = 0, end: int | None = None) -> Span:
        """Part of a line, counted from 0 and without the blanks around it."""
        line = self.lines[number - 1]
        part = line[start:end]
        start += part.find(text := part.strip())
        return Span(self.name, number, start + 1, None, line, (start, start + len(text)))


Aside = Literal["quotation", "footnote", "navigation", "front matter"]


class Block(NamedTuple):
    """A stretch of running text that its format sets apart."""

    start: int
    end: int
    kind: Aside | Literal["heading"]
    level: int = 0  # of a heading; 1 is the outermost


@frozen
class Prose:
    """Running text, with the way back from any part of it to the file it came from.

    A line end separates list items, table rows and wrapped lines; a blank line, paragraphs.
    """

    text: str
    file: str
    source: Source | None = None  # for files that have lines
    offsets: Sequence[int] | None = None  # of each character in `source`; None if they are equal
    locations: Sequence[tuple[int, str]] = ()  # where each page or paragraph starts in `text`
    blocks: Sequence[Block] = field(default=(), kw_only=True)

    @classmethod
    def of(cls, source: Source) -> "Prose":
        """A file that is nothing but text."""
        return cls(source.text, source.name, source)

    def span(self, start: int, end: int) -> Span:
        if self.source is None:
            return self._quotation(start, end)
        if self.offsets is None:
            return self.source.span(start, end)
        last = max(start, end - 1)
        return self.source.span(self.offsets[start], self.offsets[last] + 1)

    def around(self, start: int, end: int) -> Quotation:
        """These words of the running text, with the rest of their lines."""
        before = self.text[max(start - _NEARBY, 0) : start]
        after = self.text[end : end + _NEARBY]
        marked = " ".join(LINE_END.split(self.text[start:end]))
        return Quotation(LINE_END.split(before)[-1], marked, LINE_END.split(after)[0])

    def _quotation(self, start: int, end: int) -> Span:
        first = self.text.rfind("\n", 0, start) + 1
        last = self.text.find("\n", end)
        excerpt = self.text[first : last if last >= 0 else None].replace("\n", " ")
        index = bisect_right(self.locations, start, key=lambda entry: entry[0]) - 1
        location = self.locations[index][1] if index >= 0 else None
        return Span(self.file, None, None, location, excerpt, (start - first, end - first))
