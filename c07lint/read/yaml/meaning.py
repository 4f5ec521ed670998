"""Reads YAML as people type it: each key and value becomes what the schema wants in its place.

Only what the schema would refuse is rewritten, and money, which would pass as the name of a thing.
Each value keeps its place in the file. What has no meaning is left for validation to explain.

Two words of our own guide this: a schema's `enumSynonyms`, and the `format` called `money`.
"""

import re
from dataclasses import replace
from typing import Any

from c07lint import resources
from c07lint.model.errors import InputError, Problem
from c07lint.read.dates import days_meant, in_words
from c07lint.read.yaml import spellings
from c07lint.read.yaml.file import YamlFile
from c07lint.read.yaml.schema import refuse, validate
from c07lint.read.yaml.syntax import quoted
from c07lint.read.yaml.tree import Child, Node, typed
from c07lint.text import fold, series

_Children = dict[str | int, Child]

_SEPARATOR = re.compile(r"[,;] +")
_MAYBE_SEVERAL = re.compile(r"[,;]|[0-9][^0-9.]+[0-9]")


def as_meant(file: YamlFile, schema_name: str) -> tuple[YamlFile, list[Problem]]:
    """The file in the schema's own spellings, and what is ambiguous in it."""
    reader = _Reader(file, resources.schema(schema_name))
    return replace(file, root=reader.read(file.root, reader.schema)), reader.problems


def validated(file: YamlFile, schema_name: str) -> YamlFile:
    """The file as it is meant. Raises one `InputError` with every problem."""
    file, problems = as_meant(file, schema_name)
    try:
        validate(file, schema_name)
    except InputError as error:
        explained = {(one.span.line, one.span.column) for one in problems}
        problems += (
            one for one in error.problems if (one.span.line, one.span.column) not in explained
        )
    refuse(problems)
    return file


def _kinds(schema: Any) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


def _holding(node: Node, children: _Children, *, listed: bool) -> Node:
    values = {step: child.node.value for step, child in children.items()}
    return replace(node, value=list(values.values()) if listed else values, children=children)


