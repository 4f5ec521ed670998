"""Word documents, as they read with every tracked change accepted."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from c07lint.read.archives import Archive
from c07lint.read.documents.document import Document
from c07lint.read.documents.docx_numbering import Numbering
from c07lint.read.documents.numerals import whole
from c07lint.read.documents.paragraphs import Cell, Part, as_document, paragraph
from c07lint.read.documents.xmltree import parse, within

# A Fallback repeats a text box for older programs.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"})
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

_within = partial(within, unseen=_UNSEEN)


def read_docx(name: str, archive: Archive, main_part: str) -> Document:
    def part(stem: str) -> Element:
        return parse(name, archive.read(f"word/{stem}.xml", missing=b"<absent/>"))

    notes = {(f"{n.tag}Reference", n.get("id")): n for n in (*part("footnotes"), *part("endnotes"))}
    walk = _Walk(Numbering(part("numbering"), part("styles")))
    body = list(walk.blocks(parse(name, archive.read(main_part))))
    cited = [notes[key] for key in dict.fromkeys(walk.cited) if key in notes]
    return as_document(name, body, [list(walk.blocks(note)) for note in cited])


def _is_hidden(run: Element) -> bool:
    hidden = run.find("rPr/vanish")
    return hidden is not None and hidden.get("val") not in ("0", "false", "off")


def _number(parent: Element, path: str) -> int:
    found = parent.find(path)
    return 0 if found is None else max(whole(found.get("val"), 0), 0)


class _Walk:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self.cited: list[tuple[str, str | None]] = []

    def blocks(self, parent: Element) -> Iterator[Part]:
        for block in _within(parent, "p", "tbl"):
            if block.tag == "tbl":
                rows = (row for row in _within(block, "tr") if row.find("trPr/del") is None)
                yield [list(self._cells(row)) for row in rows]
                continue
            boxes: list[Element] = []
            text = "".join(self._text(block, boxes))
            if text or block.find("pPr/rPr/del") is None:
                label = self._numbering.label(block)
                yield from paragraph(text, label, self._numbering.is_heading(block))
            for box in boxes:
                yield from self.blocks(box)

    def _cells(self, row: Element) -> Iterator[Cell]:
        if skipped := _number(row, "trPr/gridBefore"):
            yield Cell(columns=skipped)
        for cell in _within(row, "tc"):
            merge = cell.find("tcPr/vMerge")
            merged_up = merge is not None and merge.get("val") != "restart"
            yield Cell(list(self.blocks(cell)), _number(cell, "tcPr/gridSpan") or 1, merged_up)

    def _text(self, parent: Element, boxes: list[Element]) -> Iterator[str]:
        for child in parent:
            if child.tag == "t":
                yield child.text or ""
            elif child.tag in _CHARACTERS:
                yield _CHARACTERS[child.tag]
            elif child.tag == "txbxContent":
                boxes.append(child)
            elif child.tag in ("footnoteReference", "endnoteReference"):
                self.cited.append((child.tag, child.get("id")))
            elif child.tag not in _UNSEEN and not (child.tag == "r" and _is_hidden(child)):
                yield from self._text(child, boxes)
