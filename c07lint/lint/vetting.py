"""Checks a rule file before it is used: its keys, its Jinja, and the facts that it names."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from c07lint.facts.registry import sources
from c07lint.facts.sources.event import EVENT
from c07lint.lint.matching import MATCHES, WORDING
from c07lint.lint.names import Mistake, check_expression, check_template
from c07lint.lint.rule import place_expression
from c07lint.lint.shapes import Shape, list_of, record_shape
from c07lint.lint.userfile import read_user_file
from c07lint.model.errors import InputError, Problem
from c07lint.model.finding import SEVERITIES
from c07lint.model.span import Span
from c07lint.read.validation import refuse
from c07lint.read.yamlfile import Path as KeyPath
from c07lint.read.yamlfile import YamlFile
from c07lint.text import did_you_mean, series

# What the text under each key is, by its path without list positions.
_EXPRESSIONS = ("when", "severity", "one_per", "softened.when", "fix.when")
_TEMPLATES = ("softened.because", "summary.item", "related")  # see one match
_GROUP_TEMPLATES = ("message", "details", "help", "wording", "article", "summary")  # see them all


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
