"""Events as they would be read once the drafts are saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from c07lint.event.event import build_event
from c07lint.event.files import Opened
from c07lint.event.options import Options
from c07lint.fix.drafts import Drafts
from c07lint.model.event import Event
from c07lint.read.formats import open_bytes


def reread(events: Sequence[Event], drafts: Drafts, options: Options) -> list[Event]:
    """The events of one regulations file. Raises `InputError` if it no longer reads."""
    first = events[0].regulations
    assert first is not None
    opened = cache(partial(_opened, drafts, options.encoding))
    sections = opened(first.file).regulations()
    # Each section is one event, but regulations without sections may govern several.
    if len(sections) == 1:
        sections = [*sections] * len(events)
    again = []
    for event, section in zip(events, sections, strict=True):
        regulations = section
        document = event.regulations.document_text if event.regulations else None
        if document and not first.is_document:
            regulations = opened(document.file).added_to(section)
        rebuilt = build_event(regulations, event.as_filed, event.table, options)
        again.append(
            replace(
                rebuilt,
                section=event.section,
                not_checked=event.not_checked,
                incomplete=event.incomplete,
                unread=event.unread,
            )
        )
    return again


def _opened(drafts: Drafts, encoding: str | None, name: str) -> Opened:
    return Opened(Path(name), open_bytes(name, drafts.content(name), encoding))
