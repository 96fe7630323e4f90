"""Puzzles, the attempts at them, and what searching each game found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from sqlalchemy import Connection, Select, insert, select

from domain.analysis.training.progress import Findings
from domain.analysis.training.puzzles import Assignment, Attempt, Puzzle
from storage.db import queries
from storage.db.database import Database
from storage.db.due_puzzles import IS_SHOWN, training_rows
from storage.db.schema import attempts, findings, games, puzzles
from storage.log.summary import Summary

Stored = TypeVar("Stored", Puzzle, Findings)

_PAGE = 50


class TrainingStore:
    """Each `player` is a folded name. Exact puzzles are everybody's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def assignments(
        self, player: str, kinds: Sequence[str]
    ) -> list[Assignment]:
        """In the order in which the puzzles were made."""
        is_own = puzzles.c.player.is_(None) | (puzzles.c.player == player)
        query = select(puzzles.c.body).order_by(puzzles.c.number)
        query = query.where(is_own, IS_SHOWN, puzzles.c.game.in_(kinds))
        tried: dict[str, list[Attempt]] = defaultdict(list)
        for attempt in self.attempts_by(player):
            tried[attempt.puzzle_id].append(attempt)
        found = (_read(body, Puzzle) for (body,) in self._rows(query))
        return [Assignment(it, tried[it.id]) for it in found if it]

    def attempts_by(self, player: str, **wanted: str) -> list[Attempt]:
        query = select(*attempts.c[Attempt.__struct_fields__])
        query = query.filter_by(player=player, **wanted)
        rows = self._rows(query.order_by(attempts.c.number))
        return [Attempt(*row) for row in rows]

    def lines_of(self, puzzle: Puzzle) -> list[bytes]:
        """The entries that lead up to an exact puzzle."""
        rows = self._rows(select(puzzles.c.lines).filter_by(id=puzzle.id))
        return [line for (text,) in rows for line in text.encode().split(b"\n")]

    def findings(self) -> dict[tuple[str, str], Findings]:
        """By the game's id and the player."""
        query = select(findings.c.game_id, findings.c.player, findings.c.body)
        return {
            (game_id, player): found
            for game_id, player, body in self._rows(query)
            if (found := _read(body, Findings))
        }

    def is_searched(self, game_id: str, player: str) -> bool:
        query = select(findings).filter_by(game_id=game_id, player=player)
        return bool(self._rows(query))

    def unsearched(
        self, player: str, kinds: Sequence[str]
    ) -> Iterator[Summary]:
        """Finished games in which the name occurs, the latest first."""
        done = select(findings.c.game_id).filter_by(player=player)
        query = queries.newest_first(
            *queries.filters(search=player, finished=True),
            ~games.c.simulated & ~games.c.transcribed,
            games.c.game.in_(kinds),
            games.c.id.not_in(done),
        )
        offset = 0
        while page := self._summaries(query.limit(_PAGE).offset(offset)):
            yield from page
            offset += _PAGE

    def add_exact(self, puzzle: Puzzle, lines: Iterable[bytes]) -> None:
        with self._database.writing() as connection:
            _add_puzzle(connection, puzzle, None, b"\n".join(lines).decode())

    def add_search(
        self, game_id: str, player: str, found: Findings, made: Iterable[Puzzle]
    ) -> None:
        """All or nothing, so that a search that is cut short is made again."""
        key = {"game_id": game_id, "player": player}
        with self._database.writing() as connection:
            for puzzle in made:
                _add_puzzle(connection, puzzle, player, "")
            if not connection.scalar(select(findings).filter_by(**key)):
                body = msgspec.json.encode(found).decode()
                connection.execute(insert(findings).values(body=body, **key))

    def add_attempt(self, attempt: Attempt) -> None:
        with self._database.writing() as connection:
            row = msgspec.structs.asdict(attempt)
            connection.execute(insert(attempts).values(row))

    def _rows(self, query: Select[Any]) -> Sequence[Any]:
        return training_rows(self._database, query)

    def _summaries(self, query: Select[Any]) -> list[Summary]:
        with self._database.reading() as connection:
            is_there = self._database.has_table(connection, puzzles)
            return queries.summaries(connection, query) if is_there else []


def _add_puzzle(
    connection: Connection, puzzle: Puzzle, player: str | None, lines: str
) -> None:
    if not connection.scalar(select(puzzles).filter_by(id=puzzle.id)):
        body = msgspec.json.encode(puzzle).decode()
        row = {"id": puzzle.id, "game": puzzle.game, "source": puzzle.source}
        storing = insert(puzzles).values(player=player, body=body, lines=lines)
        connection.execute(storing.values(row))


def _read(body: str, kind: type[Stored]) -> Stored | None:
    with suppress(msgspec.MsgspecError, TypeError):
        return msgspec.json.decode(body, type=kind)
    return None
