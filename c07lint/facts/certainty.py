"""What was read from prose without certainty, and what rests on such a reading."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import TYPE_CHECKING, Annotated, NamedTuple

from c07lint.facts.event import event_span
from c07lint.facts.registry import Fact, source
from c07lint.model.event import Event
from c07lint.model.span import Span
from c07lint.model.statement import TiebreakList, Understanding
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit

DOUBT = "doubt"
_LIST = "tiebreaks"
_MAIN = (_LIST, "system", "rounds", "start")

# The fields and sources of facts that follow from a key, besides the field of its own name.
_STANDINGS = {"discrepancy", "disagreement"}
_FOLLOWING = {
    _LIST: {"discrepancy"},
    "system": {"swiss", "round_robin", "teams", *_STANDINGS},
    "start": {"day", "edition", "in_edition", "earlier_editions", "pairing_edition", *_STANDINGS},
    "scoring": {"primary", "score", *_STANDINGS},
    "unrated": _STANDINGS,
}


class Doubt(NamedTuple):
    key: str  # its path in the regulations file
    span: Span | None  # None where the text gives several values and none was taken
    in_use: bool = True  # False where it concerns only a list that does not rank the event
    items: tuple[Span, ...] = ()  # of a list; in a PDF or a web page, `span` is only the first

    @property
    def subject(self) -> str:
        return say(f"certainty.{self.key.partition('.')[0]}")

    def affects(self, names: Set[str], span: Span) -> bool:
        """Whether a finding at `span` rests on this, if its rule goes by those names."""
        places = filter(None, (self.span, *self.items))
        if (self.key == _LIST or not self.in_use) and any(overlap(one, span) for one in places):
            return True
        # Without a first day today's rules apply, which the report says in any case.
        if self.key == "start" and not self.span:
            return False
        owner = self.key.partition(".")[0]
        return self.in_use and not names.isdisjoint({owner, *_FOLLOWING.get(owner, ())})


def doubts(event: Event) -> list[Doubt]:
    found = [doubt for one in event.understood for doubt in _in_provisions(event, one)]
    for listed in event.lists:
        if listed.origin == "prose" and not listed.written.sure:
            found.append(_of_list(_LIST, listed.written, in_use=listed is event.ranking_list))
    for one in event.understood:
        conditional = (listed for listed in one.lists if listed.system in one.fallbacks)
        if one.system == event.system:
            found += [_of_list("system", listed, in_use=False) for listed in conditional]
    return found


def _of_list(key: str, listed: TiebreakList, *, in_use: bool) -> Doubt:
    return Doubt(key, listed.span, in_use, tuple(one.span for one in listed.entries if one.span))


def _in_provisions(event: Event, understood: Understanding) -> Iterator[Doubt]:
    assert event.regulations
    taken = event.regulations.understood
    for key, provision in understood.provisions.items():
        if not provision.sure and key in taken and not _known_otherwise(event, key):
            yield Doubt(key, provision.span)
    for key in sorted(understood.unsettled):
        stated = key in event.regulations.spans and key not in taken
        if not stated and not _known_otherwise(event, key):
            yield Doubt(key, None)


def _known_otherwise(event: Event, key: str) -> bool:
    """An option or the results file settles it."""
    regulations = event.regulations
    if key == "start":
        read = regulations.start if regulations else None
        chosen = any(option.startswith(("--date", "--edition")) for option in event.stated)
        return chosen or (event.start is not None and event.start != read)
    if key == "system":
        chosen = any(option.startswith("--system") for option in event.stated)
        return chosen or bool(event.as_filed and event.as_filed.system_declared)
    return False


def overlap(one: Span, other: Span) -> bool:
    if one.file == other.file and one.offsets and other.offsets:
        return one.offsets[0] < other.offsets[1] and other.offsets[0] < one.offsets[1]
    return str(one) == str(other) and one.excerpt == other.excerpt


def reported(event: Event) -> list[Doubt]:
    """A minor key with several values counts as not found, and a fallback is no misreading."""
    guessed = (one for one in doubts(event) if one.in_use or one.key == _LIST)
    found = [one for one in guessed if one.span or one.key in _MAIN]
    # The last day is read with the first, so one doubt of the dates is enough.
    has_start = any(one.key == "start" for one in found)
    return [one for one in found if not (has_start and one.key == "end")]


class DoubtFact(Fact):
    """One for each list or value that was read from prose without certainty."""

    key: Annotated[str, "The key's path, such as `rounds` or `tiebreaks`."]
    subject: Annotated[str, "The same in words, such as `the first day`."]
    taken: Annotated[bool, "The likeliest reading is used; otherwise there was none to prefer."]


@source(DOUBT, DoubtFact)
def doubt_facts(audit: Audit) -> Iterator[DoubtFact]:
    for one in reported(audit.event):
        span = one.span or event_span(audit.event)
        yield {"span": span, "key": one.key, "subject": one.subject, "taken": bool(one.span)}
