"""A PDF's text layer, through PDFium."""

import math
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double, create_string_buffer
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from c07lint.model.errors import InputError
from c07lint.model.span import Block, Prose, Span
from c07lint.model.statement import Remark
from c07lint.read.archives import damaged, encrypted
from c07lint.read.documents import pdf_trial
from c07lint.read.documents.document import (
    MOST_CHARACTERS,
    MOST_PAGES,
    Document,
    check_length,
    too_long,
)
from c07lint.read.documents.pdf_layout import (
    WIDE_GAP,
    Line,
    Page,
    Placed,
    Run,
    laid_out,
    printed_lines,
    rejoined,
    without_margins,
)
from c07lint.read.documents.pdf_overprint import is_overprinted, reassembled, runs
from c07lint.text import series

# PDFium puts one of these for a hyphen and the line end after it.
_HYPHENS = "\ufffe\x02"
_TOKEN = re.compile(rf"[^\s{_HYPHENS}]*[{_HYPHENS}]|[^\s{_HYPHENS}]+|\n")
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
# Word writes these letters for the ligatures of its Calibri font.
_LIGATURES |= {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf"}
_SPELLED_OUT = str.maketrans({**_LIGATURES, **dict.fromkeys(_HYPHENS, "-")})
_MOST_WORDS = 100_000  # each is measured
_LONGEST_TRIAL = 30  # seconds by the clock, for a system that cannot limit the processor's

_Box = tuple[float, float, float, float]  # left, bottom, right, top


def read_pdf(name: str, data: bytes) -> Document:
    pages = _pages(name, data)
    laid = laid_out(list(without_margins([page for page, _ in pages])))
    texts = [text for text, _ in laid]
    blank = [n for n, text in enumerate(texts, 1) if not any(char.isalpha() for char in text)]
    if len(blank) == len(texts):
        hint = "Give the file that it was printed from, or run text recognition (OCR) on it."
        raise InputError.at(name, "This PDF has no text, so it is probably a scan", hint)
    locations, length = [], 0
    blocks: list[Block] = []
    for number, (text, headings) in enumerate(laid, 1):
        if text:
            blocks += (h._replace(start=h.start + length, end=h.end + length) for h in headings)
            locations.append((length, f"page {number}"))
            length += len(text) + 1
    prose = Prose("\n".join(filter(None, texts)), name, locations=locations, blocks=blocks)
    remarks = (_unread(name, blank),) if blank else ()
    return Document(prose, (), remarks, printed_lines(name, [words for _, words in pages]))


def _unread(name: str, pages: list[int]) -> Remark:
    noun, verb = ("page", "has") if len(pages) == 1 else ("pages", "have")
    message = f"{noun} {series(pages, most=8)} of {name} {verb} no text; a scan cannot be read"
    return Remark("pages-without-text", message, Span(name, location=f"page {pages[0]}"))


def _pages(name: str, data: bytes) -> list[tuple[Page, list[Placed]]]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MOST_PAGES:
                raise InputError.at(name, f"This PDF has more than {MOST_PAGES:,} pages")
            check_length(name, _length(name, data))
            pages, room = [], _MOST_WORDS
            for page in document:
                with closing(page), closing(page.get_textpage()) as layer:
                    tokens = _tokens(layer)
                    if (room := room - sum(token[0] != "\n" for token in tokens)) < 0:
                        raise too_long(name, _MOST_WORDS, "words")
                    pages.append(_page(page, layer, tokens))
            return pages
    except pypdfium2.PdfiumError as error:
        locks = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        is_locked = getattr(error, "err_code", None) in locks
        raise (encrypted if is_locked else damaged)(name) from None


def _length(name: str, data: bytes) -> int:
    """Counted by a process of its own where there can be one, which a heavy page may end."""
    if sys.platform == "emscripten" or not sys.executable or not Path(pdf_trial.__file__).is_file():
        return pdf_trial.characters(data, MOST_CHARACTERS)
    command = [sys.executable, "-P", pdf_trial.__file__, str(MOST_CHARACTERS)]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path[1:]))}
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_LONGEST_TRIAL, env=env
        )
        return int(done.stdout)
    except OSError:
        return pdf_trial.characters(data, MOST_CHARACTERS)
    except (subprocess.TimeoutExpired, ValueError):
        most = f"{pdf_trial.MOST_SECONDS} seconds or {pdf_trial.MOST_MEGABYTES} MB"
        cure = "Give the file that it was printed from, or only the pages that matter."
        raise InputError.at(name, f"This PDF takes more than {most} to open", cure) from None


