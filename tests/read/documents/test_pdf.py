import pytest

from c07lint.model.errors import InputError
from tests.documents import pdf, pdf_of, read_document


def text_of(data):
    return read_document("a.pdf", data).prose.text


def test_hyphens_ligatures_and_paragraphs():
    text = "First comes Sonneborn-\nBerger, then the ﬁnal\nround.\n\nБухгольц"
    assert text_of(pdf(text)) == text.replace("ﬁ", "fi")


def test_places_are_pages_and_blank_ones_are_remarked():
    document = read_document("a.pdf", pdf("Open", "", "Ties: Buchholz"))
    start = document.prose.text.index("Buchholz")
    span = document.prose.span(start, start + 8)
    assert (span.location, span.excerpt) == ("page 3", "Ties: Buchholz")
    assert [(r.topic, r.span.location) for r in document.remarks] == [
        ("pages-without-text", "page 2")
    ]


def test_columns_stored_row_by_row():
    left = [f"The left column has this as line {n}" for n in range(4)]
    right = [f"The right column has this as line {n}" for n in range(4)]
    page = [
        (x, 700 - 12 * n, column[n]) for n in range(4) for x, column in ((60, left), (310, right))
    ]
    assert text_of(pdf_of(page)).splitlines() == left + right


def test_a_table_is_not_two_columns():
    rows = [("System", "Swiss"), ("Rounds", "9"), ("Ties", "Buchholz"), ("1.", "Wins")]
    page = [(60 + 150 * c, 700 - 12 * n, row[c]) for n, row in enumerate(rows) for c in (0, 1)]
    assert text_of(pdf_of(page)) == "System | Swiss\nRounds | 9\nTies | Buchholz\n1. Wins"


def test_running_headers_and_footers_do_not_break_a_list():
    pages = [
        [(60, 810, "Riverside Open 2021"), (60, 700, body), (280, 30, f"Page {n} of 2")]
        for n, body in enumerate(("1. Buchholz", "2. Wins"), 1)
    ]
    assert text_of(pdf_of(*pages)) == "Riverside Open 2021\n1. Buchholz\n2. Wins"


LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'a' * 64}> /U <{'b' * 64}> >>"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (pdf("", ""), "probably a scan"),
        (pdf(*[""] * 2001), "more than 2,000 pages"),
        (pdf("Open")[:60], "damaged"),
        (pdf_of([(60, 700, "Open")], trailer=LOCK), "password"),
    ],
    ids=["scan", "long", "cut", "locked"],
)
def test_refusals(data, said):
    with pytest.raises(InputError, match=said):
        text_of(data)


def test_larger_type_is_a_heading():
    lines = ["Ties", "Buchholz comes first, and then", "the number of wins."]
    data = pdf_of([(60, 700 - 20 * n, line) for n, line in enumerate(lines)])
    prose = read_document("a.pdf", data.replace(b"/F 10 Tf", b"/F 14 Tf", 1)).prose
    assert [(prose.text[one.start : one.end], one.kind) for one in prose.blocks] == [
        ("Ties", "heading")
    ]


def test_the_ligatures_of_calibri():
    assert text_of(pdf("RaƟng and BreƩpunkte")) == "Rating and Brettpunkte"


def test_a_page_that_is_painted_in_overlapping_tiles_is_read_once():
    rows = [(f"Step {n}", f"is no {n}", f"of {n + 1}") for n in range(8)]
    page = [
        (60 + 32 * column, 700 - 12 * n, row[column])
        for tile in ((0, 1), (1, 2))
        for n, row in enumerate(rows)
        for column in tile
    ]
    assert text_of(pdf_of(page)).splitlines() == [" ".join(row) for row in rows]
