import importlib
import pkgutil

import pytest

import tui.app
from tui.app.keys import HeldKeys, Press


@pytest.mark.parametrize(
    ("key", "gap", "press"),
    [
        ("enter", 0.03, Press.HELD),
        ("enter", 0.5, Press.DOUBTFUL),
        ("enter", 2, Press.MEANT),
        ("left", 0.03, Press.MEANT),
    ],
)
def test_a_second_press_is_judged_by_its_gap(monkeypatch, key, gap, press):
    monkeypatch.undo()
    keys = HeldKeys()
    assert keys.judge(key, 10, {"enter"}) is Press.MEANT
    assert keys.judge(key, 10 + gap, {"enter"}) is press


def bindings_by_class():
    for found in pkgutil.walk_packages(tui.app.__path__, "tui.app."):
        for kind in vars(importlib.import_module(found.name)).values():
            if isinstance(kind, type) and kind.__module__ == found.name:
                yield from ((kind, b) for b in vars(kind).get("BINDINGS", ()))


def test_every_binding_has_an_id_that_names_one_action():
    named = {}
    for kind, binding in bindings_by_class():
        assert binding.id, (kind, binding)
        owner = kind, binding.action
        assert named.setdefault(binding.id, owner) == owner
    assert len(named) > 120
