"""The round that is paired but not yet played. Expected values follow from C.04's text."""

import json
import random

import pytest

import c07lint
from c07lint.facts.pairings.legal import _can_all_meet
from c07lint.read.shorthand import trf_from_shorthand
from c07lint.report import html, markdown, text
from c07lint.report import json as as_json
from tests.pairings.finding import findings, verdicts

HEAD = "042 2026/06/01\n142 5\n192 FIDE_DUTCH\n"
# After two rounds: 1 has 2 points; 2, 3, 5 and 6 have 1; 4 has none.
PLAYED = ("4w1 2b1", "5b1 1w0", "6w1 5b0", "1b0 6w0", "2w0 3w1", "3b0 4b1")
LAWFUL = "3w 6b 1b 5w 4b 2w"
REMATCH = "3w 5w 1b 6b 2b 4w"


def event(new, head=HEAD):
    """`new` has a cell for each player, and `.` for a blank."""
    rows = zip(PLAYED, new.split(), strict=True)
    return head + "".join(
        f"{n}: {old} {cell.strip('.')}\n" for n, (old, cell) in enumerate(rows, 1)
    )


@pytest.fixture
def check(tmp_path):
    def run(results, **options):
        (tmp_path / "open.trf").write_text(trf_from_shorthand(results))
        return c07lint.check(tmp_path / "open.trf", **options)

    return run


def test_a_lawful_round_can_be_posted_and_the_answer_has_its_limit(check):
    found = check(event(LAWFUL)).events[0].new_round
    assert (found.round, found.verdict, found.games, found.unplayed) == (3, "ready", 3, 3)
    assert "--replay" in found.not_checked[0]


@pytest.mark.parametrize("new", ["4b 3b 2w 1w 6b 5w", "4b 3b= 2w= 1w 6b 5w"])
def test_a_rematch_is_an_error_before_it_is_played(check, new):
    (report,) = check(event(new)).events
    (found,) = report.findings
    assert (found.rule, found.severity) == ("repeat-pairing", "error")
    assert "on board 1 (not yet played)" in found.message
    assert report.new_round.verdict == "blocked"


def test_a_third_white_names_its_board():
    # Board 1 has the leader. Of 2-6 and 5-4, the first has the greater sum of scores.
    found = findings(event("3w 6b 1b 5b 4w 2w"))
    assert {one.rule for one in found} == {"colour-imbalance", "colour-three-in-a-row"}
    assert all("on board 3 (not yet played)" in one.message for one in found)
    assert {one.severity for one in found} == {"error"}


def test_a_forbidden_pair_is_found_before_it_plays():
    results = event(LAWFUL, HEAD + "260   1   5    2    6\n")
    assert verdicts(results) == {"forbidden-pairing-made": "warning"}


def test_players_left_out_are_named():
    (found,) = findings(event("3w 6b 1b . . 2w"))
    assert (found.rule, found.severity) == ("player-not-paired", "warning")
    assert "Player 4 (4) and Player 5 (5)" in found.message


@pytest.mark.parametrize(
    "results",
    [
        event("3w 6b 1b Z H 2w"),
        event("3w 6b 1b . . 2w") + "240 Z   3    4    5\n",
        event("3w1 6b1 1b0 . . 2w0"),  # the round is over
        event(LAWFUL) + "7:\n",  # entered, and not yet there
    ],
)
def test_who_is_not_left_out(results):
    assert verdicts(results) == {}


def test_a_blank_is_only_a_note_where_the_file_writes_absences_so():
    assert verdicts(event("3w 6b 1b . . 2w") + "7:\n") == {"player-not-paired": "note"}


def test_an_old_fault_does_not_hold_up_the_new_round(check):
    results = "1: 2w1 3b1 2b1 4w\n2: 1b0 4w1 1w0 3b\n3: 4w1 1w0 4b= 2w\n4: 3b0 2b0 3w= 1b\n"
    (report,) = check(HEAD + results).events
    assert (report.verdict, report.new_round.verdict) == ("failed", "ready")


@pytest.mark.parametrize(
    ("results", "options"),
    [
        (event(REMATCH), {"ignore": "repeat-pairing,colour-imbalance,colour-three-in-a-row"}),
        (event(LAWFUL), {"replay": True, "date": "2025-06-01"}),
        (event("3- 6- 1- 5- 4- 2-"), {}),
        # A third White for 5 against the leader is lawful only if this round is the last.
        (event("5b 6b 4w 3b 1w 2w", "192 FIDE_DUTCH\n"), {}),
    ],
)
def test_what_was_not_checked_is_not_cleared(check, results, options):
    assert check(results, **options).events[0].new_round.verdict == "unchecked"


def test_a_finished_round_gets_no_answer(check):
    assert check(event("3w1 6b1 1b0 5w= 4b= 2w0")).events[0].new_round is None


def test_every_report_leads_with_the_dutch_boards(check):
    pytest.importorskip("gacrux")
    report = check(HEAD + "1: 4w\n2: 3b\n3: 2w\n4: 1b\n", replay=True)
    found = json.loads(as_json.render(report))["events"][0]["new_round"]
    assert found["verdict"] == "review"
    assert [(one["dutch_board"], one["dutch"]) for one in found["differing_boards"]] == [
        (1, "Player 1 (1) - Player 3 (3)"),
        (2, "Player 4 (4) - Player 2 (2)"),
    ]
    for page in (form.render(report) for form in (text, markdown, html)):
        assert page.index("Round 1 needs") < page.index("By the Dutch") < page.index("C.07")


def test_a_second_bye_is_a_note_only_where_nobody_else_could_have_it():
    forced = "1: 2w+ 3b1 U\n2: 1b- U 3w1\n3: U 1w0 2b0\n"
    assert verdicts(HEAD + forced) == {"repeat-bye": "note"}
    assert verdicts(HEAD + "1: 2w+ U\n2: 1b- 3w1\n3: U 2b0\n") == {"repeat-bye": "error"}


def test_a_rematch_is_a_note_once_all_have_met():
    results = "1: 2w1 3b1 4w1 2b\n2: 1b0 4w1 3b1 1w\n3: 4b1 1w0 2w0 4b\n4: 3w0 2b0 1b0 3w\n"
    assert verdicts(HEAD + results) == {"repeat-pairing": "note"}


@pytest.mark.parametrize(
    ("head", "pairing", "severity"),
    [
        ("192 CUSTOM_SWISS\n", None, "note"),
        ("", "by the ladder in annex 2", "note"),
        ("", "our own variant of the Dutch system", "note"),
        ("", "Swiss-Manager", "error"),
        ("", "Schweizer System", "error"),
    ],
)
def test_a_method_of_ones_own_is_not_held_to_the_colour_limits(head, pairing, severity):
    regulations = "system: swiss\nrounds: 5\n" + (f"pairing: {pairing}\n" if pairing else "")
    found = verdicts(event("3w 6b 1b 5b 4w 2w", head), regulations)
    assert set(found.values()) == {severity}


def test_whether_all_can_meet_agrees_with_trying_every_pairing():
    def tried(left, apart):
        return not left or any(
            tried([n for n in left[1:] if n != other], apart)
            for other in left[1:]
            if other not in apart[left[0]]
        )

    draw = random.Random(1)
    for _ in range(300):
        apart = {number: set() for number in range(draw.choice((2, 4, 6, 8)))}
        for one in apart:
            for other in range(one):
                if draw.random() < 0.55:
                    apart[one].add(other)
                    apart[other].add(one)
        assert _can_all_meet(apart, ()) == tried(list(apart), apart)
