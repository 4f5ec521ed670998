import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.model.span import Prose
from c07lint.model.system import System
from c07lint.prose import understand
from tests.prose.reading import lists, read
from tests.shared import ROOT


def words_at(text, span):
    return text[slice(*span.offsets)]


def test_an_entry_spans_exactly_its_words():
    text = "Ties:\n1. The Buchholz Cut-1\n2. Sonneborn-\nBerger\n3. Games Elected to Play (GE)."
    [found] = read(text).lists
    assert [(entry.meaning, words_at(text, entry.span)) for entry in found.entries] == [
        ("BH/C1", "Buchholz Cut-1"),
        ("SB", "Sonneborn-\nBerger"),
        ("GE", "Games Elected to Play (GE)"),
    ]
    assert (found.entries[0].span.line, found.entries[0].span.column) == (2, 8)


def test_a_statement_spans_its_sentence():
    text = "A round robin. Remaining ties are\r\ndecided by lot. Bring a pen."
    [statement] = read(text).statements
    assert statement.topic == "lots-settle-ties"
    assert words_at(text, statement.span) == "Remaining ties are\r\ndecided by lot."
    assert statement.text == "Remaining ties are decided by lot."
    assert statement.system is System.ROUND_ROBIN


def test_a_cited_article_spans_its_number():
    text = "See C.07.14.6 and articles 16.4 and 16.5.1 of the FIDE Tie-Break Regulations."
    statements = read(text).statements
    assert [s.details["article"] for s in statements] == ["14.6", "16.4", "16.5.1"]
    assert [words_at(text, s.span) for s in statements] == ["14.6", "16.4", "16.5.1"]


@pytest.mark.parametrize(
    ("date", "edition"),
    [
        ("of 2019", "pre-2023"),
        ("in force before September 2023", "pre-2023"),
        ("of 2023", "2023-09"),
        ("of 1.4.2024", "2024-04"),
        ("approved on 07/29/2024", "2024-08"),
        ("(2024-08)", "2024-08"),
        ("approved on 2 February 2026", "2026-03"),
        ("of March 1, 2026", "2026-03"),
    ],
)
def test_a_date_names_an_edition(date, edition):
    [statement] = read(f"We follow the FIDE Tie-Break Regulations {date}.").statements
    assert (statement.topic, statement.details) == ("cites-edition", {"edition": edition})


@pytest.mark.parametrize(
    ("text", "topic", "details"),
    [
        ("The dummy has the player's own score.", "dummy-own-score", {"capped": False}),
        ("The dummy has the player's own score, at most 4.", "dummy-own-score", {"capped": True}),
        ("SB-C1 drops the weakest opponent.", "sb-cut-drops-opponent", {"complete": False}),
        (
            "SB-C1 drops the contribution of the weakest opponent.",
            "sb-cut-drops-opponent",
            {"complete": True},
        ),
        (
            "In tie-breaks forfeits count as games, except as Article 15.2 says.",
            "forfeits-count-as-games",
            {"excepted": True},
        ),
        ("A bye lowers your games elected to play.", "old-name", {"code": "GE"}),
    ],
)
def test_details(text, topic, details):
    assert [(s.topic, s.details) for s in read(text).statements] == [(topic, details)]


def test_the_old_name_in_a_list_is_only_an_entry():
    assert read("Tie-breaks: Buchholz, games elected to play (GE).").statements == ()


def test_a_home_made_tiebreak_keeps_its_definition():
    [found] = read("Ties:\na) Buchholz\nb) Speed: fewer minutes used\nc) Flair").lists
    assert [(entry.meaning, entry.definition) for entry in found.entries] == [
        ("BH", None),
        ("OTHER_Speed", "fewer minutes used"),
        ("OTHER_Flair", None),
    ]


@pytest.mark.parametrize(
    ("text", "systems"),
    [
        ("Tie-breaks: Buchholz.", [None]),
        ("Ties: SB in the round robin, Buchholz in the Swiss.", ["round-robin", "swiss"]),
        ("Open: Swiss.\nMasters: round robin.\n\nTie-breaks: Buchholz.", [None]),
        ("The Open is a Swiss, the Masters a round robin. Open ties: Buchholz.", ["swiss"]),
    ],
)
def test_the_system_of_a_list(text, systems):
    assert [found.system for found in read(text).lists] == systems


def test_a_system_pages_away_still_governs():
    text = "A round robin.\n\n" + "The hall opens at nine.\n\n" * 300 + "Ties: Buchholz."
    assert read(text).lists[0].system is System.ROUND_ROBIN


def test_prose_without_lines_is_located_by_page():
    prose = Prose("Welcome.\n\nTies: Buchholz", "a.pdf", locations=[(0, "page 1"), (10, "page 2")])
    assert understand(prose).lists[0].entries[0].span.location == "page 2"


@pytest.mark.parametrize("text", ["", " \n", "12 34", "Bij gelijke stand beslist Buchholz."])
def test_no_lexicon_fits(text):
    assert read(text).language is None


def test_codes_alone_are_understood():
    assert lists("BH-C1, BH, SB") == [["BH/C1", "BH", "SB"]]


FRAGMENTS = [
    *[
        "Tie-breaks",
        "ties",
        "Buchholz",
        "SB",
        "cut",
        "lots",
        "Swiss",
        "wins",
        "dummy",
        "C.07",
        "art.",
        "May",
        "2024",
        "14.6",
        "i",
        "a",
    ],
    *("round robin", "own score", "the", "then", "1", "2", "1.", "2.", "(a)", "(b)", "²", "\u00ad"),
    *("\n", "\n\n", "\n- ", "-\n", "\r", ",", ":", ";", ".", "(", ")", "|", "-", "/", "'s"),
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25), st.sampled_from(["", " "]))
def test_any_jumble_is_read_with_true_spans(fragments, joint):
    text = joint.join(fragments)
    for found in read(text).lists:
        for entry in found.entries:
            assert entry.text == " ".join(words_at(text, entry.span).split())


def test_importing_reads_no_data():
    program = (
        "import c07lint.prose.lexicon as l, c07lint.prose.patterns as p;"
        "print(l.load_lexicon.cache_info().currsize, p.load_patterns.cache_info().currsize)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "0 0\n"
