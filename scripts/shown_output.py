"""The `console` blocks of the README and the manual, which show what a command really prints.

Run this file to bring them up to date. `tests/test_docs.py` fails while one is stale.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
_BLOCK = re.compile(r"^```console\n\$ c07lint (.*)\n(?s:.*?)^```$", re.MULTILINE)


def pages() -> list[Path]:
    every = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    return [page for page in every if _BLOCK.search(page.read_text(encoding="utf-8"))]


def refreshed(page: Path) -> str:
    return _BLOCK.sub(_run, page.read_text(encoding="utf-8"))


def _run(block: re.Match[str]) -> str:
    arguments, _, most = block[1].partition(" | head -n ")
    command = [sys.executable, "-m", "c07lint", *shlex.split(arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    lines = done.stdout.splitlines(keepends=True)[: int(most) if most else None]
    return f"```console\n$ c07lint {block[1]}\n{done.stderr}{''.join(lines)}```"


if __name__ == "__main__":
    for stale in pages():
        stale.write_text(refreshed(stale), encoding="utf-8", newline="\n")
