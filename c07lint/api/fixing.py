"""Checking, and mending what can be mended."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from c07lint.api.checker import Checker, joined
from c07lint.event.loading import Bundle
from c07lint.event.options import Options
from c07lint.facts import Audit
from c07lint.fix.drafts import Drafts
from c07lint.fix.fixer import Fixer
from c07lint.fix.offers import mark, offers
from c07lint.model.event import Event
from c07lint.model.report import EventReport, Report


def mark_offers(events: Sequence[Event], reports: Sequence[EventReport], options: Options) -> None:
    findings = [report.findings for report in reports]
    mark(findings, offers(list(zip(events, findings, strict=True)), Drafts(options.encoding)))


def check_and_fix(checker: Checker, bundles: Iterable[Bundle], unsafe: bool, write: bool) -> Report:
    """All events together and in one process, since two of them can share a document."""
    report = joined(())
    regulated: dict[int, Event] = {}  # by their place in the report; only these can be fixed
    for bundle in bundles:
        part, events = checker.check(bundle)
        regulated |= {n: one for n, one in enumerate(events, len(report.events)) if one.regulations}
        report.events.extend(part.events)
        report.unreadable.extend(part.unreadable)
    before = _fixable(report)
    fixer = Fixer(lambda event: checker.linter.run(Audit(event)).findings, checker.options)
    mended = fixer.run([(one, report.events[n].findings) for n, one in regulated.items()], unsafe)
    if write:
        for index, (event, _) in zip(regulated, fixer.save(mended), strict=True):
            if event is not regulated[index]:
                regulated[index], report.events[index] = event, checker.report(event)
    mark_offers(list(regulated.values()), [report.events[n] for n in regulated], checker.options)
    return replace(
        report,
        fixed=(before - _fixable(report)).total(),
        diff="".join(draft.diff() for draft in fixer.drafts.changed()),
        unfixed=tuple(fixer.problems),
    )


def _fixable(report: Report) -> Counter[tuple[int, str]]:
    return Counter(
        (index, finding.rule)
        for index, event in enumerate(report.events)
        for finding in event.findings
        if finding.proposals
    )
