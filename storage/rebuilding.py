"""Working out afresh, from the entries, all that lists and statistics show."""

from collections.abc import Iterator

from sqlalchemy import select

from domain.errors import ParlourError
from storage import rows
from storage.log import Log
from storage.schema import games
from storage.troubles import spares_other_games


def rebuild(log: Log) -> Iterator[tuple[str, bool]]:
    """Yields each game's id, in the bin too, and whether it is sound.

    A damaged game's row is left alone: it may be all that shows the damage.
    """
    with log.database.reading() as connection:
        ids = connection.scalars(select(games.c.id)).all()
    for game_id in map(str, ids):
        try:
            is_sound = _rebuild_one(log, game_id)
        except ParlourError as error:
            if not spares_other_games(error):
                raise
            is_sound = False
        yield game_id, is_sound


def _rebuild_one(log: Log, game_id: str) -> bool:
    with log.database.reading() as connection:
        stored = rows.fetch(connection, game_id)
    if stored is None or (saved := stored.loaded(log.shelf)).damage:
        return False
    saved.audit()
    with log.database.writing() as connection:
        # Another window may have moved while the game was being folded.
        saved.take(rows.lines(connection, stored.number, len(stored.lines)))
        rows.rederive(connection, stored, saved)
    return True
