"""What differs between systems: shells, processes and encodings."""

import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import process

import pytest

from c07lint import shell
from c07lint.api import parallel
from tests.running import COMMAND, run
from tests.shared import ROOT

EXAMPLE = ROOT / "examples/wrong-buchholz"
PARENT = """
import os, sys, time
from c07lint.api import parallel

def work(item):
    os.write(1, b".")
    time.sleep(120)

if __name__ == "__main__":
    parallel.START_METHOD = sys.argv[1]
    list(parallel.in_order(work, range(3), 3, print))
"""


@pytest.mark.parametrize("platform", ["linux", "win32"])
@pytest.mark.parametrize("word", ["a b", "O'Neil", "BH/C1,SB", "a&b", "(1)", "a;b", "@a", ""])
def test_every_shell_takes_double_quotes(monkeypatch, platform, word):
    monkeypatch.setattr(sys, "platform", platform)
    assert shell.argument(word) == f'"{word}"'


@pytest.mark.parametrize("word", ["$(x)", "`x`", "%x%", 'a"b', "a\\"])
def test_what_a_shell_would_expand_is_never_in_double_quotes(monkeypatch, word):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(shell.argument(word)) == [word] and shell.argument(word)[0] != '"'
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell.argument(word) == "NAME"


def test_the_suggested_command_runs_in_this_systems_shell(here):
    shutil.copytree(EXAMPLE, "O'Neil & Sons (1)")
    suggested = run("check", ".").stdout.split("`c07lint ")[1].split("`")[0]
    done = subprocess.run(
        f'"{sys.executable}" -m c07lint {suggested}', shell=True, capture_output=True
    )
    assert (done.returncode, b"Hugo Example" in done.stdout) == (0, True)


def test_windows_gets_no_more_than_61_workers(monkeypatch):
    class Pool:
        def __init__(self, jobs, *arguments, **options):
            raise ValueError(jobs)

    monkeypatch.setattr(process, "ProcessPoolExecutor", Pool)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(ValueError, match=r"^61$"):
        list(parallel.in_order(str, range(100), 100, str))


def test_spawned_workers_give_the_same_report(here, monkeypatch):
    for index in range(13):
        shutil.copytree(EXAMPLE, f"event-{index}")
    monkeypatch.setattr(parallel, "START_METHOD", "spawn")
    one, two = (run("check", ".", "--format", "html", "--jobs", jobs) for jobs in (1, 2))
    assert (two.exit_code, two.stdout) == (1, one.stdout)


@pytest.mark.parametrize("method", sorted({parallel.START_METHOD, "spawn"}))
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_workers_end_with_their_parent(here, method, ending):
    (here / "parent.py").write_text(PARENT)
    parent = subprocess.Popen([sys.executable, "parent.py", method], stdout=subprocess.PIPE)
    assert parent.stdout.read(3) == b"..."
    getattr(parent, ending)()
    assert parent.communicate(timeout=60)[0] == b""  # the pipe closes with the last worker


def test_a_pipe_gets_utf8_whatever_the_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp437", "PYTHONUTF8": "0"}
    done = subprocess.run(
        [*COMMAND, "init", "-", "--name", "Кубок"], capture_output=True, env=environment
    )
    assert "name: Кубок".encode() in done.stdout
