import re

import pytest
from click.testing import CliRunner

from c07lint.cli.rule import rule
from c07lint.lint.catalogue import rule_files
from tests.lint.support import write_rule
from tests.shared import ROOT


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = CliRunner().invoke(rule, arguments, catch_exceptions=False)
    return result.exit_code, result.stdout


def listed(output):
    return re.findall(r"^  (\S+)", output, re.MULTILINE)


def test_lists_every_rule_or_a_group():
    assert listed(run()[1]) == list(rule_files())
    assert listed(run("meta")[1]) == ["unknown-ignore", "unused-ignore"]


def test_explains_a_rule_with_its_examples():
    status, output = run("buchholz-in-round-robin")
    assert status == 0
    assert "  article:  C.07 8\n  applies:  to events that start on or after 2026-03-01\n" in output
    assert "]: Buchholz Cut 1 must not be used in a round robin\n" in output
    assert "Bad:\n    system: round-robin\n    tiebreaks: [BH/C1, SB]\n" in output
    assert "Good:\n    # with --date 2026-02-28\n" in output


@pytest.mark.parametrize("name", rule_files())
def test_no_explanation_shows_raw_jinja(name):
    assert not re.search(r"\{\{|\{%", run(name)[1])


def test_rule_shown_in_the_docs_passes_its_examples(tmp_path):
    page = (ROOT / "docs/writing-rules.md").read_text("utf-8")
    write_rule(tmp_path, re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert run("--test", "--rules", "pack") == (0, "Ran 3 examples of 1 rule: none failed.\n")


def test_example_may_have_results_and_a_table(tmp_path):
    example = {
        "results": "1: 2w1\n2: 1b0",
        "standings": "Rank,Name,Pts\n1,Player 1,1\n2,Player 2,0",
    }
    when = "event.participants == 2 and event.has_standings and event.tiebreaks == ['DE', 'SB']"
    write_rule(tmp_path, when=when, examples={"bad": [example | {"tiebreaks": ["DE", "SB"]}]})
    assert run("--test", "--rules", "pack")[0] == 0


def test_failing_examples_are_named(tmp_path):
    examples = {"bad": ["system: other", "system: chess"], "good": ["system: swiss"]}
    write_rule(tmp_path, when="event.swiss", examples=examples)
    status, output = run("--test", "--rules", "pack")
    first, second, *rest = output.splitlines()
    assert (status, first) == (1, "pack/probe: bad example 1 gives no finding")
    assert second.startswith("pack/probe: bad example 2 cannot be run: regulations.yaml:1:9")
    assert rest == [
        "pack/probe: good example 1 gives a finding: fired",
        "Ran 3 examples of 1 rule: 3 failed.",
    ]
