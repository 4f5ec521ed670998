"""What was understood of a document: each value's field, beside the words that it came from."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from c07lint.browser.checked import Checked
from c07lint.browser.provisions import PROVISIONS, as_text, choice_in_words, in_words, label
from c07lint.event.event import LOTS
from c07lint.model.frozen import frozen
from c07lint.model.report import EventReport
from c07lint.model.span import Quotation, Span
from c07lint.model.statement import Understanding
from c07lint.model.tiebreak import Listed, ResolvedList
from c07lint.report.pages import page
from c07lint.sentences import say

_FIRST = ("date", "end", "system", "rounds", "tiebreaks", "remaining_ties", "unrated")
_ROWS = (*_FIRST, *(path for path in PROVISIONS if path not in _FIRST))
_PATHS = {"date": "start"}  # where a field is not named after its key
_TOLD_HERE = ("understood", "understood-nothing", "not-found", "unsure", "unsettled")


@frozen
class Quote:
    meaning: str
    span: Span | None
    doubtful: bool = False


@frozen
class Words:
    """What the text has on one subject."""

    state: str  # "read", "unsure", "unclear" or "absent"
    quotes: tuple[Quote, ...] = ()


def without_notices(report: EventReport) -> EventReport:
    """Without those that the rows take the place of."""
    told = {f"event.{key}" for key in _TOLD_HERE}
    kept = [one for one in report.notices if getattr(one, "key", None) not in told]
    return replace(report, notices=kept)


def reading(shown: Checked) -> dict[str, Any] | None:
    if not shown.is_document:
        return None
    read = shown.read
    others = [
        Quote(say(f"reading.topic.{one.topic}"), one.span)
        for one in read.statements
        if not (one.topic == LOTS and "remaining_ties" in read.provisions)
    ]
    return {
        "rows": [_row(shown, name) for name in _ROWS],
        "others": page("browser/reading.html", quotes=dict.fromkeys(others), notes=()),
        "has_others": bool(others),
    }


def _row(shown: Checked, name: str) -> dict[str, Any]:
    words = _words(shown, name)
    value, is_typed = shown.understood[name], name in shown.typed
    if is_typed:
        notes = [say("reading.typed-over" if words.quotes else "reading.typed")]
    elif shown.read.language is None:
        notes = [say("reading.state.unread")]
    else:
        notes = [] if words.state == "read" else [say(f"reading.state.{words.state}")]
        if value and not words.quotes and shown.event.files[1:]:
            notes.append(say("reading.from-results"))
    field = PROVISIONS.get(name)
    is_doubtful = words.state in ("unsure", "unclear") and not is_typed
    return {
        "name": name,
        "label": label(name),
        "kind": field and field.kind,
        "choices": [(text, choice_in_words(name, text)) for text in field.choices] if field else [],
        "folded": words.state == "absent" and name not in _FIRST,
        "typed": is_typed,
        "doubtful": is_doubtful,
        "confirmable": is_doubtful and words.state == "unsure" and bool(value),
        "html": page("browser/reading.html", quotes=words.quotes, notes=notes),
    }


def _words(shown: Checked, name: str) -> Words:
    read, path = shown.read, _PATHS.get(name, name)
    if name == "system":
        return _systems(read, shown.understood[name])
    if name == "tiebreaks":
        return _lists([one for one in shown.event.lists if one.origin == "prose"])
    if (provision := read.provisions.get(path)) is None:
        return Words("unclear" if path in read.unsettled else "absent")
    if name == "unrated" and isinstance(provision.value, bool):
        return Words("unclear", (Quote(say("reading.no-rating"), provision.span),))
    text = as_text(provision.value)
    meaning = ""
    if text != shown.understood[name]:
        value = in_words(name, text) if name in PROVISIONS else text
        meaning = say("reading.not-used", value=value)
    return Words("read" if provision.sure else "unsure", (Quote(meaning, provision.span),))


def _systems(read: Understanding, in_force: str) -> Words:
    first = dict(reversed(read.systems))
    quotes = tuple(
        Quote(say("reading.fallback", system=one.label) if one in read.fallbacks else one.label, at)
        for one, at in reversed(first.items())
    )
    if len(quotes) == 1 and read.system == in_force:  # the field says it
        quotes = (replace(quotes[0], meaning=""),)
    is_unclear = quotes or "system" in read.unsettled
    return Words("read" if read.system else "unclear" if is_unclear else "absent", quotes)


def _lists(lists: list[ResolvedList]) -> Words:
    quotes = tuple(quote for one in lists for quote in _list(one, len(lists) > 1))
    if any(item.fault for one in lists for item in one.items):
        return Words("unclear", quotes)
    if any(one.doubtful for one in quotes) or not all(one.written.sure for one in lists):
        return Words("unsure", quotes)
    return Words("read" if quotes else "absent", quotes)


def _list(listed: ResolvedList, is_one_of_several: bool) -> Iterator[Quote]:
    system = listed.written.system
    if is_one_of_several:
        which = say("reading.list-for", system=system.label) if system else say("reading.a-list")
        yield Quote(which, None)
    if not listed.items:
        yield Quote(say("reading.empty-list"), listed.written.span)
    quoted = set()
    for number, item in enumerate(listed.items, 1):
        span = item.entry.span
        if span and span.marked:
            line = "".join(span.quotation)
            if line in quoted:  # a sentence that holds the whole list is quoted once
                span = replace(span, rendered=Quotation("", span.quotation.marked, ""))
            quoted.add(line)
        is_doubtful = bool(item.fault or item.entry.vague)
        yield Quote(f"{number}. {_entry(item)}", span, is_doubtful)


def _entry(item: Listed) -> str:
    tiebreak = item.tiebreak
    kind = "fault" if item.fault else "own" if tiebreak.own_name else "known"
    kind = "vague" if kind == "known" and item.entry.vague else kind
    return say(f"reading.entry.{kind}", name=tiebreak.name, code=tiebreak.code)
