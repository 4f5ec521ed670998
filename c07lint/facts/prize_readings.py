"""The prize lists that an organiser may have worked out: fairly, or by a known mistake."""

from collections.abc import Callable, Iterator, Set
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from c07lint.awards import Allocation, Award, Reading, other_readings
from c07lint.facts.awarding import Awarding
from c07lint.model.prizes import Prizes, Split

# The prizes, along one order of the field.
Give = Callable[[Awarding, Set[Reading]], Allocation]

_SPLITS: tuple[Split, ...] = ("none", "equal", "hort", "uscf")


class Way(NamedTuple):
    grounds: tuple[str, ...]  # how it departs from c07lint's own reading
    allocation: Allocation


def fair_ways(awarding: Awarding, give: Give) -> Iterator[Way]:
    """Our own first, and then those that are nearest to it."""
    stated = awarding.prizes
    for split in _SPLITS if stated.split is None else (stated.split,):
        assumed = () if split == (stated.split or "none") else (f"unstated-{split}",)
        variants: list[tuple[tuple[str, ...], Prizes]] = [(assumed, replace(stated, split=split))]
        if split in ("equal", "hort") and stated.shared_to is None and stated.places:
            limited = replace(stated, split=split, shared_to=len(stated.places))
            variants.append(((*assumed, "to-last-prize"), limited))
        for grounds, prizes in variants:
            ours = give(_offering(awarding, prizes), frozenset())
            yield Way(grounds, ours)
            for readings in other_readings(prizes):
                other = give(_offering(awarding, prizes), readings)
                yield Way((*grounds, *sorted(readings)), other)
            if prizes.categories and prizes.one_per_player and split != "uscf":
                apart = replace(prizes, one_per_player=False)
                alone = give(_offering(awarding, apart), frozenset())
                yield from (Way((*grounds, "lapses"), one) for one in _lapsing(ours, alone))


def mistaken_ways(awarding: Awarding, give: Give) -> Iterator[Way]:
    """Each goes against one thing that the regulations say."""
    stated = awarding.prizes
    others = {
        f"split-{split}": replace(stated, split=split)
        for split in _SPLITS
        if stated.split not in (None, split)
    }
    others["several" if stated.one_per_player else "only-one"] = replace(
        stated, one_per_player=not stated.one_per_player
    )
    others["no-limit"] = replace(stated, shared_to=None)
    others["no-minimum"] = replace(stated, minimum=None)
    for mistake, prizes in others.items():
        if prizes != stated:
            yield Way((mistake,), give(_offering(awarding, prizes), frozenset()))


def _offering(awarding: Awarding, prizes: Prizes) -> Awarding:
    other = copy(awarding)
    other.prizes = prizes
    return other


def _lapsing(ours: Allocation, alone: Allocation) -> Iterator[Allocation]:
    """No vacated prize passes down; or only those of the categories do.

    `alone` has each list worked out as if the others did not exist.
    """

    def largest(award: Award) -> Award:
        kept = sorted(award.prizes, key=lambda won: -won.amount)[:1]
        return replace(award, prizes=tuple(kept))

    doubts = (*ours.doubts, *alone.doubts)
    awards = {entrant: largest(award) for entrant, award in alone.awards.items()}
    yield replace(ours, awards=awards, doubts=doubts)
    places = {
        entrant: replace(award, prizes=tuple(won for won in award.prizes if not won.category))
        for entrant, award in alone.awards.items()
    }
    taken = {e: one for e, one in ours.awards.items() if any(won.category for won in one.prizes)}
    yield replace(ours, awards=places | taken, doubts=doubts)
