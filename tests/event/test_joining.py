"""The files of a folder are joined by what is in them."""

from pathlib import Path
from zipfile import ZipFile

import pytest

import c07lint
from c07lint.read.shorthand import trf_from_shorthand
from tests.events import ALL_PLAYED

# Two events of six players, with the scores that their games add up to.
BLITZ = ALL_PLAYED, (2, 1.5, 2.5, 1.5, 1, 0.5)
RAPID = (
    "1: 2w0 3b0\n2: 1b1 4w1\n3: 5w0 1w1\n4: 6w0 2b0\n5: 3b1 6w1\n6: 4b1 5b0\n",
    (0, 2, 1, 0, 2, 1),
)
FIRST = ("Ada", "Bruno", "Carla", "Dmitri", "Elena", "Farid")
RULES = "# {}\n\nThe tournament is a 3-round Swiss, played on {}. Ties are broken by Buchholz.\n"


def trf(path, event, club="A", name="Open", day="2026/06/06"):
    text = trf_from_shorthand(event[0])
    for number, first in enumerate(FIRST, 1):
        text = text.replace(f"Player {number}".ljust(25), f"Of{club}{first}, {first}".ljust(25))
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"012 {name}\n042 {day}\n{text}")


def table(path, event, club="A", scale=1):
    ranked = sorted(zip(event[1], FIRST, strict=True), reverse=True)
    rows = (f"{n},{one} Of{club}{one},{p * scale:g}\n" for n, (p, one) in enumerate(ranked, 1))
    Path(path).write_text("Rank,Name,Points\n" + "".join(rows))


def events(*paths, **options):
    report = c07lint.check(paths or ".", **options)
    assert report.unreadable == []
    return sorted(event.files for event in report.events)


def notices(file):
    (event,) = (one for one in c07lint.check(".").events if one.files == [file])
    return " ".join(event.notices)


@pytest.mark.parametrize("options", [{}, {"jobs": 2}, {"diff": True}])
def test_scores_tell_a_clubs_blitz_from_its_rapid_whatever_the_stems(here, options):
    for number in range(8):
        trf(f"{number}a.trf", BLITZ, club=f"x{number}")
        trf(f"{number}b.trf", RAPID, club=f"x{number}")
        table(f"{number}b.csv", BLITZ, club=f"x{number}")
        table(f"final {7 - number}.csv", RAPID, club=f"x{number}")  # whole numbers only
    expected = [[f"{n}a.trf", f"{n}b.csv"] for n in range(8)]
    expected += [[f"{n}b.trf", f"final {7 - n}.csv"] for n in range(8)]
    assert events(**options) == sorted(expected)


def test_another_events_table_stays_apart_unless_both_are_named(here):
    trf("open.trf", BLITZ)
    table("open.csv", BLITZ, club="B", scale=5)
    assert events() == [["open.csv"], ["open.trf"]]
    assert "no file of games in its folder has its players" in notices("open.csv")
    assert events("open.trf", "open.csv") == [["open.trf", "open.csv"]]


def test_the_same_players_with_other_scores_stay_apart(here):
    trf("rapid.trf", RAPID)
    trf("other.trf", BLITZ, club="B")
    table("final.csv", BLITZ)
    assert "players of rapid.trf, but with other scores" in notices("final.csv")


def test_a_table_on_another_scale_is_joined(here):
    trf("a.trf", BLITZ)
    table("final.csv", BLITZ, scale=2)
    assert events() == [["a.trf", "final.csv"]]


def test_whole_numbers_that_are_nobodys_scores_are_passed_over(here):
    trf("a.trf", BLITZ)
    table("darts.csv", RAPID, club="B")
    assert events() == [["a.trf"]]


def test_a_table_that_fits_two_events_is_checked_alone(here):
    trf("a.trf", BLITZ)
    trf("b.trf", BLITZ)
    table("final.csv", BLITZ)
    assert "fits a.trf and b.trf equally well" in notices("final.csv")


