"""What a fault in the standings changes: who gets which place, and which prize."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from c07lint.sentences import say
from c07lint.text import series

if TYPE_CHECKING:
    from c07lint.awards import Award
    from c07lint.facts.places import Move
    from c07lint.facts.review import Review

_MOST_LINES = 6


class Takings(NamedTuple):
    """What somebody takes home, whichever prizes it comes from."""

    amount: Fraction = Fraction(0)
    things: tuple[str, ...] = ()


def takings(award: Award | None) -> Takings:
    from c07lint.explain.awards import things

    return Takings(award.amount, tuple(sorted(things(award)))) if award else Takings()


def in_words(won: Takings, currency: str | None = None) -> str:
    from c07lint.explain.awards import money

    return series([*([money(won.amount, currency)] if won.amount else []), *won.things]) or "0"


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
        in_currency = review.currency and due.amount
        key = "standings.with-prize-in-currency" if in_currency else "standings.with-prize"
        currency = review.currency
        return say(key, change=change, currency=currency, due=in_words(due), paid=in_words(paid))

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
    # A prize that is shared, or passes down, can change for somebody whose place does not.
    moved = {move.number for move in review.moves}
    levels = {review.ranking.points[move.number] for move in moves}
    upset = {review.ranking.points[number] for number in moved}
    highest = max((review.ranking.points[number] for number in changed & moved), default=None)
    for number in sorted(changed - moved, key=review.ranking.ranks.__getitem__):
        own = review.ranking.points[number]
        if moves is review.score_moves or (own if own in upset else highest) in levels:
            yield line("standings.keeps-place", number)
    if prizes and not changed:
        yield say("standings.no-prize-changes")
