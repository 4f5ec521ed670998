"""What a fault in the standings changes: who gets which place, and which prize."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING

from c07lint.model.prizes import Prizes, worth
from c07lint.sentences import say
from c07lint.tiebreak.groups import Group

if TYPE_CHECKING:
    from c07lint.facts.places import Move
    from c07lint.facts.review import Review

_MOST_LINES = 6


def money(
    prizes: Prizes, order: Sequence[Group], points: Mapping[int, Fraction]
) -> dict[int, Fraction]:
    """`order` is best first. Those who share a place share its prizes under any rule."""
    by_place: dict[int, Fraction] = {}
    for group in order:
        pot = sum(map(worth, prizes.places[len(by_place) :][: len(group)]), Fraction(0))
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


def consequences(review: Review, moves: Sequence[Move], with_prizes: bool = True) -> Iterator[str]:
    """A line for each change of place or prize, from the highest place affected down."""
    prizes = review.prizes if with_prizes else {}
    changed = {number for number, (paid, due) in prizes.items() if paid != due}
    sharing = Counter(review.ranking.ranks.values())

    def line(key: str, number: int, **values: object) -> str:
        change = say(key, name=review.ledger.tournament.by_number[number].name, **values)
        if number not in changed:
            return change
        paid, due = prizes[number]
        key = "standings.with-prize-in-currency" if review.currency else "standings.with-prize"
        return say(key, change=change, currency=review.currency, due=due, paid=paid)

    def placed(move: Move, key: str = "standings.placed") -> str:
        level = sharing[review.ranking.ranks[move.number]] - 1
        form = "standings.shared-place" if level else "standings.place"
        place = say(form, first=move.computed, last=move.computed + level)
        return line(key, move.number, place=place, published=move.published)

    by_places = {(move.published, move.computed): move for move in moves}
    shown: set[int] = set()
    lines = 0
    for move in moves:
        if move.number in shown or (lines >= _MOST_LINES and move.number not in changed):
            continue
        other = by_places.get((move.computed, move.published))
        if other and other.number not in shown:
            yield say(
                "standings.swap",
                first=move.computed,
                second=other.computed,
                one=placed(move),
                other=placed(other),
            )
            shown.add(other.number)
        else:
            yield placed(move, "standings.misplaced")
        shown.add(move.number)
        lines += 1
    if len(shown) < len(moves):
        yield say("standings.more-places", number=len(moves) - len(shown))
    # A shared prize can change for somebody whose place does not.
    moved = {move.number for move in review.moves}
    levels = {review.ranking.points[move.number] for move in moves}
    for number in sorted(changed - moved, key=review.ranking.ranks.__getitem__):
        if moves is review.score_moves or review.ranking.points[number] in levels:
            yield line("standings.keeps-place", number)
    if prizes and not changed:
        yield say("standings.no-prize-changes")
