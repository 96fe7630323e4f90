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


def typed_path(text: str | Path) -> Path:
    """`~` is a home folder. `Path.expanduser` fails on `~nobody-here`."""
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return typed_path(value) if value else None
