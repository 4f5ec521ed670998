"""Findings and problems laid out for a terminal: colour, the quoted line and its carets."""

from collections.abc import Callable, Iterable, Iterator
from textwrap import wrap
from typing import NamedTuple

from c07lint.model.errors import Problem
from c07lint.model.finding import Finding, Related
from c07lint.model.span import Span
from c07lint.text import cells, count, printable

Paint = Callable[..., str]  # `styled` or `plain`

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "good": "green", "frame": "blue"}
WIDTH = 92  # in characters
_LEAD = 24  # kept before a mark that does not leave room for more
_CUT = "..."
_TAB = "    "
_MOST_RELATED = 3
_WORDING_WIDTH = 84
_FIXES = {"safe": "with --fix", "unsafe": "with --unsafe-fixes; it can change a ranking"}


def styled(text: str, style: str | None = None) -> str:
    """In bold and in the style's colour. "strong" is only bold, and "faint" is dimmed."""
    import click  # here, because the browser page has no click

    text = printable(text)
    if not (style and text):
        return text
    if style == "faint":
        return click.style(text, dim=True)
    return click.style(text, fg=_COLOURS.get(style), bold=True)


def plain(text: str, style: str | None = None) -> str:
    return printable(text)


def finding_lines(finding: Finding, paint: Paint) -> Iterator[str]:
    details, elsewhere = details_and_places(finding)
    shown = elsewhere[:_MOST_RELATED]
    frame = _Frame([finding.span, *(place.span for place in shown)], paint)
    severity = finding.severity
    yield paint(f"{severity}[{finding.rule}]", severity) + paint(f": {finding.message}", "strong")
    yield from frame.place("-->", finding.span, "^", severity)
    for place in shown:
        yield from frame.place(":::", place.span, "-", "frame", place.label)
    if len(elsewhere) > len(shown):
        yield frame.remark(f"and {count(len(elsewhere) - len(shown), 'more place')}")
    yield from map(frame.remark, details)
    if finding.article:
        yield frame.remark(finding.article, "article")
    if finding.help:
        yield frame.remark(finding.help, "help")
    if finding.wording:
        yield from frame.passage(finding.wording, "wording")
    if finding.fix:
        yield frame.remark(_FIXES[finding.fix], "fix")


def problem_lines(problem: Problem, paint: Paint) -> Iterator[str]:
    frame = _Frame([problem.span], paint)
    yield paint("error", "error") + paint(f": {problem.cause}", "strong")
    yield from frame.place("-->", problem.span, "^", "error")
    if problem.help:
        yield frame.remark(problem.help, "help")


def details_and_places(finding: Finding) -> tuple[list[str], list[Related]]:
    """Where the details list the related places, each gets its address and is not quoted."""
    details = list(finding.details)
    places = iter(finding.related)
    waiting = next(places, None)
    for index, line in enumerate(details):
        if waiting and line == waiting.label:
            details[index] = f"{line} ({_address(waiting.span, finding.file)})"
            waiting = next(places, None)
    return details, list(finding.related) if tuple(details) == finding.details else []


def _address(span: Span, within: str) -> str:
    nearby = f"line {span.line}" if span.line else span.location
    return nearby if nearby and span.file == within else str(span)


class _Frame:
    """The margin that holds line numbers, and all that hangs from it."""

    def __init__(self, spans: Iterable[Span], paint: Paint) -> None:
        self._width = max(2, *(len(str(span.line or "")) for span in spans))
        self._margin = " " * self._width
        self._paint = paint

    def place(self, arrow: str, span: Span, mark: str, style: str, label: str = "") -> list[str]:
        paint = self._paint
        heading = f"{self._margin}{paint(arrow, 'frame')} {paint(str(span))}"
        quoted = snippet(span)
        if label and not (quoted and quoted.carets):
            heading += paint(f": {label}")
        if quoted is None:
            return [heading]
        bar = f"{self._margin} {paint('|', 'frame')}"
        number = paint(f"{span.line or '':>{self._width}} |", "frame")
        lines = [heading, bar, f"{number} {quoted.text}"]
        if quoted.carets:
            marks = paint(f"{mark * quoted.carets} {label}".rstrip(), style)
            return [*lines, f"{bar} {' ' * quoted.indent}{marks}"]
        return [*lines, bar]

    def remark(self, text: str, label: str | None = None) -> str:
        heading = f"{self._paint(label, 'strong')}: " if label else ""
        return f"{self._margin} {self._paint('=', 'frame')} {heading}{self._paint(text)}"

    def passage(self, text: str, label: str) -> Iterator[str]:
        """Wrapped, with a blank margin, so that it can be copied."""
        first, *others = (
            part
            for line in text.split("\n")
            for part in wrap(line, _WORDING_WIDTH, break_on_hyphens=False, break_long_words=False)
        )
        yield self.remark(first, label)
        indent = " " * len(f"{self._margin} = {label}: ")
        yield from (indent + self._paint(line) for line in others)


class Snippet(NamedTuple):
    """The part of a line to quote, and where the carets go under it."""

    text: str
    indent: int  # in terminal cells, as is `carets`
    carets: int


def snippet(span: Span) -> Snippet | None:
    line = (span.excerpt or "").rstrip()
    if not line:
        return None
    start, end = (min(edge, len(line)) for edge in span.marked or (0, 0))
    first, last = _window(len(line), start, end)
    end = min(end, last)
    before = (_CUT if first else "") + _shown(line[first:start])
    marked = _shown(line[start:end])
    after = _shown(line[end:last]) + (_CUT if last < len(line) else "")
    carets = max(cells(marked), 1) if span.marked else 0
    return Snippet(before + marked + after, cells(before), carets)


def _window(length: int, start: int, end: int) -> tuple[int, int]:
    if length <= WIDTH + 2 * len(_CUT):
        return 0, length
    if end <= WIDTH:
        return 0, WIDTH
    lead = max(_LEAD, (WIDTH - (end - start)) // 2)
    first = max(0, min(start - lead, length - WIDTH))
    return first, first + WIDTH


def _shown(text: str) -> str:
    return printable(text.replace("\t", _TAB))
