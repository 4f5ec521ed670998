"""The result of a check. Its attributes mirror `schemas/check.schema.json`."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from c07lint.model.errors import Problem, Skipped, UsageError
from c07lint.model.finding import SEVERITIES, Finding, Severity
from c07lint.text import Number

if TYPE_CHECKING:
    from c07lint.model.sheet import Sheet
    from c07lint.model.standings import Standings

Verdict = Literal["passed", "failed", "unchecked"]
Posting = Literal["ready", "review", "blocked", "unchecked"]


@dataclass(frozen=True, slots=True)
class Difference:
    """A published value that is not the computed one."""

    number: int | None
    name: str
    tiebreak: str
    published: Number
    computed: Number | None


@dataclass(frozen=True, slots=True)
class RankChange:
    """A published rank that is not the computed one."""

    number: int | None
    name: str
    published: int
    computed: int


@dataclass(frozen=True, slots=True)
class Explanation:
    """Another reading that fits one column better than the rules in force do."""

    tiebreak: str
    editions: list[str]
    departures: list[str]
    equal: int
    compared: int


@dataclass(frozen=True, slots=True)
class Comparison:
    """The published standings beside the computed ones."""

    compared: int
    equal: int
    differences: list[Difference]
    rank_changes: list[RankChange]
    explained_by: list[Explanation]


@dataclass(frozen=True, slots=True)
class DifferingBoard:
    """A game that only the file has, beside one that only the Dutch system gives."""

    board: int | None  # None for a bye
    paired: str | None
    dutch_board: int | None
    dutch: str | None

    @property
    def sides(self) -> tuple[str, str]:
        def side(board: int | None, game: str | None) -> str:
            return f"{board}. {game}" if board else game or "-"

        return side(self.board, self.paired), side(self.dutch_board, self.dutch)


@dataclass(frozen=True, slots=True)
class NewRound:
    """Whether the round that is paired, but not yet played in full, can be posted."""

    round: int
    verdict: Posting
    headline: str
    games: int
    unplayed: int
    reasons: list[str]  # the findings on this round
    checked: list[str]
    notices: list[str]
    not_checked: list[str]
    differing_boards: list[DifferingBoard] | None  # None unless it was replayed


@dataclass(frozen=True, slots=True)
class EventReport:
    """What was found in one event, and what was checked."""

    name: str | None
    section: str | None
    files: list[str]
    edition: str
    edition_reason: str
    pairing_edition: str
    system: str | None
    system_reason: str | None
    participants: int | None
    rounds: int | None
    tiebreaks: list[str] | None
    findings: list[Finding]
    notices: list[str]  # what was assumed or worked out on the way
    not_checked: list[str]
    comparison: Comparison | None
    ignored: int = 0
    incomplete: bool = False  # a file was not read or not understood, or its table has no games
    places_changed: int = 0  # participants whose published place no lawful reading gives
    prizes_changed: int = 0
    sheet: "Sheet | None" = field(default=None, repr=False)  # for the HTML report; not in JSON
    start: str | None = None  # the first day, as 2026-06-01
    checked: list[str] = field(default_factory=list)  # what was verified, whether right or wrong
    verified: bool = field(default=True, repr=False)  # its main content was; not in JSON
    new_round: NewRound | None = None
    accepted: int = 0  # faults that the baseline hid
    seen: object = field(default=None, repr=False)  # on its way from a worker to the baseline
    # For the HTML report, where there is no `sheet`; not in JSON.
    computed: "Standings | None" = field(default=None, repr=False)
    tiebreak_names: dict[str, str] = field(default_factory=dict, repr=False)  # by key; not in JSON

    @property
    def verdict(self) -> Verdict:
        faults = (one for one in self.findings if self.verified or not one.is_gap)
        if any(one.severity != "note" for one in faults):
            return "failed"
        return "passed" if self.verified else "unchecked"

    @property
    def status(self) -> Literal["clean", "findings", "incomplete"]:
        """Notes leave an event clean."""
        if self.verdict == "failed":
            return "findings"
        return "incomplete" if self.incomplete or not self.verified else "clean"


@dataclass(frozen=True, slots=True)
class Summary:
    """The totals of a run."""

    events: int
    errors: int
    warnings: int
    notes: int
    ignored: int
    fixed: int = 0
    safe_fixes: int = 0  # findings that have one on offer
    unsafe_fixes: int = 0
    clean: int = 0  # these five count events
    with_findings: int = 0
    incomplete: int = 0
    places_changed: int = 0
    prizes_changed: int = 0
    unreadable: int = 0  # files
    by_rule: dict[str, int] = field(default_factory=dict)  # findings, the most frequent first
    unchecked: int = 0  # of the incomplete events, those with that verdict
    skipped: int = 0  # files that were passed over
    accepted: int = 0  # these two count a baseline's entries
    no_longer_found: int = 0


@dataclass(frozen=True, slots=True)
class Report:
    """All that a check found, by event."""

    events: list[EventReport]
    unreadable: list[Problem]
    version: int = 1
    fixed: int = 0  # findings that are gone from the files
    diff: str = ""  # of the fixes, whether they were written or only shown
    unfixed: tuple[Problem, ...] = ()  # why a file was left as it is
    skipped: list[Skipped] = field(default_factory=list)  # passed over, though not hidden
    # A digest of the games of each file and section, which shows those sent twice; not in JSON.
    games: dict[tuple[str, str | None], int] = field(default_factory=dict, repr=False)
    no_longer_found: int = 0  # what the baseline accepts of these events, and is gone
    baseline_updated: bool = False

    @property
    def summary(self) -> Summary:
        severities = [finding.severity for event in self.events for finding in event.findings]
        fixes = [finding.fix for event in self.events for finding in event.findings]
        statuses = [event.status for event in self.events]
        rules = Counter(finding.rule for event in self.events for finding in event.findings)
        return Summary(
            events=len(self.events),
            errors=severities.count("error"),
            warnings=severities.count("warning"),
            notes=severities.count("note"),
            ignored=sum(event.ignored for event in self.events),
            accepted=sum(event.accepted for event in self.events),
            no_longer_found=self.no_longer_found,
            fixed=self.fixed,
            safe_fixes=fixes.count("safe"),
            unsafe_fixes=fixes.count("unsafe"),
            clean=statuses.count("clean"),
            with_findings=statuses.count("findings"),
            incomplete=statuses.count("incomplete"),
            places_changed=sum(bool(event.places_changed) for event in self.events),
            prizes_changed=sum(bool(event.prizes_changed) for event in self.events),
            unreadable=len({problem.file for problem in self.unreadable}),
            by_rule=dict(sorted(rules.items(), key=lambda pair: (-pair[1], pair[0]))),
            unchecked=sum(event.verdict == "unchecked" for event in self.events),
            skipped=len(self.skipped),
        )

    def exit_status(self, fail_on: Severity = "warning") -> int:
        """2 if a file could not be read or fixed, 1 for a finding of `fail_on` or worse, else 0."""
        if fail_on not in SEVERITIES:
            raise UsageError(f"`{fail_on}` is not a severity. Choose error, warning or note.")
        if self.unreadable or self.unfixed:
            return 2
        failing = SEVERITIES[SEVERITIES.index(fail_on) :]
        return int(any(one.severity in failing for event in self.events for one in event.findings))
