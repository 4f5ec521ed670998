"""The command line, run in a folder of the test's own."""

import json
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from c07lint.cli import main
from c07lint.read.shorthand import trf_from_shorthand

COMMAND = [sys.executable, "-m", "c07lint"]
on_unix = pytest.mark.skipif(os.name != "posix", reason="needs what only Unix has")


def run(*arguments):
    return CliRunner().invoke(main, [str(one) for one in arguments], catch_exceptions=False)


def checked(*arguments):
    """The JSON report of one event, with the exit status and the rules that fired."""
    result = run("check", *arguments, "--format", "json")
    (event,) = json.loads(result.stdout)["events"]
    rules = [finding["rule"] for finding in event["findings"]]
    return event | {"status": result.exit_code, "rules": rules}


def write(folder, **files):
    """`open_trf="1: 2w1"` writes open.trf, from shorthand."""
    for key, text in files.items():
        path = folder / ".".join(key.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(parents=True, exist_ok=True)
        text = trf_from_shorthand(text) if path.suffix == ".trf" else text
        path.write_text(text, encoding="utf-8")


def link(target, name):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("Windows lets only some users make links")
    if not Path(name).is_symlink():
        pytest.skip("this file system has no links")
