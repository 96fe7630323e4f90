"""The player's settings and folders, and file names as people type them."""

from contextlib import suppress
from pathlib import Path

from storage.local.files import is_open_log
from storage.local.paths import cache_folder, log_path, typed_path
from storage.local.settings import (
    Choices,
    Keyboard,
    Pace,
    Settings,
    Theme,
    load_settings,
    save_settings,
)

__all__ = [
    "Choices",
    "Keyboard",
    "Pace",
    "Settings",
    "Theme",
    "cache_folder",
    "load_settings",
    "log_path",
    "save_settings",
    "typed_path",
]


def typed_paths(text: str) -> list[Path]:
    """A file, a folder's files or a pattern's, even quoted as a drop is."""
    bare = text.strip().strip("'\"")
    for name in (bare, bare.replace("\\ ", " ")):
        with suppress(OSError, ValueError):
            if files := _files_at(typed_path(name)):
                return files
    return [Path(bare)]


def _files_at(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    found = path.iterdir() if path.is_dir() else path.parent.glob(path.name)
    return sorted(f for f in found if f.is_file() and not is_open_log(f))
