"""Bringing up to date the summaries that another version of Parlour wrote."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import bindparam, update

from domain.engine.setup import WordLists
from domain.errors import ParlourError
from storage import rows
from storage.database import Database
from storage.schema import games
from storage.summary import STAMP, Summary, summarise
from storage.troubles import LogError

# A game that has had another move meanwhile keeps its newer summary.
_RESTAMP = update(games).where(
    games.c.id == bindparam("game_id"), games.c.summary == bindparam("old")
)


def up_to_date(
    database: Database, shelf: WordLists, summaries: Sequence[Summary]
) -> list[Summary]:
    """The work is kept for next time, if the log can be written."""
    current, changes = list(summaries), []
    for place, summary in enumerate(summaries):
        if summary.stamp == STAMP:
            continue
        current[place] = replace(summary, stamp=STAMP, faulty=True)
        with suppress(ParlourError), database.reading() as connection:
            if stored := rows.fetch(connection, summary.id):
                current[place] = _rebuilt(stored, shelf) or current[place]
                text = rows.as_text(current[place])
                row = {"game_id": stored.id, "old": stored.summary}
                changes.append({**row, "summary": text})
    if changes:
        with suppress(LogError), database.writing() as connection:
            connection.execute(_RESTAMP, changes)
    return current


def _rebuilt(stored: rows.StoredGame, shelf: WordLists) -> Summary | None:
    """None for a damaged game, whose old summary shows what it has lost."""
    saved = stored.loaded(shelf)
    return None if saved.damage else summarise(saved)
