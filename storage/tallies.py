"""Each game's facts, kept beside its summary so that statistics are quick."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, bindparam, select, update
from sqlalchemy.exc import DatabaseError

from domain.engine.contracts import SeatStats
from domain.errors import DamagedGame
from storage import finding, rows
from storage.log import Log
from storage.saved import load
from storage.schema import games
from storage.stamps import up_to_date
from storage.summary import Summary
from storage.troubles import LogError

SeatFacts = tuple[SeatStats, ...]

_decode = msgspec.json.Decoder(SeatFacts).decode
_COUNTED = select(*finding.LISTED, games.c.written, games.c.facts)
_OLDEST_FIRST = _COUNTED.order_by(games.c.written)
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
    summaries, tallies = [], []
    with log.database.reading() as connection:
        for row in connection.execute(wanted).yield_per(100):
            number, game_id, _, _, written, kept = row
            summary, facts = finding.summary_in(connection, row), _kept(kept)
            if not facts and (facts := _counted(connection, number, game_id)):
                text = rows.as_text(facts)
                fresh.append({"row": number, "as_of": written, "facts": text})
            if summary and facts and len(facts) == len(summary.players):
                summaries.append(summary)
                tallies.append(facts)
    if fresh:
        with suppress(LogError), log.database.writing() as connection:
            connection.execute(_KEEP, fresh)
    current = up_to_date(log.database, log.shelf, summaries)
    # Of several records of one transcribed game, the latest counts.
    latest = {summary.plays: summary.id for summary in current}
    for summary, tally in zip(current, tallies, strict=True):
        if summary.plays is None or latest[summary.plays] == summary.id:
            yield summary, tally


def _kept(text: str | None) -> SeatFacts | None:
    try:
        return _decode(text or "")
    except (msgspec.MsgspecError, TypeError):
        return None


def _counted(
    connection: Connection, row: int, game_id: str
) -> SeatFacts | None:
    try:
        saved = load(game_id, rows.lines(connection, row), None)
    except (DamagedGame, DatabaseError):
        return None
    return rows.facts_of(saved.history)
