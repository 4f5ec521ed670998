"""The page's form for prizes: from what is typed in its fields to the regulations, and back.

A field bears the name of its key in a regulations file, and holds text. A tick is "yes" or "".
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeVar

from c07lint import resources
from c07lint.api.standings import rank_event
from c07lint.browser.prize_amounts import Amounts, as_typed, names
from c07lint.browser.words import for_page
from c07lint.event.named import playoff_of
from c07lint.explain.awards import money
from c07lint.explain.lookup import find_in_table, find_participant
from c07lint.model.errors import UsageError
from c07lint.model.event import Event
from c07lint.model.prizes import Category, Prize, Prizes
from c07lint.model.regulations import Playoff, Regulations
from c07lint.model.span import Span
from c07lint.read.yaml import spellings
from c07lint.sentences import say
from c07lint.text import fold, ordinal
from c07lint.tiebreak.playoff import finishers

Form = Mapping[str, Any]
_Read = TypeVar("_Read")

_LIMITS = {
    "rating_from": "rating",
    "rating_below": "rating",
    "born_from": "year",
    "born_until": "year",
}
_UNRATED = {"": None, "yes": True, "no": False}
_LAST_PLACE = 100_000  # as in the schema


def form_of(prizes: Mapping[str, Any], regulations: Regulations | None) -> Form:
    """`prizes` has the keys of a regulations file."""
    playoff = (regulations and regulations.playoff) or Playoff()
    return {
        "currency": prizes.get("currency") or "",
        **_lists(prizes, "places", "trophies"),
        "split": prizes.get("split") or "",
        **{key: as_typed(filter(None, [prizes.get(key)])) for key in ("shared_to", "minimum")},
        "one_per_player": "" if prizes.get("one_per_player") is False else "yes",
        "remaining_ties": (regulations and regulations.remaining_ties) or "",
        "playoff_places": as_typed(playoff.places),
        "finish": "; ".join(map(str, playoff.finish)),
        "categories": [_category_fields(one) for one in prizes.get("categories", ())],
    }


def _lists(stated: Mapping[str, Any], *keys: str) -> dict[str, str]:
    values = {key: stated.get(key) or () for key in keys}
    return {key: as_typed([one] if isinstance(one, str) else one) for key, one in values.items()}


def _category_fields(stated: Mapping[str, Any]) -> dict[str, str]:
    filters = {
        **{key: str(stated.get(key) or "") for key in (*_LIMITS, "sex")},
        "unrated": next(text for text, one in _UNRATED.items() if one is stated.get("unrated")),
        **_lists(stated, "federation", "club"),
        "players": "; ".join(map(str, stated.get("players", ()))),
    }
    everybody = "" if any(filters.values()) else "yes"
    won = _lists(stated, "places", "trophies")
    return {"name": stated["name"], **won, **filters, "everybody": everybody}


class Reading:
    """A form, read for one event. `event` has what it states, unless there are `faults`.

    Faults and echoes go by field: "places", or "0.places" in the first category.
    """

    def __init__(self, form: Form, event: Event) -> None:
        self.faults: dict[str, str] = {}
        self.echoes: dict[str, str] = {}  # what a field was taken to mean
        self.event = event
        self._texts = {key: text.strip() for key, text in form.items() if key != "categories"}
        filled = []
        for index, fields in enumerate(form["categories"]):
            self._texts |= {f"{index}.{key}": text.strip() for key, text in fields.items()}
            filled += [f"{index}."] if any(map(str.strip, fields.values())) else []
        self._amounts = Amounts(self._field("currency", _currency))
        self.prizes = self._prizes(filled)
        self._state(self._playoff())

    def _field(self, name: str, read: Callable[[str], _Read]) -> _Read | None:
        try:
            return read(text) if (text := self._texts.get(name)) else None
        except UsageError as error:
            self.faults[name] = str(error)
            return None

    def _prizes(self, categories: list[str]) -> Prizes:
        places, split = self._places("places"), self._texts["split"] or None
        is_limited = split in ("equal", "hort")  # the page shows these two fields only then
        minimum = self._field("minimum", self._amounts.one) if is_limited else None
        found: dict[str, Category] = {}
        for at in categories:
            one = self._category(at)
            if found.setdefault(fold(one.name), one) is not one and one.name:
                self.faults[f"{at}name"] = say("prize_form.same-name")
        return Prizes(
            places,
            self._amounts.currency,
            split,
            self._field("shared_to", _place) if is_limited else None,
            minimum,
            bool(self._texts["one_per_player"]),
            tuple(found.values()),
            self._names("trophies"),
        )

    def _places(self, name: str) -> tuple[Prize, ...]:
        if places := self._field(name, self._amounts.prizes):
            self.echoes[name] = _by_place(places)
        return tuple(places or ())

    def _names(self, name: str) -> tuple[str, ...]:
        return tuple(self._field(name, names) or ())

    def _category(self, at: str) -> Category:
        texts, faults = self._texts, self.faults
        filters: dict[str, Any] = {key: self._limit(at, key) for key in _LIMITS}
        filters |= {key: self._names(at + key) for key in ("federation", "club")}
        one = Category(
            " ".join(texts[f"{at}name"].split()),
            self._places(f"{at}places"),
            unrated=_UNRATED[texts[f"{at}unrated"]],
            sex=texts[f"{at}sex"] or None,
            players=self._players(f"{at}players"),
            trophies=self._names(f"{at}trophies"),
            **filters,
        )
        if not one.name:
            faults[f"{at}name"] = say("prize_form.no-name")
        if not (texts[f"{at}places"] or texts[f"{at}trophies"]):
            faults[f"{at}places"] = say("prize_form.no-prize")
        # Its name alone admits everybody, so "U1800" would go to a master.
        is_filtered = any(texts[at + key] for key in (*filters, "unrated", "sex", "players"))
        if is_filtered == bool(texts[f"{at}everybody"]):
            faults[f"{at}everybody"] = say(f"prize_form.{'both' if is_filtered else 'no-filter'}")
        if one.rating_below and (one.rating_from or 0) >= one.rating_below:
            faults[f"{at}rating_below"] = say("prize_form.no-rating-fits")
        if one.born_until and (one.born_from or 0) > one.born_until:
            faults[f"{at}born_until"] = say("prize_form.no-year-fits")
        return one

    def _limit(self, at: str, key: str) -> int | None:
        kind = _LIMITS[key]
        bounds = resources.schema("regulations")["$defs"][kind]
        return self._field(
            at + key, lambda text: _whole(text, kind, bounds["minimum"], bounds["maximum"])
        )

    def _players(self, name: str) -> tuple[int | str, ...]:
        found = self._field(name, self._found) or {}
        if found:
            self.echoes[name] = "; ".join(map(self._name, found))
        return tuple(found.values())

    def _found(self, text: str) -> dict[int, int | str]:
        """As they were typed, by number. A comma may stand in a name, so it parts only numbers."""
        found: dict[int, int | str] = {}
        parts = re.split(r"[;\n]" if any(map(str.isalpha, text)) else r"[;,\s]", text)
        tournament, table = self.event.tournament, self.event.table
        for part in filter(None, map(str.strip, parts)):
            who = int(part) if part.isdecimal() and len(part) < 6 else part
            try:
                if tournament:
                    number = find_participant(tournament, who)
                else:
                    assert table
                    number = find_in_table(table, who)
            except UsageError as error:
                hint = f" {say('prize_form.semicolons')}" if "," in part else ""
                raise UsageError(for_page(str(error)) + hint) from None
            if number in found:
                raise UsageError(say("prize_form.twice", name=self._name(number)))
            found[number] = who
        return found

    def _name(self, number: int) -> str:
        if self.event.tournament:
            return self.event.tournament.by_number[number].name
        assert self.event.table
        return next(row.name for row in self.event.table.rows if row.key == number)

    def _playoff(self) -> Playoff | None:
        stated = self.event.regulations.playoff if self.event.regulations else None
        places, finish = self._field("playoff_places", _places), self._players("finish")
        if not (stated or places or finish):
            return None
        return replace(stated or Playoff(), places=places or (), finish=finish)

    def _state(self, playoff: Playoff | None) -> None:
        event = self.event
        stated = event.regulations or Regulations(event.files[0])
        named = {"playoff.finish": playoff.finish if playoff else ()} | {
            f"prizes.categories.{index}.players": one.players
            for index, one in enumerate(self.prizes.categories)
        }
        keys = ["", *(f"{key}.{n}" for key, players in named.items() for n in range(len(players)))]
        regulations = replace(
            stated,
            prizes=self.prizes,
            playoff=playoff,
            remaining_ties=self._texts["remaining_ties"] or stated.remaining_ties,
            spans={**dict.fromkeys(keys, Span(stated.file)), **stated.spans},
        )
        played = playoff_of(regulations, event.as_filed, event.table)
        self.event = replace(event, regulations=regulations, playoff=played)
        if played and played.finish and event.tournament:
            self._follow(played)

    def _follow(self, playoff: Playoff) -> None:
        """The ranking passes over a result that cannot be, and the form must not."""
        ranking = rank_event(self.event).ranking
        placed = finishers(ranking, playoff)
        left = [self._name(int(one)) for one in playoff.finish if one not in placed]
        if not ranking.ledger.final:
            self.faults["finish"] = say("prize_form.too-early")
        elif left:
            places = [ordinal(one) for one in playoff.places or (1,)]
            self.faults["finish"] = say("prize_form.not-level", names=left, places=places)
        elif placed != sorted(placed, key=ranking.ranks.__getitem__):
            self.faults["finish"] = say("prize_form.against-points")


def _currency(text: str) -> str:
    if any(map(str.isdigit, text)):
        raise UsageError(say("prize_form.bad-currency"))
    return text


def _whole(text: str, kind: str, least: int, most: int) -> int:
    readings = spellings.numbers(text, whole=True)
    if not (len(readings) == 1 and readings[0].isdecimal() and least <= int(readings[0]) <= most):
        raise UsageError(say(f"prize_form.bad-{kind}"))
    return int(readings[0])


def _place(text: str) -> int:
    return _whole(re.sub(r"(?<=[0-9])(st|nd|rd|th|\.)$", "", text), "place", 1, _LAST_PLACE)


def _places(text: str) -> tuple[int, ...]:
    return tuple(_place(one) for one in re.split(r"[;,\s]+", text) if one)


def _by_place(prizes: list[Prize]) -> str:
    told, first = [], 1
    for prize, same in groupby(prizes):
        last = first + len(list(same)) - 1
        shown = prize if isinstance(prize, str) else money(prize, None)
        key = "one-place" if first == last else "several-places"
        told.append(say(f"prize_form.{key}", first=first, last=last, prize=shown))
        first = last + 1
    return " · ".join(told)
