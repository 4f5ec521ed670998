import csv
import io
from dataclasses import replace

import pytest

from c07lint.model.errors import Problem
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from tests.report.support import EVENT, event_with


def rows(*events, unreadable=(), unfixed=()):
    text = render(Report(list(events), list(unreadable), unfixed=unfixed), "csv")
    return [{k: v for k, v in row.items() if v} for row in csv.DictReader(io.StringIO(text))]


def test_a_finding_is_a_row():
    assert rows(EVENT) == [
        {
            "event": "Example Cup",
            "status": "finding",
            "severity": "error",
            "rule": "some-rule",
            "message": "Buchholz is out of place",
            "file": "open.yaml",
            "line": "2",
            "column": "17",
            "article": "C.07 8",
            "details": "the reason",
            "help": "Use another.",
            "wording": "Ties are broken by Sonneborn-Berger.",
            "edition": "2026-03",
            "not_checked": "the prizes",
            "files": "open.yaml | open.trf",
            "verdict": "failed",
            "checked": "6 scores | the order",
            "start": "2026-06-01",
            "triage": "send-back",
        }
    ]


def test_clean_events_and_bad_files_have_rows():
    problem = Problem(Span("x.xlsx", location="cell G9"), "Garbled", "Mend it.")
    clean = replace(EVENT, name=None, findings=[])
    first, second, third = rows(clean, unreadable=[problem], unfixed=(problem,))
    assert (first["event"], first["status"]) == ("open.yaml", "clean")
    assert first["not_checked"] == "the prizes"
    assert (second["status"], second["location"]) == ("unreadable", "cell G9")
    assert (third["status"], third["message"]) == ("unfixed", "Garbled")


@pytest.mark.parametrize("text", ["=1+2", "+1", "-1", "@SUM(A1)", " =1+2"])
def test_text_is_no_formula(text):
    [row] = rows(replace(event_with(message=text, span=Span(text)), name=text))
    assert row["event"] == row["message"] == row["file"] == f"'{text}"


def test_separators_stay_in_their_cell():
    [row] = rows(replace(EVENT, name='Cup, "A";\r\nB'))
    assert row["event"] == 'Cup, "A";  B'
