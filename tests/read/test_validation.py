import subprocess
import sys

import pytest

from c07lint import resources
from c07lint.model.errors import InputError
from c07lint.read.yaml.file import load_yaml
from c07lint.read.yaml.meaning import validated
from tests.shared import ROOT


def problems(text, schema="regulations"):
    with pytest.raises(InputError) as raised:
        validated(load_yaml("a.yaml", text.encode()), schema)
    return raised.value.problems


@pytest.mark.parametrize(
    ("line", "marked", "words"),
    [
        ("tiebreak: [DE]", "tiebreak", "`tiebreak` is not a known key. Did you mean `tiebreaks`?"),
        ("byes: {zero: 1}", "zero", "`pairing_allocated`, `half_point` and `full_point`."),
        ("win: 3", "win", "It belongs under `scoring`."),
        ("byes: {max: 2}", "max", "It belongs under `half_point`, within `byes`."),
        ("timecontrl: 90+30", "timecontrl", "Did you mean `time_control`?"),
        ("byes: {time_control: 90+30}", "time_control", "It belongs at the top level"),
        ("places: 3", "places", "`extra`, which takes free-form keys"),
        ("sections: [{name: A, format: x}]", "format", "no key `format` for the event"),
        ("prizes: {schedule: x}", "schedule", "not a known key of `prizes`"),
        ("playoff: {rounds: 2}", "rounds", "not a known key of `playoff`"),
        ("byes: {rounds: 9}", "rounds", "It belongs at the top level"),
        ("sections: [{byes: {rounds: 9}}]", "rounds", "directly in an entry of `sections`"),
        ("remaining_ties: playof", "playof", "`play-off`? It can be `shared`, `play-off` or"),
        ("start: 2026-02-30", "2026-02-30", "`2026-02-30` is not a date"),
        ("start: 01/06/2026", "01/06/2026", "2026-06-01 or 2026-01-06"),
        ("scoring: {win: .nan}", ".nan", "must be a number"),
        ("scoring: {win: 1e999999}", "1e999999", "must be a number"),
        ("scoring: {win: 0}", "0", "must be more than 0"),
        ("scoring: {win:1}", "win:1", "needs a space"),
        ("scoring: {match_points: [2, 1]}", "match_points", "exactly 3 entries, not 2"),
        ("rated: 0", "0", "`rated` must be true or false, not `0`. Write false."),
        ("rounds: 0", "0", "must be at least 1"),
        ("rounds: true", "true", "must be a whole number"),
        ("end:", "end", "`end` has no value"),
        ("name: ' '", " ", "`name` is empty"),
        ("tiebreaks: [DE, {definition: x}]", "{definition: x}", "Entry 2 of `tiebreaks` has no"),
        ("tiebreaks: [{name: A, definition: Age, then rating}]", "Age", "in quotes"),
        ('results: "new\\table.trf"', "new\\table.trf", "write / instead"),
    ],
)
def test_one_mistake_gives_one_problem_in_plain_words(line, marked, words):
    (problem,) = problems(f"system: swiss\n{line}")
    assert problem.span.excerpt[slice(*problem.span.marked)] == marked
    assert words in problem.message


def test_every_problem_comes_in_file_order():
    found = problems("unrated: x\nfoo: 1\nsystem: Swis\nrounds: 0\nbar: 2")
    assert [problem.line for problem in found] == [1, 2, 3, 4, 5]


def test_a_misspelt_key_is_not_also_called_missing():
    assert [problem.help for problem in problems("sytem: swiss")] == ["Did you mean `system`?"]


def test_a_missing_key_comes_with_its_choices():
    assert "has no `system`. Add it, with one of `swiss`," in problems("name: x")[0].message


def test_messages_quote_little_and_nothing_unprintable():
    (problem,) = problems('system: "\\e[31m' + "x" * 5000 + '"')
    assert problem.message.isprintable()
    assert len(problem.message) < 200


OTHER_SCHEMA = {
    "type": "object",
    "properties": {
        "when": {"oneOf": [{"type": "boolean"}, {"type": "array", "items": {"type": "integer"}}]},
        "levels": {
            "propertyNames": {"pattern": "^[a-z]+$"},
            "additionalProperties": {"enum": ["error", "note"]},
        },
        "tags": {"uniqueItems": True},
    },
}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("when: x", "`when` must be true or false, or a list, not `x`"),
        ("when: [1, x]", "Entry 2 of `when` must be a whole number"),
        ("levels: {a: eror}", "Did you mean `error`?"),
        ("levels: {A: note}", "`A` cannot be a key here"),
        ("tags: [a, a]", "the same entry twice"),
        ("- a", "This file must be a set of `key: value` lines, not a list"),
    ],
)
def test_any_schema_is_served(monkeypatch, text, words):
    monkeypatch.setattr(resources, "schema", lambda name: OTHER_SCHEMA)
    (problem,) = problems(text, "another")
    assert words in problem.message


def test_jsonschema_is_imported_only_on_use():
    code = "import sys, c07lint.read.regulations; sys.exit('jsonschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
