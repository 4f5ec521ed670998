"""Puts what was read of a document's prize clause into a draft, for the organiser to confirm."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, takewhile

from c07lint.draft.outline import Entry, Item, Outline, Value
from c07lint.model.event import Event
from c07lint.model.prizes import Prize
from c07lint.prose.prizes import Clause, Group, Offer, read_prizes, section_key
from c07lint.sentences import say
from c07lint.text import fold

_GENERAL: frozenset[str] = frozenset()
_MOST_QUOTED = 40


def add_prizes(outline: Outline, events: Sequence[Event]) -> None:
    regulations, language = events[0].regulations, events[0].language
    if not (regulations and regulations.document_text and language):
        return
    names = [event.section for event in events if event.section]
    clause = read_prizes(regulations.document_text, language, names)
    named = {key: offer for key, offer in clause.offers.items() if key}
    general = clause.offers.get(_GENERAL)
    has_places = general is not None and Group() in general.prizes
    if not outline.sections and len(named) > 1 and not has_places:
        # Sections that differ only in their prizes.
        outline.sections = [Outline({"name": Entry(one.name or "")}) for one in named.values()]
    left = dict(clause.offers)
    keys = [section_key(str(one.entries["name"].value), language) for one in outline.sections]
    for section, key in zip(outline.sections, keys, strict=True):
        is_main = section.entries["name"].value == say("event.main-section")
        own = _GENERAL if is_main else _meant(key, keys, list(named))
        if own is not None:
            quoted = [text for under, text in clause.unread if under == own and own]
            _state(section, outline, clause, left.pop(own, None), quoted)
    if not outline.sections:
        own = next(iter(named)) if len(clause.offers) == len(named) == 1 else _GENERAL
        offer = left.pop(own, None)
    else:
        offer = None
    # Prizes that no section claims are quoted, since every section would inherit them.
    quoted = [text for key, text in clause.unread if not key or key not in keys]
    quoted += [text for one in left.values() for text in one.lines]
    _state(outline, outline, clause, offer, quoted)


def _meant(
    key: frozenset[str], sections: list[frozenset[str]], offers: list[frozenset[str]]
) -> frozenset[str] | None:
    """The prize clause may call "Open A" just "A", if no other section could be meant."""
    if key in offers:
        return key
    alike = [one for one in offers if [x for x in sections if one <= x or x <= one] == [key]]
    return alike[0] if len(alike) == 1 else None


def _state(
    target: Outline, whole: Outline, clause: Clause, offer: Offer | None, quoted: list[str]
) -> None:
    entries = whole.entries | target.entries
    known = entries["prizes"].value if "prizes" in entries else {}
    rules: dict[str, Value] = {**(known if isinstance(known, dict) else {}), **clause.rules}
    if rules.get("split") not in ("equal", "hort"):
        rules = {key: one for key, one in rules.items() if key not in ("shared_to", "minimum")}
    if "split" in rules:
        quoted = [text for text in quoted if text not in clause.on_sharing]
    start = entries.get("start")
    year = start.value.year if start and start.stated and isinstance(start.value, date) else None
    value: dict[str, Value] = {}
    pending: list[Item] = []
    if offer:
        value = _lists(offer, Group())
        categories: list[Value] = []
        for category, todo in _categories(offer, year):
            if todo:
                pending.append(Item(category, f"TODO: {todo}"))
            else:
                categories.append(category)
        if offer.currency:
            value = {"currency": offer.currency, **value}
        value |= rules | ({"categories": categories} if categories else {})
        quoted = [*quoted, *_after_a_gap(offer)]
    elif target is not whole or not whole.sections:
        value = rules
    if not (value or pending or quoted):
        return
    quotes = list(dict.fromkeys(quoted))
    if quotes[_MOST_QUOTED:]:
        quotes[_MOST_QUOTED:] = [f"and {len(quotes) - _MOST_QUOTED} more lines"]
    todo = "confirm; read from the text" if value else "no prize could be read"
    example: Value = {"places": [300, 200, 100]}
    target.entries["prizes"] = Entry(
        value or example, todo, bool(value), tuple(pending), tuple(quotes)
    )


def _from_first(places: dict[int, Prize]) -> list[Value]:
    return [places[place] for place in takewhile(places.__contains__, count(1))]


def _lists(offer: Offer, group: Group) -> dict[str, Value]:
    lists = {"places": offer.prizes, "trophies": offer.trophies}
    return {key: won for key, one in lists.items() if (won := _from_first(one.get(group, {})))}


def _after_a_gap(offer: Offer) -> list[str]:
    """A list ends at the first place that was not read, so the lines of later ones are quoted."""
    return [
        text
        for lists in (offer.prizes, offer.trophies)
        for group, places in lists.items()
        for text, given in offer.lines.items()
        if any((group, place) in given for place in places if place > len(_from_first(places)))
    ]


def _categories(offer: Offer, year: int | None) -> Iterator[tuple[dict[str, Value], str | None]]:
    """Each with what it still lacks. Without its filter, a category would admit everybody."""
    taken: set[str] = set()
    for group in dict.fromkeys([*offer.prizes, *offer.trophies]):
        if not (group.name and (lists := _lists(offer, group))):
            continue
        names = (group.name if n == 1 else f"{group.name} ({n})" for n in count(1))
        name = next(one for one in names if fold(one) not in taken)
        taken.add(fold(name))
        filters: dict[str, Value] = dict(group.filters)
        todo = "add who may win it, such as `club` or `born_from`" if group.vague else None
        for age, key in (("age_below", "born_from"), ("age_from", "born_until")):
            if isinstance(years := filters.pop(age, None), int) and key not in filters:
                if year:
                    filters[key] = year - years
                else:
                    todo = f"add `{key}`; the year of the event was not found"
        yield {"name": name, **lists, **filters}, todo
