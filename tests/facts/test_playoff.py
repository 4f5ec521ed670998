"""Players 2 and 4 are level on points for third place, and the tie-breaks put 2 first."""

import json

import pytest

from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT, audit, said
from tests.running import run, write

EVENT = DATED + ALL_PLAYED
SWAPPED = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")


def regulations(finish):
    playoff = f"{{places: [3], before_tiebreaks: false{finish and f', finish: {finish}'}}}"
    return f"system: swiss\ntiebreaks: [BH, SB]\nplayoff: {playoff}\nresults: results.trf\n"


def test_an_order_that_rests_on_an_unrecorded_playoff_is_not_called_checked(here):
    event = audit(here, EVENT, SWAPPED, regulations=regulations("") + "standings: table.csv")
    assert event["rules"] == []
    assert any("rests on the play-off" in line for line in event["not_checked"])


def test_a_table_that_ignores_the_playoff_is_wrong(here):
    stated = regulations("[Player 4, Player 2]") + "standings: table.csv"
    event = audit(here, EVENT, RIGHT, regulations=stated)
    assert event["rules"] == ["rank-differs"]
    assert "Player 4 is ahead of Player 2 by the play-off" in said(event)


@pytest.mark.parametrize(
    ("finish", "order"), [("[4, 2]", [4, 2]), ("[4]", [4, 2]), ("[2]", [2, 4])]
)
def test_the_standings_follow_the_playoff(here, finish, order):
    write(here, results_trf=EVENT, event_yaml=regulations(finish))
    rows = json.loads(run("standings", "event.yaml", "--format", "json").stdout)["standings"]
    assert [(row["rank"], row["number"]) for row in rows[2:4]] == list(
        zip((3, 4), order, strict=True)
    )
    assert rows[2]["decided_by"] == "play-off"


def test_explain_gives_the_playoff_as_the_reason(here):
    write(here, results_trf=EVENT, event_yaml=regulations("[4, 2]"))
    assert (
        "Player 4 ranks above Player 2 by the play-off" in run("explain", "event.yaml", 2, 4).output
    )


@pytest.mark.parametrize(
    ("finish", "cause"),
    [("[4, 99]", "No player has the pairing number 99"), ("[4, Player 4]", "twice")],
)
def test_a_finisher_who_cannot_be_found_is_an_error_with_its_line(here, finish, cause):
    write(here, results_trf=EVENT, event_yaml=regulations(finish))
    result = run("check", "event.yaml")
    assert result.exit_code == 2
    assert cause in result.output
    assert "event.yaml:3" in result.output
