"""What a log has to offer to a shell's Tab key."""

from pathlib import Path

from storage.db import peek
from storage.db.peek import latest_games
from storage.log.saved import SHORT_ID
from storage.wordlists.lists import ShippedLists

__all__ = ["SHORT_ID", "latest_games", "word_list_names"]


def word_list_names(log: Path) -> list[str]:
    return sorted({*ShippedLists().names(), *peek.word_list_names(log)})
