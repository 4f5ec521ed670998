"""No module imports itself by way of others, not even inside a function."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from tests.shared import ROOT


def test_there_is_no_import_cycle():
    graph = grimp.build_graph("c07lint", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    # A cycle raises an error that names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("c07lint.api.check_event") < order.index("c07lint.api.check")


def test_standings_start_without_the_rule_engine():
    trf = ROOT / "examples/open/open.trf"
    command = [sys.executable, "-Ximporttime", "-m", "c07lint", "standings", trf]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "c07lint.tiebreak.ranking" in imported
    assert not {"jinja2", "jsonschema", "c07lint.lint"} & set(imported)
