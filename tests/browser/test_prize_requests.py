"""The prize list's Python side, with no browser."""

import html
import io
import json
import re
import zipfile
from fractions import Fraction

import pytest

import c07lint
from c07lint.browser import Page
from c07lint.browser.prize_amounts import Amounts, as_typed
from c07lint.browser.prize_form import form_of
from c07lint.model.errors import UsageError
from tests.shared import ROOT

EXAMPLE = ROOT / "examples/prizes"
TRF, YAML = ((EXAMPLE / name).read_bytes() for name in ("open.trf", "regulations.yaml"))
TABLE = b"""Rank,Name,Rating,Sex,Born,Club,Points
1,Ada Example,2100,f,1990,North,4
2,Bruno Example,1900,m,2010,South,3
2,Cyril Example,1700,m,1960,North,3
4,Dora Example,1500,f,2011,South,2
5,Emil Example,1400,m,1980,East,1
"""
INVITATION = """Harbour Open

The tournament is a Swiss of 7 rounds. Tie-breaks: 1. Buchholz Cut 1 2. Buchholz

Prizes
1st place: 400 EUR
2nd place: 250 EUR
Best woman: 60 EUR
Prizes are shared equally between players on the same points.
"""
CATEGORY = dict.fromkeys(form_of({"categories": [{"name": ""}]}, None)["categories"][0], "")


class Arbiter:
    def __init__(self):
        self.page = Page()

    def ask(self, request, files=None, **given):
        return json.loads(self.page.answer(request, json.dumps(given), files or {}))

    def choose(self, files, **given):
        self.ask("check", files, **given)
        return self.open()

    def open(self):
        self.opened = self.ask("prizes")
        return self.opened

    def type(self, *categories, **fields):
        form = self.opened["form"] | fields
        form |= {"categories": [CATEGORY | one for one in categories]} if categories else {}
        return self.ask("fill_prizes", desk=self.opened["desk"], form=form)

    def download(self, folder, files):
        """What the command makes of the file, beside those that were chosen."""
        saved = self.ask("prize_file", desk=self.opened["desk"])
        assert "Take care" not in saved["note"]
        for name, data in (files | {saved["name"]: saved["text"].encode()}).items():
            (folder / name).write_bytes(data)
        return c07lint.prizes(folder / saved["name"])


@pytest.fixture
def arbiter():
    return Arbiter()


def rows(answer):
    found = re.findall(r'<tr class="award">(.*?)</tr>', answer["html"])
    return [list(map(html.unescape, re.findall(r"<td.*?>(.*?)</td>", one))) for one in found]


def paid(answer):
    return {row[1]: float(row[4] or 0) for row in rows(answer)}


def paid_by_command(listed):
    return {one.name: round(one.amount, 2) for one in listed.awards}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1.000", [1000]),
        ("1,000, 500", [1000, 500]),
        ("1 000; 1'250", [1000, 1250]),
        ("12 500", [12500]),
        ("1.250,50", ["2501/2"]),
        ("1000; 500,50", [1000, "1001/2"]),
        ("12,50", ["25/2"]),
        ("€500, 300 EUR, 200,- €, 100,-", [500, 300, 200, 100]),
        ("500\n300,\n", [500, 300]),
        ("3x100", [100] * 3),
        ("200; 2 × €1.000", [200, 1000, 1000]),
        ("20 x €10", [10] * 20),
    ],
)
def test_amounts_mean_what_they_say(text, meant):
    assert Amounts(None).prizes(text) == list(map(Fraction, meant))


def test_things_stand_among_amounts_and_are_typed_as_they_are_read():
    prizes = [100, "Book", "Book", "2 pens, red", 'A "big" cup']
    assert Amounts(None).prizes('100,Book; 1 x Book; “2 pens, red”, "A "big" cup"') == prizes
    assert Amounts(None).prizes(as_typed(prizes)) == prizes


@pytest.mark.parametrize(
    "text",
    [
        *("500 300 200", "500,300", "500,300,200", "100,50", "1 000 500", "1000 500", "1, 000"),
        *("266.667", "1234.567", "-50", "5k", "100x3", "0x100", "9999x9999", "500/300", "500;;300"),
        *("100 + Cup", "1st 500", "2 books", '"500"', "$500", "500, EUR", "-", "9" * 14, "²"),
    ],
)
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(UsageError):
        Amounts("EUR").prizes(text)


