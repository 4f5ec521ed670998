"""Validates a user's rule or settings file before it is used.

Its keys must fit the schema, and a rule's Jinja may name only facts and filters that exist.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import TemplateSyntaxError, nodes
from jinja2.parser import Parser

from c07lint.facts.event import EVENT
from c07lint.facts.registry import sources
from c07lint.lint.matching import MATCHES, WORDING
from c07lint.lint.rule import place_expression
from c07lint.lint.sandbox import environment
from c07lint.lint.shapes import ANYTHING, Shape, list_of, record_shape
from c07lint.model.errors import InputError, Problem
from c07lint.model.finding import SEVERITIES
from c07lint.model.span import Span
from c07lint.read.yaml.file import Path as KeyPath
from c07lint.read.yaml.file import YamlFile, load_yaml
from c07lint.read.yaml.meaning import validated
from c07lint.read.yaml.schema import refuse, validate
from c07lint.text import did_you_mean, series

_BY_FIELD = frozenset({"selectattr", "rejectattr"})
_SAME_ITEMS = _BY_FIELD | {"list", "reject", "reverse", "select", "sort", "unique"}
_ONE_ITEM = frozenset({"first", "last", "max", "min"})
_REFUSED = (
    *(nodes.Call, nodes.CallBlock, nodes.Macro, nodes.Block),
    *(nodes.Extends, nodes.Import, nodes.FromImport, nodes.Include),
)

Names = dict[str, Shape]

# What the text under each key is, by its path without list positions.
_EXPRESSIONS = ("when", "event_when", "severity", "one_per", "softened.when", "fix.when")
_TEMPLATES = ("softened.because", "summary.item", "related")  # see one match
# These see all the matches of a finding.
_GROUP_TEMPLATES = ("message", "details", "help", "advice", "wording", "article", "summary")


class Mistake(NamedTuple):
    cause: str
    help: str | None = None
    word: str | None = None  # to point at


_TOO_DEEP = Mistake("This is nested too deep", "Use fewer brackets or a shorter chain.")


def check_expression(source: str, names: Mapping[str, Shape]) -> tuple[Shape, list[Mistake]]:
    """What the expression gives, and what is wrong with it."""
    try:
        parser = Parser(environment(), source, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"unexpected `{parser.stream.current.value}`")
    except TemplateSyntaxError as error:
        hint = "Write it without {{ and }}." if "{{" in source else None
        return ANYTHING, [Mistake(f"This is not a valid expression: {_reason(error)}", hint)]
    except RecursionError:
        return ANYTHING, [_TOO_DEEP]
    return _checked(tree, names)


def check_template(source: str, names: Mapping[str, Shape]) -> list[Mistake]:
    try:
        tree = environment().parse(source)
    except TemplateSyntaxError as error:
        return [Mistake(f"This is not a valid template: {_reason(error)}")]
    except RecursionError:
        return [_TOO_DEEP]
    return _checked(tree, names)[1]


def _checked(tree: nodes.Node, names: Mapping[str, Shape]) -> tuple[Shape, list[Mistake]]:
    checker = _NameChecker()
    try:
        return checker.shape(tree, dict(names)), checker.mistakes
    except RecursionError:
        return ANYTHING, [_TOO_DEEP]


def _reason(error: TemplateSyntaxError) -> str:
    return (error.message or "").rstrip(".")


class _NameChecker:
    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def shape(self, node: nodes.Node, names: Names) -> Shape:
        match node:
            case nodes.Name(name=name):
                if name not in names:
                    self._unknown(f"There is no fact named `{name}` here", name, names)
                return names.get(name, ANYTHING)
            case nodes.Getattr(node=owner, attr=name):
                return self._field(self.shape(owner, names), name, _as_written(owner))
            case nodes.Getitem(node=owner, arg=nodes.Const(value=str(name))):
                return self._field(self.shape(owner, names), name, _as_written(owner))
            case nodes.Getitem(node=owner, arg=index):
                self.shape(index, names)
                whole = self.shape(owner, names)
                return whole if isinstance(index, nodes.Slice) else whole.item or ANYTHING
            case nodes.Filter():
                return self._filter(node, names)
            case nodes.Compare():
                self._comparison(node, names)
            case nodes.For():
                self._loop(node, names)
            case nodes.Assign(target=target, node=value):
                _bind(target, self.shape(value, names), names)
            case nodes.AssignBlock(target=target, body=body):
                self._each(body, names)
                _bind(target, ANYTHING, names)
            case nodes.Test(name=name) if name not in environment().tests:
                self._unknown(f"There is no test named `{name}`", name, environment().tests)
            case _ if isinstance(node, _REFUSED):
                cause = "A rule cannot call functions or methods, or load other templates"
                self.mistakes.append(Mistake(cause, "Use a filter, as in `event.name | lower`."))
            case _:
                self._each(node.iter_child_nodes(), names)
        return ANYTHING

    def _each(self, children: Iterable[nodes.Node], names: Names) -> None:
        for child in children:
            self.shape(child, names)

    def _field(self, owner: Shape, name: str, written: str) -> Shape:
        if not owner.open and name not in owner.fields:
            self._unknown(f"{written} has no `{name}`", name, owner.fields)
        return owner.fields.get(name, ANYTHING)

    def _filter(self, node: nodes.Filter, names: Names) -> Shape:
        if node.name not in environment().filters:
            cause = f"There is no filter named `{node.name}`"
            self._unknown(cause, node.name, environment().filters)
        given = self.shape(node.node, names) if node.node else ANYTHING
        self._each(node.iter_child_nodes(exclude=("node",)), names)
        picked = item = given.item or ANYTHING
        for name in _field_path(node):
            picked = self._field(picked, name, f"An item of {_as_written(node.node).lower()}")
        if node.name == "map":
            return list_of(ANYTHING if node.args else picked)
        return given if node.name in _SAME_ITEMS else item if node.name in _ONE_ITEM else ANYTHING

    def _comparison(self, node: nodes.Compare, names: Names) -> None:
        """A misspelt value would make a rule that never fires."""
        choices = self.shape(node.expr, names).choices
        self._each(node.ops, names)
        for word in _words(node.ops[0]) if choices else ():
            if word not in choices:
                self._unknown(f"{_as_written(node.expr)} is never `{word}`", word, choices)

    def _loop(self, node: nodes.For, names: Names) -> None:
        inner = {**names, "loop": ANYTHING}
        _bind(node.target, self.shape(node.iter, names).item or ANYTHING, inner)
        self._each(node.iter_child_nodes(exclude=("target", "iter")), inner)

    def _unknown(self, cause: str, word: str, known: Iterable[str]) -> None:
        choices = sorted(known)
        listed = series((f"`{choice}`" for choice in choices), "or")
        hint = did_you_mean(word, choices) or (f"It can be {listed}." if choices else None)
        self.mistakes.append(Mistake(cause, hint, word))


def _bind(target: nodes.Node, shape: Shape, names: Names) -> None:
    if isinstance(target, nodes.Name):
        names[target.name] = shape
    names.update(dict.fromkeys((part.name for part in target.find_all(nodes.Name)), ANYTHING))


def _field_path(node: nodes.Filter) -> list[str]:
    """The field that a filter such as `map(attribute="name")` reads from each item."""
    given = [keyword.value for keyword in node.kwargs if keyword.key == "attribute"]
    match node.args if node.name in _BY_FIELD else given:
        case [nodes.Const(value=str(path)), *_]:
            return path.split(".")
    return []


def _words(operand: nodes.Operand) -> Iterator[str]:
    """The texts that a value is tested for being."""
    listed = operand.expr.items if isinstance(operand.expr, nodes.List | nodes.Tuple) else []
    for node in [operand.expr] if operand.op in ("eq", "ne") else listed:
        if isinstance(node, nodes.Const) and isinstance(node.value, str):
            yield node.value


def _as_written(node: nodes.Node | None) -> str:
    path: list[str] = []
    while isinstance(node, nodes.Getattr):
        path.insert(0, node.attr)
        node = node.node
    return f"`{'.'.join([node.name, *path])}`" if isinstance(node, nodes.Name) else "This value"


def read_user_file(path: Path, schema_name: str) -> YamlFile:
    """Reads a rule or settings file, and validates it against its schema."""
    try:
        data = path.read_bytes()
    except OSError as error:
        cause = f"Cannot read the {schema_name} file: {(error.strerror or 'unknown cause').lower()}"
        raise InputError.at(path.as_posix(), cause) from error
    file = load_yaml(path.as_posix(), data)
    if schema_name == "settings":
        return validated(file, schema_name)
    validate(file, schema_name)
    return file


def read_rule_file(path: Path) -> Mapping[str, Any]:
    """Raises `InputError` with every mistake in the file."""
    file = read_user_file(path, "rule")
    data: Mapping[str, Any] = file.data
    source = data["for"]
    if source not in sources():
        listed = series((f"`{name}`" for name in sources()), "or")
        hint = did_you_mean(source, sources()) or f"It can be {listed}."
        raise InputError.at(file.span(("for",)), f"There are no facts named `{source}`", hint)
    names = {name: record_shape(sources()[name].shape) for name in (EVENT, source)}
    refuse(
        Problem(_span(file, key, mistake.word), mistake.cause, mistake.help)
        for key, mistake in _mistakes(data, names)
    )
    return data


def _mistakes(
    data: Mapping[str, Any], names: Mapping[str, Shape]
) -> Iterator[tuple[KeyPath, Mistake]]:
    source = data["for"]
    for key, text in _texts(data, ()):
        yield from ((key, mistake) for mistake in _check(key, text, source, names))
    for place in data.get("related", ()):
        yield from ((("related", place), one) for one in _check_place(place, source, names))
    fixes = data.get("fix", [])
    for index, fix in enumerate(fixes if isinstance(fixes, list) else [fixes]):
        key = ("fix", index) if isinstance(fixes, list) else ("fix",)
        if ("replace" in fix) == ("remove" in fix):
            yield key, Mistake("A fix needs either `replace` or `remove`")
        if fix.get("part") == "step" and "find" not in fix:
            yield key, Mistake("`part: step` needs `find`, to tell which words are the step")
    if "since" in data and "until" in data and data["until"] <= data["since"]:
        yield ("until",), Mistake("`until` is not after `since`, so the rule would never apply")


def _texts(value: Any, key: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*key, step))


def _check(key: KeyPath, text: str, source: str, names: Mapping[str, Shape]) -> list[Mistake]:
    path = ".".join(step for step in key if isinstance(step, str))
    if path == "severity" and text.isidentifier():
        hint = did_you_mean(text, SEVERITIES) or "It can be `error`, `warning` or `note`."
        return [] if text in SEVERITIES else [Mistake(f"`{text}` is not a severity", hint)]
    if path == "at":
        return _check_place(text, source, names)
    if path == "fix.find":
        return _check_pattern(text)
    if path == "fix.replace":
        return check_template(text, {**names, WORDING: Shape("text")})
    if path.startswith(_EXPRESSIONS):
        return check_expression(text, names)[1]
    if path.startswith(_TEMPLATES):
        return check_template(text, names)
    if path.startswith(_GROUP_TEMPLATES):
        return check_template(text, {**names, MATCHES: list_of(names[source])})
    return []


def _check_pattern(text: str) -> list[Mistake]:
    try:
        re.compile(text)
    except re.error as error:
        return [Mistake(f"This is not a regular expression: {error.msg}")]
    except (RecursionError, OverflowError):
        return [Mistake("This regular expression nests too deep or repeats too often")]
    return []


def _check_place(text: str, source: str, names: Mapping[str, Shape]) -> list[Mistake]:
    shape, mistakes = check_expression(place_expression(source, text), names)
    if shape.open or shape.kind == "place":
        return mistakes
    return [Mistake(f"`{text}` is not a place", "The key of a value is in `event.places`.")]


def _span(file: YamlFile, key: KeyPath, word: str | None) -> Span:
    """The word itself, if it can be found within the value."""
    if word:
        prose = file.prose(key)
        if found := re.search(rf"(?<!\w){re.escape(word)}(?!\w)", prose.text):
            return prose.span(*found.span())
    return file.span(key)
