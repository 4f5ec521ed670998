"""What is said of regulations that were read only in part, or without certainty."""

from dataclasses import replace

import pytest

import c07lint
from c07lint import prose

ROUND_ROBIN = (
    "The tournament is a round robin of 9 rounds. It starts on 6 June 2026.\n"
    "Ties are broken by direct encounter, Buchholz and number of wins.\n"
)
SWISS = "The tournament is a Swiss of 7 rounds. "


@pytest.fixture
def check(tmp_path):
    def checked(text, date="2026-06-01"):
        path = tmp_path / "regulations.txt"
        path.write_text(text, encoding="utf-8")
        (event,) = c07lint.check(path, date=date).events
        return event

    return checked


@pytest.fixture
def doubt(monkeypatch):
    """Makes the reader unsure of one thing, whatever its own reasons for doubt may be."""
    understand = prose.understand

    def unsure_of(key):
        def read(text):
            found = understand(text)
            if key == "tiebreaks":
                return replace(found, lists=tuple(replace(one, sure=False) for one in found.lists))
            unsure = {key: replace(found.provisions[key], sure=False)}
            return replace(found, provisions={**found.provisions, **unsure})

        monkeypatch.setattr(prose, "understand", read)

    return unsure_of


def severities(event):
    return {one.rule: one.severity for one in event.findings}


def the_ban(event):
    (finding,) = (one for one in event.findings if one.rule == "buchholz-in-round-robin")
    return finding.severity, bool(finding.proposals)


def test_a_sure_reading_gives_an_error_and_a_fix(check):
    assert the_ban(check(ROUND_ROBIN)) == ("error", True)


@pytest.mark.parametrize("key", ["tiebreaks", "start"])
def test_an_unsure_reading_gives_neither(check, doubt, key):
    doubt(key)
    assert the_ban(check(ROUND_ROBIN, date=None)) == ("warning", False)


@pytest.mark.parametrize("key", ["rounds", "start"])
def test_a_doubt_leaves_alone_what_does_not_rest_on_it(check, doubt, key):
    doubt(key)
    assert the_ban(check(ROUND_ROBIN, date="2026-06-01")) == ("error", True)


def test_a_system_that_is_only_a_fallback_gives_no_error(check):
    event = check(
        SWISS + "If fewer than nine players enter, a round robin is played instead.\n"
        "In a round robin, ties are broken by Buchholz and number of wins.\n"
    )
    assert the_ban(event) == ("warning", False)


def test_an_unsure_reading_is_no_clean_pass(check, doubt):
    text = SWISS + "Ties are broken by Buchholz and number of wins."
    assert check(text).status == "clean"
    doubt("tiebreaks")
    event = check(text)
    assert (event.status, severities(event)["uncertain-reading"]) == ("incomplete", "note")


def test_rounds_that_were_not_found_are_only_not_checked(check):
    event = check("The tournament is a Swiss. Ties are broken by Buchholz and number of wins.")
    assert "rounds-not-declared" not in severities(event)
    assert any("number of rounds" in line for line in event.not_checked)


def test_the_ban_on_buchholz_needs_a_system(check):
    event = check("Ties are broken by Buchholz and then by the number of wins.")
    assert any("Buchholz in a round robin" in line for line in event.not_checked)


def test_a_list_in_another_document_is_a_note(check):
    refers = "For the tie-breaks, see the club's statutes."
    event = check(SWISS + refers)
    assert (severities(event)["no-tiebreak-list"], event.status) == ("note", "incomplete")
    assert "nothing-checked" not in severities(event)
    alone = check("The cup is open to all of the members. " + refers)
    assert severities(alone) == {"no-tiebreak-list": "note", "nothing-checked": "warning"}


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        (
            "Lots are drawn to place Koya and Buchholz in order.",
            "tiebreaks-not-fixed",
            "drawing-of-lots",
        ),
        (
            "Players tied for the last wild card are separated by drawing lots.",
            None,
            "drawing-of-lots",
        ),
        ("Tie-breaks such as Koya or Buchholz may be used.", "tiebreaks-not-fixed", None),
        (
            "The winner goes on to a play-off with the winners of other leagues.",
            None,
            "playoff-incomplete",
        ),
        (
            "A bye counts as a game against a virtual opponent with the player's final score.",
            "uncapped-dummy",
            "virtual-opponent-formula",
        ),
        (
            "\n2.3 No byes.\n2.4 Under 2.3 none rest\n3.7 These tie-break rules apply: Koya.",
            None,
            "unknown-article",
        ),
        (
            "\nTie-breaks:\n- Games elected to play. REP\n- Buchholz\n",
            None,
            "games-elected-to-play",
        ),
    ],
)
def test_a_statement_is_taken_for_what_it_is(check, text, present, absent):
    found = severities(check(SWISS + text))
    assert absent not in found
    assert present is None or present in found


def test_a_quotation_is_not_the_events_own_word(tmp_path):
    path = tmp_path / "regulations.md"
    lots = "Remaining ties are decided by drawing of lots.\n"
    for mark, expected in (("", True), ("> ", False)):
        path.write_text(f"{SWISS}Ties are broken by Buchholz. Others have said:\n\n{mark}{lots}")
        (event,) = c07lint.check(path, date="2026-06-01").events
        assert ("drawing-of-lots" in severities(event)) is expected
