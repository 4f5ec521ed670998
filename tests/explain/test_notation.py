"""How typed rounds are read, and what is remarked on."""

import itertools

import pytest

from c07lint.api.calc import calculate
from c07lint.explain.notation import read_items
from c07lint.model.errors import UsageError
from tests.explain.support import words
from tests.running import run


def read(text):
    return "; ".join(
        one.result if one.score is None else f"{float(one.score):g} {one.result}"
        for one in read_items(text)
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("4.5:1,5:=,bye", "4.5 win; 5 draw; pairing-allocated bye"),
        ("4.5: 1 3 : 0;2 :=", "4.5 win; 3 loss; 2 draw"),
        ("4,5:1,3,5:0,2½:½", "4.5 win; 3.5 loss; 2.5 draw"),
        ("3:0,5:1", "3 loss; 5 win"),
        ("3:0,5,4:1", "3 draw; 4 win"),
        ("3:0,5 4:1", "3 draw; 4 win"),
        ("3½:1 ½:0 2.5:1/2", "3.5 win; 0.5 loss; 2.5 draw"),
        ("half bye", "half-point bye"),
        ("Half-Point Bye full point bye", "half-point bye; full-point bye"),
        ("half, bye", "half-point bye; pairing-allocated bye"),
        ("half\r\nbye\n", "half-point bye; pairing-allocated bye"),
        (
            "bye half H bye",
            "pairing-allocated bye; half-point bye; half-point bye; pairing-allocated bye",
        ),
        ("3:½ bye ½ bye", "3 draw; pairing-allocated bye; half-point bye"),
        ("3 win 4: lost by forfeit absent", "3 win; 4 forfeit loss; zero-point bye"),
        ("beat 3, lost to 4,5, won by forfeit against 2", "3 win; 4.5 loss; 2 forfeit win"),
        ("win 3 draw 4", "3 win; 4 draw"),
        ("3= 4+ 2.5W", "3 draw; 4 forfeit win; 2.5 win"),
        (",5:,5", "0.5 draw"),
    ],
)
def test_a_reading(text, meant):
    assert read(text) == meant


def test_rounds_in_the_short_notation_mean_the_same_in_any_company():
    results = ("1", "0", "0,5", "1,0", "½", "1/2", "-", "+", "win", "l")
    games = map(":".join, itertools.product(("0", ".5", "½", "3,5", "5"), results))
    rounds = [*games, "bye", "half", "absent", "U", "F", "H", "Z"]
    alone = {one: read(one) for one in rounds}
    for first, second, gap in itertools.product(rounds, rounds, (" ", ", ")):
        if first + gap + second != "half bye":
            assert read(first + gap + second) == f"{alone[first]}; {alone[second]}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2:1 3:0,5,5:1 bye", ["round 2", "`3:draw; 5:win`", "`3:loss; 5.5:win`"]),
        ("3:1 ,5:1", ["round 2", "`5:win`", "`0.5:win`"]),
        ("3:1, lost by forfeit", ["Round 2, `lost by forfeit`", "opponent's final score"]),
        ("3:1 4,5:wn 2:0", ["Round 2, `4,5:wn`", "`wn` is not a result"]),
        ("3:1 4 half bye", ["Round 2", "write `half bye` alone"]),
        ("3:1,4.5", ["Round 2, `4.5`", "the result must follow"]),
        ("3:1 quarter bye", ["Round 2, `quarter bye`"]),
        (" ,;\n", ["Give each round"]),
    ],
)
def test_a_refusal_names_its_cause(text, said):
    with pytest.raises(UsageError) as refusal:
        read_items(text)
    assert [part for part in said if part not in str(refusal.value)] == []


def test_words_may_be_several_arguments_and_each_reading_is_shown():
    text = words(run("calc", "2", ":", "1,", "half", "bye", "1", "lost", "by", "forfeit").stdout)
    assert "1.5 points from 3 rounds" in text
    assert "1 2 : 1 win 2" in text
    assert "2 half bye half-point bye" in text
    assert "3 1 lost by forfeit forfeit loss 1" in text


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("1.3:1 1:0 1:0", "round 1: a score goes in half points"),
        ("1:1 4:0 1:0", "round 2: nobody scores more than 3"),
        ("0:0 0.5:0 1:1", "rounds 1 and 2: an opponent who won"),
        ("1:1 0:=", "round 2: an opponent who drew"),
        ("3:1 3:= 3:0", "rounds 1 and 2: an opponent who dropped"),
        ("bye 1:1 bye", "round 3: nobody gets the pairing-allocated bye"),
        ("1:+ bye", "round 2: nobody gets the pairing-allocated bye"),
    ],
)
def test_what_cannot_be_is_remarked_on_and_added_up(text, remark):
    told = calculate(text, edition="2026-03")
    assert f"Check {remark}" in told.summary
    assert told.summary.count("Check") == 1
    assert told.values


@pytest.mark.parametrize("text", ["0:1 0.5:= 1:0", "2:1 2.5:= 3:0", "0:- bye 0:+", "half half Z"])
def test_what_can_be_is_not(text):
    assert "Check" not in calculate(text, edition="2026-03").summary


def test_a_forfeit_counted_as_a_draw_raises_the_limit():
    assert "Check" not in calculate("1.5:+ 1:1", edition="pre-2023").summary
    assert "Check" in calculate("1.5:+ 1:1", edition="2026-03").summary


def test_a_round_robin_has_no_bye_that_scores():
    assert "Check round 2: a round robin" in calculate("1:1 bye", round_robin=True).summary
