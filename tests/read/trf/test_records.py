"""Records that change the standings or the pairings are followed, or named as not used."""

from textwrap import dedent

import pytest

import c07lint
from c07lint.api.explain import explain
from c07lint.model.system import System
from c07lint.model.tournament import ABSENT
from tests.oracle.gacrux import ask_gacrux
from tests.read.trf.build import GAME, problems, read, text_of, topics

SIX = """
    042 2026/06/01
    142 3
    1: 4w= 2b= 3w= points=1.5 rating=2100
    2: 5w1 1w= 6b= points=2.0 rating=2050
    3: 6w= 5b1 1b= points=2.0 rating=2000
    4: 1b= 6w0 5w0 points=0.5 rating=1900
    5: 2b0 3w0 4b1 points=1.0 rating=1800
    6: 3b= 4b1 2w= points=2.0 rating=1700
"""


def national(number, rating, name="Example"):
    return f"BEL {number:>4}{'':6}{name:<33} {rating:>4}"


def table(*parts, codes=None):
    return {row.number: row for row in c07lint.standings(read(*parts), codes).standings}


def checked(tmp_path, *parts, **options):
    path = tmp_path / "event.trf"
    path.write_text(text_of(*parts), encoding="utf-8")
    return c07lint.check([path], **options).events[0]


CODES = {
    System.SWISS: [
        f"FIDE_{name}{baku}"
        for name in [
            "DUTCH",
            "DUTCH_2017",
            "DUTCH_2025",
            "DUTCH_2026",
            "DUBOV",
            "BURSTEIN",
            "DOUBLESWISS",
        ]
        for baku in ("", "_BAKU")
    ]
    + ["CUSTOM_SWISS", "CUSTOM_DOUBLESWISS"],
    System.ROUND_ROBIN: [
        "BERGER_ROUNDROBIN",
        "BERGER_ROUNDROBIN_G3",
        "BERGER_DOUBLEROUNDROBIN",
        "FIDE_ROUNDROBIN",
        "FIDE_DOUBLEROUNDROBIN",
        "CUSTOM_ROUNDROBIN",
    ],
    System.OTHER: [
        "FIDE_SCHILLER",
        "FIDE_SCHILLER_4x3",
        "FIDE_SCHEVENINGEN",
        "FIDE_SCHEVENINGEN_G2",
        "FIDE_DOUBLESCHEVENINGEN",
        "CUSTOM_SCHILLER",
        "CUSTOM_SCHEVENINGEN",
        "CUSTOM_KNOCKOUT",
        "CUSTOM_TEAM_KNOCKOUT",
    ],
    System.TEAM_SWISS: [
        "FIDE_TEAM",
        "FIDE_TEAM_BAKU",
        "FIDE_TEAM_TYPEA_MP_GP",
        "FIDE_TEAM_TYPEB_GP_MP",
        "FIDE_TEAM_GP",
        "FIDE_TEAM_MP_BAKU",
        "CUSTOM_TEAM_SWISS",
        "CUSTOM_TEAM_SWISS_GP",
    ],
    System.TEAM_ROUND_ROBIN: [
        "BERGER_TEAM_ROUNDROBIN",
        "BERGER_TEAM_ROUNDROBIN_G2",
        "BERGER_TEAM_DOUBLEROUNDROBIN",
        "FIDE_TEAM_ROUNDROBIN",
        "FIDE_TEAM_DOUBLEROUNDROBIN",
        "CUSTOM_TEAM_ROUNDROBIN",
    ],
}
ROSTERS = f"013 {'Rooks':32}   1\n013 {'Pawns':32}   2"


@pytest.mark.parametrize(("code", "system"), [(c, s) for s, codes in CODES.items() for c in codes])
def test_every_code_of_192(code, system):
    event = read(GAME, f"192 {code}", ROSTERS if "TEAM" in code else "")
    assert (event.system, event.system_declared) == (system, True)


@pytest.mark.parametrize("method", ["FIDE", "NRO", "FIDON", "NIDOF", "HBFN", "LBFN"])
def test_ratings_by_each_method_are_those_of_gacrux(method):
    lines = [national(n, rating) for n, rating in enumerate([1500, 2200, "", 1950, 1600, 1750], 1)]
    parts = (SIX.replace(" rating=1800", ""), "192 FIDE_DUTCH", f"172 BEL {method}", *lines)
    due = ask_gacrux(text_of(*parts), ["ARO"], "swiss", unrated=1400).values[0]
    found = c07lint.standings(read(*parts), ["ARO"], unrated=1400).standings
    assert {row.number: row.values["ARO"] for row in found} == due


def test_national_lines_as_programs_write_them():
    by_bytes = national(2, 1650, "Müller").replace("  1650", " 1650")
    event = read(GAME, "172 nidof", national(1, 1720, "Éxample"), by_bytes, "DDD SSSS sTTT")
    assert [one.rating for one in event.participants] == [1720, 1650]
    assert "rating" in problems(GAME, "172 BEL NRO", national(1, "17x0"))[0].cause


@pytest.mark.parametrize(
    "lines",
    [
        "172 BEL NRO",
        f"172 BEL OTHER\n{national(1, 1500)}",
        f"172 NED NRO\n{national(1, 1500)}",
        national(1, 1500),
        "192 FIDE_MYSTERY",
        "XXC shuffle",
        "XXQ 3",
        "270 1 2",
        "362 TW 3.0",
    ],
)
def test_what_is_not_used_is_named(lines):
    event = read(SIX, lines)
    assert topics(event) == ["record-not-used"]
    assert event.participants[0].rating == 2100


