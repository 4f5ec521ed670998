"""Findings and problems for someone who has no terminal and no YAML file.

Statements keep all that they say, in other words. Advice loses the sentences that such a reader
could not follow. A rule's own `advice` stands in for its `help`.
"""

import re
from dataclasses import replace
from functools import cache

from c07lint.model.errors import Problem
from c07lint.model.finding import Finding
from c07lint.model.report import EventReport
from c07lint.resources import data_file

_CODE = re.compile(r"`([^`]*)`")
_KEY = re.compile(r"[a-z]+(?:_[a-z]+)+|[a-z_]+(?:\.[a-z]+(?:_[a-z]+)+)+")
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z`])")
_FOR_A_TERMINAL = re.compile(
    r"(?<![\w-])--[a-z]|`(?:c07lint|pip)\b|\bc07lint (?:check|explain|init|prizes|standings)\b"
    r"|(?<!\()\bYAML\b|`[^`]*\w: [^`]*`|`[a-z]+(?:[_.][a-z]+)*_[a-z]+`"
)


def plain_event(event: EventReport) -> EventReport:
    return replace(
        event,
        findings=[plain_finding(finding) for finding in event.findings],
        edition_reason=statement(event.edition_reason),
        system_reason=event.system_reason and statement(event.system_reason),
        notices=[statement(line) for line in event.notices],
        not_checked=[statement(line) for line in event.not_checked],
    )


def plain_finding(finding: Finding) -> Finding:
    return replace(
        finding,
        message=statement(finding.message),
        details=tuple(map(statement, finding.details)),
        related=tuple(replace(one, label=statement(one.label)) for one in finding.related),
        help=advice(finding.help if finding.advice is None else finding.advice),
    )


def plain_problem(problem: Problem) -> Problem:
    return replace(problem, cause=statement(problem.cause), help=advice(problem.help))


def statement(text: str) -> str:
    return _CODE.sub(_in_words, reworded(text, "phrases")).replace("`", "'")


def reworded(text: str, table: str) -> str:
    """By one of the tables in `data/sentences/plain.yaml`."""
    for pattern, words in _phrases(table):
        text = pattern.sub(words, text)
    return text


def advice(text: str | None) -> str | None:
    sentences = _SENTENCE_END.split(text or "")
    kept = (one for one in sentences if not _FOR_A_TERMINAL.search(one))
    return " ".join(filter(None, map(statement, kept))) or None


def _in_words(code: re.Match[str]) -> str:
    """A key is named in words. Anything else is the user's text, and is quoted."""
    keys: dict[str, str] = data_file("sentences/plain.yaml")["keys"]
    text = code[1]
    if text in keys:
        return keys[text]
    words = re.sub("[_.]", " ", text) if _KEY.fullmatch(text) else text
    return f'"{words}"'


@cache
def _phrases(table: str) -> list[tuple[re.Pattern[str], str]]:
    phrases = data_file("sentences/plain.yaml")[table]
    return [(re.compile(pattern), words) for pattern, words in phrases.items()]
