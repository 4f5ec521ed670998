"""`init --from` on prize clauses. Each expected value is what the clause beside it says."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from c07lint.model.prizes import Category
from c07lint.read.regulations import read_regulations
from tests.running import run

pytestmark = pytest.mark.usefixtures("here")

OPENING = {
    "en": "The tournament is played in 7 rounds of the Swiss system.",
    "de": "Das Turnier wird in 7 Runden nach dem Schweizer System gespielt.",
    "es": "El torneo se juega a 7 rondas por el sistema suizo.",
    "fr": "Le tournoi se joue en 7 rondes au système suisse.",
    "it": "Il torneo si gioca in 7 turni con il sistema svizzero.",
    "pt": "O torneio será disputado em 7 rodadas pelo sistema suíço.",
    "ru": "Турнир проводится по швейцарской системе в 7 туров.",
}
TIES = {"en": "Tie-breaks", "de": "Feinwertung", "es": "Desempates", "fr": "Départages"}
TIES |= {"it": "Spareggi", "pt": "Desempates", "ru": "Дополнительные показатели"}


def draft(clause, language="en", start=("--start", "2027-05-01")):
    text = f"{OPENING[language]}\n\n{TIES[language]}: Buchholz, Sonneborn-Berger.\n\n{clause}\n"
    Path("rules.md").write_text(text, encoding="utf-8")
    result = run("init", "--from", "rules.md", "--output", "-", *start)
    assert result.exit_code == 0, result.output
    return result.stdout


def events(text):
    return read_regulations("draft.yaml", text.encode())


def prizes(clause, language="en"):
    return events(draft(clause, language))[0].prizes


@pytest.mark.parametrize(
    ("language", "clause"),
    [
        ("en", "## Prizes\n\n1st €1,200\n2nd €600\n3rd €300\nBest woman €80"),
        ("en", "Prizes: 1200/600/300 EUR. Best female player: 80 EUR."),
        ("en", "Prizes: €1200 for the winner, €600 for second, €300 for third, €80 for the "
         "top woman"),
        ("en", "Prize fund €2,180: 1st €1200, 2nd €600, 3rd €300; women €80"),
        ("en", "## Prizes\n\n| Place | Overall | Women |\n|-|-|-|\n| 1 | €1200 | €80 |\n| 2 "
         "| €600 | |\n| 3 | €300 | |"),
        ("en", "## Prizes\n\n| Prize (EUR) | 1st | 2nd | 3rd |\n|-|-|-|-|\n| Overall | 1200 "
         "| 600 | 300 |\n| Women | 80 | - | - |"),
        ("en", "## Prizes\n\n1st | €1200 | Best woman | €80\n2nd | €600\n3rd | €300"),
        ("en", "The winner receives €1200, the runner-up €600 and the third €300. The best "
         "woman receives €80."),
        ("de", "Preise:\n1. Platz: 1.200,- €\n2. Platz: 600,- €\n3. Platz: 300,- €\nBeste "
         "Dame: 80,- €"),
        ("de", "Preise: 1.200 € / 600 € / 300 €\nDamenpreis: 80 €\nStartgeld: Damen 20 €"),
        ("de", "Preise: 1. 1200 € 2. 600 € 3. 300 €\nBeste Dame 80 €"),
        ("de", "## Preise\n\n1. 1200 €\n2. 600 €\n3. 300 €\n\n### Frauen\n\n1. 80 €"),
        ("es", "## Premios\n\n1º 1.200 €, 2º 600 €, 3º 300 €\n\nMejor femenina: 80 €"),
        ("fr", "Prix : 1er 1 200 € - 2e 600 € - 3e 300 €\n1ère féminine : 80 €"),
        ("it", "## Premi\n\n- 1° assoluto € 1.200,00\n- 2° assoluto € 600,00\n- 3° assoluto "
         "€ 300,00\n- 1ª femminile € 80,00"),
        ("pt", "## Prêmios\n\n1º lugar: 1200 euros\n2º lugar: 600 euros\n3º lugar: 300 "
         "euros\nMelhor feminino: 80 euros"),
        ("ru", "## Призы\n\n1 место — 1200 евро\n2 место — 600 евро\n3 место — 300 "
         "евро\nЛучшая среди женщин — 80 евро"),
    ],
)  # fmt: skip
def test_one_clause_in_every_layout_and_language(language, clause):
    found = prizes(clause, language)
    assert (found.currency, found.places) == ("EUR", (1200, 600, 300))
    assert [(one.sex, one.places) for one in found.categories] == [("f", (80,))]


@pytest.mark.parametrize(
    ("name", "filters"),
    [
        ("U1700", {"rating_below": 1700}),
        ("1500-1699", {"rating_from": 1500, "rating_below": 1700}),
        ("Up to 1500", {"rating_below": 1501}),
        ("Girls U14", {"sex": "f", "born_from": 2013}),
        ("Seniors 65+", {"born_until": 1962}),
        ("Juniors born in 2010 or later", {"born_from": 2010}),
        ("Unrated", {"unrated": True}),
    ],
)
def test_filters(name, filters):
    assert prizes(f"## Prizes\n\n{name}: £45").categories == (Category(name, (45,), **filters),)


def test_ranges_trophies_and_rules():
    found = prizes(
        "## Prizes\n\n1st: Cup + £90\n2nd-3rd: £40\n4th: book\nU1900, U1500: £25 each\n\n"
        "Prizes are shared by the Hort system. Nobody may win more than one prize."
    )
    assert (found.places, found.trophies, found.split) == ((90, 40, 40, "Book"), ("Cup",), "hort")
    assert [(one.rating_below, one.places) for one in found.categories] == [
        (1900, (25,)),
        (1500, (25,)),
    ]
    assert not prizes("Prizes: 1st £90. Prizes are cumulative.").one_per_player


@pytest.mark.parametrize(
    "line",
    [
        "2nd: 30% of the takings",
        "2nd: a voucher worth £30",
        "Best team: £30",
        "Longest journey: £30",
        "2nd: $30",
        "1st: £30",
        "4th: £30",
        "Juniors pay a fee of £30",
        "U1800, U1600: £30, £20",
    ],
)
def test_what_could_be_misread_is_quoted(line):
    text = draft(f"## Prizes\n\n1st: £90\n\n{line}")
    found = events(text)[0].prizes
    assert (found.places, found.categories) == ((90,), ())
    assert f"# > {line}" in text


def test_fees_are_no_prizes():
    found = prizes("## Prizes\n\n1st £90\n\n## Entry fees\n\nU18: £10\nWomen: £15")
    assert (found.places, found.categories) == ((90,), ())


def test_a_category_without_its_filter_is_commented_out():
    text = draft("## Prizes\n\n1st £90\nBest local player £20\nU12 £10", start=())
    assert events(text)[0].prizes.categories == ()
    assert "# - {name: Local, places: [20]}  # TODO" in text
    assert "# - {name: U12, places: [10]}  # TODO: add `born_from`" in text


@pytest.mark.parametrize(
    "clause",
    [
        "## Prizes\n\nOpen A: 1st £500, 2nd £200\nOpen B: 1st £100",
        "## Prizes\n\n| | Open A | Open B |\n|-|-|-|\n| 1st | £500 | £100 |\n| 2nd | £200 | |",
        "## Open A\n\n9 rounds.\n\nPrizes: £500, £200\n\n## Open B\n\n5 rounds.\n\nPrizes: "
        "1st £100",
    ],
)
def test_each_section_has_its_own(clause):
    found = {one.section: one.prizes.places for one in events(draft(clause)) if one.prizes}
    assert found == {"Open A": (500, 200), "Open B": (100,)}


PIECES = "1st 2. - | : , ( ) € $ 0 50 1.500 1600 U12 65+ women cup book % “ ” category Open A B \n"


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=30))
def test_the_draft_is_always_valid(pieces):
    assert events(draft("## Prizes\n\n" + " ".join(pieces)))


def test_a_section_limit_is_no_category():
    found = events(draft("## Prizes\n\nMajor (U1900): £200, £100\nMinor (U1600): 1st £75"))
    assert [one.prizes.places for one in found] == [(200, 100), (75,)]


PUBLISHED = """\
system: swiss
rounds: 7
tiebreaks: [BH, SB]
prizes:
  currency: EUR
  places: [1500, 700.50, 300]
  trophies: [Silver Rook]
  split: hort
  shared_to: 10
  minimum: 40
  one_per_player: false
  categories:
    - {name: Band B, places: [100, 50], rating_from: 1600, rating_below: 1800, unrated: false}
    - {name: Novices, places: [45], rating_below: 1500, unrated: true}
    - {name: Aces, places: [35], rating_from: 2100}
    - {name: Newcomers, places: [30], unrated: true}
    - {name: Senior women, places: [60], sex: f, born_until: 1976}
    - {name: Boys, places: [25], sex: m, born_from: 2012}
    - {name: Students, places: [20], born_from: 2002, born_until: 2008}
