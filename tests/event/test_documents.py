"""Regulations as organisers write them, through the whole check."""

import json

import pytest

import c07lint
from c07lint.lint.catalogue import rule_files
from c07lint.resources import data_file
from c07lint.tiebreak.editions import edition, has_article
from tests.events import ALL_PLAYED
from tests.running import checked, run, write
from tests.shared import ROOT, SHARED, needs_shared

INVITATION = """\
# Example Open

The tournament is a 3-round Swiss, played from 3 to 5 May 2025. Pairings follow the Dutch system.

Ties are broken by:

1. Buchholz Cut 1
2. Sonneborn-Berger
3. Drawing of lots
"""


def test_a_document_needs_nothing_filled_in(here):
    write(here, rules_md=INVITATION)
    event = checked("rules.md")
    assert (event["system"], event["rounds"], event["edition"]) == ("swiss", 3, "2024-08")
    assert event["tiebreaks"] == ["BH/C1", "SB"]
    assert any("understood" in notice and "BH/C1, SB" in notice for notice in event["notices"])


def test_last_years_dates_do_not_hide_this_years_faults(here):
    write(here, rules_md=INVITATION)
    (finding,) = checked("rules.md")["findings"]
    assert (finding["rule"], finding["line"]) == ("drawing-of-lots", 9)
    assert "for the next event" in finding["message"]
    assert checked("rules.md", "--date", "2025-05-03")["rules"] == []


def test_a_comment_silences_a_line_of_markdown(here):
    silenced = INVITATION.replace("lots\n", "lots <!-- c07lint: ignore[drawing-of-lots] -->\n")
    write(here, rules_md=silenced)
    event = checked("rules.md")
    assert (event["rules"], event["ignored"]) == ([], 1)


def test_a_document_gives_the_list_for_the_results_beside_it(here):
    write(here, rules_md=INVITATION, open_trf="042 2026/06/01\n" + ALL_PLAYED)
    event = checked(".")
    assert (event["files"], event["edition"]) == (["rules.md", "open.trf"], "2026-03")
    assert event["tiebreaks"] == ["BH/C1", "SB"]


def test_a_yaml_file_and_its_document_disagree(here):
    keys = "system: swiss\nrounds: 5\ntiebreaks: [BH, SB]\ndocument: rules.md"
    write(here, rules_md=INVITATION, open_yaml=keys)
    event = checked(".", "--select", "text-differs")
    assert event["files"] == ["open.yaml", "rules.md"]
    places = [(one["file"], one["related"][0]["line"]) for one in event["findings"]]
    assert places == [("rules.md", 2), ("rules.md", 3)]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("The tournament is a 5-round Swiss. The entry fee is 20 euros.", "no-tiebreak-list"),
        (
            "Turnauksessa pelataan yhdeksän kierrosta, ja vertailu ratkaisee.",
            "language-not-understood",
        ),
    ],
)
def test_a_document_that_was_not_understood_never_passes(here, text, rule):
    write(here, rules_txt=text)
    event = checked("rules.txt")
    assert (event["status"], rule in event["rules"]) == (1, True)


def test_a_leaflet_that_looks_like_yaml_is_a_document(here):
    write(here, rules_txt="System: Swiss\nRounds: 7\nTiebreaks: Buchholz, Sonneborn-Berger\n")
    assert checked("rules.txt")["tiebreaks"] == ["BH", "SB"]


def test_a_folder_passes_over_documents_about_something_else(here):
    write(here, README_md="# Minutes\n\nThe club meets on Tuesdays.", open_trf=ALL_PLAYED)
    assert checked(".")["files"] == ["open.trf"]


@pytest.mark.parametrize(
    ("edition_name", "article", "exists"),
    [
        *(("2026-03", "16.4.1", True), ("2024-08", "16.4.1", False), ("2024-08", "16.4", True)),
        *(("2026-03", "14.1.1.d", True), ("2026-03", "17", False), ("2026-03", "7.9", False)),
        *(("2024-04", "4.1.1", False), ("2024-08", "7.8", False), ("pre-2023", "17", None)),
    ],
)
def test_which_articles_an_edition_has(edition_name, article, exists):
    assert has_article(edition(edition_name), article) is exists


def test_the_table_of_articles_names_only_rules_that_exist():
    named = {
        name for entry in data_file("articles.yaml").values() for name in entry.get("rules", ())
    }
    assert named - set(rule_files()) == set()


@needs_shared
def test_the_development_cases_as_documents(tmp_path):
    wording = {path.stem for path in (ROOT / "rules/wording").glob("*.yaml")}
    lines = (SHARED / "corpus/wording/cases.jsonl").read_text(encoding="utf-8").splitlines()
    wrong = []
    for case in map(json.loads, lines):
        (path := tmp_path / f"{case['id']}.txt").write_text(case["text"], encoding="utf-8")
        event, *others = c07lint.check(path, date="2026-06-01").events
        fired = {finding.rule for one in (event, *others) for finding in one.findings} & wording
        if fired != set(case["expect"]) or case["tiebreaks"] not in (None, event.tiebreaks):
            wrong.append((case["id"], sorted(fired), event.tiebreaks))
    assert wrong == []


def test_a_comment_alone_silences_the_next_line_of_markdown(here):
    comment = "<!-- c07lint: ignore[buchholz-in-round-robin] -->"
    write(here, rules_md=f"The event is a round robin.\n\n{comment}\nTie-breaks: Buchholz, Koya.\n")
    event = checked("rules.md")
    assert (event["rules"], event["ignored"]) == ([], 1)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "pt", "ru"])
def test_a_playoff_is_not_read_back_as_its_opposite(here, language):
    playoff = "{places: [1], before_tiebreaks: true, format: blitz, time_control: 3+2}"
    keys = "system: swiss\nrounds: 7\ntiebreaks: [BH, SB]\nremaining_ties: play-off\n"
    write(here, a_yaml=f"{keys}playoff: {playoff}")
    run("render", "a.yaml", "--lang", language, "--output", "a.md")
    assert (
        "\n  before_tiebreaks: false" not in run("init", "--from", "a.md", "--output", "-").stdout
    )


def test_lots_for_a_playoffs_numbers_are_not_lots_for_ties(here):
    text = "A tie for first is decided by a play-off.\n\n- Play-off pairing numbers: by lot.\n"
    write(here, a_md=f"Tie-breaks: Buchholz, Koya.\n\n## Play-off\n\n{text}")
    assert "drawing-of-lots" not in checked("a.md")["rules"]


def test_a_team_section_does_not_make_the_others_team_events(here):
    masters = "The Masters is a round robin. Tie-breaks: direct encounter, Sonneborn-Berger."
    write(here, a_md=f"{masters}\n\nThe blitz is a team tournament on the Swiss system.")
    masters, blitz = c07lint.check(here / "a.md").events
    assert (masters.system, blitz.system) == ("round-robin", "team-swiss")
    assert "esb-variant-not-named" not in {finding.rule for finding in masters.findings}
