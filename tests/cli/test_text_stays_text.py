"""Neither a terminal nor a CI runner finds an order in what users wrote."""

import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from c07lint.report import FORMATS
from tests.running import on_unix, run
from tests.shared import ROOT

NAMES = ["::error::x", " ::error::x", "a\n::error::x", "##[error]x", "a\x1b[2J\x9b1m\r\x07\u202e"]
TABLES = ("text", "json", "csv", "markdown", "html")
COMMANDS = [
    *(("check", ".", "--list-skipped", "--format", one) for one in FORMATS),
    *((name, "a.yaml", "--format", one) for name in ("standings", "prizes") for one in TABLES),
    *(("render", "a.yaml", "--format", one) for one in ("markdown", "html")),
    ("explain", "a.yaml", 11, 1),
    ("init", "-", "--from", "open.trf"),
    ("check", ".", "--diff", "--unsafe-fixes"),
    ("check", ".", "--notes", "notes"),
]
# The text report's arrow `::: ` names no command.
ORDER = re.compile(r"^\s*::(?!: )|##\[|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", re.MULTILINE)
OUR_COMMAND = re.compile(r"^::(?:error|warning|notice) (?:file|title)=", re.MULTILINE)
LOTS = "Any remaining tie is decided by drawing of lots."
FIXABLE = "system: swiss\ntiebreaks: [BH, SB, BH]\nremaining_ties: shared\n"


def send(name):
    """An event and a player of this name, and an archive whose members bear it."""
    example = ROOT / "examples/wrong-buchholz"
    keys = yaml.safe_load((example / "regulations.yaml").read_bytes())
    keys |= {"name": name, "tiebreaks": ["BH", "SB", "BH"]}
    keys["prizes"]["categories"] = [{"name": name, "places": [name], "players": [1, 2, 9]}]
    Path("a.yaml").write_bytes(yaml.safe_dump(keys).encode())
    short = re.sub(r"[\r\n]", "", name)[:12].ljust(12).encode()
    for file in ("open.trf", "standings.csv"):
        data = (example / file).read_bytes().replace(b"Lakeside Open", short)
        Path(file).write_bytes(data.replace(b"Kiri Example", short))
    with zipfile.ZipFile("a.zip", "w") as archive:
        for suffix in ("trf", "png"):
            archive.writestr(f"{name}.{suffix}", "001 ?")


def assert_harmless(*arguments):
    result = run(*arguments)
    for output in (result.stdout_bytes, result.stderr_bytes):
        text = output.decode().replace("\r\n", "\n")
        assert not ORDER.search(OUR_COMMAND.sub("", text)), (arguments, text)
    return result


@pytest.mark.parametrize("name", NAMES)
def test_names_of_events_players_and_members(here, monkeypatch, name):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    send(name)
    for command in COMMANDS:
        assert assert_harmless(*command).stdout, command
    notes = [path.read_bytes().decode() for path in Path("notes").iterdir()]
    assert notes and not any(map(ORDER.search, notes))


@on_unix
@pytest.mark.parametrize("name", NAMES)
def test_names_of_files(here, name):
    Path(f"{name}.yaml").write_text(FIXABLE)
    Path(f"{name}.trf").write_text("001 ?")
    Path(f"{name}.png").touch()
    for command in COMMANDS:
        assert_harmless(*command)
    assert_harmless("standings", f"{name}.trf")
    assert_harmless("standings", "a", name)
    assert_harmless("init", f"new {name}.yaml")
    assert_harmless("init", "-", "--from", f"{name}.yaml")
    assert_harmless(name)


def test_formats_for_programs_still_give_the_name(here):
    send(name := "##[error]x")
    assert (
        json.loads(run("check", "a.yaml", "--format", "json").stdout)["events"][0]["name"] == name
    )
    suite = ElementTree.fromstring(run("check", "a.yaml", "--format", "junit").stdout)[0]
    assert suite.get("name").startswith(name)
    assert yaml.safe_load(run("init", "-", "--name", name).stdout)["name"] == name


def test_a_diff_masks_escapes_and_says_so(here):
    Path("a.md").write_text("\x1b[2J\n\n" + LOTS)
    result = assert_harmless("check", "a.md", "--diff", "--unsafe-fixes")
    assert "\ufffd[2J" in result.stdout and "use --fix" in result.stderr


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("file", ["a.yaml", "a b.yaml", pytest.param("a\nb.yaml", marks=on_unix)])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_diff_still_applies(here, monkeypatch, file, end):
    for variable in ("GITHUB_ACTIONS", "TF_BUILD", "TEAMCITY_VERSION"):
        monkeypatch.delenv(variable, raising=False)
    text = f"name: >\n  ::error::x\n{FIXABLE}# ##[x]\t\xa0\xad\n".replace("\n", end)
    Path(file).write_bytes(text.encode())
    diff = run("check", file, "--diff", "--unsafe-fixes").stdout_bytes
    assert b"::error" in diff and not re.search(rb"(?m)^\s*::", diff)
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply", "-p0"], input=diff, check=True)
    assert Path(file).read_bytes() == text.replace("SB, BH", "SB").encode()
