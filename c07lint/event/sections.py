"""Several events in one file: which one the user means, and which table goes with which games."""

import re
from collections.abc import Iterable, Sequence

from c07lint.model.errors import UsageError
from c07lint.model.results import Results
from c07lint.sentences import say
from c07lint.text import fold

_WORD = re.compile(r"[^\W_]{2,}|\d")


def fitting(names: Iterable[str | None], wanted: str) -> list[str]:
    """The name itself in any case, or else every name that holds it."""
    known = [name for name in dict.fromkeys(names) if name]
    sought = fold(wanted).split()
    whole = [name for name in known if fold(name).split() == sought]
    return whole or [name for name in known if " ".join(sought) in " ".join(fold(name).split())]


def choose_section(names: Sequence[str | None], wanted: str | None) -> str | None:
    """Raises `UsageError`, with the choices, unless there is exactly one."""
    if wanted is None and len(names) <= 1:
        return names[0] if names else None
    if not (known := [name for name in dict.fromkeys(names) if name]):
        raise UsageError(say("event.no-sections"))
    if wanted is None:
        raise UsageError(say("event.choose-section", names=known))
    if not (found := fitting(known, wanted)):
        raise UsageError(say("event.no-such-section", wanted=wanted, names=known))
    if len(found) > 1 and len({fold(name) for name in found}) > 1:
        raise UsageError(say("event.ambiguous-section", wanted=wanted, names=found))
    return found[0]


def section_names(found: Sequence[Results]) -> list[str | None]:
    """Each different from the others, so that it can be chosen."""
    if len(found) == 1:
        return [found[0].section]
    given = [fold(one.section or "") for one in found]
    return [
        one.section if name and given.count(name) == 1 else f"{one.section or 'Table'} ({number})"
        for number, (one, name) in enumerate(zip(found, given, strict=True), 1)
    ]


def names_in(results: Results) -> list[str]:
    if results.table:
        return [row.name for row in results.table.rows]
    return [one.name for one in results.tournament.participants] if results.tournament else []


def words_in(names: Iterable[str]) -> set[str]:
    return set(_WORD.findall(fold(" ".join(names))))


def cover(of: Results, by: Results) -> float:
    """The share of one file's names that another has. By words, as files reorder names."""
    words = words_in(names_in(of))
    return len(words & words_in(names_in(by))) / len(words) if words else 0


def best_table(games: Results, tables: Sequence[Results]) -> Results:
    """Of several with the same names, the latest and fullest."""

    def merit(one: Results) -> tuple[float, ...]:
        if one.table is None:
            return (0.45,)  # it may be the one, if no other has half of the names
        latest = one.table.after_round or float("inf")
        return (
            round(cover(games, one), 2),
            round(cover(one, games), 1),
            latest,
            len(one.table.columns),
        )

    return max(tables, key=merit) if len(tables) > 1 else tables[0]
