from pathlib import Path

import pytest

import c07lint
from tests.events import ALL_PLAYED
from tests.running import link, write

TABLE = "Rank,Name,Points,Buchholz\n1,Player 3,2.5,3.5\n2,Player 1,2,5.5\n"


def events(*paths, **options):
    report = c07lint.check(paths, **options)
    assert report.unreadable == []
    return [[Path(file).as_posix() for file in event.files] for event in report.events]


def test_a_file_joins_the_regulations_beside_it_that_name_it(here):
    write(
        here,
        a_yaml="{system: swiss, results: x.trf, standings: y.csv}",
        x_trf=ALL_PLAYED,
        y_csv=TABLE,
    )
    whole = [["a.yaml", "x.trf", "y.csv"]]
    assert events("x.trf") == events("y.csv", "x.trf", "a.yaml") == events(".") == whole


def test_one_of_each_kind_in_a_folder_is_one_event(here):
    write(
        here,
        a__rules_yaml="system: swiss",
        a__x_trf=ALL_PLAYED,
        a__y_csv=TABLE,
        b__x_trf=ALL_PLAYED,
    )
    assert events(".") == [["a/rules.yaml", "a/x.trf", "a/y.csv"], ["b/x.trf"]]


def test_several_of_a_kind_go_by_their_stem(here):
    write(here, a_trf=ALL_PLAYED, b_trf=ALL_PLAYED, b_csv=TABLE)
    assert events(".") == [["a.trf"], ["b.trf", "b.csv"]]


def test_a_file_that_the_regulations_do_not_name_stays_apart(here):
    write(here, a_yaml="{system: swiss, results: x.trf}", x_trf=ALL_PLAYED, z_trf=ALL_PLAYED)
    assert events(".") == [["a.yaml", "x.trf"], ["z.trf"]]


def test_files_are_told_apart_by_content(here):
    write(here, a_trf=ALL_PLAYED)
    (here / "a.trf").rename("FIDE_Export.TXT")
    assert events(".") == [["FIDE_Export.TXT"]]


def test_a_folder_passes_over_what_is_not_a_tournaments(here):
    write(
        here, a_trf=ALL_PLAYED, site_yaml="theme: dark", data_json="{}", notes_txt="Book the hall."
    )
    (here / ".hidden.trf").write_text("broken")
    assert events(".") == [["a.trf"]]
    assert events("site.yaml", "notes.txt", skip_unrelated=True) == []
    assert {one.file for one in c07lint.check(["site.yaml"]).unreadable} == {"site.yaml"}


def test_each_section_is_an_event(here):
    sections = "[{name: A, results: a.trf}, {name: B, results: b.trf}]"
    write(
        here, f_yaml=f"{{system: swiss, sections: {sections}}}", a_trf=ALL_PLAYED, b_trf=ALL_PLAYED
    )
    assert events(".") == [["f.yaml", "a.trf"], ["f.yaml", "b.trf"]]


def test_results_given_as_an_option_replace_those_named(here):
    write(here, a_yaml="{system: swiss, results: x.trf}", other__z_trf=ALL_PLAYED)
    assert events("a.yaml", results="other/z.trf") == [["a.yaml", "other/z.trf"]]


def test_results_given_as_an_option_need_one_event(here):
    write(here, a_trf=ALL_PLAYED, b_trf=ALL_PLAYED, c_csv=TABLE)
    with pytest.raises(c07lint.UsageError, match="one event"):
        c07lint.check(["a.trf", "b.trf"], standings="c.csv")


@pytest.mark.parametrize("written", ["../outside.trf", "link.trf"])
def test_regulations_cannot_name_a_file_outside_their_folder(here, monkeypatch, written):
    write(here, outside_trf=ALL_PLAYED, inner__a_yaml=f"system: swiss\nresults: {written}")
    link(here / "outside.trf", "inner/link.trf")
    monkeypatch.chdir(here / "inner")
    (problem,) = c07lint.check("a.yaml").unreadable
    assert (problem.file, problem.line) == ("a.yaml", 2)
    assert "outside" in problem.message


def test_a_long_fixed_width_table_is_not_taken_for_a_trf(here):
    rows = "".join(f"{rank:4}  Player {rank:<4}  4.5     30\n" for rank in range(1, 200))
    write(here, a_txt=f"Rank  Name         Points  BH\n{rows}")
    assert events("a.txt") == [["a.txt"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("final.xlsx", b"PK\x03\x04 cut short"),
        ("final.csv", b""),
        ("final.csv", b"Rank,Name,Points,BH\n"),
        ("invoice.docx", b""),
        ("rules.yaml", b"system: [swiss"),
    ],
)
def test_a_damaged_file_in_a_folder_is_reported_and_hides_nothing(here, name, content):
    write(here, a_trf=ALL_PLAYED)
    (here / name).write_bytes(content)
    report = c07lint.check(".")
    assert [event.files for event in report.events] == [["a.trf"]]
    assert {problem.file for problem in report.unreadable} == {name}


def test_a_table_that_no_results_go_with_is_not_clean(here):
    write(here, a_trf=ALL_PLAYED, b_trf=ALL_PLAYED, final_csv=TABLE)
    assert [event.status for event in c07lint.check(".").events] == ["clean", "clean", "incomplete"]


def test_minutes_that_mention_a_swiss_are_not_its_regulations(here):
    write(here, a_trf=ALL_PLAYED, minutes_txt="We agreed to hold a Swiss of 7 rounds next spring.")
    assert events(".") == [["a.trf"]]
