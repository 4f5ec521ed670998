"""Ignore comments: which lines each covers, and whether it silenced anything."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from typing import Annotated

from c07lint.facts.registry import Fact, register
from c07lint.model.errors import InputError
from c07lint.model.regulations import Regulations
from c07lint.model.span import Span
from c07lint.text import closest

IGNORE = "ignore"

_MOST = 1_000
_DIRECTIVE = re.compile(r"c07lint\s*:\s*ignore\b(?:\s*\[(?P<names>[^\]]*)\])?", re.IGNORECASE)
_NAME = re.compile(r"[^,\s]+")
_LEAD = re.compile(r"\s*(?:-\s+)*")  # what stands before a key, in a list or not
_KEY_ALONE = re.compile(r"[^#]*:\s*(?:#.*)?")


class IgnoreFact(Fact):
    """One for each name in an ignore comment, and one for a comment that names nothing."""

    name: Annotated[str, "The name as written; empty if the comment has none."]
    known: Annotated[bool, "A rule has that name, or may have it in a pack that is not loaded."]
    suggestion: Annotated[str | None, "The rule that was probably meant."]
    tried: Annotated[bool, "The rule was selected, and tried on all that the comment covers."]
    used: Annotated[bool, "The comment silenced a finding of that rule."]


register(IGNORE, IgnoreFact)  # the linter supplies these facts once the other rules have run


@dataclass(slots=True)
class _Ignore:
    name: str
    span: Span
    lines: Callable[[], range]
    used: bool = False


class Ignores:
    """The ignore comments of one event."""

    def __init__(self, regulations: Regulations | None) -> None:
        self._ignores = list(islice(_read(regulations), _MOST + 1)) if regulations else []
        if len(self._ignores) > _MOST:
            cause = f"Comments ignore a rule more than {_MOST:,} times"
            raise InputError.at(self._ignores[-1].span, cause, "Use --ignore or the settings.")
        # The file's other sections are linted apart, and a comment may be there for them.
        self._whole_file = regulations is None or regulations.section is None

    def __bool__(self) -> bool:
        return bool(self._ignores)

    def silences(self, rule: str, span: Span) -> bool:
        covering = [
            ignore
            for ignore in self._ignores
            if ignore.name == rule and ignore.span.file == span.file and span.line in ignore.lines()
        ]
        for ignore in covering:
            ignore.used = True
        return bool(covering)

    def facts(self, known: Collection[str], tried: Collection[str]) -> Iterator[IgnoreFact]:
        packs = {name.partition("/")[0] for name in known if "/" in name}
        for ignore in self._ignores:
            pack, slash, _ = ignore.name.partition("/")
            is_known = ignore.name in known or (bool(slash) and pack not in packs)
            yield {
                "span": ignore.span,
                "name": ignore.name,
                "known": is_known,
                "suggestion": None if is_known else closest(ignore.name, known),
                "tried": self._whole_file and ignore.name in tried,
                "used": ignore.used,
            }


def _read(regulations: Regulations) -> Iterator[_Ignore]:
    for comment in regulations.comments:
        line = comment.excerpt or ""
        start = comment.marked[0] if comment.marked else 0
        directive = _DIRECTIVE.search(line, start)
        if directive is None or comment.line is None:
            continue
        sources = (regulations.source, *(prose.source for prose in regulations.prose))
        lines = next((one.lines for one in sources if one and one.name == comment.file), [])
        covered = cache(partial(_covered, lines, comment.line, alone=not line[:start].strip()))
        names = list(_NAME.finditer(line, *directive.span("names"))) if directive["names"] else []
        for name in names:
            yield _Ignore(name[0], _part(comment, *name.span()), covered)
        if not names:
            yield _Ignore("", _part(comment, *directive.span()), covered)


def _part(comment: Span, start: int, end: int) -> Span:
    return replace(comment, column=start + 1, marked=(start, end), offsets=None)


def _covered(lines: Sequence[str], number: int, *, alone: bool) -> range:
    """From the comment to the end of the value that begins on its line, or on the next."""
    following = (
        (index + 1, lines[index]) for index in range(number - 1, len(lines)) if lines[index].strip()
    )
    last, first = next(
        (entry for entry in following if not (alone and _is_comment(entry[1]))), (number, "")
    )
    lead = _LEAD.match(first)
    depth = lead.end() if lead else 0
    for later, line in following:
        indent = len(line) - len(line.lstrip())
        # YAML lets a list stand level with its key.
        level_item = indent == depth and line[indent] == "-" and _KEY_ALONE.fullmatch(first)
        if indent > depth or level_item:
            last = later
        elif not _is_comment(line):
            break
    return range(number, last + 1)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "<!--"))
