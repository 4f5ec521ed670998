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
_MOST_TEXT = 5 * MOST_CHARACTERS  # it includes indentation and deleted text


def parse(name: str, data: bytes) -> Element:
    builder = TreeBuilder()
    depth = elements = characters = 0
    local = cache(_local)  # so that equal names share one string

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements = depth + 1, elements + 1 + len(attributes)
        if depth > _DEEPEST:
            raise InputError.at(name, f"This document is nested more than {_DEEPEST} deep")
        if elements > _MOST_ELEMENTS:
            cause = f"This document has more than {_MOST_ELEMENTS:,} elements and attributes"
            raise InputError.at(name, cause)
        builder.start(local(tag), {local(key): value for key, value in attributes.items()})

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

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError):
        raise damaged(name) from None
    return builder.close()


def within(parent: Element, *tags: str, unseen: frozenset[str]) -> Iterator[Element]:
    """Through content controls and other wrappers, but not into what is found or unseen."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in unseen:
            yield from within(child, *tags, unseen=unseen)


def _local(name: str) -> str:
    return name.rpartition(":")[2]
