"""Measures c07lint beside gacrux and yamllint: `python -m benchmarks.run [--season N]`.

Every figure is of a whole process and its children. It needs the `bench` extra, and a Unix.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.events import (
    LIST,
    SMALL_YAML,
    repeat_season,
    write_faulty_text,
    write_prizes,
    write_season,
    write_swiss,
    zip_season,
)

BIN = Path(sys.executable).parent
# An installed package has its bytecode, so a checkout must be allowed to write it.
ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}


class Cost(NamedTuple):
    cpu: float  # seconds, user and system
    wall: float
    megabytes: float  # the peak of the largest process


def measure(*command: object, runs: int = 1) -> Cost:
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, env=ENVIRONMENT
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{command[:3]} ended with status {process.returncode}")
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        costs.append(Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak))
    return Cost(*map(median, zip(*costs, strict=True)))


def row(work: str, ours: str, beside: str, result: str) -> None:
    print(f"| {work} | {ours} | {beside} | {result} |", flush=True)


def zipped(scratch: Path, events: list[Path], count: int = 1000) -> None:
    folder = repeat_season(scratch / "unpacked", events, count)
    plain = measure(BIN / "c07lint", "check", folder, "-j1", runs=3)
    for each, work in ((1, f"{count:,} submissions, a ZIP each"), (count, "The same in one ZIP")):
        inbox = zip_season(scratch / f"zipped-{each}", folder, each)
        ours = measure(BIN / "c07lint", "check", inbox, "-j1", runs=3)
        row(
            work,
            f"{ours.cpu:.1f} s, {ours.megabytes:.0f} MB",
            f"unpacked {plain.cpu:.1f} s, {plain.megabytes:.0f} MB",
            f"{ours.cpu / plain.cpu:.2f} times as long",
        )


def run(scratch: Path, season: int) -> None:
    c07lint, gacrux = BIN / "c07lint", (sys.executable, "-m", "benchmarks.peer", LIST)
    row("Work", "c07lint", "Beside", "Result")
    row(*["---"] * 4)

    events = write_season(scratch / "200", 200)
    ours, peer = (
        measure(c07lint, "check", scratch / "200", "-j1", runs=3),
        measure(*gacrux, *events),
    )
    work = "`check` of 200 TRFs, 100 players and 9 rounds, one job"
    row(
        work,
        f"{ours.cpu:.2f} s",
        f"gacrux {peer.cpu:.2f} s",
        f"{peer.cpu / ours.cpu:.1f} times as fast",
    )

    large = write_swiss(scratch / "1000.trf", 1, 1000, 11)
    thousand, peer = measure(c07lint, "standings", large, runs=5), measure(*gacrux, large)
    ratio = f"{peer.cpu / thousand.cpu:.0f} times as fast"
    row(
        "`standings`, 1,000 players and 11 rounds",
        f"{thousand.cpu:.2f} s",
        f"gacrux {peer.cpu:.2f} s",
        ratio,
    )

    ours = measure(c07lint, "standings", write_swiss(scratch / "9999.trf", 1, 9999, 11), runs=3)
    growth = f"{ours.cpu / thousand.cpu:.1f} times that"
    row("The same, 9,999 players", f"{ours.cpu:.2f} s, {ours.megabytes:.0f} MB", "", growth)

    for split in ("hort", "uscf"):
        regulations = write_prizes(scratch / f"{split}.yaml", large, split)
        ours, plain = (
            measure(c07lint, command, regulations, runs=5) for command in ("prizes", "standings")
        )
        row(
            f"`prizes`, 1,000 players and 20 categories, `{split}`",
            f"{ours.cpu:.2f} s",
            f"their `standings` {plain.cpu:.2f} s",
            f"{ours.cpu / plain.cpu:.1f} times as long",
        )

    (small := scratch / "open.yaml").write_text(SMALL_YAML, encoding="utf-8")
    ours = measure(c07lint, "check", small, runs=15)
    peer = measure(BIN / "yamllint", small, runs=15)
    ratio = f"{ours.cpu / peer.cpu:.1f} times as long"
    row("`check` of one small YAML file", f"{ours.cpu:.2f} s", f"yamllint {peer.cpu:.2f} s", ratio)

    few, many = (
        measure(c07lint, "check", write_faulty_text(scratch / f"{size}.md", size), runs=3)
        for size in (8, 80)
    )
    beside, growth = f"8 paragraphs {few.cpu:.2f} s", f"{many.cpu / few.cpu:.1f} times that"
    row("A document of 80 faulty paragraphs", f"{many.cpu:.2f} s", beside, growth)

    zipped(scratch, events)

    tenth = measure(c07lint, "check", repeat_season(scratch / "few", events, season // 10), "-j1")
    folder = repeat_season(scratch / "many", events, season)
    one, two = (measure(c07lint, "check", folder, "--jobs", jobs) for jobs in (1, 2))
    beside, growth = (
        f"{season // 10:,} events {tenth.cpu:.1f} s",
        f"{one.cpu / tenth.cpu:.1f} times that",
    )
    row(
        f"A folder of {season:,} events, one job",
        f"{one.cpu:.0f} s, {one.megabytes:.0f} MB",
        beside,
        growth,
    )
    ratio = f"{one.wall / two.wall:.2f} times as fast"
    row(
        "The same, two jobs, by the clock",
        f"{two.wall:.0f} s, {two.megabytes:.0f} MB",
        f"one job {one.wall:.0f} s",
        ratio,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--season", type=int, default=10_000, help="events in the large folder")
    with tempfile.TemporaryDirectory() as temporary:
        run(Path(temporary), parser.parse_args().season)
