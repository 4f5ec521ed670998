import pytest

from tests.events import ALL_PLAYED, ROUND_ROBIN, WITH_BYES
from tests.facts.support import DATED, RIGHT, audit, said, table_of
from tests.generator import Plan, generate
from tests.oracle.gacrux import ask_gacrux
from tests.running import checked

EVENT = DATED + ALL_PLAYED
LIST = ("--tiebreaks", "BH,SB")


def one_column(*values, points=(2.5, 2.5, 2, 0.5, 1.5)):
    rows = (f"Player {n},{p},{v}" for n, (p, v) in enumerate(zip(points, values, strict=True), 1))
    return "\n".join(["Name,Pts.,TB1", *rows])


def test_a_lone_wrong_value_is_called_that_and_shown_with_its_working(here):
    event = audit(here, EVENT, RIGHT.replace("2,5.5", "2,6.5"), *LIST)
    assert event["rules"] == ["tiebreak-value-differs"]
    assert (event["findings"][0]["line"], event["comparison"]["explained_by"]) == (3, [])
    assert event["comparison"]["differences"] == [
        {"number": 1, "name": "Player 1", "tiebreak": "BH", "published": 6.5, "computed": 5.5}
    ]
    assert "lone wrong value" in said(event)
    assert "1.5 + 1.5 + 2.5" in said(event)


def test_byes_left_out_can_be_cured_under_16_6(here):
    event = audit(here, DATED + WITH_BYES, one_column(4.5, 4.5, 3, 6, 3), "--tiebreaks", "BH")
    (explanation,) = event["comparison"]["explained_by"]
    assert (explanation["departures"], explanation["equal"]) == (["byes-left-out"], 5)
    assert "unplayed_rounds: {dummy: none}" in said(event)


def test_a_swiss_dummy_in_a_round_robin_cannot(here):
    games = (
        ROUND_ROBIN
        + "042 2026/06/01\n1: 4w+ 2w1 3b=\n2: 3w= 1b0 4b1\n3: 2b= 4w0 1w=\n4: 1b- 3b1 2w0"
    )
    # The forfeit is worth player 1's own 2.5, not the opponent's 1.
    table = one_column(2.5 + 1.5 + 0.5, 1.5, 2, 1, points=(2.5, 1.5, 1, 1))
    event = audit(here, games, table, "--tiebreaks", "SB")
    assert event["comparison"]["explained_by"][0]["departures"] == ["swiss-dummy-in-round-robin"]
    assert "unplayed_rounds" not in said(event)


def test_the_wrong_term_cut(here):
    # The lowest product of each player, in place of the lowest opponent's.
    table = one_column(3, 1.75, 3, 1.25, 0.5, 1.25, points=(2, 1.5, 2.5, 1.5, 1, 0.5))
    event = audit(here, EVENT, table, "--tiebreaks", "SB/C1")
    assert event["comparison"]["explained_by"][0]["departures"] == ["lowest-product-cut"]


def test_unrated_counted_as_zero(here):
    rows = (f"{row} rating=1800" for row in ALL_PLAYED.splitlines()[:5])
    games = DATED + "\n".join([*rows, ALL_PLAYED.splitlines()[5]])
    table = one_column(1800, 1800, 1200, 1200, 1200, 1800, points=(2, 1.5, 2.5, 1.5, 1, 0.5))
    event = audit(
        here, games, table, regulations="{system: swiss, tiebreaks: [ARO], unrated: 1400}"
    )
    assert (event["status"], event["comparison"]["equal"]) == (1, 3)
    assert event["comparison"]["explained_by"][0]["departures"] == ["unrated-as-zero"]


def test_another_cut_than_the_regulations_name(here):
    event = audit(here, EVENT, RIGHT, "--tiebreaks", "BH/C1,SB")
    assert event["rules"] == ["tiebreak-value-differs"]
    assert "TB1 holds Buchholz, not Buchholz Cut 1" in said(event)


def test_columns_in_another_order_are_one_finding(here):
    event = audit(here, EVENT, RIGHT, "--tiebreaks", "SB,BH")
    assert event["rules"] == ["tiebreak-value-differs"]
    assert "TB1 holds Buchholz, not Sonneborn-Berger" in said(event)


def test_when_nothing_fits_it_says_so(here):
    table = one_column(9, 8, 7, 6, 11, 12, points=(2, 1.5, 2.5, 1.5, 1, 0.5))
    event = audit(here, EVENT, table, "--tiebreaks", "BH")
    assert event["comparison"]["explained_by"] == []
    assert "no edition, and no known departure" in said(event)


def test_another_result_in_the_table_is_one_finding(here):
    # As if 5 and 6 had drawn their game.
    table = one_column(5.5, 4, 3.5, 4.5, 5, 4.5, points=(2, 1.5, 2.5, 1.5, 0.5, 1))
    event = audit(here, EVENT, table, "--tiebreaks", "BH")
    assert event["rules"] == ["points-differ"]
    assert "4 tie-break values differ too" in said(event)


def test_ranks_by_another_order_of_tiebreaks(here):
    rows = zip(ALL_PLAYED.splitlines(), (2, 3, 1, 4, 5, 6), strict=True)
    games = DATED + "\n".join(f"{row} rank={rank}" for row, rank in rows)
    event = audit(here, games, None, "--tiebreaks", "TPN/R,BH")
    assert event["rules"] == ["rank-differs"]
    assert "another list or order of tie-breaks: BH, TPN/R" in said(event)


@pytest.mark.parametrize("seed", range(25))
def test_a_table_by_the_2024_rules_dated_2026(here, seed):
    codes = ["BH/C1", "BH", "SB"]
    plan = Plan(seed=seed, size=17 + seed, rounds=7, byes=0.06, forfeits=0.06, withdrawals=0.05)
    games = generate(plan).replace(f"042 {plan.start}", "042 2026/06/01")
    right = ask_gacrux(games, codes, "swiss")
    old = ask_gacrux(games.replace("042 2026/06/01", "042 2025/06/01"), codes, "swiss")
    assert (right.edition, old.edition) == ("2026-03", "2024-08")
    (here / "open.trf").write_text(games)
    (here / "open.csv").write_text(table_of(old))

    event = checked(".", "--tiebreaks", ",".join(codes), "--select", "standings")
    found = event["comparison"]
    assert {
        (d["number"], d["tiebreak"], d["published"], d["computed"]) for d in found["differences"]
    } == {
        (number, code, before[number], after[number])
        for code, before, after in zip(codes, old.values, right.values, strict=True)
        for number in before
        if before[number] != after[number]
    }
    level = list(right.ranks.values())
    assert {(c["number"], c["published"], c["computed"]) for c in found["rank_changes"]} == {
        (number, old.ranks[number], rank)
        for number, rank in right.ranks.items()
        if not rank <= old.ranks[number] < rank + level.count(rank)
    }
    assert event["rules"] == ["tiebreak-value-differs"]
    assert all(
        "2024-08" in one["editions"] and not one["departures"] for one in found["explained_by"]
    )
    assert "the 2024-08 edition" in said(event)
