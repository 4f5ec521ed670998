"""Knows an event again by what is in it, whatever its files are called."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from c07lint.model.event import Event
from c07lint.text import fold

_SAMPLED = 16


class EventKey(NamedTuple):
    name: str | None
    section: str | None
    start: str | None
    sample: tuple[str, ...]  # the lowest digests of its players or games
    file: str | None = None  # only where there is neither a name nor a player

    @property
    def heading(self) -> tuple[str, str, str]:
        return spelling(self.name or ""), spelling(self.section or ""), self.start or ""

    def likeness(self, other: "EventKey") -> float:
        """For two of one heading: from 1 down to a half if they are one event, and else 0."""
        if self.sample == other.sample:
            return 1
        if self.file != other.file:
            return 0
        if not (self.sample and other.sample):  # regulations, before and after the results came
            return 0.5 if self.name and self.start else 0
        ours, theirs = set(self.sample), set(other.sample)
        lowest = sorted(ours | theirs)[:_SAMPLED]
        shared = sum(one in ours and one in theirs for one in lowest) / len(lowest)
        return shared if shared >= 0.5 else 0


def spelling(text: str) -> str:
    """The same for any case, accents, commas and spacing."""
    return " ".join(fold(text).replace(",", " ").split())


def key_of(event: Event, folder: Path) -> EventKey:
    """`folder` is the baseline's."""
    regulations, tournament = event.regulations, event.tournament
    section = event.section or (regulations.section if regulations else None)
    start = event.start.isoformat() if event.start else None
    rows = tournament.participants if tournament else event.table.rows if event.table else ()
    marks, file = [row.name for row in rows], None
    if tournament and not (event.name and start):
        # A club's evenings have the same players, but not the same games.
        marks = _first_games(event) or marks
    if not (marks or event.name):
        if regulations:
            texts = [one.text for one in (regulations.source, *regulations.prose) if one]
            marks = [line.partition("#")[0] for text in texts for line in text.splitlines()]
        file = _relative(event.files[0], folder) if event.files else None
    return EventKey(event.name, section, start, _sample(marks) or _sample([file or ""]), file)


def parts_of(event: Event) -> frozenset[str]:
    parts = {
        "regulations": event.regulations,
        "results": event.tournament,
        "standings": event.table,
        "prize list": event.prize_list,
    }
    return frozenset(name for name, part in parts.items() if part)


def _first_games(event: Event) -> list[str]:
    rows = event.tournament.by_number if event.tournament else {}
    return [
        " - ".join(sorted(spelling(one.name) for one in (row, rows[cell.opponent])))
        for row in rows.values()
        for cell in row.rounds[:1]
        if cell.opponent in rows
    ]


def _sample(marks: Iterable[str]) -> tuple[str, ...]:
    """The lowest digests of two sets overlap about as much as the sets do."""
    texts = filter(None, map(spelling, marks))
    digests = {sha256(text.encode("utf-8", "replace")).hexdigest()[:6] for text in texts}
    return tuple(sorted(digests)[:_SAMPLED])


def _relative(file: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # on another drive
        return file
