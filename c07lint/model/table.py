"""Standings as they were published."""

from collections.abc import Callable
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple

from c07lint.model.details import NO_DETAILS, Details
from c07lint.model.errors import Problem
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.model.statement import Remark


@frozen
class Column:
    """A column that holds, or may hold, a tie-break."""

    header: str
    span: Span
    decimals: int  # the most that any of its cells is printed with
    position: int | None = None  # the n of a header such as TBn
    label: str | None = None  # its line of the legend
    # Codes that the header or legend can stand for, the likeliest first; PTS is the score.
    meanings: tuple[str, ...] = ()


class Row(NamedTuple):
    name: str
    rank: int | None  # a blank for "level with the row above" is filled in; None: not ranked
    points: Fraction | None
    values: tuple[Fraction | None, ...]  # one for each of the table's columns
    place: int  # where the row stands in its file, for `Table.locate`
    number: int | None = None
    fide_id: str | None = None
    rating: int | None = None

    @property
    def key(self) -> int:
        """Stands for the participant where there are no games: the number, if one is printed."""
        return self.number or -1 - self.place


# The index of one of the table's columns, or another field of the row.
Field = int | Literal["name", "rank", "points"]


@frozen(eq=False)
class Table:
    file: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    locate: Callable[[Row, Field], Span]
    title: str | None = None  # the event's name, where the table gives it
    after_round: int | None = None  # as a heading such as "Rank after Round 4" states
    heading: Span | None = None  # of that heading
    remarks: tuple[Remark, ...] = ()
    start_dates: tuple[date, ...] = ()  # every reading of the first day, if the page prints it
    teams: bool = False
    # Why the games that the table shows were not read: it is cut short, or was not understood.
    games_unread: Problem | None = None
    details: Callable[[Row], Details] = lambda _: NO_DETAILS  # read when first asked for
