"""What the account says, with figures worked out from the articles."""

import re
from dataclasses import replace

import pytest

from c07lint.api.explain import explain_ranked
from c07lint.explain.account import one_value
from c07lint.model.explanation import Grid
from c07lint.report.explanation import render
from c07lint.text import cells
from tests.events import ALL_PLAYED, ROUND_ROBIN, SWISS, WITH_BYES
from tests.explain.support import ranked, told

BYES = SWISS + WITH_BYES
# Player 4 forfeits round 1 and leaves; player 3 takes half-point byes.
LEAVER = SWISS + "1: 4w+ 2b1 3w1\n2: 3w1 1w0 U\n3: 2b0 H 1b0\n4: 1b- Z Z\n"
DOUBLE = (
    ROUND_ROBIN
    + """\
1: 4w1 2w1 3b0 4b1 2b0 3w=
2: 3w1 1b0 4w= 3b1 1w1 4b0
3: 2b0 4b1 1w1 2w0 4w= 1b=
4: 1b0 3w0 2b= 1w0 3b= 2w1
"""
)


@pytest.mark.parametrize(
    ("edition", "phrases"),
    [
        ("2026-03", ["own 2.5 and the cap of 1.5", "(C.07 16.4.2)", "2 + 1.5 + 1.25 = 4.75"]),
        ("2024-08", ["own score, 2.5, with no cap", "(C.07 16.4)", "2 + 2.5 + 1.25 = 5.75"]),
        ("pre-2023", ["1 before the round + 0 in it + 0.5 from 1 later draw = 1.5", "C.07 15.2"]),
    ],
)
def test_a_bye_in_each_edition(edition, phrases):
    text = told(BYES, "SB", 1, edition=edition)
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert ("16.4.2" in text) == (edition == "2026-03")
    assert ("C.07 16" in text) == (edition != "pre-2023")


def test_the_cap_of_a_forfeit_is_the_adjusted_score():
    text = told(LEAVER, "BH", 1)
    assert "own 3 and the cap of 1." in text
    assert "adjusted from 0 by taking their unplayed rounds 2 and 3 as drawn (C.07 16.4.1)" in text


def test_why_a_score_is_adjusted():
    text = told(LEAVER, "BH/P", 1)
    assert "Player 4 did not play rounds 2 and 3. With draws there, the score of 0 is" in text


def test_an_absence_is_cut_before_a_lower_opponent():
    event = SWISS + "1: 2w1 H 3b1\n2: 1b0 3w0 4b0\n3: 4w1 2b1 1w0\n4: 3b0 U 2w1\n"
    text = told(event, "BH/C1", 1)
    assert "Round 2 (1.5) is cut: a round that the player chose not to play" in text
    assert "0 + 2 = 2" in text


def test_jargon_is_explained_once():
    assert told(BYES, "BH/C1,BH,SB", 1).count("imaginary opponent") == 1


def test_one_value_stands_alone():
    found = ranked(BYES, "BH,SB")
    assert "imaginary opponent" in str(one_value(found.event, found.ranking, 1, 1))


def test_the_deciding_tiebreak_comes_first():
    explanation = explain_ranked(ranked(DOUBLE, "DE,SB,WIN"), 1, 2)
    assert explanation.summary == (
        "Player 2 ranks above Player 1 on Sonneborn-Berger, 10.5 to 9; both have 3.5 points, "
        "and Direct Encounter left them level."
    )
    assert [one.tiebreak for one in explanation.sections if one.tiebreak] == ["SB", "DE"]
    assert "their average counts (C.07 6.1.2)" in told(DOUBLE, "DE,SB", 1, 2)


@pytest.mark.parametrize(
    ("tiebreaks", "players", "phrase"),
    [
        ("BH", (1, 3), "Player 3 ranks above Player 1 on points, 2.5 to 2"),
        ("DE", (2, 4), "Nothing separates Player 2 and Player 4"),
        ("DE", (2, 4), "lots should be drawn, unless"),
        ("DE,TPN", (4, 2), "2 to 4 (the lower ranks higher)"),
        ("DE", (3,), "It was not needed: nobody else has 2.5 points"),
        ("BH,DE", (2,), "Buchholz had already settled the tie"),
        ("ARO,BH", (2,), "6 participants are unrated"),
        ("OTHER_Youth,DE", (2,), "since Youth comes first and has no values"),
        ("OTHER_Youth,BH", (2, 4), "The tie reaches Youth, which cannot"),
        ("USCF_CUM", (2,), "Not confirmed"),
        (None, (2,), "1 + 0 + 0.5 = 1.5"),
        (None, (2, 4), "--tiebreaks DE,BH/C1,SB"),
    ],
)
def test_outcomes(tiebreaks, players, phrase):
    assert phrase in told(SWISS + ALL_PLAYED, tiebreaks, *players)


def test_direct_encounter_is_applied_afresh():
    # 1 and 2 score 2 each within the group of four, and 1 won their game.
    event = SWISS + "1: 2w1 3b1 4w0 Z\n2: 1b0 4w1 3b1 Z\n3: 4w1 1w0 2w0 F\n4: 3b0 2b0 1b1 F\n"
    text = told(event + "5: Z Z Z 6w=\n6: Z Z Z 5b=\n", "DE", 1, 2)
    assert "Step 1: points against each other, among these 4 (C.07 6.2)" in text
    assert "compared afresh" in text
    assert "puts Player 1 above Player 2" in text


def test_a_forfeit_is_no_meeting_in_a_swiss():
    event = SWISS + "1: 2w+ 3b0\n2: 1b- 4w1\n3: 4w1 1w1\n4: 3b0 2b0\n"
    assert "Here a forfeit is not a meeting (C.07 6.1.1)" in told(event, "DE", 1, 2)
    assert "Here a forfeit counts as a game" in told(event, "DE/P", 1, 2)


def test_a_mean_of_nothing():
    assert "so there is no value" in told(LEAVER, "AOB", 4)


def test_wide_and_hostile_names_keep_the_columns():
    names = ["例子 太郎 " * 4, "Примеров Пример Примерович", "Esc\x1b[31m Example"]
    found = ranked(BYES, "SB/C1")
    explanation = explain_ranked(found, 1)
    grid = next(one for one in explanation.sections[-1].blocks if isinstance(one, Grid))
    rows = tuple((row[0], name, *row[2:]) for row, name in zip(grid.rows, names, strict=True))
    section = replace(explanation.sections[-1], blocks=(replace(grid, rows=rows),))
    text = render(replace(explanation, sections=(section,)))
    assert "\x1b" not in text
    assert max(map(cells, text.splitlines())) <= 80
    up_to_factor = re.findall(r"^.*× \S+", text, re.MULTILINE)
    assert len(up_to_factor) == 3
    assert len(set(map(cells, up_to_factor))) == 1
