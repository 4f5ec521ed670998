"""Small inputs that each stand for a kind of fault, with model-labelled answers."""

import json
import re

import pytest

from tests.running import run
from tests.shared import SHARED, shared_files


def codes(tiebreaks):
    return tiebreaks and ["OTHER" if code.startswith("OTHER") else code for code in tiebreaks]


def value(event, key):
    if key == "system":
        return event[key] and event[key].removeprefix("team-")
    return codes(event[key]) if key == "tiebreaks" else event[key]


def passages():
    path = SHARED / "corpus/faults/documents.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return [pytest.param(case, id=case["id"]) for case in map(json.loads, lines)]


@pytest.mark.parametrize(
    "path",
    shared_files("corpus/faults/results/*/case.json")
    + shared_files("corpus/faults/rules/*/case.json")
    + shared_files("corpus/faults/documents/*/case.json"),
)
def test_the_case_holds(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    case = json.loads(path.read_text(encoding="utf-8"))
    assert_holds(case, is_document=path.parent.parent.name == "documents")


@pytest.mark.parametrize("case", passages())
def test_the_passage_holds(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = f"regulations.{case['ext']}"
    (tmp_path / name).write_text(case["text"], encoding="utf-8")
    day = [] if "start" in case["expect"] else ["--date", "2026-06-01"]
    assert_holds({**case, "args": ["check", name, *day]}, is_document=True)


def assert_holds(case, is_document):
    text = run(*case["args"])
    answer = run(*case["args"], "--format", "json")
    assert answer.exit_code != 2, answer.output
    report = json.loads(answer.stdout)
    events = report.get("events", [])
    findings = [finding for event in events for finding in event["findings"]]
    rules = [finding["rule"] for finding in findings]
    # The sections of a document may come in any order.
    candidates = events if is_document else events[:1]

    if "standings" in report:
        candidates = [{"participants": len(report["standings"])}]

    for key, expected in case["expect"].items():
        match key:
            case "status":
                assert text.exit_code in (expected if isinstance(expected, list) else [expected])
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
