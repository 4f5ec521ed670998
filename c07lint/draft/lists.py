"""Tie-break lists for a draft: the suggested ones, and any list as commented items."""

from datetime import date

from c07lint.draft.outline import Item
from c07lint.model.system import System
from c07lint.model.tiebreak import Listed, ResolvedList
from c07lint.resources import data_file
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import edition, edition_on
from c07lint.tiebreak.lists import list_from_option


def suggested_list(system: System, day: date) -> ResolvedList:
    """Of codes that the edition of that day has."""
    codes = []
    for code in data_file("tiebreaks.yaml")["suggested"][system.value]:
        since = tiebreak_named(code).kind.since
        is_too_new = since is not None and edition(since).start > edition_on(day).start
        codes += tiebreak_named(code).kind.in_older_editions if is_too_new else [code]
    return list_from_option(codes)


def can_run_out(listed: ResolvedList) -> bool:
    return not any(tiebreak.kind.breaks_every_tie for tiebreak in listed.tiebreaks)


def needs_ratings(listed: ResolvedList) -> bool:
    return any("ratings" in tiebreak.kind.needs for tiebreak in listed.tiebreaks)


def items_of(listed: ResolvedList) -> tuple[Item, ...]:
    return tuple(map(_item, listed.items))


def _item(listed: Listed) -> Item:
    entry, tiebreak = listed.entry, listed.tiebreak
    if listed.fault:
        return Item(entry.text, "TODO: not understood; give its code, or a name and a definition")
    if tiebreak.own_name and entry.definition:
        return Item({"name": tiebreak.own_name, "definition": entry.definition}, "C.07 4.1")
    if tiebreak.own_name:
        return Item(tiebreak.code, "TODO: write it as {name: ..., definition: ...} (C.07 4.1)")
    if entry.vague:
        return Item(tiebreak.code, f'TODO: confirm that "{entry.text}" means {tiebreak.name}')
    article = f" ({tiebreak.kind.article})" if tiebreak.kind.article else ""
    return Item(tiebreak.code, tiebreak.name + article)
