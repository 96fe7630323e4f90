"""Parlour's packages have plain names, which a user's own files may hide."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("domain", "migrations", "storage", "tui")


def check_shadows() -> None:
    home = Path(__file__).resolve().parent.parent
    for name in _PACKAGES:
        found = _location(name)
        if found and Path(found).resolve().parent != (home / name).resolve():
            # Under this name, `python -m parlour` shows no traceback for it.
            raise ImportError(_complaint(name, Path(found)), name="parlour")


def _location(name: str) -> str | None:
    if name in sys.modules:
        return getattr(sys.modules[name], "__file__", None)
    spec = find_spec(name)
    return spec.origin if spec else None


def _complaint(name: str, file: Path) -> str:
    culprit = file.parent if file.stem == "__init__" else file
    return (
        f"{culprit} hides Parlour's own package `{name}`. Rename it, or run "
        "Python from another folder."
    )
