"""The editions of `data/editions.yaml`."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from c07lint.model.edition import Edition, Switches
from c07lint.model.errors import UsageError
from c07lint.resources import data_file
from c07lint.text import series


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
    choices = series((known.name for known in editions()), "or")
    raise UsageError(f"`{name}` is not an edition of C.07. Choose {choices}.")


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
            hint = f"Choose {series(choices, 'or')}." if choices else "There is no such setting."
            raise UsageError(f"`{value}` is not a value of `{switch}`. {hint}")
    return replace(switches, **settings)
