"""Every source and field that a released rule read is still there for users' packs."""

import shutil
import subprocess
import zipfile

import pytest

from tests.running import run
from tests.shared import ROOT

RELEASE = "2c933ce"
GROUPS = ("c04", "c07", "files", "meta", "pairings", "replay", "results", "standings", "wording")


def test_the_released_rules_pass_their_examples_as_a_pack(tmp_path):
    archive, pack = tmp_path / "rules.zip", tmp_path / "released"
    command = ["git", "archive", "--output", archive, RELEASE, *(f"rules/{one}" for one in GROUPS)]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, check=False).returncode:
        pytest.skip("needs the project's git history")
    with zipfile.ZipFile(archive) as rules:
        rules.extractall(pack)
    result = run("rule", "--test", "--rules", pack)
    assert result.exit_code == 0, result.output
    assert result.stdout.endswith(f" of {len(list(pack.rglob('*.yaml')))} rules: none failed.\n")
