import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.errors import InputError
from c07lint.read.formats import open_bytes
from tests.documents import archive, docx, odt, pdf, read_document

TEXT = "Tie-breaks:\n1. Buchholz\n2. Wins"
PAGE = b"<html><!-- c --><table><tr><td>a &amp; b<td><ol start=3><li>c</ol></table><pre>d</pre>"
SAMPLES = {"docx": docx(TEXT), "odt": odt(TEXT), "pdf": pdf(TEXT), "html": PAGE}
SAMPLES["text"] = ("a" + "я" * 20_000).encode("utf-8-sig")
OLD_WORD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(60)
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)), max_size=4)


@pytest.mark.parametrize("kind", SAMPLES)
def test_the_content_tells_the_format(kind):
    assert open_bytes("upload", SAMPLES[kind]).format.lower() == kind


@pytest.mark.parametrize(
    "data", [PICTURE, OLD_WORD, archive({"xl/workbook.xml": ""}), b"<svg></svg>", b"PK\3\4"]
)
def test_other_files_have_no_prose(data):
    assert open_bytes("a", data).document is None


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.doc", OLD_WORD, "save it as DOCX"),
        ("a.doc", b"{\\rtf1 a}", "save it as DOCX"),
        ("a.docx", OLD_WORD + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.docx", docx(TEXT)[:80], "damaged"),
        ("a.pdf", b"Not found", "damaged"),
        ("a.docx", docx(""), "no text"),
        ("a.md", b"<!-- a -->\n", "no text"),
        ("a.txt", b"", "no text"),
        ("a.txt", b"The first round\0 is on Monday", "not a text file"),
        ("a.png", PICTURE, "not a text file"),
    ],
)
def test_refusals(name, data, said):
    with pytest.raises(InputError, match=said):
        read_document(name, data)


def edited(data, edits):
    for where, removed, added in edits:
        at = int(where * min(len(data), 2000))
        data = data[:at] + added + data[at + removed :]
    return data


def read_or_refuse(data):
    with suppress(InputError):
        prose = read_document("a", data).prose
        assert prose.span(0, len(prose.text)).file == "a"


@pytest.mark.parametrize("kind", SAMPLES)
@given(edits=EDITS)
def test_damage_gives_only_input_errors(kind, edits):
    read_or_refuse(edited(SAMPLES[kind], edits))


@pytest.mark.parametrize("kind", ["docx", "odt"])
@given(edits=EDITS)
def test_damage_inside_a_sound_archive(kind, edits):
    packed = zipfile.ZipFile(io.BytesIO(SAMPLES[kind]))
    members = {name: packed.read(name) for name in packed.namelist()}
    last = packed.namelist()[-1]
    read_or_refuse(archive(members | {last: edited(members[last], edits)}))


TAGS = ("p", "li", "ol", "table", "tr", "td", "br", "pre", "script")
SOUP = [
    *(f"<{s}{tag}>" for tag in TAGS for s in ("", "/")),
    *"a <&\n\r",
    "<!--",
    "-->",
    "<![",
    "&#9",
]


@given(st.lists(st.sampled_from(SOUP), max_size=40))
def test_tag_soup(pieces):
    read_or_refuse(("<html>" + "".join(pieces)).encode())
