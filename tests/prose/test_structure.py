"""A document's tree, its lists however they are typed, and the text that is not live."""

import io

import pytest

from c07lint.prose import understand
from c07lint.prose.lexicon import load_lexicon
from c07lint.prose.passage import Passage
from c07lint.prose.words import split_words
from tests.documents import odt_of, read_document

LEAD = "The open is a Swiss of 7 rounds. Ties are broken by the following, in order:"


def prose_of(name, data):
    return read_document(name, data if isinstance(data, bytes) else data.encode()).prose


def passage_of(name, data):
    prose = prose_of(name, data)
    return Passage(prose, split_words(prose.text), load_lexicon("en"))


def last_path(name, data):
    passage = passage_of(name, data)
    return [passage.text(where) for where in passage.sentences[-1].path]


def lists_in(name, data):
    return [
        [one.meaning for one in found.entries] for found in understand(prose_of(name, data)).lists
    ]


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Juniors\n## Fees\nNone.\n## Ties\nBuchholz decides."),
        ("a.md", "Juniors\n===\n\nFees\n---\nNone.\n\nTies\n---\nBuchholz decides."),
        ("a.html", "<h1>Juniors</h1><h2>Fees</h2>None.<h2>Ties</h2>Buchholz decides."),
        ("a.md", "<h1>Juniors</h1>\n\n## Fees\n\n<h2>Ties</h2>\n\nBuchholz decides."),
        ("a.txt", "1. Seniors\n\nAll play.\n\n2. Juniors\n\n2.1 Fees\nNone.\n2.2 Ties\nBuchholz."),
        ("a.md", "## 1. Juniors\n## 1.1 Fees\nNone.\n## 1.2 Ties\nBuchholz decides."),
        ("a.txt", "- Seniors\n  - Fees\n- Juniors\n  - Ties\n    - Buchholz"),
        ("a.txt", "1. Seniors\n2. Juniors\n   1. Fees\n   2. Ties\n      1. Buchholz"),
    ],
)
def test_a_sentence_knows_what_it_stands_under(name, text):
    assert last_path(name, text) == ["Juniors", "Ties"]


def test_headings_of_a_word_document():
    document = pytest.importorskip("docx").Document()
    for text, level in (("Juniors", 1), ("Fees", 2), ("Ties", 2)):
        document.add_heading(text, level)
        document.add_paragraph("The arbiter decides.")
    assert last_path("a.docx", saved(document)) == ["Juniors", "Ties"]


def test_asides():
    text = "---\ntitle: Open\n---\nOurs.\n\n> Theirs.\n\n[^1]: A note.\n"
    asides = [sentence.aside for sentence in passage_of("a.md", text).sentences]
    assert asides == ["front matter", None, "quotation", "footnote"]


@pytest.mark.parametrize(
    "items",
    [
        "\n1.Direct encounter\n2.Buchholz\n3.Number of wins",
        " (1.\nDirect encounter, 2. Buchholz, 3. Number of wins)",
        " 1. Direct encounter 2.\nBuchholz 3. Number of wins",
        "\n-Direct encounter\n-Buchholz\n-Number of wins",
        "\n1. Direct encounter\n2. Buchholz[^1]\n3. Number of wins\n\n[^1]: www.example.org/Koya",
        "\n1. Direct encounter\n2. Buchholz¹\n3. Number of wins",
        "\n1. Direct encounter\n2. ~~Koya~~\n3. Buchholz\n4. Number of wins",
        "\n~~1. Koya~~\n2. Direct encounter\n3. Buchholz <s>Cut 1</s>\n4. Number of wins",
        "\n\n<ol>\n<li><span>Direct encounter</span></li>\n\n<li>Buchholz<li>Number of wins</ol>",
    ],
)
def test_a_list_however_it_is_typed(items):
    assert lists_in("a.md", LEAD + items) == [["DE", "BH", "WIN"]]


@pytest.mark.parametrize(
    "struck",
    [
        "<li><s>Koya</s>",
        "<li><strike>Koya</strike>",
        "<li style='text-decoration: line-through'>Koya",
    ],
)
def test_a_struck_item_of_a_web_page(struck):
    page = f"<p>{LEAD}<ol><li>Direct encounter{struck}<li>Buchholz</ol>"
    assert lists_in("a.html", page) == [["DE", "BH"]]


def test_a_struck_item_of_a_word_document():
    document = pytest.importorskip("docx").Document()
    document.add_paragraph(LEAD)
    for text in ("Direct encounter", "Koya", "Buchholz"):
        document.add_paragraph(style="List Number").add_run(text).font.strike = text == "Koya"
    assert lists_in("a.docx", saved(document)) == [["DE", "BH"]]


def test_struck_words_of_an_open_document():
    struck = '<style:text-properties style:text-line-through-style="solid"/>'
    style = f'<style:style style:name="T1">{struck}</style:style>'
    body = '<text:p>Buchholz<text:span text:style-name="T1"> Cut 1</text:span>.</text:p>'
    assert prose_of("a.odt", odt_of(body, style)).text == "Buchholz."


@pytest.mark.parametrize(
    "around", ["footer", "aside", "div class='sidebar'", "div role=navigation"]
)
def test_what_a_site_puts_around_a_page_is_not_read(around):
    page = f"<body class=sidebar><{around}><div>Blitz</div>Rapid</{around.split()[0]}><p>Open</p>"
    assert prose_of("a.html", page).text == "Open"


def test_html_inside_markdown_keeps_its_places():
    prose = prose_of("a.md", "Open\n\n<p>K&ouml;ln <b>Koya</b></p>\n\nBuchholz")
    assert prose.text.split() == ["Open", "Köln", "Koya", "Buchholz"]
    spans = [prose.span(at := prose.text.index(word), at + 4) for word in ("Koya", "Buch")]
    assert [str(span) for span in spans] == ["a.md:3:17", "a.md:5:1"]


def test_own_clause_numbers():
    passage = passage_of("a.txt", "3.6 Ask before the round\n3.7 Ties: see 3.6 and 16.4 of C.07.")
    assert [one.marker.number for one in passage.sentences if one.marker] == ["3.6", "3.7"]
    assert [passage.text(tag) for tag in passage.tags("own-number")] == ["3.6"]


@pytest.mark.parametrize(("source", "cited"), [("", []), (" of C.07", ["14.6"])])
def test_an_own_clause_is_an_article_only_if_c07_is_named(source, cited):
    text = f"{LEAD} Koya.\n14.6 Be on time.\n14.7 The tie-break rules in 14.6{source} are used."
    said = understand(prose_of("a.txt", text)).statements
    assert [one.details["article"] for one in said if one.topic == "cites-article"] == cited
