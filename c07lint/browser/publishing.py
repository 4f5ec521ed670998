"""The regulations file and the wording to publish, with the corrections, and what they omit."""

from base64 import b64encode
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import PurePath
from typing import Any

from c07lint.browser.checked import Checked
from c07lint.browser.prizes import TypedPrizes
from c07lint.browser.provisions import PROVISIONS, label
from c07lint.browser.reading import Quote
from c07lint.browser.words import for_page
from c07lint.draft.for_prizes import keys_of_prizes
from c07lint.draft.from_files import outline_of_events
from c07lint.draft.outline import Answers, Entry, Item, Outline, as_yaml
from c07lint.event.event import DUMMY_TOPICS, LOTS
from c07lint.model.errors import InputError, UsageError
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.model.stray import applicable, stray_keys
from c07lint.model.system import System
from c07lint.read.regulations import read_regulations
from c07lint.render import compose, encode, languages
from c07lint.report.pages import page
from c07lint.sentences import say
from c07lint.text import fold
from c07lint.tiebreak.lists import list_from_option

_REWORDED = ("old-name",)

Typed = Mapping[Hashable, TypedPrizes]  # by event


def regulations_file(sections: Sequence[Checked], prizes: Typed) -> dict[str, str]:
    if not sections[0].is_document:
        raise UsageError(say("reading.no-document"))
    origin = sections[0].written[0].path.name
    outline = _outline(sections)
    note = "" if _place_prizes(outline, sections, prizes) else say("reading.unplaced-in-file")
    return {"name": "regulations.yaml", "text": as_yaml(outline, origin), "note": note}


def _outline(sections: Sequence[Checked]) -> Outline:
    return outline_of_events({_alone(one.event): _answers(one) for one in sections}, date.today())


def _place_prizes(outline: Outline, sections: Sequence[Checked], prizes: Typed) -> bool:
    """Puts typed prizes in place of those that were read. False if some have no clear place."""
    parts = {fold(name or ""): part for name, part in _parts(outline)}
    is_whole = True
    for one in sections:
        if not (typed := prizes.get(one.key)):
            continue
        names = filter(None, (one.event.section, one.read.name, typed.section))
        part = next((parts[fold(name)] for name in names if fold(name) in parts), None)
        if not part and len(sections) == 1:
            has_own = any("prizes" in section.entries for section in outline.sections)
            part = None if has_own else outline
        if not part:
            is_whole = False
            continue
        assert typed.stated.prizes
        keys = keys_of_prizes(typed.stated.prizes)
        read = part.entries.get("prizes", Entry(keys))
        given = {fold(category.name) for category in typed.stated.prizes.categories}
        pending = (x for x in read.pending if fold(_category_name(x)) not in given)
        part.entries["prizes"] = Entry(keys, pending=tuple(pending), unread=read.unread)
    return is_whole


def _category_name(item: Item) -> str:
    assert isinstance(item.value, dict)
    return str(item.value["name"])


def _alone(event: Event) -> Event:
    """Results beside the document add only what the fields show."""
    lists = tuple(one for one in event.lists if one.origin == "prose")
    stated, read = event.regulations, event.understood[0]
    assert stated
    # A draft leaves "rated" to the default, but here its field has put it before the organiser.
    is_sure = "rated" in read.provisions and read.provisions["rated"].sure
    stated = replace(
        stated,
        section=stated.section or read.name or event.section,
        understood=stated.understood - {"rated"} if is_sure else stated.understood,
    )
    return replace(event, regulations=stated, as_filed=None, lists=lists or event.lists)


def _answers(one: Checked) -> Answers:
    options, split = one.options, one.typed.get("prizes.split")
    return Answers(
        system=System(options.system) if options.system else None,
        start=options.date or (one.event.start if one.event.as_filed else None),
        tiebreaks=one.typed.get("tiebreaks"),
        unrated=options.unrated,
        prizes=None if split is None else {"split": split} if split else {},
    )


def wording(sections: Sequence[Checked], prizes: Typed, language: str = "") -> dict[str, Any]:
    language = language or sections[0].event.language or "en"
    if sections[0].is_document:
        outline = _outline(sections)
        is_placed = _place_prizes(outline, sections, prizes)
        stated = _from_outline(outline)
        omitted = [*_not_carried(sections, stated), *_not_drafted(outline)]
        to_compare = list(_to_compare(sections, outline))
    else:
        stated, is_placed = _corrected(sections, prizes), True
        omitted, to_compare = list(_not_rendered(stated)), []
    if not is_placed:
        omitted.append(Quote(say("reading.unplaced-prizes"), None))
    elif prizes:
        to_compare.append(say("reading.typed-prizes"))
    try:
        document = compose(stated, language)
    except InputError as error:
        raise UsageError(say("reading.unknown-tiebreak", cause=error.problems[0].cause)) from None
    html = page(
        "browser/wording.html",
        document=document,
        is_document=sections[0].is_document,
        omitted=dict.fromkeys(omitted),
        to_compare=dict.fromkeys(to_compare),
        is_faulted=any(one.report.verdict == "failed" for one in sections),
    )
    return {
        "html": html,
        "language": language,
        "languages": [(code, say(f"reading.language.{code}")) for code in languages()],
        "name": f"{PurePath(sections[0].written[0].path).stem}-wording-{language}.docx",
        "docx": b64encode(encode(document, "docx")).decode(),
    }


