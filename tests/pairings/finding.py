"""The findings of the rules that read a file's pairings without pairing it again."""

from c07lint.facts import Audit
from c07lint.facts.registry import sources
from c07lint.lint.examples import example_events
from c07lint.lint.linter import Linter
from c07lint.lint.rule import Example

LINTER = Linter()
LINTER.rules = [
    rule
    for rule in LINTER.rules
    if sources()[rule.source].shape.__module__.startswith("c07lint.facts.pairings.")
]


def event_of(results, regulations=None, **options):
    (event,) = example_events(Example(results=results, regulations=regulations, **options))
    return event


def findings(results, regulations=None, **options):
    return LINTER.run(Audit(event_of(results, regulations, **options))).findings


def verdicts(results, regulations=None, **options):
    return {one.rule: one.severity for one in findings(results, regulations, **options)}
