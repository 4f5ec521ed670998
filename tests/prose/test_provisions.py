from datetime import date
from fractions import Fraction

import pytest

from tests.prose.reading import lists, read

JUNE = {"start": date(2026, 6, 1), "end": date(2026, 6, 7)}
THREE_POINTS = {"scoring.win": 3, "scoring.draw": 1, "scoring.loss": 0}
HALF = "byes.half_point"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A 9-round Swiss.", {"rounds": 9}),
        ("The event is a 5-SS.", {"rounds": 5}),
        ("The tournament is played over seven rounds.", {"rounds": 7}),
        ("Rounds: 9\nThe games are played in the hall.", {"rounds": 9}),
        ("Round 1: 10:00\nRound 2: 13:00\nRound 3: 16:00", {"rounds": 3}),
        ("The Open is a 9-round Swiss. The Blitz is an 11-round Swiss.", {}),
        ("The Swiss pauses after round 5.", {}),
        ("The event is held from 1 to 7 June 2026.", JUNE),
        ("Dates: June 1-7, 2026", JUNE),
        ("It runs from Monday 1st to Sunday 7th of June 2026.", JUNE),
        ("Dates: 2026-06-01 to 2026-06-07", JUNE),
        ("Play starts on 1 June 2026 and ends on 7 June 2026.", JUNE),
        ("The Open 2026 is held on 1–7 June. Entries close on 20 May.", JUNE),
        (
            "It is held 28 December – 3 January 2027.",
            {"start": date(2026, 12, 28), "end": date(2027, 1, 3)},
        ),
        ("Dates: 28/06/2026 - 03/07/2026", {"start": date(2026, 6, 28), "end": date(2026, 7, 3)}),
        ("The event is held on 01/06/2026.", {}),
        ("Registration is open from 1 to 7 June 2026.", {}),
        ("A double round robin of six players.", {"cycles": 2, "participants": 6}),
        (
            "Pairings follow the Dutch system with Baku acceleration.",
            {"pairing": "dutch", "acceleration": "baku"},
        ),
        ("Pairings are made with Swiss-Manager.", {"pairing": "Swiss-Manager"}),
        ("The event is not rated.", {"rated": False}),
        ("The event is FIDE rated and norms are possible.", {"rated": True, "norms": True}),
        (
            "Players may request up to two half-point byes in rounds 1 to 6.",
            {HALF: True, f"{HALF}.max": 2, f"{HALF}.last_round": 6},
        ),
        (
            "One half-point bye may be taken in rounds 1-4.",
            {HALF: True, f"{HALF}.max": 1, f"{HALF}.last_round": 4},
        ),
        ("Half-point byes are not allowed.", {HALF: False}),
        ("A full-point bye may be requested.", {"byes.full_point": True}),
        (
            "The pairing-allocated bye scores half a point.",
            {"byes.pairing_allocated": Fraction(1, 2)},
        ),
        ("Teams are ranked by match points, then game points.", {"scoring.primary": "MP"}),
        ("The scoring system is 3-1-0.", THREE_POINTS),
        ("Players get 3 points for a win, 1 for a draw and 0 for a loss.", THREE_POINTS),
        ("A win scores 3 points, a draw 1 and a loss 0.", THREE_POINTS),
        ("Ties: Buchholz, SB. Players still tied share the place.", {"remaining_ties": "shared"}),
        ("Ties: Buchholz, SB, drawing of lots.", {"remaining_ties": "lots"}),
        (
            "Ties: Buchholz, SB. If still tied, there is a play-off.",
            {"remaining_ties": "play-off", "playoff": True, "playoff.before_tiebreaks": False},
        ),
        ("For tie-breaks, unrated players count as 1400.", {"unrated": 1400}),
        ("Unrated opponents are ignored in ARO.", {"unrated": True}),
        ("First prize is €500. Prizes are not shared.", {"prizes": True, "prizes.split": "none"}),
        ("Prizes are divided by the Hort system.", {"prizes.split": "hort"}),
        ("The entry fee is €50.", {}),
    ],
)
def test_provisions(text, expected):
    assert {key: found.value for key, found in read(text).provisions.items()} == expected


@pytest.mark.parametrize(
    ("text", "details"),
    [
        ("The usual tie-breaks apply.", [{"how": "program"}]),
        ("Ties are broken by the default settings of the pairing program.", [{"how": "program"}]),
        ("Tie-breaks will be announced before round 1.", [{"how": "later", "before_start": True}]),
        (
            "Ties: Buchholz, SB. The order of the tie-breaks is drawn by lot after the last round.",
            [{"how": "drawn", "before_start": False}],
        ),
        ("The usual tie-breaks apply: Buchholz, SB.", []),
    ],
)
def test_no_fixed_list(text, details):
    assert [s.details for s in read(text).statements if s.topic == "no-fixed-list"] == details


@pytest.mark.parametrize(
    ("names", "vague"),
    [
        ("truncated Buchholz, number of wins", ["truncated Buchholz"]),
        ("Buchholz Top, median Buchholz", ["Buchholz Top"]),
        ("Buchholz Cut 1, SB", []),
        ("truncated Buchholz (without the lowest score), SB", []),
        ("truncated Buchholz, SB. Truncated Buchholz means that the lowest score is dropped", []),
        ("option 11, option 37", ["11", "37"]),
    ],
)
def test_vague_names(names, vague):
    (found,) = read(f"Tie-breaks: {names}.").lists
    assert [entry.text for entry in found.entries if entry.vague] == vague