def _corrected(sections: Sequence[Checked], prizes: Typed) -> list[Regulations]:
    """The sections of a YAML file."""
    events = {one.event.regulations.section: one for one in sections if one.event.regulations}
    found = []
    for one in sections[0].written[0].regulations():
        if checked := events.get(one.section):
            if form := prizes.get(checked.key):
                ties = form.stated.remaining_ties
                one = replace(one, prizes=form.stated.prizes, remaining_ties=ties)
            typed = checked.options
            listed = list_from_option(typed.tiebreaks).written if typed.tiebreaks else None
            one = replace(
                one,
                start=typed.date or one.start,
                system=System(typed.system) if typed.system else one.system,
                tiebreaks=listed or one.tiebreaks,
                unrated=one.unrated if typed.unrated is None else typed.unrated,
            )
        found.append(one)
    return _in_order(found)


def _in_order(stated: list[Regulations]) -> list[Regulations]:
    if any(one.start and one.end and one.end < one.start for one in stated):
        raise UsageError(say("reading.ends-before"))
    return stated


def _from_outline(outline: Outline) -> Sequence[Regulations]:
    for name, part in _parts(outline):
        entries = outline.entries | part.entries
        if not (part.sections or entries["system"].stated):
            raise UsageError(_under(name, say("reading.no-system")))
        start, end = (entries.get(key) for key in ("start", "end"))
        if start and end and start.stated and end.stated and str(end.value) < str(start.value):
            raise UsageError(_under(name, say("reading.ends-before")))
    try:
        return read_regulations("regulations.yaml", as_yaml(outline).encode())
    except InputError as error:
        raise UsageError(say("reading.unwritable", cause=error.problems[0].cause)) from None


def _parts(outline: Outline) -> Iterator[tuple[str | None, Outline]]:
    yield None, outline
    yield from ((str(one.entries["name"].value), one) for one in outline.sections)


def _under(section: str | None, text: str) -> str:
    return f"{section}: {text}" if section else text


def _not_carried(sections: Sequence[Checked], stated: Sequence[Regulations]) -> Iterator[Quote]:
    """What was read or typed, and is not in the regulations that are written out."""
    for one in sections:
        read, section = one.read, one.event.section
        own = [applicable(x) for x in [x for x in stated if x.section == section] or stated]
        for name, path in {
            "date": "start",
            "unrated": "unrated",
            **{x: x for x in PROVISIONS},
        }.items():
            provision = read.provisions.get(path)
            is_given = one.typed.get(name, provision or path in read.unsettled)
            is_denied = path == "playoff" and one.typed.get(name) == "no"
            if is_given and not is_denied and not any(_has(x, path) for x in own):
                is_unclear = not (provision or name in one.typed)
                what = say("reading.no-value", field=label(name)) if is_unclear else label(name)
                yield Quote(_under(section, what), provision.span if provision else None)
        if read.name and one.event.regulations and read.name != one.event.regulations.section:
            yield Quote(say("reading.other-sections", name=read.name), None)
        for statement in read.statements:
            topic = statement.topic
            is_written = (
                topic in _REWORDED
                or (topic == LOTS and any(x.remaining_ties == "lots" for x in own))
                or (topic == LOTS and "remaining_ties" in one.typed)
                or any(DUMMY_TOPICS.get(x.unplayed_rounds.get("dummy", "")) == topic for x in own)
            )
            if not is_written:
                yield Quote(say(f"reading.topic.{topic}"), statement.span)
        for system, span in read.systems:
            if system in read.fallbacks:
                yield Quote(say("reading.fallback", system=system.label), span)
            elif "system" not in one.typed and all(system != x.system for x in stated):
                yield Quote(say("reading.other-system", system=system.label), span)


def _has(stated: Regulations, path: str) -> bool:
    if path == "byes.half_point":
        return stated.byes.half_point_offered or stated.byes.half_point_max == 0
    return path in stated.spans and stated.value(path) is not None


def _not_drafted(outline: Outline) -> Iterator[Quote]:
    for name, part in _parts(outline):
        if entry := part.entries.get("prizes"):
            for item in entry.pending:
                yield Quote(_under(name, say("reading.category", name=_category_name(item))), None)
            for line in entry.unread:
                yield Quote(_under(name, say("reading.prize-line", line=line)), None)
        if (entry := part.entries.get("tiebreaks")) and not entry.stated:
            yield Quote(_under(name, say("reading.no-list")), None)


def _to_compare(sections: Sequence[Checked], outline: Outline) -> Iterator[str]:
    """What is written out, though the text may mean something else."""
    for one in sections:
        read, section = one.read, one.event.section
        names = {"start": "date"}
        unsure = [names.get(path, path) for path, said in read.provisions.items() if not said.sure]
        entries = (entry for listed in read.lists for entry in listed.entries)
        if any(entry.vague for entry in entries) or not all(x.sure for x in read.lists):
            unsure.append("tiebreaks")
        for name in unsure:
            if name in one.understood and name not in one.typed:
                yield _under(section, say("reading.compare", field=label(name)))
        for item in one.event.ranking_list.items if one.event.ranking_list else ():
            if item.tiebreak.own_name and not item.entry.definition:
                yield _under(section, say("reading.undefined", name=item.tiebreak.own_name))
    for section, part in _parts(outline):
        prizes, title = part.entries.get("prizes"), part.entries.get("name")
        if prizes and prizes.stated and prizes.todo:
            yield _under(section, say("reading.compare-prizes"))
        if section and title and title.todo:
            yield _under(section, say("reading.made-up-section"))


def _not_rendered(stated: Sequence[Regulations]) -> Iterator[Quote]:
    for one in stated:
        for key in stray_keys(one, one.system):
            yield Quote(for_page(say("reading.stray")), one.spans[key])
        for key in ("text", "document", "extra"):
            if key in one.spans:
                yield Quote(say(f"reading.own.{key}"), one.spans[key])
