"""`check --replay`, on events that gacrux paired and on ones altered afterwards."""

import random
import re
import sys

import pytest

from c07lint.api.check import check
from c07lint.cli.output import progress_bar
from c07lint.facts.replay import engine
from tests.dutch import dutch_event
from tests.running import checked, run, write
from tests.shared import SHARED, needs_shared

ROUND = "142 3\n1: 3w1\n2: 4b1\n3: 1b0\n4: 2w0"
HEAD = "042 2026/06/01\n192 FIDE_DUTCH\n"
PLAIN = {"baku": False, "byes": 0, "forfeits": 0, "leavers": 0, "late": 0}


def replayed(folder, text=None, **files):
    write(folder, **files)
    if text:
        (folder / "open.trf").write_text(text)
    return checked(folder, "--replay", "--select", "replay")


def without(text, *records):
    return "".join(line for line in text.splitlines(True) if not line.startswith(records))


def agrees(event):
    every = f"in {event['rounds']} of {event['rounds']} round"
    return not event["rules"] and any(every in notice for notice in event["notices"])


def exchange_black_players(text, round_number):
    """On the boards of the two first players with White; gives the text and the four numbers."""
    lines = text.splitlines()
    rows = {int(line[4:8]): index for index, line in enumerate(lines) if line.startswith("001")}
    at = 81 + 10 * round_number
    whites = [number for number, row in rows.items() if lines[row][at + 5] == "w"][:2]
    blacks = [int(lines[rows[white]][at : at + 4]) for white in whites]
    for white, black in zip(whites, reversed(blacks), strict=True):
        for number, cell in ((white, f"{black:4} w ="), (black, f"{white:4} b =")):
            line = lines[rows[number]]
            lines[rows[number]] = line[:at] + cell + line[at + 8 :]
    return "\n".join(lines), whites, blacks


@pytest.mark.parametrize("seed", range(12))
def test_a_lawful_event_agrees(tmp_path, seed):
    text = dutch_event(seed, baku=seed % 2 == 0, byes=0.08, forfeits=0.1, late=0.15)
    assert agrees(replayed(tmp_path, text))


@pytest.mark.parametrize("seed", range(4))
def test_baku_and_the_first_colour_need_not_be_spelled_out(tmp_path, seed):
    assert agrees(replayed(tmp_path, without(dutch_event(seed, baku=True), "250", "152")))


def test_baku_may_come_from_the_regulations(tmp_path):
    text = without(dutch_event(1, baku=True), "250", "192")
    assert "pairing-differs" in replayed(tmp_path, text)["rules"][0]
    regulations = "{system: swiss, pairing: Dutch, acceleration: baku, results: open.trf}"
    assert agrees(replayed(tmp_path, open_yaml=regulations))


def test_forfeits_need_no_colours(tmp_path):
    text = re.sub(r" [wb] ([+-])", r" - \1", dutch_event(2, forfeits=0.2))
    assert agrees(replayed(tmp_path, text))


@pytest.mark.parametrize(
    "games",
    [
        "142 3\n2: 7w1\n5: 9b1\n7: 2b0\n9: 5w0",
        "142 3\n1: 3w\n2: 4b1\n3: 1b\n4: 2w0",
        "142 3\nXXP 1 3\n1: 4w1\n2: 3b1\n3: 2w0\n4: 1b0",
        "162  W 3.0    D 1.0\n" + ROUND,
    ],
    ids=["gaps", "pending", "forbidden", "three points"],
)
def test_what_steers_the_pairing_reaches_the_engine(tmp_path, games):
    assert agrees(replayed(tmp_path, open_trf=HEAD + games))


def test_two_boards_exchanged_are_found(tmp_path):
    lawful = dutch_event(3, size=20, rounds=5, **PLAIN)
    text, (first, second), (one, other) = exchange_black_players(lawful, 5)
    (finding,) = replayed(tmp_path, text)["findings"]
    assert finding["message"].startswith("round 5 differs") and "2 of 10" in finding["message"]
    rows = [re.findall(r"\((\d+)\)", line) for line in finding["details"][1:3]]
    boards = [[int(number) for number in row] for row in rows]
    assert sorted(row[:2] for row in boards) == [[first, other], [second, one]]
    assert sorted(row[2:] for row in boards) == [[first, one], [second, other]]


def test_several_rounds_are_one_finding(tmp_path):
    text, _, _ = exchange_black_players(dutch_event(3, size=20, rounds=5, **PLAIN), 1)
    (finding,) = replayed(tmp_path, text)["findings"]
    assert finding["message"].startswith("rounds 1")


