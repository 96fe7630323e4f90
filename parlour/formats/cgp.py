"""CGP: a Scrabble position in one line, as other programs exchange it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from domain.errors import BadValue, ParlourError, quoted
from domain.games.scrabble.grid import (
    CENTRE,
    EMPTY,
    SIZE,
    Field,
    Grid,
    letter_at,
    name_of,
)
from domain.games.scrabble.notation import read_rack
from domain.games.scrabble.positions import check_supply, with_racks
from domain.games.scrabble.rules import ENGLISH
from domain.games.scrabble.state import on_board
from domain.games.scrabble.tiles import (
    BLANK,
    TileSet,
    read_tile,
)
from domain.games.scrabble.turns import SCORELESS_TURNS_EACH
from domain.games.scrabble.view import View

LENGTH_LIMIT = 10_000
SEATS = range(2, 5)
_SCORE, _COUNT = re.compile("-?[0-9]{1,5}"), re.compile("[0-9]{1,2}")
_SQUARES = re.compile(r"([0-9]{1,9})|(.)")
_FIXED = {"bb": "50", "bdn": "crosswordgame", "etl": "7", "var": "classic"}
"""The opcodes that would change the game, with the values that ours has."""
EMPTY_BOARD = "/".join([str(SIZE)] * SIZE) + " / 0/0 0"
_EXAMPLE = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AEINRST/ 0/10 0"


class Fields(NamedTuple):
    """A CGP taken apart, before a tile set gives its letters a meaning."""

    board: str
    racks: str
    scores: str
    scoreless: str
    opcodes: Mapping[str, str]


def scan(text: str) -> Fields:
    """MAGPIE puts the word `cgp` first, and spells an opcode `-lex NAME`."""
    line = unicodedata.normalize("NFC", text[:LENGTH_LIMIT]).lstrip("\ufeff")
    words = line.strip().strip("\"'").removeprefix("cgp ").split()
    if len(words) < 4 or len(text) > LENGTH_LIMIT:
        raise BadValue(
            "not-a-cgp",
            "{it} is not a CGP. One has the rows, the racks, the scores and "
            "the count of scoreless turns, as in {example}",
            it=quoted(text),
            example=_EXAMPLE,
        )
    board, racks, scores, scoreless, *rest = words
    return Fields(board, racks, scores, scoreless.rstrip(";"), _opcodes(rest))


def read(fields: Fields, tiles: TileSet) -> View:
    """The player to move is seat 0. A rack may be known in part, or not."""
    grid = _read_board(fields.board, tiles)
    racks = [read_rack(rack, tiles) for rack in fields.racks.split("/")]
    scores = _read_scores(fields.scores, len(racks))
    scoreless = _read_scoreless(fields.scoreless, len(racks))
    bare = View(0, 0, grid, (), (), 0, "", scores, scoreless=scoreless)
    return with_racks(bare, racks, tiles)


def write(view: View, tiles: TileSet, word_list: str | None) -> str:
    """With the racks that the view has. Other programs assume English."""
    seats = len(view.scores)
    first = _next_seat(view)
    order = [(first + step) % seats for step in range(seats)]
    rows = (re.sub(r"\.+", lambda it: str(len(it[0])), r) for r in view.grid)
    named = {"lex": word_list or ENGLISH, "ld": tiles.name}
    return " ".join(
        [
            "/".join(rows),
            "/".join(view.racks[seat] or "" for seat in order),
            "/".join(str(view.scores[seat]) for seat in order),
            str(view.scoreless),
            *(f"{op} {it};" for op, it in named.items() if it != ENGLISH),
        ]
    )


def _next_seat(view: View) -> int:
    """Once the game is over, whoever would have moved."""
    if view.to_move is not None:
        return view.to_move
    kinds = ("word-played", "tiles-exchanged", "passed", "turn-lost")
    movers = [turn.seat for turn in view.sheet if turn.kind in kinds]
    return movers[-1] + 1 if movers else 0


def _opcodes(words: Sequence[str]) -> dict[str, str]:
    parts = re.split(r";|(?:^| )-(?=[a-z])", " ".join(words))
    pairs = (part.strip().partition(" ") for part in parts)
    opcodes = {name.lower(): value for name, _, value in pairs}
    for name, ours in _FIXED.items():
        if opcodes.get(name, ours).lower() not in (ours, "standard15"):
            raise BadValue(
                "other-game",
                "The CGP says {it}, and Parlour plays only by the usual rules "
                "on the usual board.",
                it=quoted(f"{name} {opcodes[name]}"),
            )
    return opcodes


def _read_board(text: str, tiles: TileSet) -> Grid:
    rows = text.split("/")
    if len(rows) != SIZE:
        raise BadValue(
            "row-count",
            "A CGP has 15 rows parted by /, and this has {n}.",
            n=len(rows),
        )
    grid = tuple(_read_row(row, n, tiles) for n, row in enumerate(rows, 1))
    check_supply(on_board(grid), tiles)
    for x, y in _adrift(grid):
        raise BadValue(
            "adrift",
            "Row {n}: the {tile} at {square} is part of no word that is joined "
            "to the centre.",
            n=y + 1,
            tile=grid[y][x],
            square=name_of((x, y)),
        )
    return grid


def _read_row(text: str, number: int, tiles: TileSet) -> str:
    parts = _SQUARES.findall(text)
    try:
        for letter in filter(None, (letter for _, letter in parts)):
            _check_letter(letter, tiles)
    except ParlourError as error:
        raise BadValue(
            error.code, "Row {n}: {why}", n=number, why=error.message
        ) from None
    if (size := sum(int(empty or 1) for empty, _ in parts)) != SIZE:
        raise BadValue(
            "row-length",
            "Row {n}, {row}, has {size} squares, and a row has 15.",
            n=number,
            row=quoted(text),
            size=size,
        )
    return "".join(letter or EMPTY * int(empty) for empty, letter in parts)


def _check_letter(char: str, tiles: TileSet) -> None:
    if read_tile(char, tiles) == BLANK:
        raise BadValue(
            "bare-blank", "A blank on the board is its letter in lower case."
        )


def _adrift(grid: Grid) -> list[Field]:
    """The tiles that no run of tiles links to the centre, from the top."""
    fields = [(x, y) for y in range(SIZE) for x in range(SIZE)]
    taken = [at for at in fields if letter_at(grid, at) != EMPTY]
    unreached, edge = set(taken), [(CENTRE, CENTRE)] * (len(taken) > 1)
    while edge:
        if (at := edge.pop()) in unreached:
            unreached.remove(at)
            edge += _beside(at)
    return [at for at in taken if at in unreached]


def _beside(field: Field) -> Iterator[Field]:
    x, y = field
    yield from ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))


def _read_scores(text: str, seats: int) -> tuple[int, ...]:
    scores = text.split("/")
    if seats not in SEATS:
        raise BadValue(
            "rack-count",
            "A CGP has 2 to 4 racks parted by /, as in AEINRST/, and this has "
            "{n}.",
            n=seats,
        )
    if len(scores) != seats or not all(map(_SCORE.fullmatch, scores)):
        raise BadValue(
            "bad-scores",
            "The scores are a number for each rack, as in 0/10, not {it}.",
            it=quoted(text),
        )
    return tuple(map(int, scores))


def _read_scoreless(text: str, seats: int) -> int:
    most = SCORELESS_TURNS_EACH * seats
    if not _COUNT.fullmatch(text) or int(text) > most:
        raise BadValue(
            "bad-scoreless",
            "The count of scoreless turns is from 0 to {most}, not {it}.",
            most=most,
            it=quoted(text),
        )
    return int(text)
