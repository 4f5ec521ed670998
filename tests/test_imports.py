"""No module imports itself by way of others, not even inside a function."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_cycle():
    graph = grimp.build_graph("c07lint", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    # A cycle raises an error that names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("c07lint.api.check_event") < order.index("c07lint.api.check")
