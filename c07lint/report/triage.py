"""Sorts a season's events as a rating officer does: by what is to be done with each."""

from collections.abc import Collection
from pathlib import PurePath
from typing import Literal, NamedTuple

from c07lint.model.errors import Problem
from c07lint.model.report import EventReport, Report
from c07lint.read.names import containers_of, is_container
from c07lint.report.plain import statement
from c07lint.report.words import title
from c07lint.text import count

Pile = Literal["send-back", "look-at", "accept", "unchecked"]
HEADINGS: dict[Pile, str] = {
    "send-back": "Send back",
    "look-at": "Look at",
    "accept": "Accept",
    "unchecked": "Could not be checked",
}


class Entry(NamedTuple):
    title: str
    file: str | None  # None if the title names it
    reason: str | None
    number: int | None = None  # of the event in the report, from 1

    def __str__(self) -> str:
        where = f"{self.title} ({self.file})" if self.file else self.title
        return f"{where}: {self.reason}" if self.reason else where


def is_season(report: Report) -> bool:
    others = len(unread_files(report)) + len(_with_nothing_to_check(report))
    return len(report.events) + others > 1


def unread_files(report: Report) -> dict[str, list[Problem]]:
    files: dict[str, list[Problem]] = {}
    for problem in report.unreadable:
        files.setdefault(problem.file, []).append(problem)
    return files


def pile(event: EventReport, unread: Collection[str]) -> Pile:
    """`unread` are the report's files that could not be read."""
    severities = {finding.severity for finding in event.findings if not finding.is_gap}
    if "error" in severities:
        return "send-back"
    if not event.verified:
        return "unchecked"
    is_whole = event.status == "clean" and not any(file in unread for file in event.files)
    return "accept" if is_whole else "look-at"


def piles(report: Report) -> dict[str, list[Entry]]:
    """By their headings, the empty ones too. Every event and unreadable file is in one."""
    unread = unread_files(report)
    found: dict[Pile, list[Entry]] = {name: [] for name in HEADINGS}
    for number, event in enumerate(report.events, 1):
        name = pile(event, unread)
        file = event.files[0] if event.files and (event.name or event.section) else None
        found[name].append(Entry(title(event), file, _reason(event, name), number))
    found["unchecked"] += (Entry(file, None, first.cause) for file, (first, *_) in unread.items())
    found["unchecked"] += _with_nothing_to_check(report)
    return {HEADINGS[name]: entries for name, entries in found.items()}


def _with_nothing_to_check(report: Report) -> list[Entry]:
    """Archives and mail whose whole content was passed over. Their senders await an answer too."""
    files = [*unread_files(report), *(file for event in report.events for file in event.files)]
    listed = set(map(_as_received, files))
    entries = []
    for one in report.skipped:
        received = _as_received(one.file)
        if received not in listed and is_container(PurePath(received)):
            listed.add(received)
            member = one.file.removeprefix(received).lstrip("!/\\")
            entries.append(Entry(received, None, ": ".join(filter(None, (member, one.reason)))))
    return entries


def _as_received(file: str) -> str:
    return next(iter(containers_of(file)), file)


def _reason(event: EventReport, name: Pile) -> str | None:
    if name == "accept":
        return f"checked {', '.join(event.checked)}" if event.checked else None
    faults = [finding for finding in event.findings if finding.severity != "note"]
    if not faults:
        omissions = "; ".join(map(statement, event.not_checked))
        return f"not checked: {omissions}" if omissions else "checked only in part"
    if name == "unchecked":
        main = max(faults, key=lambda one: one.is_gap)
    else:
        main = max(faults, key=lambda one: (one.severity == "error", not one.is_gap))
    more = f" (and {count(len(faults) - 1, 'more finding')})" if faults[1:] else ""
    return main.message + more
