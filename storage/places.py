"""Where Parlour keeps things. A variable in the environment moves each."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("parlour", appauthor=False)


def log_path() -> Path:
    return _chosen("PARLOUR_DB") or _FOLDERS.user_data_path / "games.db"


def settings_path() -> Path:
    default = _FOLDERS.user_config_path / "settings.json"
    return _chosen("PARLOUR_SETTINGS") or default


def cache_folder() -> Path:
    return _chosen("PARLOUR_CACHE") or _FOLDERS.user_cache_path


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
