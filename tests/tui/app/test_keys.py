import pytest

from tui.app.keys import HeldKeys, Press, every_binding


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


def test_every_binding_has_an_id_that_names_one_action():
    named = {}
    for kind, binding in every_binding():
        assert binding.id, (kind, binding)
        owner = kind, binding.action
        assert named.setdefault(binding.id, owner) == owner
    assert len(named) > 120
