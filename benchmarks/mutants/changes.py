"""The small changes that make mutants. Annotations and the text of errors are left alone."""

import ast
from copy import copy

_BOUNDS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_SIGNS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.BitAnd: ast.BitOr}
_OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min"}
# Calls that hand back their last argument, or their object, in a safer form.
_FILTERS = {"mask", "mask_action", "mask_json", "abs", "sorted", "as_trusted", "as_now", "stamp"}
_METHODS = {"strip", "rstrip", "lower", "upper", "casefold", "where"}
_NEVER = ("annotation", "returns", "decorator_list", "targets", "target", "type")


def sites(node):
    """Each node below this one that may change, with its parent and the field that holds it."""
    if isinstance(node, ast.Raise | ast.JoinedStr | ast.Assert | ast.arguments):
        return
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in _NEVER:
                yield child, node, field
                yield from sites(child)


def changes(node, parent, field, function, namespace):
    """Each replacement for `node`, with what a test must have reached to notice it.

    That is a node, and the truth that it must have had, or None for any.
    """
    is_returned = isinstance(parent, ast.Return) and _name(function.returns) == "bool"
    is_asked = field in ("test", "ifs") or (is_returned and not isinstance(node, ast.Tuple))
    is_part = isinstance(parent, ast.BoolOp | ast.UnaryOp)
    is_truth = isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)
    if (is_asked or (is_truth and not is_part)) and not isinstance(node, ast.Constant):
        for forced in (True, False):
            yield _keeping_names(node, ast.Constant(forced)), node, not forced
    if isinstance(node, ast.stmt):
        yield from ((new, node, None) for new in _of_statement(node, function))
    elif isinstance(node, ast.BoolOp):
        is_or = isinstance(node.op, ast.Or)
        for dropped in node.values:
            neutral = _keeping_names(dropped, ast.Constant(not is_or))
            rest = [neutral if each is dropped else each for each in node.values]
            rest = [each for each in rest if each is not neutral or _binds(dropped)]
            is_a_value = dropped is node.values[-1] and not is_asked
            truth = None if is_a_value else is_or
            yield _but(node, values=rest) if rest[1:] else rest[0], dropped, truth
    else:
        yield from ((new, node, None) for new in _of_expression(node, field, namespace))


def _of_statement(node, function):
    match node:
        case ast.Assign(targets=[ast.Tuple(elts=targets)]):
            for dropped in targets:
                if not isinstance(dropped, ast.Name | ast.Starred):
                    rest = [ast.Name("_", ast.Store()) if t is dropped else t for t in targets]
                    yield _but(node, targets=[ast.Tuple(rest, ast.Store())])
        case ast.Assign(targets=[ast.Name(id=name)]):
            if any(_is_bound(each, name, node.lineno) for each in ast.walk(function)):
                yield ast.Pass()
        case ast.Expr(value=ast.Constant()):
            pass
        case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Delete() | ast.Raise():
            yield ast.Pass()
        case ast.Break() | ast.Continue():
            yield ast.Pass()


def _of_expression(node, field, namespace):
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                if type(op) in _BOUNDS:
                    yield _but(node, ops=[*ops[:at], _BOUNDS[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=ast.BitOr(), left=left, right=right) if field != "args":
            yield from (left, right)
        case ast.BinOp(op=op) if type(op) in _SIGNS:
            yield _but(node, op=_SIGNS[type(op)]())
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name) if type(namespace.get(name)) in (int, float):
            yield ast.BinOp(copy(node), ast.Mult(), ast.Constant(10))
        case ast.Tuple(elts=[_, _, *_] as parts) | ast.List(elts=[_, _, *_] as parts):
            is_constant = all(isinstance(each, ast.Attribute | ast.Constant) for each in parts)
            if (
                field in ("comparators", "module")
                or any(map(_is_starred, parts))
                or (is_constant and field != "value")
            ):
                yield from (_but(node, elts=rest) for rest in _without_one(parts))
        case ast.Call(func=func, args=arguments, keywords=keywords):
            if (name := _name(func)) in _OPPOSITES and isinstance(func, ast.Name):
                yield _but(node, func=ast.Name(_OPPOSITES[name], ast.Load()))
            if name in _FILTERS:
                yield arguments[-1]
            if name == "where" and arguments[1:]:
                yield from (_but(node, args=rest) for rest in _without_one(arguments))
            elif name in _METHODS and isinstance(func, ast.Attribute):
                yield func.value
            yield from (_but(node, keywords=rest) for rest in _without_one(keywords))


def _keeping_names(old, new):
    """A `:=` still runs, or the mutant would die of an unbound name."""
    if not _binds(old):
        return new
    return ast.Subscript(ast.Tuple([copy(old), new], ast.Load()), ast.Constant(1), ast.Load())


def _binds(node):
    return any(isinstance(each, ast.NamedExpr) for each in ast.walk(node))


def _is_bound(node, name, before):
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store) and _name(node) == name
    return (is_stored or getattr(node, "arg", None) == name) and node.lineno < before


def _is_starred(node):
    return isinstance(node, ast.Starred)


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _without_one(parts):
    return ([each for each in parts if each is not dropped] for dropped in parts)


def _but(node, **fields):
    new = copy(node)
    vars(new).update(fields)
    return new
