"""Where the keys of a regulations file and its own prose disagree."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from c07lint.event.prose import shown, stated_values
from c07lint.facts.registry import Fact, source
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.model.span import Span
from c07lint.model.tiebreak import OTHER, ResolvedList, kinds
from c07lint.text import series

if TYPE_CHECKING:
    from c07lint.facts import Audit

# A text may name the program where the key names the system.
_FREE_TEXT = ("pairing", "acceleration")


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
    values, system = stated_values(regulations), regulations.system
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
            comparable = key not in (*regulations.understood, *_FREE_TEXT) and stated is not None
            if comparable and stated != written and not _compatible(key, written):
                yield key, shown(stated), shown(written), provision.span
    yield from _lists(event)


def _compatible(key: str, written: object) -> bool:
    """Some rule for unrated players; or a play-off, which may be for the first place alone."""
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
