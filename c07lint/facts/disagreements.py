"""Where the regulations, the results file and the table tell different stories."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from c07lint.facts.columns import Identified, same_tiebreak
from c07lint.facts.published import Published
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.model.scoring import Result, Scoring
from c07lint.model.span import Span
from c07lint.model.tiebreak import ResolvedList, Tiebreak
from c07lint.model.tournament import Tournament
from c07lint.text import count, figure

Subject = Literal["system", "rounds", "scoring", "tiebreaks"]

_SOURCES = {
    "option": "--tiebreaks",
    "regulations": "the regulations",
    "prose": "the regulations' text",
    "results": "the results file",
    "table": "the table",
}


class Claim(NamedTuple):
    source: str  # "the regulations"
    value: str
    span: Span


class Disagreement(NamedTuple):
    subject: Subject
    first: Claim  # of the source that governs
    second: Claim


def disagreements(event: Event, published: Published | None) -> Iterator[Disagreement]:
    regulations, filed = event.regulations, event.as_filed
    if regulations and filed:
        yield from _system(regulations, filed)
        yield from _rounds(regulations, filed)
        yield from _scoring(regulations, filed)
    table = event.table
    if table and filed and table.after_round and table.after_round > filed.rounds:
        yield Disagreement(
            "rounds",
            _filed(filed, "rounds", count(filed.rounds, "round")),
            Claim(
                _SOURCES["table"],
                count(table.after_round, "round"),
                table.heading or Span(table.file),
            ),
        )
    if governing := event.ranking_list:
        yield from _lists(event, governing, published)


def _stated(regulations: Regulations, key: str, value: str) -> Claim:
    return Claim(
        _SOURCES["regulations"], value, regulations.spans.get(key) or Span(regulations.file)
    )


def _filed(filed: Tournament, key: str, value: str) -> Claim:
    first_row = filed.locate(filed.participants[0], "points" if "scoring" in key else "number")
    return Claim(_SOURCES["results"], value, filed.spans.get(key) or first_row)


def _system(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated, found = regulations.system, filed.system
    if not stated or not found or stated == found or "other" in (stated, found):
        return
    # A small Swiss in which all meet has the shape of a round robin.
    if not filed.system_declared and found.round_robin and stated.teams == found.teams:
        return
    yield Disagreement(
        "system",
        _stated(regulations, "system", f"a {stated.label}"),
        _filed(filed, "system", f"a {found.label} ({filed.system_reason})"),
    )


def _rounds(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated, announced = regulations.rounds, filed.scheduled_rounds
    if stated and filed.rounds > stated:
        # In a Swiss this is a fault of the pairings, and reported there.
        announced = None if regulations.system and regulations.system.swiss else filed.rounds
    if stated and announced and stated != announced:
        yield Disagreement(
            "rounds",
            _stated(regulations, "rounds", count(stated, "round")),
            _filed(filed, "rounds", count(announced, "round")),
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
                _stated(regulations, stated_key, _scale(stated)),
                _filed(filed, filed_key, _scale(found)),
            )
            yield Disagreement("scoring", *claims)
            return
    yield from _bye(regulations, filed)
    if regulations.primary and filed.primary and regulations.primary != filed.primary:
        yield Disagreement(
            "scoring",
            _stated(regulations, "scoring.primary", f"{regulations.primary} first"),
            _filed(filed, "primary", f"{filed.primary} first"),
        )


def _bye(regulations: Regulations, filed: Tournament) -> Iterator[Disagreement]:
    stated = regulations.byes.pairing_allocated
    found = (filed.match_scoring if filed.teams else filed.scoring).points(Result.PAIRING_BYE)
    if stated is None or stated == found:
        return
    for row in filed.participants:
        if row.points is not None and any(one.result is Result.PAIRING_BYE for one in row.rounds):
            span = filed.spans.get("scoring") or filed.locate(row, "points")
            yield Disagreement(
                "scoring",
                _stated(regulations, "byes.pairing_allocated", _worth(stated)),
                Claim(_SOURCES["results"], _worth(found), span),
            )
            return


def _scale(scoring: Scoring) -> str:
    return "-".join(map(figure, (scoring.win, scoring.draw, scoring.loss)))


def _worth(points: Fraction) -> str:
    return f"a pairing-allocated bye worth {figure(points)}"


def _lists(
    event: Event, governing: ResolvedList, published: Published | None
) -> Iterator[Disagreement]:
    def claim(listed: ResolvedList) -> Claim:
        entries = (item.entry.span for item in listed.items)
        span = listed.written.span or next(filter(None, entries), None)
        place = span or Span(event.files[0], location="--tiebreaks")
        return Claim(_SOURCES[listed.origin], _codes(listed.tiebreaks), place)

    if any(item.fault for item in governing.items):
        return
    primary = (event.tournament.primary or "MP") if event.tournament else None
    for other in event.lists:
        # An option is given to overrule the files.
        rival = other.origin == "results" and governing.origin not in ("option", "results")
        if rival and not _equal(governing.tiebreaks, other.tiebreaks, primary):
            yield Disagreement("tiebreaks", claim(governing), claim(other))
    if published and (stray := _stray_column(published.columns, governing)):
        shown = _codes([one.tiebreak for one in published.columns if one.tiebreak])
        yield Disagreement(
            "tiebreaks", claim(governing), Claim(_SOURCES["table"], shown, stray.column.span)
        )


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
    return ", ".join(one.code for one in tiebreaks) or "no tie-break"
