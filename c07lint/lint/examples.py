"""Runs the examples in a rule's file: it must fire on each bad one, and on no good one."""

from collections.abc import Iterator
from dataclasses import replace

from c07lint.event.event import build_event
from c07lint.event.options import Options, as_date
from c07lint.event.prize_list import with_prize_list
from c07lint.facts import Audit
from c07lint.facts.replay import DIFFERENCE, SKIP, engine
from c07lint.lint.ignores import IGNORE
from c07lint.lint.linter import Linter
from c07lint.lint.rule import Example, Rule
from c07lint.lint.settings import Settings, is_for_rating
from c07lint.model.errors import Error, InputError
from c07lint.model.event import Event
from c07lint.model.finding import Finding
from c07lint.model.frozen import frozen
from c07lint.model.span import Source
from c07lint.read.decoding import Decoded
from c07lint.read.formats import open_bytes
from c07lint.read.regulations import read_regulations
from c07lint.read.results import results_in_text
from c07lint.read.shorthand import trf_from_shorthand
from c07lint.read.trf import read_trf


@frozen
class Trial:
    rule: Rule
    example: Example
    bad: bool
    number: int  # among the bad ones, or the good

    @property
    def label(self) -> str:
        return f"{'bad' if self.bad else 'good'} example {self.number}"

    @property
    def replays(self) -> bool:
        """A rule that reads the replay's facts has its examples run with `--replay`."""
        return self.rule.source in (DIFFERENCE, SKIP)

    def findings(self, settings: Settings) -> list[Finding]:
        """Of this rule alone, which may be one of the packs in `settings`."""
        name = self.rule.name
        # What a comment silences depends on the other rules.
        select = None if self.rule.source == IGNORE else frozenset({name})
        submitted = as_date(self.example.submitted)
        chosen = Settings(select=select, rules=settings.rules, submitted=submitted)
        linter = Linter(replace(chosen, rating_report=is_for_rating(self.rule)))
        audits = (Audit(event, self.replays) for event in example_events(self.example))
        found = (linter.run(audit).findings for audit in audits)
        return [one for findings in found for one in findings if one.rule == name]

    def failure(self, settings: Settings) -> str | None:
        """Why the example does not do what it claims; None if it does."""
        if self.replays and not engine.installed():
            return None  # the engine is optional, and its absence is no fault of the rule
        try:
            findings = self.findings(settings)
        except Error as error:
            return f"cannot be run: {error}"
        if not self.bad:
            if stated := ", ".join(f"`{key}`" for key in self.example.expected):
                return f"states {stated}, which only a bad example can"
            return f"gives a finding: {findings[0].message}" if findings else None
        if not findings:
            return "gives no finding"
        first = findings[0]
        found = {"severity": first.severity, "line": first.line or 0, "count": len(findings)}
        wrong = [
            f"{key} {found[key]}, not {value}"
            for key, value in self.example.expected.items()
            if found[key] != value
        ]
        return f"gives {'; '.join(wrong)}" if wrong else None


def trials(rule: Rule) -> Iterator[Trial]:
    for bad, examples in ((True, rule.bad), (False, rule.good)):
        for number, example in enumerate(examples, 1):
            yield Trial(rule, example, bad, number)


def sample_finding(rule: Rule, settings: Settings) -> Finding | None:
    """What the rule says of its first bad example, if that can be run."""
    if not rule.bad:
        return None
    try:
        findings = Trial(rule, rule.bad[0], bad=True, number=1).findings(settings)
    except Error:
        return None  # running the examples reports the cause
    return findings[0] if findings else None


def example_events(example: Example) -> list[Event]:
    """One event, or one for each section."""
    options = Options(
        tiebreaks=example.tiebreaks,
        system=example.system,
        edition=example.edition,
        date=as_date(example.date),
    )
    tournament = table = None
    if example.results:
        tournament = read_trf(_as_file("results.trf", trf_from_shorthand(example.results)))
    if example.standings:
        found = results_in_text(_as_file("standings.csv", example.standings))[0]
        if (table := found.table) is None:
            raise InputError(*found.problems)
    text = example.regulations
    sections = read_regulations("regulations.yaml", text.encode()) if text else (None,)
    events = [build_event(section, tournament, table, options) for section in sections]
    events = [replace(event, same_games_as=example.same_games_as) for event in events]
    if not example.prize_list:
        return events
    listed = open_bytes("prizes.csv", example.prize_list.encode())
    return [with_prize_list(event, "prizes.csv", listed) for event in events]


def _as_file(name: str, text: str) -> Decoded:
    return Decoded(Source(name, text), "utf-8")
