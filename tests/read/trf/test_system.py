import pytest

from c07lint.model.system import System
from tests.read.trf.build import GAME, read

BERGER = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


def games(rounds, size=6):
    """White wins every game. Whoever meets a number beyond `size` is free."""
    cells = {number: ["Z"] * len(rounds) for number in range(1, size + 1)}
    for index, pairs in enumerate(rounds):
        for pair in pairs.split():
            white, black = map(int, pair.split("-"))
            if max(white, black) <= size:
                cells[white][index], cells[black][index] = f"{black}w1", f"{white}b0"
    return "\n".join(f"{number}: {' '.join(row)}" for number, row in cells.items())


@pytest.mark.parametrize(
    ("line", "system", "cycles"),
    [
        ("192 FIDE_DUTCH_2026_BAKU", System.SWISS, None),
        ("092 Individual: Swiss-System", System.SWISS, None),
        ("092 Schweizer System", System.SWISS, None),
        ("092 Round-Robin", System.ROUND_ROBIN, 1),
        ("092 Swiss\n192 BERGER_ROUNDROBIN_G3", System.ROUND_ROBIN, 3),
        ("192 FIDE_DOUBLEROUNDROBIN", System.ROUND_ROBIN, 2),
        ("192 FIDE_DOUBLESWISS", System.SWISS, None),
        ("192 FIDE_SCHILLER_4x3", System.OTHER, None),
        ("192 FIDE_SCHEVENINGEN", System.OTHER, None),
        ("192 CUSTOM_KNOCKOUT", System.OTHER, None),
    ],
)
def test_a_declaration_overrules_the_shape(line, system, cycles):
    event = read(games(BERGER), line)
    assert (event.system, event.cycles, event.system_declared) == (system, cycles, True)


def test_code_in_record_092():
    assert read(GAME, "092 FIDE_DUTCH_2025").pairing == "FIDE_DUTCH_2025"


@pytest.mark.parametrize(
    ("text", "system", "cycles"),
    [
        (games(BERGER), System.ROUND_ROBIN, 1),
        (games(BERGER[::-1]), System.ROUND_ROBIN, 1),
        (games(BERGER, size=5), System.ROUND_ROBIN, 1),
        (games(BERGER[:2]), System.ROUND_ROBIN, 1),
        (games(BERGER[:3]) + "\n142 10", System.ROUND_ROBIN, 2),
        (games([*BERGER[:3], BERGER[4], BERGER[3], BERGER[0]]), System.ROUND_ROBIN, 2),
        (games(BERGER[::-1] * 2), System.ROUND_ROBIN, 2),
        (games(["1-4 5-2 3-6", "2-1 4-3 6-5"]), System.SWISS, None),
        (games(BERGER[2:]) + "\n142 3", System.SWISS, None),
        (games(BERGER[2:]) + "\n7: U", System.SWISS, None),
        (games(["1-4 5-2 3-6", "4-1 2-5 6-3"]), System.OTHER, None),
        (games(["1-8 2-7 3-6 4-5", "1-4 2-3", "1-2"], size=8), System.OTHER, None),
        (games(["1-4 2-5 3-6", "5-1 6-2 4-3", "1-6 2-4 3-5"]), System.OTHER, None),
        (games(BERGER[2:]), None, None),
        (GAME, None, None),
    ],
)
def test_by_shape(text, system, cycles):
    event = read(text, "092 Individual")
    assert (event.system, event.cycles, event.system_declared) == (system, cycles, False)
    assert event.system_reason


def test_teams_without_rosters_are_not_an_individual_swiss():
    assert read(GAME, "092 Team: Swiss-System").system is System.OTHER
