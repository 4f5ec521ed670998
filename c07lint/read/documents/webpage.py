"""A web page's visible text, each character of which keeps its line and column."""

import re
from array import array
from dataclasses import dataclass, replace
from html import unescape

from c07lint.model.span import LINE_END, Prose, Source, Span
from c07lint.read.decoding import Decoded
from c07lint.read.documents.document import Document, bullet, check_length, numeral, whole
from c07lint.read.documents.plain import comment_spans
from c07lint.read.html import Attributes, Listener

_PIECE = re.compile(r"(\s+)|(&#?\w{1,32};?)|[^\s&]+|&")
_UNSEEN = frozenset({"script", "style", "title", "template", "nav", "select", "svg", "del"})
_PARAGRAPHS = frozenset(
    {"p", "div", "table", "blockquote", "pre", "section", "article", "header", "footer", "main"}
    | {"aside", "hr", "dl", "caption", "details", "address", *(f"h{n}" for n in range(1, 7))}
)
_LINES = frozenset({"li", "tr", "dt", "dd", "summary", "ol", "ul"})
_JOINTS = ("", " ", "\n", "\n\n")  # each outranks those before it
_CELL = " | "


class _PageProse(Prose):
    def span(self, start: int, end: int) -> Span:
        return replace(super().span(start, end), offsets=None)  # a page is never edited


@dataclass(slots=True)
class _List:
    style: str | None  # None: bullets
    next: int


class PageText(Listener):
    def __init__(self, source: Source) -> None:
        self._source = source
        self._line_starts = [0, *(match.end() for match in LINE_END.finditer(source.text))]
        self.pieces: list[str] = []
        self.offsets = array("L")
        self.comments: list[Span] = []
        self._text_from: int | None = None
        self._joint = self._label = ""
        self._fixed = False  # a cell or item has just opened, and blocks inside it add no break
        self._row_has_text = self._in_row = self._preformatted = False
        self._lists: list[_List] = []
        self._unseen: list[str] = []

    def document(self, decoded: Decoded) -> Document:
        if self.error:
            raise self.error
        self.offsets.append(len(self._source.text))
        prose = _PageProse("".join(self.pieces), self._source.name, self._source, self.offsets)
        return Document(prose, tuple(self.comments), decoded.remarks)

    def start(self, tag: str, attributes: Attributes) -> None:
        self._flush()
        if tag in _UNSEEN:
            self._unseen.append(tag)
        if self._unseen:
            return
        if tag in ("ol", "ul"):
            style = (attributes.get("type") or "1") if tag == "ol" else None
            self._lists.append(_List(style, whole(attributes.get("start"), 1)))
        elif tag == "li":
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
        if self._unseen:
            if tag == self._unseen[-1]:
                self._unseen.pop()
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
        if self._text_from is None and not self._unseen:
            self._text_from = self._position()

    def comment(self, data: str | None) -> None:
        self._flush()
        start = self._position()
        if data is not None and self._source.text.startswith("<!--", start):
            spans = comment_spans(self._source, start, start + len(f"<!--{data}-->"))
            self.comments += (replace(span, offsets=None) for span in spans)

    def finish(self) -> None:
        self._flush()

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
        for piece in _PIECE.finditer(self._source.text, start, self._position()):
            text = unescape(piece[0]) if piece[2] else piece[0]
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
