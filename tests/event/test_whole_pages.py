"""Pages that mix regulations with results, and documents that are understood only in part."""

import pytest

import c07lint
from c07lint.facts.certainty import Doubt
from c07lint.model.regulations import KEYS
from tests.running import write

TABLE = """\
| Rank | Name          | 1 | 2 | 3 | 4 | Points |
|------|---------------|---|---|---|---|--------|
| 1    | Ada Example   | * | 1 | 1 | 1 | 3      |
| 2    | Bruno Sample  | 0 | * | 1 | 1 | 2      |
| 3    | Carla Fiction | 0 | 0 | * | 1 | 1      |
| 4    | Dmitri Madeup | 0 | 0 | 0 | * | 0      |
"""
SEASONS = """\
## Harbour Cup 2026

The cup is a Swiss of 6 rounds. Ties are broken by Buchholz, then Sonneborn-Berger.

## Harbour Cup 2025

The cup is a Swiss of 7 rounds. Ties are broken by Buchholz Cut 1, then number of wins. \
The arbiter is Ada Example.

## Harbour Cup 2024

The cup is a round robin of 3 rounds. Ties are broken by direct encounter, then Koya.

"""


def events(here, text, name="a_md"):
    write(here, **{name: text})
    return c07lint.check(here / name.replace("_", ".")).events


def severities(event):
    return {one.rule: one.severity for one in event.findings}


def test_every_season_is_checked_and_the_table_goes_with_its_own(here):
    found = events(here, SEASONS + TABLE)
    assert [(one.section, one.tiebreaks, one.participants == 4) for one in found] == [
        ("Harbour Cup 2026", ["BH", "SB"], False),
        ("Harbour Cup 2025", ["BH/C1", "WIN"], False),
        ("Harbour Cup 2024", ["DE", "KS"], True),
    ]


def test_an_unread_table_leaves_only_its_own_season_unchecked(here):
    found = events(here, SEASONS + TABLE.replace("| 0 ", "| 1 "))  # both sides win every game
    assert [one.verdict == "unchecked" for one in found] == [False, False, True]
    assert severities(found[-1])["nothing-checked"] == "note"


def test_a_list_beside_a_table_is_kept_if_a_sentence_tells_the_system(here):
    rules = "## Tie-breaks\n\n1. Koya\n2. Sonneborn-Berger\n\n"
    (event,) = events(here, f"The cup is played as a round robin.\n\n{rules}{TABLE}")
    assert event.tiebreaks == ["KS", "SB"]
    assert "the regulations' wording" in event.checked


def test_a_teams_document_may_give_the_points_of_a_game(here):
    text = "Each team has three players. They get 1 point for a win and 1/2 point for a draw."
    (event,) = events(here, text)
    assert severities(event) == {"no-tiebreak-list": "warning"}


def test_a_list_for_a_field_without_unrated_players_needs_no_rule_for_them(here):
    text = (
        "Le tournoi se joue au système suisse en 7 rondes.\n\n"
        "S'il n'y a pas de NC:\n\n- Buchholz\n- Moyenne Elo des adversaires\n"
    )
    (event,) = events(here, text)
    assert "ARO" in event.tiebreaks
    assert "no-rule-for-unrated" not in severities(event)


def test_a_doubt_of_a_list_on_a_web_page_reaches_all_its_items(here):
    page = (
        "<html><body><p>The tournament is a Swiss of 7 rounds.</p>\n"
        "<p>Ties are broken, for example, by:</p>\n<ol>\n<li>Buchholz</li>\n"
        "<li>Sonneborn-Berger</li>\n<li>Tournament performance rating</li>\n</ol></body></html>"
    )
    (event,) = events(here, page, "a_html")
    assert severities(event)["no-rule-for-unrated"] == "note"


@pytest.mark.parametrize("cited", ["C02 art. 13.16.2", "C.02 13.16"])
def test_the_old_article_is_known_in_any_language(here, cited):
    text = f"Turnauksessa pelataan yhdeksän kierrosta. Tasapisteissä noudatetaan kohtaa {cited}."
    (event,) = events(here, text)
    assert severities(event) == {"language-not-understood": "warning", "superseded-edition": "note"}
    assert event.verdict == "unchecked"
    assert not any(one.fix for one in event.findings)


@pytest.mark.parametrize("key", KEYS)
def test_a_doubt_is_told_in_words(key):
    assert Doubt(key, None).subject.startswith(("the ", "whether "))


def test_doubtful_dates_give_one_note(here):
    text = (
        "The tournament is a Swiss of 7 rounds. Ties are broken by Buchholz.\n\n"
        "Dates: 6 to 8 June 2026\n\nRound 1: 5 June 2026, 10:00\n"
    )
    (event,) = events(here, text)
    notes = [one.message for one in event.findings if one.rule == "uncertain-reading"]
    assert notes == ["the first day may have been misread"]


def test_a_long_last_step_that_compares_is_kept(here):
    text = (
        "Le tournoi se joue au système suisse en 7 rondes. Le départage se fait au Buchholz, puis "
        "au Sonneborn-Berger, et enfin pour le club ayant la cotisation annuelle la plus basse."
    )
    (event,) = events(here, text)
    assert [code.partition("_")[0] for code in event.tiebreaks] == ["BH", "SB", "OTHER"]
    assert "undefined-tiebreak" not in severities(event)
