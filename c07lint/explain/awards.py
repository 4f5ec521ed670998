"""The reason for each award, and for each prize that somebody misses, in plain words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from c07lint.awards import (
    Allocation,
    Award,
    Doubt,
    Offer,
    Share,
    Won,
    admits,
    failed_filters,
    lacking,
)
from c07lint.model.explanation import Block, Facts, Paragraph, Section
from c07lint.model.prizes import Category, Entrant, Prizes, worth
from c07lint.sentences import say
from c07lint.text import figure, round_half_up, series


def money(amount: Fraction, currency: str | None = None) -> str:
    whole, cents = divmod(int(round_half_up(amount, 2) * 100), 100)
    shown = f"{whole}.{cents:02}" if cents else str(whole)
    return say("awards.in-currency", amount=shown, currency=currency) if currency else shown


def title(prize: Won | Offer) -> str:
    """`3rd place`, or `1st in U1800`."""
    if prize.category:
        return say("awards.in-category", place=prize.place, category=prize.category.name)
    return say("awards.place", place=prize.place)


def things(award: Award) -> list[str]:
    """All that is not money, trophies included."""
    won = (one.thing for one in award.prizes if one.thing)
    return [*won, *(str(cup.prize) for cup in award.trophies)]


def winnings(award: Award, currency: str | None) -> str:
    """`925 EUR and Cup`."""
    return series([*([money(award.amount, currency)] if award.amount else []), *things(award)])


def reason(allocation: Allocation, award: Award) -> str:
    said = [part for won in award.prizes for part in _reason(allocation, award.entrant, won)]
    said += [say("awards.trophy", thing=cup.prize, title=title(cup)) for cup in award.trophies]
    return " ".join(said)


def _reason(allocation: Allocation, entrant: Entrant, won: Won) -> Iterator[str]:
    if won.share:
        yield from _share(entrant, won, won.share)
        if won.thing:
            yield say("awards.thing", thing=won.thing, title=title(won))
    else:
        yield say("awards.whole", title=title(won))
    if above := _passed_by(allocation, entrant, won):
        larger = all(one.amount > won.amount for one in above)
        yield say(
            "awards.passed-down" if len(above) > 1 else "awards.passed-down-from-one",
            names=[one.entrant.name for one in above],
            what=say("awards.larger" if larger else "awards.another"),
        )


def _share(entrant: Entrant, won: Won, share: Share) -> Iterator[str]:
    parts = [say("awards.part", amount=money(one.amount), title=title(one)) for one in share.offers]
    parts = parts or [money(part) for part in share.parts]
    yield say(
        f"awards.{share.method}",
        among=share.among,
        points=_points(entrant),
        own=money(share.own),
        pot=f"({' + '.join(parts)})" if len(parts) > 1 or share.offers else parts[0],
        result=money(share.pot / share.among if share.method == "pool" else won.amount),
    )
    if share.capped:
        yield say("awards.capped", amount=money(won.amount), name=entrant.name)
    elif share.excess:
        yield say("awards.excess", amount=money(share.excess))


def _points(entrant: Entrant) -> str:
    return say("awards.point" if entrant.points == 1 else "awards.points", n=figure(entrant.points))


def _passed_by(allocation: Allocation, entrant: Entrant, won: Won) -> list[Award]:
    """Those above who could have had a prize of this list, but take one of another."""
    if not allocation.prizes.one_per_player or (won.share and won.share.method == "pool"):
        return []
    rank = allocation.ranks[entrant]
    return [
        one
        for one in allocation.awards.values()
        if one.rank < rank
        and one.prizes
        and all(other.category is not won.category for other in one.prizes)
        and admits(won.category, one.entrant)
    ]


def why_unawarded(allocation: Allocation, offer: Offer) -> str:
    category = offer.category
    eligible = sum(admits(category, one) for one in allocation.ranks)
    if category and not eligible:
        unsure = any(lacking(category, one) for one in allocation.ranks)
        return say("awards.nobody-known" if unsure else "awards.nobody-eligible")
    if eligible < offer.place:
        return say("awards.too-few" if category else "awards.too-few-in-field")
    return say("awards.all-have-one")


def doubt_in_words(doubt: Doubt) -> str:
    return say(
        f"awards.doubt.{doubt.cause}",
        names=[one.name for one in doubt.players],
        category=doubt.category and doubt.category.name,
        detail=doubt.detail and say(f"awards.detail.{doubt.detail}"),
    )


def prize_summary(allocation: Allocation, entrant: Entrant) -> str:
    award = allocation.awards.get(entrant)
    unsure = any(entrant in doubt.affected for doubt in allocation.doubts)
    if award is None:
        return say("awards.may-win" if unsure else "awards.wins-nothing", name=entrant.name)
    what = winnings(award, allocation.prizes.currency)
    return say("awards.wins-uncertain" if unsure else "awards.wins", name=entrant.name, what=what)


def prize_section(allocation: Allocation, entrants: Sequence[Entrant]) -> Section:
    """What each wins and why, and why not the prizes that they might expect."""
    blocks: list[Block] = []
    for entrant in entrants:
        award = allocation.awards.get(entrant)
        summary = prize_summary(allocation, entrant)
        blocks.append(Paragraph(f"{summary} {reason(allocation, award)}" if award else summary))
        doubts = (doubt for doubt in allocation.doubts if entrant in doubt.affected)
        rows = [(say("awards.doubt-label"), doubt_in_words(doubt)) for doubt in doubts]
        rows += _missed(allocation, entrant)
        blocks += [Facts(tuple(rows))] if rows else []
    return Section(say("awards.heading"), tuple(blocks))


def _missed(allocation: Allocation, entrant: Entrant) -> Iterator[tuple[str, str]]:
    prizes, award = allocation.prizes, allocation.awards.get(entrant)
    held = {one.category for one in award.prizes} if award else set()
    for category in (None, *prizes.categories):
        if category not in held and (category or prizes).places:
            why = category and _kept_out(category, entrant)
            name = category.name if category else say("awards.place-prizes")
            yield say("awards.not-label", name=name), why or _outrun(allocation, category, entrant)


def _kept_out(category: Category, entrant: Entrant) -> str:
    reasons = []
    for failed in failed_filters(category, entrant):
        key: str = f"sex-{category.sex}" if failed == "sex" else failed
        if failed == "rating" and not entrant.rating:
            key = "unrated"
        elif failed == "rating" and not (category.rating_below or category.rating_from):
            key = "rated"
        details = {one: getattr(entrant, one) for one in ("rating", "born", "federation", "club")}
        reasons.append(say(f"awards.out.{key}", name=entrant.name, **details))
    unknown = lacking(category, entrant)
    if "rating" in unknown and entrant.rating == 0:
        unknown.remove("rating")
        reasons.append(say("awards.unrated-unsaid"))
    if unknown:
        reasons.append(say("awards.lacks", details=[say(f"awards.detail.{d}") for d in unknown]))
    return " ".join(reasons)


def _outrun(allocation: Allocation, category: Category | None, entrant: Entrant) -> str:
    """Why somebody who is eligible has no prize of this list."""
    prizes, rank = allocation.prizes, allocation.ranks[entrant]
    holders = [
        one
        for one in allocation.awards.values()
        if any(won.category is category for won in one.prizes)
    ]
    above = [one for one in holders if one.rank <= rank]
    places, own = (category or prizes).places, allocation.awards.get(entrant)
    left = any(offer.category is category for offer in allocation.unawarded)
    if own and own.prizes and prizes.one_per_player and (left or len(above) < len(holders)):
        passed = places[min(len(above), len(places) - 1)]
        if own.amount < worth(passed):  # a share, or a pool, can be worth less than the prize
            return say("awards.one-prize")
        shown = passed if isinstance(passed, str) else money(passed)
        return say("awards.one-only", held=winnings(own, None), passed=shown)
    if not above or (prizes.split == "uscf" and category):
        return say("awards.spent")
    if category:
        return say("awards.taken", names=[one.entrant.name for one in above])
    last = above[-1]
    paid = say(
        "awards.last-paid", name=last.entrant.name, rank=last.rank, points=_points(last.entrant)
    )
    return f"{paid} {_no_share(prizes, rank)}" if last.entrant.points == entrant.points else paid


def _no_share(prizes: Prizes, rank: int) -> str:
    if prizes.split in ("equal", "hort") and prizes.shared_to and rank > prizes.shared_to:
        return say("awards.past-shared-to", place=prizes.shared_to)
    if prizes.split in ("equal", "hort") and prizes.minimum:
        return say("awards.under-minimum", amount=money(prizes.minimum))
    return say("awards.not-shared")
