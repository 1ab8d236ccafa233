"""import-linter's contract against cycles works on whole packages, so this test checks single modules."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_module_of_the_window_imports_itself_in_a_circle():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {
        name: graph.find_modules_directly_imported_by(name) for name in graph.find_descendants("game.ui")
    }
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))
