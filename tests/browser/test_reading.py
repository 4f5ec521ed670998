"""The page's Python side for a document: its reading, corrections, fixed text and wording."""

import html
import json
import re

import pytest

from c07lint.browser import Page
from c07lint.browser.provisions import PROVISIONS, label
from c07lint.model.regulations import KEYS
from c07lint.read.regulations import read_regulations
from tests.documents import docx
from tests.shared import ROOT

SWISS = """The tournament is a Swiss of 9 rounds, from 1 June 2027 to 9 June 2027.

Tie-breaks: Buchholz, Games one Elected to Play, Sonneborn-Berger.

If players are still tied, a drawing of lots decides.

Prizes: 1st 500 EUR, 2nd 300 EUR. Prizes are shared by the Hort system.
"""
FESTIVAL = """# Open A

The tournament is a Swiss of 9 rounds. Tie-breaks: Buchholz, Sonneborn-Berger.

# Masters

The tournament is a round robin. Tie-breaks: direct encounter, Buchholz, Koya.
"""
TYPED = {
    "end": "2027-06-10",
    "rounds": "7",
    "participants": "40",
    "cycles": "1",
    "rated": "yes",
    "norms": "no",
    "pairing": "dubov",
    "acceleration": "baku",
    "scoring.win": "3",
    "scoring.draw": "1",
    "scoring.loss": "0",
    "byes.pairing_allocated": "1",
    "byes.half_point": "yes",
    "byes.half_point.max": "2",
    "byes.half_point.last_round": "4",
    "byes.full_point": "no",
    "remaining_ties": "play-off",
    "playoff": "yes",
    "playoff.places": "1-3",
    "playoff.before_tiebreaks": "no",
    "playoff.format": "Two games",
    "playoff.colours": "By lot",
    "playoff.time_control": "3+2",
    "prizes.split": "equal",
}


@pytest.fixture
def ask():
    page = Page()
    return lambda request, files=None, **given: json.loads(
        page.answer(request, json.dumps(given), files or {})
    )


def text(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def row(answer, name):
    return next(one for one in answer["reading"]["rows"] if one["name"] == name)


def drafted(ask):
    return read_regulations("regulations.yaml", ask("regulations_file")["text"].encode())


def test_every_value_that_the_notice_gave_has_a_field():
    told = {path for path, key in KEYS.items() if key.in_notice}
    assert told - PROVISIONS.keys() == {"start", "unrated"}


def test_values_stand_beside_their_words(ask):
    answer = ask("check", pasted=SWISS)
    assert "understood from the text" not in answer["summary"]
    assert "understood from the text" in ask("report")["html"]
    assert (answer["understood"]["end"], answer["understood"]["rounds"]) == ("2027-06-09", "9")
    assert "Hort</mark>" in row(answer, "prizes.split")["html"]
    assert "3. Sonneborn-Berger (SB)" in text(row(answer, "tiebreaks")["html"])
    assert "Not found" in row(answer, "unrated")["html"]
    assert row(answer, "playoff")["folded"]


def test_an_unknown_language_is_not_taken_for_silence(ask):
    answer = ask("check", pasted="Turnaus pelataan sveitsiläisellä järjestelmällä kesäkuussa. " * 5)
    assert "was not understood" in row(answer, "rounds")["html"]


def test_every_correction_reaches_the_file_the_wording_and_the_report(ask):
    ask("check", pasted=SWISS)
    answer = ask("correct", corrections=TYPED | {"date": "2027-06-02", "unrated": "1500"})
    assert "Typed by you" in row(answer, "rounds")["html"]
    (stated,) = drafted(ask)
    assert (str(stated.start), str(stated.end)) == ("2027-06-02", "2027-06-10")
    assert (stated.rounds, stated.scoring.win, stated.byes.half_point_max) == (7, 3, 2)
    assert (stated.playoff.places, stated.prizes.split) == ((1, 2, 3), "equal")
    assert (stated.unrated, stated.prizes.places) == (1500, (500, 300))
    assert TYPED.keys() <= stated.spans.keys()
    written = ask("wording")["html"]
    assert "7 rounds" in written
    assert not [path for path in TYPED if f"<span>{label(path)}" in written]
    assert '"Sharing of prizes", shared equally' in text(ask("report")["html"])


def test_an_erased_value_is_not_stated(ask):
    ask("check", pasted=SWISS)
    answer = ask("correct", corrections={"remaining_ties": "", "prizes.split": "", "norms": ""})
    assert answer["typed"] == {"remaining_ties": "", "prizes.split": ""}
    assert "drawing-of-lots" not in answer["details"]
    (stated,) = drafted(ask)
    assert (stated.remaining_ties, stated.prizes.split) == (None, None)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"rounds": "nine"}, "whole number"),
        ({"rounds": "0"}, "whole number"),
        ({"end": "2027-05-01"}, "before the first"),
        ({"scoring.win": "3"}, "both a win and a draw"),
        ({"scoring.win": "1", "scoring.draw": "2"}, "at least a draw"),
        ({"playoff.places": "1"}, "needs a yes"),
        ({"playoff": "yes", "playoff.places": "3-1"}, "must be places"),
        ({"byes.half_point": "no", "byes.half_point.max": "1"}, "needs a yes"),
        ({"remaining_ties": "coin"}, "from its list"),
    ],
)
def test_what_cannot_be_is_refused(ask, typed, cause):
    ask("check", pasted=SWISS)
    assert cause in ask("correct", corrections=typed)["refusal"]


