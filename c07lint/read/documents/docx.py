"""Word documents, with every tracked change accepted and automatic list numbers written out."""

import re
from collections.abc import Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element

from c07lint.read.archives import Archive
from c07lint.read.documents.document import Document, bullet, numeral, whole
from c07lint.read.documents.paragraphs import Cell, Part, Struck, as_document, paragraph
from c07lint.read.documents.xmltree import parse, within

_STYLES = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "russianLower": "а",
    "russianUpper": "А",
}
_PLACEHOLDER = re.compile(r"%([1-9])")
_LONGEST_CHAIN = 10  # of styles based on each other
_LONGEST_LABEL = 60
_LEVELS = 9  # that Word gives a list

# A Fallback repeats a text box for older programs.
_UNSEEN = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"})
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

_within = partial(within, unseen=_UNSEEN)


def _find(element: Element | None, path: str) -> Element | None:
    """Step by step, which is ten times as fast as ElementTree's own paths."""
    for tag in path.split("/"):
        if element is None:
            break
        element = element.find(tag)
    return element


def _value(element: Element | None, path: str) -> str | None:
    found = _find(element, path)
    return None if found is None else found.get("val")


def _levels(parent: Element) -> dict[int, Element]:
    found = {whole(level.get("ilvl"), 0): level for level in parent.iter("lvl")}
    return {depth: level for depth, level in found.items() if depth < _LEVELS}


def _strikes(holder: Element | None) -> bool | None:
    """None if it does not say."""
    if (style := _find(holder, "rPr")) is None:
        return None
    marks = style.findall("strike") + style.findall("dstrike")
    return any(map(_is_on, marks)) if marks else None


class Numbering:
    def __init__(self, numbering: Element, styles: Element) -> None:
        # A style or a level is searched once, however large it is and however often it is used.
        self._shared, self._strikes = cache(_value), cache(_strikes)
        self._inherited = cache(self._of_style)
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        shapes = {one.get("abstractNumId"): one for one in numbering.findall("abstractNum")}
        linked = {_value(one, "styleLink"): key for key, one in shapes.items()}
        levels = {key: _levels(one) for key, one in shapes.items()}
        self._lists: dict[str | None, tuple[str | None, dict[int, Element]]] = {}
        self._restarts: dict[tuple[str | None, int], int] = {}
        self._counts: dict[str | None, dict[int, int]] = {}  # lists of one shape count together
        for one in numbering.findall("num"):
            key, shape = one.get("numId"), _value(one, "abstractNumId")
            if link := self._shared(shapes.get(shape), "numStyleLink"):
                shape = linked.get(link)
            self._lists[key] = shape, levels.get(shape, {}) | _levels(one)
            for override in one.findall("lvlOverride"):
                if start := _value(override, "startOverride"):
                    self._restarts[key, whole(override.get("ilvl"), 0)] = whole(start, 1)

    def level(self, paragraph: Element) -> int:
        """Of a heading, from 1; Word's tenth level is body text."""
        return (whole(self._property(paragraph, "outlineLvl"), 9) + 1) % 10

    def style(self, paragraph: Element) -> str | None:
        return self._shared(self._styles.get(_value(paragraph, "pPr/pStyle")), "name")

    def is_struck(self, run: Element) -> bool:
        """Directly, or by its character style."""
        if (own := _strikes(run)) is not None:
            return own
        return bool(self._strikes(self._styles.get(_value(run, "rPr/rStyle"))))

    def label(self, paragraph: Element) -> str:
        """Counts the paragraph, so it is called once for each, in order."""
        key = self._property(paragraph, "numPr/numId")
        depth = whole(self._property(paragraph, "numPr/ilvl"), 0)
        shape, levels = self._lists.get(key, (None, {}))
        if depth not in levels:
            return ""
        counts = {at: n for at, n in self._counts.get(shape, {}).items() if at <= depth}
        self._counts[shape] = counts
        first = whole(self._shared(levels[depth], "start"), 1)
        counts[depth] = self._restarts.pop((key, depth), counts.get(depth, first - 1) + 1)
        if self._shared(levels[depth], "numFmt") == "bullet":
            return bullet(depth)

        def number(match: re.Match[str]) -> str:
            at = int(match[1]) - 1
            count = counts.setdefault(at, whole(self._shared(levels.get(at), "start"), 1))
            return numeral(count, _STYLES.get(self._shared(levels.get(at), "numFmt") or "", "1"))

        pattern = self._shared(levels[depth], "lvlText") or ""
        return _PLACEHOLDER.sub(number, pattern[:_LONGEST_LABEL])

    def _property(self, paragraph: Element, path: str) -> str | None:
        if (own := paragraph.find("pPr")) is None:
            return None
        value = _value(own, path)
        return self._inherited(_value(own, "pStyle"), path) if value is None else value

    def _of_style(self, name: str | None, path: str) -> str | None:
        for _ in range(_LONGEST_CHAIN):
            if not name:
                break
            style = self._styles.get(name)
            if (value := self._shared(style, f"pPr/{path}")) is not None:
                return value
            name = self._shared(style, "pPr/pStyle") or self._shared(style, "basedOn")
        return None


