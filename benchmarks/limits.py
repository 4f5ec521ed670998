"""Time and memory for the worst inputs: `python -m benchmarks.limits [WORD ...]`.

Each is to be answered or refused within 10 s and 1 GB. Words choose the inputs. It needs a Unix.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import worst_documents, worst_results
from benchmarks.run import ENVIRONMENT
from benchmarks.worst_documents import Files

MOST_SECONDS, MOST_MEGABYTES = 10, 1000
COMMANDS = {"check": ["check"], "diff": ["check", "--diff"], "init": ["init", "--from"]}
INPUTS = {**worst_documents.INPUTS, **worst_results.INPUTS}


def _fence() -> None:
    """An input that runs away is stopped at twice what it may take."""
    resource.setrlimit(resource.RLIMIT_CPU, (2 * MOST_SECONDS,) * 2)
    resource.setrlimit(resource.RLIMIT_AS, (2 * MOST_MEGABYTES * 10**6,) * 2)


def measure(files: Files, command: list[str]) -> tuple[float, float, str]:
    """CPU seconds, megabytes, and how it ended."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as said:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        process = subprocess.Popen(
            [sys.executable, "-m", "c07lint", *command, next(iter(files))],
            cwd=folder,
            env={**ENVIRONMENT, "PYTHONPATH": str(Path(__file__).parents[1])},
            stdout=said,
            stderr=said,
            preexec_fn=_fence,
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        failed = any(b"Traceback" in line or b"c07lint failed" in line for line in said)
    outcomes = {0: "answered", 1: "answered", 2: "refused"}
    outcome = "FAILED" if failed else outcomes.get(process.returncode, "STOPPED")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, peak, outcome


def run(words: list[str], command: str) -> bool:
    """Whether all kept within the bounds."""
    kept = True
    print("| Input | CPU time | Memory | Outcome |\n| --- | --- | --- | --- |")
    for name, build in INPUTS.items():
        if not words or any(word.lower() in name.lower() for word in words):
            seconds, megabytes, outcome = measure(build(), COMMANDS[command])
            print(f"| {name} | {seconds:.1f} s | {megabytes:.0f} MB | {outcome} |", flush=True)
            kept &= seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES and outcome.islower()
    return kept


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--command", choices=COMMANDS, default="check")
    arguments = parser.parse_args()
    sys.exit(not run(arguments.words, arguments.command))
