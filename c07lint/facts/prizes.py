"""Who gets which prize, by the published standings and by the right ones."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from c07lint.model.regulations import Prizes
from c07lint.tiebreak.groups import Group


def money(
    prizes: Prizes, order: Sequence[Group], points: Mapping[int, Fraction]
) -> dict[int, Fraction]:
    """`order` is best first. Those who share a place share its prizes under any rule."""
    by_place: dict[int, Fraction] = {}
    for group in order:
        pot = sum(prizes.places[len(by_place) : len(by_place) + len(group)], Fraction(0))
        by_place |= dict.fromkeys(group, pot / len(group))
    if prizes.split not in ("equal", "hort"):
        return by_place
    shared = {}
    for _, level in groupby(by_place, points.__getitem__):
        tied = list(level)
        share = sum((by_place[number] for number in tied), Fraction(0)) / len(tied)
        for number in tied:
            # Hort: half of one's own place's prize, and an equal share of the other halves.
            shared[number] = share if prizes.split == "equal" else (by_place[number] + share) / 2
    return shared
