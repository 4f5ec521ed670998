"""HTML from the templates beside this file. Everything put into one is escaped."""

import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from c07lint.model.explanation import Explanation
from c07lint.model.span import Quotation, Span
from c07lint.model.tiebreak import label_of
from c07lint.report import words
from c07lint.report.terminal import details_and_places
from c07lint.text import capital, count, figure, printable

_CONTEXT = 160  # characters on either side of a mark; a page can wrap where a terminal cannot
_LONGEST_MARK = 600
_OF_A_SYMBOL_FONT = re.compile("[\ue000-\uf8ff]")  # such as the bullets of a PDF


def page(template: str, **content: Any) -> str:
    return _environment().get_template(template).render(content)


def part(macro: str, *arguments: Any, **options: Any) -> str:
    """One macro of `parts.html`, for a page that has `style.css` and `report.css`."""
    module = _environment().get_template("parts.html").module
    return str(getattr(module, macro)(*arguments, **options))


def _quotation(span: Span) -> Quotation | None:
    before, marked, after = (_OF_A_SYMBOL_FONT.sub("", one) for one in span.quotation)
    if not (line := (before + marked + after).rstrip()):
        return None
    start = len(before)
    end = start + min(len(marked), _LONGEST_MARK)
    first, last = max(0, start - _CONTEXT), end + _CONTEXT
    return Quotation(
        "…" * bool(first) + line[first:start].lstrip(),
        line[start:end],
        line[end:last] + "…" * (last < len(line)),
    )


def _answer_and_rest(told: Explanation) -> tuple[str, str]:
    """The summary's first sentence, and the others. A stop in a name ends none."""
    for stop in re.finditer(r"(?<!\S)(\S+\.) ", told.summary):
        if stop[1] not in told.title:
            return told.summary[: stop.end(1)], told.summary[stop.end() :]
    return told.summary, ""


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
        answer_and_rest=_answer_and_rest,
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
