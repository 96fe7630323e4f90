"""Keeps every test away from the real log, settings and terminal."""

import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

from parlour import open_log
from parlour.text import USUAL, languages, speak
from tests.remote import Evening
from tests.timing import FakeTime

for name in ("NO_COLOR", "FORCE_COLOR", "TEXTUAL_THEME", "COLUMNS", "LINES"):
    os.environ.pop(name, None)
# Or each command that a test starts would compile its libraries anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PARLOUR_LISTEN"] = "127.0.0.1"
os.environ |= {"LC_ALL": "C.UTF-8", "PARLOUR_LANGUAGE": ""}

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """One cache for the run, so that the word graph is built once."""
    cache = tmp_path_factory.mktemp("cache")
    if "PYTEST_XDIST_WORKER" in os.environ:
        compiled = tmp_path_factory.getbasetemp().parent / "compiled"
        compiled.mkdir(exist_ok=True)
        with suppress(OSError):  # Then each worker compiles for itself.
            (cache / "compiled").symlink_to(compiled)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_CACHE", str(cache))
        yield


@pytest.fixture
def hasty_experts(monkeypatch):
    """For tests that ask them for many moves, and judge none."""
    efforts = {
        "scrabble.simulation": {"ROUND": 2, "EFFORT": 1, "LATE_EFFORT": 1},
        "scrabble.players": {"EXPERT_EFFORT": 10_000},
        "belote.expert": {"EFFORT": 40},
        "santase.expert": {"SAMPLES": 40},
    }
    for module, counts in efforts.items():
        for name, count in counts.items():
            monkeypatch.setattr(f"domain.bots.{module}.{name}", count)


@pytest.fixture(autouse=True)
def own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_DB", str(tmp_path / "games.db"))
    monkeypatch.setenv("PARLOUR_SETTINGS", str(tmp_path / "settings.json"))


@pytest.fixture
def log(own_files):
    with open_log() as log:
        yield log


@pytest.fixture
def other_log(tmp_path):
    """On somebody else's machine."""
    with open_log(tmp_path / "elsewhere" / "games.db") as log:
        yield log


@pytest.fixture
def evening(log, tmp_path):
    """Tables hosted on `log`, and guests who each have a log of their own."""
    with Evening(log, tmp_path) as evening:
        yield evening


@pytest.fixture
def fake_time(monkeypatch):
    return FakeTime(monkeypatch)


@pytest.fixture(params=languages())
def each_language(request):
    speak(request.param)
    yield request.param
    speak(USUAL)
