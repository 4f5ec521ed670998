"""`prizes`: who gets which prize, along the computed order or a published one."""

import datetime
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from c07lint.api.prize_order import Given, by_games, by_table
from c07lint.awards import Allocation, Award, Doubt, Offer, Won
from c07lint.event.files import open_named
from c07lint.event.grouping import with_options
from c07lint.event.loading import Bundle, Parts, event_of, parts_of
from c07lint.event.options import Options, as_date
from c07lint.event.sections import choose_section
from c07lint.explain.awards import doubt_in_words, money, reason, things, title, why_unawarded
from c07lint.model.awarded import PrizeList, PrizeWon, Unawarded, Uncertainty, Winner
from c07lint.model.errors import InputError, Problem
from c07lint.model.event import Event
from c07lint.model.prizes import Entrant
from c07lint.model.regulations import Regulations
from c07lint.sentences import say
from c07lint.text import plain_number, round_half_up

_Path = str | os.PathLike[str]


def prizes(
    path: _Path,
    *,
    results: _Path | None = None,
    standings: _Path | None = None,
    section: str | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    system: str | None = None,
    edition: str | None = None,
    date: datetime.date | str | None = None,
    encoding: str | None = None,
    unrated: int | None = None,
) -> PrizeList:
    """Work out the prize list of a regulations file, as `c07lint prizes` does.

    `results` and `standings` replace the files that it names. Raises `InputError` if a file cannot
    be read or no prizes are stated, and `UsageError` for an argument that cannot be used.
    """
    options = Options(tiebreaks, system, edition, as_date(date), encoding, unrated)
    return list_prizes(*open_for_prizes(path, results, standings, options, section))


def open_for_prizes(
    path: _Path,
    results: _Path | None,
    standings: _Path | None,
    options: Options,
    section: str | None,
) -> tuple[Event, Sequence[Problem]]:
    """The one event, and what could not be read of it but is not needed."""
    file = open_named(Path(path), options.encoding)
    if file.kind != "regulations":
        option = "results" if file.kind == "results" else "standings"
        hint = say("prizegiving.not-regulations-help", option=option, path=path)
        raise InputError.at(str(path), say("prizegiving.not-regulations"), hint)
    games, table = (Path(one) if one else None for one in (results, standings))
    if (games or table) and len(sections := file.regulations()) > 1:
        # The files that are given are those of the chosen section.
        name = choose_section([one.section for one in sections], section)
        own = tuple(one for one in sections if one.section == name)
        file = replace(file, contents=replace(file.contents, regulations=own))
    bundle = with_options(iter([Bundle(file)]), games, table, None, options.encoding)
    found = list(parts_of(bundle, options.encoding, wanted=section))
    if any(one.section or not one.problems for one in found):
        name = choose_section([one.section for one in found], section)
        found = [one for one in found if one.section == name]
    parts = found[0]
    if parts.regulations:
        _offering(parts.regulations)
    if _lacks_a_file(parts) or (table and "standings" in parts.unread):
        raise InputError(*parts.problems)
    return event_of(parts, options), parts.problems


def _lacks_a_file(parts: Parts) -> bool:
    """A table does not quietly stand in for results that cannot be read."""
    if parts.unread & {"regulations", "document"}:
        return True
    if parts.tournament or parts.table is None:
        return bool(parts.problems) and parts.tournament is None
    return "results" in parts.unread and any(p.file != parts.table.file for p in parts.problems)


def _offering(regulations: Regulations) -> None:
    if not (regulations.prizes and regulations.prizes.any_offered):
        key = "none-in-document-help" if regulations.is_document else "none-help"
        place = regulations.spans.get("prizes", regulations.file)
        hint = say(f"prizegiving.{key}", path=regulations.file)
        raise InputError.at(place, say("prizegiving.none"), hint)


