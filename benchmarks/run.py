"""Prints the table of docs/performance.md: `python -m benchmarks.run [--rows NAME ...]`.

Every figure is of a whole process and its children. It needs the `bench` extra, and a Unix.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.events import (
    LIST,
    SMALL_YAML,
    repeat_season,
    with_wrong_ranks,
    write_faulty_text,
    write_prizes,
    write_season,
    write_swiss,
    write_table,
    zip_season,
)

BIN = Path(sys.executable).parent
TURN = 2  # seconds
# An installed package has its bytecode, so a checkout must be allowed to write it.
ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}


class Command(NamedTuple):
    words: Sequence[object]
    status: int = 0  # any other would mean that it has not done the work meant
    cache: bool = True


class Cost(NamedTuple):
    cpu: float  # seconds, user and system
    wall: float
    megabytes: float  # the peak of the largest process

    @property
    def time(self) -> str:
        return seconds(self.cpu)

    @property
    def with_memory(self) -> str:
        return f"{self.time}, {self.megabytes:.0f} MB"


class Row(NamedTuple):
    work: str
    ours: str
    beside: str
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join([*self[:-1], verdict])} |"


def seconds(value: float) -> str:
    return f"{value:.{2 if value < 10 else 1 if value < 100 else 0}f} s"


def c07lint(*arguments: object, status: int = 0, cache: bool = True) -> Command:
    return Command((BIN / "c07lint", *arguments), status, cache)


def gacrux(*files: Path) -> Command:
    return Command((sys.executable, "-m", "benchmarks.peer", LIST, *files))


class Bench:
    """A scratch folder, with the inputs that several rows share and a cache of its own."""

    def __init__(self, scratch: Path, season: int) -> None:
        self.scratch, self.season = scratch, season
        self._environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(scratch / "cache")}

    @cached_property
    def events(self) -> list[Path]:
        return write_season(self.scratch / "right", 200)

    @cached_property
    def thousand(self) -> Path:
        return write_swiss(self.scratch / "1000.trf", 1, 1000, 11)

    @cached_property
    def small_yaml(self) -> Path:
        (path := self.scratch / "open.yaml").write_text(SMALL_YAML, encoding="utf-8")
        return path

    def measure(self, *commands: Command, turns: int) -> list[Cost]:
        """The mean of each. They take turns, so that a slow spell falls on all alike.

        A long run averages over the spells, while a short one falls within one. So the median
        would treat them unequally, and a short command is repeated to fill its turn.
        """
        costs: list[list[Cost]] = [[] for _ in commands]
        for _ in range(turns):
            for command, own in zip(commands, costs, strict=True):
                until = time.perf_counter() + TURN
                while time.perf_counter() < until:
                    own.append(self._once(command))
        return [Cost(*map(mean, zip(*own, strict=True))) for own in costs]

    def _once(self, command: Command) -> Cost:
        words = list(map(str, command.words))
        environment = self._environment | {"C07LINT_NO_CACHE": "" if command.cache else "1"}
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != command.status:
            sys.exit(f"{' '.join(words[:4])} ended with status {process.returncode}")
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak)


def slower(work: str, ours: Cost, name: str, other: Cost, most: float, megabytes: int = 0) -> Row:
    ratio = ours.cpu / other.cpu
    return Row(
        work,
        ours.with_memory if megabytes else ours.time,
        f"{name} {other.time}",
        f"{ratio:.2f} times as long",
        f"{most} times at most" + (f", {megabytes} MB" if megabytes else ""),
        ratio <= most and (not megabytes or ours.megabytes <= megabytes),
    )


def faster(work: str, ours: Cost, peer: Cost, least: int) -> Row:
    ratio = peer.cpu / ours.cpu
    result, target = f"{ratio:.1f} times as fast", f"{least} times"
    return Row(work, ours.time, f"gacrux {peer.time}", result, target, ratio >= least)


def wrong_ranks(bench: Bench) -> Iterator[Row]:
    wrong = with_wrong_ranks(bench.thousand, bench.scratch / "1000-wrong.trf")
    commands = c07lint("check", wrong, status=1), c07lint("check", bench.thousand)
    ours, twin = bench.measure(*commands, turns=3)
    yield slower("`check`, wrong ranks, 1,000 players and 11 rounds", ours, "right twin", twin, 3)


def wrong_folder(bench: Bench) -> Iterator[Row]:
    (wrong := bench.scratch / "wrong").mkdir()
    for event in bench.events:
        with_wrong_ranks(event, wrong / event.name)
    right = bench.events[0].parent
    commands = c07lint("check", wrong, "-j1", status=1), c07lint("check", right, "-j1")
    ours, twins = bench.measure(*commands, turns=3)
    yield slower("`check` of 200 TRFs with wrong ranks, one job", ours, "right twins", twins, 5)


def wrong_values(bench: Bench) -> Iterator[Row]:
    games = write_swiss(bench.scratch / "5000.trf", 1, 5000, 11)
    wrong = write_table(bench.scratch / "wrong.csv", games, wrong=0.3)
    right = write_table(bench.scratch / "right.csv", games)
    commands = c07lint("check", games, wrong, status=1), c07lint("check", games, right)
    ours, twin = bench.measure(*commands, turns=3)
    work = "`check`, 30% of a table's values wrong, 5,000 players"
    yield slower(work, ours, "right twin", twin, 4, megabytes=200)


def folder(bench: Bench) -> Iterator[Row]:
    lawful = write_season(bench.scratch / "lawful", 200, lawful=True)
    for events, work in (
        (lawful, "`check` of 200 right TRFs, one job"),
        (bench.events, "The same, with some 55 wrong colours in each"),
    ):
        commands = c07lint("check", events[0].parent, "-j1"), gacrux(*events)
        ours, peer = bench.measure(*commands, turns=7)
        yield faster(work, ours, peer, 8)


def standings(bench: Bench) -> Iterator[Row]:
    largest = write_swiss(bench.scratch / "9999.trf", 1, 9999, 11)
    commands = c07lint("standings", bench.thousand), gacrux(bench.thousand)
    ours, peer, large = bench.measure(*commands, c07lint("standings", largest), turns=9)
    yield faster("`standings`, 1,000 players and 11 rounds", ours, peer, 20)
    yield slower("The same, 9,999 players", large, "1,000 players", ours, 12, megabytes=300)


def small_yaml(bench: Bench) -> Iterator[Row]:
    path = bench.small_yaml
    commands = c07lint("check", path), c07lint("check", path, cache=False)
    ours, bare, peer = bench.measure(*commands, Command((BIN / "yamllint", path)), turns=5)
    yield slower("`check` of one small YAML file", ours, "yamllint", peer, 3)
    result = f"{bare.cpu / peer.cpu:.2f} times as long"
    yield Row("The same, without the cache", bare.time, f"yamllint {peer.time}", result)


def prizes(bench: Bench) -> Iterator[Row]:
    for split in ("hort", "uscf"):
        path = write_prizes(bench.scratch / f"{split}.yaml", bench.thousand, split)
        ours, plain = bench.measure(c07lint("prizes", path), c07lint("standings", path), turns=3)
        work = f"`prizes`, 1,000 players and 20 categories, `{split}`"
        yield slower(work, ours, "their `standings`", plain, 2)


def prose(bench: Bench) -> Iterator[Row]:
    texts = (write_faulty_text(bench.scratch / f"{size}.md", size) for size in (8, 80))
    few, many = bench.measure(*(c07lint("check", text, status=1) for text in texts), turns=3)
    result = f"{many.cpu / few.cpu:.2f} times as long"
    yield Row("A document of 80 faulty paragraphs", many.time, f"8 paragraphs {few.time}", result)


def archives(bench: Bench) -> Iterator[Row]:
    unpacked = repeat_season(bench.scratch / "unpacked", bench.events, 1000)
    zipped = (zip_season(bench.scratch / f"zipped-{each}", unpacked, each) for each in (1, 1000))
    commands = (c07lint("check", one, "-j1") for one in (unpacked, *zipped))
    plain, *packed = bench.measure(*commands, turns=3)
    works = "1,000 submissions, a ZIP each, one job", "The same in one ZIP"
    for work, ours in zip(works, packed, strict=True):
        row = slower(work, ours, "unpacked", plain, 1.33)
        yield row._replace(ours=ours.with_memory, beside=f"unpacked {plain.with_memory}")


def season(bench: Bench) -> Iterator[Row]:
    count = bench.season
    few = repeat_season(bench.scratch / "few", bench.events, count // 10)
    many = repeat_season(bench.scratch / "many", bench.events, count)
    commands = (c07lint("check", *one) for one in ((few, "-j1"), (many, "-j1"), (many, "-j2")))
    tenth, one, two = bench.measure(*commands, turns=1)
    work = f"A folder of {count:,} events, one job"
    yield slower(work, one, f"{count // 10:,} events", tenth, 12, megabytes=500)
    ratio = one.wall / two.wall
    yield Row(
        "The same, two jobs, by the clock",
        f"{seconds(two.wall)}, {two.megabytes:.0f} MB",
        f"one job {seconds(one.wall)}",
        f"{ratio:.2f} times as fast",
        "1.7 times",
        ratio >= 1.7,
    )


ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "wrong-ranks": wrong_ranks,
    "wrong-folder": wrong_folder,
    "wrong-values": wrong_values,
    "folder": folder,
    "standings": standings,
    "yaml": small_yaml,
    "prizes": prizes,
    "prose": prose,
    "zip": archives,
    "season": season,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS, help="by default, all")
    parser.add_argument("--season", type=int, default=10_000, help="events in the large folder")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), chosen.season)
        bench.measure(c07lint("check", bench.small_yaml), turns=1)  # writes bytecode and the cache
        print("| Work | c07lint | Beside | Result | Target | Met |", "| --- " * 6 + "|", sep="\n")
        for name in dict.fromkeys(chosen.rows):
            for row in ROWS[name](bench):
                print(row, flush=True)


if __name__ == "__main__":
    main()
