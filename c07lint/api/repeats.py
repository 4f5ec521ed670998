"""Finds the games that a run was given twice, once all of its events are checked."""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING

from c07lint.event.event import build_event
from c07lint.facts import Audit
from c07lint.facts.repeats import RESENT
from c07lint.lint import Linter
from c07lint.model.report import Report

if TYPE_CHECKING:
    from c07lint.baseline.accepting import Baseline


def with_repeats(report: Report, linter: Linter, baseline: "Baseline | None" = None) -> Report:
    """No file is opened again, so the rules for `resent` see an event with only a name."""
    linter = copy(linter)
    linter.rules = [rule for rule in linter.rules if rule.source == RESENT]
    first: dict[int, str] = {}
    told: set[tuple[str, int]] = set()
    blank, games = None, report.games
    for index, one in enumerate(report.events if linter.rules else ()):
        file, digest = next(
            (
                (file, games[file, one.section])
                for file in one.files
                if (file, one.section) in games
            ),
            ("", None),
        )
        if digest is None or first.setdefault(digest, file) == file or (file, digest) in told:
            continue
        told.add((file, digest))
        blank = blank or build_event()
        event = replace(blank, name=one.name, files=(file,), same_games_as=first[digest])
        sieve = baseline.sieve_again(one) if baseline else None
        findings = linter.run(Audit(event), sift=sieve).findings
        one = sieve.noted_in(one, ()) if sieve else one
        report.events[index] = replace(one, findings=[*one.findings, *findings])
    return report
