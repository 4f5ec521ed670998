"""Changes of place and of prize, in words, from the highest place affected down."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from c07lint.text import count, figure, ordinal

if TYPE_CHECKING:
    from c07lint.facts.places import Move
    from c07lint.facts.review import Review

_MOST_LINES = 6


def consequences(review: Review, moves: Sequence[Move], with_prizes: bool = True) -> Iterator[str]:
    prizes = review.prizes if with_prizes else {}
    changed = {number for number, (paid, due) in prizes.items() if paid != due}

    sharing = Counter(review.ranking.ranks.values())

    def name(number: int) -> str:
        return review.ledger.tournament.by_number[number].name

    def prize(number: int) -> str:
        if number not in changed:
            return ""
        paid, due = (figure(amount, 2) for amount in prizes[number])
        return f"prize {f'{review.currency} ' if review.currency else ''}{due}, not {paid}"

    def placed(move: Move, instead: bool) -> str:
        text = f"{name(move.number)} is {ordinal(move.computed)}"
        if level := sharing[review.ranking.ranks[move.number]] - 1:
            text += f" to {ordinal(move.computed + level)}"
        text += f", not {ordinal(move.published)}" if instead else ""
        return f"{text} ({prize(move.number)})" if move.number in changed else text

    by_places = {(move.published, move.computed): move for move in moves}
    told: set[int] = set()
    lines = 0
    for move in moves:
        if move.number in told or (lines >= _MOST_LINES and move.number not in changed):
            continue
        other = by_places.get((move.computed, move.published))
        if other and other.number not in told:
            pair = f"places {move.computed} and {other.computed} swap"
            yield f"{pair}: {placed(move, False)}, {placed(other, False)}"
            told.add(other.number)
        else:
            yield placed(move, True)
        told.add(move.number)
        lines += 1
    if len(told) < len(moves):
        yield f"and {count(len(moves) - len(told), 'more place changes', 'more places change')}"
    # A shared prize can change for somebody whose place does not.
    moved = {move.number for move in review.moves}
    levels = {review.ranking.points[move.number] for move in moves}
    for number in sorted(changed - moved, key=review.ranking.ranks.__getitem__):
        if moves is review.score_moves or review.ranking.points[number] in levels:
            yield f"{name(number)} keeps the place ({prize(number)})"
    if prizes and not changed:
        yield "no prize changes"
