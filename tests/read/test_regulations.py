import contextlib
import re
from datetime import date
from fractions import Fraction

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from c07lint import resources
from c07lint.model.errors import InputError
from c07lint.model.regulations import Byes, Playoff, Prizes
from c07lint.model.scoring import Result, Scoring
from c07lint.model.system import System
from c07lint.read.regulations import read_regulations
from c07lint.read.yaml.detect import looks_like_regulations
from tests.shared import ROOT

SCHEMA = resources.schema("regulations")
MANUAL = (ROOT / "docs/regulations.md").read_text(encoding="utf-8")
FULL = """\
version: 1
name: Riverside Cup
start: 2026-06-01
end: 2026-06-07
rated: false
norms: true
system: team-swiss
rounds: 9  # c07lint: ignore[some-rule]
cycles: 1
pairing: dutch
acceleration: baku
scoring: {win: 1, draw: 0.1, loss: 0, boards: 4, match_points: [3, 1, 0], primary: game-points}
byes:
  pairing_allocated: {match_points: 1, game_points: 2.5}
  half_point: {max: 2, last_round: 6}
  full_point: false
withdrawals: results-stand
tiebreaks:
  - DE
  - Bucholz
  - {name: Youth, definition: The younger team ranks higher.}
  - name: Seniority
remaining_ties: play-off
venue: Riverside
federation: IRL
chief_arbiter: Ada Example
time_control: 90+30
playoff: {places: [1], before_tiebreaks: true, format: Two games, time_control: 3+2}
unrated: 1400
unplayed_rounds: {dummy: none, cut: lowest}
prizes: {currency: EUR, places: [500, 12.10], split: hort}
prize_list: paid.csv
text: |
  Ties are settled
  by drawing of lots.
document: rules.pdf
results: cup.trf
standings: final.csv
sections: []
extra: {region: [north]}
participants: 40
"""


def read(text):
    return read_regulations("a.yaml", text.encode())


def swiss(text):
    (regulations,) = read(f"system: swiss\n{text}")
    return regulations


def marked(span):
    return span.excerpt[slice(*span.marked)]


def test_every_key_is_read():
    assert set(yaml.safe_load(FULL)) == set(SCHEMA["properties"])
    (cup,) = read(FULL)
    assert (cup.file, cup.name, cup.section) == ("a.yaml", "Riverside Cup", None)
    assert (cup.start, cup.end) == (date(2026, 6, 1), date(2026, 6, 7))
    assert (cup.system, cup.rated, cup.norms) == (System.TEAM_SWISS, False, True)
    assert (cup.rounds, cup.cycles, cup.pairing, cup.acceleration) == (9, 1, "dutch", "baku")
    assert (cup.scoring, cup.boards, cup.primary) == (Scoring(1, Fraction(1, 10), 0), 4, "GP")
    assert cup.match_scoring == Scoring(3, 1, 0, {Result.PAIRING_BYE: 1})
    assert cup.byes == Byes(1, Fraction(5, 2), 2, 6, True, False)
    assert (cup.withdrawals, cup.remaining_ties, cup.unrated) == ("results-stand", "play-off", 1400)
    assert cup.playoff == Playoff((1,), True, "Two games", time_control="3+2")
    assert cup.unplayed_rounds == {"dummy": "none", "cut": "lowest"}
    assert cup.prizes == Prizes((500, Fraction(121, 10)), "EUR", "hort")
    assert (cup.document, cup.results, cup.standings) == ("rules.pdf", "cup.trf", "final.csv")
    assert cup.extra == {"region": ["north"]}
    assert [(one.text, one.meaning, one.definition) for one in cup.tiebreaks.entries] == [
        ("DE", "DE", None),
        ("Bucholz", "Bucholz", None),
        ("Youth", "OTHER_Youth", "The younger team ranks higher."),
        ("Seniority", "OTHER_Seniority", None),
    ]


def test_places():
    (cup,) = read(FULL)
    paths = ["", "rounds", "byes", "byes.half_point.max", "tiebreaks.1", "extra.region.0"]
    expected = ["version: 1", "9", "byes", "2", "Bucholz", "north"]
    assert [marked(cup.spans[path]) for path in paths] == expected
    assert [marked(span) for span in cup.comments] == ["# c07lint: ignore[some-rule]"]
    lots = cup.text.span(cup.text.text.index("lots"), len(cup.text.text) - 2)
    assert (lots.line, marked(lots), cup.source.text) == (35, "lots", FULL)