UNKNOWN = """
    042 2026/06/01
    142 2
    192 FIDE_DUTCH
    1: 3w1 2b{mark} points={points}
    2: 4w1 1w{mark} points={points}
    3: 1b0 4w1 points=1.0
    4: 2b0 3b0 points=0.0
"""


@pytest.mark.parametrize(
    ("record", "mark", "points"),
    [("", "?", 1.5), ("", "X", 1.5), ("162  X 0.0", "?", 1.0), ("162  X 1.0", "?", 2.0)],
)
def test_unknown_results_count_as_in_gacrux(record, mark, points):
    parts, codes = (UNKNOWN.format(mark=mark, points=points), record), ["BH", "SB", "PS", "BPG"]
    due, rows = ask_gacrux(text_of(*parts), codes, "swiss"), table(*parts, codes=codes)
    assert {n: row.points for n, row in rows.items()} == due.points
    assert [{n: row.values[code] for n, row in rows.items()} for code in codes] == due.values


@pytest.mark.parametrize(("record", "mark"), [("", "?"), ("162  X 0.5", "")])
def test_games_that_the_file_does_not_count_are_worth_nothing(record, mark):
    assert table(UNKNOWN.format(mark=mark, points=1.0), record)[1].points == 1


def test_xxz_is_an_absence_from_the_next_round():
    event = read("1: 2w1 H\n2: 1b0", "XXZ 1 2")
    assert [one.later_rounds[0] == ABSENT for one in event.participants] == [False, True]
    assert not event.remarks


@pytest.mark.parametrize(("options", "differs"), [("rank black1", False), ("black1", True)])
def test_xxc_rank_pairs_in_the_order_of_the_lines(tmp_path, options, differs):
    # C.04.3: the first line meets the third with the initial colour, the second the fourth.
    games = "4: 1b1\n2: 3w1\n1: 4w0\n3: 2b0"
    event = checked(
        tmp_path, "042 2026/06/01\n092 Swiss\nXXR 3", f"XXC {options}", games, replay=True
    )
    assert any(one.rule == "pairing-differs" for one in event.findings) == differs


def ranked(ranks):
    rows = dedent(SIX).strip().split("\n")
    return "\n".join(rows[:2] + [f"{row} rank={ranks[n]}" for n, row in enumerate(rows[2:], 1)])


@pytest.mark.parametrize(
    "order", ["WIN,PTS,TPN", "BH,PTS,SB", "ARO,WIN", "BPG,DE,PTS", "WIN,SB,PTS", "PTS,WIN,BH"]
)
def test_any_order_of_212_ranks_as_in_gacrux(tmp_path, order):
    first, *rest = order.split(",")
    head = f"192 FIDE_DUTCH\n212 {order}"
    due = ask_gacrux(text_of(SIX, head), rest, "swiss", primary=first).ranks
    assert {number: row.rank for number, row in table(SIX, head).items()} == due
    event = checked(tmp_path, ranked(due), head)
    assert "the order" in event.checked
    assert not [one.rule for one in event.findings if one.severity == "error"]


def test_ranks_by_points_are_wrong_where_212_puts_black_games_first(tmp_path):
    head = "192 FIDE_DUTCH\n212 BPG,PTS,TPN"
    event = checked(tmp_path, ranked({2: 1, 3: 2, 6: 3, 1: 4, 5: 5, 4: 6}), head)
    (wrong,) = (one for one in event.findings if one.rule == "rank-differs")
    assert "from the points" not in wrong.message


def test_a_212_without_points_is_a_202_where_the_ranks_show_it():
    rows = table(ranked({2: 1, 3: 2, 6: 3, 1: 4, 5: 5, 4: 6}), "192 FIDE_DUTCH\n212 TPN")
    assert list(rows) == [2, 3, 6, 1, 5, 4]


def test_explain_follows_212(tmp_path):
    path = tmp_path / "event.trf"
    path.write_text(text_of(SIX, "192 FIDE_DUTCH\n212 WIN,PTS,TPN"), encoding="utf-8")
    assert explain(path, 1, 5).summary.startswith("Player 5 ranks above Player 1 on")


def test_xxc_rank_is_the_initial_order_too(tmp_path):
    games = "4: 1w1 rating=2300\n2: 3b1 rating=2200\n1: 4b0 rating=2100\n3: 2w0 rating=2000"
    for options, wrong in (("rank", False), ("white1", True)):
        event = checked(tmp_path, "042 2026/06/01\n092 Swiss", f"XXC {options}", games)
        assert any(one.rule == "initial-order-wrong" for one in event.findings) == wrong


def test_the_top_of_a_212_order_may_leave_out_a_higher_score(tmp_path):
    top = tmp_path / "top.csv"
    top.write_text("Rank,Name,Points\n1,Player 2,2\n2,Player 3,2\n3,Player 6,2\n4,Player 5,1\n")
    event = checked(tmp_path, SIX, "192 FIDE_DUTCH\n212 WIN,PTS,TPN", standings=top)
    assert "the order" in event.checked
    assert not event.findings
