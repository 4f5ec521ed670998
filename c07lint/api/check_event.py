"""Checking the files of one event, and applying the fixes that its findings offer."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from c07lint.event.fingerprints import games_digest
from c07lint.event.loading import Bundle, load
from c07lint.event.options import Options
from c07lint.facts import Audit
from c07lint.facts.coverage import checked, not_checked, notices, rests_on_unread_text
from c07lint.facts.replay import Progress
from c07lint.lint import Linter
from c07lint.lint.rule import RuleError
from c07lint.lint.settings import is_for_rating
from c07lint.model.errors import Error, Problem, unforeseen
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.sentences import say
from c07lint.text import series
from c07lint.tiebreak.lists import keys_of

if TYPE_CHECKING:
    from c07lint.baseline.accepting import Baseline, Sieve

Begun = tuple[Report, deque[Audit]]  # the problems of loading, and the events that did load


@frozen
class Checker:
    """The rules and options of one run. It can be sent to another process."""

    linter: Linter
    options: Options
    replay: bool = False
    detailed: bool = False
    progress: Progress | None = None
    section: str | None = None  # the only one to check, by its exact name
    baseline: "Baseline | None" = None

    def __call__(self, bundle: Bundle, begun: Begun | None = None) -> Report:
        report, events = self.check(bundle, begun)
        if any(finding.proposals for event in report.events for finding in event.findings):
            mark_offers(events, report.events, self.options)
        return report

    def begin(self, bundle: Bundle) -> Begun:
        """Loads the events. Of a single one, it also does the sums that every report needs."""
        report, audits = Report([], []), deque[Audit]()
        with _contained(str(bundle.first), report):
            loaded = load(bundle, self.options, self.section)
            report.unreadable.extend(loaded.unreadable)
            audits += map(self._audit, loaded.events)
        if len(audits) == 1:
            with suppress(Exception):  # it is raised again for the report
                _ = audits[0].verified
        return report, audits

    def check(self, bundle: Bundle, begun: Begun | None = None) -> tuple[Report, Sequence[Event]]:
        """Whatever goes wrong with one event becomes its own problem, and stops no other."""
        (report, audits), checked, name = begun or self.begin(bundle), [], str(bundle.first)
        failures: list[RuleError] = []
        while audits:  # each is let go once it is reported
            audit = audits.popleft()
            with _contained(name, report):
                report.events.append(self._report(audit, failures))
                checked.append(audit.event)
                if (games := audit.event.tournament) and (digest := games_digest(games)):
                    report.games[games.file, report.events[-1].section] = digest
        report.unreadable.extend(Problem(Span(name), str(error)) for error in failures)
        return report, checked

    def report(self, event: Event) -> EventReport:
        return self._report(self._audit(event), None)

    def _audit(self, event: Event) -> Audit:
        return Audit(event, self.replay, self.progress)

    def _report(self, audit: Audit, failures: list[RuleError] | None) -> EventReport:
        event = audit.event
        sieve = self.sieve(event)
        linted = self.linter.run(audit, failures, sieve)
        tournament, regulations, review = event.tournament, event.regulations, audit.review
        listed = event.ranking_list.tiebreaks if event.ranking_list else None
        if audit.published:
            listed = audit.published.tiebreaks
        keys = None if listed is None else keys_of(listed)
        names = {key: one.name for key, one in zip(keys or (), listed or (), strict=True)}
        rounds = regulations.rounds if regulations else None
        participants = None
        if tournament:
            participants, rounds = len(tournament.participants), tournament.rounds
        elif audit.table_only:
            table = audit.table_only.table
            participants, rounds = len(table.rows), table.after_round or rounds
            keys = (audit.table_only.tiebreaks or None) if keys is None else keys
        system = tournament.system if tournament else event.system
        posting = None
        if tournament and tournament.has_pending:
            from c07lint.facts.pairings.posting import new_round

            unheard = [*self.linter.off_for_new_round(self.replay), *linted.silenced_in_new_round]
            posting = new_round(audit, linted.findings, unheard)
        done = list(checked(audit.verified))
        for_rating = self.linter.settings.rating_report
        has_trf = bool(event.as_filed and event.as_filed.written)
        if has_trf and any(map(is_for_rating, self.linter.rules)):
            done.append(say("rating_report.checked"))
        sheet = computed = None
        if self.detailed:
            from c07lint.api.sheets import computed_alone, side_by_side

            sheet = side_by_side(audit)
            computed = None if sheet else computed_alone(event)
        report = EventReport(
            name=event.name,
            section=event.section or (regulations.section if regulations else None),
            files=list(event.files),
            edition=event.governing.edition.name,
            edition_reason=event.governing.reason,
            pairing_edition=event.governing.pairing_edition,
            system=system.value if system else None,
            system_reason=event.system_reason or None,
            participants=participants,
            rounds=rounds,
            tiebreaks=keys,
            tiebreak_names=names,
            findings=linted.findings,
            notices=[*notices(audit), *audit.replay.notices],
            not_checked=[*not_checked(audit), *linted.not_checked, *self._switched_off()],
            comparison=audit.comparison,
            ignored=linted.ignored,
            incomplete=event.incomplete
            or audit.misread
            or (for_rating and not has_trf)
            or bool(audit.gap)
            or rests_on_unread_text(event),
            places_changed=len(review.misplaced) if review else 0,
            prizes_changed=audit.prizes_changed,
            sheet=sheet,
            computed=computed,
            start=event.start.isoformat() if event.start else None,
            checked=done,
            verified=audit.gap is None,
            new_round=posting,
        )
        return sieve.noted_in(report, linted.tried) if sieve else report

    def sieve(self, event: Event) -> "Sieve | None":
        return self.baseline.sieve(event) if self.baseline else None

    def settled(self, report: Report) -> Report:
        return self.baseline.settle(report) if self.baseline else report

    def _switched_off(self) -> list[str]:
        off = self.linter.switched_off
        return [f"the rules that are switched off: {series(off, most=3)}"] if off else []


@contextmanager
def _contained(file: str, report: Report) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except Exception as error:
        report.unreadable.append(unforeseen(file, error))


def joined(reports: Iterable[Report], unreadable: Iterable[Problem] = ()) -> Report:
    whole = Report([], list(unreadable))
    for report in reports:
        whole.events.extend(report.events)
        whole.games.update(report.games)
        whole.unreadable.extend(report.unreadable)
        whole.skipped.extend(report.skipped)
    whole.skipped.sort()
    return whole


def mark_offers(events: Sequence[Event], reports: Sequence[EventReport], options: Options) -> None:
    """Notes on each finding whether `--fix` or `--unsafe-fixes` would mend it."""
    from c07lint.fix.drafts import Drafts
    from c07lint.fix.offers import mark, offers

    findings = [report.findings for report in reports]
    mark(findings, offers(list(zip(events, findings, strict=True)), Drafts(options.encoding)))


def check_and_fix(checker: Checker, bundles: Iterable[Bundle], unsafe: bool, write: bool) -> Report:
    """All events together and in one process, since two of them can share a document."""
    from c07lint.fix.fixer import Fixer

    report = joined(())
    regulated: dict[int, Event] = {}  # by their place in the report; only these can be fixed
    for bundle in bundles:
        part, events = checker.check(bundle)
        regulated |= {n: one for n, one in enumerate(events, len(report.events)) if one.regulations}
        report.events.extend(part.events)
        report.games.update(part.games)
        report.unreadable.extend(part.unreadable)
    before = _fixable(report)
    fixer = Fixer(
        lambda event: checker.linter.run(Audit(event), sift=checker.sieve(event)).findings,
        checker.options,
    )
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
