"""Keys that belong to one kind of event, in a file and in a festival."""

import pytest

from c07lint.read.regulations import read_regulations
from tests.running import checked, run, write

FESTIVAL = """\
pairing: dutch
byes: {pairing_allocated: 1, half_point: {max: 2, last_round: -2}}
sections:
  - {name: Open, system: swiss, rounds: 9}
  - {name: Weekend, system: swiss, rounds: 5}
  - {name: Masters, system: round-robin}
"""


def test_the_last_round_counts_from_the_end_of_each_section():
    sections = read_regulations("festival.yaml", FESTIVAL.encode())
    assert [one.byes.half_point_last_round for one in sections] == [7, 3, None]


def test_a_round_robin_inherits_nothing_of_the_swiss(here):
    write(here, festival_yaml=FESTIVAL)
    assert "key-does-not-apply" not in run("check", "festival.yaml").output
    text = run("render", "festival.yaml", "--section", "Masters").output.lower()
    assert "round robin" in text.replace("-", " ")
    assert "bye" not in text
    assert "dutch" not in text


def test_stated_for_a_round_robin_they_are_reported_and_not_published(here):
    write(here, rr_yaml="system: round-robin\npairing: Dutch\nbyes: {half_point: true}\n")
    assert checked("rr.yaml")["rules"].count("key-does-not-apply") == 2
    result = run("render", "rr.yaml")
    assert "Dutch" not in result.stdout
    assert "bye" not in result.stdout
    assert "`pairing` is left out" in result.stderr


def test_without_the_rounds_the_wording_counts_from_the_end(here):
    write(here, open_yaml="system: swiss\nbyes: {half_point: {last_round: -2}}\n")
    assert "in the last 2 rounds" in run("render", "open.yaml").output


def test_a_bye_in_the_last_rounds_is_found_from_the_rounds_of_the_results(here):
    results = "XXR 3\n1: 2w1 3b1 H\n2: 1b0 4w1 3w1\n3: 4w1 1w0 2b0\n4: 3b0 2b0 U"
    write(here, open_trf=results, open_yaml="system: swiss\nbyes: {half_point: {last_round: -1}}")
    assert "too-many-half-point-byes" in checked(here)["rules"]


@pytest.mark.parametrize(("last", "cause"), [(0, "cannot be 0"), (-5, "none is left")])
def test_a_last_round_that_leaves_none_is_refused(here, last, cause):
    write(here, a_yaml=f"system: swiss\nrounds: 5\nbyes: {{half_point: {{last_round: {last}}}}}")
    result = run("check", "a.yaml")
    assert (result.exit_code, cause in result.output) == (2, True)