def test_a_table_alone_gives_a_list_and_a_file(arbiter, tmp_path):
    assert "html" not in arbiter.choose({"final.csv": TABLE})
    answer = arbiter.type(
        {"name": "Girls", "places": "40", "sex": "f", "born_from": "2008"},
        {"name": "West", "places": "Book", "club": "West"},
        {"name": "<b>Guests</b>", "places": "10", "players": "emil"},
        places="€1.000; 300; 100",
        split="equal",
    )
    amounts = {"Ada": 1000, "Bruno": 200, "Cyril": 200, "Dora": 40, "Emil": 10}
    assert paid(answer) == {f"{name} Example": amount for name, amount in amounts.items()}
    assert answer["status"] == "Total paid: 1450 EUR of 1450 EUR."
    assert answer["echoes"]["2.players"] == "Emil Example"
    assert "1st in West (Book). Nobody is eligible." in answer["html"]
    assert "typed on the page" in answer["html"]
    assert "<b>" not in answer["html"]
    assert paid_by_command(arbiter.download(tmp_path, {"final.csv": TABLE})) == paid(answer)


@pytest.mark.parametrize(
    ("category", "field"),
    [
        ({"name": "U1800", "places": "50"}, "everybody"),
        ({"name": "All", "places": "50", "sex": "f", "everybody": "yes"}, "everybody"),
        ({"places": "50", "sex": "f"}, "name"),
        ({"name": "Women", "sex": "f"}, "places"),
        ({"name": "U12", "places": "50", "born_from": "12"}, "born_from"),
        ({"name": "A", "places": "5", "born_from": "2010", "born_until": "2000"}, "born_until"),
        ({"name": "A", "places": "5", "rating_from": "1800", "rating_below": "9"}, "rating_below"),
        ({"name": "A", "places": "50", "players": "Nobody"}, "players"),
        ({"name": "A", "places": "50", "players": "Ada; ada example"}, "players"),
    ],
)
def test_a_faulty_category_is_refused_at_its_field(arbiter, category, field):
    arbiter.choose({"final.csv": TABLE})
    answer = arbiter.type({}, category, places="100")
    assert (list(answer["faults"]), "html" in answer) == ([f"1.{field}"], False)


def test_the_form_starts_from_a_regulations_file(arbiter, tmp_path):
    files = {"open.trf": TRF, "regulations.yaml": YAML}
    answer = arbiter.choose(files)
    assert answer["form"]["places"] == "1000; 700; 500; 300; 200"
    assert answer["form"]["categories"][0]["unrated"] == "no"
    assert "those of regulations.yaml" in answer["html"]
    assert arbiter.download(tmp_path, files) == c07lint.prizes(EXAMPLE / "regulations.yaml")
    assert "typed on the page" in arbiter.type(places="50")["html"]
    assert arbiter.ask("start_prizes", desk=0, source=0)["html"] == answer["html"]


@pytest.mark.parametrize("is_pasted", [False, True])
def test_the_form_starts_from_a_document(arbiter, tmp_path, is_pasted):
    files = {"open.trf": TRF} | ({} if is_pasted else {"invitation.txt": INVITATION.encode()})
    answer = arbiter.choose(files, pasted=INVITATION * is_pasted)
    form = answer["form"]
    assert (form["places"], form["currency"], form["split"]) == ("400; 250", "EUR", "equal")
    assert [(one["places"], one["sex"]) for one in form["categories"]] == [("60", "f")]
    assert "Compare them with it" in answer["html"]
    assert paid_by_command(arbiter.download(tmp_path, files)) == paid(answer)


def test_corrections_to_a_document_reach_the_form_and_the_file(arbiter, tmp_path):
    files = {"open.trf": TRF, "invitation.txt": INVITATION.encode()}
    answer = arbiter.choose(files, corrections={"prizes.split": "hort", "rounds": "9"})
    assert answer["form"]["split"] == "hort"
    assert "not finished" in answer["html"]
    listed = arbiter.download(tmp_path, files)
    assert (listed.final, paid_by_command(listed)) == (False, paid(answer))


def test_prizes_of_several_sections_are_offered_and_none_is_guessed(arbiter):
    lists = "Prizes\nOpen A:\n1st: 400 EUR\n2nd: 250 EUR\n\nOpen B:\n1st: 90 EUR\n2nd: 45 EUR\n"
    answer = arbiter.choose({"open.trf": TRF}, pasted=INVITATION.partition("Prizes")[0] + lists)
    assert answer["form"]["places"] == ""
    assert re.findall("Open [AB]", answer["sources"]) == ["Open A", "Open B"]
    assert arbiter.ask("start_prizes", desk=0, source=1)["form"]["places"] == "90; 45"


def test_a_section_keeps_its_own_keys(arbiter, tmp_path):
    festival = b"""system: swiss
prizes: {places: [10]}
sections:
  - {name: A, standings: final.csv}
  - {name: B, results: open.trf, tiebreaks: [SB], prizes: {places: [70, 20]}}
"""
    files = {"festival.yaml": festival, "final.csv": TABLE, "open.trf": TRF}
    assert arbiter.choose(files)["form"]["places"] == "10"
    arbiter.ask("show", event=1)
    answer = arbiter.open()
    assert list(paid(answer).values()) == [70, 20]
    assert paid_by_command(arbiter.download(tmp_path, files)) == paid(answer)


