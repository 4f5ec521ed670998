"""The prizes as the regulations announce them: each prize, each category, and each two of those."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict, cast

from c07lint.facts.registry import Fact, Lazy, source
from c07lint.model.prizes import Category, Entrant, Prize, Prizes, Split, worth
from c07lint.model.regulations import Regulations
from c07lint.model.span import Span
from c07lint.text import fold, plain_number

if TYPE_CHECKING:
    from c07lint.facts import Audit

Relation = Literal["same", "nested", "crossing", "apart"]
_NO_LIMIT = 1_000_000


class OfferedFields(TypedDict):
    places: Annotated[list[float], "The amounts, from first place down. A thing counts as 0."]
    things: Annotated[list[str], "The prizes among them that are not money."]
    trophies: Annotated[list[str], "The trophies, from first place down."]


class CategoryFields(OfferedFields):
    name: Annotated[str, "The category's name."]
    filters: Annotated[list[str], "The filters that it states, such as `sex`."]
    rating_below: Annotated[int | None, "It is for ratings under this."]
    rating_from: Annotated[int | None, "It is for ratings of at least this."]
    unrated: Annotated[bool | None, "It admits unrated players, if it says."]
    sex: Annotated[Literal["f", "m"] | None, "The sex that it is for."]
    born_from: Annotated[int | None, "The first year of birth."]
    born_until: Annotated[int | None, "The last year of birth."]
    federation: Annotated[list[str], "The federations that it is for."]
    club: Annotated[list[str], "The clubs that it is for."]
    players: Annotated[list[str], "The participants that it is for, as they are written."]


class PrizesFields(OfferedFields):
    declared: Annotated[bool, "They are given by keys. Prose may have been read only in part."]
    currency: Annotated[str | None, "Their currency."]
    split: Annotated[Split | None, "How those level share them."]
    shared_to: Annotated[int | None, "The last place that shares."]
    minimum: Annotated[float | None, "The least share that is paid."]
    one_per_player: Annotated[bool, "Nobody wins more than one prize."]
    fund: Annotated[float, "All the money, with that of the categories."]
    categories: Annotated[list[CategoryFields], "The categories, as they are listed."]


def prizes_fields(regulations: Regulations) -> PrizesFields | None:
    prizes = regulations.prizes
    if prizes is None:
        return None
    return {
        **_offered(prizes),
        "declared": not any(key.split(".")[0] == "prizes" for key in regulations.understood),
        "currency": prizes.currency,
        "split": prizes.split,
        "shared_to": prizes.shared_to,
        "minimum": None if prizes.minimum is None else plain_number(prizes.minimum),
        "one_per_player": prizes.one_per_player,
        "fund": plain_number(prizes.fund),
        "categories": [_category_fields(one) for one in prizes.categories],
    }


def _offered(offer: Prizes | Category) -> OfferedFields:
    return {
        "places": [plain_number(worth(prize)) for prize in offer.places],
        "things": [prize for prize in offer.places if isinstance(prize, str)],
        "trophies": list(offer.trophies),
    }


def _category_fields(category: Category) -> CategoryFields:
    single = ("rating_below", "rating_from", "unrated", "sex", "born_from", "born_until")
    filters: dict[str, Any] = {key: getattr(category, key) for key in single}
    for key in ("federation", "club", "players"):
        filters[key] = list(map(str, getattr(category, key)))
    stated = [key for key, value in filters.items() if value or value is False]
    fields = {**_offered(category), **filters, "name": category.name, "filters": stated}
    return cast(CategoryFields, fields)


def _span(audit: Audit, path: str) -> Span:
    """The key's place, or that of the nearest key around it."""
    regulations = audit.event.regulations
    assert regulations
    while path and path not in regulations.spans:
        path = path.rpartition(".")[0]
    return regulations.spans.get(path) or Span(regulations.file)


def _prizes(audit: Audit) -> Prizes:
    regulations = audit.event.regulations
    return (regulations and regulations.prizes) or Prizes()


class PrizeFact(Fact):
    """One for each prize that is announced, by place or in a category. Trophies are not."""

    category: Annotated[str | None, "Its category's name; none for a place prize."]
    place: Annotated[int, "Its place, counted from 1."]
    amount: Annotated[float | None, "Its money; none for a thing."]
    thing: Annotated[str | None, "What it is, if it is not money."]
    place_above: Annotated[int | None, "The nearest better place in its list that pays money."]
    amount_above: Annotated[float | None, "What that place pays."]


