"""A user's YAML file as plain values, with the place of each value and of each character."""

import re
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from typing import Any, NamedTuple

from yaml.scanner import Scanner

from c07lint.model.frozen import frozen
from c07lint.model.span import Prose, Source, Span
from c07lint.read.decoding import decode
from c07lint.read.yaml.tree import Node, compose

Path = tuple[str | int, ...]

_COMMENT = re.compile(r"#[^\r\n]*")

_ESCAPES = {
    "'": re.compile("''"),
    '"': re.compile(r"\\(?:(?:\r\n|\r|\n)[ \t]*|x.{2}|u.{4}|U.{8}|.)"),
}
_WORD = re.compile(r"[^ \t\r\n]+")


class _Found(NamedTuple):
    node: Node
    key: Node | None
    through_alias: bool


@frozen(eq=False)
class YamlFile:
    """A path that is absent stands for its nearest ancestor that exists.

    What is reached through an alias is placed where it is written out, but has no `offsets`:
    an edit there would change other values too.
    """

    source: Source
    root: Node = field(repr=False)
    _scalars: list[tuple[int, int]] = field(repr=False)

    @property
    def data(self) -> Any:
        """Dicts with string keys, lists, strings, numbers, booleans and None."""
        return self.root.value

    def span(self, path: Path) -> Span:
        """A value, without its quotes; the key, if the value is a mapping, a list or blank."""
        node, key, through_alias = self._find(path)
        if key and (node.children is not None or node.start == node.end):
            node = key
        return self._span_of(node, through_alias)

    def key_span(self, path: Path) -> Span:
        node, key, through_alias = self._find(path)
        return self._span_of(key or node, through_alias)

    def written(self, path: Path) -> str:
        """A scalar before it is given a type: `1.10`, where `data` has 1.1.

        A number that was typed in another way, such as `½`, comes in plain figures.
        """
        return self._find(path).node.text

    def node(self, path: Path) -> Node:
        return self._find(path).node

    def size(self, path: Path) -> int:
        """What a value counts towards the limit on a file's expansion."""
        return self._find(path).node.size

    def prose(self, path: Path) -> Prose:
        from c07lint.read.documents.document import check_length

        node, _, through_alias = self._find(path)
        check_length(self.source.name, len(node.text))
        # One object for all the sections that share it, so that it is understood once.
        if (key := (id(node), through_alias)) not in self._proses:
            self._proses[key] = _scalar_prose(self.source, node, editable=not through_alias)
        return self._proses[key]

    @cached_property
    def _proses(self) -> dict[tuple[int, bool], Prose]:
        return {}

    @cached_property
    def comments(self) -> tuple[Span, ...]:
        return tuple(self.source.span(*match.span()) for match in self._comments())

    def _comments(self) -> Iterator[re.Match[str]]:
        text, position = self.source.text, 0
        for start, end in [*self._scalars, (len(text), len(text))]:
            yield from _COMMENT.finditer(text, position, start)
            position = end

    def _find(self, path: Path) -> _Found:
        node, key, through_alias = self.root, None, False
        for step in path:
            if not node.children or step not in node.children:
                break
            key, node = node.children[step]
            through_alias = through_alias or node.aliased
        return _Found(node, key, through_alias)

    def _span_of(self, node: Node, through_alias: bool) -> Span:
        span = self.source.span(node.start, node.end)
        return replace(span, offsets=None) if through_alias or node.aliased else span


def load_yaml(name: str, data: bytes, encoding: str | None = None) -> YamlFile:
    """Raises `InputError` unless the file is one well-formed YAML document."""
    return parse_yaml(decode(name, data, encoding).source)


def parse_yaml(source: Source) -> YamlFile:
    return YamlFile(source, *compose(source))


@frozen
class _ScalarProse(Prose):
    """The text of a YAML scalar, with the way back from each character to the file."""

    start: int = 0
    widths: Mapping[int, int] = field(default_factory=dict)  # of each escape, by its offset
    editable: bool = True

    def span(self, start: int, end: int) -> Span:
        """Covers the whole of an escape sequence, so that an edit never cuts one in two."""
        assert self.source is not None
        first = last = self.start
        if self.offsets:
            final = len(self.offsets) - 1
            first = self.offsets[min(start, final)]
            last = self.offsets[min(max(start, end - 1), final)]
            last += self.widths.get(last, 1)
        span = self.source.span(first, last)
        return span if self.editable else replace(span, offsets=None)


def _scalar_prose(source: Source, node: Node, *, editable: bool) -> Prose:
    unescaped, places, widths = _unescape(source.text, node)
    offsets = places if unescaped == node.text else _align(node, unescaped, places)
    return _ScalarProse(
        node.text, source.name, source, offsets, start=node.start, widths=widths, editable=editable
    )


def _unescape(text: str, node: Node) -> tuple[str, Sequence[int], dict[int, int]]:
    """The scalar with its escapes undone but its lines not yet folded."""
    if node.style not in _ESCAPES:
        return text[node.start : node.end], range(node.start, node.end), {}
    pieces, places, widths, position = [], array("l"), {}, node.start
    for escape in _ESCAPES[node.style].finditer(text, node.start, node.end):
        char = _meaning(escape[0])
        pieces.append(text[position : escape.start()] + char)
        places.extend(range(position, escape.start() + len(char)))
        widths[escape.start()] = len(escape[0])
        position = escape.end()
    places.extend(range(position, node.end))
    return "".join(pieces) + text[position : node.end], places, widths


def _meaning(escape: str) -> str:
    if escape[1] in "xuU":
        return chr(int(escape[2:], 16))
    if escape[1] in "\r\n":
        return ""
    return str(Scanner.ESCAPE_REPLACEMENTS.get(escape[1], escape[1]))


def _align(node: Node, unescaped: str, places: Sequence[int]) -> Sequence[int]:
    """Folding and indentation change only blanks, so the words come in the same order."""
    offsets, position = array("l"), 0

    def fill_blanks(count: int, limit: int) -> None:
        for index in range(position, position + count):
            offsets.append(places[max(0, min(index, limit - 1))] if places else node.start)

    for word in _WORD.finditer(node.text):
        found = max(position, unescaped.find(word[0], position))
        fill_blanks(word.start() - len(offsets), found)
        position = found + len(word[0])
        offsets.extend(places[found:position])
    fill_blanks(len(node.text) - len(offsets), len(places))
    return offsets
