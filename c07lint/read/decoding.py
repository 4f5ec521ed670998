"""Bytes to text, for every reader of a text file."""

import math
from codecs import BOM_UTF8
from typing import NamedTuple

from c07lint.model.errors import InputError, UsageError
from c07lint.model.span import Source, Span
from c07lint.model.statement import Remark

_MARKED = ["utf_32", "utf_16"]
_UNICODE = ["utf_8", *_MARKED, "utf_16_le", "utf_16_be"]
# Each further code page costs more Western files than it gains.
_CODE_PAGES = ["cp1252", "cp1251"]
_MOST_LINES = 2_000_000  # each costs some 100 bytes, however short it is


class Decoded(NamedTuple):
    source: Source
    encoding: str
    byte_order_mark: bytes = b""
    remarks: tuple[Remark, ...] = ()  # says so where the encoding is a guess


def check_encoding(encoding: str) -> str:
    try:
        "".encode(encoding)
        b" ".decode(encoding, "ignore")
    except (LookupError, ValueError):
        hint = "Try utf-8, cp1250, cp1251 or cp1252"
        raise UsageError(f"`{encoding}` is not the name of a text encoding. {hint}.") from None
    return encoding


def decode(name: str, data: bytes, encoding: str | None = None) -> Decoded:
    """Unicode speaks for itself; `encoding` is for the other files."""
    if len(data) > _MOST_LINES and max(data.count(b"\n"), data.count(b"\r")) > _MOST_LINES:
        raise InputError.at(name, f"This file has more than {_MOST_LINES:,} lines")
    if b"\0" not in data and _is_utf_8(data):  # nearly every file, and the library is slow to load
        return _strictly(name, data, "utf-8")
    from charset_normalizer import from_bytes

    # The library takes a crosstable's ½ for noise, and would sooner read a Macedonian letter.
    pages = _CODE_PAGES[:1] if "½".encode("cp1252") in data else _CODE_PAGES
    # No threshold, for the same reason. A saved page may no longer be what it declares.
    matches = from_bytes(
        data, 16, 4096, math.inf, cp_isolation=[*_UNICODE, *pages], preemptive_behaviour=False
    )
    fitting = [match.encoding for match in matches if _is_text(str(match), match.encoding)]
    if codec := next((one for one in _UNICODE if one in fitting), None):
        order = "" if codec not in _MARKED else "-le" if data[0] == 0xFF else "-be"
        return _strictly(name, data, codec.replace("_", "-") + order)
    if encoding or fitting:
        codec = "utf-8" if data.startswith(BOM_UTF8) else encoding or fitting[0]
        decoded = _strictly(name, data, codec)
        message = (
            f"{name} is not UTF-8 and was read as {codec}; if names look wrong, use --encoding"
        )
        guessed = () if encoding else (Remark("encoding-guessed", message, Span(name)),)
        return decoded._replace(remarks=guessed)
    raise _not_text(name)


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _is_text(text: str, codec: str) -> bool:
    """Nearly any bytes are valid UTF-16, but few then have a blank in them."""
    is_unmarked = codec.endswith(("_le", "_be"))
    return "\0" not in text.rstrip("\0") and (not is_unmarked or " " in text or "\n" in text)


def _not_text(name: str) -> InputError:
    return InputError.at(name, "This is not a text file", "If it is, save it again as UTF-8.")


def _strictly(name: str, data: bytes, encoding: str) -> Decoded:
    try:
        text = data.decode(encoding).rstrip("\0\x1a")  # padding, and DOS's end-of-file mark
    except UnicodeDecodeError as error:
        line = len(Source(name, data[: error.start].decode(encoding, "replace")).lines)
        cause = f"This line is not valid {encoding}"
        raise InputError.at(Span(name, line), cause, "Save the file again as UTF-8.") from None
    if "\0" in text:
        raise _not_text(name)
    mark = "\ufeff".encode(encoding) if text.startswith("\ufeff") else b""
    return Decoded(Source(name, text.removeprefix("\ufeff")), encoding, mark)
