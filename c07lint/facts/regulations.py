"""What the regulations provide, and where their keys and their own prose disagree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, cast

from c07lint.event.prose import shown
from c07lint.facts.certainty import overlap
from c07lint.facts.event import SystemFields, system_fields
from c07lint.facts.registry import Fact, source
from c07lint.facts.tiebreaks import entry_span
from c07lint.model.event import Event
from c07lint.model.regulations import KEYS, Regulations
from c07lint.model.span import Span
from c07lint.model.statement import Statement
from c07lint.model.stray import stray_keys
from c07lint.model.tiebreak import OTHER, ResolvedList, kinds
from c07lint.text import series
from c07lint.tiebreak.editions import editions, has_article

if TYPE_CHECKING:
    from c07lint.facts import Audit

_OLD_NAME = "old-name"
_NO_DETAILS = dict.fromkeys(
    ("article", "capped", "code", "complete", "edition", "excepted", "how", "before_start")
)
_OWN_PROVISION = "16.6"
_NEARBY = 2  # lines


class StatementFact(Fact, SystemFields):
    """One for each provision found in the regulations' keys or prose.

    The system is the statement's own where prose ties it to one, and otherwise the event's.
    A field that belongs to another topic is none.
    """

    topic: Annotated[
        str,
        "`lots-settle-ties`, `virtual-opponent`, `dummy-own-score`, `cites-article`, "
        "`cites-edition`, `sb-cut-drops-opponent`, `forfeits-count-as-games`, `old-name`, "
        "`no-fixed-list`, `list-elsewhere`, `rematch-allowed` or `bye-value-varies`.",
    ]
    text: Annotated[str, "The words that say it."]
    topics: Annotated[list[str], "Every topic found in those same words."]
    declared: Annotated[bool, "It is given by a key, not read from prose."]
    deliberate: Annotated[bool, "It or its neighbour cites article 16.6."]
    how: Annotated[str | None, "`no-fixed-list`: `program`, `later` or `drawn`."]
    before_start: Annotated[bool | None, "`no-fixed-list`: that happens before the first round."]
    in_edition: Annotated[bool | None, "`cites-article`: the edition in force has it, if known."]
    in_later_edition: Annotated[bool | None, "`cites-article`: the newest edition has it."]
    article: Annotated[str | None, "`cites-article`: the number, such as `14.6`."]
    edition: Annotated[str | None, "`cites-edition`: the edition of C.07, such as `2024-08`."]
    capped: Annotated[bool | None, "`dummy-own-score`: the text also limits the score."]
    complete: Annotated[
        bool | None, "`sb-cut-drops-opponent`: the text also says which of several level goes."
    ]
    excepted: Annotated[bool | None, "`forfeits-count-as-games`: the text gives the exceptions."]
    code: Annotated[str | None, "`old-name`: the tie-break's present code."]


@source("statement", StatementFact)
def statements(audit: Audit) -> Iterator[StatementFact]:
    event = audit.event
    entries = list(_old_names_in_lists(event))
    every = (*entries, *event.statements)
    citations = [one.span for one in every if one.details.get("article") == _OWN_PROVISION]
    topics: dict[str, list[str]] = {}
    for statement in every:
        topics.setdefault(statement.text, []).append(statement.topic)
    for statement in every:
        if statement not in entries and _repeats_an_entry(statement, entries):
            continue
        cited = str(statement.details.get("article", ""))
        fact = {
            **_NO_DETAILS,
            **statement.details,
            **system_fields(statement.system or event.system),
            "span": statement.span,
            "topic": statement.topic,
            "text": statement.text,
            "topics": topics[statement.text],
            "declared": statement.declared,
            "deliberate": _OWN_PROVISION in statement.text
            or any(_beside(statement.span, span) for span in citations),
            "in_edition": has_article(event.governing.edition, cited) if cited else None,
            "in_later_edition": has_article(editions()[-1], cited) if cited else None,
        }
        yield cast(StatementFact, fact)


def _old_names_in_lists(event: Event) -> Iterator[Statement]:
    """An old name is the same thing in a list as in a sentence, so one topic covers both."""
    for resolved in event.lists:
        for item in resolved.items:
            if item.old_name:
                yield Statement(
                    _OLD_NAME,
                    entry_span(event, resolved, item),
                    item.entry.text,
                    resolved.written.system,
                    {"code": item.tiebreak.kind.code},
                    declared=resolved.origin != "prose",
                )


def _beside(one: Span, other: Span) -> bool:
    near = abs((one.line or 0) - (other.line or 0)) <= _NEARBY
    return near and (one.file, one.location) == (other.file, other.location)


def _repeats_an_entry(statement: Statement, entries: list[Statement]) -> bool:
    return statement.topic == _OLD_NAME and any(
        overlap(statement.span, entry.span) for entry in entries
    )


class StrayKeyFact(Fact):
    """One for each key that is stated for this event, but belongs to another kind."""

    key: Annotated[str, "Its path, such as `byes.half_point`."]
    written: Annotated[str, "The same, with the value if it is that which does not fit."]
    belongs_to: Annotated[str, "`swiss`, `round-robin` or `teams`."]


@source("stray_key", StrayKeyFact)
def strays(audit: Audit) -> Iterator[StrayKeyFact]:
    stated, tournament = audit.event.regulations, audit.event.tournament
    if stated is None:
        return
    for key, kind in stray_keys(stated, audit.event.system).items():
        if not (kind == "teams" and tournament and tournament.teams):
            written = f"{key}: {stated.value(key)}" if key in ("pairing", "cycles") else key
            yield {"span": stated.spans[key], "key": key, "written": written, "belongs_to": kind}


class MismatchFact(Fact):
    """One for each key whose value the regulations' own text or document contradicts."""

    key: Annotated[str, "The key's path, such as `rounds`."]
    stated: Annotated[str, "The key's value."]
    written: Annotated[str, "What the text was understood to say."]
    key_span: Annotated[Span, "The key."]


