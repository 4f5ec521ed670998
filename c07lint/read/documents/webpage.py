"""A web page's visible text, each character of which keeps its line and column."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from html import unescape
from typing import Literal, NamedTuple

from c07lint.model.errors import InputError
from c07lint.model.span import LINE_END, Aside, Block, Prose, Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.documents.document import (
    Document,
    bullet,
    check_length,
    item_number,
    numeral,
    too_long,
    whole,
)
from c07lint.read.html import Attributes, Listener

_PIECE = re.compile(r"(\s+)|(&#?\w{1,32};?)|[^\s&]+|&")
_UNSEEN = frozenset({"script", "style", "title", "template", "select", "svg", "noscript"})
_STRUCK = frozenset({"del", "s", "strike"})
_LINE_THROUGH = re.compile(r"text-decoration[^;]{0,60}line-through", re.IGNORECASE)
# The tags, roles, classes and ids of what a site puts around every page.
_NAVIGATION = re.compile(
    r"(?:(?:site|page|main|top|left|right)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer)"
    r"|breadcrumbs?|widget-area|contentinfo|complementary"
)
_FOOTNOTES = frozenset({"footnotes", "footnote", "doc-endnotes", "doc-footnote"})
_FOOTNOTE_MARKS = frozenset({"footnote-ref", "doc-noteref"})
_VOID = frozenset({"br", "hr", "img", "input", "meta", "link", "col", "wbr", "source", "area"})
_END_IS_OPTIONAL = frozenset({"p", "li", "td", "th", "tr", "dt", "dd"})
_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_PARAGRAPHS = frozenset(
    {"p", "div", "table", "blockquote", "pre", "section", "article", "header", "footer", "main"}
    | {"aside", "hr", "dl", "caption", "details", "address", *(f"h{n}" for n in range(1, 7))}
)
_LINES = frozenset({"li", "tr", "dt", "dd", "summary", "ol", "ul"})
_JOINTS = ("", " ", "\n", "\n\n")  # each outranks those before it
_CELL = " | "
_MOST_COMMENTS = 50_000  # lines of them
_MOST_PIECES = 600_000


class _PageProse(Prose):
    def span(self, start: int, end: int) -> Span:
        # A page is never edited.
        return replace(super().span(start, end), offsets=None, rendered=self.around(start, end))


@dataclass(slots=True)
class _List:
    style: str | None  # None: bullets
    next: int


_Hidden = Literal["unseen", "struck", "navigation"]


class _Element(NamedTuple):
    tag: str
    start: int
    hidden: _Hidden | None
    kind: Aside | Literal["heading"] | None


def comment_spans(source: Source, start: int, end: int, earlier: int) -> Iterator[Span]:
    """Line by line, since a span quotes only one. `earlier` is how many the file had before."""
    for number, line in enumerate(_LINE.finditer(source.text, start, end), earlier + 1):
        if number > _MOST_COMMENTS:
            cause = f"This file has more than {_MOST_COMMENTS:,} lines of comments"
            raise InputError.at(source.name, cause, "Give only the regulations.")
        yield source.span(*line.span())


def moved(blocks: Iterable[Block], offsets: Sequence[int]) -> list[Block]:
    """From their places in the file to those in its text."""
    return [
        one._replace(start=bisect_left(offsets, one.start), end=bisect_left(offsets, one.end))
        for one in blocks
    ]


@lru_cache(maxsize=1000)
def _labels(tag: str, names: str) -> tuple[frozenset[str], bool]:
    """An element's tag and names, and whether one of them is that of navigation."""
    labels = frozenset({tag, *names.lower().split()})
    return labels, any(map(_NAVIGATION.fullmatch, labels))


