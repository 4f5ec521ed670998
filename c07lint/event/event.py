"""Regulations, results, a table and the user's options, made into one event."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from c07lint.event.governing import first_days, governing_rules
from c07lint.event.options import Options
from c07lint.event.prose import completed, understand_prose
from c07lint.event.provisions import as_regulated
from c07lint.event.statements import declared_statements
from c07lint.event.understood import what_was_understood
from c07lint.model.edition import Edition, Switches
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.model.statement import Understanding
from c07lint.model.system import System
from c07lint.model.table import Table
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament
from c07lint.tiebreak.lists import list_from_option, resolve

_NO_OPTIONS = Options()


def build_event(
    regulations: Regulations | None = None,
    tournament: Tournament | None = None,
    table: Table | None = None,
    options: Options = _NO_OPTIONS,
) -> Event:
    if tournament and tournament.teams and tournament.tiebreaks and not tournament.primary:
        # Record 212 names the primary score even when another list takes its place.
        listed_first = resolve(tournament.tiebreaks, "results", None, None).primary
        tournament = replace(tournament, primary=listed_first)
    prose = understand_prose(regulations)
    if regulations and prose:
        regulations = completed(regulations, prose, bool(tournament and tournament.start_dates))
    governing = governing_rules(regulations, tournament, options, table)
    days = set(first_days(regulations, tournament, table, options))
    system, reason, declared = _system(regulations, tournament, options)
    lists = tuple(_lists(regulations, prose, tournament, options))
    ranking_list = _ranking_list(lists, system)
    statements = tuple(declared_statements(regulations)) if regulations else ()
    parts = (regulations, regulations and regulations.document_text, tournament, table)
    names = (
        regulations.name if regulations else None,
        tournament.name if tournament else None,
        table.title if table else None,
    )
    return Event(
        name=next(filter(None, names), None),
        files=tuple(dict.fromkeys(part.file for part in parts if part)),
        governing=governing,
        switches=switches_for(governing.edition, regulations, system, options.unrated),
        system=system,
        system_reason=reason,
        system_declared=declared,
        regulations=regulations,
        tournament=tournament and as_regulated(tournament, regulations, system, ranking_list),
        as_filed=tournament,
        table=table,
        lists=lists,
        ranking_list=ranking_list,
        statements=(*statements, *(one for part in prose for one in part.statements)),
        understood=prose,
        notices=tuple(what_was_understood(regulations, prose, lists)) if regulations else (),
        stated=options.as_typed(),
        not_checked=tuple(_not_understood(prose)),
        section=regulations.section if regulations else None,
        start=min(days) if len(days) == 1 else None,
    )


def switches_for(
    edition: Edition, regulations: Regulations | None, system: System | None, unrated: int | None
) -> Switches:
    provisions: dict[str, Any] = {"unrated": unrated}
    if regulations:
        if system and system.swiss:  # 16.6 reaches no other system
            provisions |= regulations.unplayed_rounds
        if regulations.withdrawals:
            provisions["withdrawals"] = regulations.withdrawals
        if unrated is None:
            provisions["unrated"] = regulations.unrated
    return replace(edition.switches, **provisions)


def _system(
    regulations: Regulations | None, tournament: Tournament | None, options: Options
) -> tuple[System | None, str, bool]:
    if options.system:
        return System(options.system), "chosen with --system", True
    if regulations and regulations.system:
        # A document may be that of a whole festival, of which the results are one part.
        read = "system" in regulations.understood
        if not (read and tournament and tournament.system_declared):
            return regulations.system, "the regulations say so", True
    if tournament:
        return tournament.system, tournament.system_reason, tournament.system_declared
    return None, "", False


def _lists(
    regulations: Regulations | None,
    prose: Sequence[Understanding],
    tournament: Tournament | None,
    options: Options,
) -> Iterator[ResolvedList]:
    """In order of authority."""
    primary = regulations.primary if regulations else None
    filed = tournament.primary if tournament else None
    if options.tiebreaks is not None:
        yield list_from_option(options.tiebreaks, primary or filed)
    if regulations and regulations.tiebreaks:
        yield resolve(regulations.tiebreaks, "regulations", primary, filed)
    for written in (one for part in prose for one in part.lists):
        # In a sentence, "game points" at the head of a list is the first tie-break.
        yield resolve(written, "prose", primary or filed or "MP", None)
    if tournament and tournament.tiebreaks:
        yield resolve(tournament.tiebreaks, "results", filed, primary)


def _ranking_list(lists: tuple[ResolvedList, ...], system: System | None) -> ResolvedList | None:
    for origin in dict.fromkeys(one.origin for one in lists):
        fitting = [
            one for one in lists if one.origin == origin and _concerns(one.written.system, system)
        ]
        if len({one.tiebreaks for one in fitting}) == 1:
            return fitting[0]
    return None


def _concerns(listed_for: System | None, system: System | None) -> bool:
    return listed_for is None or system is None or listed_for.round_robin == system.round_robin


def _not_understood(prose: Sequence[Understanding]) -> Iterator[str]:
    if any(one.language is None for one in prose):
        yield "the wording of the regulations: its language is not one that c07lint reads"
