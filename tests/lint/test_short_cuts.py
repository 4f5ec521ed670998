"""What the linter skips to save time changes no finding."""

import json
from dataclasses import replace

import pytest

import c07lint
from c07lint.facts.registry import FactSource, Outlined, sources
from c07lint.lint import Linter
from c07lint.model.span import Span
from c07lint.report import render
from tests.generator import Plan, generate
from tests.lint.support import audit_of, lint, write_rule
from tests.running import run

LIST = "system: swiss\ntiebreaks: [DE, BH]\n"


@pytest.mark.parametrize(
    ("when", "matched", "made"),
    [
        ("tiebreak.cut > 1", [2, 5], [2, 5]),
        ("tiebreak.cut > 1 and tiebreak.position > 2", [5], [2, 5]),
        ("tiebreak.cut > 1 or tiebreak.position == 0", [0, 2, 5], range(6)),
        ("tiebreak.cut == 1 and event.swiss", [1, 4], [1, 4]),
        ("event.swiss and tiebreak.cut == 1", [1, 4], range(6)),
        ("tiebreak.position is defined", range(6), range(6)),
        ("'position' in tiebreak", range(6), range(6)),
        ("tiebreak | length > 1", range(6), range(6)),
    ],
)
def test_a_fact_is_made_unless_its_outline_rules_out_a_match(
    tmp_path, monkeypatch, when, matched, made
):
    def make(index):
        asked.append(index)
        return {"span": Span("open.yaml", index + 1), "cut": index % 3, "position": index}

    asked, facts = [], Outlined(("cut",), [(index % 3,) for index in range(6)], make)
    offered = FactSource("tiebreak", sources()["tiebreak"].shape, lambda audit: facts)
    monkeypatch.setitem(sources(), "tiebreak", offered)
    findings = lint(LIST, write_rule(tmp_path, source="tiebreak", when=when)).findings
    assert [one.line - 1 for one in findings] == list(matched)
    assert asked == list(made)


def test_of_rules_that_are_tested_together_only_the_one_that_fails_is_lost(tmp_path):
    conditions = {"fails": "1 // (event.tiebreaks | length - 2)", "holds": "event.swiss"}
    for name, when in {**conditions, "silent": "event.teams"}.items():
        settings = write_rule(tmp_path, name=name, when=when)
    chosen = frozenset({"pack/fails", "pack/holds", "pack/silent"})
    linter, failures = Linter(replace(settings, select=chosen)), []
    linted = linter.run(audit_of(LIST), failures)
    assert [one.rule for one in linted.findings] == ["pack/holds"]
    assert ["`pack/fails`" in str(one) for one in failures] == [True]
    assert linted.tried == {"pack/holds", "pack/silent"}


@pytest.fixture
def wrong_colours(tmp_path):
    (path := tmp_path / "open.trf").write_text(generate(Plan(seed=3, size=100, rounds=9)))
    return path


def test_a_brief_check_gives_the_same_text(wrong_colours):
    whole, brief = (c07lint.check(wrong_colours, brief=one) for one in (False, True))
    assert render(brief, "text") == render(whole, "text")
    most = [max(len(one.related) for one in it.events[0].findings) for it in (whole, brief)]
    assert most[0] > 11 >= most[1]


def test_json_still_has_every_place(wrong_colours):
    output = run("check", wrong_colours, "--format=json", "--select=colour-three-in-a-row").stdout
    [finding] = json.loads(output)["events"][0]["findings"]
    assert f" in {len(finding['related'])} cases" in finding["message"]
    assert len(finding["related"]) > 11
