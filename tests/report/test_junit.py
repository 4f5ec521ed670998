from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.errors import Problem
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from tests.report.support import EVENT, FINDING, event_with
from tests.running import run, write


def parsed(*events, unreadable=()):
    return fromstring(render(Report(list(events), list(unreadable)), "junit").encode())


def test_errors_and_warnings_fail_by_default():
    root = parsed(
        *(event_with(severity=level) for level in ("error", "warning", "note")),
        replace(EVENT, findings=[]),
        unreadable=[Problem(Span("x.trf", 7), "Garbled")],
    )
    outcomes = [[child.tag for child in case] for case in root.iter("testcase")]
    assert outcomes == [["failure"], ["failure"], ["system-out"], [], ["error"]]
    assert root.attrib == {"name": "c07lint", "tests": "5", "failures": "2", "errors": "1"}
    assert [suite.get("failures") for suite in root] == ["1", "1", "0", "0", "0"]


@pytest.mark.parametrize(
    ("fail_on", "failing"),
    [("error", []), ("warning", ["warning"]), ("note", ["note", "warning"])],
)
def test_cases_fail_as_the_exit_status_does(here, fail_on, failing):
    write(here, a_yaml="{system: swiss, rounds: 5, tiebreaks: [BH], remaining_ties: lots}")
    result = run("check", "a.yaml", "--format", "junit", "--fail-on", fail_on)
    root = fromstring(result.stdout_bytes)
    assert sorted({one.get("type") for one in root.iter("failure")}) == failing
    assert result.exit_code == bool(failing) == (root.get("failures") != "0")
    assert "drawing-of-lots" in result.stdout


def test_a_case_has_its_place_and_the_suite_its_omissions():
    [suite] = parsed(EVENT)
    assert suite.find("testcase").attrib == {
        "classname": "Example Cup (open.yaml, open.trf)",
        "name": "some-rule at open.yaml:2:17",
        "file": "open.yaml",
        "line": "2",
    }
    assert " 2 | tiebreaks: [DE, BH]\n" in suite.findtext("testcase/failure")
    assert suite.findtext("system-out").endswith(
        "not checked: the prizes\nverdict: failed\nstart: 2026-06-01\nchecked: 6 scores, the order"
    )


def test_cases_at_one_place_differ_in_name():
    root = parsed(replace(EVENT, findings=[FINDING, FINDING]))
    names = [case.get("name") for case in root.iter("testcase")]
    assert names == ["some-rule at open.yaml:2:17", "some-rule at open.yaml:2:17 (2)"]


def test_markup_stays_text():
    text = '<b a="1">Иванов & ]]>'
    assert parsed(event_with(message=text)).find(".//failure").get("message") == text


@given(st.text(st.sampled_from("\x00\x0b\x1b\udcff\ufffe\uffff<&\"'\r\nя😀"), min_size=1))
def test_any_text_gives_legal_xml(text):
    event = event_with(message=text, span=Span(text, 1, excerpt=text), details=(text,))
    event = replace(event, name=text, files=[text], not_checked=[text])
    assert parsed(event, unreadable=[Problem(Span(text), text)]).get("tests") == "2"
