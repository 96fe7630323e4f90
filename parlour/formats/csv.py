"""One row an event, for spreadsheets and data frames."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from domain.cards.card import Card
from domain.engine.events import Event
from domain.engine.marks import marks_of
from domain.engine.moves import Entry
from parlour.formats.transcript import Transcript
from parlour.text import sanitize

COLUMNS = (
    "id game seq at seat player move event card points data stands marks bot "
    "deal"
)
BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads a file in the computer's old code page."""

_FORMULA_STARTS = ("=", "+", "-", "@")
_Row = list[str | int | None]


def write(games: Iterable[Transcript]) -> Iterator[str]:
    yield BYTE_ORDER_MARK + _lines([COLUMNS.split()])
    for game in games:
        yield _lines(_game_rows(game))


def _game_rows(game: Transcript) -> Iterator[_Row]:
    game.has_own_notes = False
    standing = {position.entry.seq for position in game.history.line()}
    flags = {"simulated": game.saved.simulated, "faulty": game.saved.faulty}
    marks = " ".join([*marks_of(game.history), *filter(flags.get, flags)])
    for passage in game.passages():
        for entry in passage.entries:
            stands = "true" if entry.seq in standing else "false"
            for row in _rows(game, entry, (stands, marks)):
                yield [*row, passage.number]


def _rows(
    game: Transcript, entry: Entry, status: Iterable[str]
) -> Iterator[_Row]:
    note, players = entry.note, dict(enumerate(game.table.players))
    for event in entry.events:
        fields = _fields(event) | ({"note": note} if note else {})
        seat = _take(fields, "seat", int, entry.seat)
        player = players.get(seat)
        yield [
            *(game.saved.id, game.table.spec.name, entry.seq, entry.at, seat),
            *(player.name if player else None, entry.move, fields.pop("type")),
            _take(fields, "card", str),
            _take(fields, "points", int),
            msgspec.json.encode(fields).decode(),
            *status,
            player.bot if player else None,
        ]
        note = None


def _fields(event: Event) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(event, enc_hook=_face)
    return fields


def _face(card: Card) -> str:
    return card.short


def _take(
    fields: dict[str, Any], name: str, kind: type, otherwise: object = None
) -> Any:
    """Moves a field to its column, if it is one value of the column's kind."""
    return fields.pop(name) if type(fields.get(name)) is kind else otherwise


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_defused, row) for row in rows)
    return text.getvalue()


def _defused(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    if not isinstance(cell, str):
        return cell
    return sanitize(f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell)
