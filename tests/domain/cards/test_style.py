"""The toolkit keeps to its four limits exactly."""

import ast
from pathlib import Path

import pytest

import domain.cards

SOURCES = sorted(Path(domain.cards.__file__).parent.glob("*.py"))
LIMITS = {"columns": 80, "lines": 8, "nesting": 2, "arguments": 4}
BLOCKS = (ast.If, ast.For, ast.While, ast.With, ast.Try, ast.Match)


def body_lines(function):
    """The docstring is not counted."""
    body = function.body[ast.get_docstring(function) is not None :]
    return body[-1].end_lineno - body[0].lineno + 1 if body else 0


def nesting(node):
    inside = max(map(nesting, ast.iter_child_nodes(node)), default=0)
    return inside + isinstance(node, BLOCKS)


def arguments(function):
    return sum(isinstance(node, ast.arg) for node in ast.walk(function.args))


def measured(source):
    nodes = ast.walk(ast.parse(source))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    return {
        "columns": max(map(len, source.splitlines())),
        "lines": max(map(body_lines, functions), default=0),
        "nesting": max(map(nesting, functions), default=0),
        "arguments": max(map(arguments, functions), default=0),
    }


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_the_toolkit_keeps_to_its_limits(path):
    sizes = measured(path.read_text(encoding="utf-8"))
    assert {name: n for name, n in sizes.items() if n > LIMITS[name]} == {}


def test_the_measures_see_what_they_should():
    source = (
        "def sprawl(a, b, *c, d, **e):\n"
        "    'Not counted.'\n"
        "    for x in a:\n"
        "        if x:\n"
        "            while b:\n"
        "                pass\n"
    )
    expected = {"columns": 29, "lines": 4, "nesting": 3, "arguments": 5}
    assert measured(source) == expected
