from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.errors import Problem
from c07lint.model.finding import Related
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from tests.report.support import EVENT, event_with


def lines(*events, unreadable=()):
    return render(Report(list(events), list(unreadable)), "github").splitlines()


def test_whole_report():
    assert lines(EVENT, unreadable=[Problem(Span("x.xlsx", location="cell G9"), "Garbled")]) == [
        "::error file=x.xlsx,title=unreadable::x.xlsx, cell G9: Garbled",
        "::error file=open.yaml,line=2,col=17,title=some-rule::open.yaml:2:17: "
        "Buchholz is out of place%0Athe reason%0Aarticle: C.07 8%0Ahelp: Use another."
        "%0Awording: Ties are broken by Sonneborn-Berger.",
        "::notice file=open.yaml,title=not checked::open.yaml: Not checked: the prizes",
        "::notice file=open.yaml,title=failed::open.yaml: verdict: failed%0Astart: 2026-06-01"
        "%0Achecked: 6 scores, the order",
        "Checked 1 event: 1 error, 0 warnings, 0 notes, 1 unreadable file.",
    ]


@pytest.mark.parametrize(("severity", "command"), [("warning", "warning"), ("note", "notice")])
def test_levels(severity, command):
    assert lines(event_with(severity=severity))[0].startswith(f"::{command} ")


def test_escapes():
    event = event_with(span=Span("a,b::50%.trf"), message="%0A\r\n::error::x")
    assert lines(event)[0].startswith(
        "::error file=a%2Cb%3A%3A50%25.trf,title=some-rule::"
        "a,b::50%25.trf: %250A%0D%0A::error::x%0A"
    )


def test_related_places_are_named_up_to_a_limit():
    related = tuple(Related("again", Span("open.trf", line)) for line in range(1, 6))
    assert "again (open.trf:3)%0Aand 2 more places" in lines(event_with(related=related))[0]


@given(st.text("\r\n\x85\u2028\x1b:,%#[]a ", min_size=1))
def test_no_text_starts_a_line(text):
    event = event_with(message=text, span=Span(text), details=(text,))
    event = replace(event, name=text, section=text, files=[text], not_checked=[text])
    assert [line.split()[0] for line in lines(event)] == ["::error", *["::notice"] * 2, "Checked"]
