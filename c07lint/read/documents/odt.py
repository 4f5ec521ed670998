"""OpenDocument text, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from c07lint.read.archives import Archive
from c07lint.read.documents.document import Document, bullet, numeral, whole
from c07lint.read.documents.paragraphs import Cell, Part, Struck, as_document, paragraph
from c07lint.read.documents.xmltree import parse, within

_UNSEEN = frozenset({"tracked-changes", "annotation", "desc", "title", "binary-data", "number"})
_BLOCKS = ("p", "h", "list", "table")
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_BLANKS = re.compile(r"[ \t\r\n]+")
_LONGEST_AFFIX = 30

_within = partial(within, unseen=_UNSEEN)


def read_odt(name: str, archive: Archive) -> Document:
    parts = archive.read("styles.xml", missing=b"<absent/>"), archive.read("content.xml")
    styles, content = parse(name, *parts)
    walk = _Walk(styles, content)
    body = [one for part in content.findall("body") for one in walk.blocks(part)]
    return as_document(name, body, [list(walk.blocks(note)) for note in tuple(walk.notes)])


class _Walk:
    def __init__(self, *parts: Element) -> None:
        self._levels = {
            (
                style.get("name", "") if tag == "list-style" else None,
                whole(one.get("level"), 1),
            ): one
            for part in parts
            for tag in ("list-style", "outline-style")
            for style in part.iter(tag)
            for one in style
        }
        self._counts: dict[str | None, dict[int, int]] = {}  # by list style; None: of headings
        self._struck = {
            style.get("name", ""): line != "none"
            for part in parts
            for style in part.iter("style")
            for properties in style.iterfind("text-properties")
            if (line := properties.get("text-line-through-style"))
        }
        self.notes: list[Element] = []

    def blocks(
        self, parent: Element, style: str = "", depth: int = 0, label: str = ""
    ) -> Iterator[Part]:
        for block in _within(parent, *_BLOCKS):
            if block.tag == "list":
                yield from self._list(block, block.get("style-name", style), depth + 1)
            elif block.tag == "table":
                yield [self._cells(row) for row in _within(block, "table-row")]
            else:
                level = whole(block.get("outline-level"), 1)
                if block.tag == "h" and not depth and (None, level) in self._levels:
                    label = self._label(None, level, block)
                frames: list[Element] = []
                pieces: list[str] = []
                self._add_text(block, pieces, frames, is_struck=False)
                yield from paragraph(
                    pieces, label, level if block.tag == "h" else 0, block.get("style-name")
                )
                for frame in frames:
                    yield from self.blocks(frame)
            label = ""

    def _cells(self, row: Element) -> list[Cell]:
        """Each place that a merged cell covers has a mark: first those beside it, then below."""
        cells, beside = [], 0
        for cell in _within(row, "table-cell", "covered-table-cell"):
            repeats = max(whole(cell.get("number-columns-repeated"), 1), 1)
            if cell.tag == "table-cell":
                beside = max(whole(cell.get("number-columns-spanned"), 1), 1) - 1
                cells.append(Cell(list(self.blocks(cell)), beside + 1, repeats=repeats))
                continue
            if repeats > beside:
                cells.append(Cell(columns=repeats - beside, merged_up=True))
            beside = max(beside - repeats, 0)
        return cells

    def _list(self, list_: Element, style: str, depth: int) -> Iterator[Part]:
        continues = list_.get("continue-numbering") == "true" or "continue-list" in list_.attrib
        if depth == 1 and not continues:
            self._counts[style] = {}
        for item in list_:
            # An item that holds only an inner list shows no number.
            numbered = item.tag == "list-item" and len(item) and item[0].tag != "list"
            label = self._label(style, depth, item) if numbered else ""
            yield from self.blocks(item, style, depth, label)

    def _label(self, style: str | None, depth: int, item: Element) -> str:
        level = self._levels.get((style, depth))
        if level is None or level.tag.endswith(("bullet", "image")):
            return bullet(depth - 1)
        counts = {at: n for at, n in self._counts.get(style, {}).items() if at <= depth}
        self._counts[style] = counts
        following = counts.get(depth, whole(level.get("start-value"), 1) - 1) + 1
        counts[depth] = whole(item.get("start-value"), following)
        if not level.get("num-format"):
            return ""
        shown = min(whole(level.get("display-levels"), 1), depth, 10)
        numbers = ".".join(
            numeral(
                counts.get(at, 1), self._levels.get((style, at), level).get("num-format", "")[:1]
            )
            for at in range(depth - shown + 1, depth + 1)
        )
        before, after = (
            level.get(key, "")[:_LONGEST_AFFIX] for key in ("num-prefix", "num-suffix")
        )
        return before + numbers + after

    def _add_text(
        self, parent: Element, pieces: list[str], frames: list[Element], is_struck: bool
    ) -> None:
        is_struck = self._struck.get(parent.get("style-name", ""), is_struck)
        piece = Struck if is_struck else str
        if parent.text:
            pieces.append(piece(_BLANKS.sub(" ", parent.text)))
        for child in parent:
            if child.tag in _CHARACTERS:
                pieces.append(_CHARACTERS[child.tag])
            elif child.tag == "note":
                self.notes += child.findall("note-body")
            elif child.tag not in _UNSEEN:
                if len(child) and any(inner.tag in _BLOCKS for inner in child):
                    frames.append(child)
                else:
                    self._add_text(child, pieces, frames, is_struck)
            if child.tail:
                pieces.append(piece(_BLANKS.sub(" ", child.tail)))
