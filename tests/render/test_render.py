import io
import re
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from c07lint.cli import main
from c07lint.model.tiebreak import kinds
from c07lint.render import languages
from c07lint.render.words import Words
from c07lint.resources import data_file

FESTIVAL = """
name: Riverside Festival
start: 2026-06-01
sections:
  - {name: Open, system: swiss, rounds: 9, tiebreaks: [BH/C1, SB]}
  - {name: Masters, system: round-robin, tiebreaks: [DE], prizes: {places: [150.5]}}
"""


@pytest.fixture
def render(tmp_path):
    def run(text, *options):
        (tmp_path / "event.yaml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["render", str(tmp_path / "event.yaml"), *options])

    return run


def placeholders(data):
    if isinstance(data, dict):
        return {key: placeholders(value) for key, value in data.items()}
    return set(re.findall(r"\{(\w+)\}", str(data)))


@pytest.mark.parametrize("language", languages())
def test_every_language_has_every_phrase(language):
    words = data_file(f"render/{language}.yaml")
    assert placeholders(words) == placeholders(data_file("render/en.yaml"))
    assert set(words["tiebreaks"]) <= set(kinds())


def test_plurals():
    said = [Words("ru").say("points", n) for n in (1, 2, 5, 11, 21, Fraction(1, 2))]
    assert said == ["1 очко", "2 очка", "5 очков", "11 очков", "21 очко", "0,5 очка"]
    assert [Words("fr").say("points", n) for n in (0, 2)] == ["0 point", "2 points"]


def test_says_only_what_the_file_says(render):
    assert render("system: swiss\ntext: Bring a pen.").stdout == (
        "# Tournament Regulations\n\n## System\n\n"
        "The tournament is played under the Swiss system.\n"
    )


def test_festival(render):
    text = render(FESTIVAL).stdout
    assert re.findall("^## (.*)", text, re.M) == ["Open", "Masters"]
    assert text.count("starts on 1 June 2026") == 1
    assert "1. Buchholz Cut 1 (BH/C1): the sum of the opponents' scores. The lowest" in text
    assert "- Place 1: 150.50\n" in text
    assert "Buchholz" not in render(FESTIVAL, "--section", "masters").stdout


def test_the_whole_prize_clause(render):
    events = yaml.safe_load(Path(__file__).with_name("events.yaml").read_bytes())
    text = render(yaml.safe_dump(events["every-prize"])).stdout
    for expected in (
        "- Place 1: 1000 EUR and a trophy (Cup)\n- Place 2: 700 EUR\n- Place 3: Clock\n",
        "“U1800”: rated under 1800; unrated players excluded.\n\n- Place 1: 100 EUR\n",
        "“B”: rated from 1800 to 1999; unrated players included.",
        "“Senior women”: female players; born in 1976 or earlier.",
        "“Local”: of the federation AAA or BBB; of the club Riverside.",
        "“Guests”: only no. 4 / Example, Ada.",
        "- Place 2: a trophy (Pin)\n",
        "up to and including place 10",
        "at least 40 EUR",
        "at most one prize",
    ):
        assert expected in text
    pooled = render(yaml.safe_dump(events["pooled-prizes"])).stdout
    assert "US Chess rule 32B" in pooled
    assert "more than one list" in pooled


def test_a_whole_order_is_not_worded_as_tiebreaks(render):
    text = render("{system: swiss, tiebreaks: [WIN, PTS, TPN]}").stdout
    assert "ranked by the following criteria, in this order:\n\n1. Number of Wins" in text
    assert "Ties are broken" not in text


def test_own_provision_cites_its_article(render):
    text = render("{system: swiss, unplayed_rounds: {dummy: own-score}}").stdout
    assert re.search(r"own provision under article 16\.6 of C\.07, .* without a cap\.", text)
    assert "capped" not in text


def test_docx_has_real_headings_and_lists(render):
    docx = pytest.importorskip("docx")
    data = render(FESTIVAL, "--format", "docx").stdout_bytes
    assert data == render(FESTIVAL, "--format", "docx").stdout_bytes
    paragraphs = docx.Document(io.BytesIO(data)).paragraphs
    assert [p.text for p in paragraphs if p.style.name == "Heading 1"] == ["Open", "Masters"]
    lists = [p._p.pPr.numPr.numId.val for p in paragraphs if p.style.name == "List Paragraph"]
    assert lists[0] == lists[1] != lists[2]


def test_users_text_stays_text(render):
    event = '{system: swiss, name: "<b>A & *B*\\n# C\\x01"}'
    assert render(event).stdout.startswith("# \\<b\\>A \\& \\*B\\* \\# C\ufffd: Regulations\n")
    for format_ in ("html", "docx"):
        data = render(event, "--format", format_).stdout_bytes
        assert "&lt;b&gt;A &amp; *B* # C\ufffd".encode() in data


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("system: swiss\ntiebreaks: [DE, Nonsense]", [], "event.yaml:2:17"),
        ("system: swiss", ["--lang", "nl"], "`nl` is not a language"),
        (FESTIVAL, ["--section", "Juniors"], "Choose Open or Masters"),
    ],
)
def test_refusals(render, text, options, message):
    result = render(text, *options)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("name", ["event.yaml", "own.md"])
def test_output_never_replaces_an_input(render, tmp_path, name):
    text = "system: swiss\ndocument: own.md"
    (tmp_path / "own.md").write_text(text)
    assert render(text, "--output", str(tmp_path / name)).exit_code == 2
    assert (tmp_path / name).read_text() == text
