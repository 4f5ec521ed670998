"""Each file is opened once, and is taken for what it is."""

from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

import charset_normalizer
import pytest

import c07lint
from c07lint import prose
from c07lint.event.event import build_event
from c07lint.event.files import open_file
from c07lint.event.loading import Bundle, load
from c07lint.event.options import Options
from c07lint.lint import Linter
from c07lint.model.errors import Problem
from c07lint.model.results import Results
from c07lint.model.span import Span
from c07lint.read import formats, results, trf
from c07lint.read.yaml import file as yamlfile
from tests.events import ALL_PLAYED
from tests.facts.support import RIGHT
from tests.running import checked, run, write

RULES = "The event is a Swiss of 3 rounds. Ties are broken by Buchholz, then by Sonneborn-Berger."
ROWS = "".join(f"<tr><td>{'<td>'.join(line.split(','))}" for line in RIGHT.splitlines())
TABLE = f"<table>{ROWS}</table>"
OTHERS = "Rank,Name,Points,Buchholz\n1,Ann Example,2.5,3.5\n2,Bob Sample,2,5.5\n"
PGN = "".join(
    f'[Event "Open"]\n[Round "{n // 2 + 1}"]\n[White "Player {w}"]\n[Black "Player {b}"]\n'
    '[Result "1-0"]\n\n1-0\n\n'
    for n, (w, b) in enumerate(["12", "34", "13", "24", "41", "32"])
)


@pytest.fixture
def calls(monkeypatch):
    counted = Counter()

    def count(owner, name, key):
        real = getattr(owner, name)

        def counting(*given, **named):
            counted[name, key(given[0])] += 1
            return real(*given, **named)

        monkeypatch.setattr(owner, name, counting)

    count(Path, "read_bytes", str)
    count(charset_normalizer, "from_bytes", bytes)
    count(yamlfile, "compose", lambda source: source.name)
    count(trf, "read_trf", lambda decoded: decoded.source.name)
    count(results, "results_in_text", lambda decoded: decoded.source.name)
    count(prose, "understand", lambda prose: prose.file)
    return counted


@pytest.mark.parametrize(
    "command",
    [
        ("check", "."),
        ("check", "named/a.trf"),
        ("check", "named/a.yaml", "--section", "A"),
        ("check", "loose/a.md", "--results", "loose/b.trf", "--standings", "loose/c.csv"),
        ("standings", "named/a.yaml", "--section", "A"),
        ("explain", "loose/b.trf", "1"),
        ("init", "-o", "-", "--from", "loose/a.md"),
        ("render", "named/a.yaml"),
    ],
)
def test_each_file_is_read_decoded_and_parsed_once(here, calls, command):
    sections = "[{name: A}, {name: B}]"
    yaml = f"{{system: swiss, document: a.md, results: a.trf, sections: {sections}}}"
    write(here / "named", a_yaml=yaml, a_md=f"{RULES} Welcome.", a_trf=f"012 One\n{ALL_PLAYED}")
    write(here / "loose", a_md=RULES, b_trf=ALL_PLAYED, c_csv=RIGHT)
    assert run(*command).exit_code in (0, 1)
    assert set(calls.values()) == {1}


def test_a_large_folder_goes_by_stem_and_each_file_is_still_opened_once(here, calls):
    for number in range(9):
        write(here, **{f"e{number}_trf": f"012 E{number}\n{ALL_PLAYED}"})
        (here / f"e{number}.trf").rename(f"e{number}.txt")
        (here / f"e{number}.csv").write_text(RIGHT + "\n" * number)
    expected = [[f"e{number}.txt", f"e{number}.csv"] for number in range(9)]
    assert [event.files for event in c07lint.check(".").events] == expected
    assert set(calls.values()) == {1}
    assert [event.files for event in c07lint.check(".", jobs=2).events] == expected


def test_a_large_folder_in_which_no_kind_repeats_is_one_event(here):
    write(here, a_trf=ALL_PLAYED, z_csv=RIGHT, **{f"note{n}_txt": "Book it." for n in range(20)})
    assert [event.files for event in c07lint.check(".").events] == [["a.trf", "z.csv"]]


def event_in(name):
    (event,) = load(Bundle(standings=open_file(Path(name))), Options()).events
    return event


@pytest.mark.parametrize(
    "rules", [RULES, "Ties are broken in this order:<ol><li>Buchholz<li>Sonneborn-Berger</ol>"]
)
def test_a_page_with_rules_and_a_table_gives_both(here, rules):
    write(here, a_html=f"<p>{rules}</p>{TABLE}")
    event = event_in("a.html")
    assert [one.code for one in event.ranking_list.tiebreaks] == ["BH", "SB"]
    assert len(event.table.rows) == 6
    assert "Player" not in event.regulations.text.text


@pytest.mark.parametrize(
    "around",
    [
        "<p>Tie Break1: Buchholz Tie-Breaks (variabel with parameter)<p>Tie Break2: Most wins",
        "<p>The club held a Swiss of 3 rounds on Sunday. It was a fine day for all."
        "<p>Our thanks go to all who helped.<p>Tiebreaks: Buchholz, Sonneborn-Berger",
        "<p>The tie was broken by Buchholz, then by Sonneborn-Berger, in favour of Player 3.",
        "<ul><li>Koti<li>Tulokset</ul><p>Kiitos kaikille pelaajille ja myös tuomareille tänään.",
    ],
)
def test_what_stands_around_a_table_is_not_regulations(here, around):
    write(here, a_html=f"<html>{TABLE}{around}")
    assert event_in("a.html").regulations is None


