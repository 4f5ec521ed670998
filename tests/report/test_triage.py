import csv
import io
import json
from dataclasses import replace

import pytest

from c07lint.model.errors import Problem, Skipped
from c07lint.model.finding import Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report import render
from c07lint.report.triage import pile, piles

EVENT = EventReport("Cup", None, ["a"], "", "", "", None, None, None, None, None, [], [], [], None)
NOTE, WARNING, ERROR = (
    Finding("rule", level, f"the {level}", Span("a")) for level in ("note", "warning", "error")
)
GAP = replace(WARNING, message="no games", is_gap=True)
SEASON = Report(
    [
        replace(EVENT, findings=[NOTE]),
        replace(EVENT, name="Table", findings=[WARNING, GAP], verified=False),
        replace(EVENT, name="<b>Open", findings=[WARNING, ERROR]),
        replace(EVENT, name="Blitz", findings=[WARNING]),
    ],
    [Problem(Span("b.trf"), "It is empty")],
)


@pytest.mark.parametrize(
    ("changes", "unread", "expected"),
    [
        ({"verified": False}, (), "unchecked"),  # even with its warning ignored
        ({"verified": False, "findings": [GAP, ERROR]}, (), "send-back"),
        ({"incomplete": True}, (), "look-at"),
        ({}, ("a",), "look-at"),
        ({}, ("b",), "accept"),
    ],
)
def test_only_what_was_checked_is_accepted(changes, unread, expected):
    assert pile(replace(EVENT, **changes), unread) == expected


def test_a_mail_with_nothing_to_check_is_not_forgotten():
    names = ["a.zip!/logo.png", "b.eml!/open.tunx", "b.eml!/logo.png", "c.eml", "d.png"]
    skipped = [Skipped(name, "why") for name in names]
    report = Report([replace(EVENT, files=["a.zip!/cup.trf"])], [], skipped=skipped)
    entries = piles(report)["Could not be checked"]
    assert list(map(str, entries)) == ["b.eml: open.tunx: why", "c.eml: why"]


def test_the_text_opens_with_the_piles():
    assert render(SEASON, "text").startswith(
        "Send back (1)\n  <b>Open (a): the error (and 1 more finding)\n\n"
        "Look at (1)\n  Blitz (a): the warning\n\n"
        "Accept (1)\n  Cup (a)\n\n"
        "Could not be checked (2)\n  Table (a): no games (and 1 more finding)\n"
        "  b.trf: It is empty\n\n"
    )


@pytest.mark.parametrize("format_", ["markdown", "html"])
def test_pages_open_with_them_too(format_):
    page = render(SEASON, format_)
    marks = ["Send back (1)", "the error", "Look at (1)", "Accept (1)", "checked (2)", "Events"]
    assert sorted(marks, key=page.index) == marks
    assert "<b>Open" not in page


def test_programs_get_the_pile_of_each_event():
    events = json.loads(render(SEASON, "json"))["events"]
    assert [one["triage"] for one in events] == ["accept", "unchecked", "send-back", "look-at"]
    rows = list(csv.DictReader(io.StringIO(render(SEASON, "csv"))))
    assert [one["triage"] for one in rows[-2:]] == ["look-at", "unchecked"]
