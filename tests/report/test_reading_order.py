"""The gravest findings come first in HTML, and many notes do not bury the standings."""

import re
from dataclasses import replace

import pytest

from c07lint.browser import Page
from c07lint.model.report import Report
from c07lint.report import html
from tests.shared import ROOT


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("note warning error note", "error warning note note Standings"),
        ("note note error note warning", "error warning Standings note note note"),
    ],
)
def test_the_order_of_findings(given, shown):
    page = Page()
    page.check({one.name: one.read_bytes() for one in (ROOT / "examples/wrong-buchholz").iterdir()})
    event = page.shown.detailed(page.linter)
    findings = [replace(event.findings[0], severity=level) for level in given.split()]
    text = html.render(Report([replace(event, findings=findings)], []))
    assert re.findall(r'(?:<article class="finding |<h3>(?=Standings))(\w+)', text) == shown.split()
