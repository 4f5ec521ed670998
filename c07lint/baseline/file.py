"""Reads and writes the file that `schemas/baseline.schema.json` describes."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import yaml

from c07lint import resources
from c07lint.baseline.entries import Entry
from c07lint.baseline.events import EventKey
from c07lint.model.errors import InputError
from c07lint.model.span import Span
from c07lint.sentences import say

FORMAT, VERSION = "c07lint-baseline", 1


class Record(NamedTuple):
    """What was accepted of one event."""

    key: EventKey
    had: frozenset[str]  # such as "results" and "standings"
    entries: Sequence[Entry]


def parse(name: str, data: bytes) -> list[Record]:
    """Raises `InputError`."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() not in data:
            raise _not_one(name) from None
        line = getattr(error, "lineno", data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        reason = getattr(error, "msg", getattr(error, "reason", str(error)))
        raise _damaged(Span(name, line), reason.removesuffix(" at")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_one(name)
    if isinstance(found := document.get("version"), int) and found > VERSION:
        cause = say("baseline.newer", found=found, known=VERSION)
        raise InputError.at(Span(name, _line(data, ["version"])), cause, say("baseline.newer-help"))

    from jsonschema import Draft202012Validator

    for fault in Draft202012Validator(resources.schema("baseline")).iter_errors(document):
        raise _damaged(Span(name, _line(data, fault.absolute_path)), fault.message[-200:])
    return [
        Record(
            EventKey(
                one["name"],
                one["section"],
                one["start"],
                tuple(one["sample"].split()),
                one.get("file"),
            ),
            frozenset(one["had"]),
            [Entry(**entry) for entry in one["accepted"]],
        )
        for one in document["events"]
    ]


def serialise(records: Iterable[Record]) -> bytes:
    """Sorted, with a line for each entry, so that a diff shows just what was accepted."""
    ordered = sorted(records, key=lambda one: (one.key.heading, one.key.sample, one.key.file or ""))
    events = ",".join(map(_event, ordered))
    text = f'{{\n  "format": "{FORMAT}",\n  "version": {VERSION},\n  "events": [{events}\n  ]\n}}\n'
    return text.encode("utf-8", "backslashreplace")


def _event(record: Record) -> str:
    key = record.key
    heading = {"name": key.name, "section": key.section, "start": key.start}
    heading |= {"file": key.file} if key.file else {}
    known_by = {"sample": " ".join(key.sample), "had": sorted(record.had)}
    entries = ",\n        ".join(
        _json(one._asdict() | {"values": dict(sorted(one.values.items()))})
        for one in sorted(record.entries, key=lambda one: one.order)
    )
    return (
        f"\n    {{\n      {_json(heading)[1:-1]},\n      {_json(known_by)[1:-1]},\n"
        f'      "accepted": [\n        {entries}\n      ]\n    }}'
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _not_one(name: str) -> InputError:
    return InputError.at(Span(name, 1), say("baseline.not-one"), say("baseline.not-one-help"))


def _damaged(place: Span, reason: str) -> InputError:
    cause = say("baseline.damaged", reason=reason)
    return InputError.at(place, cause, say("baseline.damaged-help"))


def _line(data: bytes, path: Iterable[str | int]) -> int | None:
    """JSON is YAML too, and YAML's parser keeps the lines."""
    try:
        node: Any = yaml.compose(data.replace(b"\t", b" "), resources.YamlLoader)
    except yaml.YAMLError:
        return None
    for step in path:
        if isinstance(step, int):
            node = node.value[step]
        else:
            node = {key.value: value for key, value in node.value}[step]
    return int(node.start_mark.line) + 1
