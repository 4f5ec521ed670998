import codecs
import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.errors import InputError, UsageError
from c07lint.read.decoding import check_encoding, decode

TEXT = "name: Müller Memorial\r\nsystem: swiss\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding_and_is_kept_apart(encoding):
    mark = "\ufeff".encode(encoding)
    decoded = decode("a", mark + TEXT.encode(encoding), "cp1251")
    assert (decoded.source.text, decoded.encoding, decoded.byte_order_mark) == (
        TEXT,
        encoding,
        mark,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_needs_no_mark(encoding):
    decoded = decode("a", TEXT.encode(encoding), "cp1251")
    assert (decoded.source.text, decoded.encoding, decoded.remarks) == (TEXT, encoding, ())


@pytest.mark.parametrize(("text", "encoding"), [(TEXT, "cp1252"), ("Кубок Примера", "cp1251")])
def test_a_guessed_code_page_is_remarked_on(text, encoding):
    decoded = decode("a", text.encode(encoding))
    assert decoded.source.text == text
    assert f"read as {encoding}" in decoded.remarks[0].message


def test_a_named_encoding_replaces_the_guess():
    decoded = decode("a", "Przykład".encode("cp1250"), "cp1250")
    assert (decoded.source.text, decoded.remarks) == ("Przykład", ())


def test_padding_at_the_end_is_dropped():
    assert decode("a", TEXT.encode() + b"\x1a\0\0").source.text == TEXT


def test_bytes_that_belie_their_mark_are_refused_with_the_line():
    with pytest.raises(InputError, match="a:2: This line is not valid utf-8"):
        decode("a", codecs.BOM_UTF8 + b"one\r\ntw\xff\n")


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        decode("a", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


@pytest.mark.parametrize("name", ["klingon", "base64", ""])
def test_only_text_encodings_can_be_named(name):
    with pytest.raises(UsageError, match="not the name of a text encoding"):
        check_encoding(name)


@given(st.binary(), st.sampled_from([None, "cp1250", "ascii", "utf-16"]))
def test_any_bytes_give_text_or_an_input_error(data, encoding):
    with contextlib.suppress(InputError):
        assert isinstance(decode("a", data, encoding).source.text, str)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_grid_of_halves_is_read_as_halves(encoding):
    text = "1 Ann ½ ½ ½ 1½\n2 Bob ½ ½ 0 1\n" * 20
    assert decode("a", text.encode(encoding)).source.text == text
