"""The schedule of a round robin, and those who left it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

from c07lint.facts.pairings import berger, roundrobin
from c07lint.facts.pairings.survey import survey_of
from c07lint.facts.registry import Fact, source
from c07lint.facts.sources.results import called
from c07lint.model.scoring import PLAYED

if TYPE_CHECKING:
    from c07lint.facts import Audit


class UnevenPairFact(Fact):
    """One for each pair that a round robin schedules too often or, once it is over, too seldom.
    The games that a late entry or a leaver missed are left aside."""

    name: Annotated[str, "The participant with the lower pairing number."]
    opponent: Annotated[str, "The other."]
    rounds: Annotated[list[int], "The rounds in which they are paired, forfeits included."]
    cycles: Annotated[int, "How often every pair is due to meet."]


@source("uneven_pair", UnevenPairFact)
def uneven_pairs(audit: Audit) -> Iterator[UnevenPairFact]:
    survey = survey_of(audit)
    if survey is None or not survey.round_robin or not survey.tournament.rounds_known:
        return
    tournament = survey.tournament
    for first, second, rounds in roundrobin.uneven_pairs(survey):
        if survey.doubtful_rounds.isdisjoint(rounds):
            yield {
                "span": partial(tournament.locate, first, rounds[-1] if rounds else "name"),
                "name": called(tournament, first),
                "opponent": called(tournament, second),
                "rounds": rounds,
                "cycles": roundrobin.cycles_of(survey),
            }


class BergerFact(Fact):
    """One for a round robin whose first cycle is complete."""

    fits: Annotated[
        berger.Fit, "What agrees with a Berger table, under any numbering and order of rounds."
    ]
    rounds: Annotated[int, "The rounds of that cycle."]
    custom: Annotated[bool, "The event declares a schedule of its own."]


@source("berger", BergerFact)
def berger_order(audit: Audit) -> Iterator[BergerFact]:
    survey = survey_of(audit)
    if survey and survey.round_robin and (rounds := berger.first_cycle(survey)):
        yield {
            "span": partial(survey.tournament.locate, survey.tournament.participants[0], 1),
            "fits": berger.berger_fit(survey, rounds),
            "rounds": len(rounds),
            "custom": survey.method == "custom",
        }


class LeaverFact(Fact):
    """One for each participant who left a round robin with under half of the games played, if the
    published standings count those games."""

    name: Annotated[str, "The participant, with the pairing number."]
    played: Annotated[int, "The games played."]
    scheduled: Annotated[int, "The games due."]


@source("leaver", LeaverFact)
def leavers(audit: Audit) -> Iterator[LeaverFact]:
    survey = survey_of(audit)
    if survey is None or not survey.round_robin or survey.doubtful:
        return
    tournament, published = survey.tournament, audit.published
    for row in roundrobin.counted_leavers(published) if published and published.comparable else ():
        yield {
            "span": partial(tournament.locate, row, "name"),
            "name": called(tournament, row),
            "played": sum(one.result in PLAYED for one in row.rounds),
            "scheduled": roundrobin.cycles_of(survey) * (len(tournament.participants) - 1),
        }
