from datetime import date

import pytest

from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.read.regulations import read_regulations
from tests.events import ALL_PLAYED, tournament

TODAY = date(2026, 12, 25)


def governing(regulations=None, results=None, **options):
    stated = regulations and read_regulations("a.yaml", regulations.encode())[0]
    games = None if results is None else tournament(results + "\n" + ALL_PLAYED)
    return build_event(stated, games, None, Options(today=TODAY, **options)).governing


@pytest.mark.parametrize(
    ("day", "edition", "pairing"),
    [
        ("2023/08/31", "pre-2023", "pre-2026"),
        ("2023/09/01", "2023-09", "pre-2026"),
        ("2024/03/31", "2023-09", "pre-2026"),
        ("2024/04/01", "2024-04", "pre-2026"),
        ("2024/08/01", "2024-08", "pre-2026"),
        ("2026/01/31", "2024-08", "pre-2026"),
        ("2026/02/01", "2024-08", "2026-02"),
        ("2026/02/28", "2024-08", "2026-02"),
        ("2026/03/01", "2026-03", "2026-02"),
    ],
)
def test_the_first_day_picks_the_editions(day, edition, pairing):
    found = governing(results=f"042 {day}")
    assert (found.edition.name, found.pairing_edition) == (edition, pairing)


def test_the_option_outranks_the_regulations_which_outrank_the_results():
    stated, filed = "{system: swiss, start: 2024-05-01}", "042 2026/06/01"
    assert governing(stated, filed).edition.name == "2024-04"
    assert governing(stated, filed, date=date(2020, 1, 1)).edition.name == "pre-2023"
    assert governing(stated, filed, edition="2024-08").edition.name == "2024-08"


def test_without_a_date_every_edition_is_lawful():
    found = governing(results="")
    assert (found.edition.name, len(found.also_lawful)) == ("2026-03", 4)


def test_an_ambiguous_date_matters_only_across_editions():
    assert "ambiguous" not in governing(results="042 05/06/2026").reason
    across = governing(results="042 02/06/2026")
    assert "ambiguous" in across.reason
    assert {one.name for one in (across.edition, *across.also_lawful)} == {"2024-08", "2026-03"}


def test_only_regulations_without_results_are_judged_for_the_next_event_too():
    last_year = "{system: swiss, start: 2025-06-01}"
    assert governing(last_year).next_event.edition.name == "2026-03"
    assert governing(last_year, "").next_event is None
    assert governing(last_year, date=date(2025, 6, 1)).next_event is None
    assert governing(last_year, edition="2024-08").next_event is None
