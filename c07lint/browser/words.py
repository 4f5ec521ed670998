"""What c07lint says, for the page: it points to a field, and names no option, command or key."""

import re
from dataclasses import replace

from c07lint.model.errors import Problem
from c07lint.model.explanation import Block, Explanation, Facts, Paragraph
from c07lint.model.finding import Finding
from c07lint.model.report import EventReport
from c07lint.model.span import Span
from c07lint.model.standings import Standings
from c07lint.read.formats import YAML_SUFFIXES
from c07lint.report.plain import advice, plain_event, plain_problem, reworded, statement
from c07lint.sentences import say

_EXPLAIN = re.compile(r"(?:For the working, run )?`c07lint explain.*", re.DOTALL)
_OWN_CODE = re.compile(r"\bOTHER_(\w+)")


def for_page(text: str) -> str:
    return statement(_with_fields(text))


def own_names(text: str) -> str:
    """An event's own tie-breaks by their names. Only a field needs their codes."""
    named, found = _OWN_CODE.subn(lambda code: code[1].replace("_", " "), text)
    return named if found else text  # which may be a sentence that is yet to be reworded


def _with_fields(text: str) -> str:
    return reworded(text, "on-page")


def event_for_page(event: EventReport) -> EventReport:
    posting = event.new_round and replace(
        event.new_round,
        reasons=list(map(for_page, event.new_round.reasons)),
        notices=list(map(for_page, event.new_round.notices)),
        not_checked=list(map(for_page, event.new_round.not_checked)),
    )
    return plain_event(
        replace(
            event,
            findings=list(map(_finding, event.findings)),
            edition_reason=_with_fields(event.edition_reason),
            system_reason=event.system_reason and _with_fields(event.system_reason),
            notices=list(map(_with_fields, event.notices)),
            not_checked=[own_names(_with_fields(one)) for one in event.not_checked],
            new_round=posting,
            computed=event.computed and standings_for_page(event.computed),
        )
    )


def _finding(one: Finding) -> Finding:
    told, has_working = _EXPLAIN.subn("", one.help or "")
    # Where the help names an option, its field is of more use than advice for a reply.
    helping = _with_fields(told)
    if helping == told and one.advice is not None:
        helping = one.advice
    if has_working:
        helping = f"{helping} {say('page.see-working')}"
    return replace(
        one,
        message=_with_fields(one.message),
        details=tuple(map(_with_fields, one.details)),
        advice=helping,
        span=_place(one.span),
        related=tuple(
            replace(other, label=_with_fields(other.label), span=_place(other.span))
            for other in one.related
        ),
    )


def _place(span: Span) -> Span:
    return replace(span, location=_with_fields(span.location)) if span.location else span


def problem_for_page(one: Problem) -> Problem:
    # Whoever wrote a YAML file needs its keys as they are.
    if one.file.lower().endswith(YAML_SUFFIXES):
        helping = one.help if one.help and "--" not in one.help else advice(one.help)
        return replace(one, cause=_quoted(one.cause), help=helping and _quoted(helping))
    helping = one.help and _with_fields(one.help)
    return plain_problem(replace(one, cause=_with_fields(one.cause), help=helping))


def _quoted(text: str) -> str:
    return text.replace("`", '"')


def standings_for_page(table: Standings) -> Standings:
    return replace(
        table,
        edition_reason=for_page(table.edition_reason),
        notices=list(map(for_page, table.notices)),
        faults=list(map(for_page, table.faults)),
    )


def explanation_for_page(told: Explanation) -> Explanation:
    sections = (replace(one, blocks=tuple(map(_block, one.blocks))) for one in told.sections)
    return replace(told, summary=for_page(told.summary), sections=tuple(sections))


def _block(block: Block) -> Block:
    if isinstance(block, Paragraph):
        return Paragraph(for_page(block.text))
    if isinstance(block, Facts):
        return Facts(tuple((label, for_page(text)) for label, text in block.rows))
    return block