def test_what_is_absent_is_not_stated():
    bare = swiss("scoring: {boards: 4}\ntiebreaks: []")
    assert (bare.rated, bare.byes) == (True, Byes())
    assert {bare.scoring, bare.match_scoring, bare.tiebreaks, bare.text, bare.norms} == {None}


def test_a_name_in_figures_needs_no_quotes():
    assert swiss("name: 2026.10").name == "2026.10"


def test_scoring_that_is_partly_given_keeps_the_usual_rest():
    regulations = swiss("scoring: {win: 3, draw: 1, match_points: {win: 3}}")
    assert regulations.scoring == Scoring(3, 1, 0)
    assert regulations.match_scoring.points(Result.PAIRING_BYE) == 1


@pytest.mark.parametrize("written", ["MP", "match-points", "match_points"])
def test_spellings_of_the_primary_score(written):
    assert swiss(f"scoring: {{primary: {written}}}").primary == "MP"


@pytest.mark.parametrize(
    ("written", "byes"),
    [
        ("pairing_allocated: 0", Byes(pairing_allocated=0)),
        ("half_point: true", Byes(half_point_offered=True)),
        ("half_point: false", Byes(half_point_max=0)),
        ("half_point: {max: 0}", Byes(half_point_max=0)),
    ],
)
def test_byes(written, byes):
    assert swiss(f"byes: {{{written}}}").byes == byes


@pytest.mark.parametrize(
    "written",
    [
        "DE, Koya (50%, reversed) ,GE,",
        "'DE; Koya (50%, reversed); GE'",
        "|\n  DE\n  Koya (50%, reversed)\n  GE\n",
    ],
)
def test_tiebreaks_in_one_string_have_a_span_each(written):
    regulations = swiss(f"tiebreaks: {written}")
    entries = regulations.tiebreaks.entries
    names = ["DE", "Koya (50%, reversed)", "GE"]
    assert [entry.text for entry in entries] == [marked(entry.span) for entry in entries] == names
    assert marked(regulations.spans["tiebreaks.2"]) == "GE"


def test_sections_replace_top_level_keys():
    first, second = read(
        "name: Festival\nsystem: swiss\nbyes: {half_point: true}\nsections:\n"
        "  - name: Open\n"
        "  - system: round-robin\n    byes: {full_point: false}\n"
    )
    assert (first.name, first.section, first.system) == ("Festival", "Open", System.SWISS)
    assert (second.name, second.section, second.system) == ("Festival", "Section 2", "round-robin")
    assert (first.byes.half_point_offered, second.byes.half_point_offered) == (True, False)
    assert [one.spans["system"].line for one in (first, second)] == [2, 6]
    assert [one.spans[""].line for one in (first, second)] == [5, 6]
    assert "byes.half_point" not in second.spans


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("sections:\n- system: swiss\n- name: B", 3, "Entry 2 of `sections` has no `system`"),
        ("sections: []", 1, "has no `system`"),
        ("version: 2\nnovelty: 1", 1, "written for a newer c07lint"),
        ("system: swiss\nstart: 2026-06-07\nend: 2026-06-01", 3, "before it starts"),
        ("system: swiss\nscoring: {draw: 2}\nsections: [{}, {}]", 2, "worth 1, a draw 2"),
        ("system: team-swiss\nscoring:\n  match_points: [0, 1, 2]", 3, "worth 0, a draw 1"),
        ("system: swiss\nbyes: {pairing_allocated: {game_points: 2}}", 2, "are for teams"),
        ("system: swiss\nprizes: {places: [1,500, 800]}", 2, "one prize or two"),
        ("system: swiss\nprizes: {places: [1,000]}", 2, "one prize or two"),
        ("system: swiss\nprizes: {places: [1.500]}", 2, "1500 or 1.5"),
    ],
)
def test_refusals(text, line, words):
    with pytest.raises(InputError) as raised:
        read(text)
    (problem,) = raised.value.problems
    assert problem.line == line
    assert words in problem.message


def test_prizes_need_no_spaces():
    assert swiss("prizes: {places: [500,400,300]}").prizes.places == (500, 400, 300)


