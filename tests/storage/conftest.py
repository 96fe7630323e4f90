import pytest

from storage.log import open_log


@pytest.fixture
def log(tmp_path):
    with open_log(tmp_path / "games.db") as log:
        yield log


@pytest.fixture
def other_log(tmp_path):
    """On somebody else's machine."""
    with open_log(tmp_path / "elsewhere" / "games.db") as log:
        yield log