class PageText(Listener):
    def __init__(self, source: Source) -> None:
        self._source = source
        self._line_starts = [0, *(match.end() for match in LINE_END.finditer(source.text))]
        self.pieces: list[str] = []
        self.offsets = array("L")
        self.comments: list[Span] = []
        self._text_from: int | None = None
        self._pieces_read = 0
        self._joint = self._label = ""
        self._fixed = False  # a cell or item has just opened, and blocks inside it add no break
        self._row_has_text = self._in_row = self._preformatted = False
        self._lists: list[_List] = []
        self._open: list[_Element] = []
        self._open_tags: defaultdict[str, int] = defaultdict(int)
        self.blocks: list[Block] = []  # at their places in the file

    def document(self, decoded: Decoded) -> Document:
        if self.error:
            raise self.error
        self.offsets.append(len(self._source.text))
        text, blocks = "".join(self.pieces), moved(self.blocks, self.offsets)
        prose = _PageProse(text, self._source.name, self._source, self.offsets, blocks=blocks)
        return Document(prose, tuple(self.comments), decoded.remarks)

    def start(self, tag: str, attributes: Attributes) -> None:
        self._flush()
        if tag in _END_IS_OPTIONAL and self._open and self._open[-1].tag == tag:
            self._close(tag)
        if tag not in _VOID:
            self._open.append(self._element(tag, attributes))
            self._open_tags[tag] += 1
        if self._hidden not in (None, "struck"):
            return
        if tag in ("ol", "ul"):
            style = (attributes.get("type") or "1") if tag == "ol" else None
            self._lists.append(_List(style, whole(attributes.get("start"), 1)))
        elif tag == "li":
            if self._label and self._lists:  # the item before has no text, and does not count
                self._lists[-1].next -= 1
            self._label = self._item_label(attributes.get("value"))
            if not self._fixed:
                self._joint, self._fixed = "\n", True
        elif tag == "tr":
            self._fixed = self._row_has_text = False
            self._joint = "\n" if self._joint == _CELL or self._in_row else self._joint
            self._in_row = True
        elif tag in ("td", "th"):
            self._joint, self._fixed = _CELL if self._row_has_text else self._joint, True
        elif tag == "br":
            self._separate("\n\n" if self._joint == "\n" and not self._in_row else "\n")
        self._preformatted |= tag == "pre"
        self._break_at(tag)

    def end(self, tag: str) -> None:
        self._flush()
        if self._close(tag) not in (None, "struck"):
            return
        if tag in ("ol", "ul", "table"):
            self._fixed, self._label = False, ""
            self._joint = "\n" if self._joint == _CELL else self._joint
            if tag == "table":
                self._in_row = False
            elif self._lists:
                self._lists.pop()
            self._separate("\n" if self._lists or self._in_row else "\n\n")
        self._preformatted &= tag != "pre"
        self._break_at(tag)

    def text(self, data: str) -> None:
        # Taken from the source, because `data` has lost the length of its entities.
        if self._text_from is None and self._hidden in (None, "struck"):
            self._text_from = self._position()

    def comment(self, data: str | None) -> None:
        self._flush()
        start = self._position()
        if data is not None and self._source.text.startswith("<!--", start):
            end = start + len(f"<!--{data}-->")
            spans = comment_spans(self._source, start, end, len(self.comments))
            self.comments += (replace(span, offsets=None) for span in spans)

    def finish(self) -> None:
        self._flush()

    @property
    def _hidden(self) -> _Hidden | None:
        return self._open[-1].hidden if self._open else None

    def _element(self, tag: str, attributes: Attributes) -> _Element:
        get = attributes.get
        names = f"{get('class') or ''} {get('id') or ''} {get('role') or ''}"
        labels, is_navigation = _labels(tag, names)
        in_content = self._open_tags["main"] or self._open_tags["article"]
        hidden = self._hidden
        if tag in _UNSEEN or labels & _FOOTNOTE_MARKS or (tag == "a" and "footnote" in labels):
            hidden = "unseen"
        elif tag in ("html", "body", "main"):  # their classes describe the whole layout
            hidden = None if hidden == "navigation" else hidden
        elif tag in _STRUCK or (attributes and _LINE_THROUGH.search(get("style") or "")):
            hidden = hidden or "struck"
        elif is_navigation or (tag == "aside" and not in_content):
            hidden = hidden or "navigation"
        kind: Aside | Literal["heading"] | None = None
        if tag in _PARAGRAPHS and tag[1:].isdecimal():
            kind = "heading"
        elif tag == "blockquote":
            kind = "quotation"
        elif labels & _FOOTNOTES:
            kind = "footnote"
        return _Element(tag, self._position(), hidden, None if hidden else kind)

    def _close(self, tag: str) -> _Hidden | None:
        """With whatever was left open inside it. Returns why the element is not shown."""
        while self._open_tags[tag]:
            one = self._open.pop()
            self._open_tags[one.tag] -= 1
            if one.kind:
                level = int(one.tag[1]) if one.kind == "heading" else 0
                self.blocks.append(Block(one.start, self._position(), one.kind, level))
            if one.tag == tag:
                return one.hidden
        return self._hidden

    def _position(self) -> int:
        line, column = self.position
        return self._line_starts[line - 1] + column

    def _item_label(self, value: str | None) -> str:
        if not self._lists or (current := self._lists[-1]).style is None:
            return bullet(max(len(self._lists) - 1, 0)) + " "
        number = whole(value, current.next)
        current.next = number + 1
        return numeral(number, current.style) + ". "

    def _break_at(self, tag: str) -> None:
        if tag in _PARAGRAPHS:
            self._separate("\n" if self._in_row or self._lists else "\n\n")
        elif tag in _LINES:
            self._separate("\n")

    def _separate(self, joint: str) -> None:
        if not self._fixed:
            self._joint = max(self._joint, joint, key=_JOINTS.index)

    def _flush(self) -> None:
        if self._text_from is None:
            return
        start, self._text_from = self._text_from, None
        end = self._position()
        if self._hidden:
            struck = self._source.text[start:end]
            number = item_number(struck) if "\n" in self._joint and not self._label else ""
            start += struck.index(number)
            end = start + len(number)
        for piece in _PIECE.finditer(self._source.text, start, end):
            text = unescape(piece[0]) if piece[2] else piece[0]
            self._pieces_read += 1
            if self._pieces_read > _MOST_PIECES:
                raise too_long(self._source.name, _MOST_PIECES, "words and blanks")
            if not text.strip():
                breaks = min(text.count("\n"), 2) if self._preformatted else 0
                self._separate("\n" * breaks or " ")
                continue
            before = (self._joint if self.pieces else "") + self._label
            check_length(self._source.name, len(self.offsets) + len(before) + len(text))
            self.pieces.append(before + text)
            self.offsets.extend([piece.start()] * len(before))
            self.offsets.extend(range(piece.start(), piece.start() + len(text)))
            self._joint = self._label = ""
            self._fixed, self._row_has_text = False, True
