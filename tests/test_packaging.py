"""The package as others install it. These need the package index: `pytest -m packaging`."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.shared import ROOT

pytestmark = pytest.mark.packaging
GIT = ["git", "-c", "user.name=Ada Example", "-c", "user.email=ada@example.org"]


def run(*command, cwd, env=None):
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def commit_all(folder):
    for arguments in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Everything"]):
        assert run(*GIT, *arguments, cwd=folder).returncode == 0


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted changes count."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("c07lint", "data", "rules", "schemas"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    commit_all(folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_checks_the_examples(source, repository, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    pip, c07lint = (tmp_path / "venv/bin" / name for name in ("pip", "c07lint"))
    target = f"git+{repository.as_uri()}"
    if source == "wheel":
        assert run(pip, "wheel", "--no-deps", repository, cwd=tmp_path).returncode == 0
        (target,) = tmp_path.glob("c07lint-*.whl")
    installed = run(pip, "install", target, cwd=tmp_path)
    assert installed.returncode == 0, installed.stderr
    shutil.copytree(ROOT / "examples", tmp_path / "examples")

    clean = run(c07lint, "check", "examples/open/regulations.yaml", cwd=tmp_path)
    wrong = run(c07lint, "check", "examples/wrong-buchholz/regulations.yaml", cwd=tmp_path)
    assert (clean.returncode, clean.stderr) == (0, "")
    assert wrong.returncode == 1
    assert "tiebreak-value-differs" in wrong.stdout


def test_the_hook_takes_only_tournament_files(repository, tmp_path):
    work = tmp_path / "work"
    shutil.copytree(ROOT / "examples/open", work / "open")
    (work / "site.yaml").write_text("theme: dark\n")
    (work / "budget.csv").write_text("item,cost\nhall,300\n")
    (work / "notes.txt").write_text("Book the hall.\n")
    commit_all(work)
    environment = {**os.environ, "PRE_COMMIT_HOME": str(tmp_path / "cache")}

    def hook(*files):
        command = [sys.executable, "-m", "pre_commit", "try-repo", repository, "c07lint", *files]
        return run(*command, cwd=work, env=environment)

    passed = hook("--all-files")
    assert passed.returncode == 0, passed.stdout

    shutil.copytree(ROOT / "examples/wrong-buchholz", work / "lakeside")
    failed = hook("--files", "lakeside/open.trf", "site.yaml")
    assert failed.returncode == 1
    assert "tiebreak-value-differs" in failed.stdout
    assert "site.yaml" not in failed.stdout
