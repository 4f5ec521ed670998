"""`--output` costs the user no file."""

import os
import shutil
from pathlib import Path

import pytest

from c07lint.report import FORMATS
from tests.running import link, run, write
from tests.shared import ROOT

INVITATION = ROOT / "examples/invitation/ausschreibung.md"
RULE = "severity: note\nfor: event\nmessage: Hello\n"
COMMANDS = {
    "check": ("check", "regulations.yaml"),
    "folder": ("check", "."),
    "diff": ("check", "regulations.yaml", "--diff"),
    "standings": ("standings", "regulations.yaml"),
    "prizes": ("prizes", "regulations.yaml"),
    "explain": ("explain", "regulations.yaml", 1),
    "render": ("render", "regulations.yaml"),
    "calc": ("calc", "1:1", "1:0"),
    "init": ("init",),
}
KEPT = ["open.trf", "regulations.yaml", "standings.csv", ".c07lint.yaml", "pack/a.yaml", "rules.md"]


@pytest.fixture(autouse=True)
def event(here):
    shutil.copytree(ROOT / "examples/wrong-buchholz", here, dirs_exist_ok=True)


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def edit(old, new):
    path = Path("regulations.yaml")
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def assert_refused(*arguments):
    before, result = everything(), run(*arguments)
    assert (result.exit_code, result.stdout, everything()) == (2, "", before)
    return result.stderr


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("way", ["name", "symlink", "hard link"])
def test_no_command_replaces_what_an_event_is_made_of(here, command, way):
    write(here, pack__a_yaml=RULE)
    Path(".c07lint.yaml").write_text("rules: [pack]\n")
    shutil.copy(INVITATION, "rules.md")
    for index, name in enumerate(KEPT):
        target = name if way == "name" else f"report-{index}.txt"
        if way != "name":
            (link if way == "symlink" else os.link)(name, target)
        assert "overwrit" in assert_refused(*COMMANDS[command], "-o", target), name


@pytest.mark.parametrize("typo", [("results:", "result:"), ("rounds: 5", "rounds: [5")])
@pytest.mark.parametrize("target", ["open.trf", "standings.csv"])
def test_broken_regulations_still_protect_their_files(typo, target):
    edit(*typo)
    Path("standings.csv").write_text("not yet a table")
    assert_refused("check", "regulations.yaml", "-o", target)


def test_a_table_named_in_another_letter_case_is_kept():
    edit("standings.csv", "Standings.CSV")
    Path("standings.csv").write_text("not yet a table")
    assert_refused("check", "regulations.yaml", "-o", "standings.csv")


@pytest.mark.parametrize(
    "options",
    [
        ("-o", "open.trf"),
        ("-o", "absent/report.txt"),
        ("-o", "."),
        ("-o", ".c07lint.yaml"),
        ("--notes", "open.trf"),
        ("--notes", "open.trf/notes"),
        ("--baseline", "open.trf"),
    ],
)
def test_a_refusal_comes_before_any_fix(options):
    edit("[BH, SB]", "[BH, SB, BH]")
    assert_refused("check", ".", "--unsafe-fixes", *options)
    assert "Fixed 1 finding" in run("check", ".", "--unsafe-fixes").stdout


@pytest.mark.parametrize("files", [("b.json", "./b.json"), ("open.trf", "report.txt")])
def test_a_baseline_takes_no_other_files_place(files):
    assert_refused("check", ".", "--update-baseline", "--baseline", files[0], "-o", files[1])


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("name", ["report.txt", "report.{}"])
@pytest.mark.parametrize("events", [1, 3])
def test_a_second_report_is_the_same_as_the_first(format_, name, events):
    for index in range(1, events):
        shutil.copytree(ROOT / "examples/open", f"event-{index}")
    report, written = Path(name.format(format_)), []
    for _ in range(2):
        assert run("check", ".", "--format", format_, "-o", report).exit_code == 1
        written.append(report.read_bytes())
    assert written[0] == written[1]


@pytest.mark.parametrize(
    ("command", "format_"),
    [
        *((one, format_) for one in ("standings", "prizes") for format_ in ("text", "json", "csv")),
        *((one, format_) for one in ("standings", "prizes") for format_ in ("markdown", "html")),
        *((one, format_) for one in ("explain", "calc") for format_ in ("text", "json")),
        *(("render", format_) for format_ in ("markdown", "html", "docx")),
    ],
)
def test_every_command_replaces_its_own_output(command, format_):
    for _ in range(2):
        result = run(*COMMANDS[command], "--format", format_, "-o", f"out.{format_}")
        assert result.exit_code == 0, result.stderr


def test_our_own_table_is_kept_once_an_event_uses_it():
    run("standings", "regulations.yaml", "--format", "csv", "-o", "ours.csv")
    assert_refused("check", ".", "-o", "ours.csv")
    edit("standings.csv", "ours.csv")
    assert_refused("standings", "open.trf", "--format", "csv", "-o", "ours.csv")


def test_a_file_that_only_mentions_or_ends_in_a_report_is_kept():
    report = run("check", ".").stdout_bytes
    Path("open.trf").write_bytes(Path("open.trf").read_bytes() + report)
    edit("# The table", "# See the c07lint report. The table")
    assert_refused("calc", "1:1", "-o", "open.trf")
    assert_refused("calc", "1:1", "-o", "regulations.yaml")


def test_a_pairing_programs_file_is_kept_and_other_text_is_not():
    Path("open.tunx").write_bytes(bytes(range(256)) * 4)
    assert_refused("check", ".", "-o", "open.tunx")
    Path("scrap.txt").write_text("old\n")
    assert run("check", ".", "-o", "scrap.txt").exit_code == 1
