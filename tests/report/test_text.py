import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.errors import Problem, UsageError
from c07lint.model.finding import Related
from c07lint.model.report import Report
from c07lint.model.span import Source, Span
from c07lint.report import render, render_problems
from c07lint.report.terminal import WIDTH, snippet
from tests.report.support import EVENT, SOURCE, event_with

WHOLE = """\
Example Cup (open.yaml, open.trf)
  edition:     C.07 2026-03 (starts on 2026-06-01)
  system:      round robin (the regulations say so), 6 players, 5 rounds
  tie-breaks:  DE, BH
  checked:     6 scores, the order
  compared:    11 of 12 published tie-break values are as computed
  notice:      TB1 was read as DE
  not checked: the prizes
  verdict:     failed

error[some-rule]: Buchholz is out of place
  --> open.yaml:2:17
   |
 2 | tiebreaks: [DE, BH]
   |                 ^^
   = the reason
   = article: C.07 8
   = help: Use another.
   = wording: Ties are broken by Sonneborn-Berger.

Checked 1 event: 1 error. Comments silenced 2 findings (see --no-ignores).
"""


def text(*events, unreadable=(), colour=False):
    return render(Report(list(events), list(unreadable)), "text", colour)


def marking(line, word):
    start = line.index(word)
    return snippet(Source("f", line).span(start, start + len(word)))


def test_whole_report():
    assert text(EVENT) == WHOLE


def test_colour_adds_nothing_but_colour():
    coloured = text(EVENT, colour=True)
    assert "\x1b[31m\x1b[1merror[some-rule]\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[0-9;]*m", "", coloured) == WHOLE


def test_clean_event_says_what_was_equal():
    clean = replace(EVENT, findings=[], ignored=0, comparison=replace(EVENT.comparison, equal=12))
    assert "all 12 published tie-break values are as computed" in text(clean)
    assert text(clean, clean).endswith("\n\nChecked 2 events: no findings.\n")


@pytest.mark.parametrize(
    ("line", "word", "indent", "carets"),
    [
        ("a\tb\tBH", "BH", 10, 2),
        ("名前: 太郎 BH", "太郎", 6, 4),
        ("Иванов: Бухгольц", "Бухгольц", 8, 8),
        ("Jose\u0301 BH", "BH", 5, 2),
    ],
)
def test_carets_stand_under_the_word(line, word, indent, carets):
    assert marking(line, word)[1:] == (indent, carets)


def test_long_line_is_cut_around_the_mark():
    quoted = marking("x" * 500 + "BH" + "y" * 500, "BH")
    assert quoted.text == "..." + "x" * 45 + "BH" + "y" * 45 + "..."
    assert (quoted.indent, quoted.carets) == (48, 2)


@given(st.integers(1, 400), st.integers(0, 400), st.integers(0, 400))
def test_carets_stay_within_the_quotation(length, start, size):
    quoted = snippet(Span("f", 1, 1, None, "x" * length, (start, start + size)))
    assert quoted.indent + quoted.carets <= len(quoted.text) + 1 <= WIDTH + 7


def test_place_without_lines():
    assert "  --> final.xlsx, cell G9\n   = the reason\n" in text(
        event_with(span=Span("final.xlsx", location="cell G9"))
    )
    passage = Span("rules.pdf", location="page 3", excerpt="by lot", marked=(3, 6))
    assert "   |\n   | by lot\n   |    ^^^\n" in text(event_with(span=passage))


def test_related_places_are_quoted_up_to_a_limit():
    related = (Related("the system", SOURCE.span(8, 19)),) * 5
    output = text(event_with(related=related))
    place = (
        "  ::: open.yaml:1:9\n   |\n 1 | system: round-robin\n   |         ----------- the system\n"
    )
    assert place * 3 + "   = and 2 more places\n" in output


def test_listed_matches_get_their_addresses_and_are_not_quoted():
    related = (Related("one", SOURCE.span(0, 6)), Related("two", Span("open.trf", 7)))
    output = text(event_with(details=("one", "two", "so"), related=related))
    assert "   = one (line 1)\n   = two (open.trf:7)\n   = so\n" in output
    assert ":::" not in output


def test_users_text_cannot_reach_the_terminal_as_controls():
    bad = "a\x1b[2J\x9b\r\u202eb"
    span = Source(bad, bad.replace("\r", "")).span(0, 3)
    fields = dict.fromkeys(("message", "help", "article", "wording", "rule"), bad)
    event = event_with(span=span, details=(bad,), related=(Related(bad + "!", span),), **fields)
    event = replace(event, name=bad, files=[bad], notices=[bad], tiebreaks=[bad])
    output = text(event) + render_problems([Problem(span, bad, bad)])
    assert output.replace("\n", "").isprintable()


def test_unreadable_files_are_rendered_apart_and_counted():
    problems = [
        Problem(SOURCE.span(0, 6), "Bad key", "Mend it."),
        Problem(Span("open.yaml"), "Odd"),
    ]
    assert render_problems(problems) == (
        "error: Bad key\n  --> open.yaml:1:1\n   |\n 1 | system: round-robin\n   | ^^^^^^\n"
        "   = help: Mend it.\n\nerror: Odd\n  --> open.yaml\n\n"
    )
    assert render_problems([]) == ""
    assert text(unreadable=problems) == "No event was checked. 1 file could not be read.\n"


def test_unknown_format_is_refused():
    with pytest.raises(UsageError, match="`paint` is not a format"):
        render(Report([], []), "paint")
