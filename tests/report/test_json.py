import json
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from c07lint import resources
from c07lint.model.errors import Problem
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from tests.lint.support import lint
from tests.report.support import EVENT


def document(*events, unreadable=()):
    loaded = json.loads(render(Report(list(events), list(unreadable)), "json"))
    Draft202012Validator(resources.schema("check")).validate(loaded)
    return loaded


@pytest.mark.parametrize("name", ["check", "rule", "settings"])
def test_schema_is_a_schema(name):
    Draft202012Validator.check_schema(resources.schema(name))


def test_document_has_the_promised_shape():
    loaded = document(EVENT, unreadable=[Problem(Span("x.trf", 7), "Garbled", "Mend it.")])
    [event] = loaded["events"]
    assert loaded["summary"] == {
        **{"events": 1, "errors": 1, "warnings": 0, "notes": 0, "ignored": 2},
        **{"accepted": 0, "no_longer_found": 0, "skipped": 0},
        **{"fixed": 0, "safe_fixes": 0, "unsafe_fixes": 0},
        **{"clean": 0, "with_findings": 1, "incomplete": 0, "unchecked": 0, "unreadable": 1},
        **{"places_changed": 0, "prizes_changed": 0, "by_rule": {"some-rule": 1}},
    }
    assert loaded["unreadable"] == [
        {
            "file": "x.trf",
            "line": 7,
            "column": None,
            "location": None,
            "message": "Garbled. Mend it.",
        }
    ]
    assert event["findings"] == [
        {
            "rule": "some-rule",
            "severity": "error",
            "message": "Buchholz is out of place",
            "help": "Use another.",
            "article": "C.07 8",
            "file": "open.yaml",
            "line": 2,
            "column": 17,
            "location": None,
            "details": ["the reason"],
            "wording": "Ties are broken by Sonneborn-Berger.",
            "fix": None,
            "related": [],
        }
    ]
    assert event["comparison"]["differences"] == [
        {"number": 4, "name": "Ada Example", "tiebreak": "BH", "published": 12.5, "computed": 12}
    ]


def test_real_findings_and_missing_values_fit_the_schema():
    text = "system: round-robin\ntiebreaks: [BH, BH, GE, Бухголц]\nremaining_ties: lots"
    unknown = dict.fromkeys(("name", "system", "participants", "rounds", "tiebreaks", "comparison"))
    [event] = document(replace(EVENT, findings=lint(text).findings, **unknown))["events"]
    assert event["comparison"] is None
    assert event["findings"][0]["related"] == [
        {"label": "also here", "file": "open.yaml", "line": 2, "column": 17, "location": None}
    ]
