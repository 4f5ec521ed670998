"""Events that gacrux paired raise nothing, until a fault is put into them."""

from functools import cache

import pytest

from tests.dutch import dutch_event
from tests.pairings.finding import verdicts
from tests.read.support import read_trf


@cache
def lawful():
    return dutch_event(1, size=15, rounds=6, baku=False, byes=0, forfeits=0, leavers=0, late=0)


def rows():
    return read_trf("open.trf", lawful().encode()).by_number


def planted(cells):
    """`cells` maps a number and a round to an opponent, a colour and a result."""
    lines = lawful().splitlines()
    for (number, round_number), (opponent, colour, result) in cells.items():
        index, start = rows()[number].line - 1, 81 + 10 * round_number
        cell = f"{opponent:04} {colour} {result}"
        lines[index] = lines[index][:start] + cell + lines[index][start + 8 :]
    return "\n".join(lines)


def game(round_number, white, black, results="=="):
    return {
        (white, round_number): (black, "w", results[0]),
        (black, round_number): (white, "b", results[1]),
    }


def opponent(number, round_number):
    return rows()[number].rounds[round_number - 1].opponent


def byes(code, number, *rounds):
    """For the player and each opponent."""
    return {(one, n): (0, "-", code) for n in rounds for one in (number, opponent(number, n))}


@pytest.mark.parametrize("seed", range(15))
def test_lawful_events_raise_nothing(seed):
    found = verdicts(dutch_event(seed, size=11 + seed % 6, rounds=5, baku=seed % 3 == 0))
    assert found in ({}, {"too-many-half-point-byes": "note"})


def test_a_rematch():
    first = opponent(1, 1)
    cells = game(4, 1, first) | game(4, opponent(1, 4), opponent(first, 4))
    assert verdicts(planted(cells))["repeat-pairing"] == "error"


def test_three_whites():
    cells = {key: cell for n in (1, 2, 3) for key, cell in game(n, 1, opponent(1, n)).items()}
    found = verdicts(planted(cells))
    assert found["colour-imbalance"] == found["colour-three-in-a-row"] == "error"


def test_a_bye_after_a_forfeit_win():
    number = next(n for n in rows() if not opponent(n, 3))
    cells = game(1, number, opponent(number, 1), "+-")
    assert verdicts(planted(cells))["repeat-bye"] == "error"


def test_byes_of_different_values():
    row = rows()[next(n for n in rows() if not opponent(n, 3))]
    lines = lawful().splitlines()
    line = lines[row.line - 1]
    lines[row.line - 1] = f"{line[:80]}{float(row.points) - 0.5:4.1f}{line[84:]}"
    assert verdicts("\n".join(lines)) == {"bye-value-varies": "error"}


def test_byes_in_place_of_games():
    assert verdicts(planted(byes("U", 1, 6)))["several-byes-in-a-round"] == "warning"
    assert verdicts(planted(byes("F", 1, 6)))["full-point-bye-given"] == "note"
    limit = "{system: swiss, byes: {half_point: {max: 1}}}"
    assert verdicts(planted(byes("H", 1, 5, 6)), limit)["too-many-half-point-byes"] == "warning"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("142 6", "142 5", {"round-count-differs": "error"}),
        (" 2380 ", " 2500 ", {"initial-order-wrong": "note"}),
        ("142 6", "142 6\n260   1   6    1    8", {"forbidden-pairing-made": "warning"}),
        ("142 6", "142 6\nXXP 1 8", {"forbidden-pairing-made": "note"}),
        ("DUTCH_2026", "DUTCH_2026_BAKU", {"acceleration-undeclared": "warning"}),
    ],
)
def test_faults_in_the_setup(old, new, expected):
    assert verdicts(lawful().replace(old, new), "{system: swiss}") == expected
