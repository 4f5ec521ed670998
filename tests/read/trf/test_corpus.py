import json
import re
from datetime import date

import pytest

from c07lint.model.scoring import Result
from c07lint.read.trf import looks_like_trf
from tests.read.support import read_trf
from tests.shared import SHARED, needs_shared, shared_files

pytestmark = needs_shared

SAMPLE = "corpus/trf/team-sample-trf26.trf"
TEAM_EVENTS = [
    SAMPLE,
    "corpus/trf/team-round-robin.trf",
    "corpus/events/bundesliga-west-2025/results.trf",
    "vectors/tec-team-swiss.trf",
]


def without(name, *codes):
    return re.sub(rf"(?m)^({'|'.join(codes)}) .*\n", "", (SHARED / name).read_text("utf-8"))


def game_points(event, match):
    if match.game_points is not None:
        return match.game_points
    if match.result is Result.PAIRING_BYE:
        return event.bye_game_points
    return sum(map(event.scoring.points, match.boards or [match.result] * event.boards))


@pytest.mark.parametrize("path", shared_files("corpus/trf/*.trf"))
def test_agrees_with_the_index(path):
    entry = json.loads((path.parent / "index.json").read_text("utf-8"))[path.name]
    assert looks_like_trf(path.read_text("utf-8"))
    event = read_trf(path.name, path.read_bytes())
    players = event.players or event.participants
    assert len(players) == entry["players"]
    assert max(len(one.rounds + one.later_rounds) for one in players) == entry["rounds"]
    system = entry["system"].split(",")[0].replace(" ", "-")
    # One game shows no system, and the team round robin declares itself a Swiss.
    assert event.system == {"one-game": None, "team-round-robin": "team-swiss"}.get(system, system)


@pytest.mark.parametrize(
    "path", shared_files("corpus/events/*/results.trf") + shared_files("vectors/*.trf")
)
def test_cells_give_the_stated_points(path):
    event = read_trf(path.name, path.read_bytes())
    scoring = event.match_scoring if event.teams else event.scoring
    assert event.remarks == ()
    for one in event.participants:
        assert sum(scoring.points(cell.result) for cell in one.rounds) == one.points
        if event.teams:
            assert sum(game_points(event, cell) for cell in one.rounds) == one.game_points


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("fide-example-2005", [date(2005, 7, 28)]),
        ("lichess-2020-a", [date(2020, 5, 29)]),
        ("tornello-trf25", [date(2025, 5, 4)]),
        ("league-bom-2012", [date(2011, 9, 26)]),
        ("generator-forfeits", [date(2018, 8, 25), date(2025, 8, 18)]),
        ("vega-engine-trf26", []),
    ],
)
def test_first_days(name, expected):
    data = (SHARED / f"corpus/trf/{name}.trf").read_bytes()
    assert list(read_trf(name, data).start_dates) == expected


def test_matches_agree_with_the_crosstable():
    def matches(*left_out):
        event = read_trf("x", without(SAMPLE, "299", *left_out).encode())
        return {
            (one.number, number): (
                cell.opponent,
                cell.colour,
                cell.result,
                game_points(event, cell),
            )
            for one in event.participants
            for number, cell in enumerate(one.rounds, 1)
        }

    def differing(crosstable):
        return {slot for slot, match in matches().items() if crosstable[slot] != match}

    # Record 240 gives team 47's bye to team 50, and 801 miscopies two teams' boards.
    assert differing(matches("001", "240", "801")) == {(47, 3)}
    assert differing(matches("001", "240", "802")) == {(47, 3), (1, 7), (11, 7), (15, 7)}


@pytest.mark.parametrize("name", TEAM_EVENTS)
def test_team_totals_agree_with_gacrux(name):
    parser = pytest.importorskip("gacrux.trf2json").trf2json()
    text = without(name, "299")
    parser.parse_file(text, 0)
    theirs = parser.get_tournament(1)
    options = {"tiebreak": ["MPTS", "GPTS"], "check": False, "swiss": True, "pre_determined": False}
    checker = pytest.importorskip("gacrux.tiebreak").tiebreak(theirs, -1, options)
    event = read_trf(name, text.encode())
    for competitor in checker.compute_tiebreaks(theirs, options)["competitors"]:
        rounds = event.by_number[competitor["cid"]].rounds
        assert competitor["tiebreakScore"] == [
            sum(event.match_scoring.points(cell.result) for cell in rounds),
            sum(game_points(event, cell) for cell in rounds),
        ]