@needs_shared
@pytest.mark.parametrize("name", ["frome-open-2026", "arad-open-2026"])
def test_changes_after_round_1_was_paired_do_not_mislead_later_rounds(name):
    results = SHARED / "corpus" / "events" / name / "results.trf"
    (finding,) = checked(results, "--replay", "--select", "replay")["findings"]
    assert finding["message"].startswith("round 1 differs")


def test_only_an_undated_event_is_asked_for_its_date(tmp_path):
    write(tmp_path, open_trf="192 FIDE_DUTCH\n142 3\n1: 4w1\n2: 3b1\n3: 2w0\n4: 1b0")
    assert "`--date`" in run("check", tmp_path, "--replay").stdout
    assert "`--date`" not in run("check", tmp_path, "--replay", "--date", "2026-06-01").stdout


def test_a_bye_on_too_high_a_score_is_told_once(tmp_path):
    games = "142 3\n1: 3w1 U\n2: 4b1 5w1\n3: 1b0 4w1\n4: 2w0 3b0\n5: U 2b0"
    (finding,) = replayed(tmp_path, open_trf=HEAD + games)["findings"]
    assert "round 2, Player 1 (1) has the bye on a score of 1" in finding["message"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a_yaml": "{system: swiss}"}, "no results"),
        ({"a_trf": "042 2026/01/31\n192 FIDE_DUTCH\n" + ROUND}, "before 1 February 2026"),
        ({"a_trf": "192 BERGER_ROUNDROBIN\n" + ROUND}, "round robin"),
        ({"a_trf": "192 FIDE_DUBOV\n" + ROUND}, "FIDE_DUBOV"),
        ({"a_trf": "192 FIDE_DUTCH_2017\n" + ROUND}, "FIDE_DUTCH_2017"),
        ({"a_trf": "192 CUSTOM_SWISS\n" + ROUND}, "CUSTOM_SWISS"),
        ({"a_trf": HEAD + ROUND, "a_yaml": "{system: swiss, pairing: Lim}"}, "`Lim`"),
        ({"a_trf": HEAD + ROUND, "a_yaml": "{system: swiss, acceleration: ours}"}, "`ours`"),
        ({"a_trf": HEAD + "1: 2w1\n2: 1w0"}, "contradict"),
        ({"a_trf": HEAD + "1: 2-1\n2: 1-0"}, "colours"),
        ({"a_trf": HEAD + "142 3\n1: 2w1 2b1\n2: 1b0 1w0"}, "round 2 was skipped"),
    ],
)
def test_a_skipped_replay_says_why(tmp_path, files, reason):
    event = replayed(tmp_path, **files)
    (finding,) = event["findings"]
    assert reason in finding["message"] and "skipped" in finding["message"]
    assert event["status"] == 0


def test_a_ranking_crosstable_is_skipped(tmp_path):
    table = (
        "Rank,Name,1.Rd,2.Rd,Pts\n1,Ada Example,3w1,2b1,2\n2,Ben Sample,4b1,1w0,1\n"
        "3,Cy Specimen,1b0,4w1,1\n4,Di Instance,2w0,3b0,0\n"
    )
    write(tmp_path, open_csv=table)
    event = checked(tmp_path / "open.csv", "--replay", "--select", "replay", "--system", "swiss")
    assert "no pairing numbers" in event["findings"][0]["message"]


def test_without_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gacrux", None)
    (finding,) = replayed(tmp_path, open_trf=HEAD + ROUND)["findings"]
    assert "c07lint[pairings]" in finding["help"]
    assert run("rule", "pairing-differs").exit_code == 0
    assert run("rule", "--test", "replay").exit_code == 0


def test_a_failing_engine_is_a_note_and_disturbs_nothing(tmp_path, monkeypatch):
    def fail(*_):
        sys.stdout.write("noise")
        raise KeyError(random.random())

    monkeypatch.setattr("gacrux.pairingdutch.pairing_dutch", fail)
    state = random.getstate()
    (finding,) = replayed(tmp_path, open_trf=HEAD + ROUND)["findings"]
    assert "the engine failed (KeyError" in finding["message"]
    assert random.getstate() == state


def test_nothing_is_replayed_unasked(tmp_path, monkeypatch):
    monkeypatch.delattr(engine.Engine, "pair")
    write(tmp_path, open_trf=HEAD + ROUND)
    event = checked(tmp_path, "--select", "replay")
    assert not event["rules"] and not any("replay" in notice for notice in event["notices"])


def test_progress_is_drawn_on_a_terminal_only(tmp_path, capsys, monkeypatch):
    (tmp_path / "open.trf").write_text(dutch_event(1, rounds=5))
    assert run("check", tmp_path, "--replay").stderr == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress_bar("Replaying rounds") as progress:
        check(tmp_path, replay=True, progress=progress)
    assert "5/5" in capsys.readouterr().err
