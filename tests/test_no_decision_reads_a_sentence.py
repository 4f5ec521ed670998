"""With every sentence replaced by noise, the same rules fire, as gravely, with the same verdicts.

The noise is put in by a process of its own, so that no cache can carry sentences in or out.
"""

import json
import subprocess
import sys
from random import Random

import pytest

import c07lint
from c07lint import sentences
from c07lint.lint import Settings
from c07lint.lint.catalogue import rule_files
from c07lint.lint.examples import trials
from c07lint.lint.rule import Rule, Softening, Summary
from c07lint.model.statement import Remark
from tests.shared import ROOT, SHARED, needs_shared

FOLDERS = {"examples": ROOT / "examples", "corpus": SHARED / "corpus" / "events"}
WORDED = {
    Remark: ("message",),
    Rule: ("message", "help", "details"),
    Summary: ("message", "item", "details"),
    Softening: ("because",),
}
NOISE = "xqz"
RANDOM = Random(12)


def noise(*_):
    """Never the same twice, so that comparing two sentences shows up as well."""
    return f"{NOISE}{RANDOM.getrandbits(64):x}"


def garble(record, fields):
    build = record.__init__

    def build_with_noise(self, *args, **kwargs):
        build(self, *args, **kwargs)
        record.__init__ = build_with_noise  # a frozen class sets its own at its first use
        for field in fields:
            if words := getattr(self, field):
                garbled = noise() if isinstance(words, str) else tuple(map(noise, words))
                object.__setattr__(self, field, garbled)

    record.__init__ = build_with_noise


def outcomes(subject):
    """What was decided in each case, and all the messages that went with it."""
    decided, messages = {}, []

    def decisions(findings):
        messages.extend(one.message for one in findings)
        return [[one.rule, one.severity, one.line] for one in findings]

    if subject == "rules":
        for file in rule_files().values():
            for trial in trials(file.load()):
                if not trial.replays:  # these need the optional engine
                    name = f"{trial.rule.name} {trial.label}"
                    decided[name] = decisions(trial.findings(Settings()))
        return decided, messages
    for folder in sorted(path for path in FOLDERS[subject].iterdir() if path.is_dir()):
        report = c07lint.check(folder)
        decided[folder.name] = [report.exit_status()]
        for event in report.events:
            messages += event.checked
            decided[folder.name] += [
                [event.verdict, event.status, event.places_changed, event.prizes_changed],
                [len(event.checked), len(event.not_checked), len(event.notices)],
                decisions(event.findings),
            ]
    return decided, messages


@pytest.mark.parametrize(
    "subject", ["examples", "rules", pytest.param("corpus", marks=needs_shared)]
)
def test_noise_changes_no_decision(subject):
    command = [sys.executable, "-m", __name__, subject]
    output = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    decided, messages = json.loads(output)
    assert messages
    assert [one for one in messages if not one.startswith(NOISE)] == []
    assert decided == outcomes(subject)[0]


if __name__ == "__main__":
    sentences._FORMS.vformat = noise
    for record, fields in WORDED.items():
        garble(record, fields)
    json.dump(outcomes(sys.argv[1]), sys.stdout)