def list_prizes(event: Event, unread: Sequence[Problem] = ()) -> PrizeList:
    """The same for an event that is already open, and has regulations."""
    assert event.regulations
    _offering(event.regulations)
    if event.tournament:
        given = by_games(event)
    elif event.table:
        given = by_table(event, event.table)
    else:
        hint = say("prizegiving.no-standings-help")
        raise InputError.at(event.regulations.file, say("prizegiving.no-standings"), hint)
    allocation, currency = given.allocation, given.allocation.prizes.currency
    warnings = [] if given.final else [say("prizegiving.unfinished")]
    warnings += [*given.warnings, *_unread(event, unread)]
    if given.scored and (level := _level_without_split(allocation)):
        warnings.append(say("prizegiving.no-split", names=[one.name for one in level]))
    shown = sum((round_half_up(one.amount, 2) for one in allocation.awards.values()), Fraction(0))
    if shown != round_half_up(allocation.paid, 2):
        paid = money(allocation.paid, currency)
        given.notices.append(say("prizegiving.rounding", shown=money(shown, currency), paid=paid))
    source = event.tournament or event.table
    return PrizeList(
        name=", ".join(filter(None, (event.name, event.section))) or None,
        currency=currency,
        order="computed" if event.tournament else "published",
        basis=given.basis,
        final=given.final,
        teams=bool(source and source.teams) or bool(event.system and event.system.teams),
        fund=plain_number(allocation.prizes.fund),
        paid=plain_number(allocation.paid),
        awards=[_winner(event, given, one) for one in allocation.awards.values()],
        unawarded=[_unawarded(allocation, one) for one in allocation.unawarded],
        doubts=[_uncertainty(allocation, one) for one in allocation.doubts],
        faults=given.faults,
        warnings=warnings,
        notices=given.notices,
    )


def _unread(event: Event, problems: Sequence[Problem]) -> Iterator[str]:
    alone = None if event.tournament else event.table
    if alone and alone.games_unread:
        yield say("prizegiving.games-unread", file=alone.file, cause=alone.games_unread.cause)
    for problem in problems:
        if not (alone and problem.file == alone.file):
            yield say("prizegiving.unread", place=problem.span, cause=problem.cause)


def _level_without_split(allocation: Allocation) -> list[Entrant]:
    """Those on the score of a place prize who are paid unequally, where no method is stated."""
    if allocation.prizes.split is not None:
        return []
    awards = allocation.awards
    scores = {
        one.entrant.points
        for one in awards.values()
        if any(won.amount and won.category is None for won in one.prizes)
    }
    level = [[one for one in allocation.ranks if one.points == score] for score in sorted(scores)]
    return [
        entrant
        for group in reversed(level)
        if len({awards[one].amount if one in awards else 0 for one in group}) > 1
        for entrant in group
    ]


def _winner(event: Event, given: Given, award: Award) -> Winner:
    entrant = award.entrant
    won: list[tuple[Won | Offer, str | None]] = [
        *((one, one.thing) for one in award.prizes),
        *((cup, str(cup.prize)) for cup in award.trophies),
    ]
    return Winner(
        rank=award.rank,
        number=None if event.tournament and not event.tournament.numbered else entrant.number,
        name=entrant.name,
        points=plain_number(entrant.points) if given.scored else None,
        amount=plain_number(award.amount),
        things=things(award),
        prizes=[
            PrizeWon(
                one.category.name if one.category else None,
                one.place,
                title(one),
                plain_number(one.amount),
                thing,
            )
            for one, thing in won
        ],
        reason=reason(given.allocation, award),
        uncertain=award.uncertain,
    )


def _unawarded(allocation: Allocation, offer: Offer) -> Unawarded:
    return Unawarded(
        offer.category.name if offer.category else None,
        offer.place,
        title(offer),
        plain_number(offer.amount),
        offer.prize if isinstance(offer.prize, str) else None,
        why_unawarded(allocation, offer),
    )


def _uncertainty(allocation: Allocation, doubt: Doubt) -> Uncertainty:
    return Uncertainty(
        doubt.cause,
        doubt.category.name if doubt.category else None,
        doubt.detail,
        [one.name for one in doubt.players],
        [one.name for one in allocation.ranks if one in doubt.affected],
        doubt_in_words(doubt),
    )
