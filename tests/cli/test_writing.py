"""A write succeeds whole, or leaves things as they were and says so."""

import errno
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from tests.running import COMMAND, link, on_unix, run
from tests.shared import ROOT

PRINTING = [
    "check .",
    "check . --diff --unsafe-fixes",
    "standings regulations.yaml",
    "prizes regulations.yaml",
    "explain regulations.yaml 1",
    "render regulations.yaml",
    "render regulations.yaml --format docx",
    "calc 1:1",
    "init -",
    "rule",
    "--version",
    "check --help",
]


@pytest.fixture(autouse=True)
def event(here):
    shutil.copytree(ROOT / "examples/wrong-buchholz", here, dirs_exist_ok=True)
    path = here / "regulations.yaml"
    path.write_bytes(path.read_bytes().replace(b"[BH, SB]", b"[BH, SB, BH]"))


def started(command, **options):
    return subprocess.run([*COMMAND, *command.split()], stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(
    "command",
    [
        *(f"{one} -o old.txt" for one in PRINTING[:8]),
        "init new.yaml",
        "check . --notes .",
        "check . --unsafe-fixes",
        "check . --baseline new.json --update-baseline",
    ],
)
def test_a_full_disk_changes_no_file(here, monkeypatch, command):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("old.txt").write_text("old")
    before = {path: path.read_bytes() for path in here.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    result = run(*command.split())
    assert (result.exit_code, "No space left" in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in here.iterdir()} == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", PRINTING)
def test_a_full_standard_output_is_a_plain_error(command):
    with Path("/dev/full").open("wb") as full:
        done = started(command, stdout=full)
    assert done.returncode == 2
    assert done.stderr == b"error: Standard output cannot be written: No space left on device.\n"


@pytest.mark.parametrize("command", ["rule", "render regulations.yaml --format docx", "--help"])
def test_a_closed_pipe_is_no_error(command):
    reader, writer = os.pipe()
    os.close(reader)
    assert started(command, stdout=writer).stderr == b""
    os.close(writer)


@on_unix
def test_a_closed_standard_output_is_a_plain_error():
    done = started("calc 1:1", preexec_fn=lambda: os.close(1))
    assert done.returncode == 2
    assert done.stderr == b"error: Standard output cannot be written: it is closed.\n"


@on_unix
def test_a_link_and_permissions_are_kept():
    real = Path("real.txt")
    real.write_text("old")
    real.chmod(0o640)
    link(real, "link.txt")
    run("calc", "1:1", "-o", "link.txt")
    assert (Path("link.txt").is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o640)
    assert b"Buchholz" in real.read_bytes()


def test_a_read_only_file_is_kept():
    Path("old.txt").write_text("old")
    Path("old.txt").chmod(0o444)
    assert run("calc", "1:1", "-o", "old.txt").exit_code == 2
    assert Path("old.txt").read_text() == "old"


def test_output_to_the_null_device():
    assert run("calc", "1:1", "-o", os.devnull).exit_code == 0


@on_unix
def test_standard_output_by_its_name_is_added_to():
    piped = started("calc 1:1 -o /dev/stdout", stdout=subprocess.PIPE).stdout
    Path("log").write_text("old\n")
    with Path("log").open("ab") as log:
        started("calc 1:1 -o /dev/stdout", stdout=log)
    assert b"Buchholz" in piped
    assert Path("log").read_bytes() == b"old\n" + piped


@on_unix
def test_a_named_pipe_stays_one():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert run("calc", "1:1", "-o", "pipe").exit_code == 0
    assert b"Buchholz" in os.read(reader, 10_000)
    os.close(reader)
