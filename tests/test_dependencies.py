"""What the source imports is declared, and never there only because another package needs it."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support.world import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# The files that may import what only an extra installs.
EXTRAS = {
    "core/store/postgres.py": "postgres",
    "core/upkeep/backup.py": "postgres",
    "src/askgate/integrations/langgraph.py": "langgraph",
    "src/askgate/integrations/openai_agents.py": "openai-agents",
}


def names(requirements):
    return {re.sub(r"[_.]", "-", re.match(r"[\w.-]+", each)[0]).lower() for each in requirements}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_the_dependencies_are_what_the_source_imports():
    providers, required = packages_distributions(), names(PROJECT["dependencies"])
    files = {
        path.resolve() for top in ("src", "core", "bots") for path in (ROOT / top).rglob("*.py")
    }
    undeclared, used = [], set()
    for path in files:
        file = path.relative_to(ROOT).as_posix()
        declared = required | names(PROJECT["optional-dependencies"].get(EXTRAS.get(file), ()))
        for module in set(imported(path)) - {"askgate", *sys.stdlib_module_names}:
            found = names(providers.get(module, ())) & declared
            used |= found
            if not found:
                undeclared.append((file, module))
    assert undeclared == []
    assert required - used == set()
