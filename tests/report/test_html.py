import pickle
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

from c07lint import check
from c07lint.model.errors import Problem
from c07lint.model.report import Report
from c07lint.model.span import Span
from c07lint.report import render
from c07lint.report.pages import part
from tests.report.support import EVENT, FINDING, event_with

EXAMPLES = Path(__file__).parents[2] / "examples"
HOSTILE = '<img src=x onerror="go()">|`a`\x1b[31m&amp;'
SHOWN = HOSTILE.replace("\x1b", "\ufffd")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.tags if attribute in attrs]


@pytest.fixture(scope="module")
def report():
    return check(EXAMPLES, detailed=True)


@pytest.fixture(scope="module")
def wrong():
    return check(EXAMPLES / "wrong-buchholz", detailed=True).events[0]


def test_the_page_is_self_contained_and_every_link_lands(report):
    html = render(report, "html")
    page = Page(html)
    assert '<meta name="generator" content="c07lint report">' in html
    assert page.values("src") == []
    assert not re.search(r"url\(|@import", html)
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    assert set(page.values("href")) <= {"data:,", *(f"#{one}" for one in ids)}
    assert html == render(check(EXAMPLES, detailed=True), "html")


def test_the_sheet_marks_what_the_comparison_found(wrong):
    sheet, comparison = wrong.sheet, wrong.comparison
    marked = {
        (row.name, heading.key, float(pair.published), float(pair.computed))
        for row in sheet.rows
        for heading, pair in zip(sheet.headings, row.values, strict=True)
        if pair.mark
    }
    assert marked
    assert marked == {(d.name, d.tiebreak, d.published, d.computed) for d in comparison.differences}
    assert {row.name for row in sheet.rows if row.rank.mark} == {
        one.name for one in comparison.rank_changes
    }
    assert len(sheet.workings) + sheet.workings_left_out == len(marked)
    assert pickle.loads(pickle.dumps(sheet)) == sheet


def test_a_sheet_stands_alone_and_signals_without_colour(wrong):
    sheet = wrong.sheet
    page = Page(part("sheet", sheet))
    numbers = [str(row.number) for row in sheet.rows]
    assert page.values("data-number")[: len(numbers)] == numbers
    assert f"≠\xa0{sheet.workings[0].value.computed}" in page.text
    opened = ["open" in attrs for tag, attrs in page.tags if tag == "details"]
    assert opened == [True, *(one.matters for one in sheet.workings[1:])]


def test_a_long_table_is_given_in_brief(monkeypatch):
    monkeypatch.setattr("c07lint.api.sheets._SHORT", 3)
    monkeypatch.setattr("c07lint.api.sheets._LEADERS", 2)
    event = check(EXAMPLES / "open", detailed=True).events[0]
    assert [row.rank.published for row in event.sheet.rows] == ["1", "2"]
    left = event.participants - 2
    assert f"Not shown: {left} rows, with no difference." in part("sheet", event.sheet)


def test_a_wrong_score_is_worked_out_by_round(tmp_path):
    folder = shutil.copytree(EXAMPLES / "open", tmp_path / "open")
    right = check(folder, detailed=True).events[0].sheet.rows[0].values[0].computed
    table = folder / "standings.csv"
    head, first, *rest = table.read_text().splitlines()
    before, after = re.split(rf",{re.escape(right)}(?:\.0)?,", first, maxsplit=1)
    table.write_text("\n".join([head, f"{before},{float(right) + 0.5},{after}", *rest]))
    working = check(folder, detailed=True).events[0].sheet.workings[0]
    assert (working.column, working.value.mark) == (0, "differs")
    assert working.section.blocks[0].text.endswith(f" = {right}")


def test_a_finding_stands_alone():
    html = part("finding", replace(FINDING, wording="1. Buchholz\n2. Wins"))
    assert "<blockquote>tiebreaks: [DE, <mark>BH</mark>]</blockquote>" in html
    for words in ("some-rule", "C.07 8", "open.yaml:2:17", "Use another.", "1. Buchholz\n2. Wins"):
        assert words in Page(html).text


def test_users_text_stays_text(wrong):
    span = Span(HOSTILE, 1, excerpt=HOSTILE, marked=(0, 4))
    sheet = replace(wrong.sheet, rows=tuple(replace(r, name=HOSTILE) for r in wrong.sheet.rows))
    event = event_with(message=HOSTILE, span=span, wording=HOSTILE, rule=HOSTILE)
    event = replace(event, name=HOSTILE, sheet=sheet)
    html = render(Report([event, EVENT], [Problem(span, HOSTILE)]), "html")
    assert "<img" not in html
    assert "\x1b" not in html
    assert Page(html).text.count(SHOWN) > len(sheet.rows) + 8


def test_an_empty_report():
    assert "0 events checked" in render(Report([], []), "html")


def test_the_overview_starts_with_what_is_urgent():
    events = [replace(EVENT, findings=[]), EVENT, replace(EVENT, prizes_changed=2)]
    links = Page(render(Report(events, []), "html")).values("href")
    assert links[4:7] == ["#event-3", "#event-2", "#event-1"]


def test_advice_keeps_its_code():
    html = part("finding", replace(FINDING, help="Write `<b>` here."))
    assert "Write <code>&lt;b&gt;</code> here." in html
