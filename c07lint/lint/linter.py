"""Applies the selected rules to one event after another."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from c07lint import cache
from c07lint.facts.certainty import DOUBT, doubts
from c07lint.facts.coverage import GAP
from c07lint.facts.event import EVENT, earliest_start, event_fact
from c07lint.facts.registry import Facts, Outlined, sources
from c07lint.facts.replay import DIFFERENCE, SKIP
from c07lint.lint.catalogue import rule_files
from c07lint.lint.ignores import IGNORE, Ignores
from c07lint.lint.matching import NEW_ROUND, Match, blamed, by_cause, find_matches, finding
from c07lint.lint.rule import Rule, RuleError
from c07lint.lint.sandbox import which_hold
from c07lint.lint.settings import Settings, is_for_rating
from c07lint.model.errors import Error
from c07lint.model.finding import Finding
from c07lint.model.frozen import frozen
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit

Sift = Callable[[Rule, Sequence[Match]], list[Match]]  # gives the matches that are to be shown


@frozen
class Linted:
    findings: list[Finding]  # by file, then by line
    ignored: int  # how many more were silenced by comments
    silenced_in_new_round: tuple[str, ...] = ()  # the rules of those that are in that round
    not_checked: tuple[str, ...] = ()  # what the rules could not judge
    tried: frozenset[str] = frozenset()  # the rules that had their say


class Linter:
    def __init__(self, settings: Settings | None = None, brief: bool = False) -> None:
        self.settings, self.brief = settings or Settings(), brief
        files = rule_files(self.settings.rules)
        self.known_names = list(files)
        offered = [name for name, file in files.items() if self.settings.offers(file)]
        self.switched_off = [name for name in offered if not self.settings.selects(name)]
        selected = (files[name].load() for name in offered if self.settings.selects(name))
        # Whether a comment silenced anything is known only when the others have run.
        self.rules = sorted(selected, key=lambda rule: rule.source == IGNORE)

    def run(
        self, audit: "Audit", failures: list[RuleError] | None = None, sift: Sift | None = None
    ) -> Linted:
        """With `failures`, a rule that fails is put there, and the others go on."""
        run, failed = _Run(self, audit, sift), set()
        found: dict[Rule, list[Finding]] = {}
        for source, rules in _by_source(tuple(self.rules)).items():
            for rule in run.worth_trying(source, rules):
                try:
                    found[rule] = run.apply(rule)
                except RuleError as error:
                    if failures is None:
                        raise
                    failures.append(error)
                    failed.add(rule.name)
        findings = [one for rule in self.rules if rule in found for one in found[rule]]
        unasked = () if audit.wants_replay else (DIFFERENCE, SKIP)
        tried = frozenset([one.name for one in self.rules if one.source not in unasked]) - failed
        cache.save()
        order = {file: index for index, file in enumerate(audit.event.files)}
        findings.sort(
            key=lambda one: (order.get(one.file, len(order)), one.line or 0, one.column or 0)
        )
        left: tuple[str, ...] = ()
        if self.settings.rating_report:
            from c07lint.facts.rating_report import not_checked

            left = tuple(not_checked(audit.event, run.event))
        return Linted(findings, run.ignored, tuple(run.silenced_in_new_round), left, tried)

    def off_for_new_round(self, replay: bool) -> list[str]:
        """The rules that would judge a round just paired, were they not switched off."""
        files = rule_files(self.settings.rules)
        off = (files[name].load() for name in self.switched_off)
        return [
            rule.name
            for rule in off
            if (offered := sources().get(rule.source))
            and NEW_ROUND in offered.shape.__annotations__
            and (replay or rule.source != DIFFERENCE)
        ]


@lru_cache(maxsize=8)
def _by_source(rules: tuple[Rule, ...]) -> dict[str, list[Rule]]:
    found = defaultdict(list)
    for rule in rules:
        found[rule.source].append(rule)
    return found


class _Run:
    """The state of linting one event."""

    def __init__(self, linter: Linter, audit: "Audit", sift: Sift | None) -> None:
        self._sift = sift
        self.ignored = 0
        self.silenced_in_new_round: list[str] = []
        self._linter = linter
        self._audit = audit
        self._facts: dict[str, Facts] = {}
        event = audit.event
        self._sources = sources(bool(event.tournament or event.table or audit.wants_replay))
        self._ignores = Ignores(event.regulations)
        self._governing = event.governing
        self._doubts = doubts(event)
        self.event = event_fact(event, event.governing, linter.settings.submitted)
        self._next = event.governing.next_event if event.regulations else None
        self._next_event = event_fact(event, self._next) if self._next else {}
        written = (event.regulations, *(event.regulations.prose if event.regulations else ()))
        self._regulations_files = {part.file for part in written if part}

    def worth_trying(self, source: str, rules: list[Rule]) -> list[Rule]:
        """Most sources prove empty. Rules that share a few facts are first tested together."""
        is_dated = rules[0].since or rules[0].until  # or else that one is in force
        if is_dated and not any(True in self._in_force(rule) for rule in rules):
            return []
        facts = self._facts_of(source, self.event)
        if not facts:
            return [rule for rule in rules if rule.event_when]
        if len(facts) >= len(rules) or self._next or isinstance(facts, Outlined):
            return rules
        conditions = tuple([rule.when or "true" for rule in rules])
        try:
            holding = which_hold(conditions, source, facts, {EVENT: self.event})
        except Exception:  # tried alone, the rule to blame is named
            return rules
        return [rule for at, rule in enumerate(rules) if at in holding or rule.event_when]

    def _in_force(self, rule: Rule) -> tuple[bool, bool]:
        """For this event, and for the next one under the same regulations."""
        if is_for_rating(rule):
            # B.02 goes by the first day alone, whichever edition of C.07 is chosen.
            start = earliest_start(self._audit.event)
            return rule.in_force(start) if start else not rule.since, False
        later = self._next is not None and rule.in_force(self._next.day)
        return rule.in_force(self._governing.day), later

    def apply(self, rule: Rule) -> list[Finding]:
        now, later = self._in_force(rule)
        if not (now or later):
            return []
        try:
            matches = self._matches(rule, self.event) if now else []
            findings = self._findings(rule, matches) if matches else []
            if later:
                findings += self._for_the_next_event(rule, {match.position for match in matches})
        except Error:
            raise
        except Exception as error:
            raise blamed(rule, self.event["span"].file, error) from error
        return findings

    def _facts_of(self, source: str, event: Mapping[str, Any]) -> Facts:
        if source == EVENT:
            return [event]
        if source not in self._facts:
            found: Iterable[Mapping[str, Any]] = ()
            if offered := self._sources.get(source):
                found = offered.collect(self._audit) if offered.collect else self._ignore_facts()
            self._facts[source] = found if isinstance(found, Outlined) else list(found)
        return self._facts[source]

    def _ignore_facts(self) -> Iterator[Mapping[str, Any]]:
        if self._ignores:
            tried = {rule.name for rule in self._linter.rules if rule.source != IGNORE}
            yield from self._ignores.facts(self._linter.known_names, tried)

    def _matches(self, rule: Rule, event: Mapping[str, Any]) -> list[Match]:
        chosen = self._linter.settings.severities.get(rule.name)
        matches = find_matches(rule, self._facts_of(rule.source, event), event, chosen)
        if self._doubts and rule.source not in (DOUBT, GAP, IGNORE):
            matches = [self._weighed(rule, match) for match in matches]
        if not event["rated"] and chosen is None:
            because = "the event is not rated, so this is only advice"
            matches = [
                one.lowered("warning", because) if one.span.file in self._regulations_files else one
                for one in matches
            ]
        return matches

    def _weighed(self, rule: Rule, match: Match) -> Match:
        """Milder, and with no fix, if it rests on an uncertain reading."""
        subjects = {
            one.subject: None for one in self._doubts if one.affects(rule.goes_by, match.span)
        }
        if not subjects:
            return match
        return match.doubted(say("certainty.rests-on", subjects=list(subjects)))

    def _for_the_next_event(self, rule: Rule, reported: set[int]) -> list[Finding]:
        matches = [
            match.lowered("warning", None)
            for match in self._matches(rule, self._next_event)
            if match.position not in reported and match.span.file in self._regulations_files
        ]
        reason = f"no fault under the rules of {self._governing.day}, but one under today's"
        return [
            replace(
                one, message=f"{one.message} (for the next event)", details=(reason, *one.details)
            )
            for one in self._findings(rule, matches)
        ]

    def _findings(self, rule: Rule, matches: list[Match]) -> list[Finding]:
        if self._ignores:
            silenced = {
                match.position: match
                for match in matches
                if self._ignores.silences(rule.name, match.span)
            }
            if not self._linter.settings.no_ignores:
                self.ignored += len(by_cause(rule, list(silenced.values())))
                if any(one.scope[rule.source].get(NEW_ROUND) for one in silenced.values()):
                    self.silenced_in_new_round.append(rule.name)
                matches = [match for match in matches if match.position not in silenced]
        if self._sift:
            matches = self._sift(rule, matches)
        return [finding(rule, group, self._linter.brief) for group in by_cause(rule, matches)]
