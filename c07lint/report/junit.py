"""The report as JUnit XML: a suite for each event, and a test case for each finding."""

from collections import Counter
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from c07lint.model.errors import Problem
from c07lint.model.finding import SEVERITIES, Severity
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.terminal import finding_lines, plain, problem_lines
from c07lint.report.words import outcome
from c07lint.text import printable

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error"}


def render(report: Report, colour: bool = False, fail_on: Severity = "warning") -> str:
    root = Element("testsuites", name="c07lint")
    for event in report.events:
        _event(root, event, fail_on)
    _problems(root, "unreadable", report.unreadable)
    _problems(root, "unfixed", report.unfixed)
    for suite in root:
        _tell_apart(suite)
        _total(suite)
    _total(root)
    indent(root)
    # With character references, the declaration holds whatever the console's encoding.
    body = tostring(root, encoding="us-ascii").decode("ascii")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _event(root: Element, event: EventReport, fail_on: Severity) -> None:
    # Two events may share a name, and two sections their files.
    title, files = ", ".join(filter(None, (event.name, event.section))), ", ".join(event.files)
    suite = _add(root, "testsuite", name=f"{title} ({files})" if title else files)
    if not event.findings:
        name = "no findings" if event.verified else "nothing checked"
        case = _case(suite, name, Span(next(iter(event.files), "")))
        if not event.verified:
            _add(case, "skipped", message="The event could not be checked")
    for finding in event.findings:
        case = _case(suite, f"{finding.rule} at {finding.span}", finding.span)
        lines = finding_lines(finding, plain)
        if SEVERITIES.index(finding.severity) < SEVERITIES.index(fail_on):
            _add(case, "system-out", lines)
        else:
            _add(case, "failure", lines, type=finding.severity, message=finding.message)
    remarks = [
        f"edition: C.07 {event.edition} ({event.edition_reason})",
        *(f"notice: {notice}" for notice in event.notices),
        *(f"not checked: {omission}" for omission in event.not_checked),
        *outcome(event),
    ]
    _add(suite, "system-out", remarks)


def _problems(root: Element, kind: str, problems: Sequence[Problem]) -> None:
    if not problems:
        return
    suite = _add(root, "testsuite", name=f"{kind} files")
    for problem in problems:
        case = _case(suite, str(problem.span), problem.span)
        _add(case, "error", problem_lines(problem, plain), type=kind, message=problem.message)


def _case(suite: Element, name: str, span: Span) -> Element:
    line = {"line": str(span.line)} if span.line else {}
    classname = suite.attrib["name"]
    return _add(suite, "testcase", (), classname=classname, name=name, file=span.file, **line)


def _add(parent: Element, tag: str, lines: Iterable[str] = (), **attributes: str) -> Element:
    """ElementTree escapes markup, but would write characters that XML forbids."""
    element = SubElement(parent, tag, {key: printable(text) for key, text in attributes.items()})
    element.text = "\n".join(map(printable, lines))
    return element


def _tell_apart(suite: Element) -> None:
    """Some viewers keep only one of the cases that share a name."""
    seen: Counter[str] = Counter()
    for case in suite.iter("testcase"):
        name = case.attrib["name"]
        seen[name] += 1
        if seen[name] > 1:
            case.set("name", f"{name} ({seen[name]})")


def _total(element: Element) -> None:
    tags = Counter(one.tag for one in element.iter())
    for attribute, tag in _TOTALS.items():
        element.set(attribute, str(tags[tag]))