def test_the_fixed_text_tells_safe_changes_from_others(ask):
    ask("check", {"rules.txt": SWISS.replace("\n", "\r\n").encode()})
    answer = ask("fixed")
    safe, every = (one["text"] for one in answer["texts"])
    assert "Games one" not in safe + every
    assert ("lots" in safe, "lots" in every) == (True, False)
    assert every.count("\r\n") == SWISS.count("\n")
    labels = re.findall("(Keeps|Changes) the meaning</span>", answer["html"])
    assert labels == ["Keeps", "Changes"]


def test_sections_have_their_own_corrections_and_one_file(ask):
    ask("check", {"festival.md": FESTIVAL.encode()})
    ask("correct", corrections={"rounds": "7"})
    assert ask("show", event=1)["understood"]["rounds"] == ""
    assert [(one.section, one.rounds) for one in drafted(ask)] == [("Open A", 7), ("Masters", None)]
    (fixed,) = ask("fixed")["texts"]
    assert fixed["text"] == FESTIVAL.replace("encounter, Buchholz,", "encounter,")
    assert re.search("Open A.*7 rounds.*Masters.*Koya", text(ask("wording")["html"]))
    ask("correct", corrections={"date": "2025-06-01"})  # before article 8 forbade it
    assert ask("fixed")["texts"] == []
    assert [str(one.start) for one in drafted(ask)] == ["None", "2025-06-01"]


def test_word_gives_passages_and_no_file(ask):
    ask("check", {"festival.docx": docx(FESTIVAL.replace("# ", ""))})
    answer = ask("fixed")
    assert answer["texts"] == []
    assert "with The tournament is a round robin. Tie-breaks: direct encounter, Koya." in text(
        answer["html"]
    )
    assert "paragraph" in answer["html"]


def test_a_yaml_file_and_its_word_document_are_both_fixed(ask):
    yaml = b"system: swiss\ntiebreaks: [BH, GE]\ndocument: rules.docx\n"
    answer = ask("check", {"open.yaml": yaml, "rules.docx": docx(SWISS)})
    assert answer["reading"] is None
    fixed = ask("fixed")
    assert "[BH, REP]" in fixed["texts"][0]["text"]
    assert "rules.docx cannot be rewritten" in fixed["html"]
    ask("correct", corrections={"tiebreaks": "SB"})
    written = text(ask("wording", language="fr")["html"])
    assert "Left out Your own document" in written
    assert ("(SB)" in written, "(BH)" in written) == (True, False)


def test_the_wording_says_what_it_leaves_out(ask):
    extra = "\nTies for first place are decided by a play-off.\n\nPairings are accelerated.\n"
    ask("check", pasted=SWISS + extra)
    before, _, written = ask("wording")["html"].partition("<pre")
    omitted = text(before).partition("Also left out")[2]
    assert "play-off" in omitted.lower()
    assert "Pairings are accelerated." in written
    assert "unnamed" not in written
    assert "Compare every amount" in before


def test_the_wording_invents_no_system_and_no_list(ask):
    ask("check", pasted="The tournament has 9 rounds. Players who are still tied share the place.")
    assert "needs the system" in ask("wording")["refusal"]
    ask("correct", corrections={"system": "swiss"})
    before, _, written = ask("wording")["html"].partition("<pre")
    assert "no list was found" in before
    assert "Buchholz" not in written


def test_a_document_beside_results_is_worded_as_the_fields_have_it(ask):
    games = (ROOT / "examples/wrong-buchholz/open.trf").read_bytes()
    answer = ask("check", {"rules.txt": SWISS.encode(), "open.trf": games})
    assert "2027-06-01, which is not used" in text(row(answer, "date")["html"])
    assert str(drafted(ask)[0].start) == answer["understood"]["date"]
    assert "Last day" in ask("wording")["html"]
    assert ask("fixed")["texts"]


def test_a_users_text_stays_text(ask):
    answer = ask("check", pasted=SWISS.replace("still tied,", "still tied <img src=x>,"))
    ask("correct", corrections={"pairing": "<img src=x>"})
    shown = [one["html"] for one in answer["reading"]["rows"]]
    shown += [ask("wording")["html"]]
    assert "&lt;img" in shown[-1]
    ask("correct", corrections={})
    assert "<img" not in "".join([*shown, ask("fixed")["html"]])
