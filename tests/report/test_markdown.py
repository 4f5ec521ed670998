from dataclasses import replace

import pytest

from c07lint.model.errors import Problem
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from tests.report.support import EVENT, event_with


def lines(*events, unreadable=()):
    return render(Report(list(events), list(unreadable)), "markdown").splitlines()


def test_one_event_is_a_whole_account():
    found = lines(EVENT)
    assert found[:2] == ["<!-- c07lint report -->", "# Example Cup"]
    assert {
        "- **Rules:** FIDE C.07, edition 2026-03 (starts on 2026-06-01)",
        "### 1. Buchholz is out of place",
        "**Error** under the rule some-rule (C.07 8), in open.yaml:2:17",
        "tiebreaks: [DE, BH]",
        "                ^^",
        "- the reason",
        "**What to do:** Use another.",
        "Ties are broken by Sonneborn-Berger.",
        "| Ada Example | 3 | 4 |",
        "- the prizes",
    } <= set(found)


def test_several_events_begin_with_an_overview():
    broken = Problem(Span("bad.trf", 3), "the line is cut short", "Export it again.")
    found = lines(EVENT, replace(EVENT, name="A | B"), unreadable=[broken])
    assert found[1] == "# Tournament check"
    assert found[3] == "Checked 2 events: 2 with findings. 1 file could not be read."
    assert found[found.index("## Events") + 5].startswith(r"| A \| B | 1 error |")
    assert found[-1] == "- bad.trf:3: the line is cut short. Export it again."


def test_a_title_stays_text():
    found = lines(replace(EVENT, name="<b>`x`</b>\n# [a](b)\x1b"))
    assert found[1] == "# \\<b\\>\\`x\\`\\</b\\> \\# \\[a\\](b)\ufffd"


def test_a_passage_cannot_close_its_fence():
    found = lines(event_with(wording="````\n<b>"))
    at = found.index("`````text")
    assert found[at + 1 : at + 4] == ["````", "<b>", "`````"]


@pytest.mark.parametrize(
    ("detail", "shown"),
    [("1. Club", r"1\. Club"), ("---", r"\---"), ("     code", "code"), ("2.5 up", "2.5 up")],
)
def test_a_detail_cannot_start_a_block(detail, shown):
    assert f"- {shown}" in lines(event_with(details=(detail,)))


def test_an_empty_report():
    assert lines()[-1] == "No event was checked."


def test_advice_keeps_its_code():
    found = lines(event_with(help="Set `unplayed_rounds`, not <b>."))
    assert r"**What to do:** Set `unplayed_rounds`, not \<b\>." in found
