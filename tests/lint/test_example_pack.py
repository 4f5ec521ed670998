import json

import pytest

from tests.running import checked, run, write
from tests.shared import ROOT

FEDERATION = ROOT / "examples/federation"
PACK = FEDERATION / "national"


def test_the_rules_pass_their_examples():
    result = run("rule", "--test", "--rules", PACK)
    assert (result.exit_code, result.stdout) == (0, "Ran 11 examples of 4 rules: none failed.\n")


def test_the_settings_load_the_pack_and_the_submission_breaks_three_rules(monkeypatch):
    monkeypatch.chdir(FEDERATION)
    event = checked("submission")
    errors = [one for one in event["findings"] if one["severity"] == "error"]
    assert [(one["rule"], one["file"].replace("\\", "/"), one["line"]) for one in errors] == [
        ("national/byes-offered", "submission/regulations.yaml", 10),
        ("national/championship-tiebreaks", "submission/regulations.yaml", 11),
        ("national/byes-taken", "submission/championship.trf", 9),
    ]
    assert errors[2]["message"] == "Farid Example (6) took 2 half-point byes, in rounds 2 and 3"


def test_without_the_pack_it_passes_and_rules_are_not_taken_for_regulations():
    result = run("check", PACK, FEDERATION / "submission", "--format", "json")
    report = json.loads(result.stdout)
    assert [event["name"] for event in report["events"]] == ["Exampleland Championship"]
    assert len(report["events"][0]["files"]) == 2
    assert (result.exit_code, report["unreadable"]) == (0, [])


@pytest.mark.parametrize(
    ("system", "rules"), [("swiss", ["national/championship-tiebreaks"]), ("round-robin", [])]
)
def test_a_championship_without_a_list(tmp_path, system, rules):
    write(tmp_path, cup_yaml=f"system: {system}\nstart: 2026-06-01\nextra: {{championship: true}}")
    assert checked(tmp_path / "cup.yaml", "--rules", PACK, "--select", "national")["rules"] == rules


def test_the_manual_shows_the_rule_as_it_is():
    _, rule = (PACK / "championship-tiebreaks.yaml").read_text("utf-8").split("\n", 1)
    assert rule in (ROOT / "docs/writing-rules.md").read_text("utf-8")
