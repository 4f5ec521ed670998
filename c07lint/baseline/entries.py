"""What a match is known by: values, and no line, pairing number or sentence."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Template, TemplateError, nodes

from c07lint.facts.event import EVENT
from c07lint.facts.registry import resolve
from c07lint.lint.matching import Match
from c07lint.lint.rule import Rule
from c07lint.lint.sandbox import environment, result_of
from c07lint.model.finding import SEVERITIES, Severity
from c07lint.model.span import Span
from c07lint.resources import data_file
from c07lint.sentences import Sentence
from c07lint.text import fold, plain_number

_Path = tuple[str, ...]


class Entry(NamedTuple):
    """One accepted fault."""

    rule: str
    about: str
    severity: Severity
    values: dict[str, Any]

    def covers(self, other: "Entry") -> bool:
        """For two of one rule and subject.

        Only values that both have count, so that a rule can come to read another field.
        """
        return SEVERITIES.index(self.severity) >= SEVERITIES.index(other.severity) and all(
            _within(other.values.get(key, value), value) for key, value in self.values.items()
        )

    @property
    def order(self) -> tuple[str, ...]:
        values = json.dumps(self.values, sort_keys=True)
        return self.rule, fold(self.about), self.about, values, self.severity


def _within(found: Any, accepted: Any) -> bool:
    """Of several things that were wrong, some may have been mended."""
    if isinstance(found, list) and isinstance(accepted, list) and 0 < len(found) < len(accepted):
        return all(one in accepted for one in found)
    return bool(found == accepted)


def recipe(source: str) -> Mapping[str, Any]:
    known: Mapping[str, Any] = data_file("identities.yaml")["sources"].get(source, {"read": True})
    return known


def entries_of(rule: Rule, match: Match) -> Iterator[tuple[Entry, Span | None]]:
    """One, or one for each player where the fact is of several, with that player's place."""
    fact, how = match.scope[rule.source], recipe(rule.source)
    if not fact:  # it is the rule's `event_when` that holds
        decisive = dict(_decisive(rule.event_when, EVENT, match))
        yield Entry(rule.name, EVENT, match.severity, decisive), None
        return
    values = _values(fact, how)
    if how.get("read"):
        values |= _decisive(rule.when, rule.source, match)
    items = [
        (item, inner)
        for field, inner in how.get("each", {}).items()
        for item in resolve(fact[field])
    ]
    if not items:
        yield Entry(rule.name, _about(fact, how), match.severity, values), None
    for item, inner in items:
        about = _about(item, inner) if inner else _words(plain(item))
        entry = Entry(rule.name, about, match.severity, values | _values(item, inner))
        yield entry, resolve(item.get("span")) if inner else None


def plain(value: Any) -> Any:
    """As JSON holds it. A sentence gives way to the values that it was made from."""
    value = resolve(value)
    if isinstance(value, Sentence):
        told = dict(value.values)
        told.pop("reason", None)
        if told.get("name"):
            told.pop("number", None)
        parts = [plain(told[key]) for key in sorted(told)] or [value.key]
        return parts[0] if len(parts) == 1 else parts
    if isinstance(value, Mapping):
        # A player's round names the opponent by number, in its cell too.
        numbered = ("opponent", "written") if "result" in value else ()
        kept = (key for key in value if key not in _passing() and key not in numbered)
        return {str(key): plain(value[key]) for key in kept}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    if isinstance(value, Fraction):
        return plain_number(value)
    if value is None or isinstance(value, Span):
        return None
    if isinstance(value, int) or (isinstance(value, float) and abs(value) < float("inf")):
        return value
    return " ".join(str(value).split())


def _words(value: Any) -> str:
    return " and ".join(map(_words, value)) if isinstance(value, list) else str(value)


def _about(fact: Any, how: Mapping[str, Any]) -> str:
    names = (plain(_at(fact, tuple(path.split(".")))) for path in how.get("who", ()))
    return " and ".join(sorted((str(name) for name in names if name is not None), key=fold))


def _values(fact: Any, how: Mapping[str, Any]) -> dict[str, Any]:
    values = {}
    for field in how.get("values", ()):
        sides = [plain(_at(fact, tuple(path.split(".")))) for path in field.split("|")]
        values[field] = sides[0] if len(sides) == 1 else sorted(sides, key=str)
    return values


def _at(value: Any, path: _Path) -> Any:
    for step in path:
        value = resolve(value.get(step)) if isinstance(value, Mapping) else None
    return value


@cache
def _passing() -> frozenset[str]:
    return frozenset(data_file("identities.yaml")["passing"])


class _Read(NamedTuple):
    compared: bool  # not only tested for being there
    selection: Template | None = None  # gives the items of a list that the rule picks out


def _decisive(condition: str | None, source: str, match: Match) -> Iterator[tuple[str, Any]]:
    for path, (compared, selection) in _read_by(condition, source).items():
        value = _at(match.scope[source], path)
        if selection and value:
            # The condition itself may have stopped short of a selection that cannot be made.
            with suppress(TemplateError, TypeError):
                value = result_of(selection, match.scope)
        # In `player.rating and not player.fide_id`, the rating is no part of the fault.
        gate = not compared and isinstance(value, int | float)
        if not (gate or isinstance(value, Span)):
            yield ".".join(path), plain(value)


@cache
def _read_by(condition: str | None, source: str) -> dict[_Path, _Read]:
    """The fields of the source's fact that a condition reads."""
    found: dict[_Path, _Read] = {}
    instead = data_file("identities.yaml")["instead"]

    def visit(node: nodes.Node, compared: bool) -> None:
        match node:
            case nodes.Compare(expr=nodes.Const(), ops=[nodes.Operand(op="in" | "notin")]):
                return  # what else is in that list is no part of the fault
        whole: Any = node
        while isinstance(whole, nodes.Filter) and whole.name.startswith(("select", "reject")):
            whole = whole.node
        path = _path(whole)
        if path is None:
            logic = isinstance(node, nodes.Output | nodes.And | nodes.Or | nodes.Not)
            for child in node.iter_child_nodes():
                visit(child, compared or not logic)
        elif path[0] == source and _passing().isdisjoint(path):
            field = tuple(instead.get(step, step) for step in path[1:])
            if field in found:
                found[field] = _Read(compared or found[field].compared)
            else:
                found[field] = _Read(compared, None if whole is node else _as_list(node))

    visit(environment().parse(f"{{{{ ({condition or 'true'}) }}}}").body[0], False)
    # A record that is only tested for being there says less than the field read from it.
    return {
        path: read
        for path, read in found.items()
        if path and not any(other != path and other[: len(path)] == path for other in found)
    }


def _as_list(node: nodes.Node) -> Template:
    tree: Any = environment().parse("{% set result = items | list %}")
    tree.body[0].node.node = node
    return environment().from_string(tree)


def _path(node: nodes.Node) -> _Path | None:
    match node:
        case nodes.Name(name=name):
            return (name,)
        case (
            nodes.Getattr(node=owner, attr=step)
            | nodes.Getitem(node=owner, arg=nodes.Const(value=str(step)))
        ):
            return (*start, step) if (start := _path(owner)) else None
    return None
