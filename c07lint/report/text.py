"""The report for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from c07lint.model.errors import Problem, Skipped
from c07lint.model.report import EventReport, NewRound, Report
from c07lint.report.terminal import Paint, finding_lines, plain, problem_lines, styled
from c07lint.report.triage import is_season, piles
from c07lint.report.words import (
    BOARD_HEADINGS,
    baseline_in_words,
    compared_in_words,
    posting,
    shortfalls,
    system_in_words,
    tiebreaks_in_words,
)
from c07lint.sentences import say
from c07lint.text import count, series

_POSTING_STYLES = {"ready": "good", "blocked": "error"}


def render(report: Report, colour: bool = False) -> str:
    events = "".join(f"{render_event(event, colour)}\n" for event in report.events)
    paint = styled if colour else plain
    opening = season = ""
    if is_season(report):
        opening = _blocks(_piles(report, paint)) + "\n"
        season = _blocks(_season(report, paint)) + "\n"
    return f"{opening}{events}{season}{_summary(report, paint)}\n"


def render_event(event: EventReport, colour: bool = False) -> str:
    paint = styled if colour else plain
    findings = (finding_lines(finding, paint) for finding in event.findings)
    return _blocks([_heading(event, paint), *findings])


def render_problems(problems: Sequence[Problem], colour: bool = False) -> str:
    blocks = _blocks(problem_lines(problem, styled if colour else plain) for problem in problems)
    return blocks and f"{blocks}\n"


def render_skipped(skipped: Sequence[Skipped]) -> str:
    lines = [f"  {plain(f'{one.file}: {one.reason}')}" for one in skipped]
    return _blocks([[say("containers.heading"), *lines, ""]]) if lines else ""


def _blocks(blocks: Iterable[Iterable[str]]) -> str:
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def _heading(event: EventReport, paint: Paint) -> Iterator[str]:
    title = ", ".join(filter(None, (event.name, event.section)))
    files = ", ".join(event.files)
    yield paint(title, "strong") + paint(f" ({files})") if title else paint(files, "strong")
    if event.new_round:
        yield from _new_round(event.new_round, paint)
    rows = (
        ("edition", f"C.07 {event.edition} ({event.edition_reason})"),
        ("system", system_in_words(event)),
        ("tie-breaks", tiebreaks_in_words(event)),
        ("checked", ", ".join(event.checked)),
        ("compared", compared_in_words(event.comparison) if event.comparison else ""),
        *(("notice", notice) for notice in event.notices),
        *(("not checked", omission) for omission in event.not_checked),
        ("verdict", event.verdict),
    )
    yield from _labelled(rows, paint)


def _new_round(new_round: NewRound, paint: Paint) -> Iterator[str]:
    yield paint(new_round.headline, _POSTING_STYLES.get(new_round.verdict, "warning"))
    yield from _labelled(((label.lower(), text) for label, text in posting(new_round)), paint)
    if new_round.differing_boards:
        rows = [BOARD_HEADINGS, *(board.sides for board in new_round.differing_boards)]
        width = max(len(left) for left, _ in rows)
        yield from (f"    {paint(f'{left:{width}} | {right}')}" for left, right in rows)
    yield ""


def _labelled(rows: Iterable[tuple[str, str]], paint: Paint) -> Iterator[str]:
    for label, text in rows:
        if text:
            yield f"  {paint(f'{label}:'.ljust(12), 'faint')} {paint(text)}"


def _piles(report: Report, paint: Paint) -> Iterator[list[str]]:
    for heading, entries in piles(report).items():
        lines = (f"  {paint(str(entry))}" for entry in entries)
        yield [paint(f"{heading} ({len(entries)})", "strong"), *lines]


def _season(report: Report, paint: Paint) -> Iterator[list[str]]:
    summary = report.summary
    in_part = summary.incomplete - summary.unchecked
    yield [
        paint("Summary", "strong"),
        f"  {summary.clean:>6} clean",
        f"  {summary.with_findings:>6} with errors or warnings",
        *([f"  {in_part:>6} checked only in part"] if in_part else []),
        *([f"  {summary.unchecked:>6} unchecked"] if summary.unchecked else []),
        f"  {summary.unreadable:>6} unreadable",
        *([f"  {summary.skipped:>6} passed over"] if summary.skipped else []),
    ]
    if summary.by_rule:
        by_rule = (f"  {total:>6} {paint(rule)}" for rule, total in summary.by_rule.items())
        yield [paint("Findings by rule", "strong"), *by_rule]
    changed = [event for event in report.events if event.places_changed or event.prizes_changed]
    if changed:
        heading = f"A place or prize changes in {count(len(changed), 'event')}"
        yield [paint(heading, "strong"), *(f"  {paint(_changes(event))}" for event in changed)]


def _changes(event: EventReport) -> str:
    prizes = f" and {count(event.prizes_changed, 'prize')}" if event.prizes_changed else ""
    title = ", ".join(filter(None, (event.name, event.section)))
    where = f"{title} ({event.files[0]})" if title else event.files[0]
    return f"{where}: {count(event.places_changed, 'place')}{prizes}"


def _summary(report: Report, paint: Paint) -> str:
    summary = report.summary
    totals = {"error": summary.errors, "warning": summary.warnings, "note": summary.notes}
    found = series(paint(count(total, level), level) for level, total in totals.items() if total)
    sentences = [
        f"Checked {count(summary.events, 'event')}: {found or paint('no findings', 'good')}."
    ]
    if not summary.events:
        sentences = ["No event was checked."]
    sentences += (paint(sentence, "warning") for sentence in shortfalls(summary))
    if summary.fixed:
        sentences.append(paint(f"Fixed {count(summary.fixed, 'finding')}.", "good"))
    offered = {"--fix": summary.safe_fixes, "--unsafe-fixes": summary.unsafe_fixes}
    if fixes := series(f"{total} with {option}" for option, total in offered.items() if total):
        sentences.append(f"Can be fixed: {fixes}.")
    sentences += baseline_in_words(report)
    if summary.ignored:
        silenced = count(summary.ignored, "finding")
        sentences.append(f"Comments silenced {silenced} (see --no-ignores).")
    if unreadable := summary.unreadable:
        sentences.append(paint(f"{count(unreadable, 'file')} could not be read.", "error"))
    return " ".join(sentences)
