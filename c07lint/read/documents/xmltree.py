"""The XML inside DOCX and ODT files, with names stripped of their namespaces."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from c07lint.model.errors import InputError
from c07lint.read.archives import damaged
from c07lint.read.documents.document import MOST_CHARACTERS, too_long

_DEEPEST = 120  # the readers recurse
_MOST_ELEMENTS = 2_000_000  # with their attributes, which take as much memory
_MOST_TEXT = 10 * MOST_CHARACTERS  # it includes indentation and deleted text
_MOST_BYTES = 50_000_000
_MOST_BOXES = 250_000
# Each of these takes many times the work of another element.
_BOXES = frozenset(
    {"p", "h", "tbl", "tr", "tc", "style", "num", "abstractNum", "lvl", "list", "list-item"}
    | {"table", "table-row", "table-cell", "covered-table-cell"}
)


def parse(name: str, *parts: bytes) -> list[Element]:
    """The root of each part. The limits hold for all of them together."""
    if sum(map(len, parts)) > _MOST_BYTES:
        raise _too_many(name, _MOST_BYTES // 10**6, "MB of XML")
    # A tag's attributes are all built before they can be counted.
    if sum(part.count(b"=") for part in parts) > _MOST_ELEMENTS:
        raise _too_many(name, _MOST_ELEMENTS, "elements and attributes")
    depth = elements = boxes = characters = 0
    local = cache(_local)  # so that equal names share one string

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements, boxes
        tag = local(tag)
        depth, elements = depth + 1, elements + 1 + len(attributes)
        if depth > _DEEPEST:
            raise InputError.at(name, f"This document is nested more than {_DEEPEST} deep")
        if elements > _MOST_ELEMENTS:
            raise _too_many(name, _MOST_ELEMENTS, "elements and attributes")
        if tag in _BOXES and (boxes := boxes + 1) > _MOST_BOXES:
            raise _too_many(name, _MOST_BOXES, "paragraphs, cells and styles")
        builder.start(tag, attributes and {local(key): value for key, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(local(tag))

    def text(piece: str) -> None:
        nonlocal characters
        characters += len(piece)
        if characters > _MOST_TEXT:
            raise too_long(name)
        builder.data(piece)

    def refuse(*_: object) -> None:
        cause = "This document declares XML entities, which no word processor does"
        raise InputError.at(name, cause, "Save it again.")

    roots = []
    for part in parts:
        builder, parser = TreeBuilder(), expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
        try:
            parser.Parse(part, True)
        except (expat.ExpatError, LookupError, ValueError):
            raise damaged(name) from None
        roots.append(builder.close())
    return roots


def _too_many(name: str, most: int, unit: str) -> InputError:
    cause = f"This document has more than {most:,} {unit}"
    return InputError.at(name, cause, "Give only the regulations or the results.")


def within(parent: Element, *tags: str, unseen: frozenset[str]) -> Iterator[Element]:
    """Through content controls and other wrappers, but not into what is found or unseen."""
    waiting = parent[::-1]
    while waiting:
        child = waiting.pop()
        if child.tag in tags:
            yield child
        elif child.tag not in unseen:
            waiting += child[::-1]


def _local(name: str) -> str:
    return name.rpartition(":")[2]
