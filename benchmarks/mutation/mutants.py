"""Small mechanical changes to a program."""

import ast
import copy

_OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.And: [ast.Or], ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.GtE], ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.In: [ast.NotIn], ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot], ast.IsNot: [ast.Is],
}  # fmt: skip
_NAMES = {"min": "max", "max": "min", "popleft": "pop", "Stack": "Queue", "Queue": "Stack", "reversed": "list"}
_HEURISTICS = {"heuristic", "manhattan", "dist", "estimate"}
_GIVE_UP_AFTER = (50, 500)


def mutants(source, entry):
    """(description, source) for each change to the function `entry`, or to a function or class that it uses."""
    tree, seen = ast.parse(source), {ast.unparse(ast.parse(source))}
    for definition in _used_by(tree, entry):
        variables = sorted({node.id for node in ast.walk(definition) if _is_stored(node)})
        for node in list(ast.walk(definition)):
            for replacement in _replacements(node, variables):
                changed = ast.unparse(_replaced(tree, node, replacement))
                if changed not in seen and _compiles(changed):
                    seen.add(changed)
                    yield f"line {node.lineno}: {_brief(node)} -> {_brief(replacement)}", changed


def _used_by(tree, entry):
    definitions = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    used = [entry]
    for name in used:
        names = (node.id for node in ast.walk(definitions[name]) if isinstance(node, ast.Name))
        used += [each for each in dict.fromkeys(names) if each in definitions and each not in used]
    return [definitions[name] for name in used]


def _replacements(node, variables):
    match node:
        case ast.BinOp() | ast.AugAssign():
            yield from (copy.replace(node, op=operator()) for operator in _OPERATORS.get(type(node.op), ()))
            if isinstance(node, ast.BinOp):
                yield from (node.left, node.right)
        case ast.BoolOp():
            yield copy.replace(node, op=_OPERATORS[type(node.op)][0]())
            yield from node.values
        case ast.Compare():
            for index, old in enumerate(node.ops):
                for operator in _OPERATORS[type(old)]:
                    yield copy.replace(node, ops=[*node.ops[:index], operator(), *node.ops[index + 1 :]])
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int()):
            yield from (ast.Constant(node.value + change) for change in (1, -1))
        case ast.If():
            yield from (copy.replace(node, test=ast.Constant(value)) for value in (True, False))
        case ast.While():
            for limit in _GIVE_UP_AFTER:
                loop = ast.parse(f"for _step in range({limit}):\n if not ({ast.unparse(node.test)}): break").body[0]
                yield copy.replace(loop, body=[*loop.body, *node.body])
        case ast.For():
            yield from (copy.replace(node, iter=_wrapped(node.iter, form)) for form in ("list({})[1:]", "list({})[:3]"))
        case ast.Continue():
            yield from (ast.Break(), ast.Pass())
        case ast.Break():
            yield ast.Continue()
        case ast.Expr(value=ast.Call()) | ast.Assign():
            yield ast.Pass()
        case ast.Call() if _last_name(node.func) in _HEURISTICS:
            yield from (_wrapped(node, form) for form in ("1.01 * {}", "2 * {}", "{} ** 2", "round({})"))
        case ast.Attribute() if node.attr in _NAMES:
            yield copy.replace(node, attr=_NAMES[node.attr])
        case ast.Name(ctx=ast.Load()) if node.id in _NAMES:
            yield copy.replace(node, id=_NAMES[node.id])
        case ast.Name(ctx=ast.Load()) if node.id in variables:
            yield copy.replace(node, id=variables[variables.index(node.id) - 1])
            if node.id == "cost":
                yield from (ast.Constant(1), _wrapped(node, "int({})"))


def _wrapped(node, form):
    return ast.parse(form.format(f"({ast.unparse(node)})"), mode="eval").body


def _replaced(tree, node, replacement):
    return ast.fix_missing_locations(copy.deepcopy(tree, {id(node): copy.deepcopy(replacement)}))


def _is_stored(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _last_name(node):
    return getattr(node, "attr", getattr(node, "id", ""))


def _brief(node):
    return ast.unparse(node).splitlines()[0][:70]


def _compiles(source):
    try:
        compile(source, "mutant", "exec")
    except SyntaxError:
        return False
    return True