@source("mismatch", MismatchFact)
def mismatches(audit: Audit) -> Iterator[MismatchFact]:
    event, regulations = audit.event, audit.event.regulations
    if regulations is None or regulations.is_document or not event.understood:
        return
    for key, stated, written, span in _differing(event, regulations):
        key_span = regulations.spans[key]
        yield {"span": span, "key": key, "stated": stated, "written": written, "key_span": key_span}


def _differing(event: Event, regulations: Regulations) -> Iterator[tuple[str, str, str, Span]]:
    system, stated_keys = regulations.system, regulations.spans.keys() - regulations.understood
    values = {
        path: regulations.value(path) for path in stated_keys & KEYS.keys() if KEYS[path].compared
    }
    for understood in event.understood:
        named = dict(understood.systems)
        if system and named and all(one.round_robin != system.round_robin for one in named):
            yield (
                "system",
                system.label,
                series(one.label for one in named),
                understood.systems[0][1],
            )
        # A festival's text has a value for each section, and only one of them may be understood.
        for key, provision in () if regulations.section else understood.provisions.items():
            stated, written = values.get(key), provision.value
            if stated is not None and stated != written and not _compatible(key, written):
                yield key, shown(stated), shown(written), provision.span
    yield from _lists(event)


def _compatible(key: str, written: object) -> bool:
    """Too vague to contradict a key: some rule for unrated players, or a play-off for a title."""
    return (key, written) in (("unrated", True), ("remaining_ties", "play-off"))


def _lists(event: Event) -> Iterator[tuple[str, str, str, Span]]:
    stated = next((one for one in event.lists if one.origin == "regulations"), None)
    round_robin = event.system and event.system.round_robin
    written = [
        one
        for one in event.lists
        if one.origin == "prose"
        and (one.written.system is None or one.written.system.round_robin == round_robin)
    ]
    if stated is None or any(item.fault for item in stated.items):
        return
    own = _loosely(stated)
    # One name in a sentence may be a remark on an entry, not a list.
    rivals = [one for one in written if len(one.items) > 1 or not set(_loosely(one)) <= set(own)]
    if rivals and not any(_agree(own, one) for one in rivals):
        first = rivals[0]
        span = first.written.span or first.written.entries[0].span
        if span and first.items:
            yield "tiebreaks", _codes(stated), _codes(first), span


def _agree(own: list[str], written: ResolvedList) -> bool:
    return len(own) == len(written.items) and all(
        code == other or (item.entry.vague and code.split("/")[0] == other.split("/")[0])
        for code, other, item in zip(own, _loosely(written), written.items, strict=True)
    )


def _loosely(listed: ResolvedList) -> list[str]:
    """Prose seldom tells WIN from WON, and names its own tie-breaks in its own words."""
    codes = ("OTHER" if one.own_name else one.code for one in listed.tiebreaks)
    return [kinds().get(code, OTHER).in_prose or code for code in codes]


def _codes(listed: ResolvedList) -> str:
    return ", ".join(one.code for one in listed.tiebreaks)
