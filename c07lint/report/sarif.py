"""The report as SARIF 2.1.0, for code scanning and editors."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from c07lint import __version__
from c07lint.lint.catalogue import rule_files
from c07lint.model.errors import Problem
from c07lint.model.finding import SEVERITIES, Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.rules import title
from c07lint.text import count, printable

_Object = dict[str, Any]
_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# A result, since code scanning does not list notifications among its alerts.
_UNREADABLE = "unreadable-file"
_MOST_RELATED = 100  # for one result
_BRACES = str.maketrans({"{": "{{", "}": "}}"})
_BRACKETS = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]"})


def render(report: Report, colour: bool = False) -> str:
    rules = list(_descriptors(report))
    indexes = {rule["id"]: index for index, rule in enumerate(rules)}
    results = [
        _result(finding, indexes) | {"properties": _properties(finding, event)}
        for event in report.events
        for finding in event.findings
    ]
    results += (_result(_as_finding(problem), indexes) for problem in report.unreadable)
    notifications = list(_notifications(report))
    run = {
        "tool": {"driver": {"name": "c07lint", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": results,
        "properties": {"events": [_outcome(event) for event in report.events]},
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _descriptors(report: Report) -> Iterator[_Object]:
    """Of the rules that fired. A pack's rule is known here only by its findings."""
    fired: dict[str, list[Finding]] = {}
    for event in report.events:
        for finding in event.findings:
            fired.setdefault(finding.rule, []).append(finding)
    built_in = rule_files()
    for name, findings in sorted(fired.items()):
        if name in built_in:
            rule = built_in[name].load()
            yield _descriptor(name, rule.group, rule.severities[0], title(rule), rule.why)
        else:
            gravest = max((finding.severity for finding in findings), key=SEVERITIES.index)
            pack = name.partition("/")[0]
            yield _descriptor(name, pack, gravest, name, f"A rule of the pack {pack}.")
    if report.unreadable:
        why = "What the file holds was not checked."
        yield _descriptor(_UNREADABLE, "input", "error", "A file cannot be read", why)


def _descriptor(name: str, group: str, level: str, short: str, why: str) -> _Object:
    full = _message([why.strip() or short])
    return {
        "id": name,
        "shortDescription": _message([short]),
        "fullDescription": full,
        "help": full,
        "defaultConfiguration": {"level": level},
        "properties": {"tags": [group]},
    }


def _as_finding(problem: Problem) -> Finding:
    return Finding(_UNREADABLE, "error", problem.cause, problem.span, problem.help)


def _result(finding: Finding, indexes: Mapping[str, int]) -> _Object:
    # Few viewers show a logical location, so the message names it too.
    place = f" ({finding.location})" if finding.location else ""
    remarks = {"article": finding.article, "help": finding.help, "wording": finding.wording}
    lines = [
        finding.message + place,
        *finding.details,
        *(f"{label}: {text}" for label, text in remarks.items() if text),
    ]
    if (left_out := len(finding.related) - _MOST_RELATED) > 0:
        lines.append(f"left out: {count(left_out, 'related place')}, listed by --format json")
    result: _Object = {
        "ruleId": finding.rule,
        "ruleIndex": indexes[finding.rule],
        "level": finding.severity,
        "message": _message(lines),
        "locations": [_location(finding.span)],
    }
    if finding.related:
        result["relatedLocations"] = [
            {"id": number, **_location(one.span), "message": _message([one.label])}
            for number, one in enumerate(finding.related[:_MOST_RELATED], 1)
        ]
    return result


def _properties(finding: Finding, event: EventReport) -> _Object:
    known = {
        "event": event.name,
        "section": event.section,
        "edition": event.edition,
        "article": finding.article,
        "fix": finding.fix,
    }
    return {key: value for key, value in known.items() if value}


def _outcome(event: EventReport) -> _Object:
    keys = ("name", "section", "files", "start", "verdict", "checked")
    return {key: getattr(event, key) for key in keys}


def _notifications(report: Report) -> Iterator[_Object]:
    for event in report.events:
        within = f" in {event.section}" if event.section else ""
        spans = [Span(file) for file in event.files[:1]]
        for omission in event.not_checked:
            yield _notification("note", f"Not checked{within}: {omission}", spans)
    for problem in report.unfixed:
        yield _notification("warning", problem.message, [problem.span])


def _notification(level: str, text: str, spans: Iterable[Span]) -> _Object:
    return {"level": level, "message": _message([text]), "locations": list(map(_location, spans))}


def _location(span: Span) -> _Object:
    physical: _Object = {"artifactLocation": {"uri": _uri(span.file)}}
    location: _Object = {"physicalLocation": physical}
    if span.line:
        physical["region"] = _region(span)
    if span.location:
        location["logicalLocations"] = [{"name": span.location}]
    return location


def _region(span: Span) -> _Object:
    region = {"startLine": span.line}
    if span.column:
        region["startColumn"] = span.column
        if span.marked and span.marked[1] > span.marked[0]:
            region["endColumn"] = span.column + span.marked[1] - span.marked[0]
    return region


def _uri(file: str) -> str:
    """Relative to the current folder, unless it was given in full and lies outside."""
    path = Path(file)
    if path.is_absolute():
        if not path.is_relative_to(Path.cwd()):
            return path.as_uri()
        path = path.relative_to(Path.cwd())
    return quote(os.fsencode(path.as_posix()))


def _message(lines: Iterable[str]) -> _Object:
    """In SARIF even plain text has placeholders, `{0}`, and links, `[text](target)`."""
    text = "\n".join(map(printable, lines)).translate(_BRACES)
    return {"text": text.translate(_BRACKETS) if "](" in text else text}
