"""The prizes that an event's regulations state, as forms to start from."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import PurePath
from typing import Any, NamedTuple

from c07lint.browser.prize_amounts import as_typed
from c07lint.browser.prize_form import Form, form_of
from c07lint.draft.outline import Entry, Outline
from c07lint.draft.prizes import add_prizes
from c07lint.event.prose import understanding_of
from c07lint.model.event import Event
from c07lint.model.prizes import Prizes
from c07lint.sentences import say
from c07lint.text import fold


class Source(NamedTuple):
    label: str
    form: Form
    drafted: bool = False  # from prose, and so to be compared with it
    unread: tuple[str, ...] = ()  # what that prose says of prizes, and the form does not
    is_own: bool = True  # False: it may well be another section's
    section: str | None = None  # of the document


def sources_of(event: Event) -> list[Source]:
    stated = event.regulations
    if stated and stated.prizes and stated.prizes.any_offered:
        return [Source(PurePath(stated.file).name, form_of(asdict(stated.prizes), stated))]
    return list(_drafted(event))


def blank_form(event: Event) -> Form:
    """Regulations that name no prize may still say how prizes are shared."""
    stated = event.regulations
    return form_of(asdict((stated and stated.prizes) or Prizes()), stated)


def _drafted(event: Event) -> Iterator[Source]:
    stated = event.regulations
    if not (stated and (prose := stated.document_text) and event.language):
        return
    known = asdict(stated.prizes or Prizes())
    rules = {key: one for key, one in known.items() if one not in (None, ())}
    names = [one.name for one in understanding_of(prose).sections if one.name]
    outline = Outline({"prizes": Entry(rules, stated=False)})
    outline.entries |= {"start": Entry(event.start)} if event.start else {}
    outline.sections = [Outline({"name": Entry(name)}) for name in names]
    add_prizes(outline, [replace(event, section=name) for name in names] or [event])
    file, general = PurePath(prose.file).name, outline.entries["prizes"]
    own = {fold(one.name or "") for one in event.understood} | {fold(event.section or "")}
    found = [one for one in outline.sections if "prizes" in one.entries]
    for section in found:
        name, entry = str(section.entries["name"].value), section.entries["prizes"]
        label = say("prize_form.in-section", file=file, section=name)
        entry = replace(entry, unread=(*entry.unread, *general.unread))
        yield _source(label, entry, event)._replace(is_own=fold(name) in own, section=name)
    if general.todo:
        yield _source(file, general, event)


def _source(label: str, entry: Entry, event: Event) -> Source:
    left: list[Any] = [item.value for item in entry.pending]
    unread = (
        say("prize_form.left-out", name=one["name"], prizes=as_typed(_won(one))) for one in left
    )
    has_prizes = entry.stated and isinstance(entry.value, dict)
    prizes: Any = entry.value
    stated = event.regulations
    form = form_of(prizes, stated) if has_prizes else blank_form(event)
    if stated and "prizes.split" in stated.spans.keys() - stated.understood:
        form = {**form, "split": blank_form(event)["split"]}  # a key or a correction outranks prose
    return Source(label, form, True, tuple(dict.fromkeys((*unread, *entry.unread))))


def _won(category: dict[str, Any]) -> list[Any]:
    return [*category.get("places", ()), *category.get("trophies", ())]
