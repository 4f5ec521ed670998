"""HTML from the templates beside this file. Everything put into one is escaped."""

from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from c07lint.model.span import Span
from c07lint.model.tiebreak import label_of
from c07lint.report import words
from c07lint.report.terminal import details_and_places
from c07lint.text import capital, count, figure, printable

_CONTEXT = 160  # characters on either side of a mark; a page can wrap where a terminal cannot
_LONGEST_MARK = 600


class Quotation(NamedTuple):
    before: str
    marked: str
    after: str


def page(template: str, **content: Any) -> str:
    return _environment().get_template(template).render(content)


def part(macro: str, *arguments: Any, **options: Any) -> str:
    """One macro of `parts.html`, for a page that has `style.css` and `report.css`."""
    module = _environment().get_template("parts.html").module
    return str(getattr(module, macro)(*arguments, **options))


def _quotation(span: Span) -> Quotation | None:
    line = (span.excerpt or "").rstrip()
    if not line:
        return None
    start, end = span.marked or (0, 0)
    end = min(end, start + _LONGEST_MARK)
    first, last = max(0, start - _CONTEXT), end + _CONTEXT
    return Quotation(
        "…" * bool(first) + line[first:start].lstrip(),
        line[start:end],
        line[end:last] + "…" * (last < len(line)),
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("c07lint.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters.update(
        count=count,
        capital=capital,
        label=lambda heading: label_of(heading.key, heading.name),
        gravest_first=words.gravest_first,
        figure=figure,
        quotation=_quotation,
        details_and_places=details_and_places,
        event_title=words.title,
        posting=words.posting,
        understood=words.understood,
        words_and_code=words.words_and_code,
        verdict=words.verdict,
        verdict_word=words.verdict_word,
        kind=lambda block: type(block).__name__.lower(),
    )
    environment.globals.update(board_headings=words.BOARD_HEADINGS)
    return environment