"""


@pytest.mark.parametrize("language", OPENING)
def test_what_render_writes_is_read_back(language):
    Path("event.yaml").write_text(PUBLISHED, encoding="utf-8")
    assert run("render", "event.yaml", "--lang", language, "--output", "a.md").exit_code == 0
    drafted = run("init", "--from", "a.md", "--output", "-").stdout
    assert events(drafted)[0].prizes == events(PUBLISHED)[0].prizes, drafted


def test_a_page_with_regulations_and_a_table_is_drafted_from_its_regulations(here):
    page = (
        "# Club chess championship\n\nThe tournament is a Swiss of 5 rounds. "
        "Ties are broken by Buchholz, then by Sonneborn-Berger.\n\n"
        "## Prizes\n\n- 1st place: 100 EUR\n- 2nd place: 50 EUR\n\n## Standings\n\n"
        "| Rank | Name | Points |\n| --- | --- | --- |\n"
        "| 1 | Ada Example | 4.5 |\n| 2 | Bruno Example | 4 |\n| 3 | Carla Example | 3 |\n"
    )
    (here / "page.md").write_text(page)
    assert run("init", "--from", "page.md", "open.yaml").exit_code == 0
    (stated,) = read_regulations("open.yaml", (here / "open.yaml").read_bytes())
    assert (stated.rounds, stated.prizes.places) == (5, (100, 50))
