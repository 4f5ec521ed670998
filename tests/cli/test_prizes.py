import csv
import io
import json
from fractions import Fraction

import jsonschema
import pytest

import c07lint
from c07lint.resources import schema
from tests.awards.test_awards import vectors
from tests.events import ROUND_ROBIN
from tests.generator import Plan, generate
from tests.running import run, write
from tests.shared import ROOT

EXAMPLE = ROOT / "examples/prizes/regulations.yaml"
FORMATS = ("text", "json", "csv", "markdown", "html")
# Players 1 and 2 have 2 points. 1 won their game, and 2 is first by number of games with Black.
LEVEL = ROUND_ROBIN + "1: 4w= 2w1 3b=\n2: 3w1 1b0 4b1\n3: 2b0 4b= 1w=\n4: 1b= 3w= 2w0"
TABLE = (
    "Rank,Name,Points\n1,Ada Example,4\n2,Bruno Example,3\n3,Carla Example,3\n4,Dmitri Example,1"
)


def rules(prizes="places: [100, 60], split: none", more=""):
    return f"system: round-robin\nprizes: {{currency: EUR, {prizes}}}\n{more}"


def listed(*arguments):
    result = run("prizes", *arguments, "--format", "json")
    found = json.loads(result.stdout)
    jsonschema.validate(found, schema("prizes"))
    paid = {one["name"]: one["amount"] for one in found["awards"]}
    return found | {"status": result.exit_code, "to": paid}


def test_the_example_pays_what_the_rule_gives():
    found = listed(EXAMPLE)
    # Hort: half of the player's own prize, and half of the group's mean.
    upper, lower = Fraction(700 + 500, 2), Fraction(300 + 200, 3)
    due = {
        "Ada": 1000,  # the best woman and junior too, so those prizes pass down
        "Bruno": (700 + upper) / 2,
        "Hugo": (500 + upper) / 2,
        "Gustav": (300 + lower) / 2,
        "Ivan": (200 + lower) / 2,
        "Pavel": lower / 2,
        "Jonas": 100,  # born in 2013
        "Elena": 150,
        "Dmitri": 100,  # born in 1962
        "Cyril": 120,  # rated 1717
        "Kiri": 80,  # the second women's prize is worth more than the juniors' book
        "Luis": 0,
        "Nils": 60,
    }
    assert found["to"] == {f"{name} Example": float(amount) for name, amount in due.items()}
    things = {one["name"]: one["things"] for one in found["awards"] if one["things"]}
    assert things == {"Ada Example": ["Cup"], "Luis Example": ["Book"]}
    assert (found["paid"], found["fund"], found["status"]) == (3310, 3310, 0)
    assert found["doubts"] == found["warnings"] == found["unawarded"] == []
    assert "3309.99 EUR, not 3310 EUR" in found["notices"][-1]


@pytest.mark.parametrize("case", vectors())
def test_published_prize_lists_are_reproduced_from_a_table(here, case):
    keys = ("places", "split", "categories", "one_per_player", "minimum")
    prizes = {key: case[key] for key in keys if case.get(key) not in (None, [])}
    rows = (
        f"{rank},{one['name']},{one['rating'] or ''},,{one.get('born', '')},{one['points']}"
        for rank, one in enumerate(case["players"], 1)
    )
    write(
        here,
        r_yaml=json.dumps({"system": "swiss", "prizes": prizes}),
        t_csv="\n".join(["Rank,Name,Rating,Sex,Born,Points", *rows]),
    )
    found = listed("r.yaml", "--standings", "t.csv")
    assert (found["order"], found["status"]) == ("published", 0)
    for name, amount in case["paid"].items():
        assert abs(found["to"].get(name, 0) - amount) < case["rounding"], name


def test_the_function_gives_what_the_command_does():
    prizes = c07lint.prizes(EXAMPLE)
    assert isinstance(prizes, c07lint.PrizeList)
    assert {one.name: one.amount for one in prizes.awards} == listed(EXAMPLE)["to"]
    assert (prizes.awards[0].prizes[0].category, prizes.awards[0].prizes[0].place) == (None, 1)


def winners(*arguments):
    found = listed("r.yaml", "--results", "e.trf", *arguments)
    return [(one["number"], one["amount"], one["uncertain"]) for one in found["awards"]], found


def test_the_list_and_then_the_play_off_decide(here):
    write(here, e_trf=LEVEL, r_yaml=rules())
    assert winners("--tiebreaks", "DE")[0] == [(1, 100, False), (2, 60, False)]
    write(here, r_yaml=rules(more="playoff: {places: [1], finish: [2, 1]}"))
    assert winners("--tiebreaks", "DE")[0] == [(2, 100, False), (1, 60, False)]


def test_without_a_list_the_level_are_uncertain(here):
    write(here, e_trf=LEVEL, r_yaml=rules())
    awards, found = winners()
    assert awards == [(1, 80, True), (2, 80, True)]
    assert "No tie-break list" in found["warnings"][0]


def test_an_unstated_split_is_said_only_where_it_matters(here):
    write(here, t_csv=TABLE, r_yaml=rules("places: [100, 60]"), one_yaml=rules("places: [100]"))
    (warning,) = listed("r.yaml", "--standings", "t.csv")["warnings"]
    assert "Bruno Example and Carla Example" in warning
    assert listed("one.yaml", "--standings", "t.csv")["warnings"] == []


@pytest.mark.parametrize("format_", FORMATS)
def test_every_format_tells_the_total_the_doubts_and_what_is_left(here, format_):
    juniors = "categories: [{name: Juniors, places: [25], born_from: 2008}]"
    write(here, t_csv=TABLE, r_yaml=rules(f"places: [100, 60], split: equal, {juniors}"))
    said = run("prizes", "r.yaml", "--standings", "t.csv", "--format", format_).output
    for part in ("160", "185", "birth year for Dmitri Example", "1st in Juniors", "published in"):
        assert part in said


