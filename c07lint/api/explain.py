"""The working behind one participant's place, or behind the order of two."""

import datetime
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from c07lint.api.sheets import Compared
from c07lint.api.standings import Ranked, rank_event, with_games
from c07lint.event.files import open_named
from c07lint.event.loading import Bundle, event_of, parts_of
from c07lint.event.options import Options, as_date
from c07lint.explain.account import account
from c07lint.explain.awards import prize_section, prize_summary
from c07lint.explain.lookup import find_participant
from c07lint.facts import Audit
from c07lint.facts.awarding import Awarding
from c07lint.facts.review import Review
from c07lint.model.errors import InputError, UsageError
from c07lint.model.event import Event
from c07lint.model.explanation import Explanation
from c07lint.sentences import say
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import parse
from c07lint.tiebreak.ledger import basis_notices
from c07lint.tiebreak.playoff import played_off
from c07lint.tiebreak.ranking import rank


def explain(
    path: str | os.PathLike[str],
    player: int | str,
    other: int | str | None = None,
    *,
    tiebreaks: str | Sequence[str] | None = None,
    system: str | None = None,
    edition: str | None = None,
    date: datetime.date | str | None = None,
    encoding: str | None = None,
    unrated: int | None = None,
    after_round: int | None = None,
    section: str | None = None,
    standings: str | os.PathLike[str] | None = None,
) -> Explanation:
    """Explain a place, as `c07lint explain` does.

    `player` and `other` are pairing numbers or parts of names. One that fits nobody, or several,
    raises `UsageError`; a file that cannot be read raises `InputError`. `standings` is the
    published table, in place of any that the file holds or names.
    """
    options = Options(tiebreaks, system, edition, as_date(date), encoding, unrated, after_round)
    event = _with_table(Path(path), Path(standings) if standings else None, options, section)
    ranked, review = rank_event(event, after_round), Audit(event).review
    if review is None or review.ledger.rounds != ranked.ranking.ledger.rounds:
        if "standings" in event.unread or (event.table and after_round is None):
            ranked = replace(ranked, notices=[*ranked.notices, say("published.not-compared")])
        return explain_ranked(ranked, player, other)
    if review.published.list_from_columns or review.published.by_game_points:
        ranked = as_reviewed(event, review, ranked.faults)
    return explain_ranked(ranked, player, other, Compared(event, review))


def _with_table(path: Path, table: Path | None, options: Options, section: str | None) -> Event:
    """The event as `standings` opens it, and its published table if there is one."""
    bundle = Bundle.of(open_named(path, options.encoding))
    games = with_games(bundle, options.encoding, section)
    if table:
        bundle = replace(bundle, standings=open_named(table, options.encoding))
    elif not (games.regulations and games.regulations.standings):
        return event_of(games, options)
    found = parts_of(bundle, options.encoding, wanted=section)
    parts = next((one for one in found if one.tournament and one.section == games.section), games)
    if table and "standings" in parts.unread:
        raise InputError(*parts.problems)
    return event_of(parts, options)


def as_reviewed(event: Event, review: Review, faults: list[str]) -> Ranked:
    """By the published table's own list and round, with the tie-breaks that have no values."""
    published, ledger = review.published, review.ledger
    listed = list(published.tiebreaks or ())
    for one in review.misread:
        if one.column.slot is not None:
            listed[one.column.slot] = parse(f"OTHER_{one.column.column.header or one.key}").tiebreak
    ranking = played_off(rank(ledger, listed), event.playoff)
    notices = list(basis_notices(ledger))
    if published.list_from_columns:
        notices.append(say("published.from-columns"))
        unknown, column = compute.Obstacle("unknown"), compute.Obstacle("column")
        applied = [
            replace(a, obstacle=column) if a.obstacle == unknown else a for a in ranking.applied
        ]
        ranking = replace(ranking, applied=applied)
    return Ranked(event, ranking, notices, faults)


def explain_ranked(
    ranked: Ranked, player: int | str, other: int | str | None = None, table: Compared | None = None
) -> Explanation:
    """The same for an event that is already open."""
    tournament = ranked.ranking.ledger.tournament
    numbers = [find_participant(tournament, one) for one in (player, other) if one is not None]
    if len(set(numbers)) < len(numbers):
        name = tournament.by_number[numbers[0]].name
        raise UsageError(f"`{player}` and `{other}` are both {name}. Name two, or only one.")
    return explain_numbers(ranked, numbers, table)


def explain_numbers(
    ranked: Ranked, numbers: Sequence[int], table: Compared | None = None
) -> Explanation:
    event, ranking = ranked.event, ranked.ranking
    in_order = sorted(numbers, key=lambda number: ranking.ranks.get(number, 0))
    beside = table.beside(in_order) if table else None
    told = account(event, ranking, numbers, ranked.notices, ranked.faults, beside)
    if not (event.regulations and event.regulations.prizes) or set(numbers) - set(ranking.points):
        return told
    awarding = Awarding(event, ranking.points)
    if not awarding.prizes.any_offered:
        return told
    allocation = awarding.by_ranking(ranking)
    entrants = [awarding.entrants[n] for n in sorted(numbers, key=ranking.ranks.__getitem__)]
    wins = " ".join(prize_summary(allocation, one) for one in entrants)
    wins = wins if ranking.ledger.final else say("awards.so-far", text=wins)
    sections = (*told.sections[:2], prize_section(allocation, entrants), *told.sections[2:])
    return replace(told, summary=f"{told.summary} {wins}", sections=sections)
