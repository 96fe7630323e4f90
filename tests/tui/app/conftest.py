import asyncio
import inspect

import pytest

from parlour import open_log


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs a test that is a coroutine."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    names = inspect.signature(test).parameters
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


@pytest.fixture
def log(tmp_path):
    with open_log(tmp_path / "games.db") as log:
        yield log


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """Pilot presses keys faster than any finger, and need not read."""
    monkeypatch.setattr("tui.app.keys.REPEAT_DELAY", 0)
    monkeypatch.setattr("tui.app.playing.screen.TOO_EARLY_SECONDS", 0)
    monkeypatch.setattr("tui.app.playing.flow.OTHERS_SECONDS", 0)
    monkeypatch.setattr("tui.app.playing.flow.TRICK_SECONDS", 0)
