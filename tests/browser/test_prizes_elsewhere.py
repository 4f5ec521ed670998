"""The prize form agrees with what stands under "Check an event"."""

import pytest

from c07lint.read.regulations import read_regulations
from tests.browser.driving import EXAMPLE
from tests.browser.test_prize_requests import (
    INVITATION,
    TABLE,
    TRF,
    YAML,
    Arbiter,
    paid,
    paid_by_command,
)

DOCUMENT = {"invitation.txt": INVITATION.encode(), "table.csv": TABLE}
SECTIONS = b"""Harbour Open

The tournament is a Swiss of 7 rounds. Tie-breaks: 1. Buchholz Cut 1 2. Buchholz

Prizes

Open A: 1st 400 EUR, 2nd 250 EUR
Open B: 1st 200 EUR, 2nd 100 EUR
"""


@pytest.fixture
def arbiter():
    return Arbiter()


def drafted(arbiter):
    return read_regulations("regulations.yaml", arbiter.ask("regulations_file")["text"].encode())


def test_the_list_follows_the_tiebreaks_that_the_field_shows(arbiter, tmp_path):
    files = {name: (EXAMPLE / name).read_bytes() for name in ("open.trf", "standings.csv")}
    assert arbiter.ask("check", files)["understood"]["tiebreaks"] == "BH, SB"
    arbiter.open()
    answer = arbiter.type(places="500; 400; 300; 150", split="none")
    assert "columns are used: BH, SB" in answer["html"]
    assert "Type it in the field" not in answer["html"]
    assert sorted(paid(answer).values()) == [150, 300, 400, 500]
    assert paid_by_command(arbiter.download(tmp_path, files)) == paid(answer)
    assert arbiter.ask("show")["typed"] == {}


@pytest.mark.parametrize("files", [DOCUMENT, {"regulations.yaml": YAML, "open.trf": TRF}])
def test_typed_prizes_reach_the_wording(arbiter, files):
    arbiter.choose(files)
    arbiter.type({"name": "Veterans", "places": "33", "born_until": "1960"}, places="777; 555")
    wording = arbiter.ask("wording")["html"]
    assert all(one in wording for one in ("777", "555", "Veterans", "those typed under"))
    assert "400" not in wording
    arbiter.type(places="500 300")
    assert "needs mending" in arbiter.ask("wording")["refusal"]


def test_typed_prizes_reach_the_regulations_file(arbiter):
    arbiter.choose(DOCUMENT)
    arbiter.type(places="777; 12.50; Book", split="hort")
    [stated] = drafted(arbiter)
    assert (stated.prizes.places, stated.prizes.split) == ((777, 12.5, "Book"), "hort")


def test_typed_prizes_go_to_the_section_that_they_began_from(arbiter):
    opened = arbiter.choose({"invitation.txt": SECTIONS, "table.csv": TABLE})
    arbiter.type(places="777")
    assert "not clear which section" in arbiter.ask("regulations_file")["note"]
    assert "not clear which section" in arbiter.ask("wording")["html"]
    arbiter.opened = arbiter.ask("start_prizes", desk=opened["desk"], source=1)
    arbiter.type(places="777")
    assert [one.prizes.places for one in drafted(arbiter)] == [(400, 250), (777,)]


@pytest.mark.parametrize(
    ("name", "path", "first", "second"),
    [
        ("split", "prizes.split", "hort", "none"),
        ("remaining_ties", "remaining_ties", "lots", "shared"),
    ],
)
def test_two_fields_for_one_value_agree(arbiter, name, path, first, second):
    arbiter.choose(DOCUMENT)
    arbiter.type(**{name: first}, places="777")
    assert arbiter.ask("show")["understood"][path] == first
    arbiter.ask("correct", corrections={path: second})
    assert (arbiter.open()["form"][name], arbiter.opened["form"]["places"]) == (second, "777")
    undone = arbiter.ask("correct", corrections={})
    assert arbiter.open()["form"][name] == undone["understood"][path]
    assert arbiter.ask("show")["typed"] == {}


def test_a_file_that_begins_a_notice_keeps_its_name(arbiter):
    arbiter.choose({"table.csv": TABLE.replace(b"Dora", "Dörte".encode("cp1252"))})
    listed = arbiter.type(places="100")["html"]
    assert "table.csv is not UTF-8" in listed
    assert "--encoding" not in listed


def test_a_tiebreak_of_the_events_own_goes_by_its_name(arbiter):
    files = {name: (EXAMPLE / name).read_bytes() for name in ("open.trf", "standings.csv")}
    checked = arbiter.ask("check", files, corrections={"tiebreaks": "OTHER_Young_age, BH"})
    assert "Young age, and the ties that reach it" in checked["details"]
    arbiter.open()
    assert "Young age is not computed" in arbiter.type(places="100")["html"]
