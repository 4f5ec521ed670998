"""What the check of a published prize list offers to rules, and what it leaves unchecked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.consequences import in_words
from c07lint.facts.registry import Fact, source
from c07lint.model.span import Span
from c07lint.sentences import say
from c07lint.text import plain_number

# Few events have a prize list, so what works prizes out is imported only for those.
if TYPE_CHECKING:
    from c07lint.facts import Audit
    from c07lint.facts.payout import Comparison, Difference, Payout


class Payee(TypedDict):
    name: Annotated[str, "The participant's name."]
    paid: Annotated[str | None, "What the list gives, in words."]
    due: Annotated[str | None, "What the regulations give, in words."]
    amounts: Annotated[list[float], "The money that is paid, and that is due."]
    things: Annotated[list[list[str]], "The other prizes that are given, and that are due."]
    reason: Annotated[str | None, "Why that is due."]


class PayoutFact(Fact):
    """One for each cause of a difference between the published prize list and what is due."""

    kind: Annotated[
        Literal["wrong", "fair", "misread"],
        "`fair`: another fair reading gives the list. `misread`: too little of it fits to judge.",
    ]
    players: Annotated[list[Payee], "Those whose prize differs, the best placed first."]
    grounds: Annotated[list[str], "The reading or the mistake that gives the list, in words."]
    columns: Annotated[list[str], "The headers over the amounts that were read."]


class UnknownWinnerFact(Fact):
    """One for each row of the published prize list whose name matches nobody."""

    name: Annotated[str, "As the list has it."]
    suggestion: Annotated[str | None, "The participant with the most similar name."]


@source("payout", PayoutFact)
def payouts(audit: Audit) -> Iterator[PayoutFact]:
    found = audit.payout
    if not (found and found.ours and found.fairest):
        return
    from c07lint.facts.payout import by_cause

    ours, fairest = found.ours, found.fairest
    if found.misread:
        yield _fact(found, "misread", fairest, fairest.differences, ())
        return
    for group in by_cause(found):
        yield _fact(found, "wrong", fairest, group, found.mistake)
    still = {one.entrant for one in fairest.differences}
    if excused := [one for one in ours.differences if one.entrant not in still]:
        yield _fact(found, "fair", ours, excused, fairest.way.grounds)


def _fact(
    found: Payout,
    kind: Literal["wrong", "fair", "misread"],
    against: Comparison,
    differences: Sequence[Difference],
    grounds: Sequence[str],
) -> PayoutFact:
    from c07lint.explain.awards import reason

    allocation = against.way.allocation

    def payee(one: Difference) -> Payee:
        award, currency = allocation.awards.get(one.entrant), allocation.prizes.currency
        return {
            "name": one.entrant.name,
            "paid": in_words(one.paid, currency) if any(one.paid) else None,
            "due": in_words(one.due, currency) if any(one.due) else None,
            "amounts": [plain_number(won.amount) for won in (one.paid, one.due)],
            "things": [list(won.things) for won in (one.paid, one.due)],
            "reason": reason(allocation, award) if award and any(one.due) else None,
        }

    return {
        "span": next((one.row.span for one in differences if one.row), Span(found.listed.file)),
        "kind": kind,
        "players": [payee(one) for one in differences],
        "grounds": [say(f"prize_list.{ground}") for ground in grounds],
        "columns": list(found.listed.columns),
    }


@source("unknown_winner", UnknownWinnerFact)
def unknown_winners(audit: Audit) -> Iterator[UnknownWinnerFact]:
    found = audit.payout
    for one in found.strangers if found and not found.misread else ():
        yield {"span": one.span, "name": one.name, "suggestion": one.suggestion}


def unchecked_prizes(found: Payout) -> Iterator[str]:
    from c07lint.explain.awards import doubt_in_words

    fairest = found.fairest
    if fairest is None or found.misread:
        yield say(f"prize_list.{found.why_not or 'misread'}")
        return
    ranks = fairest.way.allocation.ranks
    for doubt in fairest.doubts:
        names = [one.name for one in ranks if one in doubt.affected]
        yield say("prize_list.uncertain", names=names, why=doubt_in_words(doubt).removesuffix("."))
    if fairest.unclear:
        yield say("prize_list.unclear", names=[one.name for one in fairest.unclear])
    if fairest.left_out:
        yield say("prize_list.left-out", things=fairest.left_out)
    if fairest.absent:
        yield say(f"prize_list.absent-{fairest.absent}")
