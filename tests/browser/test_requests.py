"""The page's Python side, with no browser."""

import json
import re

import pytest

from c07lint.browser import Page
from c07lint.read.shorthand import trf_from_shorthand
from tests.documents import docx
from tests.shared import ROOT

EXAMPLE = ROOT / "examples/wrong-buchholz"
YAML, TRF, TABLE = (
    (EXAMPLE / name).read_bytes() for name in ("regulations.yaml", "open.trf", "standings.csv")
)
EVENT = {"regulations.yaml": YAML, "open.trf": TRF, "standings.csv": TABLE}
WORDING = "The tournament is a round robin. Tie-breaks: 1. Direct encounter 2. Buchholz"


@pytest.fixture
def ask():
    page = Page()
    return lambda request, files=None, **given: json.loads(
        page.answer(request, json.dumps(given), files or {})
    )


def rules(answer):
    assert "could not be read" not in answer["summary"]
    return re.findall(r'data-rule="(.*?)"', answer["details"])


def test_an_event_is_understood_and_every_row_is_shown(ask):
    answer = ask("check", EVENT)
    assert "tiebreak-value-differs" in rules(answer)
    assert answer["understood"] == {
        "date": "2026-09-12",
        "edition": "2026-03",
        "system": "swiss",
        "tiebreaks": "BH, SB",
        "unrated": "",
    }
    assert "For the working, choose the name" in answer["details"]
    assert len(set(re.findall(r'data-number="(\d+)"', answer["details"]))) == 11


@pytest.mark.parametrize("named", [b"open.trf", b"../../games/a.trf", b"C:\\games\\a.trf"])
def test_files_are_one_event_whatever_the_yaml_calls_them(ask, named):
    files = {"a.yml": YAML.replace(b"open.trf", named), "b.txt": TRF, "c (1).csv": TABLE}
    assert rules(ask("check", files)) == rules(ask("check", EVENT))


@pytest.mark.parametrize("named", ["rules.docx", "papers/other.docx", "../other.docx"])
def test_a_document_joins_the_yaml_that_names_one(ask, named):
    yaml = f"system: round-robin\ndocument: {named}".encode()
    answer = ask("check", {"a.yaml": yaml, "rules.docx": docx(WORDING)})
    assert "buchholz-in-round-robin" in rules(answer)


def test_a_festivals_files_are_found_by_name(ask):
    yaml = b"system: swiss\nsections: [{name: A, results: x/a.trf}, {name: B, results: b.trf}]"
    files = {"all.yaml": yaml, "a.trf": TRF, "B.TRF": TRF}
    assert ask("check", files)["status"] == "2 sections checked."
    assert "Hugo Example" in ask("working", event=1, numbers=[8])["title"]
    assert ask("check", files | {"c.trf": TRF})["status"] == "3 events checked."


def test_a_file_that_is_named_but_not_chosen_is_asked_for(ask):
    answer = ask("check", {"regulations.yaml": YAML, "open.trf": TRF})
    assert "standings.csv&#34;, which has not been added" in answer["summary"]
    assert "passed only in part" in answer["summary"]


@pytest.mark.parametrize("others", [{"open.trf": TRF}, EVENT])
def test_two_results_are_two_events(ask, others):
    assert ask("check", others | {"b.trf": TRF})["status"] == "2 events checked."


def test_an_unreadable_file_hides_no_other(ask):
    answer = ask("check", {"open.trf": TRF, "photo.png": b"\x89PNG\r\n\x1a\n\0\0"})
    assert "photo.png" in answer["summary"]
    assert "Hugo Example" in answer["details"]


def test_results_with_no_ranking_still_give_standings_and_workings(ask):
    trf = trf_from_shorthand("1: 2w0\n2: 1b1").encode()
    answer = ask("check", {"a.trf": trf}, corrections={"tiebreaks": "SB"})
    assert re.findall(r'data-number="(\d+)"', answer["details"]) == ["2", "1"]
    assert "Sonneborn-Berger" in ask("working", event=0, numbers=[2])["html"]


@pytest.mark.parametrize("text", [WORDING, "system: round-robin\ntiebreaks: [BH]"])
def test_pasted_text(ask, text):
    assert "buchholz-in-round-robin" in rules(ask("check", pasted=text))


def test_a_correction_outranks_the_files(ask):
    answer = ask("check", EVENT, corrections={"edition": "2024-08"})
    assert "tiebreak-value-differs" not in rules(answer)


@pytest.mark.parametrize("field", ["date", "edition", "system", "tiebreaks", "unrated"])
def test_a_senseless_correction_is_refused(ask, field):
    assert ask("check", EVENT, corrections={field: "zzz"})["refusal"]


def test_the_calculator(ask):
    assert "3.5 + 4 + 3 + 2.5" in ask("calculate", rounds="3.5:1 4:= 3:1 2.5:0")["html"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.trf", b""), ("a.trf", b"001 ??"), ("a.csv", b""), ("a.yaml", b"system: [")],
)
def test_a_rejected_file_blocks_nothing(ask, name, data):
    answer = ask("check", {name: data, "open.trf": TRF, "standings.csv": TABLE})
    assert name in answer["summary"]
    assert "open.trf, standings.csv" in answer["summary"]


def test_a_chosen_folder_is_read_as_the_command_reads_one(ask):
    files = {f"inbox/{folder}/{name}": data for name, data in EVENT.items() for folder in "ab"}
    answer = ask("check", files | {"inbox/../../photo.png": b"\x89PNG\r\n\x1a\n\0\0"})
    assert (answer["status"], "1 file passed over" in answer["overview"]) == (
        "2 events checked.",
        True,
    )
    assert "same-games-twice" in rules(ask("show", event=1))


def test_corrections_stay_with_their_event_when_its_table_is_added(ask):
    ask("check", {"open.trf": TRF}, corrections={"date": "2025-01-04"})
    assert ask("check", EVENT)["typed"] == {"date": "2025-01-04"}
    ask("forget")
    assert ask("check", EVENT)["typed"] == {}