class _Reader:
    """Builds new nodes and changes none, since an alias may put one in two places."""

    def __init__(self, file: YamlFile, schema: Any) -> None:
        self.source = file.source
        self.schema = schema
        self.problems: list[Problem] = []
        self.currency: Node | None = None  # of the block being read: stated, or first met

    def read(self, node: Node, schema: Any) -> Node:
        schema = self._resolved(schema)
        kinds = _kinds(schema)
        if node.value is None:
            return node
        if isinstance(node.value, list):
            return self._list(node, schema) if "items" in schema else node
        if isinstance(node.value, dict) and "object" in kinds:
            return self._mapping(node, schema)
        if "array" in kinds and (node.children is not None or "string" not in kinds):
            return self._as_list(node, schema)
        return self._scalar(node, schema) if node.children is None else node

    def _resolved(self, schema: Any) -> Any:
        while "$ref" in schema:
            steps, schema = schema["$ref"].split("/")[1:], self.schema
            for step in steps:
                schema = schema[step]
        return schema

    def _refuse(self, node: Node, cause: str, hint: str) -> Node:
        self.problems.append(Problem(self.source.span(node.start, node.end), cause, hint))
        return node

    def _list(self, node: Node, schema: Any) -> Node:
        children = {
            index: Child(None, self.read(child.node, schema["items"]))
            for index, child in (node.children or {}).items()
        }
        return _holding(node, children, listed=True)

    def _as_list(self, node: Node, schema: Any) -> Node:
        """One value is a list of one, and `500, 300` a list without its brackets."""
        item = self._resolved(schema["items"])
        if (node.children is not None) != ("object" in _kinds(item)):
            return node
        items = self._numbers_in(node) or [node]
        if len(items) < schema.get("minItems", 0):
            return node
        if len(items) == 1 and _MAYBE_SEVERAL.search(node.text):
            if "string" not in _kinds(item):
                return node
            if not node.style:
                cause = f"{quoted(node.text)} could be one entry or several"
                one = quoted(f'["{node.text}"]')
                hint = f"Write {one} for one, or put each on a line of its own, after a dash."
                return self._refuse(node, cause, hint)
        children: _Children = {index: Child(None, one) for index, one in enumerate(items)}
        return self._list(replace(node, children=children), schema)

    def _numbers_in(self, node: Node) -> list[Node]:
        if node.children is not None or self.source.text[node.start : node.end] != node.text:
            return []
        items, end = [], 0
        for text in _SEPARATOR.split(node.text, maxsplit=1000):
            if not (spellings.numbers(text) or spellings.money(text, None)):
                return []
            start = node.text.index(text, end)
            end = start + len(text)
            items.append(Node(typed(text), node.start + start, node.start + end, text))
        return items if len(items) > 1 else []

    def _mapping(self, node: Node, schema: Any) -> Node:
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        if not known and not isinstance(others, dict):
            return node
        given = self._entries(node, known)
        if "currency" in known:
            self.currency = given["currency"].node if "currency" in given else None
        children: _Children = {}
        for name, (key, value) in given.items():
            wanted = known.get(name, others)
            children[name] = Child(key, self.read(value, wanted) if wanted else value)
        if "currency" in known and self.currency:
            children.setdefault("currency", Child(None, self.currency))
        return _holding(node, children, listed=False)

    def _entries(self, node: Node, known: Any) -> _Children:
        """Under the names that the schema gives them."""
        entries: _Children = {}
        for written, child in (node.children or {}).items():
            name = written if written in known else spellings.choice(str(written), known) or written
            last = next(reversed(entries), "")
            if name in entries and child.key and (first := entries[name].key):
                line = self.source.span(first.start, first.end).line
                cause = f"{quoted(child.key.text)} repeats {quoted(first.text)} of line {line}"
                self._refuse(child.key, cause, "Keep one of them.")
            elif entries and (joined := self._joined(entries[last].node, child, known.get(last))):
                entries[last] = Child(entries[last].key, joined)
            else:
                entries[name] = child
        return entries

    def _joined(self, before: Node, entry: Child, schema: Any) -> Node | None:
        """Between braces, YAML takes `draw: 0,5` for `draw: 0` and a key `5`."""
        if not (schema and entry.key and entry.key.text.isdigit() and entry.node.value is None):
            return None
        text = f"{before.text},{entry.key.text}"
        if "string" in _kinds(self._resolved(schema)) or not spellings.numbers(text):
            return None
        is_glued = self.source.text[before.start : entry.key.end] == text
        return replace(before, value=text, text=text, end=entry.key.end) if is_glued else None

    def _scalar(self, node: Node, schema: Any) -> Node:
        kinds, text = _kinds(schema), node.text.strip()
        if "enum" in schema and node.value not in schema["enum"]:
            meanings = {one: one for one in schema["enum"]} | schema.get("enumSynonyms", {})
            word = spellings.choice(text, meanings)
            return replace(node, value=meanings[word]) if word else node
        if schema.get("format") == "date":
            return self._date(node)
        if schema.get("format") == "money":
            return self._money(node)
        if "string" in kinds or isinstance(node.value, int):
            return node
        if "boolean" in kinds and fold(text) in spellings.TRUTHS:
            return replace(node, value=spellings.TRUTHS[fold(text)])
        if "integer" in kinds:  # YAML's own number is no guide: `2.000` is 2 to it
            return self._number(node, spellings.numbers(text, whole=True))
        if "number" in kinds and isinstance(node.value, str):
            return self._number(node, spellings.numbers(text))
        return node

    def _number(self, node: Node, readings: list[str]) -> Node:
        if len(readings) > 1:
            cause = f"{quoted(node.text)} could be {series(readings, 'or')}"
            return self._refuse(node, cause, "Write the one that you mean.")
        return replace(node, value=typed(readings[0]), text=readings[0]) if readings else node

    def _date(self, node: Node) -> Node:
        days = days_meant(node.text)
        if len(days) > 1:
            cause = f"{quoted(node.text)} could be {series(map(in_words, days), 'or')}"
            return self._refuse(node, cause, f"Write {series(map(str, days), 'or')}.")
        return replace(node, value=days[0].isoformat()) if days else node

    def _money(self, node: Node) -> Node:
        stated = self.currency.text.strip() if self.currency else None
        if isinstance(node.value, int) or not (found := spellings.money(node.text, stated)):
            return node
        figures, unit = found
        if unit and stated and not spellings.is_same_currency(unit, stated):
            cause = f"{quoted(node.text)} is not in the currency of the prizes, {quoted(stated)}"
            return self._refuse(node, cause, "Give every prize in one currency.")
        if unit and not self.currency:
            codes = spellings.codes(unit)
            name = codes[0] if len(codes) == 1 else unit
            self.currency = replace(node, value=name, text=name)
        return self._number(node, spellings.numbers(figures))