def test_sections_count_towards_the_limit_on_expansion():
    with pytest.raises(InputError, match="more than 100,000 values"):
        swiss(f"extra: {{many: [{'1, ' * 200}]}}\nsections: [{'{}, ' * 800}]")


@pytest.mark.parametrize(
    "text",
    [
        FULL,
        "system: swiss",
        "system: other",
        "\ufeffsystem: Round Robin\r\n",
        "sytem: swis\n",
        "system:swiss\n",
        "  name: Open\n  tiebreak: [DE\n",
        "name: Open\nstart: 2026-06-01\nrounds: 9",
        "name: Cup\nsystem: knock-out\nrounds: 5",
        "venue: Hall\narbiter: Ann Example\nfee: 5\nsystem: swiss",
        "name: Festival\nsections:\n  - name: A\n    system: swiss",
        '{"name": "Open", "system": "swiss", "scoring": {"win": 1, "draw": 0.5, "loss": 0}}',
        "{system: round-robin, tiebreaks: [BH]}",
        "# yaml-language-server: $schema=../schemas/regulations.schema.json\n",
    ],
)
def test_regulations_are_recognised_even_when_broken(text):
    assert looks_like_regulations(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name: CI\non: push\njobs:\n  test:\n    system: swiss",
        "version: '3'\nname: app\nservices:\n  web: {image: x}",
        "name: app\nversion: 1\nsystem: linux",
        "select: [drawing-of-lots]\nignore: []\nrules: [ours]",
        "severity: error\nfor: tiebreak\nexamples:\n  bad:\n    - |\n      system: swiss",
        "{severity: error, for: event, when: x, examples: {bad: ['{system: swiss}']}}",
        "repos:\n- repo: local",
        "name: book\nsections:\n- title: One",
    ],
)
def test_other_yaml_is_not_taken_for_regulations(text):
    assert not looks_like_regulations(text)


def test_our_own_data_files_are_not_taken_for_regulations():
    files = (ROOT / "rules").rglob("*.yaml")
    assert [one.name for one in files if looks_like_regulations(one.read_text("utf-8"))] == []


def properties(schema):
    for name, inner in schema.get("properties", {}).items():
        yield name, inner
        yield from properties(inner)


def test_the_schema_is_valid_and_the_editor_and_the_manual_describe_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    for name, inner in [*properties(SCHEMA), *properties(SCHEMA["$defs"]["tiebreak"])]:
        assert inner["description"].endswith(".")
        assert re.search(rf"\b{name}[`:]", MANUAL)
    in_sections = set(SCHEMA["$defs"]["section"]["properties"])
    assert in_sections == set(SCHEMA["properties"]) - {"version", "sections"}


def test_the_manual_is_true():
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        assert read(example)
    errors = re.findall(r"\| `(.*)` \| `` (.*) `` \|", MANUAL)
    assert errors
    for line, message in errors:
        with pytest.raises(InputError, match=re.escape(message)):
            swiss(line)


@given(
    st.lists(
        st.tuples(st.integers(0, len(FULL)), st.integers(0, 9), st.binary(max_size=3)),
        min_size=1,
        max_size=3,
    )
)
@settings(max_examples=300)
def test_damaged_bytes_are_read_or_refused(edits):
    data = FULL.encode()
    for start, length, insert in edits:
        data = data[:start] + insert + data[start + length :]
    looks_like_regulations(data.decode("latin-1"))
    with contextlib.suppress(InputError):
        assert read_regulations("a.yaml", data)


KEYS = st.sampled_from(sorted({name for name, _ in properties(SCHEMA)}))
VALUES = st.recursive(
    st.sampled_from(
        [None, True, False, 0, 1, -1, 2.0, 0.5, 10**17, "", " ", "swiss", "0000-01-01"]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@given(st.data())
@settings(max_examples=300)
def test_any_value_in_any_place_is_read_or_refused(data):
    document = owner = yaml.safe_load(FULL)
    key = data.draw(st.sampled_from(list(owner)))
    while isinstance(owner[key], dict) and data.draw(st.booleans()):
        owner = owner[key]
        key = data.draw(st.sampled_from(list(owner)))
    owner[key] = data.draw(VALUES)
    with contextlib.suppress(InputError):
        assert read(yaml.dump(document))
