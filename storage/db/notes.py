"""The notes that the log's owner has written on moves."""

from sqlalchemy import Connection, delete, insert, select

from storage.db.database import Database
from storage.db.schema import notes


def notes_on(database: Database, game_id: str) -> dict[int, str]:
    """By `seq`."""
    query = select(notes.c.seq, notes.c.text).filter_by(game_id=game_id)
    with database.reading() as connection:
        if not database.has_table(connection, notes):
            return {}
        return {seq: str(text) for seq, text in connection.execute(query)}


def put_note(connection: Connection, game_id: str, seq: int, text: str) -> None:
    """In place of any that the move has. An empty one is not kept."""
    move = {"game_id": game_id, "seq": seq}
    connection.execute(delete(notes).filter_by(**move))
    if text:
        connection.execute(insert(notes).values(text=text, **move))
