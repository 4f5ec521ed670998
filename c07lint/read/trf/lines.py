"""One line of a TRF: its columns, and the numbers that stand in them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.span import Source, Span
from c07lint.text import printable

Columns = tuple[int, int]  # a slice, counted from 0

_FILLER = "\uffff"  # takes the place of a letter's further bytes
_WORD = re.compile(r"\S+")
_DECIMAL = re.compile(r"([+-]?)([0-9]{0,6})(?:[.,]([0-9]{0,6})|(½))?")


@lru_cache(maxsize=4096)
def decimal(text: str) -> Fraction | None:
    """`4.5`, `4,5`, `4½` or `.5`; None for anything else."""
    match = _DECIMAL.fullmatch(text.strip())
    if not match or not any(match.groups()[1:]):
        return None
    places = "5" if match[4] else match[3] or ""
    return Fraction(int(f"{match[1]}0{match[2]}{places}"), 10 ** len(places))


def is_whole(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def quoted(text: str) -> str:
    text = printable(text.replace(_FILLER, "").strip())
    return f"`{text[:40]}...`" if len(text) > 40 else f"`{text}`"


@frozen
class Line:
    source: Source
    number: int
    text: str  # one character a column
    origins: Sequence[int] | None = None  # where each column is in the source, if not in place

    @property
    def code(self) -> str:
        return self.text[:3].upper()

    @property
    def value(self) -> str:
        """What follows the code, whichever column it starts in."""
        return self.text[3:].strip()

    def field(self, start: int, end: int | None = None) -> str:
        return self.text[start:end].replace(_FILLER, "").strip()

    def words(self, start: int = 3, end: int | None = None) -> list[Columns]:
        stop = len(self.text) if end is None else end
        return [word.span() for word in _WORD.finditer(self.text, start, stop)]

    def span(self, start: int = 3, end: int | None = None) -> Span:
        end = len(self.text) if end is None else end
        if self.origins:
            start, end = self._origin(start), self._origin(end)
        return self.source.on_line(self.number, start, end)

    def error(
        self, cause: str, columns: Columns | None = None, help: str | None = None
    ) -> InputError:
        return InputError.at(self.span(*columns) if columns else self.span(), cause, help)

    def whole(self, columns: Columns, what: str) -> int:
        """A blank is 0, as everywhere in a TRF."""
        text = self.field(*columns)
        if text and not is_whole(text):
            raise self.error(f"The {what} {quoted(text)} is not a whole number", columns)
        return int(text or 0)

    def wholes(self, start: int, what: str) -> tuple[int, ...]:
        return tuple(self.whole(word, what) for word in self.words(start))

    def points(self, columns: Columns, what: str = "points") -> Fraction | None:
        text = self.field(*columns)
        value = decimal(text)
        if text and value is None:
            raise self.error(f"The {what} {quoted(text)} are not a number", columns)
        return value

    def fits(self, fields: Sequence[Columns], rest: int) -> bool:
        """Whether each word from the first field up to column `rest` has a field to itself."""
        start = fields[0][0]
        if self.straddles(start) or self.straddles(rest):
            return False
        homes = [
            next((field for field in fields if field[0] <= first and last <= field[1]), None)
            for first, last in self.words(start, rest)
        ]
        return None not in homes and len(set(homes)) == len(homes)

    def straddles(self, column: int) -> bool:
        """Whether a word runs across the left edge of a column."""
        around = self.text[column - 1 : column + 1]
        return len(around) == 2 and " " not in around

    def without(self, start: int, end: int) -> "Line":
        text = self.text[:start] + self.text[end:]
        kept = [*range(start), *range(end, len(self.text))]
        return replace(self, text=text, origins=[self._origin(column) for column in kept])

    def readings(self) -> Iterator["Line"]:
        """The line with its columns counted in characters, then in the other ways in use."""
        yield self
        if self.text.isascii():
            return
        widths = [len(char.encode(errors="replace")) for char in self.text]
        yield replace(
            self,
            text="".join(map(str.ljust, self.text, widths, _FILLER * len(widths))),
            origins=[self._origin(at) for at, width in enumerate(widths) for _ in range(width)],
        )
        composed = unicodedata.normalize("NFC", self.text)
        letters = [at for at, char in enumerate(self.text) if not unicodedata.combining(char)]
        if len(self.text) > len(composed) == len(letters):
            yield replace(self, text=composed, origins=[self._origin(at) for at in letters])

    def _origin(self, column: int) -> int:
        if not self.origins:
            return column
        last = len(self.origins) - 1
        return self.origins[min(column, last)] + max(column - last, 0)
