"""The pairing checks that an event's files leave no room for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from c07lint.facts.pairings.berger import first_cycle
from c07lint.facts.pairings.survey import survey_of
from c07lint.text import count

if TYPE_CHECKING:
    from c07lint.facts.audit import Audit


def unchecked_pairings(audit: "Audit") -> Iterator[str]:
    tournament, survey = audit.event.tournament, survey_of(audit)
    if tournament is None or not tournament.rounds:
        return
    if survey is None:
        if tournament.system is None:
            yield "the pairing rules: the system is not known, and --system gives it"
        elif tournament.system.swiss or tournament.system.round_robin:
            yield "the pairing rules: the results show no matches between teams"
        else:
            yield "the pairing rules: the event is neither a Swiss nor a round robin"
        return
    if not tournament.rounds_known:
        yield "the pairing rules: the table does not show the rounds"
        return
    if not tournament.colours_known and not tournament.teams:
        yield "the rules on colours: the table does not show them"
    if survey.swiss and survey.games_to_a_round > 1:
        yield "the rules on colours: each round is of two games"
    if survey.rounds < tournament.rounds:
        yield f"the pairings after round {survey.rounds}: they look like a play-off"
    if survey.doubtful_rounds:
        rounds = count(len(survey.doubtful_rounds), "round")
        yield f"the pairings of {rounds} with contradictory games, and of those who played them"
    elif survey.round_robin and first_cycle(survey) is None:
        yield "the Berger order: it needs a complete first cycle, of 3 to 40 participants"