def read_docx(name: str, archive: Archive, main_part: str) -> Document:
    stems = ("footnotes", "endnotes", "numbering", "styles")
    others = (archive.read(f"word/{stem}.xml", missing=b"<absent/>") for stem in stems)
    main, footnotes, endnotes, numbering, styles = parse(name, archive.read(main_part), *others)
    notes = {(f"{n.tag}Reference", n.get("id")): n for n in (*footnotes, *endnotes)}
    walk = _Walk(Numbering(numbering, styles))
    body = list(walk.blocks(main))
    cited = [notes[key] for key in dict.fromkeys(walk.cited) if key in notes]
    return as_document(name, body, [list(walk.blocks(note)) for note in cited])


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false", "off")


def _number(parent: Element, path: str) -> int:
    found = _find(parent, path)
    return 0 if found is None else max(whole(found.get("val"), 0), 0)


class _Walk:
    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self.cited: list[tuple[str, str | None]] = []

    def blocks(self, parent: Element) -> Iterator[Part]:
        for block in _within(parent, "p", "tbl"):
            if block.tag == "tbl":
                rows = (row for row in _within(block, "tr") if _find(row, "trPr/del") is None)
                yield [list(self._cells(row)) for row in rows]
                continue
            boxes: list[Element] = []
            pieces: list[str] = []
            self._add_text(block, pieces, boxes)
            if any(pieces) or _find(block, "pPr/rPr/del") is None:
                label = self._numbering.label(block)
                yield from paragraph(
                    pieces, label, self._numbering.level(block), self._numbering.style(block)
                )
            for box in boxes:
                yield from self.blocks(box)

    def _cells(self, row: Element) -> Iterator[Cell]:
        if skipped := _number(row, "trPr/gridBefore"):
            yield Cell(columns=skipped)
        for cell in _within(row, "tc"):
            merge = _find(cell, "tcPr/vMerge")
            merged_up = merge is not None and merge.get("val") != "restart"
            yield Cell(list(self.blocks(cell)), _number(cell, "tcPr/gridSpan") or 1, merged_up)

    def _add_text(
        self, parent: Element, pieces: list[str], boxes: list[Element], kind: type[str] = str
    ) -> None:
        for child in parent:
            if child.tag == "t":
                pieces.append(kind(child.text or ""))
            elif child.tag in _CHARACTERS:
                pieces.append(kind(_CHARACTERS[child.tag]))
            elif child.tag == "txbxContent":
                boxes.append(child)
            elif child.tag in ("footnoteReference", "endnoteReference"):
                self.cited.append((child.tag, child.get("id")))
            elif child.tag in _UNSEEN or not len(child):
                continue
            elif child.tag == "r" and self._numbering.is_struck(child):
                self._add_text(child, pieces, [], Struck)
            elif not (child.tag == "r" and _is_on(_find(child, "rPr/vanish"))):
                self._add_text(child, pieces, boxes, kind)
