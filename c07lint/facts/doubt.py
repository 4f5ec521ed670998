"""Tells a file with a few wrong figures from one that c07lint has misread."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction

_FEWEST = 4  # fewer figures than this show no pattern


def is_most(wrong: int, compared: int) -> bool:
    """So many seem wrong that they are likelier to have been misread."""
    return wrong >= _FEWEST and 2 * wrong > compared


def is_a_slip(wrong: int, rows: int) -> bool:
    """So few are wrong that the table otherwise holds, and so was read correctly."""
    return rows >= _FEWEST and wrong <= max(1, rows // 10)


def is_scattered(scores: Sequence[Fraction]) -> bool:
    """In the order of their ranks, too many are out of line for those ranks to be standings."""
    return is_most(out_of_line(scores), len(scores) // 2)


def out_of_line(figures: Sequence[Fraction]) -> int:
    """How many figures must be removed, at least, for the rest to be in descending order."""
    tails: list[float] = []
    for figure in figures:
        rising = -float(figure)
        position = bisect_right(tails, rising)
        tails[position : position + 1] = [rising]
    return len(figures) - len(tails)