def test_a_table_that_is_not_understood_is_not_linted_as_prose(here):
    write(here, a_txt="".join(f"Pelaaja {n}   17{n}0   {n}x{n}   9{n}\n" for n in range(9)))
    report = c07lint.check("a.txt")
    assert "language-not-understood" not in [f.rule for e in report.events for f in e.findings]
    assert report.exit_status() != 0


def test_a_leaflet_of_figures_is_still_regulations(here):
    prizes = "".join(f"Place {n} | {900 - n} | {90 - n}\n" for n in range(1, 6))
    write(here, a_txt=f"Swiss system\n{prizes}\nTie-breaks: Buchholz, Sonneborn-Berger\n")
    assert checked("a.txt")["tiebreaks"] == ["BH", "SB"]


@pytest.fixture
def sheets(here, monkeypatch):
    """Makes `x.many` a file of several events, by adding a format."""

    def holding(**tables):
        def read(file):
            found = []
            for name, text in tables.items():
                lost = Results(problems=(Problem(Span(file.name), "Cut short"),))
                one = formats.open_bytes(file.name + ".csv", text.encode()).results[0]
                found.append(replace(one if text else lost, section=name))
            return formats.Contents(results=found)

        many = formats.Format("many", lambda file: file.suffix == ".many", read)
        monkeypatch.setattr(formats, "FORMATS", (many, *formats.FORMATS))
        write(here, x_many="")

    return holding


def test_each_table_is_an_event_and_a_bad_one_costs_no_other(sheets):
    sheets(Open=RIGHT, Women="", Juniors=OTHERS)
    loaded = load(Bundle(standings=open_file(Path("x.many"))), Options())
    assert [event.section for event in loaded.events] == ["Open", "Juniors"]
    assert [problem.cause for problem in loaded.unreadable] == ["Cut short"]


def test_a_fault_of_our_own_in_one_event_costs_no_other(sheets, monkeypatch):
    sheets(Open=RIGHT, Juniors=OTHERS)
    real = Linter.run

    def failing(self, audit, *rest):
        return 1 / 0 if audit.event.section == "Open" else real(self, audit, *rest)

    monkeypatch.setattr(Linter, "run", failing)
    report = c07lint.check("x.many")
    assert (len(report.events), len(report.unreadable)) == (1, 1)


def test_a_section_is_picked_by_a_part_of_its_name(sheets):
    sheets(Open=RIGHT, Women="", Juniors=OTHERS)
    report = c07lint.check("x.many", section="JUN")
    assert (len(report.events), report.unreadable) == (1, [])
    with pytest.raises(c07lint.UsageError, match="Choose Open, Women or Juniors"):
        c07lint.check("x.many", section="Seniors")
    with pytest.raises(c07lint.UsageError, match="Choose Open or Women"):
        c07lint.check("x.many", section="en")


def test_a_whole_name_outranks_a_part_of_another(here):
    write(here, a_yaml="{system: swiss, sections: [{name: Open B}, {name: Open}]}")
    assert checked("a.yaml", "--section", "open")["section"] == "Open"
    assert run("check", "a.yaml", "--section", "open", "--fix").exit_code == 2


def test_beside_a_trf_the_table_with_its_names_is_taken(here, sheets):
    sheets(Juniors=OTHERS, Lost="", Podium="\n".join(RIGHT.splitlines()[:3]), Overall=RIGHT)
    write(here, a_trf=ALL_PLAYED)
    report = c07lint.check(".")
    assert (len(report.events), report.unreadable) == (1, [])
    assert any("`Overall` is checked" in notice for notice in report.events[0].notices)


def test_a_trf_outranks_a_pgn_of_the_same_event(here):
    games = "1: 2w1 3w1 4b0\n2: 1b0 4w1 3b0\n3: 4w1 1b0 2w1\n4: 3b0 2b0 1w1\n"
    write(here, a_trf=games, games_pgn=PGN)
    (event,) = c07lint.check(".").events
    assert event.files == ["a.trf"]
    assert "games.pgn was not used: a.trf gives the same games" in event.notices


def test_the_day_that_a_table_prints_chooses_the_edition(here):
    write(here, a_csv=RIGHT)
    table, days = event_in("a.csv").table, (date(2025, 3, 4), date(2025, 4, 3))
    event = build_event(table=replace(table, start_dates=days[:1]))
    assert (event.start, event.governing.edition.name) == (days[0], "2024-08")
    assert event.governing.next_event is None
    assert build_event(table=replace(table, start_dates=days)).start is None
    assert build_event(table=event.table, options=Options(date=days[1])).start == days[1]


def test_a_folder_passes_over_a_collection_of_games(here):
    games = "".join(
        f'[Event "Club {n}"]\n[White "Ann {n}"]\n[Black "Bob {n}"]\n[Result "1-0"]\n\n1-0\n\n'
        for n in range(4)
    )
    write(here, a_trf=ALL_PLAYED, best_pgn=games)
    report = c07lint.check(".")
    assert ([event.files for event in report.events], report.unreadable) == ([["a.trf"]], [])
