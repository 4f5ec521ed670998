"""A pairing list as it is printed, before its names are matched to any players."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.scoring import Result
from c07lint.model.span import Span


class Mention(NamedTuple):
    """What may stand for a player. A name may also turn out to be a club's."""

    text: str
    span: Span
    number: int | None = None  # in a list without names
    longer: str | None = None  # with the figure after it, which may be part of the name


class ListRow(NamedTuple):
    mentions: tuple[Mention, ...]  # White's first
    round: int | None = None
    board: int | None = None
    figures: tuple[Fraction, ...] = ()  # ratings, points and numbers; not the board
    bye: Result | None = None  # by its words; a plain `bye` is the pairing-allocated one
    bye_points: Fraction | None = None  # under the header of the results
    versus: bool = False  # a dash or the like parts two names
    scored: bool = False
    unread: bool = False  # among boards in numbers, figures that make no board


@frozen(eq=False)
class PairingList:
    file: str
    # One for each way to cut the lines into cells. The players' names show which is right.
    readings: Sequence[Sequence[ListRow]]
    labelled: bool  # it has a header such as `White` and `Black`
    alone: bool  # the file holds little else, and its games have no results
    boards_declared: int | None = None  # the count with which a pairing engine's output opens
