"""A short note on each submission that needs an answer, in plain text to paste into a reply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from c07lint.model.errors import Problem
from c07lint.model.finding import Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.plain import plain_event, plain_problem, reworded
from c07lint.report.triage import unread_files
from c07lint.sentences import say
from c07lint.text import capital, count, printable, series

_MOST_ALIKE = 8  # findings of one rule
_MOST_PROBLEMS = 5
_INDENT = "   "


class Note(NamedTuple):
    subject: str  # the event's name, or else its file's
    text: str | None  # None if there is nothing to answer


def notes(report: Report) -> Iterator[Note]:
    """One for every event, in the report's order, and then one for each other unreadable file."""
    unread = unread_files(report)
    for event in report.events:
        problems = [problem for file in event.files for problem in unread.get(file, ())]
        name = event.name or (_stem(event.files[0]) if event.files else None)
        subject = ", ".join(filter(None, (name, event.section)))
        needed = problems or any(one.severity != "note" for one in event.findings)
        yield Note(subject, _on_event(subject, event, problems) if needed else None)
    of_events = {file for event in report.events for file in event.files}
    for file, problems in unread.items():
        if file not in of_events:
            opening = say("notes.opening-unread", file=_base(file))
            blocks = [[opening], *_numbered([_unreadable(problems)]), [say("notes.send-again")]]
            yield Note(_stem(file), _text(blocks, [file]))


def _on_event(subject: str, event: EventReport, problems: Sequence[Problem]) -> str:
    event = plain_event(event)
    faults = [one for one in event.findings if one.severity != "note"]
    alike: dict[object, list[Finding]] = {}
    for one in sorted(faults, key=lambda one: one.severity != "error"):
        alike.setdefault((one.rule, one.severity, one.article, one.help), []).append(one)
    items = [_item(group) for group in alike.values()]
    if problems:
        items.insert(0, _unreadable(problems))
    files = series(map(_base, event.files))
    blocks = [[say("notes.opening", event=subject, files=files)], *_numbered(items)]
    if event.incomplete or not event.verified:
        omissions = [f"- {line}" for line in event.not_checked]
        blocks.append([say("notes.not-checked"), *omissions] if omissions else [])
    must = problems or not event.verified or any(one.severity == "error" for one in faults)
    blocks.append([say("notes.send-back" if must else "notes.look-at")])
    return _text(blocks, event.files)


def _item(alike: Sequence[Finding]) -> list[str]:
    """Findings that differ only in whom they concern share their article and advice."""
    first, lines = alike[0], []
    for finding in alike[:_MOST_ALIKE]:
        lines.append(f"{capital(finding.message)} ({_place(finding.span)}).")
        lines += (f"- {detail}" for detail in finding.details)
    lines[0] = say(f"notes.{first.severity}", message=lines[0])
    if more := len(alike[_MOST_ALIKE:]):
        lines.append(f"And {count(more, 'more case')} of this.")
    if first.article:
        lines.append(say("notes.article", article=first.article))
    if first.help:
        lines.append(say("notes.advice", advice=first.help))
    if first.wording:
        lines += [say("notes.wording"), *first.wording.split("\n")]
    return lines


def _unreadable(problems: Sequence[Problem]) -> list[str]:
    shown = [plain_problem(problem) for problem in problems[:_MOST_PROBLEMS]]
    lines = [f"{problem.cause} ({_place(problem.span)})." for problem in shown]
    if more := len(problems) - len(shown):
        lines.append(f"And {count(more, 'more problem')}.")
    cures = " ".join({reworded(one.help, "to-sender"): None for one in shown if one.help})
    return [*lines, say("notes.advice", advice=cures or say("notes.export-again"))]


def _numbered(items: Iterable[list[str]]) -> Iterator[list[str]]:
    for number, (first, *others) in enumerate(items, 1):
        yield [f"{number}. {first}", *(_INDENT + line for line in others)]


def _text(blocks: Iterable[list[str]], files: Iterable[str]) -> str:
    """Lines are not wrapped, as mail programs do that. The officer's folders stay private."""
    text = "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)
    for file in sorted(files, key=len, reverse=True):
        text = text.replace(printable(file), printable(_base(file)))
    return text.replace("`", "'") + "\n"


def _place(span: Span) -> str:
    within = f"line {span.line}" if span.line else span.location
    return ", ".join(filter(None, (_base(span.file), within)))


def _base(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def _stem(file: str) -> str:
    return _base(file).rpartition(".")[0] or _base(file)
