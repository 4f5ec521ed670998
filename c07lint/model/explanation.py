"""The working behind a ranking, as headings, sentences and tables that any format can show.

The text is raw: a renderer escapes it, since it holds names from the user's files.
"""

from fractions import Fraction
from typing import NamedTuple

from c07lint.model.frozen import frozen


@frozen
class Paragraph:
    text: str


@frozen
class Equation:
    """`3.5 + 4 + 3 = 10.5`, and what that is the value of."""

    label: str
    text: str


@frozen
class Facts:
    """Lines of a label and a text."""

    rows: tuple[tuple[str, str], ...]


class Column(NamedTuple):
    heading: str
    numeric: bool = False


@frozen
class Grid:
    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]


Block = Paragraph | Equation | Facts | Grid


@frozen
class Section:
    heading: str
    blocks: tuple[Block, ...]
    tiebreak: str | None = None  # the key of the tie-break that it works out, such as DE#2


@frozen
class Value:
    """A tie-break's value, for a program to read."""

    number: int | None  # whose; None in the calculator
    tiebreak: str
    edition: str
    value: Fraction | None


@frozen
class Explanation:
    title: str
    summary: str  # the answer, ahead of the working
    sections: tuple[Section, ...]
    values: tuple[Value, ...] = ()
    faults: tuple[str, ...] = ()  # why the figures cannot be relied on
    files: tuple[str, ...] = ()
