"""Regulations, results, a table and the user's options, made into one event.

Where they disagree, the options outrank the regulations, and those outrank the results file.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from typing import Any

from c07lint.event.named import playoff_of
from c07lint.event.options import Options
from c07lint.event.prose import completed, understand_prose, what_was_understood
from c07lint.model.edition import Edition, Switches
from c07lint.model.event import Event, Governing
from c07lint.model.regulations import Regulations
from c07lint.model.scoring import Result, Scoring
from c07lint.model.statement import Statement, Understanding
from c07lint.model.system import System
from c07lint.model.table import Table
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament
from c07lint.sentences import say
from c07lint.tiebreak.editions import edition, edition_on, editions, lawful_on, pairing_edition_on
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
    prose = understand_prose(regulations, tournament, options.system)
    if regulations and prose:
        is_dated = bool(tournament and tournament.start_dates)
        regulations = completed(regulations, prose, is_dated, options.provisions)
    governing = governing_rules(regulations, tournament, options, table)
    days = set(first_days(regulations, tournament, table, options))
    system, reason, declared = _system(regulations, tournament, options)
    lists = tuple(_lists(regulations, prose, tournament, options))
    ranking_list = _ranking_list(lists, system)
    statements = tuple(declared_statements(regulations)) if regulations else ()
    parts = (regulations, regulations and regulations.document_text, tournament, table)
    # A pairing list that gave the last round has left a remark.
    remarks = tournament.remarks if tournament else ()
    listed = (one.span.file for one in remarks if one.topic == "pairing-list")
    files = [*(part.file for part in parts if part), *listed]
    names = (
        regulations.name if regulations else None,
        tournament.name if tournament else None,
        table.title if table else None,
    )
    return Event(
        name=next(filter(None, names), None),
        files=tuple(dict.fromkeys(files)),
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
        statements=(*statements, *_in_prose(prose, options)),
        understood=prose,
        notices=tuple(what_was_understood(regulations, prose, lists)) if regulations else (),
        stated=options.as_typed(),
        not_checked=tuple(_not_understood(prose)),
        playoff=playoff_of(regulations, tournament, table) if regulations else None,
        section=regulations.section if regulations else None,
        start=min(days) if len(days) == 1 else None,
    )


def _in_prose(prose: Sequence[Understanding], options: Options) -> Iterator[Statement]:
    """Lots are not faulted in a sentence whose reading was corrected."""
    corrected = dict(options.provisions)
    for one in (one for part in prose for one in part.statements):
        if not (one.topic == LOTS and "remaining_ties" in corrected):
            yield one


def switches_for(
    edition: Edition, regulations: Regulations | None, system: System | None, unrated: int | None
) -> Switches:
    provisions: dict[str, Any] = {"unrated": unrated}
    if regulations:
        if system and system.swiss:  # C.07 16.6 applies only to a Swiss
            provisions |= regulations.unplayed_rounds
        if regulations.withdrawals:
            provisions["withdrawals"] = regulations.withdrawals
        if unrated is None:
            provisions["unrated"] = regulations.unrated
    is_usual = provisions == {"unrated": edition.switches.unrated}
    return edition.switches if is_usual else replace(edition.switches, **provisions)


def _system(
    regulations: Regulations | None, tournament: Tournament | None, options: Options
) -> tuple[System | None, str, bool]:
    if options.system:
        return System(options.system), say("event.system-chosen"), True
    if regulations and regulations.system:
        # A document may be that of a whole festival, of which the results are one part.
        read = "system" in regulations.understood
        if not (read and tournament and tournament.system_declared):
            return regulations.system, say("event.system-stated"), True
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
        yield say("event.unknown-language")


def governing_rules(
    regulations: Regulations | None,
    tournament: Tournament | None,
    options: Options,
    table: Table | None = None,
) -> Governing:
    today = options.today or date.today()
    days = first_days(regulations, tournament, table, options)
    if options.edition:
        return _chosen(edition(options.edition), days, today)
    if not days:
        return _by_days((today,), say("event.no-date"), editions())
    lawful = tuple(dict.fromkeys(one for day in days for one in lawful_on(day)))
    governing = _by_days(days, _starts(days), lawful)
    has_results = (
        tournament or table or (regulations and (regulations.results or regulations.standings))
    )
    if has_results or options.date or governing.day >= today:
        return governing
    upcoming = _by_days((today,), say("event.today"), ())
    if (upcoming.edition, upcoming.pairing_edition) == (
        governing.edition,
        governing.pairing_edition,
    ):
        return governing
    return replace(governing, next_event=upcoming)


def first_days(
    regulations: Regulations | None,
    tournament: Tournament | None,
    table: Table | None,
    options: Options,
) -> tuple[date, ...]:
    """Every reading of the first day, from the first source that gives one."""
    if stated := options.date or (regulations.start if regulations else None):
        return (stated,)
    return next((part.start_dates for part in (tournament, table) if part and part.start_dates), ())


def _by_days(days: tuple[date, ...], reason: str, lawful: tuple[Edition, ...]) -> Governing:
    # The earliest reading, so that no event is faulted by a rule that may be later than it.
    day = min(days)
    in_force = edition_on(day)
    others = tuple(other for other in lawful if other != in_force)
    return Governing(in_force, reason, day, pairing_edition_on(day), others)


def _starts(days: tuple[date, ...]) -> str:
    if len({edition_on(day) for day in days}) > 1:
        return say("event.starts-ambiguously", days=sorted(days))
    return say("event.starts", days=sorted(days))


def _chosen(chosen: Edition, days: tuple[date, ...], today: date) -> Governing:
    """Rules are selected by date: the event's first day if it fits, else the edition's last."""
    later = [other.start for other in editions() if other.start > chosen.start]
    last_day = later[0] - timedelta(days=1) if later else max(today, chosen.start)
    day = min(days) if days and edition_on(min(days)) == chosen else last_day
    return Governing(
        chosen, say("event.edition-chosen"), day, pairing_edition_on(min(days or [day]))
    )


def as_regulated(
    tournament: Tournament,
    regulations: Regulations | None,
    system: System | None,
    ranking_list: ResolvedList | None,
) -> Tournament:
    """The results, with the system, rounds and scoring that the regulations give."""
    if tournament.teams and system in (System.SWISS, System.ROUND_ROBIN):
        system = System.of(round_robin=system is System.ROUND_ROBIN, teams=True)
    stated = regulations or Regulations(tournament.file)
    # A number read from prose may be another section's, so it changes no value.
    announced = None if "rounds" in stated.understood else stated.rounds
    listed_first = ranking_list.primary if ranking_list else None
    bye = stated.byes.pairing_allocated
    tournament = replace(
        tournament,
        system=system,
        scheduled_rounds=announced or tournament.scheduled_rounds,
        cycles=stated.cycles or tournament.cycles,
        primary=listed_first or stated.primary or tournament.primary,
        points_first=ranking_list is None or ranking_list.points_first,
        scoring=_scoring(tournament.scoring, stated.scoring, None if tournament.teams else bye),
    )
    if not tournament.teams:
        return tournament
    filed = tournament.match_scoring
    if bye is None and stated.match_scoring and filed.points(Result.PAIRING_BYE) == filed.draw:
        bye = stated.match_scoring.draw
    bye_game_points = stated.byes.pairing_allocated_game_points
    if bye_game_points is None:
        bye_game_points = tournament.bye_game_points
    if bye_game_points is None and _uses_olympiad_rules(ranking_list):
        from c07lint.tiebreak.families import olympiad

        bye_game_points = olympiad.BYE_GAME_POINTS  # its 1 match point is the default, a draw
    return replace(
        tournament,
        match_scoring=_scoring(filed, stated.match_scoring, bye),
        bye_game_points=bye_game_points,
        boards=tournament.boards or stated.boards,
    )


def _uses_olympiad_rules(ranking_list: ResolvedList | None) -> bool:
    tiebreaks = ranking_list.tiebreaks if ranking_list else ()
    return any(tiebreak.kind.family == "olympiad" for tiebreak in tiebreaks)


def _scoring(filed: Scoring, stated: Scoring | None, bye: Fraction | None) -> Scoring:
    scoring = filed
    if stated and (stated.win, stated.draw, stated.loss) != (filed.win, filed.draw, filed.loss):
        scoring = stated  # the file's special values belong to another scale
    if bye is None:
        return scoring
    return replace(scoring, special={**scoring.special, Result.PAIRING_BYE: bye})


LOTS = "lots-settle-ties"
DUMMY_TOPICS = {"virtual-opponent": "virtual-opponent", "own-score": "dummy-own-score"}


def declared_statements(regulations: Regulations) -> Iterator[Statement]:
    spans = regulations.spans
    if regulations.remaining_ties == "lots" and "remaining_ties" not in regulations.understood:
        yield Statement(LOTS, spans["remaining_ties"], "lots", declared=True)
    dummy = regulations.unplayed_rounds.get("dummy", "")
    if topic := DUMMY_TOPICS.get(dummy):
        details = {"capped": False} if dummy == "own-score" else {}
        span = spans["unplayed_rounds.dummy"]
        yield Statement(topic, span, dummy, details=details, declared=True)
