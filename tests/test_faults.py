"""Small inputs that each stand for a kind of fault, with model-labelled answers."""

import json
import re

import pytest

from tests.running import run
from tests.shared import shared_files


def codes(tiebreaks):
    return tiebreaks and ["OTHER" if code.startswith("OTHER") else code for code in tiebreaks]


def value(event, key):
    if key == "system":
        return event[key] and event[key].removeprefix("team-")
    return codes(event[key]) if key == "tiebreaks" else event[key]


@pytest.mark.parametrize("path", shared_files("corpus/faults/results/*/case.json"))
def test_the_case_holds(path, monkeypatch):
    case = json.loads(path.read_text(encoding="utf-8"))
    monkeypatch.chdir(path.parent)
    text = run(*case["args"])
    answer = run(*case["args"], "--format", "json")
    assert answer.exit_code != 2, answer.output
    report = json.loads(answer.stdout)
    events = report.get("events", [])
    findings = [finding for event in events for finding in event["findings"]]
    rules = [finding["rule"] for finding in findings]
    # The sections of a document may come in any order.
    candidates = events if path.parent.parent.name == "documents" else events[:1]

    if "standings" in report:
        candidates = [{"participants": len(report["standings"])}]

    for key, expected in case["expect"].items():
        match key:
            case "status":
                assert text.exit_code == expected
            case "events":
                assert len(events) == expected
            case "participants" | "rounds" | "start" | "system" | "tiebreaks":
                assert value({key: expected}, key) in [value(one, key) for one in candidates]
            case "not_tiebreaks":
                assert codes(events[0]["tiebreaks"]) != codes(expected)
            case "points":
                assert [row["points"] for row in report["standings"][: len(expected)]] == expected
            case "errors":
                errors = {one["rule"] for one in findings if one["severity"] == "error"}
                assert errors == set(expected)
            case "present":
                assert set(expected) <= set(rules)
            case "times":
                assert {rule: rules.count(rule) for rule in expected} == expected
            case "absent":
                grave = {one["rule"] for one in findings if one["severity"] != "note"}
                assert not grave & set(expected)
            case "not_checked":
                assert any(re.search(expected, one) for e in events for one in e["not_checked"])
            case "says":
                assert re.search(expected, text.output)
            case "never_says":
                assert not re.search(expected, text.output)
            case _:
                pytest.fail(f"The case expects `{key}`, which this test does not know")
