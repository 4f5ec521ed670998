"""Statements: the patterns of `data/patterns.yaml` applied to a passage."""

from collections.abc import Mapping

from c07lint.model.statement import Statement
from c07lint.prose.passage import Passage
from c07lint.prose.patterns import Pattern, load_patterns
from c07lint.prose.systems import Systems

_SAME_PROVISION = 2  # sentences; saying a thing again this soon is not a second provision


def find_statements(
    passage: Passage, systems: Systems, editions: Mapping[range, str]
) -> tuple[Statement, ...]:
    found = [
        (anchor, pattern)
        for pattern in load_patterns().statements
        for anchor in pattern.anchors(passage)
    ]
    statements = []
    last_said: dict[object, int] = {}
    for anchor, pattern in sorted(found, key=lambda pair: pair[0].start):
        statement = _statement(passage, systems, editions, pattern, anchor)
        number = passage.sentence_at(anchor.start).number
        key = (statement.topic, statement.system, *statement.details.items())
        if key not in last_said or number - last_said[key] > _SAME_PROVISION:
            statements.append(statement)
        last_said[key] = number
    return tuple(statements)


def _statement(
    passage: Passage,
    systems: Systems,
    editions: Mapping[range, str],
    pattern: Pattern,
    anchor: range,
) -> Statement:
    details: dict[str, str | int | bool] = dict(pattern.details)
    details.update({name: flag.holds(passage, anchor) for name, flag in pattern.flags.items()})
    span, text = passage.quote(passage.sentence_at(anchor.start))
    if pattern.reads == "article":
        span = passage.span(anchor)
        details["article"] = text = passage.text(anchor)
    elif pattern.reads == "edition":
        details["edition"] = editions[anchor]
    return Statement(pattern.gives, span, text, systems.governing(anchor.start), details)
