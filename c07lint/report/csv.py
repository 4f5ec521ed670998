"""The report for a spreadsheet. Every event and every unreadable file has at least one row."""

from collections.abc import Iterator

from c07lint.model.errors import Problem
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.escaping import csv_text
from c07lint.report.triage import pile, unread_files

_Row = dict[str, str | int | None]
COLUMNS = (
    *("event", "section", "status", "severity", "rule", "message"),
    *("file", "line", "column", "location"),
    *("article", "details", "help", "wording", "fix", "edition", "not_checked", "files"),
    *("verdict", "checked", "start", "triage"),
)
_BETWEEN = " | "  # sentences hold commas and semicolons of their own


def render(report: Report, colour: bool = False) -> str:
    unread = unread_files(report)
    rows = [row for event in report.events for row in _event(event, pile(event, unread))]
    rows += (
        _problem(problem, "unreadable") | {"triage": "unchecked"} for problem in report.unreadable
    )
    rows += (_problem(problem, "unfixed") for problem in report.unfixed)
    return csv_text([COLUMNS, *([row.get(column) for column in COLUMNS] for row in rows)])


def _event(event: EventReport, triage: str) -> Iterator[_Row]:
    first_file = next(iter(event.files), None)
    shared: _Row = {
        "event": event.name or first_file,
        "section": event.section,
        "edition": event.edition,
        "not_checked": _BETWEEN.join(event.not_checked),
        "files": _BETWEEN.join(event.files),
        "verdict": event.verdict,
        "checked": _BETWEEN.join(event.checked),
        "start": event.start,
        "triage": triage,
    }
    if not event.findings:
        yield {**shared, "status": "clean" if event.verified else "unchecked", "file": first_file}
    for finding in event.findings:
        yield {
            **shared,
            **_place(finding.span),
            "status": "finding",
            "severity": finding.severity,
            "rule": finding.rule,
            "message": finding.message,
            "article": finding.article,
            "details": _BETWEEN.join(finding.details),
            "help": finding.help,
            "wording": finding.wording,
            "fix": finding.fix,
        }


def _problem(problem: Problem, status: str) -> _Row:
    said: _Row = {"severity": "error", "message": problem.cause, "help": problem.help}
    return {"status": status, **said, **_place(problem.span)}


def _place(span: Span) -> _Row:
    return {"file": span.file, "line": span.line, "column": span.column, "location": span.location}
