"""The entries of the event's tie-break lists."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, TypedDict, cast

from c07lint.facts.event import SystemFields, event_span, system_fields
from c07lint.facts.registry import Fact, source
from c07lint.model.event import Event
from c07lint.model.span import Span
from c07lint.model.tiebreak import Listed, ResolvedList

if TYPE_CHECKING:
    from c07lint.facts import Audit


class FaultFields(TypedDict):
    kind: Annotated[
        str, "`unknown`, `modifier`, `open-modifier` (lawful, but unclear) or `ambiguous`."
    ]
    cause: Annotated[str, "What is wrong, as a sentence."]
    help: Annotated[str | None, "What to write instead."]
    suggestion: Annotated[str | None, "The code that was probably meant."]


class TiebreakFact(Fact, SystemFields):
    """One for each entry of each tie-break list.

    The system is the list's own where prose ties the list to one, and otherwise the event's.
    """

    code: Annotated[str, "The canonical code with its modifiers, such as `BH/C1`."]
    base: Annotated[str, "The code without modifiers, such as `BH`."]
    name: Annotated[str, "The English name, such as `Buchholz Cut 1`."]
    text: Annotated[str, "The entry as it was written."]
    family: Annotated[str, "The family in `data/tiebreaks.yaml`, such as `buchholz`."]
    article: Annotated[str | None, "The article that defines it."]
    cut: Annotated[int, "How many values a cut removes."]
    median: Annotated[int, "How many values a median removes at each end."]
    position: Annotated[int, "Its place in the list, from 1, leaving out the primary score."]
    last: Annotated[bool, "It ends the list."]
    earlier: Annotated[list[str], "The codes before it in the list."]
    later: Annotated[list[str], "The codes after it."]
    repeatable: Annotated[bool, "It is of Type A, and can decide something new when listed again."]
    for_teams: Annotated[bool, "It exists only for teams, or names a team score."]
    since: Annotated[str | None, "The first edition that has it, if an earlier one lacks it."]
    vague: Annotated[bool, "Its words leave the calculation open."]
    origin: Annotated[str, "Who gives the list: `option`, `regulations`, `prose` or `results`."]
    ranks: Annotated[bool, "Its list is the one that ranks the event."]
    old_name: Annotated[bool, "It is written under a name that C.07 has dropped."]
    fault: Annotated[FaultFields | None, "Why the entry names no tie-break, if it names none."]
    definition: Annotated[str | None, "The organiser's own definition (C.07 4.1)."]


@source("tiebreak", TiebreakFact)
def tiebreaks(audit: Audit) -> Iterator[TiebreakFact]:
    event = audit.event
    for resolved in event.lists:
        codes = [tiebreak.code for tiebreak in resolved.tiebreaks]
        system = system_fields(resolved.written.system or event.system)
        for index, item in enumerate(resolved.items):
            tiebreak = item.tiebreak
            yield {
                "span": entry_span(event, resolved, item),
                "system": system["system"],
                "swiss": system["swiss"],
                "round_robin": system["round_robin"],
                "teams": system["teams"],
                "code": codes[index],
                "base": tiebreak.kind.code,
                "name": tiebreak.name,
                "text": item.entry.text,
                "family": tiebreak.kind.family,
                "article": tiebreak.kind.article,
                "cut": tiebreak.cut,
                "median": tiebreak.median,
                "position": index + 1,
                "last": index + 1 == len(codes),
                "earlier": codes[:index],
                "later": codes[index + 1 :],
                "repeatable": tiebreak.kind.types == "A",
                "for_teams": tiebreak.kind.only == "teams" or tiebreak.score is not None,
                "since": tiebreak.kind.since,
                "vague": item.entry.vague,
                "origin": resolved.origin,
                "ranks": resolved is event.ranking_list,
                "old_name": item.old_name,
                "fault": cast("FaultFields", asdict(item.fault)) if item.fault else None,
                "definition": item.entry.definition,
            }


def entry_span(event: Event, resolved: ResolvedList, item: Listed) -> Span:
    """A list that was given as an option stands in no file, so it borrows the event's."""
    written = item.entry.span or resolved.written.span
    return written or Span(event_span(event).file, location="--tiebreaks")
