"""The words of a document, and the answer of a working, as the page sets them."""

import html
import re

import pytest

from c07lint.browser import Page
from c07lint.browser.reading import Quote
from c07lint.model.explanation import Explanation
from c07lint.model.span import Span
from c07lint.report.pages import page, part

SENTENCE = "The tournament is a Swiss of 9 rounds & starts at noon."
MARKED_UP = {
    "a.html": '<html><body><h2 id="x">Format</h2><ul><li class="y">The tournament is a <b>Swiss</b>'
    " of 9 rounds &amp; starts at noon.</li><li>No smoking.</li></ul></body></html>",
    "a.md": "# Format\n\n> * The *tournament* is a **Swiss** of 9 rounds & starts at"
    " [noon](https://example.org/a_b)\\.\n",
    "b.md": "# Form\n\n<p>The tournament is a <i>Swiss</i> of 9 rounds &amp; starts at noon.</p>",
}


def quotations(markup):
    found = re.findall(r"<blockquote>(.*?)(?: <small>.*?)?</blockquote>", markup)
    return {html.unescape(re.sub("</?mark>", "", one)).strip("• ") for one in found}


@pytest.mark.parametrize("name", MARKED_UP)
def test_a_passage_is_quoted_as_its_reader_sees_it(name):
    shown = Page()
    answer = shown.check({name: MARKED_UP[name].encode()})
    rows = "".join(one["html"] for one in answer["reading"]["rows"])
    for markup in (rows, answer["details"], shown.report()["html"]):
        assert {one.replace("noon .", "noon.") for one in quotations(markup)} == {SENTENCE}
    assert re.search("<mark>[^<]*Swiss", rows)


def test_a_bullet_from_a_symbol_font_is_not_quoted():
    span = Span("a.pdf", excerpt="\uf0b7 9 rounds", marked=(2, 3))
    markup = page("browser/reading.html", quotes=[Quote("", span)], notes=())
    assert "<blockquote><mark>9</mark> rounds" in markup


@pytest.mark.parametrize(
    ("answer", "rest"),
    [("Dr. Ada B. Example is 2nd with 4.5 points.", " Two are level. So be it."), ("She won.", "")],
)
def test_only_the_first_sentence_of_a_summary_is_bold(answer, rest):
    told = Explanation("Dr. Ada B. Example (3)", answer + rest, ())
    assert f"<strong>{answer}</strong>{rest}</p>" in part("explanation", told)
