"""The report as workflow commands, which GitHub Actions shows as annotations.

Users' text stands only inside a command: the runner also obeys `##[...]` anywhere in a plain line.
"""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from c07lint.model.finding import Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.read.names import containers_of
from c07lint.report.words import baseline_in_words, outcome, shortfalls
from c07lint.text import count, printable

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _DATA | str.maketrans({":": "%3A", ",": "%2C"})
_MOST_RELATED = 3


def render(report: Report, colour: bool = False) -> str:
    # GitHub shows only the first few annotations of a level, so the weightiest come first.
    lines = [
        _command("error", title, problem.span, [problem.message])
        for title, problems in (("unreadable", report.unreadable), ("unfixed", report.unfixed))
        for problem in problems
    ]
    lines += (
        _command(_COMMANDS[finding.severity], finding.rule, finding.span, _text(finding, event))
        for event in report.events
        for finding in event.findings
    )
    lines += (
        _command("notice", "not checked", Span(event.files[0]), _omissions(event))
        for event in report.events
        if event.not_checked and event.files
    )
    lines += (
        _command("notice", event.verdict, Span(event.files[0]), _outcome(event))
        for event in report.events
        if event.files
    )
    if skipped := [f"{one.file}: {one.reason}" for one in report.skipped]:
        listed = _escaped("\n".join(skipped), _DATA)
        lines.append(f"::notice title=passed over::{listed}")
    last = " ".join([_summary(report), *shortfalls(report.summary), *baseline_in_words(report)])
    return "".join(f"{line}\n" for line in [*lines, last])


def _text(finding: Finding, event: EventReport) -> Iterator[str]:
    yield finding.message
    yield from finding.details
    related = [one for one in finding.related if one.label not in finding.details]
    yield from (f"{one.label} ({one.span})" for one in related[:_MOST_RELATED])
    if len(related) > _MOST_RELATED:
        yield f"and {count(len(related) - _MOST_RELATED, 'more place')}"
    remarks = {
        "section": event.section,
        "article": finding.article,
        "help": finding.help,
        "wording": finding.wording,
    }
    yield from (f"{label}: {text}" for label, text in remarks.items() if text)


def _outcome(event: EventReport) -> list[str]:
    return [*outcome(event), *([f"section: {event.section}"] if event.section else [])]


def _omissions(event: EventReport) -> list[str]:
    within = f" in {event.section}" if event.section else ""
    return [f"Not checked{within}: {omission}" for omission in event.not_checked]


def _command(level: str, title: str, span: Span, lines: Iterable[str]) -> str:
    # The repository has the archive, and not the file inside it.
    place = Span(outer[0]) if (outer := containers_of(span.file)) else span
    properties = {
        "file": PurePath(place.file).as_posix(),
        "line": place.line,
        "col": place.line and place.column,
        "title": title,
    }
    listed = ",".join(
        f"{key}={_escaped(str(value), _PROPERTY)}" for key, value in properties.items() if value
    )
    # The log shows the message alone, without the properties.
    message = f"{span}: " + "\n".join(lines)
    return f"::{level} {listed}::{_escaped(message, _DATA)}"


def _escaped(text: str, table: dict[int, str]) -> str:
    return printable(text.translate(table))


def _summary(report: Report) -> str:
    summary = report.summary
    unreadable = len({problem.file for problem in report.unreadable})
    return (
        f"Checked {count(summary.events, 'event')}: {count(summary.errors, 'error')}, "
        f"{count(summary.warnings, 'warning')}, {count(summary.notes, 'note')}, "
        f"{count(unreadable, 'unreadable file')}."
    )
