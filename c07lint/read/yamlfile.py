"""A user's YAML file as plain values, with the place of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from c07lint.model.span import Prose, Source, Span
from c07lint.read.decoding import decode
from c07lint.read.yamlprose import scalar_prose
from c07lint.read.yamltree import Node, compose

Path = tuple[str | int, ...]

_COMMENT = re.compile(r"#[^\r\n]*")


class _Found(NamedTuple):
    node: Node
    key: Node | None
    through_alias: bool


@dataclass(frozen=True, eq=False)
class YamlFile:
    """A path that is absent stands for its nearest ancestor that exists.

    What is reached through an alias is placed where it is written out, but has no `offsets`:
    an edit there would change other values too.
    """

    source: Source
    _root: Node = field(repr=False)
    _scalars: list[tuple[int, int]] = field(repr=False)

    @property
    def data(self) -> Any:
        """Dicts with string keys, lists, strings, numbers, booleans and None."""
        return self._root.value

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
        """A scalar before it is given a type: `1.10`, where `data` has 1.1."""
        return self._find(path).node.text

    def size(self, path: Path) -> int:
        """What a value counts towards the limit on a file's expansion."""
        return self._find(path).node.size

    def prose(self, path: Path) -> Prose:
        from c07lint.read.documents.length import check_length

        node, _, through_alias = self._find(path)
        check_length(self.source.name, len(node.text))
        return scalar_prose(self.source, node, editable=not through_alias)

    @cached_property
    def comments(self) -> tuple[Span, ...]:
        return tuple(self.source.span(*match.span()) for match in self._comments())

    def _comments(self) -> Iterator[re.Match[str]]:
        text, position = self.source.text, 0
        for start, end in [*self._scalars, (len(text), len(text))]:
            yield from _COMMENT.finditer(text, position, start)
            position = end

    def _find(self, path: Path) -> _Found:
        node, key, through_alias = self._root, None, False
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
