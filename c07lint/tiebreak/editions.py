"""The editions of C.07 in `data/editions.yaml`, and which articles each has."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from c07lint.model.edition import Edition, Switches
from c07lint.model.errors import UsageError
from c07lint.resources import data_file
from c07lint.sentences import say


@cache
def editions() -> tuple[Edition, ...]:
    """From the oldest to the newest."""
    return tuple(
        Edition(
            entry["name"],
            entry["start"],
            Switches(**entry["switches"]),
            entry.get("binds_all_from", entry["start"]),
        )
        for entry in data_file("editions.yaml")["editions"]
    )


def edition(name: str) -> Edition:
    for known in editions():
        if known.name == name:
            return known
    choices = [known.name for known in editions()]
    raise UsageError(say("tiebreaks.no-such-edition", name=name, choices=choices))


def edition_on(day: date) -> Edition:
    return next(known for known in reversed(editions()) if known.start <= day)


def lawful_on(day: date) -> tuple[Edition, ...]:
    """The edition in force and, until that binds every event, the one before it."""
    current = edition_on(day)
    if day >= current.binds_all_from:
        return (current,)
    return current, editions()[editions().index(current) - 1]


def as_in(other: Edition, switches: Switches) -> Switches:
    """An edition's own rules, for an event with these rules on leavers and unrated players."""
    return replace(other.switches, withdrawals=switches.withdrawals, unrated=switches.unrated)


def distinct_switches(switches: Switches) -> list[Switches]:
    """These, and then those of each edition that computes differently, the newest first."""
    return list(dict.fromkeys([switches, *(as_in(one, switches) for one in reversed(editions()))]))


def pairing_edition_on(day: date) -> str:
    entries = data_file("editions.yaml")["pairing_editions"]
    return str(next(entry["name"] for entry in reversed(entries) if entry["start"] <= day))


def switch_in_words(switch: str, value: str | int) -> str:
    """What a setting does, with its article, worded to follow "the program"."""
    entry = data_file("editions.yaml")["switches"][switch]
    words = entry["values"][value] if "values" in entry else entry["words"].format(value)
    return f"{words} ({entry['article']})"


def checked_switches(switches: Switches, settings: Mapping[str, Any]) -> Switches:
    """For settings that no schema has seen."""
    known = data_file("editions.yaml")["switches"]
    for switch, value in settings.items():
        choices = known.get(switch, {}).get("values", ())
        if value not in choices:
            key = "no-such-value" if choices else "no-such-setting"
            raise UsageError(say(f"tiebreaks.{key}", value=value, switch=switch, choices=choices))
    return replace(switches, **settings)


_NUMBER = re.compile(r"\d+(?:\.\d+){0,2}")


def has_article(within: Edition, cited: str) -> bool | None:
    """None where that is not known: the oldest edition had a numbering of its own."""
    number = _NUMBER.match(cited)
    if within == editions()[0] or not number:
        return None
    articles, parts = data_file("articles.yaml"), [str(int(n)) for n in number[0].split(".")]
    entry = articles.get(".".join(parts[:2]))
    if entry is None or (parts[2:] and parts[2] not in entry.get("parts", ())):
        return False
    since = entry.get("since") or (parts[2:] and entry["parts"][parts[2]])
    return not since or edition(since).start <= within.start
