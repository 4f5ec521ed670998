import sys
from datetime import date

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from c07lint.cli import main
from c07lint.draft.new_event import new_outline
from c07lint.draft.outline import Answers, as_yaml
from c07lint.read.regulations import read_regulations
from tests.documents import docx
from tests.running import checked, run, write

SYSTEMS = ["swiss", "round-robin", "team-swiss", "team-round-robin", "other"]
pytestmark = pytest.mark.usefixtures("here")


def written(folder, name="regulations.yaml"):
    return read_regulations(name, (folder / name).read_bytes())


def codes(regulations):
    return [entry.text for entry in regulations.tiebreaks.entries]


def faults():
    findings = checked("regulations.yaml")["findings"]
    return [finding["rule"] for finding in findings if finding["severity"] != "note"]


def test_bare_init_invents_no_name_or_date(here):
    assert run("init").exit_code == 0
    (event,) = written(here)
    assert (event.name, event.start, event.system, event.rounds) == (None, None, "swiss", 9)
    assert codes(event) == ["BH/C1", "BH", "SB", "DE", "WIN", "TPN"]
    assert checked("regulations.yaml")["rules"] == []


@pytest.mark.parametrize("start", ["2025-05-01", "2030-05-01"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_what_it_writes_passes(here, system, start):
    result = run("init", "--system", system, "--start", start, "--players", 7)
    assert (result.exit_code, result.stderr) == (0, "")
    assert faults() == []
    (event,) = written(here)
    assert (codes(event)[-1] == "TPN") == (start > "2026")
    assert event.remaining_ties == (None if start > "2026" else "shared")


def test_a_round_robin_has_the_rounds_of_its_field(here):
    run("init", "--system", "round-robin", "--players", 7, "--cycles", 2)
    assert written(here)[0].rounds == 14


def test_a_list_of_ones_own_is_completed(here):
    run("init", "--tiebreaks", "Buchholz Cut 1,ARO")
    (event,) = written(here)
    assert (codes(event), event.unrated, event.remaining_ties) == (["BH/C1", "ARO"], 1400, "shared")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--system round-robin --tiebreaks BH", "buchholz-in-round-robin"),
        ("--players 4 --rounds 9", "too-many-rounds"),
        ("--start 2030-05-02 --end 2030-05-01", "before the first"),
        ("--start 01/05/2030", "1 May 2030 or 5 January 2030"),
        ("--start 31/04/2030", "not a date"),
        ("--tiebreaks BHX", "BHX"),
        ("--cycles 2", "for a round robin"),
        ("a.yaml -o b.yaml", "once"),
        ("open.docx", "--from"),
        ("absent/a.yaml", "cannot be written"),
        ("--from absent.trf", "does not exist"),
    ],
)
def test_nothing_is_written_from_bad_options(here, arguments, said):
    result = run("init", *arguments.split())
    assert (result.exit_code, list(here.iterdir())) == (2, [])
    assert said in result.stderr


def test_it_never_overwrites(here):
    write(here, regulations_yaml="mine")
    assert run("init").exit_code == 2
    assert (here / "regulations.yaml").read_text() == "mine"


def test_standard_output(here):
    assert "\nrounds: 5\n" in run("init", "-o", "-", "--rounds", 5).stdout
    assert list(here.iterdir()) == []


@given(st.text(min_size=1) | st.sampled_from(["null", "2026", "a: b", "a #b", "No", "a:", "*a"]))
def test_any_name_reads_back(name):
    name = name.strip() or "x"
    text = as_yaml(new_outline(Answers(name), date(2030, 1, 1)))
    assert read_regulations("a.yaml", text.encode())[0].name == name


def test_it_asks_on_a_terminal(here, monkeypatch):

    monkeypatch.setattr(sys.modules["c07lint.cli.init"], "_is_interactive", lambda: True)
    typed = "Riverside Masters\nround-robin\nsoon\n2030-05-01\n\n1\n6\n\n\n\n"
    result = CliRunner().invoke(main, ["init"], input=typed)
    assert "`soon` is not a date" in result.stderr
    (event,) = written(here)
    assert (event.name, event.start, event.end) == ("Riverside Masters", date(2030, 5, 1), None)
    assert (event.rounds, codes(event)) == (5, ["DE", "WIN", "SB", "KS", "TPN"])


def test_it_asks_for_the_prizes(here, monkeypatch):
    monkeypatch.setattr(sys.modules["c07lint.cli.init"], "_is_interactive", lambda: True)
    typed = "\n" * 6 + "1,500, 800\n1500, 800, 12.50\nEUR\nHort\n"
    result = CliRunner().invoke(main, ["init"], input=typed)
    assert "`1,500, 800` is not a list of plain amounts" in result.stderr
    prizes = written(here)[0].prizes
    assert (prizes.places, prizes.currency, prizes.split) == ((1500, 800, 12.5), "EUR", "hort")


@pytest.mark.parametrize(("system", "categories"), [("swiss", 4), ("team-swiss", 0)])
def test_the_example_prizes_pass_once_uncommented(here, system, categories):
    head, rest = run("init", "-o", "-", "--system", system).stdout.split("# prizes:")
    path = here / "regulations.yaml"
    path.write_text(head + "prizes:" + rest.replace("#   ", "  "))
    assert len(written(here)[0].prizes.categories) == categories
    assert run("check", path).exit_code == 0


def test_from_results(here):
    write(here, open_trf="1: 2w1\n2: 1b0")
    path = here / "open.trf"
    head = "012 Cup: #1\n042 2026/06/20\n142 5\n192 FIDE_DUTCH_2026\n202 BH/C1,SB\n"
    players = [line for line in path.read_text().splitlines() if line.startswith("001")]
    path.write_text(head + "\n".join(players))
    (here / "drafts").mkdir()
    assert run("init", "drafts/a.yaml", "--from", "open.trf").exit_code == 0
    (event,) = written(here, "drafts/a.yaml")
    assert (event.name, event.start, event.rounds) == ("Cup: #1", date(2026, 6, 20), 5)
    assert (event.system, event.pairing, event.results) == ("swiss", "dutch", "../open.trf")
    assert (codes(event), event.end, event.remaining_ties) == (["BH/C1", "SB"], None, None)
    assert "# remaining_ties: shared  # TODO: not found" in (here / "drafts/a.yaml").read_text()


def test_from_a_document(here):
    text = "The event is a Swiss of 7 rounds.\nTie-breaks: Buchholz Cut 1, Sonneborn-Berger."
    (here / "open.docx").write_bytes(docx(text))
    assert run("init", "--from", "open.docx", "--name", "Riverside Open").exit_code == 0
    (event,) = written(here)
    assert (event.name, event.system, event.start) == ("Riverside Open", "swiss", None)
    assert (event.rounds, codes(event)) == (7, ["BH/C1", "SB"])


def test_what_is_not_found_is_not_stated(here):
    write(
        here, open_md="The tournament is played in the town hall, and all of the games are rated."
    )
    text = run("init", "-", "--from", "open.md").stdout
    assert [line for line in text.splitlines() if line and not line.startswith("#")] == []
    assert "# system: swiss  # TODO: not found" in text


def test_a_festival_has_sections(here):
    text = (
        "Tie-breaks in the Swiss tournament: Buchholz Cut 1, Buchholz.\n\n"
        "Tie-breaks in the round robin: direct encounter, Sonneborn-Berger.\n"
    )
    write(here, festival_md=text)
    run("init", "--from", "festival.md")
    assert [(event.system, codes(event)) for event in written(here)] == [
        ("swiss", ["BH/C1", "BH"]),
        ("round-robin", ["DE", "SB"]),
    ]
