"""The report as an account to send to an organiser. Each event's part stands alone."""

import re
from collections.abc import Iterable, Iterator, Sequence

from c07lint.model.errors import Problem
from c07lint.model.finding import Finding
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.escaping import markdown
from c07lint.report.terminal import details_and_places, snippet
from c07lint.report.triage import is_season, piles
from c07lint.report.words import (
    BOARD_HEADINGS,
    CAVEAT,
    baseline_in_words,
    posting,
    tally,
    title,
    understood,
    verdict,
    words_and_code,
)
from c07lint.text import count, printable, series

MARKER = "<!-- c07lint report -->"
_MOST_RELATED = 3
_MOST_MOVES = 40
_STARTS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def render(report: Report, colour: bool = False) -> str:
    alone = len(report.events) == 1 and not is_season(report)
    blocks = [] if alone else list(_overview(report))
    for event in report.events:
        blocks += _event(event, "#" if alone else "##")
    if report.unreadable:
        blocks += _unreadable(report.unreadable)
    if report.skipped:
        blocks.append(f"## {count(len(report.skipped), 'file')} passed over")
        blocks.append(_bullets(f"{one.file}: {one.reason}" for one in report.skipped))
    return f"{MARKER}\n" + "\n\n".join(blocks) + "\n"


def _advice(text: str) -> str:
    pieces = enumerate(words_and_code(text))
    return "".join(f"`{piece}`" if index % 2 else markdown(piece) for index, piece in pieces)


def _overview(report: Report) -> Iterator[str]:
    summary = report.summary
    yield "# Tournament check"
    if not report.events:
        yield "No event was checked."
        return
    states = {
        "clean": summary.clean,
        "with findings": summary.with_findings,
        "incomplete": summary.incomplete - summary.unchecked,
        "unchecked": summary.unchecked,
    }
    found = series(f"{total} {state}" for state, total in states.items() if total)
    unread = f" {count(summary.unreadable, 'file')} could not be read." * bool(report.unreadable)
    yield f"Checked {count(summary.events, 'event')}: {found}.{unread}"
    yield from baseline_in_words(report)
    for heading, entries in piles(report).items():
        yield f"## {heading} ({len(entries)})"
        if entries:
            yield _bullets(map(str, entries))
    yield "## Events"
    rows = (
        (
            title(event),
            event.verdict
            if event.verdict == "unchecked"
            else tally(event.findings) or event.status,
            event.places_changed,
            event.prizes_changed,
        )
        for event in report.events
    )
    yield _table(("Event", "Result", "Places that change", "Prizes that change"), rows, words=2)


def _event(event: EventReport, level: str) -> Iterator[str]:
    yield f"{level} {_text(title(event))}"
    if new_round := event.new_round:
        yield f"**{_text(new_round.headline)}**"
        yield _labelled(posting(new_round))
        if boards := new_round.differing_boards:
            yield _table(BOARD_HEADINGS, (board.sides for board in boards), words=2)
    request = " Please look at what follows, and correct it where you agree."
    asks = bool(event.findings) and event.verdict != "unchecked"
    yield f"Thank you for the files of this event. {verdict(event)}{request * asks}"
    yield f"{level}# What was checked"
    yield _labelled(understood(event))
    if event.findings:
        yield f"{level}# Findings"
    for index, finding in enumerate(event.findings, 1):
        yield f"{level}## {index}. {_text(finding.message)}"
        yield from _finding(finding)
    if moves := event.comparison.rank_changes if event.comparison else []:
        yield f"{level}# Places that differ"
        yield "The recomputed places follow the rules named above. " + (
            "The findings give the reasons, and any change of prize."
            if event.places_changed
            else "None of these differences counts as a fault."
        )
        rows = ((one.name, one.published, one.computed) for one in moves[:_MOST_MOVES])
        yield _table(("Name", "Published", "Recomputed"), rows, words=1)
        if len(moves) > _MOST_MOVES:
            yield f"And {len(moves) - _MOST_MOVES} more."
    if event.not_checked:
        yield f"{level}# What was not checked"
        yield _bullets(event.not_checked)
    yield f"*{CAVEAT}*"


def _finding(finding: Finding) -> Iterator[str]:
    details, elsewhere = details_and_places(finding)
    article = f" ({_text(finding.article)})" if finding.article else ""
    yield (
        f"**{finding.severity.capitalize()}** under the rule {_text(finding.rule)}{article}, "
        f"in {_text(str(finding.span))}"
    )
    yield from _passage(finding.span)
    for place in elsewhere[:_MOST_RELATED]:
        yield f"See also {_text(str(place.span))}: {_text(place.label)}"
        yield from _passage(place.span)
    if len(elsewhere) > _MOST_RELATED:
        yield f"And {count(len(elsewhere) - _MOST_RELATED, 'more place')}."
    if details:
        yield _bullets(details)
    if finding.help:
        yield f"**What to do:** {_advice(finding.help)}"
    if finding.wording:
        yield "**Wording to paste:**"
        yield _fenced(finding.wording.split("\n"))


def _unreadable(problems: Sequence[Problem]) -> Iterator[str]:
    yield "## Files that could not be read"
    yield _bullets(f"{problem.span}: {problem.message}" for problem in problems)


def _passage(span: Span) -> Iterator[str]:
    if quoted := snippet(span):
        marks = [" " * quoted.indent + "^" * quoted.carets] if quoted.carets else []
        yield _fenced([quoted.text, *marks])


def _fenced(lines: Iterable[str]) -> str:
    text = "\n".join(map(printable, lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def _labelled(rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{label}:** {_text(text)}" for label, text in rows)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join("- " + _STARTS_A_BLOCK.sub(r"\1\\", _text(line)) for line in lines)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]], words: int) -> str:
    """The first `words` columns hold text, and the others numbers."""
    rule = ["---" if index < words else "---:" for index in range(len(headings))]
    body = ([_text(str(cell)) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, rule, *body))


def _text(text: str) -> str:
    return markdown(text).strip()