def _tokens(layer: Any) -> list[re.Match[str]]:
    from pypdfium2 import raw

    # One by one, as only then does an index in the text lead to the character's box.
    codes = map(partial(raw.FPDFText_GetUnicode, layer.raw), range(layer.count_chars()))
    return list(_TOKEN.finditer("".join(map(_character, codes))))


def _page(page: Any, layer: Any, tokens: list[re.Match[str]]) -> tuple[Page, list[Placed]]:
    turns = _turns(layer, [token.start() for token in tokens if token[0] != "\n"])
    stored = [
        [] if one[0] == "\n" else _placed(layer, one[0], one.start(), turns) for one in tokens
    ]
    _, bottom, _, top = _upright(page.get_bbox(), turns)
    placed = [*chain.from_iterable(stored)]
    if is_overprinted(placed):
        lines = reassembled(_characters(layer, tokens, turns))
        return Page([runs(line) for line in lines], bottom, top), [*chain.from_iterable(lines)]
    return Page(rejoined(_lines(layer, tokens, stored)), bottom, top), placed


def _characters(layer: Any, tokens: list[re.Match[str]], turns: int) -> Iterator[Placed]:
    """One that follows a stored space has that before it; PDFium also puts in spaces of its own."""
    from pypdfium2 import raw

    for token in tokens:
        start = token.start()
        is_spaced = token.string[start - 1 : start] == " "
        space = " " * (is_spaced and not raw.FPDFText_IsGenerated(layer.raw, start - 1))
        for index, char in enumerate(token[0].strip(), start):
            [one] = _placed(layer, char, index, turns)
            yield one._replace(text=space + one.text) if index == start else one


def _turns(layer: Any, starts: list[int]) -> int:
    """The quarter turns clockwise at which most words are stored, however the page is shown."""
    from pypdfium2 import raw

    angles = (raw.FPDFText_GetCharAngle(layer.raw, at) for at in starts[:: len(starts) // 50 + 1])
    turns = Counter(round(angle / (math.pi / 2)) % 4 for angle in angles if angle >= 0)
    return max(turns, key=turns.__getitem__, default=0)


def _upright(box: _Box, turns: int) -> _Box:
    left, bottom, right, top = box
    for _ in range(turns):
        left, bottom, right, top = -top, left, -bottom, right
    return left, bottom, right, top


def _placed(layer: Any, text: str, start: int, turns: int) -> list[Placed]:
    """One word, unless PDFium has run short cells of a column together."""
    from pypdfium2 import raw

    def box(index: int) -> _Box:
        return _upright(layer.get_charbox(start + index, loose=True), turns)

    cuts = [0, len(text)]
    first, last = box(0), box(len(text) - 1)
    if _is_off_line(first, last):
        cuts[1:1] = (at for at in range(1, len(text)) if _is_off_line(box(at - 1), box(at)))
    words = []
    for at, end in pairwise(cuts):
        left, bottom, _, top = box(at) if at else first
        right = (box(end - 1) if end < len(text) else last)[2]
        x, y = c_double(), c_double()
        raw.FPDFText_GetCharOrigin(layer.raw, start + at, x, y)
        baseline = _upright((x.value, y.value, x.value, y.value), turns)[1]
        words.append(
            Placed(text[at:end].translate(_SPELLED_OUT), left, right, bottom, top, baseline)
        )
    return words


def _is_off_line(one: _Box, other: _Box) -> bool:
    return abs(one[1] - other[1]) > 0.9 * max(one[3] - one[1], one[2] - one[0], 1)


def _lines(layer: Any, tokens: list[re.Match[str]], stored: list[list[Placed]]) -> Iterator[Line]:
    line: Line = []
    for token, words in zip(tokens, stored, strict=True):
        for word in words:
            if line and word.left - line[-1].right <= WIDE_GAP * word.height:
                line[-1].words.append(word.text)
                line[-1].right = word.right
                line[-1].is_bold = line[-1].is_bold and _is_bold(layer, token.start())
            else:
                is_bold = _is_bold(layer, token.start())
                line.append(Run([word.text], word.left, word.right, word.bottom, word.top, is_bold))
        if token[0][-1] in "\n" + _HYPHENS:
            yield line
            line = []
    yield line


def _is_bold(layer: Any, index: int) -> bool:
    """By the font's name, as few files state its weight."""
    from pypdfium2 import raw

    name = create_string_buffer(128)
    raw.FPDFText_GetFontInfo(layer.raw, index, name, len(name), None)
    return b"bold" in name.value.lower()


def _character(code: int) -> str:
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return "\ufffd"
    return chr(code) if code >= 32 or code in (2, 10) else " "