def test_an_entry_may_explain_itself():
    (found,) = read("Tie-breaks: Buchholz, the younger player.").lists
    assert found.entries[1].definition == "younger player"


def test_the_code_in_brackets_decides():
    codes = ["BH:MP/C1/P", "KS/L+1", "TPN/R", "SSSC/F/K4", "EDEBT", "USCF_MM", "OLYMPIAD_SB", "WIN"]
    codes.append("OTHER_x")
    items = [
        f"{number}. **Some name** (`{code}`): the sum of opponents' scores. Then Koya."
        for number, code in enumerate(codes, 1)
    ]
    assert lists("## Tie-breaks\n\n" + "\n".join(items)) == [codes]


@pytest.mark.parametrize(
    "rest",
    [
        "\n\n- Buchholz: the sum of the opponents' scores.\n- SB: the scores of beaten opponents.",
        "\n\nPrizes\n\nThe Koya tie-break is printed on the wall chart.",
        " <!-- Tie-breaks: Koya, ARO -->",
    ],
)
def test_one_list_stays_one(rest):
    assert lists(f"Tie-breaks: *Buchholz*, __SB__.{rest}") == [["BH", "SB"]]


def test_a_definition_does_not_rename_a_home_made_entry():
    text = "Tie-breaks:\n1. Buchholz (BH): as usual.\n2. Grit: the number of wins in long games."
    assert lists(text) == [["BH", "OTHER_Grit"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Das Turnier findet vom 1. bis 7. Juni 2026 statt.", JUNE),
        ("Termin: 01.06.-07.06.2026", JUNE),
        ("El torneo se celebra del 1 de junio de 2026 al 7 de junio de 2026.", JUNE),
        ("Турнир проводится с 1 по 7 июня 2026 года.", JUNE),
        ("Le tournoi a lieu du 1er au 7 juin 2026.", JUNE),
        ("Ein Sieg zählt 3 Punkte, ein Remis 1 Punkt und eine Niederlage 0 Punkte.", THREE_POINTS),
    ],
)
def test_provisions_in_other_languages(text, expected):
    assert {key: found.value for key, found in read(text).provisions.items()} == expected


def test_a_draw_may_be_spelt_out():
    found = read("A win scores 1 point, a draw half a point, a loss 0 points.").provisions
    assert [found[key].value for key in THREE_POINTS] == [1, Fraction(1, 2), 0]


def test_a_time_control_may_be_figures_alone():
    found = read("A tie for first place goes to a play-off. The time control is 3+2.").provisions
    assert found["playoff.time_control"].value == "The time control is 3+2"


def test_a_home_made_code_may_have_a_hyphen():
    text = "Tie-breaks:\n1. Koya (KS): as usual.\n2. Buchholz-Sum (OTHER_Buchholz-Sum): their sum."
    assert lists(text) == [["KS", "OTHER_Buchholz-Sum"]]


def test_a_count_of_rounds_opens_no_range_of_days():
    found = read("The event is a Swiss of 7 rounds, from 1 June 2027 to 7 June 2027.").provisions
    assert {"rounds", "start", "end"} <= set(found)


def test_a_section_called_individual_is_no_team_event():
    text = (
        "An individual 9-round Swiss. Tie-breaks: Buchholz, wins.\n\n"
        "A team tournament, Swiss system. Tie-breaks: game points, direct encounter."
    )
    assert [one.system for one in read(text).lists] == ["swiss", "team-swiss"]


@pytest.mark.parametrize(
    "text",
    [
        "Play-off format: two blitz games. If they are still tied, the tie is decided by lot.",
        "Tie-breaks: Buchholz, pairing number, drawing of lots.",
    ],
)
def test_lots_beside_a_label_may_still_settle_ties(text):
    assert "lots-settle-ties" in {one.topic for one in read(text).statements}


SEVEN = "The tournament is a Swiss of 7 rounds. "
OFFERED = "Half-point byes are available. "
LAST = f"{HALF}.last_round"


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("A half-point bye may be requested, but not in the last two rounds.", 5),
        ("Half-point byes are available in any round except the last.", 6),
        (OFFERED + "Byes are not allowed in the final round.", 6),
        (OFFERED + "A bye in the last round scores zero points.", 6),
        ("A half-point bye may be taken no later than round 3.", 3),
        ("A half-point bye may be taken in rounds 1-4, and never in the last round.", 4),
        ("A half-point bye must be requested no later than round 3.", None),
        ("Half-point byes for the last round must be requested before round 2.", None),
        ("Half-point byes are available in any round, including the last round.", None),
        (OFFERED + "Byes may not be cancelled in the last round.", None),
        (OFFERED + "Nobody may take more than one bye in the last two rounds.", None),
        (OFFERED + "Players may not agree a draw in the last round.", None),
    ],
)
def test_the_last_round_for_a_half_point_bye(text, last):
    found = read(SEVEN + text).provisions.get(LAST)
    assert (found and found.sure and found.value) == last


def test_a_round_that_may_be_the_deadline_for_asking_is_uncertain():
    found = read(SEVEN + "A half-point bye may be requested no later than round 3.").provisions
    assert (found[LAST].value, found[LAST].sure) == (3, False)


def test_the_most_byes_may_have_a_sentence_of_their_own():
    found = read(SEVEN + OFFERED + "The maximum number of byes is two.").provisions
    assert found[f"{HALF}.max"].value == 2


def test_age_groups_are_no_date():
    text = "The open is held on Saturday 10 January.\n\nPrizes: Under 8-10-12-14-16."
    assert "start" not in read(text).provisions