def test_an_unfinished_event_is_said_to_be(here):
    write(here, e_trf="1: 3w1 2w1\n2: 4b1 1b0\n3: 1b0 4w=\n4: 2w0 3b=")
    write(here, r_yaml=rules(more="rounds: 3").replace("round-robin", "swiss"))
    found = winners()[1]
    assert not found["final"]
    assert "not finished" in found["warnings"][0]


def test_results_that_contradict_themselves_fail(here):
    write(here, e_trf=LEVEL.replace("1b0", "1b1"), r_yaml=rules())
    found = winners()[1]
    assert found["status"] == 1
    assert "contradict" in found["faults"][0]


def test_a_table_beside_the_games_does_not_set_the_order():
    found = listed(ROOT / "examples/wrong-buchholz/regulations.yaml")
    assert (found["to"]["Hugo Example"], found["to"]["Carla Example"]) == (300, 150)
    assert "Hugo Example is 3rd (not 4th)" in found["warnings"][0]


def test_a_table_against_its_own_scores_fails(here):
    write(here, t_csv=TABLE.replace("Carla Example,3", "Carla Example,3.5"), r_yaml=rules())
    found = listed("r.yaml", "--standings", "t.csv")
    assert (found["status"], found["to"]) == (1, {"Ada Example": 100, "Bruno Example": 60})
    assert "Bruno Example stands above Carla Example" in found["faults"][0]


def test_a_play_off_parts_a_shared_rank_but_changes_no_other(here):
    regulations = rules(more="playoff: {places: [2], finish: [Carla, Bruno]}")
    write(here, r_yaml=regulations, t_csv=TABLE, level_csv=TABLE.replace("3,Carla", "2,Carla"))
    assert listed("r.yaml", "--standings", "level.csv")["to"]["Carla Example"] == 60
    found = listed("r.yaml", "--standings", "t.csv")
    assert found["to"]["Bruno Example"] == 60
    assert "play-off" in found["warnings"][0]


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("Name,Points\nAda Example,4\nBruno Example,3\nCarla Example,3", "order of its rows"),
        (TABLE.replace("3,Carla Example,3\n", ""), "nobody in 3rd place"),
    ],
)
def test_missing_ranks_are_said(here, table, warning):
    write(here, t_csv=table, r_yaml=rules())
    found = listed("r.yaml", "--standings", "t.csv")
    assert found["to"] == {"Ada Example": 100, "Bruno Example": 60}
    assert warning in found["warnings"][0]


def test_a_table_may_be_given_as_the_results(here):
    write(here, t_csv=TABLE, r_yaml=rules())
    assert listed("r.yaml", "--results", "t.csv") == listed("r.yaml", "--standings", "t.csv")


def test_a_table_does_not_stand_in_for_results_that_are_missing(here):
    write(here, t_csv=TABLE, r_yaml=rules(more="results: e.trf\nstandings: t.csv"))
    assert run("prizes", "r.yaml").exit_code == 2


def test_a_table_that_is_not_published_yet_stops_nothing(here):
    write(here, e_trf=LEVEL, r_yaml=rules(more="tiebreaks: [DE]\nstandings: t.csv"))
    awards, found = winners()
    assert len(awards) == 2
    assert "t.csv" in found["warnings"][0]


def test_a_section_takes_the_file_that_is_given(here):
    sections = "sections:\n- {name: Open}\n- {name: Minor, prizes: {places: [7]}}"
    write(here, t_csv=TABLE, r_yaml=rules(more=sections))
    assert listed("r.yaml", "--standings", "t.csv", "--section", "minor")["to"] == {
        "Ada Example": 7
    }
    assert "Open or Minor" in run("prizes", "r.yaml", "--standings", "t.csv").stderr


def test_teams_have_place_prizes(here):
    (here / "e.trf").write_text(generate(Plan(seed=1, size=8, rounds=4, boards=4)))
    write(here, r_yaml=rules(more="tiebreaks: [GPTS, BH]").replace("round-robin", "team-swiss"))
    table = c07lint.standings(c07lint.read_results("e.trf"), "GPTS,BH").standings
    found = winners()[1]
    assert found["teams"]
    assert found["to"] == {table[0].name: 100, table[1].name: 60}


@pytest.mark.parametrize(
    ("arguments", "help"),
    [
        (["none.yaml", "--results", "e.trf"], "prizes: {currency"),
        (["e.trf"], "--results e.trf"),
        (["r.yaml"], "--results or --standings"),
        (["shared.yaml", "--standings", "bare.csv"], "Points"),
        (["r.yaml", "--standings", "t.csv", "-o", "t.csv"], "overwrite"),
    ],
)
def test_what_is_lacking_is_said(here, arguments, help):
    write(here, e_trf=LEVEL, t_csv=TABLE, r_yaml=rules(), none_yaml="system: swiss")
    write(here, shared_yaml=rules("places: [9], split: equal"))
    write(here, bare_csv="Rank,Name,Buchholz\n1,Ada Example,9\n2,Bruno Example,8")
    result = run("prizes", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert help in result.stderr


def test_names_stay_text(here):
    name = "=1+1 <b>|*x*"
    write(here, t_csv=TABLE.replace("Ada Example", name), r_yaml=rules())

    def shown(format_):
        return run("prizes", "r.yaml", "--standings", "t.csv", "--format", format_).stdout

    assert next(csv.DictReader(io.StringIO(shown("csv"))))["Name"] == f"'{name}"
    assert r"=1+1 \<b\>\|\*x\*" in shown("markdown")
    assert "=1+1 &lt;b&gt;|*x*" in shown("html")
