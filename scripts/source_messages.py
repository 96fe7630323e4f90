"""Every call in the source that makes a message."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple, TypeVar

ROOT = Path(__file__).parent.parent
LIBRARY = ("domain", "storage", "parlour")
Node = TypeVar("Node", bound=ast.AST)


class Made(NamedTuple):
    """A call that makes a message. `given` is None with `**`."""

    where: str
    maker: str
    code: object
    templates: list[ast.expr]
    given: set[str] | None

    @property
    def texts(self) -> list[str]:
        return [
            str(t.value) for t in self.templates if isinstance(t, ast.Constant)
        ]

    @property
    def named(self) -> set[str]:
        return fields(*self.texts)


def fields(*templates: str) -> set[str]:
    parts = (part for text in templates for part in Formatter().parse(text))
    return {name for _, name, *_ in parts if name is not None}


@cache
def modules() -> dict[str, ast.Module]:
    files = (f for top in (*LIBRARY, "tui") for f in (ROOT / top).rglob("*.py"))
    return {
        f.relative_to(ROOT).as_posix(): ast.parse(f.read_bytes()) for f in files
    }


def nodes(kind: type[Node]) -> list[tuple[str, Node]]:
    return [
        (file, node)
        for file, tree in modules().items()
        for node in ast.walk(tree)
        if isinstance(node, kind)
    ]


@cache
def errors() -> set[str]:
    known = {"ParlourError", "cls"}
    for _, node in nodes(ast.ClassDef) * 3:
        if known & set(map(ast.unparse, node.bases)):
            known.add(node.name)
    return known


def keywords(call: ast.Call) -> set[str] | None:
    names = {keyword.arg for keyword in call.keywords}
    return None if None in names else set(filter(None, names))


def made_by(file: str, call: ast.Call) -> Made | None:
    maker, given = getattr(call.func, "id", ""), keywords(call)
    where = f"{file}:{call.lineno}"
    if maker == "label":
        return Made(where, maker, "", call.args, given)
    if maker == "homonym":
        sense = getattr(call.args[0], "value", None)
        return Made(where, maker, sense, call.args[1:], given)
    if maker == "plural":
        given = None if given is None else given - {"code"} | {"n"}
        return Made(where, maker, "", call.args[1:], given)
    is_error = maker in errors() and (maker != "cls" or "errors" in file)
    if (maker == "Message" or is_error) and call.args[1:]:
        code = getattr(call.args[0], "value", None)
        return Made(where, maker, code, call.args[1:], given)
    return None


@cache
def messages() -> list[Made]:
    found = (made_by(*pair) for pair in nodes(ast.Call))
    return [made for made in found if made]
