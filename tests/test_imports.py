"""import-linter checks the order of the packages. This checks the modules inside them."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import gridsearch

ROOT = Path(gridsearch.__file__).parent
MODULES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}


def imported_by(node):
    """Lazy imports count. Those that only a type checker reads do not."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        names = (f"{node.module}.{alias.name}" for alias in node.names)
        yield from (name if name in MODULES else node.module for name in names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported_by(child)


def test_no_modules_import_each_other_in_a_cycle():
    imports = {name: MODULES.keys() & imported_by(ast.parse(path.read_bytes())) for name, path in MODULES.items()}
    order = list(TopologicalSorter(imports).static_order())  # its error lists the cycle
    assert order.index("gridsearch.app.workbench.actions") < order.index("gridsearch.app.workbench.screen")
    assert "gridsearch.app.workbench.bars" in imports["gridsearch.app.workbench.screen"]
