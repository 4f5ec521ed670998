"""A festival's document gives one event for each section, as its YAML file would."""

import pytest
import yaml

import c07lint
from tests.events import ALL_PLAYED
from tests.running import checked, run, write

FESTIVAL = """\
# Lakeside Festival

The festival takes place from 3 to 9 August 2026.

Open A: 9-round Swiss.

Open B: 3-round Swiss.

Masters: a round robin for 10 players.

## Tie-breaks

Open A and Open B: Buchholz Cut 1, Sonneborn-Berger.

Masters: direct encounter, Buchholz.

Any remaining tie is decided by drawing of lots.
"""


def sections(here, text):
    write(here, a_md=text)
    events = c07lint.check(here / "a.md").events
    return [(one.section, one.system, one.rounds, one.tiebreaks) for one in events]


def test_each_section_has_its_own_system_rounds_and_list(here):
    assert sections(here, FESTIVAL) == [
        ("Open A", "swiss", 9, ["BH/C1", "SB"]),
        ("Open B", "swiss", 3, ["BH/C1", "SB"]),
        ("Masters", "round-robin", None, ["DE", "BH"]),
    ]


def test_a_ban_is_for_its_own_section_and_shared_text_for_all(here):
    write(here, a_md=FESTIVAL)
    events = c07lint.check(here / "a.md").events
    rules = [{finding.rule for finding in event.findings} for event in events]
    assert ["buchholz-in-round-robin" in one for one in rules] == [False, False, True]
    assert all("drawing-of-lots" in one for one in rules)
    assert {str(event.start) for event in events} == {"2026-08-03"}


def test_a_section_can_be_chosen(here):
    write(here, a_md=FESTIVAL)
    assert checked("a.md", "--section", "masters")["tiebreaks"] == ["DE", "BH"]


@pytest.mark.parametrize(
    "text",
    [
        "The Open is a 7-round Swiss. The Major is a 7-round Swiss. Tie-breaks: Buchholz, Koya.",
        "A 7-round Swiss. Tie-breaks: Buchholz, Koya.\n\nThe junior prize goes to the youngest.",
        "A 7-round Swiss. Tie-breaks: Buchholz, Koya.\n\nA blitz play-off of 2 rounds may follow.",
        "A 7-round Swiss or, with fewer entries, a round robin. Tie-breaks: Buchholz, Koya.",
    ],
)
def test_like_groups_prizes_playoffs_and_fallbacks_make_no_sections(here, text):
    assert sections(here, text) == [(None, "swiss", 7, ["BH", "KS"])]


def test_a_section_may_be_named_after_its_provision(here):
    text = (
        "All events use the Swiss system. We play 7 rounds in the rapid and 11 rounds in the blitz."
    )
    assert sections(here, text) == [("rapid", "swiss", 7, None), ("blitz", "swiss", 11, None)]


def test_a_side_event_leaves_the_main_one_whole(here):
    text = "The tournament is a 9-round Swiss. Tie-breaks: Buchholz, Koya.\n\nBlitz: 13 rounds."
    assert [one[:3] for one in sections(here, text)] == [
        ("Main event", "swiss", 9),
        ("Blitz", "swiss", 13),
    ]


def test_a_rule_books_teams_stay_out_of_its_individual_chapter(here):
    text = (
        "## Individual events\n\nIn a Swiss, ties are broken by Buchholz, then Koya.\n\n"
        "## Team events\n\nEach team has four boards and plays a round robin. "
        "Ties are broken by game points, then direct encounter.\n"
    )
    assert [one[1] for one in sections(here, text)] == ["swiss", "team-round-robin"]


def test_a_list_after_each_section_is_that_sections(here):
    text = (
        "Open: 9-round Swiss.\nTie-breaks: Buchholz, Koya.\n\n"
        "Blitz: 11-round Swiss.\nTie-breaks: Sonneborn-Berger, direct encounter.\n"
    )
    assert [one[3] for one in sections(here, text)] == [["BH", "KS"], ["SB", "DE"]]


def test_any_heading_names_a_section_that_has_a_system_and_a_list(here):
    text = (
        "## Herons\n\nWe play a 9-round Swiss. Tie-breaks: Buchholz, Koya.\n\n"
        "## Otters\n\nWe play a 5-round Swiss. Tie-breaks: Buchholz, Koya.\n"
    )
    assert [(one[0], one[2]) for one in sections(here, text)] == [("Herons", 9), ("Otters", 5)]


def test_a_yaml_file_takes_the_section_that_fits_it(here):
    write(here, a_md=FESTIVAL, a_yaml="system: swiss\nrounds: 9\ndocument: a.md\n")
    event = checked("a.yaml")
    assert event["tiebreaks"] == ["BH/C1", "SB"]
    assert "buchholz-in-round-robin" not in event["rules"]
    assert any("`Open A` fits" in notice for notice in event["notices"])


def test_results_take_the_section_that_fits_them_or_the_one_chosen(here):
    write(here, a_md=FESTIVAL, a_trf=ALL_PLAYED)
    given = ("a.md", "--results", "a.trf")
    event = checked(*given, "--system", "swiss")
    assert event["tiebreaks"] == ["BH/C1", "SB"]
    assert any("`Open B` fits" in notice for notice in event["notices"])
    assert checked(*given, "--section", "Masters")["tiebreaks"] == ["DE", "BH"]


def test_a_draft_has_every_section_with_its_own_provisions(here):
    extra = (
        "\nAn unplayed game counts as a draw against a virtual opponent.\n"
        "\nA tie for first place in Open A is decided by a play-off.\n"
    )
    write(here, a_md=FESTIVAL + extra)
    first, second, masters = yaml.safe_load(run("init", "--from", "a.md", "--output", "-").stdout)[
        "sections"
    ]
    assert (first["name"], first["rounds"], second["rounds"]) == ("Open A", 9, 3)
    assert first["playoff"]["places"] == [1]
    assert first["unplayed_rounds"] == {"dummy": "virtual-opponent"}
    assert "playoff" not in second
    assert "unplayed_rounds" not in masters


def test_fixes_keep_the_sections_apart(here):
    write(here, a_md=FESTIVAL.replace("Cut 1, Sonneborn-Berger", "Cut 1, GE"))
    events = c07lint.check(here / "a.md", fix=True).events
    assert [one.tiebreaks for one in events] == [["BH/C1", "REP"], ["BH/C1", "REP"], ["DE", "BH"]]
    assert "GE" not in (here / "a.md").read_text()
