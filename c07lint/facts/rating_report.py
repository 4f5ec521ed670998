"""What the check of a rating report had to leave out."""

from collections.abc import Iterator, Mapping
from typing import Any

from c07lint.facts.registry import resolve
from c07lint.model.event import Event
from c07lint.sentences import say


def not_checked(event: Event, facts: Mapping[str, Any]) -> Iterator[str]:
    """`facts` is the event as rules see it."""
    if not facts["has_trf"]:
        yield say("rating_report.no-trf")
        return
    yield say("rating_report.no-list")
    if not facts["earliest_start"]:
        yield say("rating_report.no-start")
    elif not facts["submitted"]:
        yield say("rating_report.not-submitted")
    elif (resolve(facts["last_day"]) or facts["end"] or "") < facts["earliest_start"]:
        yield say("rating_report.no-end")
    if not resolve(facts["clock"])["minutes"]:
        yield say("rating_report.no-time-control")
    if len(resolve(facts["playing_days"])) < len(resolve(facts["rounds_with_games"])):
        yield say("rating_report.no-round-dates")
    filed = event.as_filed
    if filed and filed.has_pending:
        first = resolve(facts["open_from_round"])
        if first and first <= filed.rounds:
            yield say("rating_report.in-progress", round=first)
