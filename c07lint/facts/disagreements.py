"""Finds the points on which the regulations, the results file and the table disagree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.columns import Identified, same_tiebreak
from c07lint.facts.pairings.history import games_to_a_round
from c07lint.facts.published import Published
from c07lint.facts.registry import Fact, source
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.model.scoring import Result, Scoring
from c07lint.model.span import Span
from c07lint.model.tiebreak import ResolvedList, Tiebreak
from c07lint.model.tournament import Tournament
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit


Subject = Literal["system", "rounds", "scoring", "tiebreaks"]


class Claim(TypedDict):
    source: Annotated[str, "Such as `the regulations`."]
    value: Annotated[str, "What it says, in words."]
    span: Annotated[Span, "Where."]


class Disagreement(Fact):
    """One for each point on which the regulations, the results file and the table disagree."""

    subject: Annotated[Subject, "The point."]
    first: Annotated[Claim, "The source that c07lint goes by."]
    second: Annotated[Claim, "The other."]


@source("disagreement", Disagreement)
def disagreements(audit: Audit) -> Iterator[Disagreement]:
    event = audit.event
    regulations, filed, table = event.regulations, event.as_filed, event.table
    if regulations and filed:
        yield from _system(regulations, filed)
        yield from _rounds(regulations, filed)
        yield from _scoring(regulations, filed)
    if table and filed and table.after_round and table.after_round > filed.rounds:
        later = say("disagreements.rounds", rounds=table.after_round)
        yield _between(
            "rounds",
            _filed(filed, "rounds", say("disagreements.rounds", rounds=filed.rounds)),
            _claim("table", later, table.heading or Span(table.file)),
        )
    if governing := event.ranking_list:
        yield from _lists(event, governing, audit.published)


def _between(subject: Subject, first: Claim, second: Claim) -> Disagreement:
    return {"span": second["span"], "subject": subject, "first": first, "second": second}


def _claim(origin: str, value: str, span: Span) -> Claim:
    return {"source": say(f"disagreements.{origin}"), "value": value, "span": span}


def _stated(regulations: Regulations, key: str, value: str) -> Claim:
    return _claim("regulations", value, regulations.spans.get(key) or Span(regulations.file))


def _filed(filed: Tournament, key: str, value: str) -> Claim:
    first_row = filed.locate(filed.participants[0], "points" if "scoring" in key else "number")
    return _claim("results", value, filed.spans.get(key) or first_row)


def _system(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated, found = regulations.system, filed.system
    if not stated or not found or stated == found or "other" in (stated, found):
        return
    # A small Swiss in which all meet has the shape of a round robin.
    if not filed.system_declared and found.round_robin and stated.teams == found.teams:
        return
    yield _between(
        "system",
        _stated(regulations, "system", say("disagreements.system", system=stated.label)),
        _filed(
            filed,
            "system",
            say("disagreements.system-with-reason", system=found.label, reason=filed.system_reason),
        ),
    )


def _rounds(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated, announced = regulations.rounds, filed.scheduled_rounds
    if stated and filed.rounds > stated:
        # In a Swiss this is a fault of the pairings, and reported there.
        announced = None if regulations.system and regulations.system.swiss else filed.rounds
    # A round of two games fills two columns. A round robin has them only with several cycles.
    one_cycle = regulations.system and regulations.system.round_robin and not regulations.cycles
    columns = 1 if one_cycle or regulations.cycles == 1 else games_to_a_round(filed)
    if stated and announced and announced not in (stated, stated * columns):
        yield _between(
            "rounds",
            _stated(regulations, "rounds", say("disagreements.rounds", rounds=stated)),
            _filed(filed, "rounds", say("disagreements.rounds", rounds=announced)),
        )


def _scoring(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    pairs = [("scoring", "scoring", regulations.scoring, filed.scoring)]
    if filed.teams:
        pairs.append(
            (
                "scoring.match_points",
                "match_scoring",
                regulations.match_scoring,
                filed.match_scoring,
            )
        )
    # A file with neither a record for its scoring nor a points column says nothing about it.
    shown = any(row.points is not None for row in filed.participants)
    for stated_key, filed_key, stated, found in pairs:
        if stated and _scale(stated) != _scale(found) and (shown or filed_key in filed.spans):
            claims = (
                _stated(regulations, stated_key, say("disagreements.scoring", scoring=stated)),
                _filed(filed, filed_key, say("disagreements.scoring", scoring=found)),
            )
            yield _between("scoring", *claims)
            return
    yield from _bye(regulations, filed)
    if regulations.primary and filed.primary and regulations.primary != filed.primary:
        yield _between(
            "scoring",
            _stated(
                regulations,
                "scoring.primary",
                say("disagreements.primary", score=regulations.primary),
            ),
            _filed(filed, "primary", say("disagreements.primary", score=filed.primary)),
        )


def _bye(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated = regulations.byes.pairing_allocated
    found = (filed.match_scoring if filed.teams else filed.scoring).points(Result.PAIRING_BYE)
    if stated is None or stated == found:
        return
    for row in filed.participants:
        if row.points is not None and any(one.result is Result.PAIRING_BYE for one in row.rounds):
            span = filed.spans.get("scoring") or filed.locate(row, "points")
            yield _between(
                "scoring",
                _stated(
                    regulations, "byes.pairing_allocated", say("disagreements.bye", points=stated)
                ),
                _claim("results", say("disagreements.bye", points=found), span),
            )
            return


def _scale(scoring: Scoring) -> tuple[Fraction, ...]:
    return scoring.win, scoring.draw, scoring.loss


def _lists(
    event: Event, governing: ResolvedList, published: Published | None
) -> Iterator[Disagreement]:
    def claim(listed: ResolvedList) -> Claim:
        entries = (item.entry.span for item in listed.items)
        span = listed.written.span or next(filter(None, entries), None)
        place = span or Span(event.files[0], location="--tiebreaks")
        return _claim(listed.origin, _codes(listed.tiebreaks), place)

    if any(item.fault for item in governing.items):
        return
    primary = (event.tournament.primary or "MP") if event.tournament else None
    for other in event.lists:
        # An option is given to overrule the files.
        rival = other.origin == "results" and governing.origin not in ("option", "results")
        if rival and not _equal(governing.tiebreaks, other.tiebreaks, primary):
            yield _between("tiebreaks", claim(governing), claim(other))
    if published and (stray := _stray_column(published.columns, governing)):
        shown = _codes([one.tiebreak for one in published.columns if one.tiebreak])
        yield _between("tiebreaks", claim(governing), _claim("table", shown, stray.column.span))


def _equal(first: Sequence[Tiebreak], second: Sequence[Tiebreak], primary: str | None) -> bool:
    return len(first) == len(second) and all(
        same_tiebreak(one, other, primary) or one.kind.family == other.kind.family == "other"
        for one, other in zip(first, second, strict=True)
    )


def _stray_column(columns: Sequence[Identified], governing: ResolvedList) -> Identified | None:
    """A table may leave tie-breaks out, or add some for interest once the list is through."""
    listed = governing.tiebreaks
    shown = {one.slot for one in columns}
    last = -1
    for one in columns:
        if one.tiebreak is None or one.tiebreak.kind.family == "other":
            continue
        if one.slot is not None:
            if one.column.position and one.slot < last:
                return one
            last = max(last, one.slot)
            continue
        missing = [tiebreak for slot, tiebreak in enumerate(listed) if slot not in shown]
        in_its_place = any(tiebreak.kind == one.tiebreak.kind for tiebreak in missing)
        too_early = bool(one.column.position) and last < len(listed) - 1
        if in_its_place or (too_early and not any(t.kind.family == "other" for t in missing)):
            return one
    return None


def _codes(tiebreaks: Sequence[Tiebreak]) -> str:
    return ", ".join(one.code for one in tiebreaks) or say("disagreements.no-tiebreak")
