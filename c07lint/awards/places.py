"""Prizes that follow the order of the standings, whether unshared, equal or by Hort."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence, Set
from fractions import Fraction

from c07lint.awards.award import Offer, Share, Winnings, Won, offers, whole
from c07lint.model.prizes import Category, Entrant, Prizes, worth

Members = Mapping[Category, Set[Entrant]]


def by_order(
    prizes: Prizes,
    groups: Sequence[Sequence[Entrant]],
    members: Members,
    level: Mapping[Entrant, int],
    unshared: bool,
) -> tuple[Winnings, list[Offer]]:
    """What each player wins, and what is left. `groups` are those on the same score.

    From the top, each group shares the next place prizes. Whoever can do better in a category
    takes that prize instead and leaves, and the rest share again.
    """
    won: Winnings = {}
    lists = [(deque(offers(one, one.places)), members[one]) for one in prizes.categories]
    place = 1
    for group in groups:
        staying = list(group)
        shares = _shares(prizes, staying, place, level)
        while lists := [pair for pair in lists if pair[0]]:
            held = _shares(prizes, staying, place, level, share=False) if unshared else shares
            taken = next(_takers(lists, staying, held if prizes.one_per_player else {}, won), None)
            if taken is None:
                break
            queue, taker = taken
            won.setdefault(taker, []).append(whole(queue.popleft()))
            if prizes.one_per_player:
                staying.remove(taker)
                shares = _shares(prizes, staying, place, level)
        for entrant, share in shares.items():
            won.setdefault(entrant, []).insert(0, share)
        place += len(staying)
    left = offers(None, prizes.places)[place - 1 :]
    return won, [*left, *(offer for queue, _ in lists for offer in queue)]


def _takers(
    lists: list[tuple[deque[Offer], Set[Entrant]]],
    group: Sequence[Entrant],
    held: Mapping[Entrant, Won],
    won: Winnings,
) -> Iterator[tuple[deque[Offer], Entrant]]:
    """The largest prize first and, between equals, the first listed."""
    for queue, eligible in sorted(lists, key=lambda pair: -pair[0][0].amount):
        offer = queue[0]
        for entrant in group:
            if entrant not in eligible or (
                entrant in held and held[entrant].amount >= offer.amount
            ):
                continue
            if not any(one.category is offer.category for one in won.get(entrant, ())):
                yield queue, entrant


def _shares(
    prizes: Prizes,
    group: Sequence[Entrant],
    first: int,
    level: Mapping[Entrant, int],
    share: bool = True,
) -> dict[Entrant, Won]:
    """The place prizes of players on one score, of whom the best stands at place `first`."""
    own = [whole(offer) for offer in offers(None, prizes.places)[first - 1 :][: len(group)]]
    if not own:
        return {}
    size = len(group) if prizes.shared_to is None else min(len(group), prizes.shared_to - first + 1)
    parts = tuple(one.amount for one in own[: max(size, 0)] if one.amount)
    pot = sum(parts, Fraction(0))
    own += [Won(None, first + index, Fraction(0)) for index in range(len(own), len(group))]
    if share and pot and prizes.split in ("equal", "hort"):
        weight = Fraction(1, 2) if prizes.split == "hort" else 1
        while not own[size - 1].amount and weight * pot / size < (prizes.minimum or 0):
            size -= 1
        for index, one in enumerate(own[:size] if size > 1 else ()):
            amount = weight * pot / size + (1 - weight) * one.amount
            how = Share(prizes.split, parts, size, one.amount)
            own[index] = one._replace(amount=amount, share=how)
    shares = dict(zip(group, own, strict=True))
    for tied in ties(group, level):
        shares |= averaged({entrant: shares[entrant] for entrant in tied})
    return {entrant: one for entrant, one in shares.items() if one.amount or one.thing}


def ties(group: Sequence[Entrant], level: Mapping[Entrant, int]) -> list[list[Entrant]]:
    """Those of them who are level with another. `level` gives the rank that each shares."""
    by_rank: dict[int, list[Entrant]] = {}
    for entrant in group:
        if entrant in level:
            by_rank.setdefault(level[entrant], []).append(entrant)
    return [tied for tied in by_rank.values() if len(tied) > 1]


def averaged(won: Mapping[Entrant, Won]) -> dict[Entrant, Won]:
    """Players whom nothing parts get the same money. A thing stays where it is."""
    amounts = [one.amount for one in won.values()]
    if len(set(amounts)) < 2:
        return {}
    how = Share("level", tuple(filter(worth, amounts)), len(amounts))
    amount = how.pot / how.among
    return {entrant: one._replace(amount=amount, share=how) for entrant, one in won.items()}
