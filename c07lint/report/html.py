"""The report as one page that asks no host for anything."""

from collections import Counter, defaultdict

from c07lint.model.finding import SEVERITIES
from c07lint.model.report import EventReport, Report
from c07lint.report.pages import page
from c07lint.report.standings import board_of
from c07lint.report.triage import is_season, piles
from c07lint.report.words import CAVEAT


def render(report: Report, colour: bool = False) -> str:
    severities = defaultdict(set)
    for event in report.events:
        for finding in event.findings:
            severities[finding.rule].add(finding.severity)
    return page(
        "report.html",
        report=report,
        summary=report.summary,
        gravest={rule: max(found, key=SEVERITIES.index) for rule, found in severities.items()},
        events_by_rule=Counter(
            rule for event in report.events for rule in {one.rule for one in event.findings}
        ),
        overview=sorted(enumerate(report.events, 1), key=lambda entry: _urgency(entry[1])),
        piles=piles(report) if is_season(report) else {},
        boards=[event.computed and board_of(event.computed) for event in report.events],
        caveat=CAVEAT,
    )


def _urgency(event: EventReport) -> tuple[bool, bool, int]:
    """On paper the overview cannot be sorted, so it starts with those to write to."""
    status = ("findings", "incomplete", "clean").index(event.status)
    return not event.prizes_changed, not event.places_changed, status
