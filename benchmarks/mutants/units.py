"""Puts a mutant, or probes, into code that is already imported. No file is changed."""

import ast
import inspect
import sys
from collections import Counter
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from types import CodeType

from sqlalchemy import ClauseElement

from askgate.core.codec import digest
from benchmarks.mutants.changes import changes, sites

reached = set()


@dataclass(frozen=True)
class Mutant:
    name: str  # Has no line number, so that it outlasts edits elsewhere in its file.
    unit: "Unit"
    old: ast.AST
    new: ast.AST
    needs: str | None  # The probe that a test must reach. None for a module's constant.

    def apply(self):
        self.unit.install(lambda node, rebuilt: self.new if node is self.old else rebuilt)


class Unit:
    """A function, a method, or an assignment at the top of a module."""

    def __init__(self, path, module, tree, owner, node):
        self.path, self.module, self.tree, self.owner, self.node = path, module, tree, owner, node
        self.is_function = not isinstance(node, ast.Assign)
        self.name = node.name if self.is_function else ast.unparse(node.targets[0])
        self.mutants, self._probes, seen = [], {}, Counter()

        def unique(text):
            seen[text] += 1
            return f"{path} {self.name}: {text}" + (f" #{seen[text]}" if seen[text] > 1 else "")

        for old, parent, field in sites(node):
            field = "module" if parent is node and not self.is_function else field
            for new, probed, truth in changes(old, parent, field, node, vars(module)):
                if probed not in self._probes:
                    self._probes[probed] = unique(ast.unparse(probed)[:60]), set()
                probe, truths = self._probes[probed]
                truths.add(truth)
                before, after = (ast.unparse(ast.fix_missing_locations(n)) for n in (old, new))
                needs = short(f"{probe} {truth}") if self.is_function else None
                self.mutants.append(Mutant(unique(f"{before}  ->  {after}"), self, old, new, needs))

    def probe(self):
        """From now on, note in `reached` what runs, and which way each condition goes."""

        def wrap(node, rebuilt):
            if node not in self._probes:
                return rebuilt
            probe, truths = self._probes[node]
            ways = (None,) if truths == {None} else (None, False, True)
            names = tuple(short(f"{probe} {way}") for way in ways)
            is_statement = isinstance(node, ast.stmt)
            note = ast.Call(ast.Name("_probe", ast.Load()), [ast.Constant(names)], [])
            call = ast.Call(note, [ast.Constant(True) if is_statement else rebuilt], [])
            return ast.If(call, [rebuilt], []) if is_statement else call

        if self.is_function:
            self.module._probe = _probe
            self.install(wrap)

    def install(self, change):
        node = _rebuild(self.node, change)
        if not self.is_function:
            return self._assign(node)
        function = vars(vars(self.module)[self.owner] if self.owner else self.module)[self.name]
        function = inspect.unwrap(getattr(function, "fget", function))
        if function.__closure__:  # It must still have the cell for `super()`.
            node.body.append(ast.Expr(ast.Name("__class__", ast.Load())))
        holder = ast.parse(f"class {self.owner or '_'}: pass").body[0]
        holder.body = [node]
        code = self._compile([holder if self.owner else node])
        for name in filter(None, (self.owner, self.name)):
            code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
        function.__code__ = code
        return None

    def _assign(self, node):
        """With the constants that are built on it, and wherever it was imported by name."""
        later = self.tree.body[self.tree.body.index(self.node) + 1 :]
        before = vars(self.module).get(self.name)
        body = [node, *(each for each in later if isinstance(each, ast.Assign))]
        exec(self._compile(body), vars(self.module))
        for name, module in list(sys.modules.items()):
            if name.startswith("askgate.") and vars(module).get(self.name, self) is before:
                setattr(module, self.name, getattr(self.module, self.name))

    def _compile(self, body):
        tree = ast.Module(body, [])
        for node in ast.walk(tree):
            node.lineno = node.end_lineno = getattr(node, "lineno", self.node.lineno)
            node.col_offset = node.end_col_offset = 0
        return compile(tree, self.module.__file__, "exec")


def short(text):
    return digest(text)[:8]


def _probe(names):
    """In two steps, since an expression that raises has been reached too."""
    reached.add(names[0])
    return partial(_note_truth, names)


def _note_truth(names, value):
    if isinstance(value, ClauseElement):  # The database will say whether it is true.
        reached.update(names)
    elif names[1:]:
        reached.add(names[1 + bool(value)])
    return value


def _rebuild(node, change):
    if isinstance(node, list):
        return [_rebuild(each, change) for each in node]
    if not isinstance(node, ast.AST):
        return node
    fields = {field: _rebuild(value, change) for field, value in ast.iter_fields(node)}
    return change(node, ast.copy_location(type(node)(**fields), node))


def _is_a_table(node, module):
    """Or a query. A number is changed where it is used."""
    name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
    return name.isupper() and not isinstance(getattr(module, name), int | float)


def units(target):
    """Of `path`, or of `path:name,name`."""
    path, _, names = target.partition(":")
    dotted = path.removeprefix("src/askgate/").removesuffix(".py").replace("/", ".")
    module = import_module(f"askgate.{dotted}")
    tree = ast.parse(Path(module.__file__).read_text())
    found = []
    for top in tree.body:
        owner = top.name if isinstance(top, ast.ClassDef) else None
        for node in top.body if owner else [top]:
            is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            if is_function or (not owner and _is_a_table(node, module)):
                found.append(Unit(path, module, tree, owner, node))
    wanted = set(names.split(",")) if names else {unit.name for unit in found}
    if gone := wanted - {unit.name for unit in found}:
        sys.exit(f"{path} has no {gone.pop()}. Correct benchmarks/mutants/scope.py.")
    return [unit for unit in found if unit.name in wanted]
