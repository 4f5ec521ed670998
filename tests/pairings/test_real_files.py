"""Every pairing finding on the real files, with the cells that prove it."""

import pytest

from c07lint.event.event import build_event
from c07lint.facts import Audit
from tests.pairings.finding import LINTER
from tests.read.support import read_trf
from tests.shared import SHARED, needs_shared, shared_files

HALF, FULL, ALLOCATED = "half-point bye", "full-point bye", "pairing-allocated bye"
ARAD, TEAMS = "events/arad-open-2026/results.trf", "trf/team-sample-trf26.trf"
MANY_HALVES = {"too-many-half-point-byes": "note"}
EXPECTED = {
    "trf/bunratty-2011.trf": MANY_HALVES,
    "trf/javafo-sample-2010.trf": MANY_HALVES,
    "trf/fide-example-2005.trf": {"initial-order-wrong": "note"},
    TEAMS: MANY_HALVES | {"forbidden-pairing-made": "warning"},
    # This file was derived from a table, which prints every one-point bye alike.
    ARAD: MANY_HALVES | {"several-byes-in-a-round": "note"},
}


def read(name):
    return read_trf(name, (SHARED / "corpus" / name).read_bytes())


@pytest.mark.parametrize(
    "path", shared_files("corpus/trf/*.trf") + shared_files("corpus/events/*/results.trf")
)
def test_findings(path):
    name = path.relative_to(SHARED / "corpus").as_posix()
    found = LINTER.run(Audit(build_event(None, read(name)))).findings
    assert {one.rule: one.severity for one in found} == EXPECTED.get(name, {})


@needs_shared
@pytest.mark.parametrize(
    ("name", "result", "rounds"),
    [
        ("trf/bunratty-2011.trf", HALF, {24: [4, 5]}),
        ("trf/javafo-sample-2010.trf", HALF, {29: [3, 4], 39: [2, 3]}),
        (TEAMS, HALF, {7: [2, 6], 15: [4, 5, 12], 26: [3, 10]}),
        (TEAMS, FULL, {3: [1], 6: [2], 8: [3], 11: [4], 13: [5], 16: [6], 18: [8], 19: [9]}),
        (ARAD, HALF, {20: [2, 5], 70: [2, 5], 83: [2, 5], 131: [3, 5]}),
        (ARAD, ALLOCATED, {140: [1], 209: [1]}),
    ],
)
def test_the_byes_behind_them(name, result, rounds):
    rows = read(name).by_number
    for number, expected in rounds.items():
        cells = enumerate(rows[number].rounds, 1)
        assert [n for n, cell in cells if cell.result == result] == expected


@needs_shared
def test_the_teams_that_were_to_be_kept_apart():
    tournament = read(TEAMS)
    (ban,) = tournament.forbidden
    assert (ban.numbers, ban.rounds) == ((1, 11, 16), range(1, 15))
    for team, number, other in ((1, 3, 16), (1, 7, 11), (11, 10, 16)):
        assert tournament.by_number[team].rounds[number - 1].opponent == other


@needs_shared
def test_the_rated_player_among_the_unrated():
    rows = read("trf/fide-example-2005.trf").by_number
    assert [rows[number].rating for number in (145, 279, 280)] == [1827, None, 2005]
