import re

import pytest

from scripts.shown_output import pages, refreshed
from tests.shared import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_the_output_shown_is_what_the_command_prints(page):
    assert page.read_text(encoding="utf-8") == refreshed(page), "run scripts/shown_output.py"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = MANUAL[0].read_text(encoding="utf-8")
    assert [page.name for page in MANUAL[1:] if f"docs/{page.name}" not in readme] == []


def test_the_architecture_lists_every_package_and_top_level_module():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    source = ROOT / "c07lint"
    packages = [file.parent for file in source.glob("*/**/__init__.py")]
    paths = [path.relative_to(source).with_suffix("") for path in (*packages, *source.glob("*.py"))]
    names = [".".join(path.parts) for path in paths]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", MANUAL[0].read_text(encoding="utf-8"), re.M)
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8").splitlines()


def test_the_python_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
    assert "tiebreak-value-differs" in capsys.readouterr().out
