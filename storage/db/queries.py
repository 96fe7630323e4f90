"""Finding games: by a piece of an id, or by what a list is filtered on."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, false, func, select

from domain.catalogue import GAMES, spec_of
from domain.engine.players import folded
from domain.errors import BadValue, DamagedGame, quoted
from domain.message import label
from storage.db import rows
from storage.db.schema import games
from storage.log.saved import SHORT_ID, load
from storage.log.summary import Summary, read_summary, summarise, unreadable

LAST = "last"
LISTED = (games.c.number, games.c.id, games.c.game, games.c.summary)
_OFFERED = 5
_SEARCH_LIMIT = 200

_MISSING = {
    (False, False): label(
        "There is no game {given}: none is saved. `parlour play GAME` starts "
        "one."
    ),
    (False, True): label(
        "There is no game {given}. The latest are {latest:, }; `parlour list` "
        "has more."
    ),
    (True, False): label(
        "There is no game {given} in the bin, which is empty."
    ),
    (True, True): label(
        "There is no game {given} in the bin. The latest are {latest:, }."
    ),
}
"""By where it was looked for, and whether any game is there."""

Condition = ColumnElement[bool]


def newest_first(*conditions: Condition) -> Select[Any]:
    return select(*LISTED).where(*conditions).order_by(games.c.written.desc())


def filters(
    game: str | None = None,
    binned: bool = False,
    search: str = "",
    finished: bool | None = None,
) -> Iterator[Condition]:
    yield games.c.binned == binned
    if game is not None:
        yield games.c.game == spec_of(game).name
    if finished is not None:
        yield games.c.finished == finished
    yield from named_by(search)


def named_by(search: str) -> Iterator[Condition]:
    """Each word of a search is in a name or the game's, or begins the id."""
    for word in storable(folded(search[:_SEARCH_LIMIT])).split():
        yield (func.instr(games.c.keywords, word) > 0) | _begins(word)


def storable(text: str) -> str:
    """SQLite takes no lone surrogate, and stops reading at a NUL."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def summaries(connection: Connection, query: Select[Any]) -> list[Summary]:
    found = connection.execute(query).all()
    return list(filter(None, (summary_in(connection, row) for row in found)))


def summary_in(connection: Connection, row: Sequence[Any]) -> Summary | None:
    """What the `LISTED` columns say, or if they are spoilt, the entries."""
    number, game_id, game, text, *_ = row
    summary = read_summary(game_id, text)
    if summary and summary.game == game:
        return summary
    try:
        return summarise(load(game_id, rows.lines(connection, number), None))
    except DamagedGame:
        return unreadable(str(game_id), game) if game in GAMES else None


def resolve(connection: Connection, given: str, binned: bool = False) -> str:
    """The id of the one game meant, looked for in the bin or outside it."""
    text, here = str(given).strip().lower(), games.c.binned == binned
    if text == LAST:
        matches = _some(connection, here)[:1]
    else:
        starting = select(games.c.id, games.c.binned).where(_begins(text))
        found = connection.execute(starting).all()
        matches = [row.id for row in found if row.binned == binned]
        if len(found) == 1 and not matches:
            raise _misplaced(found[0].id, found[0].binned)
    if len(matches) > 1:
        raise _ambiguous(given, matches)
    if not matches:
        raise _missing(connection, given, binned)
    return matches[0]


def _some(connection: Connection, condition: Condition) -> list[str]:
    query = newest_first(condition).limit(_OFFERED)
    return [row.id for row in connection.execute(query)]


def _begins(prefix: str) -> Condition:
    """A range, so that the index of ids is used."""
    if not (prefix.isascii() and prefix.isalnum()):
        return false()
    return games.c.id.between(prefix, prefix + "~")


def _misplaced(game_id: str, binned: bool) -> BadValue:
    short = game_id[:SHORT_ID]
    if not binned:
        return BadValue("not-binned", "Game {id} is not in the bin.", id=short)
    return BadValue(
        "binned",
        "Game {id} is in the bin. `parlour restore {id}` brings it back.",
        id=short,
    )


def _ambiguous(given: str, matches: list[str]) -> BadValue:
    return BadValue(
        "ambiguous-id",
        "{count:,} games have an id that begins with {given}, such as "
        "{some:, }. Give more of it.",
        count=len(matches),
        given=quoted(given),
        some=tuple(matches[:_OFFERED]),
    )


def _missing(connection: Connection, given: str, binned: bool) -> BadValue:
    found = connection.execute(
        newest_first(games.c.binned == binned).limit(_OFFERED)
    )
    latest = tuple(f"{row.id[:SHORT_ID]} ({row.game})" for row in found)
    said = _MISSING[binned, bool(latest)].template
    return BadValue("no-such-game", said, given=quoted(given), latest=latest)
