"""Counts pairing findings on seeded events that gacrux paired.

It fails on any warning or error, and on any finding of the replay. Other notes are only counted:
a player in these events may well ask for two half-point byes.

Run it from the checkout, as `python -m scripts.check_dutch_events`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from c07lint.api.check import check

GROUPS = ("pairings", "replay")
REPLAY_RULES = {file.stem for file in (Path(__file__).parents[1] / "rules" / "replay").iterdir()}


def event_files(folder: Path, events: int) -> list[Path]:
    generate: Callable[[int], str] = import_module("tests.dutch").dutch_event
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / f"{seed}.trf" for seed in range(events)]
    for seed, file in enumerate(files):
        if not file.exists():
            file.write_text(generate(seed), encoding="ascii")
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=500)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the events between runs")
    options = parser.parse_args()

    found: Counter[str] = Counter()
    events = rounds = false_alarms = 0
    with TemporaryDirectory() as scratch:
        for file in event_files(options.cache or Path(scratch), options.events):
            for event in check(file, select=GROUPS, replay=True).events:
                events += 1
                rounds += event.rounds or 0
                for finding in event.findings:
                    found[finding.rule] += 1
                    if finding.severity != "note" or finding.rule in REPLAY_RULES:
                        false_alarms += 1
                        print(f"{file.name}: {finding.rule}: {finding.message}")
    print(f"{events} events of {rounds} rounds in all: {false_alarms} false alarms")
    for rule, number in found.most_common():
        print(f"{number:5} {rule}")
    return int(false_alarms > 0 or events != options.events)


if __name__ == "__main__":
    sys.exit(main())
