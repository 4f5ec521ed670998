"""A folder of many events."""

import json
import os
import signal
import subprocess
import sys

import pytest

import c07lint
from c07lint.api import check_event, parallel
from c07lint.api.parallel import in_order
from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT
from tests.running import on_unix, run, write

COMMAND = [sys.executable, "-m", "c07lint", "check"]
REGULATIONS = (
    "{system: swiss, rounds: 3, tiebreaks: [BH, SB], remaining_ties: shared,"
    " prizes: {places: [500, 400, 300], split: none}, results: a.trf, standings: a.csv}"
)
SWAPPED = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")


@pytest.fixture
def season(here):
    for index in range(14):
        table = SWAPPED if index % 7 == 3 else RIGHT
        write(here / f"event-{index:02}", a_yaml=REGULATIONS, a_trf=DATED + ALL_PLAYED, a_csv=table)
    write(here, broken__a_trf="1: 2wQ", half__a_yaml=REGULATIONS, half__a_trf=ALL_PLAYED)
    write(here, syntax__a_yaml="tiebreaks: [DE\nx: :")
    return here


@pytest.mark.parametrize("format_", ["text", "json", "html"])
def test_the_output_is_the_same_whatever_the_number_of_jobs(season, format_):
    one, three = (run("check", ".", "--format", format_, "--jobs", jobs) for jobs in (1, 3))
    assert (one.exit_code, one.stdout, one.stderr) == (2, three.stdout, three.stderr)


def test_the_summary(season):
    summary = json.loads(run("check", ".", "--format", "json").stdout)["summary"]
    counts = ("events", "clean", "with_findings", "incomplete", "unreadable")
    assert [summary[key] for key in counts] == [15, 12, 2, 1, 3]
    assert (summary["places_changed"], summary["prizes_changed"]) == (2, 2)
    assert summary["by_rule"] == {"same-games-twice": 14, "rank-differs": 2}
    assert f"event-03{os.sep}a.yaml: 2 places and 2 prizes" in run("check", ".").stdout


def test_our_own_reports_are_not_taken_for_submissions(season):
    before = run("check", ".").stdout
    for format_, name in (
        ("html", "report.html"),
        ("markdown", "report.md"),
        ("csv", "report.csv"),
    ):
        run("check", ".", "--format", format_, "--output", name)
    assert run("check", ".").stdout == before


def test_a_fault_of_our_own_costs_one_event(season, monkeypatch):
    real = check_event.load

    def failing(bundle, *rest):
        return 1 / 0 if "event-05" in str(bundle.first) else real(bundle, *rest)

    monkeypatch.setattr(check_event, "load", failing)
    report = c07lint.check(".")
    assert len(report.events) == 14
    assert any("ZeroDivisionError" in problem.message for problem in report.unreadable)


def die_on_seven(number):
    return os._exit(1) if number == 7 else number


@on_unix
def test_a_process_that_dies_costs_one_item():
    results = in_order(die_on_seven, range(60), 2, lambda number: "lost")
    assert list(results) == [*range(7), "lost", *range(8, 60)]


@pytest.mark.parametrize(("seconds", "order"), [(0, "abcABC"), (1, "aAbBcC")])
def test_only_what_is_quick_to_prepare_is_kept_waiting(monkeypatch, seconds, order):
    steps = []
    monkeypatch.setattr(parallel, "perf_counter", lambda: seconds * len(steps))
    list(in_order(steps.append, "abc", 1, str, [lambda one: steps.append(one) or one.upper()]))
    assert "".join(steps) == order


@on_unix
def test_a_closed_pipe_ends_it_quietly(season):
    process = subprocess.Popen(
        [*COMMAND, "event-03"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    with process:
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@on_unix
def test_ctrl_c_ends_it_and_its_workers(season):
    import pty

    for index in range(3000):
        os.link(season / "event-00/a.trf", season / f"{index}.trf")
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, ".", "--jobs", "2"],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    shown = b""
    while b" 1/" not in shown:  # the progress bar has begun
        shown += os.read(screen, 4096)
    os.killpg(process.pid, signal.SIGINT)
    os.close(terminal)
    try:
        while chunk := os.read(screen, 4096):
            shown += chunk
    except OSError:  # every process has let go of the terminal
        os.close(screen)
    assert process.wait() == 130
    assert b"Traceback" not in shown
