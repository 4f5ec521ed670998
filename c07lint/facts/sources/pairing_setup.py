"""What is fixed before the first round: the rounds, the pairing numbers and any acceleration."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypedDict

from c07lint.facts.pairings import seeding
from c07lint.facts.pairings.survey import Cell, survey_of
from c07lint.facts.registry import Fact, Lazy, source
from c07lint.facts.sources.results import called
from c07lint.model.span import Span

if TYPE_CHECKING:
    from c07lint.facts import Audit


class OverrunFact(Fact):
    """One if the results have more rounds than were announced, leaving aside a play-off."""

    announced: Annotated[int, "By the regulations, or else by the results file."]
    paired: Annotated[int, "The rounds paired. A round of two games counts once."]
    announced_in: Annotated[str, "`the regulations` or `the results file`."]
    announced_span: Annotated[Span | None, "Where."]


@source("overrun", OverrunFact)
def overrun(audit: Audit) -> Iterator[OverrunFact]:
    survey, regulations = survey_of(audit), audit.event.regulations
    if survey is None or not survey.tournament.rounds_known:
        return
    tournament, paired = survey.tournament, survey.pairing_of(survey.rounds)
    announced = tournament.scheduled_rounds
    if not announced or paired <= announced:
        return
    surplus = range(announced * survey.games_to_a_round + 1, survey.rounds + 1)
    cells = (Cell(row, number) for number in surplus for row in tournament.participants)
    if cell := next((one for one in cells if one.entry.opponent and survey.trusts(one)), None):
        stated = regulations if regulations and regulations.rounds else None
        yield {
            "span": partial(tournament.locate, *cell),
            "announced": announced,
            "paired": paired,
            "announced_in": "the regulations" if stated else "the results file",
            "announced_span": (stated or tournament).spans.get("rounds"),
        }


class InversionFields(TypedDict):
    name: Annotated[str, "The player with the higher rating."]
    rating: Annotated[int | None, "That rating."]
    after: Annotated[str, "The player who is numbered just ahead."]
    after_rating: Annotated[int | None, "That player's rating."]


class SeedingFact(Fact):
    """One if the rated players who began a Swiss are not numbered in order of rating."""

    compared: Annotated[int, "How many such players there are."]
    breaks: Annotated[int, "How many have a higher rating than the one before."]
    inversions: Annotated[Lazy[list[InversionFields]], "Those players."]
    by_rank: Annotated[Lazy[bool], "The rank column gives the order of rating instead."]


@source("seeding", SeedingFact)
def initial_order(audit: Audit) -> Iterator[SeedingFact]:
    if (survey := survey_of(audit)) is None or not survey.swiss:
        return
    tournament, rows = survey.tournament, seeding.rated_starters(survey)
    if pairs := seeding.inversions(rows):
        yield {
            "span": partial(tournament.locate, pairs[0][1], "number"),
            "compared": len(rows),
            "breaks": len(pairs),
            "inversions": lambda: [
                {
                    "name": called(tournament, row),
                    "rating": row.rating,
                    "after": called(tournament, ahead),
                    "after_rating": ahead.rating,
                }
                for ahead, row in pairs
            ],
            "by_rank": partial(seeding.ranks_follow_ratings, rows),
        }


class VirtualPointsFact(Fact):
    """One if the results of a Swiss give virtual points, or name the Baku method."""

    last_round: Annotated[int | None, "The last round with virtual points, if any are given."]


@source("virtual_points", VirtualPointsFact)
def virtual_points(audit: Audit) -> Iterator[VirtualPointsFact]:
    if (survey := survey_of(audit)) is None or not survey.swiss:
        return
    tournament = survey.tournament
    if given := [one for one in tournament.accelerations if one.points and one.rounds]:
        yield {"span": given[0].span, "last_round": max(one.rounds[-1] for one in given)}
    elif not tournament.accelerations and "BAKU" in (tournament.pairing or ""):
        yield {"span": tournament.spans.get("pairing") or Span(tournament.file), "last_round": None}
