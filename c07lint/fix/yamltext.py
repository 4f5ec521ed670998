"""Edits that keep a YAML file valid, and change no value but their own."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from c07lint.fix.edits import Edit, Edits, Range, applied, line_start
from c07lint.model.errors import InputError
from c07lint.model.span import Source
from c07lint.read.yaml.file import Path
from c07lint.read.yaml.tree import Node, compose

_DASH = re.compile(r"[ \t]*-[ \t]+")
_REST_OF_LINE = re.compile(r"[ \t]*(,?)[ \t]*(#[^\r\n]*)?(\r\n|\r|\n|\Z)")
_COMMA_AFTER = re.compile(r"[ \t]*,[ \t]*")
_COMMA_BEFORE = re.compile(r"[ \t]*,\s*\Z")


class Scalar(NamedTuple):
    path: Path
    node: Node

    @property
    def listed(self) -> bool:
        return isinstance(self.path[-1], int)


class YamlText:
    def __init__(self, text: str) -> None:
        self._text = text
        self._root, _ = compose(Source("", text))
        self._nodes = [(one.node.start, one.node.end, one) for one in _walk(self._root, ())]
        # Sections ask for the same edits of what they share.
        self._read, self._part = cache(self._read_edited), cache(self._part_at)
        self.scalar_at = cache(self._scalar_at)

    def _scalar_at(self, start: int, end: int) -> Scalar | None:
        """None if an alias repeats it, since an edit would then change two values."""
        holding = [one for first, last, one in self._nodes if first <= start and end <= last]
        if any(one.node.aliased for one in holding):
            return None
        return next((one for one in holding if one.node.children is None), None)

    def within(self, scalar: Scalar, edits: Edits) -> Edits | None:
        """The edits, escaped for the scalar's style; a plain one gains quotes if it needs them."""
        node = scalar.node
        written = self._text[node.start : node.end]
        shifted = [Edit(start - node.start, end - node.start, new) for start, end, new in edits]
        attempts = [tuple(edit._replace(text=_escaped(edit.text, node.style)) for edit in edits)]
        plain = None if node.style else applied(written, shifted)
        if plain is not None:
            quote = "'" if '"' in plain or "\\" in plain else '"'
            attempts.append((Edit(node.start, node.end, quote + _escaped(plain, quote) + quote),))
        part, before, path = self._around(scalar)
        for attempt in attempts:
            data = self._read(part, attempt)
            value = _at(data, path)
            whole = isinstance(value, str) and (plain is None or value.split() == plain.split())
            if whole and data == _with(before, path, [value]):
                return attempt
        return None

    def without(self, scalar: Scalar) -> Edits | None:
        """Takes an item out of its list. A comment beside it stays."""
        part, before, path = self._around(scalar)
        expected = _with(before, path, [])
        attempts = self._removals(scalar.node)
        return next((edits for edits in attempts if self._read(part, edits) == expected), None)

    def _removals(self, node: Node) -> Iterator[Edits]:
        text, quote = self._text, node.style in ("'", '"')
        start, end = node.start - quote, node.end + quote
        first = line_start(text, start)
        before, rest = text[first:start], _REST_OF_LINE.match(text, end)
        if rest and (_DASH.fullmatch(before) or not before.strip()):
            indent = len(before) - len(before.lstrip())
            yield (Edit(first + indent, rest.start(2)) if rest[2] else Edit(first, rest.end()),)
        if comma := _COMMA_AFTER.match(text, end):
            yield (Edit(start, comma.end()),)
        if comma := _COMMA_BEFORE.search(text, max(0, start - 200), start):
            yield (Edit(comma.start(), end),)
        yield (Edit(start, end),)

    def _around(self, scalar: Scalar) -> tuple[Range, Any, Path]:
        """The lines that an edit is tried on, their value, and the scalar's path in that.

        They are those of its section or its key, if these mean the same on their own.
        Reading the whole file for each edit would be quadratic.
        """
        path = scalar.path
        value: Any
        if path[0] == "sections" and path[2:]:
            own, value, inner = path[:2], [_at(self._root.value, path[:2])], (0, *path[2:])
        else:
            own, value, inner = path[:1], {path[0]: _at(self._root.value, path[:1])}, path
        start, end = part = self._part(own)
        if start <= scalar.node.start <= scalar.node.end <= end and self._read(part, ()) == value:
            return part, value, inner
        return (0, len(self._text)), self._root.value, path

    def _part_at(self, path: Path) -> Range:
        node, start, end = self._root, 0, len(self._text)
        for step in path:
            children = node.children or {}
            starts = {at: (key or value).start for at, (key, value) in children.items()}
            later = [one for one in starts.values() if one > starts[step]]
            start = line_start(self._text, starts[step])
            end = line_start(self._text, min(later)) if later else end
            node = children[step].node
        return start, end

    def _read_edited(self, part: Range, edits: Edits) -> Any:
        first, last = part
        moved = [Edit(start - first, end - first, new) for start, end, new in edits]
        try:
            return compose(Source("", applied(self._text[first:last], moved)))[0].value
        except InputError:
            return None


def _walk(node: Node, path: Path) -> Iterator[Scalar]:
    yield Scalar(path, node)
    if not node.aliased:
        for step, child in (node.children or {}).items():
            yield from _walk(child.node, (*path, step))


def _escaped(text: str, style: str) -> str:
    if style == '"':
        return text.replace("\\", "\\\\").replace('"', '\\"')
    return text.replace("'", "''") if style == "'" else text


def _at(data: Any, path: Path) -> Any:
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def _with(data: Any, path: Path, values: list[Any]) -> Any:
    """A copy that has `values`, one or none, in place of the value at the path."""
    step, *rest = path
    if rest:
        values = [_with(data[step], tuple(rest), values)]
    if isinstance(step, int):
        return [*data[:step], *values, *data[step + 1 :]]
    return {**data, step: values[0]}
