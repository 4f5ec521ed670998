"""YAML events to a tree that keeps positions.

PyYAML's own composer would read `no` as False and `90:30` as 5430, let a repeated key pass,
and put no bound on what aliases expand to.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import yaml

from c07lint.model.errors import InputError, Problem
from c07lint.model.span import Source
from c07lint.read.yaml.syntax import MAX_DEPTH, TOO_DEEP, events, quoted

MAX_NODES = 100_000
_CHARACTERS_PER_NODE = 500  # so that aliases of a long text cannot expand past 50 MB either

_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("null", "Null", "NULL", "~", ""), None),
}
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^ \t\r\n]*(?:[ \t\r\n]+(?:#[^\r\n]*)?)*)*")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_TEXT_TAG = "tag:yaml.org,2002:str"


class Child(NamedTuple):
    key: "Node | None"  # None in a list
    node: "Node"


@dataclass(slots=True)
class Node:
    value: Any
    start: int  # a scalar's range leaves out its anchor, its quotes and the blanks around it
    end: int
    text: str = ""
    style: str = ""  # one of ' " | >, or empty for a plain scalar
    children: dict[str | int, Child] | None = None
    aliased: bool = False
    size: int = 1  # with aliases expanded
    height: int = 0


def compose(source: Source) -> tuple[Node, list[tuple[int, int]]]:
    """The root, and the range of every scalar in file order."""
    composer = _Composer(source)
    return composer.document(), composer.scalars


def typed(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


def _closes(event: object) -> bool:
    return isinstance(event, yaml.CollectionEndEvent)


class _Composer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.events: Iterator[Any] = events(source)
        self.anchors: dict[str, Node] = {}
        self.scalars: list[tuple[int, int]] = []
        self.repeats: list[Problem] = []
        self.size = 0
        self.last_end = 0  # the end of the last value read

    def document(self) -> Node:
        root = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._node(next(self.events), depth=0)
            if node.value is None:
                continue  # such as a closing `---`
            if root is not None:
                cause = "A second YAML document starts here"
                raise self._error(event, cause, "Remove the `---`, or make two files.")
            root = node
        if root is None:
            cause = "This file is empty" + (" but for comments" if "#" in self.source.text else "")
            raise InputError.at(self.source.span(0, 0), cause)
        if self.repeats:
            raise InputError(*sorted(self.repeats, key=lambda one: one.span.offsets or ()))
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag not in (None, _TEXT_TAG):
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            cause = f"{quoted(tag)} is a YAML tag, which has no meaning here"
            raise self._error(event, cause, "Remove it, or put the whole value in quotes.")
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
            self._check_limits(event, node.size, depth)
        else:
            node = self._collection(event, depth + 1)
        self.last_end = node.end
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            cause = f"{quoted('*' + event.anchor)} refers to nothing that is complete above it"
            hint = f"Mark an earlier value with {quoted('&' + event.anchor)}, or use quotes."
            raise self._error(event, cause, hint)
        node = self.anchors[event.anchor]
        self._check_limits(event, node.size, depth + node.height)
        self.last_end = event.end_mark.index
        return replace(node, aliased=True)

    def _scalar(self, event: Any) -> Node:
        text, style = self.source.text, event.style or ""
        start, end = event.start_mark.index, min(event.end_mark.index, len(self.source.text))
        if (event.anchor or event.tag) and (prefix := _ANCHOR_AND_TAG.match(text, start, end)):
            start = prefix.end()
        if style in ("'", '"'):
            start, end = start + 1, end - 1
        elif style and (header := _REST_OF_LINE.match(text, start, end)):
            body = text[header.end() : end].lstrip(" \t\r\n")
            start = end - len(body)
            end = start + len(body.rstrip(" \t\r\n"))
        if start < end:
            self.scalars.append((start, end))
        value = event.value if style or event.tag else typed(event.value)
        size = 1 + len(event.value) // _CHARACTERS_PER_NODE
        return Node(value, min(start, end), end, event.value, style, size=size)

    def _collection(self, opening: Any, depth: int) -> Node:
        size_before = self.size
        self._check_limits(opening, 1, depth)
        items = []
        while not _closes(event := next(self.events)):
            items.append(self._node(event, depth))
        children: dict[str | int, Child]
        if isinstance(opening, yaml.MappingStartEvent):
            children = self._entries(items)
            value: Any = {key: child.node.value for key, child in children.items()}
        else:
            children = {index: Child(None, item) for index, item in enumerate(items)}
            value = [item.value for item in items]
        start = opening.start_mark.index
        # The closing event of a block comes only after the comments that follow it.
        end = event.end_mark.index if opening.flow_style else self.last_end
        height = 1 + max((item.height for item in items), default=0)
        size = self.size - size_before
        return Node(value, start, end, children=children, size=size, height=height)

    def _entries(self, items: list[Node]) -> dict[str | int, Child]:
        own: dict[str | int, Child] = {}
        merged: dict[str | int, Child] = {}
        for key, node in zip(items[0::2], items[1::2], strict=True):
            if key.children is not None:
                cause = "A list or a mapping stands where a key should be"
                raise self._error_at(key, cause, "If this is text, put it in quotes.")
            if key.text == "<<" and not key.style:
                for name, child in self._merged(key, node):
                    merged.setdefault(name, child)
            elif key.text in own:
                self._repeated(own[key.text].key or key, key)
            else:
                own[key.text] = Child(key, node)
        return merged | own

    def _merged(self, key: Node, node: Node) -> Iterator[tuple[str | int, Child]]:
        listed = isinstance(node.value, list) and node.children
        for mapping in [child.node for child in listed.values()] if listed else [node]:
            if not isinstance(mapping.value, dict):
                cause = "`<<` can only bring in the keys of a mapping"
                raise self._error_at(key, cause, "Write `<<: *name`, with `&name` on a mapping.")
            for name, (its_key, value) in (mapping.children or {}).items():
                aliased = node.aliased or mapping.aliased or value.aliased
                yield name, Child(its_key, replace(value, aliased=aliased))

    def _repeated(self, first: Node, again: Node) -> None:
        span = self.source.span(again.start, again.end)
        line = self.source.span(first.start, first.end).line
        where = f"line {line}" if line == span.line else f"lines {line} and {span.line}"
        cause = f"{quoted(again.text)} is given twice, on {where}"
        hint = "Keep one of them."
        if again.text.isdigit() and re.search(
            r"\d,", self.source.text[again.start - 2 : again.start]
        ):
            hint = "Write decimals with a point, as in 0.5: a comma starts a new key."
        self.repeats.append(Problem(span, cause, hint))

    def _check_limits(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        if depth > MAX_DEPTH:
            raise self._error(event, TOO_DEEP)
        if self.size > MAX_NODES:
            raise self._error(event, f"This file expands to more than {MAX_NODES:,} values")

    def _error(self, event: Any, cause: str, hint: str | None = None) -> InputError:
        span = self.source.span(event.start_mark.index, event.end_mark.index)
        return InputError.at(span, cause, hint)

    def _error_at(self, node: Node, cause: str, hint: str) -> InputError:
        return InputError.at(self.source.span(node.start, node.end), cause, hint)
