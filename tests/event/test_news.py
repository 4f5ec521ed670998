"""Not every text about chess is regulations."""

from pathlib import Path

import pytest

import c07lint
from tests.running import run, write

NEWS = [
    "Ada Example won our Swiss. Second place was decided on Buchholz, then Sonneborn-Berger.",
    "Nach 7 Runden Schweizer System gewann Ada Example das Turnier. Bei Punktgleichheit wurde Bo "
    "Sample nach Buchholz Zweiter, und Cy Sample belegte den dritten Platz.",
    "Ada Example ganó por sistema suizo. Bo Sample quedó segundo por el desempate Buchholz.",
]
RULES = "The Swiss will have 7 rounds. Ties will be broken by Buchholz. Ada Example won last year."


@pytest.mark.parametrize("text", NEWS)
def test_news_is_passed_over_unless_it_is_named(here, text):
    write(here, club__news_md=text, club__rules_md=RULES)
    assert [event.files for event in c07lint.check("club").events] == [[str(Path("club/rules.md"))]]
    assert not c07lint.check("club/news.md", skip_unrelated=True).events
    assert c07lint.check("club/news.md").events


@pytest.mark.parametrize("data", [b"{\\rtf1 Swiss}", b"\xd0\xcf\x11\xe0" + bytes(600)])
def test_an_old_word_file_is_told_how_to_save_it(here, data):
    (here / "rules.doc").write_bytes(data)
    assert "save it as DOCX" in run("check", "rules.doc").stderr


def test_a_safe_fix_does_not_repeat_a_code(here):
    items = "- Games one elected to play. REP\n- Buchholz\n"
    write(here, a_md=f"The open is a Swiss of 5 rounds.\n\nTie-breaks:\n\n{items}")
    run("check", "a.md", "--fix", "--date", "2026-06-01")
    assert (here / "a.md").read_text().count("REP") == 1


def test_an_invitation_that_names_no_system_is_not_passed_over(here):
    text = (
        "# Harbour Congress, 14-16 August 2026\n\nThis is a 5 round FIDE rated event. "
        "Entrants may take one half-point bye in rounds 1-4.\n"
    )
    write(here, club__congress_md=text)
    [event] = c07lint.check("club").events
    assert "no-tiebreak-list" in {one.rule for one in event.findings}
