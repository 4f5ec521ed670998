"""Every rule's findings, as the page words them."""

from dataclasses import replace

import pytest

from c07lint.browser.words import event_for_page
from c07lint.lint import Settings
from c07lint.lint.catalogue import rule_files
from c07lint.lint.examples import trials
from tests.report.test_notes import EVENT, TECHNICAL


@pytest.mark.parametrize("name", [name for name in rule_files() if name != "replay-skipped"])
def test_advice_can_be_followed_on_the_page(name):
    rule = rule_files()[name].load()
    for trial in (one for one in trials(rule) if one.bad):
        found = trial.findings(Settings())
        shown = event_for_page(replace(EVENT, findings=found)).findings
        for one, was in zip(shown, found, strict=True):
            assert one.help or not was.help
            said = " ".join((one.message, *one.details, one.help or ""))
            assert "`" not in said
            # These quote the user's own comment.
            assert rule.group == "meta" or not TECHNICAL.findall(said), said
