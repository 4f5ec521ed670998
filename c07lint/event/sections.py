"""Several events in one file: which one the user means, and which table goes with which games."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from c07lint.model.errors import UsageError
from c07lint.model.regulations import Regulations
from c07lint.model.results import Results
from c07lint.model.statement import Understanding
from c07lint.model.system import System
from c07lint.model.tournament import Tournament
from c07lint.sentences import say
from c07lint.text import fold

_WORD = re.compile(r"[^\W_]{2,}|\d")
_NAME_WORD = re.compile(r"[^\W_]+")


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


def governing_section(
    document: Understanding,
    regulations: Regulations,
    tournament: Tournament | None,
    system: System | None,
) -> Understanding:
    """The section that fits the event's system, name and rounds; if none does, all the text."""
    found = list(document.sections)
    if named := [one for one in found if fold(one.name or "") == fold(regulations.section or "")]:
        return named[0]
    if system and (system.swiss or system.round_robin):
        found = [
            one
            for one in found
            if not one.systems or any(s.round_robin == system.round_robin for s, _ in one.systems)
        ]
        teams = system.teams or bool(tournament and tournament.teams)
        found = [one for one in found if any(s.teams == teams for s, _ in one.systems)] or found
    title = regulations.section or regulations.name or (tournament.name if tournament else None)
    words = set(_NAME_WORD.findall(fold(title or "")))
    rounds = regulations.rounds or (
        tournament and (tournament.scheduled_rounds or tournament.rounds)
    )

    def merit(one: Understanding) -> tuple[int, ...]:
        own = set(_NAME_WORD.findall(fold(one.name or "")))
        stated = one.provisions.get("rounds")
        fits_rounds = 0 if not (stated and rounds) else 1 if stated.value == rounds else -1
        # A festival's own name may hold a section's, so a name alone does not outweigh the rounds.
        return fits_rounds + (own <= words), fits_rounds, bool(one.lists)

    best = [one for one in found if merit(one) == max(map(merit, found))]
    return _in_common(best) or replace(document, sections=())


def _in_common(sections: Sequence[Understanding]) -> Understanding | None:
    """Of sections that fit equally well and rank alike, what holds whichever is meant."""
    if len({(one.system, one.lists) for one in sections}) != 1:
        return None
    first, *others = sections
    agreed = {
        path: provision
        for path, provision in first.provisions.items()
        if all(path in o.provisions and o.provisions[path].value == provision.value for o in others)
    }
    spoken_of = {path for one in sections for path in (*one.provisions, *one.unsettled)}
    return replace(
        first,
        name=" / ".join(one.name or "" for one in sections),
        provisions=agreed,
        unsettled=frozenset(spoken_of - agreed.keys()),
    )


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


def same_scores(of: Results, by: Results) -> float:
    """The share of one file's players who have the same score in another."""

    def scores(one: Results) -> set[tuple[frozenset[str], object]]:
        rows = one.table.rows if one.table else one.tournament and one.tournament.participants
        return {(frozenset(words_in([row.name])), row.points) for row in rows or ()}

    own = scores(of)
    return len(own & scores(by)) / len(own) if own else 0


def best_table(games: Results, tables: Sequence[Results]) -> Results:
    """Of several with the same names, the one with the same scores, or the latest and fullest."""

    def merit(one: Results) -> tuple[float, ...]:
        if one.table is None:
            return (0.45,)  # it may be the one, if no other has half of the names
        latest = one.table.after_round or float("inf")
        return (
            round(cover(games, one), 2),
            round(cover(one, games), 1),
            same_scores(games, one) > 0.75,
            latest,
            len(one.table.columns),
        )

    return max(tables, key=merit) if len(tables) > 1 else tables[0]
