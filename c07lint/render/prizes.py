"""The prize clause: the place prizes, each category, and how they are given out."""

from collections.abc import Iterator

from c07lint.model.prizes import Category, Prize, Prizes, worth
from c07lint.render.document import Block, Items, Paragraph
from c07lint.render.words import Words, sentence


def prize_clause(prizes: Prizes, words: Words) -> Iterator[Block]:
    yield from _offered(prizes, prizes.currency, words)
    for category in prizes.categories:
        name = words.say("prizes.category", name=category.name)
        who = "; ".join(_filters(category, words)) or words.say("filters.all")
        yield Paragraph(words.say("entry", name=name, text=sentence(who)))
        yield from _offered(category, prizes.currency, words)
    for sentences in (_sharing(prizes, words), _several(prizes, words)):
        if text := " ".join(sentences):
            yield Paragraph(text)


def _offered(offer: Prizes | Category, currency: str | None, words: Words) -> Iterator[Block]:
    lines = []
    for index in range(max(len(offer.places), len(offer.trophies))):
        won = [_prize(one, currency, words) for one in offer.places[index : index + 1]]
        won += [words.say("prizes.trophy", name=one) for one in offer.trophies[index : index + 1]]
        place = words.say("prizes.place", index + 1)
        lines.append(words.say("entry", name=place, text=words.series(won)))
    if lines:
        yield Items(tuple(lines))


def _prize(prize: Prize, currency: str | None, words: Words) -> str:
    return prize if isinstance(prize, str) else f"{words.money(prize)} {currency or ''}".strip()


def _filters(category: Category, words: Words) -> Iterator[str]:
    if category.sex:
        yield words.say(f"filters.{category.sex}")
    yield from _rating(category, words)
    first, last = category.born_from, category.born_until
    if first or last:
        key = (
            "in" if first == last else "between" if first and last else "from" if first else "until"
        )
        yield words.say(f"filters.born_{key}", first=first, last=last)
    for key in ("federation", "club"):
        if names := getattr(category, key):
            yield words.say(f"filters.{key}", names=words.series(names, "or"))
    if category.players:
        named = [
            words.say("filters.number", one) if isinstance(one, int) else one
            for one in category.players
        ]
        # A name may have a comma in it.
        yield words.say("filters.players", names=" / ".join(named))


def _rating(category: Category, words: Words) -> Iterator[str]:
    least, below = category.rating_from, category.rating_below
    if least or below:
        key = "between" if least and below else "from" if least else "below"
        yield words.say(f"filters.rating_{key}", least=least, below=below, most=(below or 0) - 1)
    if category.unrated is False:
        yield words.say("filters.not_unrated")
    elif category.unrated:
        yield words.say("filters.also_unrated" if least or below else "filters.unrated")


def _sharing(prizes: Prizes, words: Words) -> Iterator[str]:
    if prizes.split:
        yield words.say(f"prizes.{prizes.split}")
    # Under the other methods these two have no effect, and would mislead.
    if prizes.split not in ("none", "uscf"):
        if prizes.shared_to:
            yield words.say("prizes.shared_to", prizes.shared_to)
        if prizes.minimum:
            yield words.say("prizes.minimum", amount=_prize(prizes.minimum, prizes.currency, words))
    in_categories = [prize for one in prizes.categories for prize in one.places]
    if prizes.split in ("equal", "hort") and any(map(worth, in_categories)):
        yield words.say("prizes.categories_whole")
    if any(isinstance(prize, str) for prize in (*prizes.places, *in_categories)):
        yield words.say("prizes.things")


def _several(prizes: Prizes, words: Words) -> Iterator[str]:
    lists: tuple[Prizes | Category, ...] = (prizes, *prizes.categories)
    if sum(bool(one.places) for one in lists) > 1:
        if not prizes.one_per_player:
            yield words.say("prizes.several")
        else:
            yield words.say("prizes.one")
            # Between equal amounts, US Chess has an order of its own.
            if prizes.split != "uscf":
                yield words.say("prizes.first_listed")
    if any(one.trophies for one in lists):
        yield words.say("prizes.trophies")