def test_a_file_in_an_archive_is_named_by_its_place_there(arbiter, tmp_path):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("final/open.trf", TRF)
    files = {"all.zip": packed.getvalue()}
    arbiter.choose(files)
    answer = arbiter.type(places="100")
    assert paid_by_command(arbiter.download(tmp_path, files)) == paid(answer)


def test_a_play_off_and_corrections_go_into_the_file(arbiter, tmp_path):
    typed = {"tiebreaks": "BH/C1, BH", "date": "2025-05-01", "unrated": "1400"}
    arbiter.choose({"open.trf": TRF}, corrections=typed)
    assert list(paid(arbiter.type(places="30; 20; 10")))[1:] == ["Bruno Example", "Hugo Example"]
    fields = {"places": "30; 20; 10", "finish": "Hugo; Bruno"}
    assert "cannot be in a play-off for 1st place" in arbiter.type(**fields)["faults"]["finish"]
    answer = arbiter.type(**fields, playoff_places="2nd")
    assert paid(answer) == {"Ada Example": 30, "Hugo Example": 20, "Bruno Example": 10}
    assert "in this order: Hugo Example; Bruno Example." in answer["html"]
    assert "the tie-breaks, BH/C1, BH" in answer["html"]
    listed = arbiter.download(tmp_path, {"open.trf": TRF})
    assert paid_by_command(listed) == paid(answer)
    assert "C.07 2024" in listed.basis


def test_an_edition_that_the_file_cannot_hold_is_told_of(arbiter):
    arbiter.choose({"open.trf": TRF}, corrections={"edition": "2024-08"})
    arbiter.type(places="100")
    saved = arbiter.ask("prize_file", desk=0)
    assert "cannot hold the edition" in saved["note"]
    assert "--edition 2024-08" in saved["text"]


def test_what_was_typed_stays_with_its_event(arbiter):
    arbiter.choose({"open.trf": TRF})
    arbiter.type(places="77")
    arbiter.ask("correct", corrections={"tiebreaks": "SB"})
    assert arbiter.open()["form"]["places"] == "77"
    other = arbiter.choose({"final.csv": TABLE})
    assert other["form"]["places"] == ""
    assert "what you typed for" in other["sources"]
    later = TRF.replace(b"Bruno", b"Boris")
    assert arbiter.choose({"round 7.trf": later})["form"]["places"] == "77"
    blitz = re.sub(rb"012 .*", b"012 Harbour Blitz", TRF)
    assert arbiter.choose({"blitz.trf": blitz})["form"]["places"] == ""
    arbiter.ask("forget")
    assert arbiter.choose({"open.trf": TRF})["form"]["places"] == ""


def test_a_later_table_is_the_same_event(arbiter):
    arbiter.choose({"4.csv": b"Club Cup\nStandings after round 4\n" + TABLE})
    arbiter.type(places="77")
    later = b"Club Cup\nStandings after round 5\n" + TABLE + b"6,Finn Example,1400,m,1980,East,0\n"
    assert arbiter.choose({"5.csv": later})["form"]["places"] == "77"


def test_prizes_typed_for_a_table_stay_when_its_games_are_added(arbiter):
    table, games = (
        (ROOT / "examples/open" / one).read_bytes() for one in ("standings.csv", "open.trf")
    )
    arbiter.choose({"standings.csv": table})
    arbiter.type(places="77")
    assert arbiter.choose({"standings.csv": table, "open.trf": games})["form"]["places"] == "77"


def test_a_notice_loses_its_option(arbiter):
    arbiter.choose({"final.csv": TABLE.replace(b"Emil", b"\xc9mile")})
    told = arbiter.type(places="77")["html"]
    assert "cp1252." in told
    assert "--encoding" not in told


def test_advice_names_fields_and_no_keys(arbiter):
    arbiter.choose({"open.trf": re.sub(rb"(?m)^2[01]2 .*\n", b"", TRF)})
    told = html.unescape(arbiter.type(places="30; 20")["html"])
    assert 'the field "Tie-breaks"' in told
    arbiter.ask("correct", corrections={"tiebreaks": "BH"})
    arbiter.open()
    told += html.unescape(arbiter.type(places="30; 20")["html"])
    assert '"Players on equal points"' in told
    assert "`" not in told
    arbiter.choose({"ranks.csv": TABLE.replace(b"Points", b"Buchholz")})
    status = arbiter.type(places="30", split="hort")["status"]
    assert status.endswith("Add a table with points, or the results.")


def test_regulations_alone_give_no_form(arbiter):
    assert "needs results" in arbiter.choose({}, pasted=INVITATION)["refusal"]
