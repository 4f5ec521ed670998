"""The lines and tables that documents hand to the reader of results."""

import io
from itertools import pairwise

import pypdfium2
import pytest

from c07lint.model.errors import InputError
from c07lint.read.archives import Archive
from c07lint.read.documents.docx import read_docx
from c07lint.read.documents.odt import read_odt
from c07lint.read.documents.pdf import read_pdf
from tests.documents import docx_of, odt_of, pdf_of

MERGED = [["Name", "Round", ""], ["Name", "1", "2"], ["Ann Example", "2w1", "3b0"]]
ROWS = [("1", "Ann Example", "2.5"), ("2", "William Sample", "1.5")]
# Stored column by column, and from the bottom up.
COLUMNS = [
    (x, 700 - 14 * n, ROWS[n][column]) for column, x in enumerate((60, 90, 200)) for n in (1, 0)
]


def word_blocks(*rows):
    def cell(text, properties=""):
        runs = "".join(f"<w:p><w:r><w:t>{one}</w:t></w:r></w:p>" for one in text.split())
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{runs}</w:tc>"

    table = "".join(f"<w:tr>{''.join(cell(*one) for one in row)}</w:tr>" for row in rows)
    data = docx_of(f"<w:p><w:r><w:t>Final</w:t></w:r></w:p><w:tbl>{table}</w:tbl>")
    return read_docx("a", Archive("a", data), "word/document.xml").blocks


def test_merged_cells_in_docx():
    title, table = word_blocks(
        [("Name", '<w:vMerge w:val="restart"/>'), ("Round", '<w:gridSpan w:val="2"/>')],
        [("", "<w:vMerge/>"), ("1",), ("2",)],
        [(text,) for text in MERGED[2]],
    )
    assert (title.cells, [line.cells for line in table]) == (["Final"], MERGED)
    span = table[2].locate(1)
    assert (span.location, span.excerpt[slice(*span.marked)]) == ("table 1, row 3", "2w1")


def test_a_span_past_the_limit_is_refused():
    with pytest.raises(InputError, match="over 1000 columns"):
        word_blocks([("a",), ("b", '<w:gridSpan w:val="999999"/>')])


def test_merged_cells_in_odt():
    def cell(text, more=""):
        return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"

    covered = "<table:covered-table-cell/>"
    rows = [
        cell("Name", 'table:number-rows-spanned="2"')
        + cell("Round", 'table:number-columns-spanned="2"')
        + covered,
        covered + cell("1") + cell("2"),
        "".join(map(cell, MERGED[2])),
    ]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    data = odt_of(f"<text:h>Final</text:h><table:table>{body}</table:table>")
    title, table = read_odt("a", Archive("a", data)).blocks
    assert (title.heading, [line.cells for line in table]) == (True, MERGED)


def turned(data, turns):
    """Drawn at an angle, on a page that is shown turned back."""
    document, saved = pypdfium2.PdfDocument(data), io.BytesIO()
    for page in document:
        matrix = pypdfium2.PdfMatrix().translate(-130, -690).rotate(90 * turns, ccw=True)
        for one in page.get_objects():
            one.transform(matrix.translate(300, 400))
        page.set_rotation(90 * turns)
        page.gen_content()
    document.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("turns", range(4))
def test_a_pdf_gives_its_lines_as_they_are_seen(turns):
    lines = read_pdf("a", turned(pdf_of(COLUMNS, COLUMNS), turns)).blocks
    assert [[word.text for word in line.words] for line in lines] == 2 * [
        " ".join(row).split() for row in ROWS
    ]
    assert len({tuple(line.words[at].start for at in (0, 1, 3)) for line in lines}) == 1
    for line in lines:
        assert [min(b.start - a.end, 2) for a, b in pairwise(line.words)] == [2, 1, 2]
    span = lines[3].locate(*lines[3].words[3][1:])
    assert (span.location, span.excerpt, span.marked) == ("page 2", "  ".join(ROWS[1]), (19, 22))
