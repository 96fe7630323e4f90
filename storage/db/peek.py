"""A quick look into a log, which never makes, changes or waits for one.

It does without SQLAlchemy, which takes longer to import than a Tab may.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from storage.log.summary import Summary, read_summary

_LATEST = """
    SELECT id, summary FROM games WHERE binned = ? AND id GLOB ?
    ORDER BY written DESC LIMIT ?
"""
MOST_GAMES = 50


def latest_games(log: Path, start: str, binned: bool) -> list[Summary]:
    """Those whose ids begin so, the last one first."""
    rows = _rows(log, _LATEST, binned, f"{start}*", MOST_GAMES)
    return list(filter(None, (read_summary(*row) for row in rows)))


def word_list_names(log: Path) -> list[str]:
    return [name for (name,) in _rows(log, "SELECT name FROM word_list_names")]


def _rows(log: Path, query: str, *values: object) -> list[Any]:
    """None at all from a log that is missing, locked or damaged."""
    try:
        file = log.resolve()
        if not file.is_file():
            return []
        # Unless it is immutable, a reader would leave the WAL's files behind.
        is_open = file.with_name(f"{file.name}-wal").exists()
        uri = f"{file.as_uri()}?mode=ro&immutable={int(not is_open)}"
        with closing(sqlite3.connect(uri, 0.1, uri=True)) as connection:
            return connection.execute(query, values).fetchall()
    except (sqlite3.Error, OSError, ValueError, RuntimeError):
        return []
