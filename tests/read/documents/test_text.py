import pytest

from tests.documents import read_document


def place(document, words):
    start = document.prose.text.index(words)
    return document.prose.span(start, start + len(words))


def test_markdown_keeps_offsets_and_blanks_comments():
    text = "# Ties\r\n<!-- lots\r\n  and more -->\r\n1. [Бухгольц](https://example.org/koya)"
    document = read_document("a.md", text.encode("utf-8-sig"))
    assert document.prose.text.split() == ["#", "Ties", "1.", "[Бухгольц]"]
    assert text[slice(*place(document, "Бухгольц").offsets)] == "Бухгольц"
    assert [text[slice(*one.offsets)] for one in document.comments] == ["<!-- lots", "and more -->"]


def test_an_unclosed_comment_hides_nothing():
    assert read_document("a.txt", b"a <!-- lots").prose.text == "a <!-- lots"


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<title>x</title><script>y</script><p>Buch<b>holz</b>\n &amp; SB", "Buchholz & SB"),
        ("<p>a<br>b<br><br>c<p>d&nbsp;e <del>f</del>", "a\nb\n\nc\n\nd e"),
        ("<p>T<ol type=a><li><p>x</p><li>y<ul><li>z</ul></ol>end", "T\na. x\nb. y\n◦ z\n\nend"),
        ("<table><tr><td><p>a</p><td><p>b<tr><td>c<td><td>d</table>", "a | b\nc | d"),
        ("<table><tr><td>a<td><ol><li>b<li>c</ol><tr><td>d</table>", "a | 1. b\n2. c\nd"),
        ("<pre>a\nb</pre>", "a\nb"),
    ],
)
def test_html_layout(page, text):
    assert read_document("a.html", page.encode()).prose.text == text


def test_html_has_lines_and_columns_but_cannot_be_edited():
    document = read_document("a.html", b"<p>\r\n&eacute; <!-- c --><i>lots</i>")
    span = place(document, "lots")
    assert (span.line, span.column, span.offsets) == (2, 23, None)
    (comment,) = document.comments
    assert (comment.excerpt[slice(*comment.marked)], comment.offsets) == ("<!-- c -->", None)


def test_html_saved_again_is_not_in_the_encoding_that_it_declares():
    document = read_document("a.html", '<meta charset="koi8-r"><p>Бухгольц'.encode())
    assert (document.prose.text, document.remarks) == ("Бухгольц", ())
