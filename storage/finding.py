"""Finding games: by a piece of an id, or by what a list is filtered on."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, false, select

from domain.catalogue import GAMES
from domain.engine.players import folded
from domain.errors import BadValue, DamagedGame, quoted, unknown
from storage import rows
from storage.saved import load
from storage.schema import games
from storage.summary import Summary, read_summary, summarise, unreadable

LAST = "last"
SHORT_ID = 8
LISTED = (games.c.number, games.c.id, games.c.game, games.c.summary)
_OFFERED = 5
_SEARCH_LIMIT = 200

Condition = ColumnElement[bool]


def newest_first(*conditions: Condition) -> Select[Any]:
    return select(*LISTED).where(*conditions).order_by(games.c.written.desc())


def filters(
    game: str | None = None,
    binned: bool = False,
    search: str = "",
    finished: bool | None = None,
) -> Iterator[Condition]:
    """Each word of a search is in a name or the game's, or begins the id."""
    yield games.c.binned == binned
    if game is not None:
        if game not in GAMES:
            raise unknown("game", game, GAMES)
        yield games.c.game == game
    if finished is not None:
        yield games.c.finished == finished
    for word in folded(search[:_SEARCH_LIMIT]).split():
        word = word.encode(errors="replace").decode().replace("\0", "?")
        yield games.c.keywords.contains(word, autoescape=True) | _begins(word)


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
        return BadValue(f"Game {short} is not in the bin.")
    return BadValue(
        f"Game {short} is in the bin. `parlour restore {short}` brings it back."
    )


def _ambiguous(given: str, matches: list[str]) -> BadValue:
    return BadValue(
        f"{len(matches):,} games have an id that begins with {quoted(given)}, "
        f"such as {', '.join(matches[:_OFFERED])}. Give more of it."
    )


def _missing(connection: Connection, given: str, binned: bool) -> BadValue:
    query = newest_first(games.c.binned == binned).limit(_OFFERED)
    latest = [
        f"{r.id[:SHORT_ID]} ({r.game})" for r in connection.execute(query)
    ]
    lack = f"There is no game {quoted(given)}" + " in the bin" * binned
    if latest:
        command = "parlour list" + " --bin" * binned
        return BadValue(
            f"{lack}. The latest are {', '.join(latest)}; `{command}` has more."
        )
    if binned:
        return BadValue(f"{lack}, which is empty.")
    return BadValue(f"{lack}: none is saved. `parlour play GAME` starts one.")
