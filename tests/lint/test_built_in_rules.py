import re
from dataclasses import astuple, replace
from difflib import SequenceMatcher

import pytest

from c07lint.facts.registry import sources
from c07lint.lint import Settings
from c07lint.lint.catalogue import rule_files
from c07lint.lint.examples import trials
from c07lint.lint.shapes import record_shape
from c07lint.lint.validation import read_rule_file
from scripts.generate_docs import DOCS, pages
from tests.shared import ROOT

FILES = rule_files()
TRIALS = [trial for file in FILES.values() for trial in trials(file.load())]


@pytest.mark.parametrize("name", FILES)
def test_rule_is_well_formed_and_documented(name):
    data = read_rule_file(FILES[name].path)
    assert data["why"]
    assert data["examples"]["bad"]
    assert data["examples"]["good"]


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: f"{trial.rule.name} {trial.label}")
def test_example(trial):
    assert trial.failure(Settings()) is None


@pytest.mark.parametrize("name", FILES)
def test_bad_examples_state_severity_line_and_count(name):
    for example in FILES[name].load().bad:
        assert set(example.expected) == {"severity", "line", "count"}


def words(example):
    inputs = astuple(replace(example, expected={}))
    return re.findall(r"[\w=+-]+", " ".join(str(one) for one in inputs if one))


@pytest.mark.parametrize("name", [n for n in FILES if "error" in FILES[n].load().severities])
def test_a_rule_that_gives_errors_shows_its_nearest_lawful_case(name):
    """A good example that is far from every error does not show where the line runs."""
    rule = FILES[name].load()
    errors = [one for one in rule.bad if one.expected["severity"] == "error"]
    likeness = [
        SequenceMatcher(None, words(bad), words(good), autojunk=False).ratio()
        for bad in errors
        for good in rule.good
    ]
    assert max(likeness, default=0) >= 2 / 3


def test_no_module_names_a_rule():
    quoted = re.compile("|".join(f"[\"']{name}[\"']" for name in FILES))
    modules = (ROOT / "c07lint").rglob("*.py")
    assert [path.name for path in modules if quoted.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", sources())
def test_every_field_of_a_fact_is_documented(name):
    shape = record_shape(sources()[name].shape)
    assert shape.doc
    assert [field for field, inner in shape.fields.items() if not inner.doc] == []


@pytest.mark.parametrize("name", ["rules.md", "facts.md"])
def test_generated_page_is_fresh(name):
    fresh = (DOCS / name).read_text("utf-8") == pages()[name]
    assert fresh, "run python scripts/generate_docs.py"