def test_regulations_go_by_name_and_day(here):
    trf("1.trf", BLITZ, name="Example Club Blitz")
    trf("2.trf", RAPID, name="Example Club Rapid")
    trf("3.trf", RAPID, club="B", name="Example Club Rapid", day="2026/09/05")
    Path("x.md").write_text(RULES.format("Example Club Rapid", "6 June 2026"))
    Path("y.md").write_text(RULES.format("Example Club Blitz", "7 June 2025"))
    Path("z.yaml").write_text("{name: Example Club Rapid, start: 2026-09-05, system: swiss}")
    assert events() == [["1.trf"], ["x.md", "2.trf"], ["y.md"], ["z.yaml", "3.trf"]]


def test_another_events_regulations_do_not_join_the_only_results(here):
    trf("open.trf", BLITZ, name="Harbour Blitz")
    Path("open.md").write_text(RULES.format("Mountain Cup", "4 July 2026"))
    assert events() == [["open.md"], ["open.trf"]]


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_same_games_under_another_name_get_a_note(here, jobs):
    trf("april/a.trf", BLITZ)
    trf("may/b.trf", BLITZ, name="Renamed")
    trf("may/c.trf", BLITZ, club="B")
    trf("may/d.trf", RAPID)
    report = c07lint.check(".", jobs=jobs, select="same-games-twice")
    (note,) = (one for event in report.events for one in event.findings)
    assert len(report.events) == 4
    assert (Path(note.file), note.severity) == (Path("may/b.trf"), "note")
    assert str(Path("april/a.trf")) in note.message


def test_an_archive_is_joined_as_a_folder_is_and_repeats_what_lies_outside(here):
    trf("a.trf", BLITZ)
    trf("b.trf", RAPID)
    table("final.csv", RAPID)
    table("darts.csv", RAPID, club="B")
    with ZipFile("z.zip", "w") as archive:
        for name in ("a.trf", "b.trf", "final.csv"):
            archive.write(name)
    report = c07lint.check(".", select="same-games-twice")
    assert [(event.files, len(event.findings)) for event in report.events] == [
        (["a.trf"], 0),
        (["b.trf", "final.csv"], 0),
        (["z.zip!/a.trf"], 1),
        (["z.zip!/b.trf", "z.zip!/final.csv"], 1),
    ]
    assert [one.file for one in report.skipped] == ["darts.csv"]


def test_a_typed_pairing_list_finds_its_players(here):
    trf("a.trf", RAPID)
    trf("b.trf", RAPID, club="B")
    boards = (("Bruno", "Elena"), ("Farid", "Carla"), ("Ada", "Dmitri"))
    Path("next.txt").write_text("".join(f"{w} OfB{w} - {b} OfB{b}\n" for w, b in boards))
    assert events() == [["a.trf"], ["b.trf", "next.txt"]]


def test_what_an_archive_passes_over_outlasts_the_joining(here):
    trf("a.trf", BLITZ)
    table("final.csv", BLITZ)
    with ZipFile("z.zip", "w") as archive:
        archive.write("a.trf")
        archive.write("a.trf", "b.trf")
        archive.write("final.csv")
        archive.writestr("settings.json", "{}")
    assert [one.file for one in c07lint.check("z.zip").skipped] == ["z.zip!/settings.json"]


@pytest.mark.parametrize("paths", [["club"], ["club/cup.md", "club/open.md"]])
def test_two_pages_that_announce_different_days_are_two_events(here, paths):
    names = [f"Ofa{first}, {first}" for first in FIRST[:4]]
    games = ("* | 1 | 1 | 1 | 3", "0 | * | 1 | 1 | 2", "0 | 0 | * | 1 | 1", "0 | 0 | 0 | * | 0")
    grid = ["| Rank | Name | 1 | 2 | 3 | 4 | Points |", "|-" * 7 + "|"]
    grid += [f"| {n + 1} | {name} | {games[n]} |" for n, name in enumerate(names)]
    ranks = ["| Rank | Name | Points | Buchholz |", "|-" * 4 + "|"]
    ranks += [f"| {n + 1} | {name} | {3 - n} | {3 + n} |" for n, name in enumerate(names)]
    Path("club").mkdir()
    for name, day, rows in (("cup", "6 June 2026", grid), ("open", "5 September 2026", ranks)):
        rules = RULES.format(name, day).replace("Buchholz", "Buchholz, then Koya")
        Path(f"club/{name}.md").write_text("\n".join([rules, *rows]))
    events = c07lint.check(paths).events
    assert sorted([Path(file).stem for file in one.files] for one in events) == [["cup"], ["open"]]
