"""A durable move, and reading entries back, each beside a peer."""

import itertools
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate
from sqlalchemy import bindparam, create_engine, func, insert, select, update

from benchmarks.measuring import Figure, cpu_seconds, medians, ms
from domain.engine.events import as_data
from parlour import Log, open_log
from parlour.api.game import Game
from storage.db.schema import entries, games
from storage.log import codec

MOVES = 400
ENTRIES = 4000
OPTIONS = {"credits": 10**6}


class Sitting(Aggregate):
    class Moved(Aggregate.Event):
        seat: int
        move: str
        events: list[dict[str, Any]]


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with open_log(folder / "ours.db") as log:
            yield _durable_move(log, folder / "bare.db")
            yield from _reading(log, folder / "peer.db")


def _play(game: Game, moves: int) -> Game:
    choose = random.Random(0).choice
    for _ in range(moves // 2):
        game.play("bet 5")
        game.play(choose(["stand", "swap 1 2", "swap 2 4 5"]))
    return game


def _durable_move(log: Log, bare_path: Path) -> Figure:
    def ours() -> float:
        game = log.new_game("poker", options=OPTIONS)
        return cpu_seconds(lambda: _play(game, MOVES)) / MOVES

    ours()
    log.backup(bare_path)
    mine, bare = medians(ours, _bare_moves(log, bare_path), rounds=9)
    return Figure(
        "One durable move, with its rules and its hash (CPU)",
        ms(mine),
        f"{ms(bare)}: its statements alone, through SQLAlchemy Core",
        f"at most 1.35 times; is {mine / bare:.2f}",
        mine <= 1.35 * bare,
    )


def _bare_moves(log: Log, path: Path) -> Callable[[], float]:
    """The same rows and settings, with everything worked out beforehand."""
    stored, seqs = log.store.stored("last"), itertools.count(MOVES + 1)
    lines = [line.decode() for line in stored.lines[1:]]
    engine = create_engine(
        f"sqlite:///{path}", connect_args={"isolation_level": None}
    )
    with engine.connect() as connection:
        for name in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.exec_driver_sql(f"PRAGMA {name}")
    newest = select(func.max(entries.c.number)).scalar_subquery()
    append, this_game = insert(entries), games.c.number == bindparam("row")
    advance = update(games).where(this_game).values(written=newest)
    row = {
        "row": 1,
        "finished": False,
        "summary": stored.summary,
        "facts": None,
    }

    def moves() -> None:
        for line in lines:
            with engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                entry = {"game": 1, "seq": next(seqs), "line": line}
                connection.execute(append, entry)
                connection.execute(advance, row)

    return lambda: cpu_seconds(moves) / MOVES


def _reading(log: Log, peer_path: Path) -> Iterator[Figure]:
    game = _play(log.new_game("poker", options=OPTIONS), ENTRIES)
    decode = codec.decoder(game.history.table.spec.events).decode
    read_peer = _in_eventsourcing(game, peer_path)

    def read_ours() -> object:
        return [
            decode(line).entry() for line in log.store.stored(game.id).lines
        ]

    ours, whole, peer = medians(
        lambda: cpu_seconds(read_ours),
        lambda: cpu_seconds(lambda: log.store.read(game.id)),
        lambda: cpu_seconds(read_peer),
        rounds=9,
    )
    yield Figure(
        "Reading entries back into typed events",
        _rate(ours),
        f"{_rate(peer)}: eventsourcing on SQLite, one event an entry",
        f"at least twice; is {peer / ours:.2f}",
        peer >= 2 * ours,
    )
    yield Figure("The same, with the chain checked and replayed", _rate(whole))


def _rate(seconds: float) -> str:
    return f"{ENTRIES / seconds:,.0f} entries a second"


def _in_eventsourcing(game: Game, path: Path) -> Callable[[], object]:
    """The peer gets the lighter task: its cards and events stay plain data."""
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite"}
    peer: Any = Application(env=settings | {"SQLITE_DBNAME": str(path)})
    sitting = Sitting()
    for entry in game.history.entries[1:]:
        facts = {"seat": entry.seat, "move": entry.move}
        sitting.trigger_event(
            Sitting.Moved, **facts, events=as_data(entry.events)
        )
    peer.save(sitting)
    return lambda: list(peer.events.get(sitting.id))
