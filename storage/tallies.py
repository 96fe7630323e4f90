"""Each game's facts, kept beside its summary so that statistics are quick."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, bindparam, select, update
from sqlalchemy.exc import DatabaseError

from domain.errors import DamagedGame
from domain.play.facts import Facts
from storage import finding, rows
from storage.database import LogError
from storage.log import Log
from storage.saved import load
from storage.schema import games
from storage.summary import Summary

SeatFacts = tuple[Facts, ...]

_decode = msgspec.json.Decoder(SeatFacts).decode
_OLDEST_FIRST = select(
    *games.c["number", "id", "written", "game", "summary", "facts"]
).order_by(games.c.written)
# A game that has had another move since it was counted stays uncounted.
_KEEP = update(games).where(
    games.c.number == bindparam("row"), games.c.written == bindparam("as_of")
)


def all_facts(
    log: Log, game: str | None = None
) -> Iterator[tuple[Summary, SeatFacts]]:
    """Oldest first, without games that are binned, simulated or unreadable."""
    wanted = _OLDEST_FIRST.where(*finding.filters(game), ~games.c.simulated)
    fresh: list[dict[str, object]] = []
    with log.database.reading() as connection:
        for row in connection.execute(wanted).yield_per(100):
            summary = finding.summary_in(connection, row)
            facts = _kept(row) or _counted(connection, row, fresh)
            if summary and facts and len(facts) == len(summary.players):
                yield summary, facts
    if fresh:
        with suppress(LogError), log.database.writing() as connection:
            connection.execute(_KEEP, fresh)


def _kept(row: Row[Any]) -> SeatFacts | None:
    try:
        return _decode(row.facts)
    except (msgspec.MsgspecError, TypeError):
        return None


def _counted(
    connection: Connection, row: Row[Any], fresh: list[dict[str, object]]
) -> SeatFacts | None:
    try:
        saved = load(row.id, rows.lines(connection, row.number), None)
    except (DamagedGame, DatabaseError):
        return None
    if facts := rows.facts_of(saved.history):
        text = rows.as_text(facts)
        fresh.append({"row": row.number, "as_of": row.written, "facts": text})
    return facts
