import pytest

from tui.app.held_keys import HeldKeys, Press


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
