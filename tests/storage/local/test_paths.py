from pathlib import Path

import pytest
from platformdirs.macos import MacOS

from storage.local.paths import log_path

USUAL = "~/Library/Application Support"


@pytest.mark.parametrize(
    ("given", "folder"),
    [("/data", "/data"), ("", USUAL), ("data", USUAL), (" /data", USUAL)],
)
def test_every_allowed_platformdirs_finds_one_log(monkeypatch, given, folder):
    monkeypatch.setattr("storage.local.paths._FOLDERS", MacOS("parlour", False))
    monkeypatch.delenv("PARLOUR_DB")
    monkeypatch.setenv("XDG_DATA_HOME", given)
    assert log_path() == Path(folder).expanduser() / "parlour/games.db"
