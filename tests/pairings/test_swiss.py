import pytest

from c07lint.facts import Audit
from c07lint.facts.coverage import not_checked
from tests.pairings.finding import event_of, findings, verdicts

COLOURS = {"colour-imbalance": "error", "colour-three-in-a-row": "error"}


def three_whites(first="10", second="10", third="10"):
    """Player 1 has White throughout. Each argument is the result of one of those games."""
    return f"""
        1: 2w{first[0]} 3w{second[0]} 4w{third[0]}
        2: 1b{first[1]} 5w= 6b=
        3: 6w= 1b{second[1]} 5w=
        4: 5b= 6w= 1b{third[1]}
        5: 4w= 2b= 3b=
        6: 3b= 4b= 2w=
    """


def test_the_allocated_bye_written_as_a_full_point_bye():
    results = """
        1: 3w1 2b1 4w1
        2: 4b1 1w0 3b=
        3: 1b0 5w1 2w=
        4: 2w0 F   1b0
        5: F   3b0 F
    """
    for day, article in (("2026-01-31", "C.04.1 d"), ("2026-02-01", "C.04.1 4")):
        (found,) = findings(results, system="swiss", date=day)
        assert (found.rule, found.article, found.line) == ("repeat-bye", article, 5)
        assert "Player 5 (5) has the pairing-allocated bye in round 3" in found.message


def test_forfeits_are_neither_colours_nor_meetings():
    results = """
        1: 2b+ 3b1 4b= 2w1
        2: 1w- 4w1 3b= 1b0
        3: 4b= 1w0 2w= H
        4: 3w= 2b0 1w= H
    """
    assert verdicts(results, "{system: swiss, rounds: 5}") == {}


@pytest.mark.parametrize(
    ("day", "severity"), [("2026-01-31", None), ("2026-02-01", "error"), (None, "warning")]
)
def test_a_full_point_bye_bars_the_allocated_one_from_2026(day, severity):
    results = "1: F U\n2: U 3w1\n3: Z 2b0"
    assert verdicts(results, system="swiss", date=day).get("repeat-bye") == severity


def test_a_bye_does_not_end_a_run_of_one_colour():
    results = "1: 2w0 H 3w0 4w0\n2: 1b1\n3: Z Z 1b1\n4: Z Z Z 1b1"
    found = {one.rule: one for one in findings(results, "{system: swiss, rounds: 5}")}
    assert "games played: W W W (rounds 1, 3, 4)" in found["colour-three-in-a-row"].details


@pytest.mark.parametrize(
    ("keys", "results", "expected"),
    [
        ("rounds: 3", three_whites("10", "=="), {}),
        ("rounds: 4", three_whites("10", "=="), COLOURS),
        ("rounds: 3", three_whites("10", "01"), COLOURS),  # exactly half is not more than half
        ("rounds: 3, pairing: lim", three_whites("01", "01"), {}),
        ("rounds: 3, pairing: burstein", three_whites(), COLOURS),
        ("rounds: 4, pairing: Double-Swiss", three_whites(), {}),
        ("rounds: 3, scoring: {win: 3, draw: 1, loss: 0}", three_whites("10", "=="), {}),
        ("rounds: 3, scoring: {win: 3, draw: 1, loss: 0}", three_whites("==", "=="), COLOURS),
        ("rounds: 4", three_whites(third="??"), COLOURS),  # paired, and not yet played
        ("rounds: 4", three_whites(first="11"), {}),  # the file contradicts itself
        ("rounds: 4, rated: false", three_whites(), dict.fromkeys(COLOURS, "warning")),
    ],
)
def test_exceptions_to_the_colour_limits(keys, results, expected):
    assert verdicts(results, f"{{system: swiss, {keys}}}") == expected


def test_the_opponent_of_a_topscorer_is_exempt():
    results = three_whites("01", "01").replace("4: 5b=", "4: 5b1").replace("5: 4w=", "5: 4w0")
    assert verdicts(results, "{system: swiss, rounds: 3}") == {}


def test_a_guessed_swiss_gets_warnings():
    assert verdicts("1: 2w+ U\n2: 1b- 3w1\n3: U 2b0") == {"repeat-bye": "warning"}


def test_the_players_of_a_team_event_are_not_judged():
    assert verdicts(three_whites(), "{system: team-swiss, rounds: 5}") == {}


def test_an_unknown_system_is_reported_as_not_checked():
    lines = not_checked(Audit(event_of("1: 2w1\n2: 1b0")))
    assert any(line.startswith("the pairing rules: the system is not known") for line in lines)
