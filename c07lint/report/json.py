"""The report as `schemas/check.schema.json` describes it."""

import json
from dataclasses import asdict, fields
from typing import Any

from c07lint.model.finding import Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.triage import pile, unread_files


def render(report: Report, colour: bool = False) -> str:
    # Escaped to ASCII, it survives any console encoding and carries no control characters.
    return json.dumps(document(report), indent=2) + "\n"


def document(report: Report) -> dict[str, Any]:
    unread = unread_files(report)
    return {
        "version": report.version,
        "events": [_event(event) | {"triage": pile(event, unread)} for event in report.events],
        "unreadable": [{**_place(one.span), "message": one.message} for one in report.unreadable],
        "skipped": [asdict(one) for one in report.skipped],
        "summary": asdict(report.summary),
    }


def _event(event: EventReport) -> dict[str, Any]:
    names = (
        field.name
        for field in fields(event)
        if field.name not in ("sheet", "computed", "seen", "verified", "tiebreak_names")
    )
    return {name: getattr(event, name) for name in names} | {
        "status": event.status,
        "verdict": event.verdict,
        "findings": [_finding(finding) for finding in event.findings],
        "comparison": event.comparison and asdict(event.comparison),
        "new_round": event.new_round and asdict(event.new_round),
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "help": finding.help,
        "article": finding.article,
        **_place(finding.span),
        "details": list(finding.details),
        "wording": finding.wording,
        "fix": finding.fix,
        "related": [{"label": one.label, **_place(one.span)} for one in finding.related],
    }


def _place(span: Span) -> dict[str, Any]:
    return {"file": span.file, "line": span.line, "column": span.column, "location": span.location}
