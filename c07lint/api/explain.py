"""The working behind one participant's place, or behind the order of two."""

import datetime
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from c07lint.api.standings import Ranked, open_event, rank_event
from c07lint.event.options import Options, as_date
from c07lint.explain.account import account
from c07lint.explain.awards import prize_section, prize_summary
from c07lint.explain.lookup import find_participant
from c07lint.facts.awarding import Awarding
from c07lint.model.errors import UsageError
from c07lint.model.explanation import Explanation
from c07lint.sentences import say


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
) -> Explanation:
    """Explain a place, as `c07lint explain` does.

    `player` and `other` are pairing numbers or parts of names. One that fits nobody, or several,
    raises `UsageError`; a file that cannot be read raises `InputError`.
    """
    options = Options(tiebreaks, system, edition, as_date(date), encoding, unrated, after_round)
    ranked = rank_event(open_event(Path(path), options, section), after_round)
    return explain_ranked(ranked, player, other)


def explain_ranked(
    ranked: Ranked, player: int | str, other: int | str | None = None
) -> Explanation:
    """The same for an event that is already open."""
    tournament = ranked.ranking.ledger.tournament
    numbers = [find_participant(tournament, one) for one in (player, other) if one is not None]
    if len(set(numbers)) < len(numbers):
        name = tournament.by_number[numbers[0]].name
        raise UsageError(f"`{player}` and `{other}` are both {name}. Name two, or only one.")
    return explain_numbers(ranked, numbers)


def explain_numbers(ranked: Ranked, numbers: Sequence[int]) -> Explanation:
    event, ranking = ranked.event, ranked.ranking
    told = account(event, ranking, numbers, ranked.notices, ranked.faults)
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