@source("prize", PrizeFact)
def announced(audit: Audit) -> Iterator[PrizeFact]:
    prizes = _prizes(audit)
    lists: dict[str, tuple[str | None, tuple[Prize, ...]]] = {"prizes": (None, prizes.places)}
    for index, category in enumerate(prizes.categories):
        lists[f"prizes.categories.{index}"] = category.name, category.places
    for path, (name, places) in lists.items():
        above = None
        for index, prize in enumerate(places):
            yield {
                "span": _span(audit, f"{path}.places.{index}"),
                "category": name,
                "place": index + 1,
                "amount": None if isinstance(prize, str) else plain_number(prize),
                "thing": prize if isinstance(prize, str) else None,
                "place_above": above,
                "amount_above": above and plain_number(worth(places[above - 1])),
            }
            above = index + 1 if worth(prize) else above


class CategoryFact(Fact, CategoryFields):
    """One for each category of prizes."""

    candidates: Annotated[
        Lazy[int | None],
        "How many in the results no filter rules out, `players` aside. None without results.",
    ]


@source("prize_category", CategoryFact)
def categories(audit: Audit) -> Iterator[CategoryFact]:
    if not _prizes(audit).categories:
        return

    @cache
    def field() -> list[Entrant]:
        from c07lint.facts.entrants import entrants_of

        assert audit.event.tournament
        everybody = dict.fromkeys(audit.event.tournament.by_number, Fraction(0))
        return list(entrants_of(audit.event, everybody).values())

    def candidates(category: Category) -> int | None:
        if audit.event.tournament is None:
            return None
        from c07lint.awards.eligibility import failed_filters

        open_to = replace(category, players=())
        return sum(not failed_filters(open_to, entrant) for entrant in field())

    for index, category in enumerate(_prizes(audit).categories):
        fact = {
            **_category_fields(category),
            "span": _span(audit, f"prizes.categories.{index}.name"),
            "candidates": partial(candidates, category),
        }
        yield cast(CategoryFact, fact)


class PairFact(Fact):
    """One for each two categories of prizes.

    What they admit is compared filter by filter: it is the `same`, one is `nested` in the other,
    they are `crossing`, so that each admits some whom the other does not, or they are `apart`.
    """

    first: Annotated[CategoryFields, "The one that is listed first."]
    second: Annotated[CategoryFields, "The other, at which a finding points."]
    first_span: Annotated[Span, "The first one."]
    differing: Annotated[
        list[str], "Which of `rating`, `born`, `sex`, `federation`, `club` and `players` differ."
    ]
    rating: Annotated[Relation, "How their ratings compare."]
    born: Annotated[Relation, "How their years of birth compare."]


@source("prize_category_pair", PairFact)
def pairs(audit: Audit) -> Iterator[PairFact]:
    listed = [
        (_category_fields(one), _admitted(one), _span(audit, f"prizes.categories.{index}.name"))
        for index, one in enumerate(_prizes(audit).categories)
    ]
    for (first, one, first_span), (second, other, span) in combinations(listed, 2):
        yield {
            "span": span,
            "first": first,
            "second": second,
            "first_span": first_span,
            "differing": [key for key in one if one[key] != other[key]],
            "rating": _relation(one["rating"], other["rating"]),
            "born": _relation(one["born"], other["born"]),
        }


def _admitted(category: Category) -> dict[str, Any]:
    """By filter, in a form that can be compared. An unrated player's rating is 0."""
    only_unrated = category.unrated and not (category.rating_from or category.rating_below)
    ratings = range(category.rating_from or 1, category.rating_below or _NO_LIMIT)
    return {
        "rating": range(1) if only_unrated else ratings,
        "born": range(category.born_from or 0, (category.born_until or _NO_LIMIT) + 1),
        "sex": category.sex,
        **{
            key: {fold(str(one)) for one in getattr(category, key)}
            for key in ("federation", "club", "players")
        },
    }


def _relation(one: range, other: range) -> Relation:
    common = range(max(one.start, other.start), min(one.stop, other.stop))
    if not common:
        return "apart"
    return "same" if one == other else "nested" if common in (one, other) else "crossing"
